//! Position + move -> position + effects.

use crate::board::{Board, Cell, EMPTY, Gravity, Move, Slide};
use crate::error::{Error, ErrorCode};
use crate::path::{self, Path, masks};

/// All that a match did: enough to show it, and to take it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub pair: Move,
    pub kind: u8,
    pub path: Path,
    pub slides: Vec<Slide>,
}

impl Board {
    /// The path that joins two equal tiles, with the fewest turns and then the least length.
    /// There is none if they differ, or if every route needs more than two turns.
    ///
    /// ```
    /// use lianliankan::{Board, Cell};
    ///
    /// let board = Board::from_rows(&[[1, 2, 1]])?;
    /// let path = board.path(Cell::new(0, 0), Cell::new(0, 2)).unwrap();
    /// assert_eq!((path.turns(), path.length()), (2, 4));
    /// # Ok::<(), lianliankan::Error>(())
    /// ```
    pub fn path(&self, a: Cell, b: Cell) -> Option<Path> {
        if !self.are_twins(a, b) {
            return None;
        }
        path::find(self, a, b)
    }

    /// Every legal move, in reading order.
    pub fn moves(&self) -> Vec<Move> {
        masks::moves(self)
    }

    /// Removes a pair, lets gravity act, and gives the path. An illegal move changes nothing.
    pub fn play(&mut self, pair: Move, gravity: Gravity) -> Result<Path, Error> {
        let Move { a, b } = pair;
        match play(self, pair, gravity) {
            Some(matched) => Ok(matched.path),
            None => Err(ErrorCode::IllegalMove.with(&[&a.row, &a.col, &b.row, &b.col])),
        }
    }
}

/// Plays a move if it is legal.
pub fn play(board: &mut Board, pair: Move, gravity: Gravity) -> Option<Match> {
    let path = board.path(pair.a, pair.b)?;
    let kind = board.kind(path.ends()[0]);
    Some(Match { pair, kind, path, slides: remove(board, pair, gravity) })
}

/// Takes two tiles off without checking them, and lets gravity act.
pub fn remove(board: &mut Board, pair: Move, gravity: Gravity) -> Vec<Slide> {
    board.set(pair.a, EMPTY);
    board.set(pair.b, EMPTY);
    let mut slides = Vec::new();
    gravity.settle(board, &mut |slide| slides.push(slide));
    slides
}

impl Match {
    pub fn redo(&self, board: &mut Board) {
        board.set(self.pair.a, EMPTY);
        board.set(self.pair.b, EMPTY);
        for slide in &self.slides {
            slide.carry(&mut board.kinds);
        }
    }

    pub fn undo(&self, board: &mut Board) {
        for slide in self.slides.iter().rev() {
            slide.carry(&mut board.kinds);
        }
        board.set(self.pair.a, self.kind);
        board.set(self.pair.b, self.kind);
    }
}

/// Whether these moves are legal one after another and leave no tile.
pub fn clears(board: &Board, moves: &[Move], gravity: Gravity) -> bool {
    let mut board = board.clone();
    moves.iter().all(|&pair| play(&mut board, pair, gravity).is_some()) && board.remaining() == 0
}
