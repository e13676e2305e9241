//! What the Journey's stars open.

use super::Progress;
use crate::modes::journey::LEVEL_COUNT;

/// Each picture set, and the stars that unlock it.
pub const PRIZES: [(&str, u32); 7] = [
    ("classic", 0),
    ("animals", 0),
    ("food", 15),
    ("mahjong", 36),
    ("nature", 66),
    ("travel", 105),
    ("festival", 150),
];

/// The set that is unlocked on the way from one total of stars to another.
pub(super) fn prize_between(before: u32, after: u32) -> Option<&'static str> {
    PRIZES.iter().find(|(_, price)| (before + 1..=after).contains(price)).map(|(set, _)| *set)
}

impl Progress {
    pub fn stars_on(&self, level: u32) -> u32 {
        self.stars.get(&level.to_string()).copied().unwrap_or(0)
    }

    pub fn total_stars(&self) -> u32 {
        self.stars.values().sum()
    }

    /// A level is opened by a win in the one before.
    pub fn is_open(&self, level: u32) -> bool {
        level == 1 || self.stars_on(level) > 0 || self.stars_on(level - 1) > 0
    }

    /// The first level that is not won yet.
    pub fn next_level(&self) -> Option<u32> {
        (1..=LEVEL_COUNT).find(|&level| self.stars_on(level) == 0)
    }
}
