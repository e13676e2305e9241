//! A recording of a finder at work.

use super::faulty;
use super::mistake::Mistake;
use rules::board::{Board, Cell, Direction, PathRule};
use rules::path::{Observer, Path, bfs, dfs, scan, state, zero_one};
use serde::{Deserialize, Serialize};

/// A depth-first search is stopped after this many steps.
pub const MOST_STEPS: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finder {
    Bfs,
    Scan,
    Dfs,
    ZeroOne,
}

impl Finder {
    pub const ALL: [Self; 4] = [Self::Scan, Self::Bfs, Self::Dfs, Self::ZeroOne];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    State(state::Step),
    Scan(scan::Step),
}

impl Step {
    /// Names what happened, and with it the line of pseudocode to light.
    pub fn name(self) -> &'static str {
        match self {
            Self::State(step) => step.name(),
            Self::Scan(step) => step.name(),
        }
    }
}

pub struct Trace {
    /// From the first tile to the second.
    pub ends: [Cell; 2],
    pub steps: Vec<Step>,
    pub path: Option<Path>,
    /// The search was stopped at [`MOST_STEPS`], so `path` is only the best until then.
    pub was_stopped: bool,
}

impl Observer<state::Step> for Trace {
    fn see(&mut self, step: state::Step) {
        self.steps.push(Step::State(step));
    }

    fn has_seen_enough(&mut self) -> bool {
        self.was_stopped = self.steps.len() >= MOST_STEPS;
        self.was_stopped
    }
}

impl Observer<scan::Step> for Trace {
    fn see(&mut self, step: scan::Step) {
        self.steps.push(Step::Scan(step));
    }
}

impl Trace {
    /// Runs a finder between two tiles, whatever their kinds, with those of `mistakes` that it can make.
    pub fn record(board: &Board, ends: [Cell; 2], finder: Finder, mistakes: &[Mistake]) -> Self {
        let makes = |mistake: Mistake| mistakes.contains(&mistake) && mistake.finders().contains(&finder);
        // Forgetting the ring, or counting a turn too many, is searching under a stricter rule.
        let PathRule { ring, turns } = board.path_rule();
        let lost_turns = u8::from(makes(Mistake::FirstStepTurn));
        let mut board = board.clone();
        board.set_path_rule(PathRule {
            ring: ring && !makes(Mistake::NoRing),
            turns: turns.map(|most| most.saturating_sub(lost_turns)),
        });

        let mut trace = Self { ends, steps: Vec::new(), path: None, was_stopped: false };
        let (board, [a, b], seen) = (&board, ends, &mut trace);
        let order = Direction::ALL;
        trace.path = match finder {
            Finder::Bfs if makes(Mistake::VisitPerCell) => {
                faulty::bfs_marking_cells(board, ends, order, seen)
            }
            Finder::Bfs => bfs::find(board, a, b, seen),
            Finder::Scan if makes(Mistake::BetweenOnly) => faulty::scan_between(board, a, b, seen),
            Finder::Scan => scan::find(board, a, b, seen),
            Finder::Dfs if makes(Mistake::MarkNotUndone) => {
                faulty::dfs_keeping_marks(board, ends, order, true, seen)
            }
            Finder::Dfs => dfs::find(board, a, b, seen),
            Finder::ZeroOne if makes(Mistake::FifoOrder) => faulty::first_arrival(board, ends, order, seen),
            Finder::ZeroOne if makes(Mistake::FirstStepTurn) => {
                faulty::zero_one_turning_at_start(board, ends, seen)
            }
            Finder::ZeroOne => zero_one::find(board, a, b, seen),
        };
        for step in &mut trace.steps {
            if let Step::State(step) = step
                && step.state().direction.is_some()
            {
                step.state_mut().turns += usize::from(lost_turns);
            }
        }
        trace
    }
}
