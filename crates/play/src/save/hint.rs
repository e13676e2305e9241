//! The section that keeps a hint which was paid for, so that it is still there after a reload.

use super::numbers::{Reader, Writer};
use crate::game::{Attachment, Game, Hint};
use rules::board::{Board, Move};
use rules::hash::fnv1a;

const TAG: u32 = 3;
const FIELD: &str = "hint";

/// An older release carries the section along as it plays on, so it names the board that it is for.
fn fingerprint(board: &Board) -> u32 {
    fnv1a(board.bytes()) as u32
}

/// There is none where hints are unlimited, so that such a game stays in version 1.
pub fn section(game: &Game) -> Option<Attachment> {
    let hint = game.last_hint().filter(|_| game.rules.limits.is_some() || game.rules.items)?;
    let mut out = Writer::default();
    out.numbers(&[fingerprint(game.board()), hint.safe.into()]);
    out.cells(game.board(), [hint.pair.a, hint.pair.b]);
    Some(Attachment { tag: TAG, bytes: out.0 })
}

/// Takes the section out of a loaded game's attachments. One that does not fit the board is dropped.
pub fn restore(game: &mut Game) {
    let Some(place) = game.attachments.iter().position(|section| section.tag == TAG) else { return };
    let section = game.attachments.remove(place);
    game.hint = read(&mut Reader(&section.bytes), game);
}

fn read(input: &mut Reader, game: &Game) -> Option<Hint> {
    let board = game.board();
    input.any(FIELD).ok().filter(|&named| named == fingerprint(board))?;
    let safe = input.number(FIELD, 1).ok()? == 1;
    let [a, b] = input.cells(FIELD, board).ok()?;
    let pair = Some(Move::new(a, b)).filter(|pair| game.moves().contains(pair))?;
    Some(Hint { pair, path: board.path(pair.a, pair.b)?, safe })
}
