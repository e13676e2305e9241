//! Thought about whether a game can be won: in slices on the page, or lent to a worker.
//!
//! A question is the save of a bare position. An answer is the winning moves at four bytes each, no
//! bytes for a loss, and `undefined` if the budget ran out.

use crate::web::handle::AnyGame;
use play::save;
use rules::board::{Cell, Move};
use rules::error::Error;
use rules::solve::{DEFAULT_NODES, PATIENT_NODES, Verdict, solve};
use wasm_bindgen::prelude::*;

/// Thinks about whether the game can be won, and tells whether there is more to think about.
#[wasm_bindgen]
pub fn internal_think(game: &AnyGame, nodes: u32) -> Result<bool, Error> {
    game.with(|session| session.game_mut().think(nodes))
}

/// The compiled module, for a worker to start its own copy from.
#[wasm_bindgen(unchecked_return_type = "WebAssembly.Module")]
pub fn internal_module() -> JsValue {
    wasm_bindgen::module()
}

/// The position that is being searched, if any.
#[wasm_bindgen]
pub fn internal_question(game: &AnyGame) -> Result<Option<String>, Error> {
    game.with(|session| session.game_mut().lend_search().map(|position| save::save(&position)))
}

/// Runs in the worker.
#[wasm_bindgen]
pub fn internal_answer(question: &str, is_patient: bool) -> Result<Option<Vec<u8>>, Error> {
    let position = save::load(question)?;
    let nodes = if is_patient { PATIENT_NODES } else { DEFAULT_NODES };
    let bytes = |&Move { a, b }: &Move| [a.row, a.col, b.row, b.col].map(|number| number as u8);
    Ok(match solve(position.board(), position.rules().gravity, nodes) {
        Verdict::Winnable(moves) => Some(moves.iter().flat_map(bytes).collect()),
        Verdict::Unwinnable => Some(Vec::new()),
        Verdict::Unknown => None,
    })
}

/// Takes an answer to the game's last question.
#[wasm_bindgen]
pub fn internal_accept(game: &AnyGame, answer: Option<Vec<u8>>) -> Result<(), Error> {
    let cell = |bytes: &[u8]| Cell::new(bytes[0].into(), bytes[1].into());
    let pair = |bytes: &[u8]| Move { a: cell(bytes), b: cell(&bytes[2..]) };
    let verdict = match answer.as_deref() {
        Some([]) => Verdict::Unwinnable,
        Some(moves) => Verdict::Winnable(moves.chunks(4).map(pair).collect()),
        None => Verdict::Unknown,
    };
    game.with(|session| session.game_mut().accept_verdict(verdict))
}
