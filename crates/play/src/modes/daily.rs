//! The board that everyone gets on a date, shaped for an upright phone. A date's board must never change.

use super::journey::Level;
use super::{Date, Mode, Plan, StarRule};
use crate::game::Game;
use rules::Rules;
use rules::board::{Board, Gravity, PathRule};
use rules::deal::{Random, Scatter};
use rules::error::Error;

/// The backdrop that a month's Dailies piece together, from January.
pub const MONTH_PICTURES: [&str; 12] = [
    "snow-peaks",
    "lanterns",
    "peach-valley",
    "tea-hills",
    "bamboo",
    "river-town",
    "lotus-pond",
    "sea",
    "sky-palace",
    "great-wall",
    "desert",
    "stone-forest",
];

/// Earlier dates have a random gravity, and nothing more.
const FIRST_YEAR_OF_TWISTS: u32 = 2027;

/// Fixed here, so that a gravity added later changes no date's board.
const GRAVITIES: usize = 13;

/// The Journey's levels whose shapes a Friday borrows.
const SHAPED_LEVELS: [u32; 8] = [12, 15, 20, 30, 32, 37, 39, 84];

/// One for each weekday, from Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Gravity,
    Stones,
    Ice,
    NoRing,
    Shape,
    ThreeTurns,
    Everything,
}

impl Twist {
    pub fn on(date: &Date) -> Option<Self> {
        use Twist::*;
        let twist = [Gravity, Stones, Ice, NoRing, Shape, ThreeTurns, Everything][date.weekday()];
        (date.year >= FIRST_YEAR_OF_TWISTS).then_some(twist)
    }

    pub fn name(self) -> &'static str {
        ["gravity", "stones", "ice", "no-ring", "shape", "three-turns", "everything"][self as usize]
    }
}

/// What it means to begin a date's board on the player's own `today`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// It makes up the day, for all but the streak.
    Late,
    /// It counts for the streak, whenever it is finished.
    OnTime,
    NotOut,
}

impl Timing {
    pub fn of(date: &Date, today: &Date) -> Self {
        match i64::from(date.day_number()) - i64::from(today.day_number()) {
            ..0 => Self::Late,
            // A friend further east is a day ahead.
            0 | 1 => Self::OnTime,
            _ => Self::NotOut,
        }
    }
}

pub fn plan(date: &Date) -> Result<Plan, Error> {
    let seed = format!("daily-{}", date.as_str());
    let mut random = Random::new(seed.as_bytes());
    let mut gravity_from =
        |first| Gravity::all().nth(first + random.below(GRAVITIES - first)).unwrap_or_default();
    let (mut shape, mut path_rule) = (Board::filled(12, 8, 1)?, PathRule::CLASSIC);
    let (mut gravity, mut scatter, mut kinds) = (Gravity::None, Scatter::default(), 18);
    match Twist::on(date) {
        None => gravity = gravity_from(0),
        Some(Twist::Gravity) => gravity = gravity_from(1),
        Some(Twist::Stones) => (scatter.stones, kinds) = (8, 16),
        Some(Twist::Ice) => (scatter.ice, kinds) = (20, 16),
        Some(Twist::NoRing) => (path_rule.ring, kinds) = (false, 12),
        Some(Twist::Shape) => {
            let level = Level::get(SHAPED_LEVELS[random.below(SHAPED_LEVELS.len())]);
            shape = level.map_or(shape, |level| level.shape);
        }
        Some(Twist::ThreeTurns) => (path_rule.turns, kinds) = (Some(3), 24),
        Some(Twist::Everything) => {
            (scatter, gravity, kinds) = (Scatter { stones: 6, ice: 12 }, gravity_from(1), 15);
        }
    }
    shape.set_path_rule(path_rule);
    let rules = Rules { gravity, ..Rules::default() };
    Ok(Plan { shape, scatter, kinds, seed, rules, stars: StarRule::default() })
}

pub fn mode(date: &Date) -> Mode {
    Mode::Daily(date.as_str().into(), plan(date).ok())
}

pub fn start(date: &Date) -> Result<Game, Error> {
    plan(date)?.start()
}
