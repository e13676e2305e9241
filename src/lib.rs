//! Lianliankan (连连看, Onet, Shisen-Sho): two equal tiles vanish when a path of at most two turns
//! joins them.
//!
//! ```
//! use lianliankan::{Deal, Gravity, Preset};
//!
//! let (rows, cols, kinds) = Preset::Small.size();
//! let Deal { mut board, solution, .. } = Deal::new(rows, cols, kinds, Gravity::Down, "week 3")?;
//! for pair in solution {
//!     board.play(pair, Gravity::Down)?;
//! }
//! assert_eq!(board.remaining(), 0);
//! # Ok::<(), lianliankan::Error>(())
//! ```

#![forbid(unsafe_code)]

mod board;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod command;
mod deal;
#[cfg(all(target_arch = "wasm32", feature = "exports"))]
mod exports;

pub use board::{Board, solve};
pub use deal::Deal;
pub use rules::board::{Cell, Gravity, Move};
pub use rules::deal::Preset;
pub use rules::error::{Error, ErrorCode};
pub use rules::path::Path;
pub use rules::solve::{DEFAULT_NODES, Verdict};
