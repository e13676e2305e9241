//! The second WebAssembly module, loaded on demand. It takes and gives plain data, never a game's handle.

#![cfg(target_arch = "wasm32")]

mod data;
mod race;

use lianliankan::Board;
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A board as text, from its cells in reading order.
#[wasm_bindgen]
pub fn write_board(cells: &[u8], cols: usize) -> Result<String, JsError> {
    let rows: Vec<_> = cells.chunks(cols.max(1)).map(<[u8]>::to_vec).collect();
    Ok(format!("{}\n", Board::from_rows(&rows)?))
}
