//! What a finder knew at one of its steps, rebuilt from its trace.

use super::trace::{Step, Trace};
use rules::board::Cell;
use rules::path::scan;
use rules::path::state::{self, Pruned, State};
use std::collections::VecDeque;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// The queue from its front, or the stack of calls from its bottom.
    pub waiting: VecDeque<State>,
    pub is_recursive: bool,
    /// The states that have left the queue or the stack, in that order.
    pub done: Vec<State>,
    /// The state whose neighbours are being tried.
    pub current: Option<State>,
    pub pruned: Vec<(State, Pruned)>,
    /// The best arrival so far.
    pub best: Option<State>,
    /// The cells walked back so far, from the goal.
    pub walked: Vec<Cell>,
    /// The routes and rays that the scan has tried.
    pub routes: Vec<scan::Step>,
    /// How many times the finder has looked at a cell: the work that all finders have in common.
    pub looked_at: u32,
}

impl Frame {
    /// The variables once the step `index` is done. Past the last step, they are the final ones.
    pub fn after(trace: &Trace, index: usize) -> Self {
        let mut frame = Self::default();
        for &step in trace.steps.iter().take(index.saturating_add(1)) {
            frame.looked_at += cells_looked_at(step);
            match step {
                Step::State(step) => frame.follow(step),
                Step::Scan(tried) => frame.routes.push(tried),
            }
        }
        frame
    }

    fn follow(&mut self, step: state::Step) {
        use state::Step::*;
        match step {
            Enqueue(state) => self.waiting.push_back(state),
            PushFront(state) => self.waiting.push_front(state),
            Dequeue(_) => {
                self.current = self.waiting.pop_front();
                self.done.extend(self.current);
            }
            Enter(state) => {
                self.is_recursive = true;
                self.waiting.push_back(state);
                self.current = Some(state);
            }
            Leave(_) => {
                self.done.extend(self.waiting.pop_back());
                self.current = self.waiting.back().copied();
            }
            Prune(state, reason) => self.pruned.push((state, reason)),
            Arrive(state) => self.best = Some(state),
            WalkBack(state) => self.walked.push(state.cell),
        }
    }
}

fn cells_looked_at(step: Step) -> u32 {
    use state::Step::*;
    match step {
        Step::State(Enqueue(state) | PushFront(state) | Enter(state) | Arrive(state)) => {
            state.direction.is_some().into()
        }
        // The other reasons are known without looking at the board.
        Step::State(Prune(_, reason)) => matches!(reason, Pruned::Occupied | Pruned::Visited).into(),
        Step::State(_) => 0,
        Step::Scan(scan::Step::Route(route)) => route.looked_at,
        Step::Scan(scan::Step::Ray(ray)) => ray.from.distance(ray.to),
    }
}
