//! What a game reports, for the view to show and the page to announce.

use super::history::Shuffle;
use crate::board::Move;
use crate::path::{Path, detour::Obstacle};
use crate::rules::Match;

/// What a click did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    Selected,
    Deselected,
    Different,
    Blocked,
    Ignored,
    Matched { path: Path, shuffled: bool },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub pair: Move,
    pub path: Path,
    /// A win is proved to follow.
    pub safe: bool,
}

/// Something that happened. The game has already changed: effects only tell how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Selected,
    Deselected,
    Different(Move),
    Blocked(Move, Obstacle),
    Hinted(Hint),
    Matched {
        matched: Match,
        points: u32,
        combo: u32,
    },
    Shuffled {
        shuffle: Box<Shuffle>,
        automatic: bool,
    },
    /// A match was taken back.
    Unmatched(Match),
    /// A shuffle was taken back.
    Unshuffled(Box<Shuffle>),
    /// The position changed by more than one turn: a restart or a rewind.
    Jumped,
    Paused,
    Resumed,
    Won,
    Lost,
}
