//! All legal moves at once, from bit masks of the occupied cells.
//!
//! Every path of at most two turns has a middle leg along a row or column that both tiles can slide
//! to. So two tiles connect if their free spans share a line that is clear between them.

use crate::board::{Board, Cell, EMPTY, MAX_KIND, MAX_SIDE, Move};

/// Which cells hold a tile. In every mask, bit `n + 1` is row or column `n`, so the ring has bits too.
#[derive(Clone)]
pub struct Occupancy {
    rows: [u64; MAX_SIDE],
    cols: [u64; MAX_SIDE],
}

/// The places that a tile could slide to, its own included.
#[derive(Clone, Copy)]
pub struct Spans {
    cell: Cell,
    across: u64,
    down: u64,
}

impl Occupancy {
    pub fn new(board: &Board) -> Self {
        let mut occupancy = Self { rows: [0; MAX_SIDE], cols: [0; MAX_SIDE] };
        for (r, (row, kinds)) in occupancy.rows.iter_mut().zip(board.kinds.chunks(board.cols())).enumerate() {
            for (c, (col, &kind)) in occupancy.cols.iter_mut().zip(kinds).enumerate() {
                let tile = u64::from(kind != EMPTY) << 1;
                *row |= tile << c;
                *col |= tile << r;
            }
        }
        occupancy
    }

    pub fn remove(&mut self, cell: Cell) {
        self.rows[cell.row as usize] &= !(2 << cell.col);
        self.cols[cell.col as usize] &= !(2 << cell.row);
    }

    #[inline]
    pub fn spans(&self, cell: Cell) -> Spans {
        let across = span(self.rows[cell.row as usize], cell.col);
        Spans { cell, across, down: span(self.cols[cell.col as usize], cell.row) }
    }

    /// Whether a path of at most two turns joins two cells. They need not hold tiles.
    #[inline]
    pub fn connects(&self, a: Spans, b: Spans) -> bool {
        let crosses = |shared: u64, lines: &[u64], from: i32, to: i32| {
            shared != 0
                && (from.min(to) + 1..from.max(to)).fold(shared, |open, line| open & !lines[line as usize])
                    != 0
        };
        crosses(a.across & b.across, &self.rows, a.cell.row, b.cell.row)
            || crosses(a.down & b.down, &self.cols, a.cell.col, b.cell.col)
    }

    /// The tiles of a row that have an empty cell beside them.
    fn exposed(&self, row: usize) -> u64 {
        let line = |row: usize| self.rows.get(row).copied().unwrap_or(0);
        let tiles = self.rows[row];
        tiles & !(tiles << 1 & tiles >> 1 & line(row.wrapping_sub(1)) & line(row + 1))
    }
}

/// The run of clear bits around `place`. Past the last tile it runs on beyond the ring, which opens no
/// path that the ring does not.
#[inline]
fn span(line: u64, place: i32) -> u64 {
    let bit = 2u64 << place;
    let after = line & (bit << 1).wrapping_neg();
    let before = (line & (bit - 1)) << 1 | 1;
    (after & after.wrapping_neg()).wrapping_sub(1 << before.ilog2())
}

/// The places of the set bits, lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

/// For any two parallel lines, the corridors that are clear all the way between them.
#[derive(Default)]
struct Corridors {
    count: usize,
    clear: Vec<u64>,
}

impl Corridors {
    fn survey(&mut self, lines: &[u64]) {
        self.count = lines.len();
        self.clear.resize(self.count * self.count, !0);
        for from in 0..self.count {
            let mut clear = !0;
            for (to, line) in lines.iter().enumerate().skip(from + 1) {
                self.clear[from * self.count + to] = clear;
                self.clear[to * self.count + from] = clear;
                clear &= !line;
            }
        }
    }

    #[inline]
    fn from(&self, line: i32) -> &[u64] {
        &self.clear[line as usize * self.count..][..self.count]
    }
}

/// Lists moves, and keeps its buffers from one board to the next.
#[derive(Default)]
pub struct Generator {
    between_rows: Corridors,
    between_cols: Corridors,
    /// The tiles with an empty cell beside them, in reading order, each with the index of its next twin.
    exposed: Vec<(Spans, u16)>,
    moves: Vec<Move>,
    /// How many pairs the last call tested.
    pub tested: usize,
}

impl Generator {
    /// Every legal move, in reading order of the first cell and then the second.
    pub fn moves(&mut self, board: &Board) -> &[Move] {
        let occupancy = Occupancy::new(board);
        self.between_rows.survey(&occupancy.rows[..board.rows()]);
        self.between_cols.survey(&occupancy.cols[..board.cols()]);
        self.list_exposed(board, &occupancy);
        self.moves.clear();
        self.match_exposed();
        self.match_buried(board, &occupancy);
        &self.moves
    }

    fn list_exposed(&mut self, board: &Board, occupancy: &Occupancy) {
        const NO_TWIN: u16 = u16::MAX;
        let mut last = [NO_TWIN; MAX_KIND as usize + 1];
        self.exposed.clear();
        for (row, kinds) in board.kinds.chunks(board.cols()).enumerate() {
            for col in bits(occupancy.exposed(row) >> 1) {
                let index = self.exposed.len() as u16;
                self.exposed.push((occupancy.spans(Cell::new(row as i32, col as i32)), NO_TWIN));
                let previous = std::mem::replace(&mut last[kinds[col] as usize], index);
                if let Some((_, next)) = self.exposed.get_mut(previous as usize) {
                    *next = index;
                }
            }
        }
    }

    fn match_exposed(&mut self) {
        self.tested = 0;
        for &(a, mut next) in &self.exposed {
            let (rows, cols) = (self.between_rows.from(a.cell.row), self.between_cols.from(a.cell.col));
            while let Some(&(b, after)) = self.exposed.get(next as usize) {
                let upright = a.across & b.across & rows[b.cell.row as usize];
                let level = a.down & b.down & cols[b.cell.col as usize];
                if upright | level != 0 {
                    self.moves.push(Move { a: a.cell, b: b.cell });
                }
                next = after;
                self.tested += 1;
            }
        }
    }

    /// A tile with no empty side can match only a neighbour.
    fn match_buried(&mut self, board: &Board, occupancy: &Occupancy) {
        for (row, kinds) in board.kinds.chunks(board.cols()).enumerate() {
            for col in bits((occupancy.rows[row] & !occupancy.exposed(row)) >> 1) {
                let tile = Cell::new(row as i32, col as i32);
                for side in crate::board::Direction::ALL {
                    if board.kind(tile.step(side)) == kinds[col] {
                        let pair = Move::new(tile, tile.step(side));
                        if let Err(place) = self.moves.binary_search(&pair) {
                            self.moves.insert(place, pair);
                        }
                    }
                }
            }
        }
    }
}

/// Every legal move, in reading order of the first cell and then the second.
pub fn moves(board: &Board) -> Vec<Move> {
    let mut generator = Generator::default();
    generator.moves(board);
    generator.moves
}
