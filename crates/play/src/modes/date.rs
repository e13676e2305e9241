//! A day of the calendar.

use rules::error::{Error, ErrorCode};

/// Written `YYYY-MM-DD`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Date {
    text: String,
    pub year: u32,
    pub month: u32,
    day: u32,
}

impl Date {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// How many days it is since the first of January of the year 0, which was a Saturday.
    pub fn day_number(&self) -> u32 {
        let leap_years = self.year.div_ceil(4) - self.year.div_ceil(100) + self.year.div_ceil(400);
        let in_months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        365 * self.year + leap_years + in_months + self.day - 1
    }

    /// Every day of its month.
    pub fn whole_month(&self) -> impl Iterator<Item = Self> {
        let Self { year, month, .. } = *self;
        let date = move |day| Self { text: format!("{year:04}-{month:02}-{day:02}"), year, month, day };
        (1..=days_in(year, month)).map(date)
    }

    /// From 0 for Monday.
    pub fn weekday(&self) -> usize {
        (self.day_number() + 5) as usize % 7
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
