//! All that paths from one cell can reach under any limit on turns, found a whole row at a time.

use super::occupancy::Occupancy;
use crate::board::{Cell, MAX_SIDE};

/// A set of cells, the ring's included. Bit `col + 1` of mask `row + 1` is the cell `[row, col]`.
#[derive(Clone, PartialEq, Eq)]
pub struct CellSet([u64; MAX_SIDE + 2]);

impl CellSet {
    pub const EMPTY: Self = Self([0; MAX_SIDE + 2]);

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[(cell.row + 1) as usize] >> (cell.col + 1) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[(cell.row + 1) as usize] |= 1 << (cell.col + 1);
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, is_in: bool) {
        let (row, bit) = (&mut self.0[(cell.row + 1) as usize], 1 << (cell.col + 1));
        *row = if is_in { *row | bit } else { *row & !bit };
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// In reading order, from 0.
    pub fn nth(&self, mut place: usize) -> Option<Cell> {
        for (row, &mask) in (-1..).zip(&self.0) {
            match place.checked_sub(mask.count_ones() as usize) {
                Some(later) => place = later,
                None => {
                    return Some(Cell::new(
                        row,
                        (0..place).fold(mask, |mask, _| mask & (mask - 1)).trailing_zeros() as i32 - 1,
                    ));
                }
            }
        }
        None
    }

    /// Its cells that are in `other`, or with `is_in` false those that are not.
    pub fn filtered(&self, other: &Self, is_in: bool) -> Self {
        let mut kept = self.clone();
        kept.0.iter_mut().zip(&other.0).for_each(|(row, other)| *row &= if is_in { *other } else { !other });
        kept
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, more)| *row |= more);
    }
}

/// The cells that a path may pass through.
pub struct OpenCells {
    cells: CellSet,
    /// With the ring.
    rows: usize,
}

impl OpenCells {
    pub fn new(occupancy: &Occupancy) -> Self {
        let rows = occupancy.row_count + 2;
        let mut cells = CellSet::EMPTY;
        for row in (0..rows).filter(|row| occupancy.rows_in_bounds >> row & 1 == 1) {
            let blocked = occupancy.rows.get(row.wrapping_sub(1)).copied().unwrap_or(0);
            cells.0[row] = occupancy.cols_in_bounds & !blocked;
        }
        Self { cells, rows }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }

    /// For a cell of the board.
    pub fn set(&mut self, cell: Cell, is_open: bool) {
        self.cells.set(cell, is_open);
    }

    /// The cells that have an open one beside them.
    pub fn neighbours(&self) -> CellSet {
        let row = |index: usize| self.cells.0.get(index).copied().unwrap_or(0);
        CellSet(std::array::from_fn(|at| row(at) << 1 | row(at) >> 1 | row(at.wrapping_sub(1)) | row(at + 1)))
    }

    /// The cells at which a path from `start` can end: those it can pass through, and those that stop it.
    /// Adds the rows that it looked at to `work`.
    pub fn reach(&self, start: Cell, most_turns: Option<u8>, work: &mut u64) -> CellSet {
        let (mut corners, mut reached) = (CellSet::EMPTY, CellSet::EMPTY);
        corners.insert(start);
        let mut newest = corners.clone();
        for _ in 0..=most_turns.map_or(usize::MAX, usize::from) {
            self.cast_rays(&newest, &mut reached);
            *work += self.rows as u64;
            let mut grew = false;
            for row in 0..self.rows {
                let new = reached.0[row] & self.cells.0[row] & !corners.0[row];
                corners.0[row] |= new;
                newest.0[row] = new;
                grew |= new != 0;
            }
            if !grew {
                break;
            }
        }
        reached
    }

    /// Adds the cells on straight lines from `origins`, each line up to the cell that stops it.
    fn cast_rays(&self, origins: &CellSet, reached: &mut CellSet) {
        let (mut falling, mut rising) = (0, 0);
        for (row, opposite) in (0..self.rows).zip((0..self.rows).rev()) {
            reached.0[row] |= falling;
            if origins.0[row] != 0 {
                reached.0[row] |= along_row(origins.0[row], self.cells.0[row]);
            }
            falling = falling & self.cells.0[row] | origins.0[row];
            reached.0[opposite] |= rising;
            rising = rising & self.cells.0[opposite] | origins.0[opposite];
        }
    }
}

/// Spreads `origins` both ways through the `open` bits, doubling the stride, and one bit beyond.
fn along_row(origins: u64, open: u64) -> u64 {
    let (mut left, mut right, mut open_left, mut open_right) = (origins, origins, open, open);
    for stride in [1, 2, 4, 8, 16, 32] {
        left |= left >> stride & open_left;
        right |= right << stride & open_right;
        open_left &= open_left >> stride;
        open_right &= open_right << stride;
    }
    left >> 1 | right << 1
}
