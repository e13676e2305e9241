//! All that a player has earned, as plain data, and what the Journey and the calendar show.

#![cfg(target_arch = "wasm32")]

mod arcade;
mod journey;

use boundary::{from_js, to_js};
use play::modes::journey::LEVEL_COUNT;
use play::progress::ghosts::{self, Ghost};
use play::progress::{PRIZES, Progress};
use serde::Serialize;
use tsify::Tsify;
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

/// What follows from a player's progress.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Overview {
    total_stars: u32,
    /// The first that is not won yet.
    next_level: Option<u32>,
    open_levels: Vec<u32>,
    streak: u32,
    prizes: Vec<Prize>,
}

#[derive(Serialize, Tsify)]
pub struct Prize {
    /// Of a picture set.
    id: &'static str,
    price: u32,
    /// The stars that are still needed. With none, it is unlocked.
    lacking: u32,
}

#[wasm_bindgen(unchecked_return_type = "Overview")]
pub fn overview(progress: JsValue, today: &str) -> Result<JsValue, JsValue> {
    let progress: Progress = from_js(progress)?;
    let total_stars = progress.total_stars();
    Ok(to_js(&Overview {
        total_stars,
        next_level: progress.next_level(),
        open_levels: (1..=LEVEL_COUNT).filter(|&level| progress.is_open(level)).collect(),
        streak: progress.streak(&today.parse()?),
        prizes: PRIZES
            .map(|(id, price)| Prize { id, price, lacking: price.saturating_sub(total_stars) })
            .into(),
    }))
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
