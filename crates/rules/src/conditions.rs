//! The rules of one game.
//!
//! The ring and the limit on turns are the board's [`PathRule`](crate::board::PathRule), so that every
//! path finder has them at hand.

use crate::board::Gravity;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub gravity: Gravity,
    pub on_stuck: OnStuck,
    pub limits: Option<Limits>,
    pub goal: Goal,
    /// Whether combos earn items.
    pub items: bool,
}

/// What happens when a match leaves no move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnStuck {
    #[default]
    Shuffle,
    Wait,
}

/// What a timed game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time_ms: u32,
    /// Won back by each match.
    pub bonus_ms: u32,
    pub hints: u32,
    /// Those that the player asks for. An automatic shuffle is free.
    pub shuffles: u32,
}

impl Limits {
    /// With the help that every timed mode allows.
    pub fn with_time(time_ms: u32, bonus_ms: u32) -> Self {
        Self { time_ms, bonus_ms, hints: 3, shuffles: 2 }
    }
}

/// What wins the game, the moment it is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Leave no tile.
    #[default]
    Clear,
    /// Thaw this much ice by matches.
    Thaw { ice: u32 },
    /// Take every tile of the kinds from 1 to `kinds`, of which the game began with `tiles`.
    Collect { kinds: u8, tiles: u32 },
    /// Make a combo of this many matches.
    Combo { length: u32 },
}

/// Earned by combos, in this order. Saves store the position in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Hint,
    /// Stops the clock for a few seconds.
    Freeze,
    /// Takes two twins whatever their path.
    Hammer,
    Shuffle,
}

impl Item {
    pub const ALL: [Self; 4] = [Self::Hint, Self::Freeze, Self::Hammer, Self::Shuffle];

    pub fn name(self) -> &'static str {
        ["hint", "freeze", "hammer", "shuffle"][self as usize]
    }
}

impl Goal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Thaw { .. } => "thaw",
            Self::Collect { .. } => "collect",
            Self::Combo { .. } => "combo",
        }
    }
}
