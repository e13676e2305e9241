//! What a pupil and the host send each other.

use super::{Standings, Work};
use crate::Id;
use serde::{Deserialize, Serialize};

/// The page makes a name of each number below this, from 12 words and 24 animals.
pub const NICKNAMES: u16 = 288;

/// A pupil's, sealed to the host.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Report {
    /// It may be empty.
    pub name: String,
    pub work: Work,
    /// Drawn by chance at each change. The host shows it once it has this work, which tells others nothing.
    pub receipt: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Gathering,
    Playing,
    Ended,
}

/// What everyone may know of a pupil.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Entry {
    pub id: Id,
    pub nickname: u16,
    pub team: u8,
    pub is_removed: bool,
    pub receipt: u32,
}

/// The host's, for everyone. A projector needs nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Notice {
    pub phase: Phase,
    pub is_locked: bool,
    pub is_full: bool,
    pub finished: u16,
    pub standings: Standings,
    /// In the order of joining.
    pub entries: Vec<Entry>,
}
