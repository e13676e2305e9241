//! Plain data across the boundary. Only the page calls this module, so arguments of the wrong type are bugs.

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// An error in the form that the game's module throws, which the page can translate.
#[derive(Serialize)]
pub struct Refusal {
    code: &'static str,
    message: String,
    #[serde(rename = "_values")]
    values: Vec<String>,
}

impl From<lianliankan::Error> for Refusal {
    fn from(error: lianliankan::Error) -> Self {
        Self { code: error.code().name(), message: error.to_string(), values: error.values().to_vec() }
    }
}

pub fn thrown(error: lianliankan::Error) -> JsValue {
    to_js(&Refusal::from(error)).unwrap_or_else(|failure| failure)
}
