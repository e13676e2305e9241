//! What the page calls: a mode and actions in, one snapshot and typed effects out. It serves the
//! element alone, and may change in any release.

mod attributes;
mod catalogue;
pub mod effects;
mod input;
mod rounds;
mod snapshot;
mod thinking;

use super::args;
use super::exports::fresh_seed;
use super::handle::{AnyGame, Handle};
use super::output::to_js;
use play::modes::{Form, Session};
use play::save::envelope;
use rules::error::{Error, MAX_TEXT};
use snapshot::{InternalClock, InternalSnapshot};
use wasm_bindgen::prelude::*;

/// Loads a save under a mode, or without one deals the mode's game.
#[wasm_bindgen]
pub fn internal_open(
    #[wasm_bindgen(unchecked_param_type = "InternalMode")] mode: &JsValue,
    save: Option<String>,
) -> Result<Handle, Error> {
    Session::open(input::mode(mode)?, save.as_deref(), fresh_seed).map(Handle::new)
}

/// Tells whether the action was allowed. Its effects go to the stage that shows the game.
#[wasm_bindgen]
pub fn internal_act(
    game: &AnyGame,
    #[wasm_bindgen(unchecked_param_type = "InternalAction")] action: &JsValue,
) -> Result<bool, Error> {
    game.act(input::action(action)?)
}

#[wasm_bindgen(unchecked_return_type = "InternalSnapshot")]
pub fn internal_snapshot(game: &AnyGame) -> Result<JsValue, Error> {
    game.with(|session| to_js(&InternalSnapshot::from(&*session)))
}

/// Like every call it brings the clock up to date, which may end the game.
#[wasm_bindgen(unchecked_return_type = "InternalClock")]
pub fn internal_clock(game: &AnyGame) -> Result<JsValue, Error> {
    game.with(|session| to_js(&InternalClock::from(&*session)))
}

/// A save of the game's first board, of its story, or of all of it, in at most `limit` characters.
#[wasm_bindgen]
pub fn internal_write(
    game: &AnyGame,
    #[wasm_bindgen(unchecked_param_type = r#""puzzle" | "replay" | "game""#)] form: &JsValue,
    limit: Option<usize>,
) -> Result<String, Error> {
    let form =
        [Form::Puzzle, Form::Replay, Form::Game][args::choice("form", form, &["puzzle", "replay", "game"])?];
    game.with(|session| session.write(form, limit.unwrap_or(MAX_TEXT)))?
}

/// A save without the punctuation or words that a chat message ran into its end.
#[wasm_bindgen]
pub fn internal_trim_save(text: &str) -> String {
    envelope::trim(text).into()
}
