//! Saves, links and replays, which share one format. See docs/formats.md.

pub mod envelope;
mod hint;
pub mod numbers;
mod read;
mod sections;
mod write;

pub use read::load;
pub use write::{puzzle, replay, save, save_within};
pub(crate) use {read::read_entry, write::write_entry};

/// Loading replays every stored solution, so their total length is capped to keep it quick.
const MAX_SOLUTION_MOVES: usize = 5000;

/// A shuffle takes time and memory for every cell, however few tiles its record lists.
pub(crate) fn max_shuffles(board: &rules::board::Board) -> usize {
    2_000_000 / board.area().max(100)
}

/// The bits of the field `flags`.
mod flag {
    pub const WAIT: u32 = 1;
    pub const TIMED: u32 = 2;
    pub const PAUSED: u32 = 4;
    pub const ASSISTED: u32 = 8;
    pub const AUTOPLAYED: u32 = 16;
    pub const ALL_OF_VERSION_1: u32 = 31;
    pub const WON_BEFORE: u32 = 32;
    pub const CONTINUED: u32 = 64;
    pub const ITEMS: u32 = 128;
    pub const ALL: u32 = 255;
}

/// The bits of the number that begins an entry of the log.
pub(crate) mod part {
    pub const MATCH: u32 = 1;
    pub const SHUFFLE: u32 = 2;
    pub const ALL_OF_VERSION_1: u32 = 3;
    /// The shuffle lists every cell, because it moved tiles to other cells or thawed ice.
    pub const WHOLE_BOARD: u32 = 4;
    pub const SPENT: u32 = 8;
    pub const EARNED: u32 = 16;
    pub const ALL: u32 = 31;
}
