//! A budgeted, resumable search for a win.

use crate::board::{Board, Gravity, Move};
use crate::rules;

/// The budget that [`solve`] is tuned for.
pub const DEFAULT_NODES: u32 = 50_000;

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves clear the board.
    Winnable(Vec<Move>),
    /// Proved: no sequence of moves clears it.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}

/// Searches at most `nodes` positions for a way to clear the board. The answer is deterministic.
pub fn solve(board: &Board, gravity: Gravity, nodes: u32) -> Verdict {
    Solver::new(board, gravity, nodes).run(nodes).unwrap_or(Verdict::Unknown)
}

/// A search that can be run a slice at a time, with the same answer however it is sliced.
pub struct Solver {
    gravity: Gravity,
    budget: u32,
    stack: Vec<(Board, Vec<Move>)>,
    line: Vec<Move>,
}

impl Solver {
    pub fn new(board: &Board, gravity: Gravity, budget: u32) -> Self {
        let stack = if board.has_odd_count() { Vec::new() } else { vec![(board.clone(), board.moves())] };
        Self { gravity, budget, stack, line: Vec::new() }
    }

    /// Searches up to `nodes` more positions. Gives the verdict once there is one.
    pub fn run(&mut self, nodes: u32) -> Option<Verdict> {
        for _ in 0..=nodes {
            let Some((board, untried)) = self.stack.last_mut() else { return Some(Verdict::Unwinnable) };
            if board.remaining() == 0 {
                return Some(Verdict::Winnable(self.line.clone()));
            }
            if self.budget == 0 {
                return Some(Verdict::Unknown);
            }
            self.budget -= 1;
            if let Some(pair) = untried.pop() {
                let mut next = board.clone();
                rules::remove(&mut next, pair, self.gravity);
                let moves = next.moves();
                self.stack.push((next, moves));
                self.line.push(pair);
            } else {
                self.stack.pop();
                self.line.pop();
            }
        }
        None
    }
}
