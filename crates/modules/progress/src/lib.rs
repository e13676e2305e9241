//! All that a player has earned, as plain data, and the Journey's levels and the calendar's boards.

#![cfg(target_arch = "wasm32")]

mod arcade;
mod daily;
mod journey;
mod overview;

use boundary::{from_js, to_js};
use play::progress::Progress;
use play::progress::ghosts::{self, Ghost};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen]
pub fn is_sound(progress: JsValue) -> bool {
    from_js::<Progress>(progress).is_ok_and(|progress| progress.is_sound())
}

#[wasm_bindgen(unchecked_return_type = "Progress")]
pub fn merge(first: JsValue, second: JsValue) -> Result<JsValue, JsValue> {
    let mut progress: Progress = from_js(first)?;
    progress.merge(from_js(second)?);
    Ok(to_js(&progress))
}

/// Adds a win that was made `at` a time.
#[wasm_bindgen(unchecked_return_type = "[Progress, Gains]")]
pub fn earn(progress: JsValue, win: JsValue, at: f64, is_late: bool) -> Result<JsValue, JsValue> {
    let mut progress: Progress = from_js(progress)?;
    let gains = progress.earn(&from_js(win)?, at as u64, is_late);
    Ok(to_js(&(progress, gains)))
}

#[wasm_bindgen]
pub fn ghost_beats(ghost: JsValue, other: JsValue) -> Result<bool, JsValue> {
    Ok(from_js::<Ghost>(ghost)?.beats(from_js(other)?))
}

/// The boards whose ghosts make way for a new one on the board `added`.
#[wasm_bindgen]
pub fn displaced_ghosts(boards: Vec<String>, added: &str) -> Vec<String> {
    ghosts::displaced(&boards, added).into_iter().cloned().collect()
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
