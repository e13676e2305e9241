//! What a refused pick means where tiles are questions and answers.

use super::Fronts;
use crate::game::{Effect, Game};

/// Two fronts or two backs are a change of mind, not an answer. An answer is over once it is judged, so it
/// leaves no tile selected for the next tap to be paired with.
pub fn settle_answer(game: &mut Game, effects: &mut [Effect]) {
    let fronts = Fronts::of(game.log());
    for effect in effects {
        let is_back = |cell| fronts.is_back(game.board().kind(cell), cell);
        match *effect {
            Effect::Different([first, second]) if is_back(first) == is_back(second) => {
                *effect = Effect::Selected(second)
            }
            Effect::Different(_) | Effect::Blocked(..) => game.selected = None,
            _ => {}
        }
    }
}
