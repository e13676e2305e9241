//! Test cases: making them, checking answers to them, and handing them out.

use super::search::Example;
use boundary::{from_js, to_js};
use lab::export::Export;
use lab::marking;
use lab::suite::file::form_of;
use lab::suite::{Generator, Settings, Suite};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Source {
    Settings(Settings),
    File(String),
}

/// A suite under way. A large one takes seconds to make, so the last is kept.
pub struct Made {
    source: Source,
    pub suite: Suite,
    generator: Option<Generator>,
}

thread_local! {
    static LAST: RefCell<Option<Made>> = const { RefCell::new(None) };
}

impl Made {
    fn new(source: Source) -> Result<Self, JsValue> {
        let (suite, generator) = match &source {
            Source::File(text) => (Suite::read(text).map_err(|error| to_js(&error))?, None),
            Source::Settings(settings) => {
                Suite::start(*settings).map(|(suite, generator)| (suite, Some(generator)))?
            }
        };
        Ok(Self { source, suite, generator })
    }

    fn count(&self) -> usize {
        match self.source {
            Source::Settings(settings) => settings.count,
            Source::File(_) => self.suite.cases.len(),
        }
    }
}

/// Makes up to `more` of the cases that are still missing, and then looks at the suite.
pub fn with_suite<T>(source: JsValue, more: usize, look: impl FnOnce(&Made) -> T) -> Result<T, JsValue> {
    let source: Source = from_js(source)?;
    let mut made = LAST.take().filter(|made| made.source == source).map_or_else(|| Made::new(source), Ok)?;
    if let Some(generator) = &made.generator {
        let missing = made.suite.cases.len()..made.count();
        made.suite.cases.extend(missing.take(more).map(|index| generator.case(index)));
    }
    let seen = look(&made);
    LAST.set(Some(made));
    Ok(seen)
}

#[derive(Serialize)]
struct Progress {
    done: usize,
    count: usize,
    seed: Option<u32>,
    rows: usize,
    cols: usize,
    ring: bool,
    turns: Option<u8>,
    stones: bool,
    paths: bool,
}

/// Makes a few more cases, so that the page can stay alive meanwhile. Throws if a file is bad.
#[wasm_bindgen(unchecked_return_type = "Progress")]
pub fn prepare_suite(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    more: usize,
) -> Result<JsValue, JsValue> {
    with_suite(source, more, |made| {
        let Suite { seed, rule, paths, ref cases } = made.suite;
        let (rows, cols) = cases.first().map_or((0, 0), |case| (case.board.rows(), case.board.cols()));
        let stones = match made.source {
            Source::Settings(settings) => settings.stones,
            Source::File(_) => made.suite.has_stones(),
        };
        Ok(to_js(&Progress {
            done: cases.len(),
            count: made.count(),
            seed,
            rows,
            cols,
            ring: rule.ring,
            turns: rule.turns,
            stones,
            paths,
        }))
    })?
}

#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn check_answers(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    answers: &str,
) -> Result<JsValue, JsValue> {
    with_suite(source, usize::MAX, |made| Ok(to_js(&marking::check(&made.suite, answers))))?
}

/// The case with this number, counted from 1.
#[wasm_bindgen(unchecked_return_type = "Example | null")]
pub fn suite_case(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    number: usize,
) -> Result<JsValue, JsValue> {
    let index = number.saturating_sub(1);
    with_suite(source, 0, |made| {
        let case =
            made.suite.cases.get(index).cloned().or_else(|| Some(made.generator.as_ref()?.case(index)));
        Ok(to_js(&case.map(|case| Example::new(&case.board, case.ends))))
    })?
}

/// Each file's name and text.
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn export_suite(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Export")] what: JsValue,
    hides_seed: bool,
) -> Result<JsValue, JsValue> {
    let what: Export = from_js(what)?;
    with_suite(source, usize::MAX, |made| match hides_seed {
        true => Ok(to_js(&what.files(&Suite { seed: None, ..made.suite.clone() }))),
        false => Ok(to_js(&what.files(&made.suite))),
    })?
}

/// The answers to mark after a paste: `pasted` alone, or all that the field now holds.
#[wasm_bindgen]
pub fn answers_after_paste(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    joined: &str,
    pasted: &str,
) -> Result<String, JsValue> {
    with_suite(source, 0, |made| marking::after_paste(made.count(), joined, pasted).into())
}

/// Whether a text is a file of cases, and in which form. Its first 200 characters tell.
#[wasm_bindgen(unchecked_return_type = "\"plain\" | \"json\" | null")]
pub fn form_of_cases(text: &str) -> JsValue {
    to_js(&form_of(text))
}
