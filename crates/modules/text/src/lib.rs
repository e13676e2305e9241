//! Turns board text into plain data, for the game's module.

#![cfg(target_arch = "wasm32")]

use boundary::{given_board, to_js};
use rules::error::Error;
use rules::solve::Question;
use wasm_bindgen::prelude::*;

/// The board that the options give, as bytes.
#[wasm_bindgen]
pub fn read_board(options: &JsValue) -> Result<Option<Vec<u8>>, Error> {
    Ok(given_board::read(options)?
        .map(|(board, _)| Question { board, gravity: Default::default() }.to_bytes()))
}

/// What the reader had to choose.
#[wasm_bindgen(unchecked_return_type = "{ name: string, line?: number }[]")]
pub fn board_notices(options: &JsValue) -> Result<JsValue, Error> {
    Ok(to_js(&given_board::read(options)?.map_or(Vec::new(), |(_, notices)| notices)))
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
