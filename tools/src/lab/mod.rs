//! What the lab's screen asks for.

mod board;
mod cases;
mod search;

use crate::data::{from_js, thrown};
use lianliankan::Board;
use lianliankan::internals::lab::position::Position;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

fn board_of(position: JsValue) -> Result<Board, JsValue> {
    from_js::<Position>(position)?.to_board().map_err(thrown)
}
