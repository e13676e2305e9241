//! The positions that lie the same number of moves from the start.

use super::rating::Rating;
use crate::board::{Cell, Move};
use std::collections::BinaryHeap;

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

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    number: u32,
}

const FREE: Slot = Slot { hash: 0, number: u32::MAX };

#[derive(Default)]
pub struct Layer {
    pub untried: BinaryHeap<Edge>,
    /// How each position was reached.
    pub arrivals: Vec<Edge>,
    /// The positions, end to end. They are kept whole, so that a hash collision cannot fake a proof.
    cells: Vec<u8>,
    /// A hash table with linear probing, at most half full. Its length is a power of two.
    slots: Vec<Slot>,
}

impl Layer {
    pub fn position(&self, number: u32, area: usize) -> &[u8] {
        &self.cells[number as usize * area..][..area]
    }

    /// Stores a position and gives its number, unless it is here already.
    pub fn insert(&mut self, position: &[u8], arrival: Edge) -> Option<u32> {
        if self.arrivals.len() * 2 >= self.slots.len() {
            self.grow();
        }
        let hash = hash(position);
        let place = self
            .probe(hash, |slot| slot.hash == hash && self.position(slot.number, position.len()) == position);
        (self.slots[place].number == FREE.number).then(|| {
            let number = self.arrivals.len() as u32;
            self.slots[place] = Slot { hash, number };
            self.cells.extend_from_slice(position);
            self.arrivals.push(arrival);
            number
        })
    }

    fn grow(&mut self) {
        let larger = vec![FREE; (self.slots.len() * 2).max(4)];
        for slot in std::mem::replace(&mut self.slots, larger) {
            if slot.number != FREE.number {
                let place = self.probe(slot.hash, |_| false);
                self.slots[place] = slot;
            }
        }
    }

    /// The first place for this hash that is free or holds what is sought.
    fn probe(&self, hash: u32, is_sought: impl Fn(Slot) -> bool) -> usize {
        let mut place = hash as usize;
        loop {
            place &= self.slots.len() - 1;
            if self.slots[place].number == FREE.number || is_sought(self.slots[place]) {
                return place;
            }
            place += 1;
        }
    }
}

/// Takes eight bytes at a time, since every position is hashed.
fn hash(bytes: &[u8]) -> u32 {
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (words, rest) = bytes.as_chunks();
    let hash = words.iter().fold(0, |hash, &word| mix(hash, u64::from_le_bytes(word)));
    (mix(rest.iter().fold(hash, |hash, &byte| mix(hash, byte.into())), 0) >> 32) as u32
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
