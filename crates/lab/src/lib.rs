//! What the lab shows and the command does: searches step by step, classic mistakes, and test cases for
//! students' programs. The game's own module carries none of it.

pub mod export;
mod faulty;
pub mod figure;
pub mod frame;
pub mod import;
mod json;
pub mod judge_input;
pub mod marking;
pub mod mistake;
pub mod position;
pub mod scanner;
pub mod suite;
pub mod trace;

use rules::path::Path;

/// Of two paths, the one with the smaller cost is the better.
fn cost(path: &Path) -> (usize, u32) {
    (path.turns(), path.length())
}
