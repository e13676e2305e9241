//! The board: cells, tiles, stones, and where paths may go.

mod cell;
mod gravity;
mod path_rule;
mod terrain;
pub mod tile;

pub use cell::{Cell, Direction, Move};
pub(crate) use gravity::Unsettled;
pub use gravity::{Gravity, Slide};
pub use path_rule::{MAX_TURN_LIMIT, PathRule};
pub use tile::{EMPTY, Ground, MAX_KIND, Tile};

use crate::error::{Error, ErrorCode};

pub const MAX_SIDE: usize = 50;

/// A grid of 1 to 50 rows and columns. A cell holds `0` for empty, or a kind from 1 to 99.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    cols: usize,
    path_rule: PathRule,
    /// The packed cells in reading order, without the ring. See [`tile`].
    pub(crate) kinds: Vec<u8>,
}

impl Board {
    /// A board from its rows, taken as it stands.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, Error> {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        let mut board = Self::filled(rows.len(), cols, EMPTY)?;
        for (r, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            if row.len() != cols {
                return Err(ErrorCode::RaggedBoard.with(&[&r, &row.len(), &cols]));
            }
            if let Some(c) = row.iter().position(|&kind| kind > MAX_KIND) {
                return Err(ErrorCode::BadTile.with(&[&r, &c, &row[c], &EMPTY, &MAX_KIND]));
            }
            board.kinds[r * cols..][..cols].copy_from_slice(row);
        }
        Ok(board)
    }

    pub fn filled(rows: usize, cols: usize, kind: u8) -> Result<Self, Error> {
        for (name, side) in [("rows", rows), ("cols", cols)] {
            if !(1..=MAX_SIDE).contains(&side) {
                return Err(ErrorCode::BadSize.with(&[&name, &side]));
            }
        }
        Ok(Self { rows, cols, path_rule: PathRule::CLASSIC, kinds: vec![kind; rows * cols] })
    }

    /// The rows of numbers that [`from_rows`](Self::from_rows) reads.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        (0..self.rows)
            .map(|row| (0..self.cols).map(|col| self.kind_at(row * self.cols + col)).collect())
            .collect()
    }

    /// How many rows, without the ring.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many columns, without the ring.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The kind in a cell: `0` if it is empty or off the board.
    #[inline]
    pub fn kind(&self, cell: Cell) -> u8 {
        if self.contains(cell) { self.kind_at(self.index(cell)) } else { EMPTY }
    }

    /// How many tiles are left.
    pub fn remaining(&self) -> usize {
        self.kinds.iter().filter(|&&byte| Tile::unpack(byte).is_some()).count()
    }

    /// The cells, packed as [`tile`] describes.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.kinds
    }

    #[inline]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.kinds
    }

    /// How many cells, without the ring.
    pub fn area(&self) -> usize {
        self.kinds.len()
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.row as usize) < self.rows && (cell.col as usize) < self.cols
    }

    #[inline]
    pub fn contains_with_ring(&self, cell: Cell) -> bool {
        (-1..=self.rows as i32).contains(&cell.row) && (-1..=self.cols as i32).contains(&cell.col)
    }

    /// A cell's place in reading order. The cell must be on the board.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.cols) as i32, (index % self.cols) as i32)
    }

    /// A cell's place in reading order when the ring is counted too.
    #[inline]
    pub fn index_with_ring(&self, cell: Cell) -> usize {
        (cell.row + 1) as usize * (self.cols + 2) + (cell.col + 1) as usize
    }

    pub fn area_with_ring(&self) -> usize {
        (self.rows + 2) * (self.cols + 2)
    }

    /// The kind at a place in reading order.
    #[inline]
    pub fn kind_at(&self, index: usize) -> u8 {
        Tile::unpack(self.kinds[index]).map_or(EMPTY, |tile| tile.kind)
    }

    /// Puts a tile with no ice in a cell, or empties it.
    pub fn set(&mut self, cell: Cell, kind: u8) {
        let index = self.index(cell);
        self.kinds[index] = kind;
    }

    /// The cells that hold a tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Cell> + '_ {
        // Counted along, to spare a division for every cell.
        let mut next = Cell::new(0, 0);
        self.kinds.iter().filter_map(move |&byte| {
            let cell = next;
            let ends_row = cell.col + 1 == self.cols as i32;
            next = if ends_row { Cell::new(cell.row + 1, 0) } else { cell.step(Direction::Right) };
            Tile::unpack(byte).map(|_| cell)
        })
    }

    /// How many tiles there are of each kind, indexed by kind. The entry for empty is 0.
    pub fn counts(&self) -> [u16; MAX_KIND as usize + 1] {
        let mut counts = [0; MAX_KIND as usize + 1];
        for &byte in &self.kinds {
            // A stone's byte is past the end.
            if let Some(count) = counts.get_mut(usize::from(byte & !tile::ICE)) {
                *count += 1;
            }
        }
        counts[EMPTY as usize] = 0;
        counts
    }

    /// Whether some kind has a tile that can never be matched.
    pub fn has_odd_count(&self) -> bool {
        self.counts().iter().any(|count| count % 2 == 1)
    }

    /// How many pairs of one kind the tiles make.
    pub fn pairs(&self) -> usize {
        self.counts().iter().map(|&count| usize::from(count / 2)).sum()
    }

    /// Whether two cells hold tiles of one kind, with no ice on either.
    pub fn are_twins(&self, a: Cell, b: Cell) -> bool {
        a != b && self.tile(a).is_some_and(|tile| !tile.ice && self.tile(b) == Some(tile))
    }
}
