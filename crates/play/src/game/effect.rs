//! What a game reports, for the view to show and the page to announce.

use super::log::Shuffle;
use rules::board::{Cell, Move};
use rules::path::{Path, obstacle::Obstacle};
use rules::{Item, Match};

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
    Selected(Cell),
    Deselected,
    /// A tile under ice was picked. The selection stays.
    Frozen(Cell),
    /// Two tiles in the order of picking, which are of different kinds.
    Different([Cell; 2]),
    /// Two twins in the order of picking, which no legal path joins.
    Blocked([Cell; 2], Obstacle),
    Hinted(Hint),
    /// A pair is pointed out, unasked.
    Nudged([Cell; 2]),
    Matched {
        matched: Match,
        points: u32,
        combo: u32,
        time_won_ms: u32,
    },
    Shuffled {
        shuffle: Box<Shuffle>,
        automatic: bool,
    },
    Earned(Item),
    Spent(Item),
    /// The hammer was taken in hand, or put down.
    Hammer {
        raised: bool,
    },
    /// A match was taken back.
    Unmatched(Match),
    /// A shuffle was taken back.
    Unshuffled(Box<Shuffle>),
    /// The spending of an item that moved no tile was taken back.
    Unspent(Item),
    /// The position changed by more than one entry of the log.
    Jumped,
    Paused,
    Resumed,
    Won,
    Lost,
}
