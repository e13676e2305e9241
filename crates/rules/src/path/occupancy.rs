//! The cells that block paths as bit masks, and the two-turn rule in terms of them.
//!
//! Every path of at most two turns has a middle leg along a row or column that both tiles can slide
//! to. So two tiles connect if their free spans share a line that is clear between them.

use crate::board::{Board, Cell, MAX_SIDE};

/// A set of cells, by rows and by columns. Bit `n + 1` of a mask is row or column `n`, which leaves
/// bit 0 for the ring.
#[derive(Clone)]
pub struct Occupancy {
    pub rows: [u64; MAX_SIDE],
    pub cols: [u64; MAX_SIDE],
    pub row_count: usize,
    /// Where paths may run: the board's rows or columns, and the ring's if it has one.
    pub rows_in_bounds: u64,
    pub cols_in_bounds: u64,
}

/// The places that a tile could slide to, its own included.
#[derive(Clone, Copy)]
pub struct Spans {
    pub cell: Cell,
    pub across: u64,
    pub down: u64,
}

impl Default for Occupancy {
    fn default() -> Self {
        Self { rows: [0; MAX_SIDE], cols: [0; MAX_SIDE], row_count: 0, rows_in_bounds: 0, cols_in_bounds: 0 }
    }
}

impl Occupancy {
    /// The tiles and stones. Reads the board in blocks of 8 x 8 cells, so that each byte of `columns` gathers one column.
    pub fn new(board: &Board) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let [rows_in_bounds, cols_in_bounds] = [rows, cols]
            .map(|count| if board.path_rule().ring { (4 << count) - 1 } else { (2 << count) - 2 });
        let mut occupancy = Self { row_count: rows, rows_in_bounds, cols_in_bounds, ..Self::default() };
        for left in (0..cols.div_ceil(8)).map(|block| block * 8) {
            let width = (cols - left).min(8);
            for top in (0..rows.div_ceil(8)).map(|block| block * 8) {
                let mut columns = 0;
                for row in top..rows.min(top + 8) {
                    let tiles =
                        EightCells::at(board, row * cols + left).nonzero() & u64::MAX >> (64 - 8 * width);
                    occupancy.rows[row] |= gather(tiles) << (left + 1);
                    columns |= tiles << (row - top);
                }
                for (col, byte) in occupancy.cols[left..][..width].iter_mut().zip(columns.to_le_bytes()) {
                    *col |= u64::from(byte) << (top + 1);
                }
            }
        }
        occupancy
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row as usize] & 2 << cell.col != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.rows[cell.row as usize] |= 2 << cell.col;
        self.cols[cell.col as usize] |= 2 << cell.row;
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.rows[cell.row as usize] &= !(2 << cell.col);
        self.cols[cell.col as usize] &= !(2 << cell.row);
    }

    /// The cells of a row that have an empty cell or the edge beside them.
    #[inline]
    pub fn exposed(&self, row: usize) -> u64 {
        let line = |row: usize| self.rows.get(row).copied().unwrap_or(0);
        let tiles = line(row);
        tiles & !(tiles << 1 & tiles >> 1 & line(row.wrapping_sub(1)) & line(row + 1))
    }

    #[inline]
    pub fn spans(&self, cell: Cell) -> Spans {
        let across = span(self.rows[cell.row as usize], cell.col) & self.cols_in_bounds;
        Spans { cell, across, down: span(self.cols[cell.col as usize], cell.row) & self.rows_in_bounds }
    }

    /// Whether a path of at most two turns joins two cells. They need not hold tiles.
    #[inline]
    pub fn connects(&self, a: Spans, b: Spans) -> bool {
        let crosses = |shared: u64, lines: &[u64], from: i32, to: i32| {
            let between = from.min(to) + 1..from.max(to);
            shared != 0 && between.fold(shared, |clear, line| clear & !lines[line as usize]) != 0
        };
        crosses(a.across & b.across, &self.rows, a.cell.row, b.cell.row)
            || crosses(a.down & b.down, &self.cols, a.cell.col, b.cell.col)
    }
}

/// The run of clear bits around `place`.
#[inline]
fn span(line: u64, place: i32) -> u64 {
    let bit = 2u64 << place;
    let after = line & (bit << 1).wrapping_neg();
    let before = (line & (bit - 1)) << 1 | 1;
    (after & after.wrapping_neg()).wrapping_sub(1 << before.ilog2())
}

/// The places of the set bits, lowest first.
#[inline]
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

/// Eight cells in reading order, a byte each.
#[derive(Clone, Copy)]
pub struct EightCells(u64);

impl EightCells {
    /// Cells past the end of the board read as empty.
    #[inline]
    pub fn at(board: &Board, index: usize) -> Self {
        let rest = board.bytes().get(index..).unwrap_or_default();
        Self(match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)),
        })
    }

    /// One bit for each of the eight cells: whether the two hold the same there.
    #[inline]
    pub fn same_as(self, other: Self) -> u64 {
        gather(Self(self.0 ^ other.0).nonzero()) ^ 0xff
    }

    /// Turns each byte other than 0 into 1. Without the top bits, no sum carries into the next byte.
    #[inline]
    fn nonzero(self) -> u64 {
        const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        (((self.0 & LOW_BITS) + LOW_BITS) | self.0) >> 7 & 0x0101_0101_0101_0101
    }
}

/// Packs eight bytes that are each 0 or 1 into eight bits.
#[inline]
fn gather(flags: u64) -> u64 {
    flags.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
