//! Boards, paths, deals and the solver: all that holds of a position, whoever plays it and whenever.

pub mod board;
mod conditions;
pub mod deal;
pub mod error;
pub mod hash;
mod matching;
pub mod path;
pub mod solve;

pub use conditions::{Goal, Item, Limits, OnStuck, Rules};
pub use matching::{Match, cells_beside, clears, hammer, play, remove};
