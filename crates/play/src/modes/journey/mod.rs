//! Timed levels in chapters, each of which brings in one idea. All are shaped for an upright phone.
//!
//! Stars and records are kept by level, so a level that has been released must never change.

mod level;
pub mod measures;

pub use level::Level;

use crate::game::{Game, Status};
use rules::deal::Deal;
use rules::error::Error;
use rules::{Goal, Limits, Rules};

pub const LEVELS_PER_CHAPTER: u32 = 8;
pub const LEVEL_COUNT: u32 = LEVELS_PER_CHAPTER * CHAPTERS.len() as u32;

/// Each chapter's name, and the idea that its first level teaches. The page has the words for both.
pub const CHAPTERS: [(&str, &str); 12] = [
    ("tea-hills", "basics"),
    ("bamboo", "split"),
    ("lotus-pond", "two-way"),
    ("river-town", "items"),
    ("peach-valley", "collect"),
    ("stone-forest", "stones"),
    ("snow-peaks", "ice"),
    ("great-wall", "no-ring"),
    ("desert", "one-turn"),
    ("sea", "more-turns"),
    ("lanterns", "combo"),
    ("sky-palace", "finale"),
];

/// Combos earn items from this chapter on.
const FIRST_CHAPTER_WITH_ITEMS: u32 = 3;

pub fn levels() -> impl Iterator<Item = Level> {
    (1..=LEVEL_COUNT).filter_map(Level::get)
}

impl Level {
    /// Its place in [`CHAPTERS`].
    pub fn chapter(&self) -> u32 {
        (self.number - 1) / LEVELS_PER_CHAPTER
    }

    pub fn has_items(&self) -> bool {
        self.chapter() >= FIRST_CHAPTER_WITH_ITEMS
    }

    /// It is the same board for everyone.
    pub fn start(&self) -> Result<Game, Error> {
        let Self { gravity, goal, .. } = *self;
        let seed = format!("journey-{}", self.number);
        let deal = Deal::scattered(&self.shape, self.scatter, self.kinds as usize, gravity, &seed)?;
        let limits = Some(self.limits(deal.solution.len() as u32));
        Ok(Game::dealt(deal, Rules { gravity, limits, goal, items: self.has_items(), ..Rules::default() }))
    }

    /// A third of the time has to be won by matches. A goal short of clearing takes fewer of them, and
    /// nobody knows how many, so there all the time is given at the start and matches add to it.
    fn limits(&self, pairs: u32) -> Limits {
        let total_ms = self.par_seconds * 10 * self.time_percent;
        let bonus_ms = (total_ms / 3 / pairs).next_multiple_of(100);
        let to_win_ms = if self.goal == Goal::Clear { bonus_ms * pairs } else { 0 };
        Limits::with_time((total_ms - to_win_ms).next_multiple_of(1000), bonus_ms)
    }

    /// The most that the clock may show for two stars, and for three.
    pub fn star_seconds(&self) -> [u32; 2] {
        [self.par_seconds * 14 / 10, self.par_seconds]
    }

    /// The stars that a win at this moment would earn. The third also needs a game with no help.
    pub fn stars_in_reach(&self, game: &Game) -> u32 {
        let tally = game.tally();
        let in_time = !tally.continued && !game.has_timed_out();
        let [two, three] = self.star_seconds().map(|seconds| in_time && game.elapsed_ms() / 1000 <= seconds);
        1 + u32::from(two) + u32::from(three && !tally.assisted)
    }

    pub fn stars(&self, game: &Game) -> u32 {
        if game.status() == Status::Won { self.stars_in_reach(game) } else { 0 }
    }
}
