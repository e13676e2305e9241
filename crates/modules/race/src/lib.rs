//! Races: their standings, the computer, challenge links and two players on one screen. Games come and go as saves.

#![cfg(target_arch = "wasm32")]

mod duel;
mod standing;

use boundary::to_js;
use play::race::challenge::{self, Challenge, Heading};
use play::race::computer;
use play::save;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The boards that a race may have: each one's name, then its short side, its long side and its kinds.
#[wasm_bindgen(unchecked_return_type = r#"["quick" | "usual" | "long", [number, number, number]][]"#)]
pub fn race_boards() -> JsValue {
    to_js(&computer::BOARDS)
}

/// The save of the computer's game on a puzzle. There is none for a rung beyond the ladder.
#[wasm_bindgen]
pub fn computer_run(puzzle: &str, rung: usize, seed: u32) -> Result<Option<String>, JsValue> {
    let played = computer::play(save::load(puzzle)?, rung, seed.into());
    Ok(played.as_ref().map(save::save))
}

#[wasm_bindgen]
pub fn write_challenge(
    save: &str,
    name: String,
    deal: String,
    answers_ms: Option<u32>,
) -> Result<String, JsValue> {
    Ok(challenge::write(&Heading { name, deal, answers_ms }, &save::load(save)?))
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChallengeHeading {
    name: String,
    deal: String,
    answers_ms: Option<u32>,
}

#[wasm_bindgen(unchecked_return_type = "ChallengeHeading")]
pub fn read_challenge(text: &str) -> Result<JsValue, JsValue> {
    let Heading { name, deal, answers_ms } = Challenge::read(text)?.heading;
    Ok(to_js(&ChallengeHeading { name, deal, answers_ms }))
}

/// The save of a challenge's run, on the puzzle that its `deal` names.
#[wasm_bindgen]
pub fn challenge_run(text: &str, puzzle: &str) -> Result<String, JsValue> {
    let ghost = || Challenge::read(text)?.ghost(save::load(puzzle)?);
    ghost().map(|game| save::save(&game)).map_err(JsValue::from)
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
