//! The board that everyone gets on a date, shaped for an upright phone. A date's board must never change.

use super::Date;
use super::journey::Level;
use crate::game::{Game, Options, Placement};
use rules::board::{Gravity, PathRule};
use rules::deal::Random;
use rules::error::Error;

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
    /// It can be played, but not for the streak.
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

pub fn start(date: &Date) -> Result<Game, Error> {
    let seed = format!("daily-{}", date.as_str());
    let mut random = Random::new(seed.as_bytes());
    let mut gravity_from =
        |first| Gravity::all().nth(first + random.below(GRAVITIES - first)).unwrap_or_default();
    let mut options = Options { rows: Some(12), cols: Some(8), kinds: Some(18), ..Options::default() };
    match Twist::on(date) {
        None => options.gravity = gravity_from(0),
        Some(Twist::Gravity) => options.gravity = gravity_from(1),
        Some(Twist::Stones) => (options.stones, options.kinds) = (Placement::Count(8), Some(16)),
        Some(Twist::Ice) => (options.ice, options.kinds) = (Placement::Count(20), Some(16)),
        Some(Twist::NoRing) => (options.path_rule.ring, options.kinds) = (false, Some(12)),
        Some(Twist::Shape) => {
            let level = Level::get(SHAPED_LEVELS[random.below(SHAPED_LEVELS.len())]);
            (options.shape, options.rows, options.cols) = (level.map(|level| level.shape), None, None);
        }
        Some(Twist::ThreeTurns) => {
            (options.path_rule, options.kinds) = (PathRule { ring: true, turns: Some(3) }, Some(24));
        }
        Some(Twist::Everything) => {
            (options.stones, options.ice) = (Placement::Count(6), Placement::Count(12));
            (options.gravity, options.kinds) = (gravity_from(1), Some(15));
        }
    }
    options.start(|| Ok(seed))
}
