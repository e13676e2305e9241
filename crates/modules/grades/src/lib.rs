//! What the maker asks about a class: which rows outlast an edit, what a course's report holds, and the class table.

#![cfg(target_arch = "wasm32")]

use boundary::{from_js, to_js};
use grades::editions::{self, Edition, Texts};
use grades::moodle::Report;
use grades::table::Class;
use js_sys::JsString;
use readers::csv;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Each row's identity, if the list is a new edition of these.
#[wasm_bindgen(unchecked_return_type = "number[] | null")]
pub fn follow_rows(
    #[wasm_bindgen(unchecked_param_type = "Edition[]")] earlier: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[][]")] list: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&editions::follow(&from_js::<Vec<Edition>>(earlier)?, &from_js::<Vec<Texts>>(list)?)))
}

#[wasm_bindgen(unchecked_return_type = "Table")]
pub fn class_table(
    #[wasm_bindgen(unchecked_param_type = "Class")] class: JsValue,
) -> Result<JsValue, JsValue> {
    let mut class: Class = from_js(class)?;
    compose(&mut class.roster);
    Ok(to_js(&class.table(&|name| JsString::from(name).normalize("NFKD").into())))
}

/// Some programs save accents apart from their letters, and even the stroke apart from `≠`.
fn compose(text: &mut String) {
    if !text.is_ascii() {
        *text = JsString::from(text.as_str()).normalize("NFC").into();
    }
}

fn report(given: JsValue) -> Result<Option<Report>, JsValue> {
    let mut rows = match given.as_string() {
        Some(text) => csv::read(&text, csv::separator(&text)),
        None => from_js(given)?,
    };
    rows.iter_mut().flatten().for_each(compose);
    Ok(Report::read(&rows))
}

/// The rows that a report names, by their identities. It gives null for what is no report.
#[wasm_bindgen(unchecked_return_type = "[number, [string, string]][] | null")]
pub fn list_in_report(
    #[wasm_bindgen(unchecked_param_type = "string | string[][]")] given: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&report(given)?.map(|report| report.list())))
}

/// It gives null for the report of another activity.
#[wasm_bindgen(unchecked_return_type = "{ key: string; result: Try }[] | null")]
pub fn read_report(
    #[wasm_bindgen(unchecked_param_type = "string | string[][]")] given: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Edition[]")] editions: JsValue,
) -> Result<JsValue, JsValue> {
    let mut editions: Vec<Edition> = from_js(editions)?;
    editions.iter_mut().flat_map(|edition| &mut edition.texts).flatten().for_each(compose);
    Ok(to_js(&report(given)?.and_then(|report| report.entries(&editions))))
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
