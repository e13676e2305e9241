//! A list as matching exercises on paper.

use super::{Conflicts, List, plan};
use rules::deal::Random;

/// The lines of one exercise, each as the row whose front is on the left and the row whose back is on the right.
pub type Exercise = Vec<[usize; 2]>;

/// Rows that share an answer are in different exercises, so the key is the only right one. No back is beside its
/// own front, unless its row is alone.
pub fn worksheet(list: &List, most_lines: usize, seed: &str) -> Vec<Exercise> {
    let rows = Vec::from_iter(0..list.pairs().len());
    let mut random = Random::new(seed.as_bytes());
    let mix = |fronts: Vec<usize>| {
        // Sattolo's shuffle, which leaves nothing in its place.
        let mut backs = fronts.clone();
        for last in (1..backs.len()).rev() {
            backs.swap(last, random.below(last));
        }
        fronts.into_iter().zip(backs).map(|(front, back)| [front, back]).collect()
    };
    plan(&Conflicts::new(list), &rows, most_lines, seed).into_iter().map(mix).collect()
}
