//! The `trace` export. All else that the lab shows comes from its own module.

use super::handle::AnyGame;
use boundary::{args, output, to_js};
use rules::board::{Cell, EMPTY};
use rules::error::{Error, ErrorCode};
use rules::path::report::StepReport;
use rules::path::{Observer, bfs, scan};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Default, Serialize)]
struct TraceResult {
    steps: Vec<StepReport>,
    path: Option<Vec<[i32; 2]>>,
}

impl<Step: Into<StepReport>> Observer<Step> for TraceResult {
    fn see(&mut self, step: Step) {
        self.steps.push(step.into());
    }
}

/// The steps that a real finder takes between two tiles, and the path that would match them: `null` if
/// there is none, or if their kinds differ. Changes nothing.
#[wasm_bindgen(unchecked_return_type = "TraceResult")]
pub fn trace(
    game: &AnyGame,
    #[wasm_bindgen(unchecked_param_type = "Cell")] a: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell")] b: &JsValue,
    #[wasm_bindgen(unchecked_param_type = r#""bfs" | "scan""#)] finder: &JsValue,
) -> Result<JsValue, Error> {
    let board = game.position()?.board;
    let tile = |name: &str, value, other: Option<Cell>| {
        let cell = args::cell(name, value)?;
        let is_tile = board.kind(cell) != EMPTY && Some(cell) != other;
        is_tile.then_some(cell).ok_or_else(|| ErrorCode::BadCell.with(&[&name, &args::describe(value)]))
    };
    let a = tile("a", a, None)?;
    let b = tile("b", b, Some(a))?;
    let mut result = TraceResult::default();
    let path = match args::choice("finder", finder, &["bfs", "scan"])? {
        0 => bfs::find(&board, a, b, &mut result),
        _ => scan::find(&board, a, b, &mut result),
    };
    result.path = path.filter(|_| board.are_twins(a, b)).as_ref().map(output::path);
    Ok(to_js(&result))
}
