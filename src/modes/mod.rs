//! The page's ready-made games: the Journey's levels and the daily board.

pub mod journey;

use crate::board::Gravity;
use crate::deal::{Deal, Random};
use crate::error::Error;
use crate::game::{Game, Rules};

/// The board that everyone gets on a date (`YYYY-MM-DD`), shaped for an upright phone.
pub fn daily(date: &str) -> Result<Game, Error> {
    // Fixed here, so that a mode added later changes no date's board.
    const GRAVITIES: usize = 13;
    let seed = format!("daily-{date}");
    let gravity = Gravity::all().nth(Random::new(seed.as_bytes()).below(GRAVITIES)).unwrap_or_default();
    Ok(Game::dealt(Deal::new(12, 8, 18, gravity, &seed)?, Rules { gravity, ..Rules::default() }))
}
