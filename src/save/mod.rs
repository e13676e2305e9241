//! Saves, links and replays, which share one format. See docs/formats.md.

pub mod envelope;
mod read;
mod write;

pub use read::load;
pub use write::{puzzle, save, save_within};

/// Loading replays every stored solution, so their total length is capped to keep it quick.
const MAX_SOLUTION_MOVES: usize = 5000;

/// A shuffle takes time and memory for every cell, however few tiles its record lists.
fn max_shuffles(board: &crate::board::Board) -> usize {
    2_000_000 / board.kinds.len().max(100)
}

mod flag {
    pub const WAIT: u32 = 1;
    pub const TIMED: u32 = 2;
    pub const PAUSED: u32 = 4;
    pub const ASSISTED: u32 = 8;
    pub const AUTOPLAYED: u32 = 16;
    pub const ALL: u32 = 31;

    pub const MATCH: u32 = 1;
    pub const SHUFFLE: u32 = 2;
}
