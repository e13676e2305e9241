//! Breadth-first search over (cell, direction, turns).
//!
//! The queue is in order of length, so the first arrival is the shortest path, but it may not have
//! the fewest turns. The search therefore goes on, and prunes what cannot beat the best arrival.

use super::{MAX_TURNS, Mistakes, Observer, Path};
use crate::board::{Board, Cell, Direction, EMPTY};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub cell: Cell,
    /// The direction of the step into `cell`; none at the start.
    pub direction: Option<Direction>,
    pub turns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pruned {
    TooManyTurns,
    NoBetter,
    Outside,
    Occupied,
    Visited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Enqueue(State),
    Dequeue(State),
    Prune(State, Pruned),
    /// The goal is reached with fewer turns than before.
    Arrive(State),
    /// One link of the walk back along predecessors, from the goal to the start.
    WalkBack(State),
}

impl Step {
    pub fn state(self) -> State {
        use Step::*;
        let (Enqueue(state) | Dequeue(state) | Prune(state, _) | Arrive(state) | WalkBack(state)) = self;
        state
    }
}

/// The path from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(
    board: &Board,
    a: Cell,
    b: Cell,
    mistakes: Mistakes,
    observer: &mut impl Observer<Step>,
) -> Option<Path> {
    const TURN_COUNTS: usize = MAX_TURNS as usize + 1;
    let slot = |state: State| {
        let cell = board.index_with_ring(state.cell) * Direction::ALL.len() * TURN_COUNTS;
        match state.direction {
            Some(direction) if !mistakes.visit_per_cell => {
                cell + direction as usize * TURN_COUNTS + state.turns as usize
            }
            _ => cell,
        }
    };
    let inside = |cell| if mistakes.no_ring { board.contains(cell) } else { board.contains_with_ring(cell) };

    // A state is visited once it has a predecessor.
    let mut predecessors: Vec<Option<State>> =
        vec![None; board.area_with_ring() * Direction::ALL.len() * TURN_COUNTS];
    let start = State { cell: a, direction: None, turns: 0 };
    let mut queue = VecDeque::from([start]);
    observer.see(Step::Enqueue(start));
    let mut best: Option<State> = None;

    while let Some(state) = queue.pop_front() {
        observer.see(Step::Dequeue(state));
        for direction in Direction::ALL {
            if state.direction == Some(direction.opposite()) {
                continue;
            }
            let turned = state.direction.is_some_and(|last| last != direction);
            let next = State {
                cell: state.cell.step(direction),
                direction: Some(direction),
                turns: state.turns + u8::from(turned),
            };
            if next.turns > MAX_TURNS {
                observer.see(Step::Prune(next, Pruned::TooManyTurns));
            } else if best.is_some_and(|best| next.turns >= best.turns) {
                observer.see(Step::Prune(next, Pruned::NoBetter));
            } else if !inside(next.cell) {
                observer.see(Step::Prune(next, Pruned::Outside));
            } else if next.cell == b {
                predecessors[slot(next)] = Some(state);
                best = Some(next);
                observer.see(Step::Arrive(next));
            } else if board.kind(next.cell) != EMPTY {
                observer.see(Step::Prune(next, Pruned::Occupied));
            } else if predecessors[slot(next)].is_some() {
                observer.see(Step::Prune(next, Pruned::Visited));
            } else {
                predecessors[slot(next)] = Some(state);
                queue.push_back(next);
                observer.see(Step::Enqueue(next));
            }
        }
    }

    let mut cells = Vec::new();
    for state in std::iter::successors(Some(best?), |&state| predecessors[slot(state)]) {
        observer.see(Step::WalkBack(state));
        cells.push(state.cell);
    }
    cells.reverse();
    Some(Path::through(&cells))
}
