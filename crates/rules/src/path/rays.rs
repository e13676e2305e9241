//! Search by straight rays, for any limit on turns.
//!
//! Rays from the first tile reach every cell that needs no turn. Rays from those cells reach every cell
//! that needs one, and so on. A best path reaches each of its corners with the fewest turns and then the
//! least length, so one record for each cell is enough.

use super::Path;
use crate::board::{Board, Cell, Direction};

/// A straight run, as far as it was followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub from: Cell,
    pub to: Cell,
    pub direction: Direction,
    pub turns: usize,
}

/// The best way to a cell so far.
#[derive(Clone, Copy)]
struct Way {
    turns: usize,
    length: u32,
    last_corner: Cell,
}

/// The path from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(board: &Board, a: Cell, b: Cell, on_ray: &mut dyn FnMut(Ray)) -> Option<Path> {
    let mut ways: Vec<Option<Way>> = vec![None; board.area_with_ring()];
    let place = |cell| board.index_with_ring(cell);
    let mut frontier = vec![a];
    let mut turns = 0;

    while ways[place(b)].is_none() && !frontier.is_empty() && board.allows_turns(turns) {
        for from in std::mem::take(&mut frontier) {
            let so_far = ways[place(from)].map_or(0, |way| way.length);
            for direction in Direction::ALL {
                let mut to = from;
                while to != b && (to.step(direction) == b || board.is_passable(to.step(direction))) {
                    let next = to.step(direction);
                    let length = so_far + from.distance(next);
                    let known = ways[place(next)];
                    // From a cell that was reached as soon and as cheaply, a ray does at least as well.
                    if known.is_some_and(|way| (way.turns + 1, way.length) <= (turns, length)) {
                        break;
                    }
                    if known.is_none() {
                        frontier.push(next);
                    }
                    if known.is_none_or(|way| (turns, length) < (way.turns, way.length)) {
                        ways[place(next)] = Some(Way { turns, length, last_corner: from });
                    }
                    to = next;
                }
                if to != from {
                    on_ray(Ray { from, to, direction, turns });
                }
            }
        }
        turns += 1;
    }

    ways[place(b)]?;
    let mut corners: Vec<Cell> =
        std::iter::successors(Some(b), |&cell| ways[place(cell)].map(|way| way.last_corner)).collect();
    corners.reverse();
    Some(Path::through(&corners))
}
