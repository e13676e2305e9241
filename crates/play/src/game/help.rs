//! What the solver does for a player: hints, auto-play, and word of whether the board can be cleared.

use super::{Effect, Game, Hint, Outlook, Status};
use rules::solve::{DEFAULT_NODES, Verdict, solve};
use rules::{Goal, Item, OnStuck, Rules};

/// What there is to tell the player about their chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// Nothing is known to stand in the way.
    Open,
    /// The board cannot be cleared as it lies, but the automatic shuffle will rescue it.
    NeedsShuffle,
    /// It cannot be cleared unless the player goes back or shuffles.
    Lost,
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
        if board.has_odd_count() {
            Prospect::Odd
        } else if self.status() == Status::Stuck {
            Prospect::Lost
        } else if self.outlook() != Outlook::Unwinnable || self.goal() != Goal::Clear {
            // Other goals may be met on a board that cannot be cleared.
            Prospect::Open
        } else if self.on_stuck() == OnStuck::Shuffle && !self.moves().is_empty() && shuffle_is_sure() {
            Prospect::NeedsShuffle
        } else {
            Prospect::Lost
        }
    }

    /// Does about `nodes` positions' worth of work on the outlook. Tells whether there is more to do.
    pub fn think(&mut self, nodes: u32) -> bool {
        self.knowledge.think(&self.log, nodes)
    }

    /// The position that `think` is searching, as a game of its own that another thread can solve.
    pub fn lend_search(&mut self) -> Option<Game> {
        let board = self.log.board_at(self.knowledge.lend()?);
        Some(Game::given(board, Rules { gravity: self.rules.gravity, ..Rules::default() }))
    }

    /// Takes that thread's verdict. One that comes too late is ignored.
    pub fn accept_verdict(&mut self, verdict: Verdict) {
        self.knowledge.accept(verdict);
    }

    /// Whether a hint would come at once, with no more thought.
    pub fn has_settled(&self) -> bool {
        self.knowledge.has_settled(self.log.position())
    }

    /// What is already known, and otherwise a search of `nodes` positions.
    pub fn solve(&mut self, nodes: u32) -> Verdict {
        let position = self.log.position();
        if let Some(moves) = self.knowledge.solution(&self.log, position) {
            return Verdict::Winnable(moves.collect());
        }
        if self.outlook() == Outlook::Unwinnable {
            return Verdict::Unwinnable;
        }
        let verdict = solve(self.board(), self.rules.gravity, nodes);
        // Hints could not have found this out by themselves.
        if nodes > DEFAULT_NODES && verdict != Verdict::Unknown {
            self.knowledge.learn(position, verdict.clone());
            self.hint = None;
        }
        verdict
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
        let hint = self.hint.clone().or_else(|| self.best_move())?;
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

    fn best_move(&mut self) -> Option<Hint> {
        while !self.has_settled() {
            self.think(DEFAULT_NODES);
        }
        let winning =
            self.knowledge.solution(&self.log, self.log.position()).and_then(|mut moves| moves.next());
        let pair = winning.or_else(|| self.moves().first().copied())?;
        Some(Hint { pair, path: self.board().path(pair.a, pair.b)?, safe: winning.is_some() })
    }

    /// The best known move, or a shuffle where no win is possible and a shuffle has not just failed.
    pub(super) fn play_best(&mut self) -> Option<Vec<Effect>> {
        let best = self.best_move();
        let shuffle_may_help = self.outlook() == Outlook::Unwinnable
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
