//! The arcade classic: a run of Countdown boards of 9 x 16, each with a new gravity.

use rules::board::Gravity;

pub const ROWS: u32 = 9;
pub const COLS: u32 = 16;
/// Four tiles of each.
pub const KINDS: u32 = ROWS * COLS / 4;
pub const SECONDS: u32 = 600;

/// One board of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// From 1.
    pub number: u32,
    pub gravity: Gravity,
}

impl Stage {
    pub fn count() -> u32 {
        Gravity::all().count() as u32
    }

    /// The board to play after the one numbered `last`, or after none. A board that was not won comes again, and the
    /// first follows the last.
    pub fn after(last: Option<u32>, was_won: bool) -> Self {
        let index = last.map_or(0, |last| last.saturating_sub(u32::from(!was_won))) % Self::count();
        Self { number: index + 1, gravity: Gravity::all().nth(index as usize).unwrap_or_default() }
    }
}
