//! A large board's shuffle takes a while. So another thread works it out on a copy of the game, before the action.

use super::{Action, Game};
use rules::board::Board;
use rules::deal::Deal;
use rules::solve::Verdict;
use rules::{Item, OnStuck, Rules};

/// With fewer tiles, a shuffle is quicker than starting a thread.
pub const MANY_TILES: usize = 600;

impl Game {
    /// The board that an action would shuffle, if it is a large one.
    pub fn long_shuffle(&self, action: Action) -> Option<Board> {
        let mut board = Some(self.board())
            .filter(|board| board.remaining() >= MANY_TILES && self.allows(action))?
            .clone();
        match action {
            Action::Shuffle | Action::Use(Item::Shuffle) => Some(board),
            Action::Pick(cell) if self.on_stuck() == OnStuck::Shuffle => {
                rules::play(&mut board, [self.selected?, cell], self.rules.gravity)?;
                board.moves().is_empty().then_some(board)
            }
            _ => None,
        }
    }

    /// What that shuffle will give, as a new game with its solution. There is none if it cannot be cleared.
    pub fn foresee_shuffle(&self, action: Action) -> Option<Game> {
        let deal = self.redeal(&self.long_shuffle(action)?)?;
        let rules = Rules { gravity: self.rules.gravity, ..Rules::default() };
        (2 * deal.solution.len() == deal.board.remaining()).then(|| Game::dealt(deal, rules))
    }

    /// Takes what a copy of this game foresaw, for the action to use.
    pub fn prepare_shuffle(&mut self, action: Action, foreseen: &Game) {
        if let (Some(before), Verdict::Winnable(solution)) =
            (self.long_shuffle(action), foreseen.known_verdict())
        {
            self.foreseen = Some((before, Deal { board: foreseen.board().clone(), solution }));
        }
    }
}
