//! The best route under any limit on turns: Dijkstra's search over (cell, axis), where a step along the
//! axis costs length, and a change of axis costs a turn.

use super::Path;
use crate::board::{Board, Cell, Direction};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A turn outweighs any length, so that one number orders routes by turns and then by length.
const TURN: u32 = 1 << 16;

const AXES: [[Direction; 2]; 2] = [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];

/// The route from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(board: &Board, a: Cell, b: Cell, most_turns: Option<u8>) -> Option<Path> {
    let slot = |cell, axis: usize| board.index_with_ring(cell) * 2 + axis;
    // For each state that is settled, the one before it. The search runs from `b`, so they lead there.
    let mut toward_b: Vec<Option<(Cell, usize)>> = vec![None; board.area_with_ring() * 2];
    let mut queue = BinaryHeap::new();
    for axis in 0..2 {
        queue.push(Reverse((0, (b, axis), (b, axis))));
    }
    while let Some(Reverse((cost, state @ (cell, axis), before))) = queue.pop() {
        if toward_b[slot(cell, axis)].is_some() {
            continue;
        }
        toward_b[slot(cell, axis)] = Some(before);
        if cell == a {
            let back = |&(cell, axis): &(Cell, usize)| toward_b[slot(cell, axis)].filter(|_| cell != b);
            let cells: Vec<Cell> = std::iter::successors(Some(state), back).map(|(cell, _)| cell).collect();
            return Some(Path::through(&cells));
        }
        for next in AXES[axis].map(|direction| cell.step(direction)) {
            if (next == a || board.is_passable(next)) && toward_b[slot(next, axis)].is_none() {
                queue.push(Reverse((cost + 1, (next, axis), state)));
            }
        }
        if most_turns.is_none_or(|most| cost / TURN < most.into()) {
            queue.push(Reverse((cost + TURN, (cell, 1 - axis), state)));
        }
    }
    None
}
