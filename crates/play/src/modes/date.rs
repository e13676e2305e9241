//! A day of the calendar.

use rules::error::{Error, ErrorCode};

/// Written `YYYY-MM-DD`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Date {
    text: String,
    pub year: u32,
    month: u32,
    day: u32,
}

impl Date {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// From 0 for Monday.
    pub fn weekday(&self) -> usize {
        // The calendar repeats every 400 years, which begin on a Saturday.
        let years = (0..self.year % 400).map(|year| 365 + u32::from(is_leap(year)));
        let months = (1..self.month).map(|month| days_in(self.year, month));
        (years.chain(months).sum::<u32>() + self.day + 4) as usize % 7
    }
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
                Ok(Self { text: text.into(), year, month, day })
            }
            _ => Err(ErrorCode::BadOption.with(&[&"date", &format_args!("\"{text}\""), &"YYYY-MM-DD"])),
        }
    }
}

fn is_leap(year: u32) -> bool {
    year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        2 => 28 + u32::from(is_leap(year)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
