//! The positions that lie the same number of moves from the start.

use super::rating::Rating;
use crate::board::{Cell, Move};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

/// A way into a layer: a position of the layer before, and a move from it. The best is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub rating: Rating,
    pub parent: u32,
    cells: u32,
}

impl Edge {
    pub fn new(rating: Rating, parent: u32, Move { a, b }: Move) -> Self {
        Self { rating, parent, cells: u32::from_le_bytes([a.row, a.col, b.row, b.col].map(|n| n as u8)) }
    }

    pub fn pair(self) -> Move {
        let [a_row, a_col, b_row, b_col] = self.cells.to_le_bytes().map(i32::from);
        Move { a: Cell::new(a_row, a_col), b: Cell::new(b_row, b_col) }
    }
}

#[derive(Default)]
pub struct Layer {
    pub untried: BinaryHeap<Edge>,
    /// How each position was reached.
    pub arrivals: Vec<Edge>,
    /// The positions, end to end. They are kept whole, so that a hash collision cannot fake a proof.
    cells: Vec<u8>,
    /// Each position's hash and number.
    index: HashTable<(u32, u32)>,
}

impl Layer {
    pub fn position(&self, number: u32, area: usize) -> &[u8] {
        &self.cells[number as usize * area..][..area]
    }

    /// Stores a position and gives its number, unless it is here already.
    pub fn insert(&mut self, position: &[u8], arrival: Edge) -> Option<u32> {
        let hash = hash(position);
        let is_same = |&(_, number): &(u32, u32)| self.position(number, position.len()) == position;
        if self.index.find(widen(hash), is_same).is_some() {
            return None;
        }
        let number = self.arrivals.len() as u32;
        self.index.insert_unique(widen(hash), (hash, number), |&(hash, _)| widen(hash));
        self.cells.extend_from_slice(position);
        self.arrivals.push(arrival);
        Some(number)
    }
}

fn hash(position: &[u8]) -> u32 {
    FxBuildHasher.hash_one(position) as u32
}

/// The table reads both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_with_one_hash_stay_apart() {
        let mut seen = std::collections::HashMap::new();
        let mut positions = (0u64..).map(|n| (n * n).to_le_bytes());
        let (first, second) = positions.find_map(|new| Some((seen.insert(hash(&new), new)?, new))).unwrap();
        let edge = Edge { rating: Rating::default(), parent: 0, cells: 0 };
        let mut layer = Layer::default();
        let numbers = [first, second, second, first].map(|position| layer.insert(&position, edge));
        assert_eq!(numbers, [Some(0), Some(1), None, None]);
    }
}
