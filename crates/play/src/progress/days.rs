//! What Dailies add up to: streaks, and the pieces of each month's picture.

use super::Progress;
use crate::modes::Date;
use serde::Serialize;
use std::collections::BTreeSet;

/// How a day's piece of its month's picture stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Piece {
    OnTime,
    /// Won on a later day. It counts for the picture and the prizes, but not for the streak.
    MadeUp,
    Missed,
    Today,
    Future,
}

impl Piece {
    pub fn is_stamped(self) -> bool {
        matches!(self, Self::OnTime | Self::MadeUp)
    }
}

impl Progress {
    pub fn piece(&self, date: &Date, today: &Date) -> Piece {
        match date.as_str() {
            day if self.days.contains(day) => Piece::OnTime,
            day if self.late_days.contains(day) => Piece::MadeUp,
            day if day < today.as_str() => Piece::Missed,
            day if day == today.as_str() => Piece::Today,
            _ => Piece::Future,
        }
    }

    /// How many days in a row were won on their day, up to `today`, which may itself be still to play.
    pub fn streak(&self, today: &Date) -> u32 {
        let won = self.days_on_time();
        let earlier = (0..today.day_number()).rev().take_while(|day| won.contains(day)).count();
        earlier as u32 + u32::from(won.contains(&today.day_number()))
    }

    pub fn longest_streak(&self) -> u32 {
        let won = Vec::from_iter(self.days_on_time());
        won.chunk_by(|day, next| day + 1 == *next).map(|run| run.len() as u32).max().unwrap_or(0)
    }

    fn days_on_time(&self) -> BTreeSet<u32> {
        self.days.iter().filter_map(|day| day.parse().ok()).map(|day: Date| day.day_number()).collect()
    }
}
