//! The public JavaScript functions. See docs/interface.md.

use super::args;
use super::handle::{AnyGame, Handle};
use super::output::{self, ClickResult, Hint, SolveResult, State, to_js};
use crate::board::Cell;
use crate::error::{Error, ErrorCode};
use crate::game::Game;
use crate::solve::DEFAULT_NODES;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Options")]
    pub type AnyOptions;

    #[wasm_bindgen(typescript_type = "{ nodes?: number }")]
    pub type AnyBudget;
}

pub fn fresh_seed() -> Result<String, Error> {
    getrandom::u32().map(|number| number.to_string()).map_err(|_| ErrorCode::NoRandomness.into())
}

/// Starts a game. With no options, it is a random `medium` deal.
#[wasm_bindgen]
pub fn new_game(options: Option<AnyOptions>) -> Result<Handle, Error> {
    args::options(&options.map_or(JsValue::UNDEFINED, JsValue::from))?.start(fresh_seed).map(Handle::new)
}

/// Picks a cell, as a tap would.
#[wasm_bindgen(unchecked_return_type = "ClickResult")]
pub fn click(
    game: &AnyGame,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
) -> Result<JsValue, Error> {
    let cell = Cell::new(args::coordinate("row", row)?, args::coordinate("col", col)?);
    game.with(|game| to_js(&ClickResult::from(game.click(cell))))
}

/// A legal move, which keeps the game winnable whenever a win is known. Clears the selection.
#[wasm_bindgen(unchecked_return_type = "Hint | null")]
pub fn hint(game: &AnyGame) -> Result<JsValue, Error> {
    game.with(|game| to_js(&game.hint().as_ref().map(Hint::from)))
}

/// Deals the remaining tiles again, so that they can be cleared. Tells whether it did.
#[wasm_bindgen]
pub fn shuffle(game: &AnyGame) -> Result<bool, Error> {
    game.with(Game::shuffle)
}

/// Takes back a match or a shuffle. Tells whether it did.
#[wasm_bindgen]
pub fn undo(game: &AnyGame) -> Result<bool, Error> {
    game.with(Game::undo)
}

/// Repeats what was last taken back. Tells whether it did.
#[wasm_bindgen]
pub fn redo(game: &AnyGame) -> Result<bool, Error> {
    game.with(Game::redo)
}

/// Stops the clock and hides the tiles. Tells whether it did.
#[wasm_bindgen]
pub fn pause(game: &AnyGame) -> Result<bool, Error> {
    game.with(Game::pause)
}

/// Ends a pause. Tells whether it did.
#[wasm_bindgen]
pub fn resume(game: &AnyGame) -> Result<bool, Error> {
    game.with(Game::resume)
}

/// Goes back to the first board, with the clock and the score at zero. It always does.
#[wasm_bindgen]
pub fn restart(game: &AnyGame) -> Result<bool, Error> {
    game.with(Game::restart).map(|()| true)
}

/// A copy of the present position.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn state(game: &AnyGame) -> Result<JsValue, Error> {
    game.with(|game| to_js(&State::from(&*game)))
}

/// Every legal move, in reading order.
#[wasm_bindgen(unchecked_return_type = "Move[]")]
pub fn moves(game: &AnyGame) -> Result<JsValue, Error> {
    game.with(|game| to_js(&output::moves(game.moves())))
}

/// Whether the position can be cleared with no shuffle. `nodes` caps the positions searched.
#[wasm_bindgen(unchecked_return_type = "SolveResult")]
pub fn solve(game: &AnyGame, budget: Option<AnyBudget>) -> Result<JsValue, Error> {
    let nodes = match &args::fields(&budget.map_or(JsValue::UNDEFINED, JsValue::from), &["nodes"])?[0] {
        Some(nodes) => args::count("nodes", nodes)?,
        None => DEFAULT_NODES,
    };
    game.with(|game| to_js(&SolveResult::from(game.solve(nodes))))
}

/// The whole game as text, which `load` reads in this release and every later one.
#[wasm_bindgen]
pub fn save(game: &AnyGame) -> Result<String, Error> {
    game.with(|game| crate::save::save(game))
}

/// A game from the text that `save` gave.
#[wasm_bindgen]
pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Handle, Error> {
    crate::save::load(&args::text("text", text)?).map(Handle::new)
}
