//! What a game's knowledge does for a player: hints, auto-play, and word of whether the goal can be met.

use super::{Effect, Game, Hint, Outlook, Status, Thought};
use rules::solve::{Question, Verdict};
use rules::{Item, OnStuck};

/// What there is to tell the player about their chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// Nothing is known to stand in the way.
    Open,
    /// The goal cannot be met as the board lies, but the automatic shuffle will rescue it.
    NeedsShuffle,
    /// It cannot be met unless the player goes back or shuffles.
    Lost,
    /// It cannot be met unless the player goes back.
    Missed,
    /// Some kind has a tile that can never be matched.
    Odd,
}

impl Game {
    /// Whether the board can be cleared by matches alone, as far as is known.
    pub fn outlook(&self) -> Outlook {
        match self.status() {
            Status::Stuck => Outlook::Unwinnable,
            _ => self.knowledge.outlook(self.log.position()),
        }
    }

    pub fn prospect(&self) -> Prospect {
        let board = self.board();
        // Among stones, a shuffle is sure to succeed only if it can fall back on a known win.
        let shuffle_is_sure =
            || board.stones().next().is_none() || self.knowledge.last_winnable(self.log.position()).is_some();
        if self.lacks_pairs() {
            Prospect::Missed
        } else if board.has_odd_count() {
            Prospect::Odd
        } else if self.status() == Status::Stuck {
            Prospect::Lost
        } else if self.goal_outlook() != Outlook::Unwinnable {
            Prospect::Open
        } else if self.on_stuck() == OnStuck::Shuffle && !self.moves().is_empty() && shuffle_is_sure() {
            Prospect::NeedsShuffle
        } else {
            Prospect::Lost
        }
    }

    /// Works on the outlook for up to `steps` moves of a solution.
    pub fn think(&mut self, steps: u32) -> Thought {
        // A hint may be waiting on the present position, so that comes before any earlier one.
        let is_goal_next = self.knowledge.has_settled(self.log.position()) && self.awaits_search();
        match if is_goal_next { Thought::Done } else { self.knowledge.think(&self.log, steps) } {
            Thought::Done if self.search_for_goal(steps) => Thought::Working,
            thought => thought,
        }
    }

    /// Takes the verdict of the search that `think` asked for. One that comes too late is ignored.
    pub fn accept_verdict(&mut self, verdict: Verdict) {
        self.knowledge.accept(verdict);
    }

    /// Whether a hint would come at once, with no more thought.
    pub fn has_settled(&self) -> bool {
        self.knowledge.has_settled(self.log.position()) && !self.awaits_search()
    }

    /// The search that a hint must wait for, if it must.
    pub fn question_for_hint(&mut self) -> Option<Question> {
        while !self.has_settled() {
            if let Thought::Search(question) = self.think(u32::MAX) {
                return Some(question);
            }
        }
        None
    }

    /// What is known of the present position with no search.
    pub fn known_verdict(&self) -> Verdict {
        match self.knowledge.solution(&self.log, self.log.position()) {
            Some(moves) => Verdict::Winnable(moves.collect()),
            None if self.outlook() == Outlook::Unwinnable => Verdict::Unwinnable,
            None => Verdict::Unknown,
        }
    }

    /// Takes what a longer search than a hint's has proved of the present position.
    pub fn learn(&mut self, verdict: Verdict) {
        if verdict != Verdict::Unknown {
            self.knowledge.learn(self.log.position(), verdict);
            self.hint = None;
        }
    }

    /// Those of the allowance, which make a game assisted. Items do not.
    pub fn hints_left(&self) -> Option<u32> {
        self.rules.limits.map(|limits| limits.hints.saturating_sub(self.tally.hints))
    }

    /// The hint that was given in this position.
    pub fn last_hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// An item pays for it before the allowance does. Asking again in the same position is free.
    pub(super) fn give_hint(&mut self) -> Option<Vec<Effect>> {
        let is_new = self.hint.is_none();
        let hint = self.best_move().map(|best| match self.hint.clone() {
            // A combo may have lapsed since it was given.
            Some(given) if given.safe == best.safe => given,
            _ => best,
        })?;
        let mut effects = Vec::new();
        if is_new && self.holds(Item::Hint) {
            effects = self.spend(Item::Hint);
        } else if is_new {
            self.tally.hints = self.tally.hints.saturating_add(1);
        }
        self.selected = None;
        self.hint = Some(hint.clone());
        effects.push(Effect::Hinted(hint));
        Some(effects)
    }

    pub(super) fn best_move(&self) -> Option<Hint> {
        let winning = self.winning_move();
        let pair = winning.or_else(|| self.moves().first().copied())?;
        Some(Hint { pair, path: self.board().path(pair.a, pair.b)?, safe: winning.is_some() })
    }

    /// The best known move, or a shuffle where no win is possible and a shuffle has not just failed.
    pub(super) fn play_best(&mut self) -> Option<Vec<Effect>> {
        let best = self.best_move();
        let shuffle_may_help = self.goal_outlook() == Outlook::Unwinnable
            && !self.board().has_odd_count()
            && self.log.past().last().is_none_or(|entry| entry.shuffle.is_none());
        let effects = match best {
            Some(hint) if shuffle_may_help => {
                self.shuffle_tiles().or_else(|| self.take_pair(hint.path.ends()))
            }
            Some(hint) => self.take_pair(hint.path.ends()),
            None => self.shuffle_tiles(),
        }?;
        self.tally.autoplayed = true;
        Some(effects)
    }
}
