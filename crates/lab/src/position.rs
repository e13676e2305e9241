//! A board as plain data, for files and for the page.

use rules::board::{Board, Cell, Ground, MAX_TURN_LIMIT, PathRule};
use rules::error::{Error, ErrorCode};
use rules::path::Path;
use serde::{Deserialize, Serialize};

/// A stone among the kinds.
pub const STONE: i8 = -1;

/// `[row, col]`.
pub type Place = [i32; 2];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub cells: Vec<Vec<i8>>,
    pub ring: bool,
    /// With none, any number will do.
    pub turns: Option<u8>,
}

impl Position {
    pub fn to_board(&self) -> Result<Board, Error> {
        let kinds =
            |row: &Vec<i8>| row.iter().map(|&kind| if kind == STONE { 0 } else { kind as u8 }).collect();
        let mut board = Board::from_rows(&self.cells.iter().map(kinds).collect::<Vec<Vec<u8>>>())?;
        for (index, _) in self.cells.iter().flatten().enumerate().filter(|&(_, &kind)| kind == STONE) {
            board.set_stone(board.cell(index));
        }
        board.set_path_rule(checked_rule(self.ring, self.turns)?);
        Ok(board)
    }
}

impl From<&Board> for Position {
    fn from(board: &Board) -> Self {
        let number = |cell| if board.ground(cell) == Ground::Stone { STONE } else { board.kind(cell) as i8 };
        let row = |row| (0..board.cols() as i32).map(|col| number(Cell::new(row, col))).collect();
        let PathRule { ring, turns } = board.path_rule();
        Self { cells: (0..board.rows() as i32).map(row).collect(), ring, turns }
    }
}

pub fn checked_rule(ring: bool, turns: Option<u8>) -> Result<PathRule, Error> {
    match turns.filter(|turns| !(1..=MAX_TURN_LIMIT).contains(turns)) {
        Some(turns) => Err(ErrorCode::BadOption.with(&[&"turns", &turns, &"1, 2, … 9, any"])),
        None => Ok(PathRule { ring, turns }),
    }
}

pub fn place(cell: Cell) -> Place {
    [cell.row, cell.col]
}

pub fn cell([row, col]: Place) -> Cell {
    Cell::new(row, col)
}

pub fn places(path: &Path) -> Vec<Place> {
    path.points().iter().copied().map(place).collect()
}
