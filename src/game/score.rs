//! Points: more for longer paths, and more again for matches in quick succession.

use super::history::Turn;
use crate::path::Path;

const COMBO_WINDOW_MS: u32 = 3000;
const LONGEST_PAID_COMBO: u32 = 9;

/// Which match of an unbroken quick run one made at `now_ms` is. The first is 1.
pub fn combo(past: &[Turn], now_ms: u32) -> u32 {
    let mut later = now_ms;
    let run = past.iter().rev().take_while(|turn| {
        let gap = later.saturating_sub(turn.at_ms);
        later = turn.at_ms;
        turn.matched.is_some() && gap <= COMBO_WINDOW_MS
    });
    1 + run.count() as u32
}

/// Each match of a combo adds a quarter of the plain value, up to three times that value.
pub fn points(path: &Path, combo: u32) -> u32 {
    (8 + 2 * path.length()) * (3 + combo.min(LONGEST_PAID_COMBO)) / 4
}
