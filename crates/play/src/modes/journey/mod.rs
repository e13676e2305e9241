//! Levels in chapters, and endless ones after them. All are shaped for an upright phone.
//!
//! Stars and records are kept by a level's number, so a released level keeps its number, board, goal and items.

mod endless;
mod ideas;
mod level;
pub mod measures;

pub use ideas::Idea;
pub use level::Level;

use super::{Mode, Plan, StarRule};
use crate::game::{Game, Status};
use rules::error::Error;
use rules::{Goal, Limits, Rules};

/// Whole numbers to a chapter, and to a wave of endless levels.
pub const LEVELS_PER_CHAPTER: u32 = 8;
/// The last level of the last chapter. Endless levels follow it.
pub const FINALE: u32 = LEVELS_PER_CHAPTER * CHAPTERS.len() as u32;
/// A level that lies between two others is numbered from here, in tenths: level 2.5 is `BETWEEN + 25`.
pub const BETWEEN: u32 = 1_000_000;

/// Each has the name of its backdrop. Endless waves go through them again.
pub const CHAPTERS: [&str; 12] = [
    "tea-hills",
    "bamboo",
    "lotus-pond",
    "river-town",
    "peach-valley",
    "stone-forest",
    "snow-peaks",
    "great-wall",
    "desert",
    "sea",
    "lanterns",
    "sky-palace",
];

/// In the first chapters, three stars never ask for less than this for each pair.
const EASY_PACE_MS: [u32; 3] = [4000, 3000, 2500];

/// Those of the chapters, in the order of the map.
pub fn levels() -> impl Iterator<Item = Level> {
    level::listed().filter_map(Level::get)
}

/// Every level's number in the order of the map, the endless ones included.
pub fn numbers() -> impl Iterator<Item = u32> {
    level::listed().chain(FINALE + 1..BETWEEN)
}

/// The numbers of a chapter's levels, or of a wave's.
pub fn numbers_in(chapter: u32) -> impl Iterator<Item = u32> {
    let is_earlier = move |&number: &u32| chapter_of(number) < chapter;
    numbers().skip_while(is_earlier).take_while(move |&number| chapter_of(number) == chapter)
}

/// The level that follows another on the map.
pub fn after(number: u32) -> Option<u32> {
    numbers().skip_while(|&other| other != number).nth(1)
}

/// Its own number, or that of the next level with a whole one.
pub fn rounded_up(number: u32) -> u32 {
    number.checked_sub(BETWEEN).map_or(number, |tenths| tenths.div_ceil(10))
}

/// From 0. Each wave of endless levels counts as a further chapter.
pub fn chapter_of(number: u32) -> u32 {
    rounded_up(number).saturating_sub(1) / LEVELS_PER_CHAPTER
}

pub fn scene_of(chapter: u32) -> &'static str {
    CHAPTERS[chapter as usize % CHAPTERS.len()]
}

impl Level {
    pub fn get(number: u32) -> Option<Self> {
        if (FINALE + 1..BETWEEN).contains(&number) { endless::level(number) } else { level::read(number) }
    }

    pub fn chapter(&self) -> u32 {
        chapter_of(self.number)
    }

    pub fn pairs(&self) -> u32 {
        ((self.shape.remaining() - self.scatter.stones) / 2) as u32
    }

    pub fn plan(&self) -> Plan {
        let Self { gravity, goal, items, scatter, kinds, .. } = *self;
        Plan {
            shape: self.shape.clone(),
            scatter,
            kinds,
            seed: format!("journey-{}", self.number),
            rules: Rules { gravity, limits: self.limits(), goal, items, ..Rules::default() },
            stars: StarRule { seconds: self.star_seconds(), help_is_free: self.chapter() == 0 },
        }
    }

    pub fn mode(&self) -> Mode {
        Mode::Journey(self.number, Some(self.plan()))
    }

    pub fn start(&self) -> Result<Game, Error> {
        self.plan().start()
    }

    fn total_ms(&self) -> Option<u32> {
        Some(self.par_seconds * 10 * self.time_percent?)
    }

    /// A third of the time has to be won by matches. A goal short of clearing takes fewer of them, and
    /// nobody knows how many, so there all the time is given at the start and matches add to it.
    fn limits(&self) -> Option<Limits> {
        let (total_ms, pairs) = (self.total_ms()?, self.pairs());
        let bonus_ms = (total_ms / 3 / pairs).next_multiple_of(100);
        let to_win_ms = if self.goal == Goal::Clear { bonus_ms * pairs } else { 0 };
        Some(Limits::with_time((total_ms - to_win_ms).next_multiple_of(1000), bonus_ms))
    }

    /// The most that the clock may show for two stars, and for three.
    pub fn star_seconds(&self) -> [u32; 2] {
        let easy_ms = EASY_PACE_MS.get(self.chapter() as usize).map_or(0, |pace_ms| pace_ms * self.pairs());
        let three = self.par_seconds.max(easy_ms / 1000);
        [self.total_ms().map_or(2 * three, |total_ms| (three * 14 / 10).min(total_ms / 1000)), three]
    }

    pub fn stars(&self, game: &Game) -> u32 {
        if game.status() == Status::Won { self.plan().stars.in_reach(game) } else { 0 }
    }
}
