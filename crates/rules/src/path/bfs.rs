//! Breadth-first search over (cell, direction, turns).
//!
//! The queue is in order of length, so the first arrival is the shortest path, but it may not have
//! the fewest turns. The search therefore goes on, and prunes what cannot beat the best arrival.

use super::state::{Pruned, State, Step, Table, Tree};
use super::{Observer, Path};
use crate::board::{Board, Cell};
use std::collections::VecDeque;

/// The path from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(board: &Board, a: Cell, b: Cell, observer: &mut impl Observer<Step>) -> Option<Path> {
    let mut tree = Tree::default();
    // A later visit is no shorter, so it is of use only if it has fewer turns.
    let mut fewest_turns = Table::new(board, usize::MAX);
    let mut best: Option<usize> = None;
    let mut queue = VecDeque::from([tree.add(State::start(a), None)]);
    observer.see(Step::Enqueue(State::start(a)));

    while let Some(node) = queue.pop_front() {
        observer.see(Step::Dequeue(tree[node]));
        for next in tree[node].successors() {
            let step = if !board.allows_turns(next.turns) {
                Step::Prune(next, Pruned::TooManyTurns)
            } else if best.is_some_and(|best| next.turns >= tree[best].turns) {
                Step::Prune(next, Pruned::NoBetter)
            } else if !board.is_in_bounds(next.cell) {
                Step::Prune(next, Pruned::Outside)
            } else if next.cell == b {
                best = Some(tree.add(next, Some(node)));
                Step::Arrive(next)
            } else if !board.is_passable(next.cell) {
                Step::Prune(next, Pruned::Occupied)
            } else if next.turns >= fewest_turns[next] {
                Step::Prune(next, Pruned::Visited)
            } else {
                fewest_turns[next] = next.turns;
                queue.push_back(tree.add(next, Some(node)));
                Step::Enqueue(next)
            };
            observer.see(step);
        }
    }
    Some(tree.walk_back(best?, observer))
}
