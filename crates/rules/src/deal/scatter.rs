//! Stones and ice whose places the seed chooses.

use super::Random;
use crate::board::{Board, Cell};
use crate::error::{Error, ErrorCode};

/// How many of each to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scatter {
    pub stones: usize,
    pub ice: usize,
}

impl Scatter {
    /// On a board that is taken as it stands: stones on empty cells, ice on tiles, and no promise of a win.
    pub fn lay_on_given(self, board: &mut Board, random: &mut Random) -> Result<(), Error> {
        let cells = (0..board.area()).map(|index| board.cell(index));
        let empty: Vec<Cell> = cells.filter(|&cell| board.is_passable(cell)).collect();
        self.check(empty.len(), board.remaining())?;
        for cell in random.sample(empty, self.stones) {
            board.set_stone(cell);
        }
        for cell in random.sample(board.tiles().collect(), self.ice) {
            board.set_ice(cell, true);
        }
        Ok(())
    }

    pub(super) fn check(self, most_stones: usize, most_ice: usize) -> Result<(), Error> {
        for (name, count, most) in [("stones", self.stones, most_stones), ("ice", self.ice, most_ice)] {
            if count > most {
                return Err(ErrorCode::BadOption.with(&[&name, &count, &format_args!("0–{most}")]));
            }
        }
        Ok(())
    }

    /// The shape with stones in the place of tiles that have no ice: `loose` of them anywhere, and the
    /// rest packed into its first cells. On a rectangle, packed stones never keep two tiles apart.
    pub(super) fn with_stones(self, shape: &Board, loose: usize, random: &mut Random) -> Board {
        let mut places: Vec<Cell> = shape.tiles().filter(|&tile| !shape.has_ice(tile)).collect();
        let rest = places.split_off(self.stones - loose);
        let mut board = shape.clone();
        for cell in places.into_iter().chain(random.sample(rest, loose)) {
            board.set_stone(cell);
        }
        board
    }
}
