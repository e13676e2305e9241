//! Which rows must not share a board.
//!
//! Real lists give one back to several fronts, and the reverse. If `big` and `large` both mean `大`, a
//! board with both rows would refuse a right answer. So two rows conflict when any row of the list pairs a
//! side of one with a side of the other.

use super::{List, MAX_PAIRS, Side};
use rules::hash::fnv1a;

/// Further senses of one side are not compared, which bounds the work.
const MAX_SENSES: usize = 8;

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
        let pairs = list.pairs();
        let mut index = Index::default();
        for (row, pair) in pairs.iter().enumerate() {
            for side in pair {
                for sense in senses(side) {
                    index.rows_with(sense).insert(row);
                }
            }
        }
        let mut conflicts = vec![RowSet::default(); pairs.len()];
        for [front, back] in pairs {
            let (fronts, backs) = (index.rows_like(front), index.rows_like(back));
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

/// The rows in which each sense occurs.
#[derive(Default)]
struct Index {
    /// In order, each with its place in `sets`.
    senses: Vec<(u64, usize)>,
    sets: Vec<RowSet>,
}

impl Index {
    fn rows_with(&mut self, sense: u64) -> &mut RowSet {
        let place = self.senses.partition_point(|&(known, _)| known < sense);
        if self.senses.get(place).is_none_or(|&(known, _)| known != sense) {
            self.senses.insert(place, (sense, self.sets.len()));
            self.sets.push(RowSet::default());
        }
        &mut self.sets[self.senses[place].1]
    }

    /// The rows with a side that shares a sense with this one.
    fn rows_like(&mut self, side: &Side) -> RowSet {
        let mut rows = RowSet::default();
        for sense in senses(side) {
            rows.add_all(self.rows_with(sense));
        }
        rows
    }
}

/// Hashes of what a side can be taken for: its picture, its text, and each meaning in `叔叔；舅舅`.
fn senses(side: &Side) -> Vec<u64> {
    let text = side.text.to_ascii_lowercase();
    let parts = text.split([';', '；', '，', '、']).take(MAX_SENSES);
    let mut senses = Vec::from_iter(side.picture);
    for part in parts.chain([text.as_str()]).map(str::trim).filter(|part| !part.is_empty()) {
        senses.push(fnv1a(part.as_bytes()));
    }
    senses
}
