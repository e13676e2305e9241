//! The option `board`, with the options `empty` and `stone` that say how it is written.

use super::args::{self, bad, given};
use js_sys::JSON;
use readers::board::{self as text, Notation, Notice};
use rules::board::{Board, MAX_KIND};
use rules::error::{Error, ErrorCode};
use wasm_bindgen::JsValue;

const LONGEST_SYMBOL: usize = 40;

/// The board that a game's options give, if they do, and what the reader of its text had to choose.
pub fn read(options: &JsValue) -> Result<Option<(Board, Vec<Notice>)>, Error> {
    let (empty, stone) = (symbol(options, "empty")?, symbol(options, "stone")?);
    let Some(board) = given(options, "board") else {
        let given = empty.map(|_| "empty").or(stone.map(|_| "stone"));
        return given.map_or(Ok(None), |name| Err(ErrorCode::MissingOption.with(&[&name, &"board"])));
    };
    if empty.is_some() && empty == stone {
        return Err(ErrorCode::ConflictingOptions.with(&[&"stone", &"empty"]));
    }
    let notation = Notation::with_options(empty, stone);
    let written = if board.is_string() {
        board
    } else if notation.empty.is_none() && notation.stone.is_none() {
        let lowest = -i32::from(notation.minus_one_is_empty);
        return Ok(Some((args::grid("board", &board, lowest, i32::from(MAX_KIND) + lowest)?, Vec::new())));
    } else {
        // Rows that have symbols of their own are read as the text of an array is.
        JSON::stringify(&board).map_err(|_| bad("board", &board, "number[][]"))?.into()
    };
    let reading = text::read(&args::text("board", &written)?, &notation)?;
    Ok(Some((reading.board, reading.notices)))
}

/// A whole number, or text that can fill one cell.
fn symbol(options: &JsValue, name: &str) -> Result<Option<String>, Error> {
    let Some(value) = given(options, name) else { return Ok(None) };
    let fills_a_cell = |text: &String| {
        (1..=LONGEST_SYMBOL).contains(&text.len()) && !text.bytes().any(|byte| b",;|\t\r\n".contains(&byte))
    };
    let number = args::whole(&value).map(|_| args::describe(&value));
    let symbol = number.or(value.as_string().filter(fills_a_cell));
    symbol.map(Some).ok_or_else(|| bad(name, &value, "0, -1, \"-\", \"*\", \" \", …"))
}
