//! 0-1 breadth-first search: a step straight on costs no turn, and any other costs one.
//!
//! Free steps join the front of a double-ended queue and turns join its back, which keeps it in order of
//! turns. So the search can stop as soon as the front has more turns than a path that it has found.

use super::state::{Pruned, State, Step, Table, Tree};
use super::{Observer, Path};
use crate::board::{Board, Cell};
use std::collections::VecDeque;

/// The path from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(board: &Board, a: Cell, b: Cell, observer: &mut impl Observer<Step>) -> Option<Path> {
    let mut tree = Tree::default();
    let mut least_cost = Table::new(board, (usize::MAX, usize::MAX));
    let mut best: Option<usize> = None;
    let mut deque = VecDeque::from([tree.add(State::start(a), None)]);
    observer.see(Step::Enqueue(State::start(a)));

    while let Some(node) = deque.pop_front() {
        let state = tree[node];
        if best.is_some_and(|best| state.turns > tree[best].turns) {
            break;
        }
        observer.see(Step::Dequeue(state));
        for next in state.successors() {
            let step = if !board.allows_turns(next.turns) {
                Step::Prune(next, Pruned::TooManyTurns)
            } else if best.is_some_and(|best| next.cost() >= tree[best].cost()) {
                Step::Prune(next, Pruned::NoBetter)
            } else if !board.is_in_bounds(next.cell) {
                Step::Prune(next, Pruned::Outside)
            } else if next.cell == b {
                best = Some(tree.add(next, Some(node)));
                Step::Arrive(next)
            } else if !board.is_passable(next.cell) {
                Step::Prune(next, Pruned::Occupied)
            } else if next.cost() >= least_cost[next] {
                Step::Prune(next, Pruned::Visited)
            } else if next.turns == state.turns {
                least_cost[next] = next.cost();
                deque.push_front(tree.add(next, Some(node)));
                Step::PushFront(next)
            } else {
                least_cost[next] = next.cost();
                deque.push_back(tree.add(next, Some(node)));
                Step::Enqueue(next)
            };
            observer.see(step);
        }
    }
    Some(tree.walk_back(best?, observer))
}
