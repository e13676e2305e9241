//! An answer to a challenge. It says how the challenger did, so that whoever opens it sees the same result.

use super::{Help, Run, Standing, TIME_STEP_MS};

/// The challenge that a run answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answered {
    /// The challenger's. It may be empty.
    pub name: String,
    pub finish_ms: Option<u32>,
    /// How far the challenger got, if they did not finish.
    pub done: u32,
    pub help: Option<Help>,
}

impl Answered {
    pub fn of(name: String, challenger: &Run) -> Self {
        let finish_ms = challenger.finish_ms.map(|finish_ms| finish_ms - finish_ms % TIME_STEP_MS);
        let done = challenger.steps.last().filter(|_| finish_ms.is_none()).map_or(0, |step| step.done);
        Self { name, finish_ms, done, help: challenger.help }
    }

    /// The challenger is side 0, and the answer side 1.
    pub fn result(&self, answer: &Run) -> Standing {
        let total = answer.total;
        let done = if self.finish_ms.is_some() { total } else { self.done.min(total) };
        Standing::at(&[&Run::ended(done, total, self.finish_ms, self.help), answer], u32::MAX)
    }
}
