//! A game with the solver at hand. The page's module calls none of this, and so links no solver.

use super::{Action, Effect, Game, Thought};
use rules::solve::{DEFAULT_NODES, Question, Verdict, solve};

impl Game {
    /// [`apply_known`](Self::apply_known), after any search that a hint or auto-play needs.
    pub fn apply(&mut self, action: Action) -> Option<Vec<Effect>> {
        self.search_for(action);
        self.apply_known(action)
    }

    pub(crate) fn search_for(&mut self, action: Action) {
        while action.needs_best_move()
            && self.allows(action)
            && let Some(question) = self.question_for_hint()
        {
            self.answer(&question);
        }
    }

    /// Finds out all that can be: whether the game can be won and, if not, how far a rewind must go.
    pub fn think_through(&mut self) {
        loop {
            match self.think(u32::MAX) {
                Thought::Done => return,
                Thought::Working => {}
                Thought::Search(question) => self.answer(&question),
            }
        }
    }

    fn answer(&mut self, Question { board, gravity }: &Question) {
        self.accept_verdict(solve(board, *gravity, DEFAULT_NODES));
    }

    /// What is already known, and otherwise a search of `nodes` positions.
    pub fn solve(&self, nodes: u32) -> Verdict {
        match self.known_verdict() {
            Verdict::Unknown => solve(self.board(), self.rules.gravity, nodes),
            known => known,
        }
    }
}
