//! The result of a race, from its logs alone.

use super::Deed;
use play::race::TIME_STEP_MS;
use std::cmp::Reverse;

/// How long the others may play on after the first has finished.
pub const LAST_CALL_MS: u32 = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// In tiles.
    pub done: u32,
    pub finish_ms: Option<u32>,
    /// From 1. Equals share a place.
    pub place: usize,
}

impl Score {
    fn at(deeds: &[Deed], tiles: u32, until_ms: u32) -> Self {
        let mut score = Self::default();
        for deed in deeds {
            if let Deed::Match { at_ms, .. } = *deed
                && at_ms <= until_ms
            {
                score.done += 2;
                score.finish_ms = (score.done == tiles).then_some(at_ms);
            }
        }
        score
    }

    /// Higher is better: any finish beats none, then the earlier one, and with none the further.
    fn rank(self) -> (Option<Reverse<u32>>, u32) {
        (self.finish_ms.map(|finish_ms| Reverse(finish_ms / TIME_STEP_MS)), self.done)
    }
}

/// For logs that the rules have allowed, on a board of this many tiles.
pub fn scores(logs: &[&[Deed]], tiles: u32) -> Vec<Score> {
    let first_ms = logs.iter().filter_map(|deeds| Score::at(deeds, tiles, u32::MAX).finish_ms).min();
    let until_ms = first_ms.map_or(u32::MAX, |first_ms| first_ms.saturating_add(LAST_CALL_MS));
    let scores: Vec<Score> = logs.iter().map(|deeds| Score::at(deeds, tiles, until_ms)).collect();
    let place = |score: Score| 1 + scores.iter().filter(|other| other.rank() > score.rank()).count();
    scores.iter().map(|&score| Score { place: place(score), ..score }).collect()
}
