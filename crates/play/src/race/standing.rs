//! Who is ahead, and who has won.

use super::{Run, TIME_STEP_MS};
use std::cmp::{Ordering, Reverse};

/// Two wins take a series.
const WINS_NEEDED: usize = 2;

/// One side at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// In its log.
    pub position: usize,
    /// Of the run's `total`.
    pub done: u32,
    /// When it met the goal, if it has by now.
    pub finish_ms: Option<u32>,
    /// When it next acts, if that is known.
    pub next_ms: Option<u32>,
    /// It has done all that it ever will.
    pub has_stopped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// By this side.
    Won(usize),
    Tied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub sides: [Progress; 2],
    /// There is none while the race is open.
    pub outcome: Option<Outcome>,
}

impl Progress {
    fn at(run: &Run, now_ms: u32) -> Self {
        let position = run.position_at(now_ms);
        let next_ms = run.steps.get(position + 1).map(|step| step.at_ms);
        Self {
            position,
            done: run.steps[position].done,
            finish_ms: run.finish_ms.filter(|&finish_ms| finish_ms <= now_ms),
            next_ms,
            has_stopped: run.is_complete && next_ms.is_none(),
        }
    }

    /// Higher is better: any finish beats none, then the earlier one, and with none the further.
    fn rank(self) -> (Option<Reverse<u32>>, u32) {
        (self.finish_ms.map(|finish_ms| Reverse(finish_ms / TIME_STEP_MS)), self.done)
    }
}

impl Standing {
    /// The first to meet the goal wins. If both stop short of it, the one who got further does.
    pub fn at(runs: [&Run; 2], now_ms: u32) -> Self {
        let sides = runs.map(|run| Progress::at(run, now_ms));
        let is_decided =
            sides.iter().any(|side| side.finish_ms.is_some()) || sides.iter().all(|side| side.has_stopped);
        let outcome = is_decided.then(|| match sides[0].rank().cmp(&sides[1].rank()) {
            Ordering::Greater => Outcome::Won(0),
            Ordering::Less => Outcome::Won(1),
            Ordering::Equal => Outcome::Tied,
        });
        Self { sides, outcome }
    }
}

/// The side that has won a best of three. A tie counts for nobody, and is played again.
pub fn series_winner(outcomes: &[Outcome]) -> Option<usize> {
    let wins = |side| outcomes.iter().filter(|&&outcome| outcome == Outcome::Won(side)).count();
    (0..2).find(|&side| wins(side) >= WINS_NEEDED)
}
