//! The public deal.

use crate::{Board, Error, Gravity, Move};

/// A board, and moves that clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The tiles as dealt.
    pub board: Board,
    /// Moves that clear it under the gravity it was dealt for.
    pub solution: Vec<Move>,
}

impl Deal {
    /// Deals a full rectangle. The same arguments give the same deal on every platform and in every
    /// release. It needs an even number of tiles, and from 1 kind up to 42 or its number of pairs.
    pub fn new(rows: usize, cols: usize, kinds: usize, gravity: Gravity, seed: &str) -> Result<Self, Error> {
        rules::deal::Deal::new(rows, cols, kinds, gravity, seed).map(Self::wrap)
    }

    /// Like [`new`](Self::new), on the occupied cells of `shape`.
    pub fn shaped(shape: &Board, kinds: usize, gravity: Gravity, seed: &str) -> Result<Self, Error> {
        rules::deal::Deal::shaped(&shape.0, kinds, gravity, seed).map(Self::wrap)
    }

    fn wrap(deal: rules::deal::Deal) -> Self {
        Self { board: Board(deal.board), solution: deal.solution }
    }
}
