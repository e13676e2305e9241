//! What a match does to a board: two tiles go, the ice beside them thaws, and gravity acts.

use crate::board::{Board, Cell, Direction, EMPTY, Gravity, Move, Slide};
use crate::error::{Error, ErrorCode};
use crate::path::{Path, masks, scan};

/// All that a match did: enough to show it, and to take it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub pair: Move,
    pub kind: u8,
    /// From the tile that was picked first. Under the hammer it is only the two ends.
    pub path: Path,
    pub hammered: bool,
    /// Where ice thawed, before gravity acted.
    pub thawed: Vec<Cell>,
    pub slides: Vec<Slide>,
}

impl Board {
    /// The path that joins two equal tiles, with the fewest turns and then the least length.
    /// There is none if they differ, or if every route needs more than two turns.
    pub fn path(&self, a: Cell, b: Cell) -> Option<Path> {
        if !self.are_twins(a, b) {
            return None;
        }
        scan::find(self, a, b, &mut ())
    }

    /// Every legal move, in reading order.
    pub fn moves(&self) -> Vec<Move> {
        masks::moves(self)
    }

    /// Removes a pair, lets gravity act, and gives the path from `a` to `b`. An illegal move changes nothing.
    pub fn play(&mut self, pair: Move, gravity: Gravity) -> Result<Path, Error> {
        let Move { a, b } = pair;
        match play(self, [a, b], gravity) {
            Some(matched) => Ok(matched.path),
            None => Err(ErrorCode::IllegalMove.with(&[&a.row, &a.col, &b.row, &b.col])),
        }
    }
}

/// Matches two tiles, in the order of picking, if that is legal.
pub fn play(board: &mut Board, picks: [Cell; 2], gravity: Gravity) -> Option<Match> {
    let path = board.path(picks[0], picks[1])?;
    Some(take(board, path, false, gravity))
}

/// Matches two twins with no ice on them, whatever lies between.
pub fn hammer(board: &mut Board, picks: [Cell; 2], gravity: Gravity) -> Option<Match> {
    board.are_twins(picks[0], picks[1]).then(|| take(board, Path::through(&picks), true, gravity))
}

fn take(board: &mut Board, path: Path, hammered: bool, gravity: Gravity) -> Match {
    let [a, b] = path.ends();
    let (pair, kind) = (Move::new(a, b), board.kind(a));
    let Aftermath { thawed, slides } = remove(board, pair, gravity);
    Match { pair, kind, path, hammered, thawed, slides }
}

/// What followed when two tiles went.
pub struct Aftermath {
    pub thawed: Vec<Cell>,
    pub slides: Vec<Slide>,
}

/// Takes two tiles off without checking them, thaws the ice beside them, and lets gravity act.
pub fn remove(board: &mut Board, pair: Move, gravity: Gravity) -> Aftermath {
    let (thawed, mut slides) = (lift(board, pair), Vec::new());
    gravity.settle(board, &mut |slide| slides.push(slide));
    Aftermath { thawed, slides }
}

/// Takes a pair off the board, with no gravity, and gives the cells that this thaws.
pub(crate) fn lift(board: &mut Board, pair: Move) -> Vec<Cell> {
    board.set(pair.a, EMPTY);
    board.set(pair.b, EMPTY);
    let mut thawed = Vec::new();
    for cell in cells_beside(pair) {
        if board.has_ice(cell) {
            board.set_ice(cell, false);
            thawed.push(cell);
        }
    }
    thawed
}

/// The cells in which a match thaws ice. Some may be off the board, or come twice.
pub fn cells_beside(pair: Move) -> impl Iterator<Item = Cell> {
    (0..8).map(move |n| [pair.a, pair.b][n / 4].step(Direction::ALL[n % 4]))
}

impl Match {
    pub fn redo(&self, board: &mut Board) {
        board.set(self.pair.a, EMPTY);
        board.set(self.pair.b, EMPTY);
        self.thawed.iter().for_each(|&cell| board.set_ice(cell, false));
        for slide in &self.slides {
            slide.carry(board.bytes_mut());
        }
    }

    pub fn undo(&self, board: &mut Board) {
        for slide in self.slides.iter().rev() {
            slide.carry(board.bytes_mut());
        }
        self.thawed.iter().for_each(|&cell| board.set_ice(cell, true));
        board.set(self.pair.a, self.kind);
        board.set(self.pair.b, self.kind);
    }
}

/// Whether these moves are legal one after another and leave no tile.
pub fn clears(board: &Board, moves: &[Move], gravity: Gravity) -> bool {
    let mut board = board.clone();
    moves.iter().all(|pair| play(&mut board, [pair.a, pair.b], gravity).is_some()) && board.remaining() == 0
}
