//! What the lab shows: searches step by step, classic mistakes, and test cases for students' programs.

pub mod answers;
pub mod cases;
mod faulty;
pub mod figure;
pub mod frame;
pub mod mistake;
pub mod trace;

use crate::path::Path;

/// Of two paths, the one with the smaller cost is the better.
fn cost(path: &Path) -> (usize, u32) {
    (path.turns(), path.length())
}
