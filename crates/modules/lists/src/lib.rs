//! A list of pairs as a table, with all that the reader passed over, for the maker to show.

#![cfg(target_arch = "wasm32")]

use boundary::{from_js, to_js};
use readers::list::{MAX_LINES, Role, Row, Separator, Table};
use rules::error::ErrorCode;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"export interface ListTable {
  rows: { line: number; cells: string[]; role: "pair" | "title" | "header" }[];
  columns: [number, number];
}"#;

/// In the order of [`Separator::ALL`].
const SEPARATOR_NAMES: [&str; Separator::ALL.len()] =
    ["tab", "bar", "arrow", "equals", "dash", "colon", "semicolon", "comma", "gap", "script", "space"];

#[derive(Serialize)]
struct ListTable {
    rows: Vec<ListRow>,
    columns: [usize; 2],
}

#[derive(Serialize)]
struct ListRow {
    line: usize,
    cells: Vec<String>,
    role: &'static str,
}

#[derive(Deserialize)]
struct SheetRow {
    line: usize,
    cells: Vec<String>,
}

fn report(Table { rows, columns }: Table) -> Result<JsValue, JsValue> {
    let name = |role| match role {
        Role::Pair => "pair",
        Role::Title => "title",
        Role::Header => "header",
    };
    let rows = rows.into_iter().map(|Row { line, cells, role }| ListRow { line, cells, role: name(role) });
    Ok(to_js(&ListTable { rows: rows.collect(), columns }))
}

/// With a `separator` that is not one of the names, it finds the one that fits best.
#[wasm_bindgen(unchecked_return_type = "ListTable")]
pub fn read_list(text: &str, separator: &str) -> Result<JsValue, JsValue> {
    let chosen = SEPARATOR_NAMES.iter().position(|&name| name == separator).map(|at| Separator::ALL[at]);
    report(Table::from_text(text, chosen)?)
}

/// The same for the rows of a spreadsheet.
#[wasm_bindgen(unchecked_return_type = "ListTable")]
pub fn read_sheet(
    #[wasm_bindgen(unchecked_param_type = "{ line: number; cells: string[] }[]")] rows: JsValue,
) -> Result<JsValue, JsValue> {
    let rows: Vec<SheetRow> = from_js(rows)?;
    if rows.len() > MAX_LINES {
        return Err(rules::error::Error::from(ErrorCode::LongList).into());
    }
    let rows = rows.into_iter().map(|SheetRow { line, cells }| Row { line, cells, role: Role::Pair });
    report(Table::from_rows(rows.collect(), &[]))
}

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
