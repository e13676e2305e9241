//! Marking a class.

use super::cases::with_suite;
use boundary::to_js;
use lab::marking::class;
use lab::marking::files::{self, Kind};
use wasm_bindgen::prelude::*;

/// Whether a file of the class is worth unpacking and reading.
#[wasm_bindgen]
pub fn may_hold_answers(path: &str) -> bool {
    files::kind(path) == Kind::MayHoldAnswers
}

/// Takes one file at a time, so that the page can stay alive meanwhile.
#[wasm_bindgen]
#[derive(Default)]
pub struct Class(class::Class);

#[wasm_bindgen]
impl Class {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
        path: &str,
        text: Option<String>,
    ) -> Result<(), JsValue> {
        with_suite(source, usize::MAX, |made| _ = self.0.add(&made.suite, path, text.as_deref()))
    }

    #[wasm_bindgen(unchecked_return_type = "Table")]
    pub fn table(&self, removed: Vec<String>) -> JsValue {
        to_js(&self.0.table(&removed))
    }

    pub fn csv(&self, removed: Vec<String>, heads: Vec<String>, notes: Vec<String>) -> String {
        self.0.table(&removed).csv(&heads, &notes)
    }
}
