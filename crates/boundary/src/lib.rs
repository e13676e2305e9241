//! What the WebAssembly modules share: reading values from JavaScript, and giving plain data back. It exports no
//! function itself, so each module links only what it calls.

#![cfg(target_arch = "wasm32")]

pub mod args;
pub mod game;
pub mod given_board;
pub mod list;
pub mod options;
pub mod output;

pub use serde_wasm_bindgen::preserve;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// For what only the page sends, where a value of the wrong type is a bug.
pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// The modules' types hold only strings, small numbers, lists and maps, which always serialise.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}
