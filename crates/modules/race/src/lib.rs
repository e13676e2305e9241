//! Races: their standings, the computer, challenge links and two players on one screen. Games come and go as saves.

#![cfg(target_arch = "wasm32")]

mod duel;
mod standing;

use boundary::to_js;
use play::race::challenge::{self, Challenge, Heading};
use play::race::{Answered, Run, computer};
use play::save;
use serde::Serialize;
use standing::Standing;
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

/// With a challenger's name and save, it is an answer to them.
#[wasm_bindgen]
pub fn write_challenge(
    save: &str,
    name: String,
    deal: String,
    challenger: Option<String>,
    challenger_save: Option<String>,
) -> Result<String, JsValue> {
    let run = challenger_save.as_deref().map(save::load).transpose()?.map(Run::recorded);
    let answered = run.map(|run| Answered::of(challenger.unwrap_or_default(), &run));
    Ok(challenge::write(&Heading { name, deal, answered }, &save::load(save)?))
}

#[derive(Serialize, Tsify)]
pub struct ChallengeHeading {
    name: String,
    deal: String,
    is_answer: bool,
}

#[wasm_bindgen(unchecked_return_type = "ChallengeHeading")]
pub fn read_challenge(text: &str) -> Result<JsValue, JsValue> {
    let Heading { name, deal, answered } = Challenge::read(text)?.heading;
    Ok(to_js(&ChallengeHeading { name, deal, is_answer: answered.is_some() }))
}

/// The challenger is side 0, and whoever answered is side 1.
#[derive(Serialize, Tsify)]
pub struct AnswerResult {
    names: [String; 2],
    standing: Standing,
}

/// How a challenge went, if this text is an answer to one. `save` is its `challenge_run`.
#[wasm_bindgen(unchecked_return_type = "AnswerResult | undefined")]
pub fn answer_result(text: &str, save: &str) -> Result<JsValue, JsValue> {
    let Heading { name, answered, .. } = Challenge::read(text)?.heading;
    let Some(answered) = answered else { return Ok(JsValue::UNDEFINED) };
    let run = Run::recorded(save::load(save)?);
    let standing = Standing::new(answered.result(&run), |_| run.total);
    Ok(to_js(&AnswerResult { names: [answered.name, name], standing }))
}

/// The save of a challenge's run, on the puzzle that its `deal` names.
#[wasm_bindgen]
pub fn challenge_run(text: &str, puzzle: &str) -> Result<String, JsValue> {
    let ghost = || Challenge::read(text)?.ghost(save::load(puzzle)?);
    ghost().map(|game| save::save(&game)).map_err(JsValue::from)
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
