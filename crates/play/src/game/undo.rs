//! Moving through the log: undo, redo, rewind, a replay's steps, and restart.

use super::{Effect, Entry, Game, Log, Outlook, Status, Tally, Totals};

impl Game {
    /// After a time-out this is also [`Action::Continue`](super::Action::Continue).
    pub(super) fn take_back(&mut self) -> Vec<Effect> {
        self.tally.won_before |= self.status() == Status::Won;
        self.tally.continued |= self.has_timed_out();
        self.step_back()
    }

    fn step_back(&mut self) -> Vec<Effect> {
        let position = self.log.position() - 1;
        self.go_to(position);
        let Entry { matched, shuffle, spent, .. } = self.log.entries()[position].clone();
        let unspent = spent.filter(|_| matched.is_none() && shuffle.is_none()).map(Effect::Unspent);
        [shuffle.map(Effect::Unshuffled), matched.map(Effect::Unmatched), unspent]
            .into_iter()
            .flatten()
            .collect()
    }

    pub(super) fn step_forward(&mut self) -> Vec<Effect> {
        self.go_to(self.log.position() + 1);
        self.report_last_entry()
    }

    pub(super) fn jump(&mut self, position: usize) -> Vec<Effect> {
        self.go_to(position);
        vec![Effect::Jumped]
    }

    pub(crate) fn go_to(&mut self, position: usize) {
        self.log.seek(position);
        self.leave_position();
    }

    /// The last position known to be winnable, if no win is proved from the present one and none is about to be.
    pub(super) fn rewind_target(&self) -> Option<usize> {
        match self.goal_outlook() {
            Outlook::Winnable => None,
            Outlook::Unknown if !self.has_settled() => None,
            _ => self.last_in_reach(),
        }
    }

    /// After a time-out this too plays on with no limit.
    pub(super) fn rewind(&mut self) -> Option<Vec<Effect>> {
        let target = self.rewind_target()?;
        self.tally.continued |= self.has_timed_out();
        Some(self.jump(target))
    }

    pub(super) fn seek(&mut self, position: usize) -> Vec<Effect> {
        let effects = if position == self.log.position() + 1 {
            self.step_forward()
        } else if position + 1 == self.log.position() {
            self.step_back()
        } else {
            self.jump(position)
        };
        self.tally.played_ms = self.log.reached_ms();
        effects
    }

    /// Drops the entries that could be redone.
    pub(crate) fn forget_future(&mut self) {
        self.knowledge.forget_future(&self.log);
        self.log.forget_future();
    }

    pub(super) fn begin_again(&mut self) -> Vec<Effect> {
        let effects = self.jump(0);
        self.forget_future();
        self.paused = false;
        // A start with points on it is the middle of a trimmed game, reached with whatever help was used.
        self.tally = if self.totals().score > 0 {
            let totals = Totals { freezes: 0, last_freeze_ms: 0, ..*self.totals() };
            self.log = Log::new(self.board().clone(), totals);
            Tally { played_ms: 0, hints: 0, shuffles: 0, ..self.tally }
        } else {
            Tally::default()
        };
        effects
    }
}
