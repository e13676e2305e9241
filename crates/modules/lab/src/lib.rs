//! What the lab's screen asks for.

#![cfg(target_arch = "wasm32")]

mod board;
mod cases;
mod class;
mod search;

use boundary::from_js;
use lab::position::Position;
use rules::board::Board;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

fn board_of(position: JsValue) -> Result<Board, JsValue> {
    from_js::<Position>(position)?.to_board().map_err(JsValue::from)
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
