//! A file's bytes as text. Its tables are large, so it is a module of its own.

#![cfg(target_arch = "wasm32")]

use readers::encoding::{Encoding, decode_in_region};
use wasm_bindgen::prelude::*;

/// The text and the name of its encoding. That is the `chosen` one, if it is the name of any.
#[wasm_bindgen(unchecked_return_type = "[string, string]")]
pub fn decode(bytes: &[u8], region: &str, chosen: &str) -> Vec<String> {
    let (text, encoding) = match Encoding::for_label(chosen.as_bytes()) {
        Some(encoding) => (encoding.decode_with_bom_removal(bytes).0, encoding),
        None => decode_in_region(bytes, region),
    };
    vec![text.into(), encoding.name().to_ascii_lowercase()]
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
