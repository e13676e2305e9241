//! A recording of a real finder, and what it knew at each step.

use crate::board::{Board, Cell, Move};
use crate::path::bfs::{self, Pruned, State};
use crate::path::{Mistakes, Observer, Path, scan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finder {
    Bfs,
    Scan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Bfs(bfs::Step),
    Scan(scan::Step),
}

impl Step {
    /// Names what happened, and with it the line of pseudocode to light.
    pub fn name(self) -> &'static str {
        use bfs::Step::*;
        match self {
            Self::Bfs(Enqueue(State { direction: None, .. })) => "start",
            Self::Bfs(Enqueue(_)) => "enqueue",
            Self::Bfs(Dequeue(_)) => "dequeue",
            Self::Bfs(Prune(_, Pruned::TooManyTurns)) => "too_many_turns",
            Self::Bfs(Prune(_, Pruned::NoBetter)) => "no_better",
            Self::Bfs(Prune(_, Pruned::Outside)) => "outside",
            Self::Bfs(Prune(_, Pruned::Occupied)) => "occupied",
            Self::Bfs(Prune(_, Pruned::Visited)) => "visited",
            Self::Bfs(Arrive(_)) => "arrive",
            Self::Bfs(WalkBack(_)) => "walk_back",
            Self::Scan(scan::Step { turns: 0, .. }) => "straight",
            Self::Scan(scan::Step { turns: 1, .. }) => "corner",
            Self::Scan(scan::Step { corners: [from, to], .. }) if from.row == to.row => "row_corridor",
            Self::Scan(_) => "column_corridor",
        }
    }
}

pub struct Trace {
    pub pair: Move,
    pub steps: Vec<Step>,
    pub path: Option<Path>,
}

impl Observer<bfs::Step> for Trace {
    fn see(&mut self, step: bfs::Step) {
        self.steps.push(Step::Bfs(step));
    }
}

impl Observer<scan::Step> for Trace {
    fn see(&mut self, step: scan::Step) {
        self.steps.push(Step::Scan(step));
    }
}

/// The finder's variables after some of its steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// Every state put in the queue so far, in order.
    pub visited: Vec<State>,
    /// How many of them have been taken out again.
    pub dequeued: usize,
    pub pruned: Vec<(State, Pruned)>,
    /// The arrival with the fewest turns so far.
    pub best: Option<State>,
    /// The cells walked back so far, from the goal.
    pub walked: Vec<Cell>,
    /// The routes that the scan has tried.
    pub routes: Vec<scan::Step>,
    /// How many times either finder has looked at a cell: the work that they have in common.
    pub looked_at: u32,
}

impl Frame {
    pub fn queue(&self) -> &[State] {
        &self.visited[self.dequeued..]
    }

    /// The state whose neighbours are being tried.
    pub fn current(&self) -> Option<State> {
        self.visited[..self.dequeued].last().copied()
    }
}

impl Trace {
    /// Runs a finder between two tiles, whatever their kinds.
    pub fn record(board: &Board, pair: Move, finder: Finder, mistakes: Mistakes) -> Self {
        let mut trace = Self { pair, steps: Vec::new(), path: None };
        trace.path = match finder {
            Finder::Bfs => bfs::find(board, pair.a, pair.b, mistakes, &mut trace),
            Finder::Scan => scan::find(board, pair.a, pair.b, mistakes, &mut trace),
        };
        trace
    }

    /// The variables once the step `index` is done. Past the last step, they are the final ones.
    pub fn frame(&self, index: usize) -> Frame {
        let mut frame = Frame::default();
        for &step in self.steps.iter().take(index.saturating_add(1)) {
            match step {
                Step::Bfs(bfs::Step::Enqueue(state)) => {
                    frame.looked_at += u32::from(state.direction.is_some());
                    frame.visited.push(state);
                }
                Step::Bfs(bfs::Step::Dequeue(_)) => frame.dequeued += 1,
                Step::Bfs(bfs::Step::Prune(state, reason)) => {
                    // The other reasons are known without looking at the board.
                    frame.looked_at += u32::from(matches!(reason, Pruned::Occupied | Pruned::Visited));
                    frame.pruned.push((state, reason));
                }
                Step::Bfs(bfs::Step::Arrive(state)) => {
                    frame.looked_at += 1;
                    frame.best = Some(state);
                }
                Step::Bfs(bfs::Step::WalkBack(state)) => frame.walked.push(state.cell),
                Step::Scan(route) => {
                    frame.looked_at += route.looked_at;
                    frame.routes.push(route);
                }
            }
        }
        frame
    }
}
