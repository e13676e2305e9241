//! Which rows must not share a board.
//!
//! Real lists give one back to several fronts, and the reverse. If `big` and `large` both mean `大`, a
//! board with both rows would refuse a right answer. So two rows conflict when any row of the list pairs a
//! side of one with a side of the other.

use super::{List, MAX_PAIRS, Senses};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Default)]
pub struct RowSet([u64; MAX_PAIRS.div_ceil(64)]);

impl RowSet {
    pub fn contains(&self, row: usize) -> bool {
        self.0[row / 64] >> (row % 64) & 1 == 1
    }

    fn insert(&mut self, row: usize) {
        self.0[row / 64] |= 1 << (row % 64);
    }

    pub fn add_all(&mut self, other: &Self) {
        for (own, added) in self.0.iter_mut().zip(&other.0) {
            *own |= added;
        }
    }
}

/// For each row, the rows that it conflicts with, itself included.
pub struct Conflicts(pub(super) Vec<RowSet>);

impl Conflicts {
    pub fn new(list: &List) -> Self {
        Self::by(Senses::Full, list)
    }

    pub fn by(senses: Senses, list: &List) -> Self {
        let pairs =
            Vec::from_iter(list.pairs().iter().map(|pair| pair.each_ref().map(|side| senses.of(side))));
        let mut rows_with = BTreeMap::<u64, RowSet>::new();
        for (row, pair) in pairs.iter().enumerate() {
            pair.iter().flatten().for_each(|&sense| rows_with.entry(sense).or_default().insert(row));
        }
        let rows_like = |side: &[u64]| {
            let mut rows = RowSet::default();
            side.iter().filter_map(|sense| rows_with.get(sense)).for_each(|others| rows.add_all(others));
            rows
        };
        let mut conflicts = vec![RowSet::default(); pairs.len()];
        for [front, back] in &pairs {
            let (fronts, backs) = (rows_like(front), rows_like(back));
            for (row, others) in conflicts.iter_mut().enumerate() {
                if fronts.contains(row) {
                    others.add_all(&backs);
                }
                if backs.contains(row) {
                    others.add_all(&fronts);
                }
            }
        }
        Self(conflicts)
    }

    /// Whether a row conflicts with any other.
    pub fn involve(&self, row: usize) -> bool {
        self.0[row].0.iter().map(|bits| bits.count_ones()).sum::<u32>() > 1
    }
}
