//! Boards from text and as text, and the input of online judges.

use super::board_of;
use super::search::Example;
use boundary::{from_js, to_js};
use lab::import::{Import, import};
use lab::judge_input::{JudgeInput, Layout};
use lab::position::Position;
use lab::scanner::FileError;
use readers::board::{Meaning, Notation, Notice, write};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// An error as plain data, in the form that the page translates.
#[derive(Serialize)]
struct Refusal {
    code: &'static str,
    message: String,
    #[serde(rename = "_values")]
    values: Vec<String>,
}

impl From<rules::error::Error> for Refusal {
    fn from(error: rules::error::Error) -> Self {
        Self { code: error.code().name(), message: error.to_string(), values: error.values.to_vec() }
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Imported {
    Board { cells: Vec<Vec<i8>>, notices: Vec<Notice>, is_guess: bool, legend: Vec<Meaning> },
    Refused { error: Refusal, legend: Vec<Meaning> },
    JudgeInput { layout: Layout, boards: usize, queries: usize },
    BadFile { error: FileError },
    Cases,
    WordList,
}

#[wasm_bindgen(unchecked_return_type = "Imported")]
pub fn import_text(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Notation")] notation: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&match import(text, &from_js::<Notation>(notation)?) {
        Import::Board(reading) => Imported::Board {
            cells: Position::from(&reading.board).cells,
            is_guess: reading.notices.iter().any(|notice| notice.is_guess()),
            notices: reading.notices,
            legend: reading.legend,
        },
        Import::Doubtful(error, legend) => Imported::Refused { error: error.into(), legend },
        Import::Refused(error) => Imported::Refused { error: error.into(), legend: Vec::new() },
        Import::JudgeInput(Ok(JudgeInput { layout, boards, queries })) => {
            Imported::JudgeInput { layout, boards: boards.len(), queries: queries.len() }
        }
        Import::JudgeInput(Err(error)) => Imported::BadFile { error },
        Import::Cases => Imported::Cases,
        Import::WordList => Imported::WordList,
    }))
}

fn judge_input(text: &str) -> Result<JudgeInput, JsError> {
    JudgeInput::read(text).and_then(Result::ok).ok_or_else(|| JsError::new("This is no judge's input."))
}

#[derive(Serialize)]
struct Query {
    #[serde(flatten)]
    example: Example,
    board: usize,
    answer: String,
}

/// One query of a text that was imported as a judge's input.
#[wasm_bindgen(unchecked_return_type = "Query")]
pub fn judge_query(text: &str, index: usize) -> Result<JsValue, JsValue> {
    let input = judge_input(text)?;
    let query = *input.queries.get(index).ok_or_else(|| JsError::new("There is no such query."))?;
    let example = Example::new(&input.boards[query.board], query.ends);
    Ok(to_js(&Query { example, board: query.board + 1, answer: input.answer(query) }))
}

#[wasm_bindgen]
pub fn judge_output(text: &str) -> Result<String, JsError> {
    Ok(judge_input(text)?.output())
}

#[wasm_bindgen]
pub fn write_board(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    as_c_array: bool,
) -> Result<String, JsValue> {
    board_of(position)
        .map(|board| if as_c_array { write::c_array(&board) } else { write::rows(&board) + "\n" })
}
