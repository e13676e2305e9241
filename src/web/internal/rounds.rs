//! What the page calls to play a list round by round.

use crate::web::exports::AnyOptions;
use crate::web::handle::AnyGame;
use crate::web::output::{cell, to_js};
use crate::web::{list, options};
use js_sys::Array;
use play::pairs::{self, Conflicts, Fronts, List, MAX_PER_ROUND, Round};
use play::save;
use rules::Limits;
use rules::error::{Error, ErrorCode};
use wasm_bindgen::prelude::*;

/// The rows among `rows` that the list has.
fn rows_of(list: &List, rows: &[u32]) -> Vec<usize> {
    rows.iter().map(|&row| row as usize).filter(|&row| row < list.pairs().len()).collect()
}

/// A list's sides as text. It throws if the list is bad.
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn internal_read_pairs(given: &JsValue) -> Result<Array, Error> {
    let rows = Array::new();
    for [front, back] in list::read(given)?.pairs() {
        rows.push(&Array::of2(&front.text.as_str().into(), &back.text.as_str().into()));
    }
    Ok(rows)
}

/// Parts some rows of a list into rounds.
#[wasm_bindgen(unchecked_return_type = "number[][]")]
pub fn internal_plan_rounds(
    given: &JsValue,
    rows: &[u32],
    per_round: &JsValue,
    seed: &str,
) -> Result<Array, Error> {
    let (list, per_round) = (list::read(given)?, list::per_round(per_round)?);
    let rounds = Array::new();
    for round in pairs::plan(&Conflicts::new(&list), &rows_of(&list, rows), per_round, seed) {
        rounds.push(&round.iter().map(|&row| JsValue::from(row as u32)).collect::<Array>());
    }
    Ok(rounds)
}

/// The save of some rows of the list in `options`, dealt as round `number` of `count`. With `time_ms` 0 it has no limit.
#[wasm_bindgen]
pub fn internal_deal_round(
    options: &AnyOptions,
    rows: &[u32],
    number: u32,
    count: u32,
    time_ms: u32,
) -> Result<String, Error> {
    let (rest, pair_options) = options::read_with_pairs(options)?;
    let list = pair_options.list.ok_or(ErrorCode::NoPairs)?;
    let round = Round::new(&list, &rows_of(&list, &rows[..rows.len().min(MAX_PER_ROUND)]), number, count);
    let mut game = pairs::deal(&round, &rest, rest.seed.as_deref().unwrap_or(""))?;
    game.rules.limits =
        (time_ms > 0).then_some(Limits { time_ms, bonus_ms: 0, hints: u32::MAX, shuffles: u32::MAX });
    Ok(save::save(&game))
}

/// For each kind from 1 on: its row of the list, its two texts, and where its front lies or last lay.
#[wasm_bindgen(unchecked_return_type = "[row: number, front: string, back: string, at: Cell | null][]")]
pub fn internal_round_kinds(game: &AnyGame) -> Result<Array, Error> {
    game.with(|session| {
        let (game, kinds) = (session.game(), Array::new());
        let fronts = Fronts::of(game.log());
        for ((row, [front, back]), at) in Round::of(game).iter().flat_map(|round| &round.kinds).zip(fronts.0)
        {
            kinds.push(&Array::of4(&(*row).into(), &front.into(), &back.into(), &to_js(&at.map(cell))));
        }
        kinds
    })
}
