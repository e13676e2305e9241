//! Mends a known solution after the player has strayed from it, without a search.
//!
//! Each tile is ranked by when the old solution removed it. The game is then played out, always
//! taking the earliest of the old pairs that is legal, wherever gravity has carried its tiles.

use rules::board::{Board, Cell, Gravity, Move};
use std::collections::VecDeque;

pub enum Progress {
    Working,
    Mended(Vec<Move>),
    Failed,
}

/// Works one move at a time, so that a large board can be mended between frames.
pub struct Repair {
    gravity: Gravity,
    /// The old solution, played out on a copy whose tiles know where they began.
    old_moves: VecDeque<Move>,
    old_board: Board,
    homes: Vec<usize>,
    /// The player's moves since then, still to be followed.
    strayed: VecDeque<Move>,
    board: Board,
    /// Per cell. The two tiles of a pair share a rank, and a higher one goes sooner.
    ranks: Vec<usize>,
    mended: Vec<Move>,
}

impl Repair {
    /// `solution` clears `board`, but the player made the moves `strayed` instead.
    pub fn new(board: Board, gravity: Gravity, solution: VecDeque<Move>, strayed: VecDeque<Move>) -> Self {
        let cells = board.area();
        Self {
            gravity,
            old_moves: solution,
            old_board: board.clone(),
            homes: (0..cells).collect(),
            strayed,
            board,
            ranks: vec![0; cells],
            mended: Vec::new(),
        }
    }

    pub fn run(&mut self, steps: u32) -> Progress {
        (0..steps)
            .map(|_| self.step())
            .find(|step| !matches!(step, Progress::Working))
            .unwrap_or(Progress::Working)
    }

    fn step(&mut self) -> Progress {
        if let Some(pair) = self.old_moves.pop_front() {
            for tile in [pair.a, pair.b] {
                self.ranks[self.homes[self.board.index(tile)]] = self.old_moves.len();
            }
            for slide in rules::remove(&mut self.old_board, pair, self.gravity).slides {
                slide.carry(&mut self.homes);
            }
        } else if let Some(pair) = self.strayed.pop_front() {
            self.play(pair);
        } else if let Some(pair) = self.best_move() {
            self.play(pair);
            self.mended.push(pair);
        } else if self.board.remaining() == 0 {
            return Progress::Mended(std::mem::take(&mut self.mended));
        } else {
            return Progress::Failed;
        }
        Progress::Working
    }

    fn best_move(&self) -> Option<Move> {
        // The next pair of all is usually legal, which spares listing every move.
        let rank = |tile: &Cell| self.ranks[self.board.index(*tile)];
        let b = self.board.tiles().max_by_key(rank)?;
        let a = self.board.tiles().find(|tile| rank(tile) == rank(&b))?;
        match self.board.path(a, b) {
            Some(_) => Some(Move::new(a, b)),
            None => self.board.moves().into_iter().max_by_key(|&pair| self.merit(pair)),
        }
    }

    /// Whether the two tiles were a pair in the old solution, and the rank of the later one.
    fn merit(&self, pair: Move) -> (bool, usize) {
        let [a, b] = [pair.a, pair.b].map(|tile| self.ranks[self.board.index(tile)]);
        (a == b, a.min(b))
    }

    fn play(&mut self, pair: Move) {
        // The partners that this move leaves behind become a pair themselves.
        let [a, b] = [pair.a, pair.b].map(|tile| self.ranks[self.board.index(tile)]);
        for tile in self.board.tiles() {
            let rank = &mut self.ranks[self.board.index(tile)];
            if *rank == a.max(b) {
                *rank = a.min(b);
            }
        }
        for slide in rules::remove(&mut self.board, pair, self.gravity).slides {
            slide.carry(&mut self.ranks);
        }
    }
}
