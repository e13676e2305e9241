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

// Natively, nothing but the tests calls the modules that serve the page.
#![cfg_attr(not(any(target_arch = "wasm32", feature = "internals")), allow(dead_code, unused_imports))]
#![forbid(unsafe_code)]

mod board;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod command;
mod deal;
mod error;
mod game;
mod hash;
// The command and the second WebAssembly module use it. The game's own links none of it.
#[cfg_attr(not(feature = "internals"), allow(dead_code, unused_imports))]
mod lab;
mod modes;
mod pairs;
mod path;
#[cfg(feature = "internals")]
mod race;
mod rules;
mod save;
mod solve;
mod view;
#[cfg(all(target_arch = "wasm32", feature = "exports"))]
mod web;

pub use board::{Board, Cell, Gravity, Move};
pub use deal::{Deal, Preset};
pub use error::{Error, ErrorCode};
pub use path::Path;
pub use solve::{DEFAULT_NODES, Verdict, solve};

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($name:ident),*) => { $(pub mod $name { pub use crate::$name::*; })* };
    }
    open!(board, deal, error, game, lab, modes, pairs, path, race, rules, save, solve, view);
}
