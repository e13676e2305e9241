//! All that a player has earned. It only ever improves, so two copies merge without a conflict.

mod days;
pub mod ghosts;
mod unlocks;

pub use days::Piece;
pub use unlocks::{Coin, PRIZES, Prize};

use crate::modes::{Date, Win, journey};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

const TOP_WINS: usize = 10;
const MOST_STARS: u32 = 3;

/// The least time and the highest score, which may be from two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Best {
    pub time_ms: u32,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct TopWin {
    pub time_ms: u32,
    pub score: u32,
    /// When it was won, which also tells it from any other.
    pub at: u64,
}

/// As it is stored: see docs/formats.md.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Progress {
    /// By [`Win::record`].
    pub records: BTreeMap<String, Best>,
    /// By the number of a Journey level.
    pub stars: BTreeMap<String, u32>,
    /// The dates whose Daily was won.
    pub days: BTreeSet<String>,
    /// Those that were begun too late for the streak.
    #[serde(default)]
    pub late_days: BTreeSet<String>,
    /// The quickest wins, by the key of a Countdown's record.
    #[serde(default)]
    pub top: BTreeMap<String, Vec<TopWin>>,
}

/// What one win added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Gains {
    /// The records that it beat: "time" and "score".
    pub bests: Vec<&'static str>,
    pub stars: u32,
    /// The id of the prize that it unlocked.
    pub prize: Option<&'static str>,
    /// The chapter whose last level it won for the first time.
    pub postcard: Option<u32>,
    /// In its top ten, from 1.
    pub place: Option<usize>,
}

impl Progress {
    /// Whether what was read from storage or a file could have been earned.
    pub fn is_sound(&self) -> bool {
        self.records.keys().chain(self.top.keys()).all(|key| key.split('/').count() == 4)
            && self.stars.iter().all(|(level, &stars)| level.parse::<u32>().is_ok() && stars <= MOST_STARS)
            && self.days.iter().chain(&self.late_days).all(|day| day.parse::<Date>().is_ok())
    }

    pub fn merge(&mut self, other: Self) {
        other.records.into_iter().for_each(|(key, best)| self.add_best(key, best));
        other.stars.into_iter().for_each(|(level, stars)| self.add_stars(level, stars));
        self.days.extend(other.days);
        self.late_days.extend(other.late_days);
        for (key, wins) in other.top {
            wins.into_iter().for_each(|win| self.add_top_win(key.clone(), win));
        }
    }

    /// Adds a win that was made `at` a time. A Daily that `is_late` adds nothing to the streak.
    pub fn earn(&mut self, win: &Win, at: u64, is_late: bool) -> Gains {
        let (mut gains, stars_before, had) = (Gains::default(), self.total_stars(), self.unlocked());
        let &Win { time_ms, score, .. } = win;
        if let Some(key) = &win.record {
            let old = self.records.get(key);
            // The player sees whole seconds, and neither a tie nor a first win beats anything.
            gains.bests.extend(old.is_some_and(|old| time_ms / 1000 < old.time_ms / 1000).then_some("time"));
            gains.bests.extend(old.is_some_and(|old| score > old.score).then_some("score"));
            self.add_best(key.clone(), Best { time_ms, score });
            if key.starts_with("countdown/") {
                self.add_top_win(key.clone(), TopWin { time_ms, score, at });
                gains.place = self.top[key].iter().position(|top| top.at == at).map(|index| index + 1);
            }
        }
        if let Some(level) = win.level {
            let chapter = journey::chapter_of(level);
            let had_postcard = self.has_postcard(chapter);
            self.add_stars(level.to_string(), win.stars);
            gains.postcard = (self.has_postcard(chapter) && !had_postcard).then_some(chapter);
        }
        if is_late { &mut self.late_days } else { &mut self.days }.extend(win.day.clone());
        gains.stars = self.total_stars() - stars_before;
        let has = self.unlocked();
        gains.prize = (0..PRIZES.len()).find(|&nth| has[nth] && !had[nth]).map(|nth| PRIZES[nth].id);
        gains
    }

    fn add_best(&mut self, key: String, new: Best) {
        let best = self.records.entry(key).or_insert(new);
        *best = Best { time_ms: best.time_ms.min(new.time_ms), score: best.score.max(new.score) };
    }

    fn add_stars(&mut self, level: String, new: u32) {
        let stars = self.stars.entry(level).or_default();
        *stars = new.max(*stars);
    }

    fn add_top_win(&mut self, key: String, new: TopWin) {
        let wins = self.top.entry(key).or_default();
        wins.retain(|win| win.at != new.at);
        wins.insert(wins.partition_point(|win| (win.time_ms, win.at) < (new.time_ms, new.at)), new);
        wins.truncate(TOP_WINS);
    }
}
