//! Without gravity: who may still be matched with whom.

use crate::board::{Board, Cell, Direction};
use crate::path::occupancy::{Occupancy, bits};
use crate::path::reach::OpenCells;

/// A set of groups, one bit each. There is a group for each kind on the board.
pub type Groups = u128;

/// Two twins, by their group and their places in it.
#[derive(Clone, Copy)]
pub struct Link {
    pub group: usize,
    pub a: usize,
    pub b: usize,
}

/// The tiles of one kind, at most 64. A set of them is a mask of their places.
pub struct Group {
    pub cells: Vec<Cell>,
    /// For each tile, the twins that it may be matched with.
    pub allowed: Vec<u64>,
    /// Each tile that began under ice, and the tiles beside it.
    ice: Vec<(usize, Vec<Cell>)>,
    most_turns: Option<u8>,
}

impl Group {
    pub fn all_on(board: &Board) -> Vec<Self> {
        let mut by_kind = vec![Vec::new(); board.counts().len()];
        for tile in board.tiles() {
            by_kind[usize::from(board.kind(tile))].push(tile);
        }
        by_kind.retain(|cells| !cells.is_empty());
        by_kind.into_iter().map(|cells| Self::new(board, cells)).collect()
    }

    fn new(board: &Board, cells: Vec<Cell>) -> Self {
        let mut ice = Vec::new();
        for (tile, cell) in cells.iter().enumerate().filter(|&(_, &cell)| board.has_ice(cell)) {
            let beside = Direction::ALL.into_iter().map(|side| cell.step(side));
            ice.push((tile, beside.filter(|&cell| board.tile(cell).is_some()).collect()));
        }
        let mut group = Self { cells, allowed: Vec::new(), ice, most_turns: board.path_rule().turns };
        group.allowed = (0..group.cells.len()).map(|tile| group.twins(tile)).collect();
        group
    }

    pub fn tiles(&self) -> u64 {
        u64::MAX >> (64 - self.cells.len())
    }

    pub fn twins(&self, tile: usize) -> u64 {
        self.tiles() & !(1 << tile)
    }

    /// The first of `twins` that a tile could be matched with, whether or not that twin is still there:
    /// both are free of ice, and their cells connect.
    #[inline]
    pub fn first_reached(
        &self,
        occupancy: &Occupancy,
        tile: usize,
        twins: u64,
        work: &mut u64,
    ) -> Option<usize> {
        *work += u64::from(twins.count_ones());
        let frozen = self.frozen(occupancy);
        if frozen >> tile & 1 == 1 || twins & !frozen == 0 {
            return None;
        }
        let (cell, mut twins) = (self.cells[tile], bits(twins & !frozen));
        if self.most_turns == Some(2) {
            let spans = occupancy.spans(cell);
            twins.find(|&twin| occupancy.connects(spans, occupancy.spans(self.cells[twin])))
        } else {
            let reached = OpenCells::new(occupancy).reach(cell, self.most_turns, work);
            twins.find(|&twin| reached.contains(self.cells[twin]))
        }
    }

    /// The tiles that are still under ice, because no tile beside them has gone.
    #[inline]
    fn frozen(&self, occupancy: &Occupancy) -> u64 {
        let stays =
            |(_, neighbours): &&(usize, Vec<Cell>)| neighbours.iter().all(|&cell| occupancy.contains(cell));
        self.ice.iter().filter(stays).map(|(tile, _)| 1 << tile).sum()
    }

    pub fn require(&mut self, Link { a, b, .. }: Link) {
        for other in bits(self.allowed[a] & !(1 << b)) {
            self.cut(a, other);
        }
        self.narrow();
    }

    pub fn forbid(&mut self, Link { a, b, .. }: Link) {
        self.cut(a, b);
        self.narrow();
    }

    fn cut(&mut self, a: usize, b: usize) {
        self.allowed[a] &= !(1 << b);
        self.allowed[b] &= !(1 << a);
    }

    /// Cuts the links that would leave some tile with no partner.
    fn narrow(&mut self) {
        while let Some((a, b)) = self.hopeless_link() {
            self.cut(a, b);
        }
    }

    fn hopeless_link(&self) -> Option<(usize, usize)> {
        let mut undecided = 0u64;
        for (tile, &partners) in self.allowed.iter().enumerate() {
            if partners.is_power_of_two() {
                let partner = partners.trailing_zeros() as usize;
                if let Some(rival) = bits(self.allowed[partner] & !(1 << tile)).next() {
                    return Some((partner, rival));
                }
            } else {
                undecided |= 1 << tile;
            }
        }
        // Among four tiles, a pair stands or falls with the other two.
        let strands_the_rest = |&(a, b): &(usize, usize)| {
            let rest = undecided & !(1 << a | 1 << b);
            self.allowed[rest.trailing_zeros() as usize] & rest == 0
        };
        let links = bits(undecided).flat_map(|a| bits(self.allowed[a]).map(move |b| (a, b)));
        links.take_while(|_| undecided.count_ones() == 4).find(strands_the_rest)
    }
}

/// The tiles that are still on the board.
#[derive(Clone)]
pub struct Tiles {
    pub occupancy: Occupancy,
    /// Each group that has tiles left, and which they are.
    pub left: Vec<(usize, u64)>,
}
