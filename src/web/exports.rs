//! The public JavaScript functions. See docs/interface.md.

use super::handle::{AnyGame, Handle};
use super::output::{self, ClickResult, Hint, SolveResult, State, to_js};
use super::{args, options};
use play::game::{Action, Effect};
use play::modes::{Form, Mode, Session};
use rules::board::Cell;
use rules::error::{Error, ErrorCode, MAX_TEXT};
use rules::solve::DEFAULT_NODES;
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
    let (options, pairs) = options::read_with_pairs(&options.map_or(JsValue::UNDEFINED, JsValue::from))?;
    Ok(Handle::new(Session::new(Mode::Puzzle(None), pairs.start(&options, fresh_seed)?)))
}

/// Picks a cell, as a tap would.
#[wasm_bindgen(unchecked_return_type = "ClickResult")]
pub fn click(
    game: &AnyGame,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
) -> Result<JsValue, Error> {
    let cell = Cell::new(args::coordinate("row", row)?, args::coordinate("col", col)?);
    let effects = game.apply(Action::Pick(cell))?;
    Ok(to_js(&effects.as_deref().map_or(ClickResult::Ignored, ClickResult::from)))
}

/// A legal move, which keeps the game winnable whenever a win is known. Clears the selection.
#[wasm_bindgen(unchecked_return_type = "Hint | null")]
pub fn hint(game: &AnyGame) -> Result<JsValue, Error> {
    let effects = game.apply(Action::Hint)?.unwrap_or_default();
    let Some(Effect::Hinted(hint)) = effects.last() else {
        return game.act(Action::Deselect).map(|_| JsValue::NULL);
    };
    Ok(to_js(&Hint::from(hint)))
}

/// Deals the remaining tiles again, so that they can be cleared. Tells whether it did.
#[wasm_bindgen]
pub fn shuffle(game: &AnyGame) -> Result<bool, Error> {
    game.act(Action::Shuffle)
}

/// Takes back a match or a shuffle. Tells whether it did.
#[wasm_bindgen]
pub fn undo(game: &AnyGame) -> Result<bool, Error> {
    game.act(Action::Undo)
}

/// Repeats what was last taken back. Tells whether it did.
#[wasm_bindgen]
pub fn redo(game: &AnyGame) -> Result<bool, Error> {
    game.act(Action::Redo)
}

/// Stops the clock and hides the tiles. Tells whether it did.
#[wasm_bindgen]
pub fn pause(game: &AnyGame) -> Result<bool, Error> {
    game.act(Action::Pause)
}

/// Ends a pause. Tells whether it did.
#[wasm_bindgen]
pub fn resume(game: &AnyGame) -> Result<bool, Error> {
    game.act(Action::Resume)
}

/// Goes back to the first board, with the clock and the score at zero. It always does.
#[wasm_bindgen]
pub fn restart(game: &AnyGame) -> Result<bool, Error> {
    game.act(Action::Restart)
}

/// A copy of the present position.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn state(game: &AnyGame) -> Result<JsValue, Error> {
    game.with(|session| to_js(&State::from(session.game())))
}

/// Every legal move, in reading order.
#[wasm_bindgen(unchecked_return_type = "Move[]")]
pub fn moves(game: &AnyGame) -> Result<JsValue, Error> {
    game.with(|session| to_js(&output::moves(session.game().moves())))
}

/// Whether the position can be cleared with no shuffle. `nodes` caps the positions searched.
#[wasm_bindgen(unchecked_return_type = "SolveResult")]
pub fn solve(game: &AnyGame, budget: Option<AnyBudget>) -> Result<JsValue, Error> {
    let nodes = match &args::fields(&budget.map_or(JsValue::UNDEFINED, JsValue::from), &["nodes"])?[0] {
        Some(nodes) => args::count("nodes", nodes)?,
        None => DEFAULT_NODES,
    };
    game.with(|session| to_js(&SolveResult::from(session.game_mut().solve(nodes))))
}

/// The whole game as text, which `load` reads in this release and every later one.
#[wasm_bindgen]
pub fn save(game: &AnyGame) -> Result<String, Error> {
    game.with(|session| session.write(Form::Game, MAX_TEXT))?
}

/// A game from the text that `save` gave.
#[wasm_bindgen]
pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Handle, Error> {
    Session::open(Mode::Puzzle(None), Some(&args::text("text", text)?), fresh_seed).map(Handle::new)
}
