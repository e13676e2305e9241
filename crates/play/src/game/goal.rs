//! How near a game is to its goal.

use super::{Game, Totals};
use rules::Goal;
use rules::board::Board;

/// How many tiles of the kinds up to `kinds` are on the board.
fn wanted_tiles(board: &Board, kinds: u8) -> u32 {
    board.tiles().filter(|&tile| board.kind(tile) <= kinds).count() as u32
}

pub fn is_met(goal: Goal, board: &Board, totals: &Totals) -> bool {
    match goal {
        Goal::Clear => board.remaining() == 0,
        // Once a shuffle has thawed some of the ice, only clearing the board is left as a way to win.
        Goal::Thaw { ice } => totals.thawed >= ice || board.remaining() == 0,
        Goal::Collect { kinds, .. } => wanted_tiles(board, kinds) == 0,
        Goal::Combo { length } => totals.best_combo >= length,
    }
}

impl Game {
    /// The goal as it now stands. Ice that a shuffle has thawed leaves the whole board to clear.
    pub fn goal(&self) -> Goal {
        match self.rules.goal {
            Goal::Thaw { ice } if self.totals().thawed + (self.board().ice().count() as u32) < ice => {
                Goal::Clear
            }
            goal => goal,
        }
    }

    /// How much of the goal is done, and how much there is: in tiles, ice, or matches of a combo.
    pub fn progress(&self) -> (u32, u32) {
        let (board, totals) = (self.board(), self.totals());
        match self.goal() {
            Goal::Clear => (2 * totals.matches, 2 * totals.matches + board.remaining() as u32),
            Goal::Thaw { ice } => (totals.thawed.min(ice), ice),
            Goal::Collect { kinds, tiles } => (tiles.saturating_sub(wanted_tiles(board, kinds)), tiles),
            Goal::Combo { length } => (totals.best_combo.min(length), length),
        }
    }
}
