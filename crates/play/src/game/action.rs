//! Everything that a player can do, when it is allowed, and the one function that does it.

use super::{Effect, Game, Status};
use rules::Item;
use rules::board::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A tap on a cell.
    Pick(Cell),
    Deselect,
    Hint,
    Shuffle,
    /// Spends an item. The hammer is only taken in hand, or put down again: the next pair spends it.
    Use(Item),
    /// Shows a newcomer the match to make next.
    Guide,
    /// Points out a pair to a player who has paused for long. It is no help, and changes nothing.
    Nudge,
    /// One step of auto-play.
    Autoplay,
    Undo,
    Redo,
    /// Back to the last position that is known to be winnable.
    Rewind,
    /// To any position of the log, with the clock as it stood there. It is how a replay is watched.
    Seek(usize),
    Pause,
    Resume,
    /// Plays on with no limit after time has run out, unless the goal is past meeting.
    Continue,
    /// Takes away the limits on time and help, for a player who wants none.
    LiftLimit,
    /// Begins again on the first board, as a new attempt.
    Restart,
    /// The lab stops the clock and shows pairs, so it is help.
    OpenLab,
    /// The clock stands still while nobody can see the game.
    SetHidden(bool),
    /// The player's own wish to wait when stuck, whatever the rules say.
    PreferWaiting(bool),
}

impl Action {
    pub(crate) fn needs_best_move(self) -> bool {
        matches!(self, Self::Hint | Self::Use(Item::Hint) | Self::Autoplay)
    }
}

impl Game {
    pub fn allows(&self, action: Action) -> bool {
        let status = self.status();
        let is_live = matches!(status, Status::Playing | Status::Stuck);
        let position = self.log.position();
        match action {
            Action::Pick(cell) => is_live && self.board().contains(cell),
            Action::Deselect | Action::Pause => is_live,
            Action::OpenLab => is_live || self.paused,
            Action::Hint => {
                let is_paid_for = self.hint.is_some() || self.holds(Item::Hint);
                status == Status::Playing && (is_paid_for || self.hints_left() != Some(0))
            }
            Action::Shuffle => {
                let is_paid_for = status == Status::Stuck || self.holds(Item::Shuffle);
                is_live && self.board().pairs() > 0 && (is_paid_for || self.shuffles_left() != Some(0))
            }
            Action::Use(item) => {
                self.holds(item)
                    && match item {
                        Item::Hint => self.allows(Action::Hint),
                        Item::Shuffle => self.allows(Action::Shuffle),
                        // With no limit, it still stops the clock that stars go by.
                        Item::Freeze => is_live && !self.tally.continued && self.freeze_left_ms() == 0,
                        Item::Hammer => is_live,
                    }
            }
            Action::Guide => self.guide().is_some(),
            Action::Nudge => status == Status::Playing && self.hint.is_none(),
            Action::LiftLimit => self.rules.limits.is_some(),
            Action::Autoplay => is_live && self.rules.limits.is_none(),
            Action::Undo => {
                !self.paused && position > 0 && (self.has_timed_out() || self.has_time_at(position - 1))
            }
            Action::Redo => is_live && position < self.log.entries().len(),
            Action::Rewind => {
                !self.paused
                    && self
                        .rewind_target()
                        .is_some_and(|target| self.has_timed_out() || self.has_time_at(target))
            }
            Action::Seek(target) => target != position && target <= self.log.entries().len(),
            Action::Resume => self.paused,
            Action::Continue => self.has_timed_out() && !self.lacks_pairs(),
            Action::Restart | Action::SetHidden(_) | Action::PreferWaiting(_) => true,
        }
    }

    /// Whether an action makes the game assisted. Items never do.
    pub fn is_help(&self, action: Action) -> bool {
        match action {
            Action::Hint => self.hint.is_none() && !self.holds(Item::Hint),
            _ => matches!(action, Action::Undo | Action::Rewind | Action::Autoplay | Action::OpenLab),
        }
    }

    /// Does something, and tells what came of it. A refused action gives nothing and changes nothing.
    /// Hints and auto-play go by what is known so far.
    pub fn apply_known(&mut self, action: Action) -> Option<Vec<Effect>> {
        if !self.allows(action) {
            return None;
        }
        let is_help = self.is_help(action);
        let effects = self.perform(action)?;
        self.tally.assisted |= is_help;
        Some(effects)
    }

    fn perform(&mut self, action: Action) -> Option<Vec<Effect>> {
        Some(match action {
            Action::Pick(cell) => self.pick(cell),
            Action::Deselect => self.deselect(),
            Action::Hint | Action::Use(Item::Hint) => self.give_hint()?,
            Action::Shuffle | Action::Use(Item::Shuffle) => self.shuffle_tiles()?,
            Action::Use(Item::Freeze) => self.spend(Item::Freeze),
            Action::Use(Item::Hammer) => {
                self.hammer_raised = !self.hammer_raised;
                vec![Effect::Hammer { raised: self.hammer_raised }]
            }
            Action::Guide => self.show_guide()?,
            Action::Nudge => vec![Effect::Nudged(self.best_move()?.path.ends())],
            Action::LiftLimit => {
                self.rules.limits = None;
                Vec::new()
            }
            Action::Autoplay => self.play_best()?,
            Action::Undo => self.take_back(),
            Action::Redo => self.step_forward(),
            Action::Rewind => self.rewind()?,
            Action::Seek(position) => self.seek(position),
            Action::Pause => {
                self.paused = true;
                vec![Effect::Paused]
            }
            Action::Resume => {
                self.paused = false;
                vec![Effect::Resumed]
            }
            Action::Continue => {
                self.tally.continued = true;
                vec![Effect::Resumed]
            }
            Action::Restart => self.begin_again(),
            Action::OpenLab => Vec::new(),
            Action::SetHidden(hidden) => {
                self.hidden = hidden;
                Vec::new()
            }
            Action::PreferWaiting(waits) => {
                self.prefers_waiting = waits;
                Vec::new()
            }
        })
    }
}
