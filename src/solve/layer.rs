//! The positions that lie the same number of moves from the start.

use crate::board::{Cell, Move};
use std::collections::BinaryHeap;

/// A way into a layer: a position of the layer before, and a move from it. The best score is greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    pub score: i32,
    pub parent: u32,
    cells: [u8; 4],
}

impl Edge {
    pub fn new(score: i32, parent: u32, Move { a, b }: Move) -> Self {
        Self { score, parent, cells: [a.row as u8, a.col as u8, b.row as u8, b.col as u8] }
    }

    pub fn pair(self) -> Move {
        let cell = |n: usize| Cell::new(self.cells[n].into(), self.cells[n + 1].into());
        Move { a: cell(0), b: cell(2) }
    }
}

const FREE: u32 = u32::MAX;

#[derive(Default)]
pub struct Layer {
    pub untried: BinaryHeap<Edge>,
    /// How each position was reached.
    pub arrivals: Vec<Edge>,
    /// The positions, end to end. They are kept whole, so that a hash collision cannot fake a proof.
    cells: Vec<u8>,
    /// A hash table of position numbers, with linear probing. Its length is a power of two.
    slots: Vec<u32>,
}

impl Layer {
    pub fn position(&self, number: u32, area: usize) -> &[u8] {
        &self.cells[number as usize * area..][..area]
    }

    /// Stores a position and gives its number, unless it is here already.
    pub fn insert(&mut self, position: &[u8], arrival: Edge) -> Option<u32> {
        let number = self.arrivals.len() as u32;
        if self.arrivals.len() * 2 >= self.slots.len() {
            self.slots = vec![FREE; (self.slots.len() * 4).max(4)];
            for old in 0..number {
                let slot = self.slot(self.position(old, position.len()));
                self.slots[slot] = old;
            }
        }
        let slot = self.slot(position);
        (self.slots[slot] == FREE).then(|| {
            self.slots[slot] = number;
            self.cells.extend_from_slice(position);
            self.arrivals.push(arrival);
            number
        })
    }

    /// The slot that holds a position, or else the free one where it belongs.
    fn slot(&self, position: &[u8]) -> usize {
        let mut slot = hash(position) as usize;
        loop {
            slot &= self.slots.len() - 1;
            if self.slots[slot] == FREE || self.position(self.slots[slot], position.len()) == position {
                return slot;
            }
            slot += 1;
        }
    }
}

/// Eight bytes at a time, since every position is hashed.
fn hash(bytes: &[u8]) -> u32 {
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (words, rest) = bytes.as_chunks();
    let hash = words.iter().fold(0, |hash, &word| mix(hash, u64::from_le_bytes(word)));
    (mix(rest.iter().fold(hash, |hash, &byte| mix(hash, byte.into())), 0) >> 32) as u32
}
