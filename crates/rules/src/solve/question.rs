//! A position to solve and its verdict, as bytes that pass between WebAssembly modules and threads.

use super::Verdict;
use crate::board::{Board, Cell, Gravity, Move, PathRule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub board: Board,
    pub gravity: Gravity,
}

impl Question {
    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { board, gravity } = self;
        let PathRule { ring, turns } = board.path_rule();
        let heading =
            [*gravity as u8, board.rows() as u8, board.cols() as u8, ring.into(), turns.unwrap_or(0)];
        [&heading, board.bytes()].concat()
    }

    /// For bytes that [`to_bytes`](Self::to_bytes) wrote: the cells are not checked.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&[gravity, rows, cols, ring, turns], cells) = bytes.split_first_chunk()?;
        let mut board =
            Board::filled(rows.into(), cols.into(), 0).ok().filter(|board| board.area() == cells.len())?;
        board.bytes_mut().copy_from_slice(cells);
        board.set_path_rule(PathRule { ring: ring != 0, turns: (turns != 0).then_some(turns) });
        Some(Self { board, gravity: Gravity::all().nth(gravity.into())? })
    }
}

impl Verdict {
    /// A byte for its kind, then four for each move.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = |&Move { a, b }: &Move| [a.row, a.col, b.row, b.col].map(|number| number as u8);
        match self {
            Self::Unknown => vec![0],
            Self::Unwinnable => vec![1],
            Self::Winnable(moves) => [2].into_iter().chain(moves.iter().flat_map(numbers)).collect(),
        }
    }

    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let cell = |row: u8, col: u8| Cell::new(row.into(), col.into());
        let pair = |&[r1, c1, r2, c2]: &[u8; 4]| Move { a: cell(r1, c1), b: cell(r2, c2) };
        match bytes {
            [1] => Self::Unwinnable,
            [2, moves @ ..] => Self::Winnable(moves.as_chunks().0.iter().map(pair).collect()),
            _ => Self::Unknown,
        }
    }
}
