//! Which board of the arcade classic comes next.

use boundary::to_js;
use play::modes::arcade::{COLS, KINDS, ROWS, SECONDS, Stage};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct ArcadeBoard {
    number: u32,
    total: u32,
    seconds: u32,
    rows: u32,
    cols: u32,
    kinds: u32,
    #[tsify(type = "any")]
    gravity: &'static str,
}

#[wasm_bindgen(unchecked_return_type = "ArcadeBoard")]
pub fn arcade_after(last: Option<u32>, was_won: bool) -> JsValue {
    let Stage { number, gravity } = Stage::after(last, was_won);
    to_js(&ArcadeBoard {
        number,
        total: Stage::count(),
        seconds: SECONDS,
        rows: ROWS,
        cols: COLS,
        kinds: KINDS,
        gravity: gravity.name(),
    })
}
