//! What picks mean where tiles are questions and answers.

use super::{Fronts, Round};
use crate::game::{Effect, Game};
use serde::{Deserialize, Serialize};

/// What an effect says about a pupil's knowledge. Rows are places in the list.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Answer {
    Matched(u32),
    /// A right pair with no path.
    Known(u32),
    /// A front and another row's back.
    Confused([u32; 2]),
    Hinted(u32),
    /// The board is over, with these rows left on it.
    Ended(Vec<u32>),
}

/// The answers among the effects that a game has just had. There are none in an ordinary game.
pub fn answers(game: &Game, effects: &[Effect]) -> Vec<Answer> {
    let Some(round) = Round::of(game) else { return Vec::new() };
    let row_of = |kind: u8| round.kinds[usize::from(kind) - 1].0;
    let row_at = |cell| row_of(game.board().kind(cell));
    let is_left = |&kind: &u8| game.board().tiles().any(|tile| game.board().kind(tile) == kind);
    let answer = |effect: &Effect| match effect {
        Effect::Matched { matched, .. } => Some(Answer::Matched(row_of(matched.kind))),
        Effect::Blocked([first, _], _) => Some(Answer::Known(row_at(*first))),
        Effect::Different(cells) => Some(Answer::Confused(cells.map(row_at))),
        Effect::Hinted(hint) => Some(Answer::Hinted(row_at(hint.pair.a))),
        Effect::Won | Effect::Lost => {
            Some(Answer::Ended((1..=round.kinds.len() as u8).filter(is_left).map(row_of).collect()))
        }
        _ => None,
    };
    effects.iter().filter_map(answer).collect()
}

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
