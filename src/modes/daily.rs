//! The board that everyone gets on a date, shaped for an upright phone.

use crate::board::Gravity;
use crate::deal::{Deal, Random};
use crate::error::{Error, ErrorCode};
use crate::game::Game;
use crate::rules::Rules;

/// A day of the calendar, written `YYYY-MM-DD`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Date {
    text: String,
}

impl std::str::FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |places| text.get(places).and_then(|digits: &str| digits.parse::<u32>().ok());
        let is_shaped =
            text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(*b"0000-00-00");
        match (number(0..4), number(5..7), number(8..10)) {
            (Some(year), Some(month @ 1..=12), Some(day @ 1..))
                if is_shaped && day <= days_in(year, month) =>
            {
                Ok(Self { text: text.into() })
            }
            _ => Err(ErrorCode::BadOption.with(&[&"date", &format_args!("\"{text}\""), &"YYYY-MM-DD"])),
        }
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

pub fn start(date: &Date) -> Result<Game, Error> {
    // Fixed here, so that a gravity added later changes no date's board.
    const GRAVITIES: usize = 13;
    let seed = format!("daily-{}", date.text);
    let gravity = Gravity::all().nth(Random::new(seed.as_bytes()).below(GRAVITIES)).unwrap_or_default();
    Ok(Game::dealt(Deal::new(12, 8, 18, gravity, &seed)?, Rules { gravity, ..Rules::default() }))
}
