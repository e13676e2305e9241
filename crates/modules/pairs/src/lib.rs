//! A teacher's pairs: checking the list, dealing its rounds, and a pupil's attempt, which comes and goes as plain data.

#![cfg(target_arch = "wasm32")]

use boundary::options::{self, fresh_seed};
use boundary::{from_js, list, to_js};
use play::pairs::{
    self, Answer, Attempt, Conflicts, DEFAULT_PER_ROUND, DealtRound, Deck, Drill, MAX_PER_ROUND, Round,
};
use play::save;
use rules::error::{Error, ErrorCode};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Attempt")]
    pub type AnyAttempt;
}

fn read_drill(given: &JsValue, seconds: u32) -> Result<Drill, Error> {
    let pairs = list::options(given, list::read_rows)?;
    let (list, per_round) =
        (pairs.list.ok_or(ErrorCode::NoPairs)?, pairs.per_round.unwrap_or(DEFAULT_PER_ROUND));
    Ok(Drill { list, per_round, seconds, options: options::read(given)? })
}

fn changed(attempt: AnyAttempt, change: impl FnOnce(&mut Attempt)) -> Result<AnyAttempt, JsValue> {
    let mut attempt = from_js(attempt.into())?;
    change(&mut attempt);
    Ok(to_js(&attempt).into())
}

/// A list's sides as text. It throws if the list is bad.
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn read_pairs(given: &JsValue) -> Result<JsValue, Error> {
    Ok(list::texts(&list::read_rows(given)?))
}

/// Parts a list into rounds.
#[wasm_bindgen(unchecked_return_type = "number[][]")]
pub fn plan_rounds(given: &JsValue, per_round: &JsValue, seed: &str) -> Result<JsValue, Error> {
    let list = list::read_rows(given)?;
    let rows = Vec::from_iter(0..list.pairs().len());
    let rounds = pairs::plan(&Conflicts::new(&list), &rows, list::per_round(per_round)?, seed);
    Ok(to_js(&rounds))
}

/// Parts a list into exercises for paper. Each line has the row of its front and the row of its back.
#[wasm_bindgen(unchecked_return_type = "[front: number, back: number][][]")]
pub fn plan_worksheet(given: &JsValue, most_lines: &JsValue, seed: &str) -> Result<JsValue, Error> {
    let exercises = pairs::worksheet(&list::read_rows(given)?, list::per_round(most_lines)?, seed);
    Ok(to_js(&exercises))
}

/// The save of one round of `plan_rounds`, with the options of `new_game`.
#[wasm_bindgen]
pub fn deal_rows(given: &JsValue, rows: &[usize]) -> Result<String, Error> {
    let Drill { list, options, .. } = read_drill(given, 0)?;
    let round = Round::new(&list, &rows[..rows.len().min(MAX_PER_ROUND)], 1, 1);
    pairs::deal(&round, &options, &fresh_seed()?).map(|game| save::save(&game))
}

/// A new attempt with the options of `new_game`. It throws whatever that would.
#[wasm_bindgen]
pub fn begin_attempt(given: &JsValue) -> Result<AnyAttempt, Error> {
    let (drill, pairs) = (read_drill(given, 0)?, list::options(given, list::read_rows)?);
    if boundary::args::given(given, "board").is_some() {
        return Err(ErrorCode::ConflictingOptions.with(&[&"pairs", &"board"]));
    }
    pairs.start(&drill.options, fresh_seed)?;
    let seed = drill.options.seed.clone().map_or_else(fresh_seed, Ok)?;
    Ok(to_js(&drill.begin(seed, pairs.round.unwrap_or(1))).into())
}

/// The save of the attempt's present round, how many rounds its pass has, and the attempt, which may have moved on.
#[wasm_bindgen(unchecked_return_type = "[save: string, rounds: number, attempt: Attempt]")]
pub fn deal_round(given: &JsValue, seconds: u32, attempt: AnyAttempt) -> Result<JsValue, JsValue> {
    let mut attempt = from_js(attempt.into())?;
    let DealtRound { game, rounds } = read_drill(given, seconds)?.deal(&mut attempt)?;
    Ok(to_js(&(save::save(&game), rounds, attempt)))
}

#[wasm_bindgen]
pub fn hear(attempt: AnyAttempt, answers: JsValue, rounds: u32, ms: u32) -> Result<AnyAttempt, JsValue> {
    let answers: Vec<Answer> = from_js(answers)?;
    changed(attempt, |attempt| answers.iter().for_each(|answer| attempt.hear(answer, rounds, ms)))
}

#[wasm_bindgen]
pub fn end_round(attempt: AnyAttempt, rounds: u32, ms: u32) -> Result<AnyAttempt, JsValue> {
    changed(attempt, |attempt| attempt.end_round(rounds, ms))
}

#[wasm_bindgen]
pub fn practise(attempt: AnyAttempt) -> Result<AnyAttempt, JsValue> {
    changed(attempt, Attempt::practise)
}

/// The attempt in another edition of its list, given the identities of each one's rows.
#[wasm_bindgen]
pub fn carry(attempt: AnyAttempt, from: &[u32], to: &[u32]) -> Result<AnyAttempt, JsValue> {
    changed(attempt, |attempt| *attempt = attempt.carried(from, to))
}

#[wasm_bindgen(unchecked_return_type = "Grade")]
pub fn grade(attempt: AnyAttempt) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_js::<Attempt>(attempt.into())?.grade()))
}

/// The ids of the cards that a review asks today.
#[wasm_bindgen(unchecked_return_type = "string[]")]
pub fn due_cards(
    #[wasm_bindgen(unchecked_param_type = "Card[]")] deck: JsValue,
    today: &str,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_js::<Deck>(deck)?.due(&today.parse()?)))
}

/// The deck, once a pair has been known or missed.
#[wasm_bindgen(unchecked_return_type = "Card[]")]
pub fn note_card(
    #[wasm_bindgen(unchecked_param_type = "Card[]")] deck: JsValue,
    id: &str,
    was_known: bool,
    today: &str,
) -> Result<JsValue, JsValue> {
    let mut deck: Deck = from_js(deck)?;
    deck.note(id, was_known, &today.parse()?);
    Ok(to_js(&deck))
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
