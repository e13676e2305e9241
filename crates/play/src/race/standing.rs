//! Who is ahead, and who has won.

use super::{Help, Run, TIME_STEP_MS};
use std::cmp::Reverse;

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
    pub help: Option<Help>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// By this side.
    Won(usize),
    Tied,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub sides: Vec<Progress>,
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
            help: run.help,
        }
    }

    /// Higher is better: any finish beats none, then the earlier one, and with none the further.
    fn rank(self) -> (Option<Reverse<u32>>, u32) {
        (self.finish_ms.map(|finish_ms| Reverse(finish_ms / TIME_STEP_MS)), self.done)
    }
}

impl Standing {
    /// The first to meet the goal wins. If all stop short of it, the one who got furthest does.
    pub fn at(runs: &[&Run], now_ms: u32) -> Self {
        let sides: Vec<Progress> = runs.iter().map(|run| Progress::at(run, now_ms)).collect();
        let is_decided =
            sides.iter().any(|side| side.finish_ms.is_some()) || sides.iter().all(|side| side.has_stopped);
        let best = sides.iter().map(|side| side.rank()).max();
        let mut leaders = (0..sides.len()).filter(|&side| Some(sides[side].rank()) == best);
        let outcome = is_decided.then(|| match (leaders.next(), leaders.next()) {
            (Some(side), None) => Outcome::Won(side),
            _ => Outcome::Tied,
        });
        Self { sides, outcome }
    }
}
