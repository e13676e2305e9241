//! All legal moves at once, from bit masks of the occupied cells.
//!
//! Only *exposed* tiles, those with an empty cell beside them, are tested against their twins, and with
//! the corridors tabled a test takes constant time. A buried tile can match nothing but a neighbour.
//!
//! That is the two-turn rule, with or without stones and the ring. Other limits flood from each tile.

use super::occupancy::{EightCells, Occupancy, Spans, bits};
use super::reach::{CellSet, OpenCells};
use crate::board::tile::can_match;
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

/// The work of flooding one row once, in the unit of [`Generator::tested`].
const TESTS_PER_FLOODED_ROW: usize = 12;

const NO_TWIN: u16 = u16::MAX;

impl Generator {
    /// Fills `moves`. Once it holds more than `enough`, the rest may be left out.
    pub fn list(&mut self, board: &Board, occupancy: &Occupancy, enough: usize) {
        if board.path_rule().turns != Some(2) {
            return self.list_by_flooding(board, occupancy, enough);
        }
        self.rows.survey(&occupancy.rows[..board.rows()]);
        self.cols.survey(&occupancy.cols[..board.cols()]);
        self.find_exposed(board, occupancy);
        self.chain_twins();
        self.match_exposed(enough);
        self.match_buried(board, occupancy);
        merge(&mut self.moves, &self.buried_moves);
    }

    fn list_by_flooding(&mut self, board: &Board, occupancy: &Occupancy, enough: usize) {
        let (open_cells, mut rows_flooded) = (OpenCells::new(occupancy), 0);
        let mut regions = Regions::default();
        let tiles: Vec<Cell> = board.tiles().collect();
        let bytes: Vec<u8> = tiles.iter().map(|&tile| board.bytes()[board.index(tile)]).collect();
        self.moves.clear();
        for (n, &a) in tiles.iter().enumerate().filter(|&(n, _)| can_match(bytes[n])) {
            let mut reached = None;
            for (&b, _) in tiles[n + 1..].iter().zip(&bytes[n + 1..]).filter(|&(_, &byte)| byte == bytes[n]) {
                let reached = reached.get_or_insert_with(|| match board.path_rule().turns {
                    None => regions.reach(&open_cells, a, &mut rows_flooded),
                    turns => open_cells.reach(a, turns, &mut rows_flooded),
                });
                self.moves.extend(reached.contains(b).then_some(Move { a, b }));
            }
            if self.moves.len() > enough {
                break;
            }
        }
        self.tested = rows_flooded as usize * TESTS_PER_FLOODED_ROW + tiles.len() * tiles.len() / 16;
    }

    fn find_exposed(&mut self, board: &Board, occupancy: &Occupancy) {
        self.exposed.clear();
        self.exposed.reserve(board.area());
        for (row, kinds) in board.bytes().chunks(board.cols()).enumerate() {
            for col in bits(occupancy.exposed(row) >> 1).filter(|&col| can_match(kinds[col])) {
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
                let eight = |offset| EightCells::at(board, row * cols + col + offset);
                right |= eight(0).same_as(eight(1)) << (col + 1);
                below |= eight(0).same_as(eight(cols)) << (col + 1);
            }
            right &= tiles & tiles >> 1 & !(exposed & exposed >> 1);
            below &= tiles & !(exposed & occupancy.exposed(row + 1));
            for place in bits(right | below).filter(|place| can_match(board.bytes()[row * cols + place - 1]))
            {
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

/// With no limit on turns, all the cells of an open region reach the same, so each is flooded once.
#[derive(Default)]
struct Regions(Vec<CellSet>);

impl Regions {
    fn reach(&mut self, open_cells: &OpenCells, tile: Cell, rows_flooded: &mut u64) -> CellSet {
        let mut reached = CellSet::EMPTY;
        for beside in Direction::ALL.map(|side| tile.step(side)) {
            if open_cells.contains(beside) && !reached.contains(beside) {
                let known = self.0.iter().position(|region| region.contains(beside));
                let index = known.unwrap_or_else(|| {
                    let mut region = open_cells.reach(beside, None, rows_flooded);
                    region.insert(beside);
                    self.0.push(region);
                    self.0.len() - 1
                });
                reached.add(&self.0[index]);
            }
            reached.insert(beside);
        }
        reached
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
