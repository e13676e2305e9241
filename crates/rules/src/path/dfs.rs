//! Depth-first search with pruning.
//!
//! It tries every path that does not cross itself, so its time grows exponentially with the limit on
//! turns. Pruning makes it quick for two. For many it may never end, so it stops when its observer says so.

use super::state::{Pruned, State, Step};
use super::{Observer, Path};
use crate::board::{Board, Cell};

/// The path from `a` to `b` with the fewest turns, then the least length. Kinds are not compared.
pub fn find(board: &Board, a: Cell, b: Cell, observer: &mut impl Observer<Step>) -> Option<Path> {
    let marked = vec![false; board.area_with_ring()];
    let mut search = Search { board, goal: b, observer, marked, trail: Vec::new(), best: None };
    search.visit(State::start(a));
    search.best.map(|(_, path)| path)
}

struct Search<'a, O> {
    board: &'a Board,
    goal: Cell,
    observer: &'a mut O,
    /// The cells of the path under way: as marks, and in order.
    marked: Vec<bool>,
    trail: Vec<Cell>,
    best: Option<(State, Path)>,
}

impl<O: Observer<Step>> Search<'_, O> {
    fn visit(&mut self, state: State) {
        let board = self.board;
        self.observer.see(Step::Enter(state));
        self.marked[board.index_with_ring(state.cell)] = true;
        self.trail.push(state.cell);

        for next in state.successors() {
            if self.observer.has_seen_enough() {
                return;
            } else if !board.allows_turns(next.turns) {
                self.observer.see(Step::Prune(next, Pruned::TooManyTurns));
            } else if self.best.as_ref().is_some_and(|(best, _)| next.cost() >= best.cost()) {
                self.observer.see(Step::Prune(next, Pruned::NoBetter));
            } else if !board.is_in_bounds(next.cell) {
                self.observer.see(Step::Prune(next, Pruned::Outside));
            } else if next.cell == self.goal {
                self.best = Some((next, Path::through(&[&self.trail[..], &[next.cell]].concat())));
                self.observer.see(Step::Arrive(next));
            } else if !board.allows_turns(next.turns + 1) && !heads_for(next, self.goal) {
                self.observer.see(Step::Prune(next, Pruned::OffCourse));
            } else if !board.is_passable(next.cell) {
                self.observer.see(Step::Prune(next, Pruned::Occupied));
            } else if self.marked[board.index_with_ring(next.cell)] {
                self.observer.see(Step::Prune(next, Pruned::Visited));
            } else {
                self.visit(next);
            }
        }

        // Another path may need this cell, from another direction or with fewer turns.
        self.marked[board.index_with_ring(state.cell)] = false;
        self.trail.pop();
        self.observer.see(Step::Leave(state));
    }
}

/// Whether going straight on would reach the goal, were nothing in the way.
pub fn heads_for(state: State, goal: Cell) -> bool {
    state.direction.is_some_and(|way| state.cell.step(way) == state.cell.toward(goal))
}
