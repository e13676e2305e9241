//! Without gravity: who may still be matched with whom.

use crate::board::{Board, Cell};
use crate::path::occupancy::{Occupancy, bits};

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
}

impl Group {
    pub fn all_on(board: &Board) -> Vec<Self> {
        let mut by_kind = vec![Vec::new(); board.counts().len()];
        for tile in board.tiles() {
            by_kind[usize::from(board.kind(tile))].push(tile);
        }
        by_kind.retain(|cells| !cells.is_empty());
        by_kind.into_iter().map(Self::new).collect()
    }

    fn new(cells: Vec<Cell>) -> Self {
        let mut group = Self { cells, allowed: Vec::new() };
        group.allowed = (0..group.cells.len()).map(|tile| group.twins(tile)).collect();
        group
    }

    pub fn tiles(&self) -> u64 {
        u64::MAX >> (64 - self.cells.len())
    }

    pub fn twins(&self, tile: usize) -> u64 {
        self.tiles() & !(1 << tile)
    }

    /// Those of `twins` whose cells a tile connects to, whether or not they are still there.
    #[inline]
    pub fn reached(&self, occupancy: &Occupancy, tile: usize, twins: u64) -> impl Iterator<Item = usize> {
        let spans = occupancy.spans(self.cells[tile]);
        bits(twins).filter(move |&twin| occupancy.connects(spans, occupancy.spans(self.cells[twin])))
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
