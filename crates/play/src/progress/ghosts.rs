//! Which of the player's wins are kept to be raced again.

use serde::Deserialize;

/// There is a Daily for every day, and storage is small.
const MOST_DAILIES: usize = 60;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Ghost {
    pub time_ms: u32,
    pub assisted: bool,
}

impl Ghost {
    /// Any win with no help beats any with some.
    pub fn beats(self, other: Self) -> bool {
        (self.assisted, self.time_ms) < (other.assisted, other.time_ms)
    }
}

/// The boards whose ghosts make way for a new one on the board `added`: the oldest other Dailies.
pub fn displaced<'a>(boards: &'a [String], added: &str) -> Vec<&'a String> {
    let is_daily = |board: &str| board.starts_with("daily-");
    let others: Vec<&String> =
        boards.iter().filter(|board| is_daily(board) && is_daily(added) && *board != added).collect();
    let is_displaced =
        |board: &&String| others.iter().filter(|&other| other > board).count() >= MOST_DAILIES - 1;
    others.iter().copied().filter(is_displaced).collect()
}
