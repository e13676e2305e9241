//! The ways a game helps its player: hints, auto-play, undo, redo and rewind.

use super::{Effect, Game, Hint, Outlook, Status};
use crate::solve::{DEFAULT_NODES, Verdict, solve};

impl Game {
    pub fn outlook(&self) -> Outlook {
        match self.status() {
            Status::Stuck => Outlook::Unwinnable,
            _ => self.oracle.outlook(self.history.cursor()),
        }
    }

    /// Does about `nodes` positions' worth of work on the outlook. Tells whether there is more to do.
    pub fn think(&mut self, nodes: u32) -> bool {
        self.oracle.think(&self.history, nodes)
    }

    /// Whether a hint would come at once, with no more thought.
    pub fn has_settled(&self) -> bool {
        self.oracle.has_settled(self.history.cursor())
    }

    /// What is already known, and otherwise a search of `nodes` positions.
    pub fn solve(&mut self, nodes: u32) -> Verdict {
        let cursor = self.history.cursor();
        if let Some(moves) = self.oracle.solution(&self.history, cursor) {
            return Verdict::Winnable(moves.collect());
        }
        if self.outlook() == Outlook::Unwinnable {
            return Verdict::Unwinnable;
        }
        let verdict = solve(self.board(), self.rules.gravity, nodes);
        // Hints could not have found this out by themselves.
        if nodes > DEFAULT_NODES && verdict != Verdict::Unknown {
            self.oracle.learn(cursor, verdict.clone());
            self.hint = None;
        }
        verdict
    }

    pub fn hints_left(&self) -> Option<u32> {
        self.rules.limits.map(|limits| limits.hints.saturating_sub(self.tally.hints))
    }

    /// Asking again in the same position costs no second hint.
    pub fn hint(&mut self) -> Option<Hint> {
        let is_refused = self.hint.is_none() && self.hints_left() == Some(0);
        let was_selected = self.selected.take().is_some();
        if self.status() != Status::Playing || is_refused {
            self.effects.extend(was_selected.then_some(Effect::Deselected));
            return None;
        }
        if self.hint.is_none() {
            self.hint = self.best_move();
            self.tally.hints = self.tally.hints.saturating_add(1);
            self.tally.assisted = true;
        }
        self.effects.extend(self.hint.clone().map(Effect::Hinted));
        self.hint.clone()
    }

    fn best_move(&mut self) -> Option<Hint> {
        while !self.has_settled() {
            self.think(DEFAULT_NODES);
        }
        let winning =
            self.oracle.solution(&self.history, self.history.cursor()).and_then(|mut moves| moves.next());
        let pair = winning.or_else(|| self.moves().first().copied())?;
        Some(Hint { pair, path: self.board().path(pair.a, pair.b)?, safe: winning.is_some() })
    }

    /// Marks a game in play as assisted, for help that came from outside it.
    pub fn note_help(&mut self) {
        self.tally.assisted |= !matches!(self.status(), Status::Won | Status::Lost);
    }

    /// One step of auto-play: the best known move, or a shuffle where no win is possible.
    pub fn autoplay(&mut self) -> bool {
        if !self.is_live() || self.rules.limits.is_some() {
            return false;
        }
        let best = self.best_move();
        self.tally.assisted = true;
        self.tally.autoplayed = true;
        let shuffle_would_help = self.outlook() == Outlook::Unwinnable && !self.board().has_odd_count();
        match best {
            Some(hint) if !shuffle_would_help => self.play(hint.pair).is_some(),
            _ => self.shuffle(),
        }
    }

    pub fn undo(&mut self) -> bool {
        let was_lost = self.status() == Status::Lost;
        if self.paused {
            return false;
        }
        let Some(turn) = self.history.undo().cloned() else { return false };
        self.effects.extend(turn.shuffle.map(Effect::Unshuffled));
        self.effects.extend(turn.matched.map(Effect::Unmatched));
        self.went_back(was_lost);
        true
    }

    pub fn redo(&mut self) -> bool {
        if !self.is_live() || self.history.redo().is_none() {
            return false;
        }
        self.leave_position();
        self.report_turn();
        true
    }

    /// The position that [`rewind`](Self::rewind) would go to.
    pub fn rewind_target(&self) -> Option<usize> {
        self.oracle.last_winnable(self.history.cursor()).filter(|_| self.outlook() == Outlook::Unwinnable)
    }

    /// Goes back to the last position that is known to be winnable.
    pub fn rewind(&mut self) -> bool {
        let Some(position) = self.rewind_target().filter(|_| self.is_live()) else { return false };
        self.history.seek(position);
        self.effects.push(Effect::Jumped);
        self.went_back(false);
        true
    }

    fn went_back(&mut self, was_lost: bool) {
        self.tally.assisted = true;
        self.leave_position();
        // With no time left the position could not be played, so the clock goes back with it.
        if was_lost || self.status() == Status::Lost {
            self.show_time_of_position();
        }
    }

    fn show_time_of_position(&mut self) {
        self.tally.elapsed_ms = self.history.reached_ms();
    }

    /// Steps through a replay, with the clock as it stood at each position.
    pub fn replay_to(&mut self, position: usize) {
        self.paused = false;
        self.rules.limits = None;
        let (cursor, tally) = (self.history.cursor(), self.tally);
        if position == cursor + 1 {
            self.redo();
        } else if position + 1 == cursor {
            self.undo();
        } else {
            self.history.seek(position);
            self.leave_position();
            self.effects.push(Effect::Jumped);
        }
        self.tally = tally;
        self.show_time_of_position();
    }
}
