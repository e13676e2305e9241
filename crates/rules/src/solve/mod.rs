//! A budgeted, resumable search for a win.
//!
//! Without gravity only the choice of partners matters, and `pairing` searches that. Otherwise the
//! order of moves matters too, and `sweep` searches positions.

mod jam;
mod layer;
mod pairing;
mod partners;
mod question;
mod rating;
mod stranded;
mod sweep;
mod weights;

use crate::board::{Board, Gravity, Move};
use pairing::Pairing;
pub use question::Question;
use sweep::Sweep;
pub use weights::Weights;

/// The budget that [`solve`] is tuned for: about half a second on a 2 GHz server core.
pub const DEFAULT_NODES: u32 = 100_000;

/// The budget of the page's worker, which keeps nobody waiting. A larger one would
/// gain little: a longer proof needs more positions than the solver may hold in memory.
pub const PATIENT_NODES: u32 = 400_000;

/// The searches count their work in units of about one test of one pair.
const WORK_PER_NODE: u64 = 200;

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

/// Searches for a way to clear the board. `nodes` limits the work.
pub fn solve(board: &Board, gravity: Gravity, nodes: u32) -> Verdict {
    Solver::new(board, gravity, nodes).run(nodes).unwrap_or(Verdict::Unknown)
}

/// A search that advances in short steps, and counts its own work so that no clock is needed.
trait Search {
    /// Always adds to `work`, and adds at least a node's worth for each move of a solution.
    fn step(&mut self, work: &mut u64) -> Option<Verdict>;
}

enum Progress {
    Searching(Box<dyn Search>),
    Done(Verdict),
}

/// A search that can be run a slice at a time, with the same answer however it is sliced.
pub struct Solver {
    progress: Progress,
    /// In units of work, like the next two.
    budget: u64,
    granted: u64,
    /// May run ahead of `granted` by part of a step, which the next slices pay for.
    spent: u64,
}

impl Solver {
    pub fn new(board: &Board, gravity: Gravity, budget: u32) -> Self {
        Self::with_weights(board, gravity, budget, Weights::suited_to(board, gravity))
    }

    pub fn with_weights(board: &Board, gravity: Gravity, budget: u32, weights: Weights) -> Self {
        let progress = if board.has_odd_count() {
            Progress::Done(Verdict::Unwinnable)
        } else if board.remaining() == 0 {
            Progress::Done(Verdict::Winnable(Vec::new()))
        } else if gravity == Gravity::None && Pairing::suits(board) {
            Progress::Searching(Box::new(Pairing::new(board)))
        } else {
            Progress::Searching(Box::new(Sweep::new(board, gravity, budget, weights)))
        };
        Self { progress, budget: u64::from(budget) * WORK_PER_NODE, granted: 0, spent: 0 }
    }

    /// Spends up to `nodes` more of the budget. Gives the verdict once there is one.
    pub fn run(&mut self, nodes: u32) -> Option<Verdict> {
        self.granted = self.budget.min(self.granted + u64::from(nodes) * WORK_PER_NODE);
        loop {
            match &mut self.progress {
                Progress::Done(verdict) => return Some(verdict.clone()),
                Progress::Searching(_) if self.spent >= self.budget => {
                    self.progress = Progress::Done(Verdict::Unknown);
                }
                Progress::Searching(_) if self.spent >= self.granted => return None,
                Progress::Searching(search) => {
                    if let Some(verdict) = search.step(&mut self.spent).filter(|_| self.spent <= self.budget)
                    {
                        self.progress = Progress::Done(verdict);
                    }
                }
            }
        }
    }

    /// The nodes used so far.
    pub fn spent(&self) -> u64 {
        self.spent.div_ceil(WORK_PER_NODE)
    }
}
