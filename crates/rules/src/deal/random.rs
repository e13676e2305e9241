//! Seeded random numbers that never change between releases.
//!
//! `rand` may change its `shuffle` and its ranges in a minor release, so only the raw output of a
//! named generator is used.

use crate::hash::fnv1a;
use rand::Rng;
use rand_pcg::Pcg32;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: &[u8]) -> Self {
        const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;
        Self(Pcg32::new(fnv1a(seed), STREAM))
    }

    /// A number in `0..count`. The bias is below one in a million for any count on a board.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// `count` of the items, which must have that many. Taking none draws no number.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        (0..count).map(|_| items.swap_remove(self.below(items.len()))).collect()
    }

    /// Fisher-Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
