//! The WebAssembly module for races, loaded on demand. It is apart from the lab's, which is three times its size,
//! since a challenge link waits for it. Games come and go as saves.

#![cfg(target_arch = "wasm32")]

use boundary::to_js;
use play::race::challenge::{self, Challenge, Heading};
use play::race::{self, Help, Outcome, computer};
use play::save;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// How a tie is written where an outcome is the winning side's number.
const TIED: u8 = 2;

/// One side's log, read once.
#[wasm_bindgen]
pub struct Run(race::Run);

#[wasm_bindgen]
impl Run {
    /// A run that `is_recorded` is over, finished or not.
    #[wasm_bindgen(constructor)]
    pub fn new(save: &str, is_recorded: bool) -> Result<Run, JsValue> {
        let game = save::load(save)?;
        Ok(Self(if is_recorded { race::Run::recorded(game) } else { race::Run::live(game) }))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Side {
    position: u32,
    done: u32,
    total: u32,
    finish_ms: Option<u32>,
    next_ms: Option<u32>,
    has_stopped: bool,
    #[tsify(type = r#""assisted" | "autoplayed" | null"#)]
    help: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Standing {
    sides: [Side; 2],
    /// The side that has won, or 2 for a tie.
    outcome: Option<u8>,
}

#[wasm_bindgen(unchecked_return_type = "Standing")]
pub fn standing(first: &Run, second: &Run, now_ms: u32) -> Result<JsValue, JsValue> {
    let runs = [&first.0, &second.0];
    let race::Standing { sides, outcome } = race::Standing::at(runs, now_ms);
    let side = |index: usize| {
        let race::Progress { position, done, finish_ms, next_ms, has_stopped } = sides[index];
        let help = runs[index].help.map(|help| match help {
            Help::Assisted => "assisted",
            Help::Autoplayed => "autoplayed",
        });
        let (position, total) = (position as u32, runs[index].total);
        Side { position, done, total, finish_ms, next_ms, has_stopped, help }
    };
    let outcome = outcome.map(|outcome| match outcome {
        Outcome::Won(side) => side as u8,
        Outcome::Tied => TIED,
    });
    Ok(to_js(&Standing { sides: [side(0), side(1)], outcome }))
}

/// The side that has won a best of three, from each race's `outcome`.
#[wasm_bindgen]
pub fn series_winner(outcomes: &[u8]) -> Option<usize> {
    let read = |&code| if code == TIED { Outcome::Tied } else { Outcome::Won(usize::from(code)) };
    race::series_winner(&outcomes.iter().map(read).collect::<Vec<_>>())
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
