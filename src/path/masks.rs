//! All legal moves at once, from bit masks of the occupied cells.
//!
//! Only *exposed* tiles, those with an empty cell beside them, are tested against their twins, and with
//! the corridors tabled a test takes constant time. A buried tile can match nothing but a neighbour.

use super::occupancy::{Occupancy, Octet, Spans, bits};
use crate::board::{Board, Cell, Direction, MAX_KIND, Move};

/// Every legal move, in reading order of the first cell and then the second.
pub fn moves(board: &Board) -> Vec<Move> {
    let mut generator = Generator::default();
    generator.list(board, &Occupancy::new(board), usize::MAX);
    generator.moves
}

/// Lists moves, and keeps its buffers from one board to the next.
#[derive(Default)]
pub struct Generator {
    pub moves: Vec<Move>,
    /// How many pairs were tested to find them.
    pub tested: usize,
    rows: Corridors,
    cols: Corridors,
    /// In reading order.
    exposed: Vec<Exposed>,
    /// The exposed tiles that have a later twin, last first.
    leaders: Vec<u16>,
    buried_moves: Vec<Move>,
}

struct Exposed {
    spans: Spans,
    kind: u8,
    next_twin: u16,
}

const NO_TWIN: u16 = u16::MAX;

impl Generator {
    /// Fills `moves`. Once it holds more than `enough`, the rest may be left out.
    pub fn list(&mut self, board: &Board, occupancy: &Occupancy, enough: usize) {
        self.rows.survey(&occupancy.rows[..board.rows()]);
        self.cols.survey(&occupancy.cols[..board.cols()]);
        self.find_exposed(board, occupancy);
        self.chain_twins();
        self.match_exposed(enough);
        self.match_buried(board, occupancy);
        merge(&mut self.moves, &self.buried_moves);
    }

    fn find_exposed(&mut self, board: &Board, occupancy: &Occupancy) {
        self.exposed.clear();
        self.exposed.reserve(board.kinds.len());
        for (row, kinds) in board.kinds.chunks(board.cols()).enumerate() {
            for col in bits(occupancy.exposed(row) >> 1) {
                let spans = occupancy.spans(Cell::new(row as i32, col as i32));
                self.exposed.push(Exposed { spans, kind: kinds[col], next_twin: NO_TWIN });
            }
        }
    }

    fn chain_twins(&mut self) {
        let mut first = [NO_TWIN; MAX_KIND as usize + 1];
        let mut count = 0;
        self.leaders.resize(self.exposed.len(), 0);
        for (index, tile) in self.exposed.iter_mut().enumerate().rev() {
            tile.next_twin = std::mem::replace(&mut first[usize::from(tile.kind)], index as u16);
            // Writing always is quicker than a branch that cannot be predicted.
            self.leaders[count] = index as u16;
            count += usize::from(tile.next_twin != NO_TWIN);
        }
        self.leaders.truncate(count);
    }

    fn match_exposed(&mut self, enough: usize) {
        let mut tested = 0;
        self.moves.clear();
        self.moves.reserve(self.leaders.len());
        for &leader in self.leaders.iter().rev() {
            let Exposed { spans: a, mut next_twin, .. } = self.exposed[usize::from(leader)];
            while let Some(twin) = self.exposed.get(usize::from(next_twin)) {
                let b = twin.spans;
                let along_column = a.across & b.across & self.rows.between(a.cell.row, b.cell.row);
                let along_row = a.down & b.down & self.cols.between(a.cell.col, b.cell.col);
                if along_column | along_row != 0 {
                    self.moves.push(Move { a: a.cell, b: b.cell });
                }
                next_twin = twin.next_twin;
                tested += 1;
            }
            if self.moves.len() > enough {
                break;
            }
        }
        self.tested = tested;
    }

    /// Finds the neighbouring twins of which at least one is buried.
    fn match_buried(&mut self, board: &Board, occupancy: &Occupancy) {
        self.buried_moves.clear();
        let cols = board.cols();
        for row in 0..board.rows() {
            let (tiles, exposed) = (occupancy.rows[row], occupancy.exposed(row));
            let (mut right, mut below) = (0, 0);
            for col in (0..cols.div_ceil(8)).map(|block| block * 8) {
                let octet = |offset| Octet::at(board, row * cols + col + offset);
                right |= octet(0).same_as(octet(1)) << (col + 1);
                below |= octet(0).same_as(octet(cols)) << (col + 1);
            }
            right &= tiles & tiles >> 1 & !(exposed & exposed >> 1);
            below &= tiles & !(exposed & occupancy.exposed(row + 1));
            for place in bits(right | below) {
                let a = Cell::new(row as i32, place as i32 - 1);
                for (twins, side) in [(right, Direction::Right), (below, Direction::Down)] {
                    if twins >> place & 1 == 1 {
                        self.buried_moves.push(Move { a, b: a.step(side) });
                    }
                }
            }
        }
    }
}

/// For any two parallel lines, the corridors that are clear all the way between them.
#[derive(Default)]
struct Corridors {
    lines: usize,
    clear: Vec<u64>,
}

impl Corridors {
    fn survey(&mut self, lines: &[u64]) {
        self.lines = lines.len();
        self.clear.resize(self.lines * self.lines, 0);
        for (from, table) in self.clear.chunks_exact_mut(lines.len()).enumerate() {
            let mut clear = u64::MAX;
            table[from] = clear;
            for (entry, line) in table[from + 1..].iter_mut().zip(&lines[from + 1..]) {
                *entry = clear;
                clear &= !line;
            }
        }
    }

    #[inline]
    fn between(&self, a: i32, b: i32) -> u64 {
        self.clear[a.min(b) as usize * self.lines + a.max(b) as usize]
    }
}

/// Merges two sorted lists, from the back so that it needs no third.
fn merge(moves: &mut Vec<Move>, more: &[Move]) {
    let mut old = moves.len();
    moves.extend_from_slice(more);
    for (n, &pair) in more.iter().enumerate().rev() {
        while old > 0 && moves[old - 1] > pair {
            old -= 1;
            moves[old + n + 1] = moves[old];
        }
        moves[old + n] = pair;
    }
}
