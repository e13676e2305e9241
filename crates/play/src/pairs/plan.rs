//! Parting a list into rounds.

use super::conflicts::{Conflicts, RowSet};
use rules::deal::Random;

pub const DEFAULT_PER_ROUND: usize = 8;
pub const MAX_PER_ROUND: usize = 20;

/// Puts each of `rows` in one round. No round holds a conflict, and they are as even as that allows.
/// A seed is a promise, so the order of random draws must not change.
pub fn plan(conflicts: &Conflicts, rows: &[usize], per_round: usize, seed: &str) -> Vec<Vec<usize>> {
    let mut shuffled = rows.to_vec();
    Random::new(seed.as_bytes()).shuffle(&mut shuffled);
    // Rows that can go anywhere go last, where they even the rounds out.
    let mut order = Vec::new();
    for is_awkward in [true, false] {
        order.extend(shuffled.iter().filter(|&&row| conflicts.involve(row) == is_awkward));
    }
    let mut count = rows.len().div_ceil(per_round);
    loop {
        let rounds = fill(conflicts, &order, per_round, count);
        if rounds.len() == count {
            return rounds;
        }
        // A round that was added late is small, so begin again with it.
        count = rounds.len();
    }
}

/// Gives each row to the smallest of `count` rounds that can take it, or else to a new one.
fn fill(conflicts: &Conflicts, order: &[usize], per_round: usize, count: usize) -> Vec<Vec<usize>> {
    let mut rounds = vec![Vec::new(); count];
    let mut barred = vec![RowSet::default(); order.len()];
    for &row in order {
        let open = (0..rounds.len()).filter(|&at| rounds[at].len() < per_round && !barred[at].contains(row));
        let chosen = open.min_by_key(|&at| rounds[at].len()).unwrap_or(rounds.len());
        if chosen == rounds.len() {
            rounds.push(Vec::new());
        }
        rounds[chosen].push(row);
        barred[chosen].add_all(&conflicts.0[row]);
    }
    rounds
}
