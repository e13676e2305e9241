//! The `trace` export, and the functions that serve the lab alone.

use super::args;
use super::handle::AnyGame;
use super::output::{self, to_js};
use super::stage::InternalStage;
use crate::board::text::{self, Notice};
use crate::board::{Board, Cell, EMPTY, Move};
use crate::error::{Error, ErrorCode};
use crate::lab::answers::{self, Answer, Fault};
use crate::lab::cases::{Case, Suite};
use crate::lab::mistake::Mistake;
use crate::lab::trace::{Finder, Step, Trace};
use crate::lab::{figure, frame::Frame};
use crate::path::scan;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// One step of a finder. Its fields may change in any release.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TraceStep {
    #[serde(rename = "type")]
    name: &'static str,
    /// The cell of a BFS state, or the first corner of a scan's route.
    #[tsify(type = "Cell")]
    cell: [i32; 2],
    #[tsify(type = r#""up" | "right" | "down" | "left" | null"#)]
    direction: Option<&'static str>,
    turns: usize,
    /// The tile in the way of a scan's route.
    #[tsify(type = "Cell | null")]
    blocker: Option<[i32; 2]>,
}

impl From<&Step> for TraceStep {
    fn from(step: &Step) -> Self {
        let (cell, direction, turns, blocker) = match *step {
            Step::State(step) => (step.state().cell, step.state().direction, step.state().turns, None),
            Step::Scan(scan::Step::Route(route)) => (route.corners[0], None, route.turns, route.blocker),
            Step::Scan(scan::Step::Ray(ray)) => (ray.from, Some(ray.direction), ray.turns, None),
        };
        let direction = direction.map(|direction| ["up", "right", "down", "left"][direction as usize]);
        Self {
            name: step.name(),
            cell: output::cell(cell),
            direction,
            turns,
            blocker: blocker.map(output::cell),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct TraceResult {
    steps: Vec<TraceStep>,
    #[tsify(type = "Cell[] | null")]
    path: Option<Vec<[i32; 2]>>,
}

impl From<&Trace> for TraceResult {
    fn from(trace: &Trace) -> Self {
        Self {
            steps: trace.steps.iter().map(TraceStep::from).collect(),
            path: trace.path.as_ref().map(output::path),
        }
    }
}

/// Runs a real finder between two tiles, with the mistakes whose bits are set in `switches`.
fn record(board: &Board, [a, b, finder]: [&JsValue; 3], switches: u8) -> Result<Trace, Error> {
    let tile = |name: &str, value, other: Option<Cell>| {
        let cell = args::cell(name, value)?;
        let is_tile = board.kind(cell) != EMPTY && Some(cell) != other;
        is_tile.then_some(cell).ok_or_else(|| ErrorCode::BadCell.with(&[&name, &args::describe(value)]))
    };
    let a = tile("a", a, None)?;
    let ends = [a, tile("b", b, Some(a))?];
    let finder = match finder.as_string().as_deref() {
        Some("bfs") => Finder::Bfs,
        Some("scan") => Finder::Scan,
        _ => return Err(args::bad("finder", finder, "bfs, scan")),
    };
    let mistakes: Vec<_> =
        (0..3).filter(|bit| switches >> bit & 1 != 0).map(|bit| Mistake::ALL[bit]).collect();
    Ok(Trace::record(board, ends, finder, &mistakes))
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
    let board = board_of(game)?;
    let mut trace = record(&board, [a, b, finder], 0)?;
    trace.path.take_if(|_| !board.are_twins(trace.ends[0], trace.ends[1]));
    Ok(to_js(&TraceResult::from(&trace)))
}

fn board_of(game: &AnyGame) -> Result<Board, Error> {
    Ok(game.handle()?.game().board().clone())
}

/// Rows and columns in turn, as cells.
fn cells(numbers: &[i32]) -> Vec<Cell> {
    numbers.chunks_exact(2).map(|pair| Cell::new(pair[0], pair[1])).collect()
}

/// A recorded search, to be shown at any of its steps.
#[wasm_bindgen]
pub struct InternalSearch(Trace);

#[wasm_bindgen]
impl InternalSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &AnyGame,
        a: &JsValue,
        b: &JsValue,
        finder: &JsValue,
        switches: u8,
    ) -> Result<Self, Error> {
        record(&board_of(game)?, [a, b, finder], switches).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "TraceResult")]
    pub fn trace(&self) -> JsValue {
        to_js(&TraceResult::from(&self.0))
    }

    pub fn looked_at(&self) -> u32 {
        Frame::after(&self.0, usize::MAX).looked_at
    }

    pub fn queue_length(&self, index: usize) -> usize {
        Frame::after(&self.0, index).waiting.len()
    }

    /// Draws a step, and beside it the `right` path if the search goes wrong.
    pub fn draw(&self, stage: &InternalStage, index: usize, shows_pruned: bool, right: &[i32]) {
        let overlay = figure::search(&self.0, index, shows_pruned, &cells(right));
        stage.change(|scenery| scenery.view.overlay = overlay);
    }
}

/// Draws up to two tiles as picked, a right path, a student's path, and the cell where that goes wrong.
#[wasm_bindgen]
pub fn internal_draw_answer(
    stage: &InternalStage,
    ends: &[i32],
    right: &[i32],
    given: &[i32],
    fault: &[i32],
) {
    let overlay = figure::answer(&cells(ends), &cells(right), &cells(given), cells(fault).pop());
    stage.change(|scenery| scenery.view.overlay = overlay);
}

/// A board, two of its tiles and their right path; then what is wrong with an answer, and where.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct InternalCase {
    board: Vec<Vec<u8>>,
    #[tsify(type = "Cell")]
    a: [i32; 2],
    #[tsify(type = "Cell")]
    b: [i32; 2],
    #[tsify(type = "Cell[] | null")]
    path: Option<Vec<[i32; 2]>>,
    fault: Option<&'static str>,
    #[tsify(type = "Cell | null")]
    cell: Option<[i32; 2]>,
}

fn case_to_js(case: &Case, fault: Option<Fault>) -> JsValue {
    to_js(&InternalCase {
        board: case.board.to_rows(),
        a: output::cell(case.pair.a),
        b: output::cell(case.pair.b),
        path: case.path.as_ref().map(output::path),
        fault: fault.map(Fault::name),
        cell: fault.and_then(Fault::cell).map(output::cell),
    })
}

/// A pair that a mistake gets wrong: on the game's board, or failing that, on an example.
#[wasm_bindgen(unchecked_return_type = "InternalCase")]
pub fn internal_expose(game: &AnyGame, mistake: usize) -> Result<JsValue, Error> {
    let (board, mistake) = (board_of(game)?, Mistake::ALL[mistake % Mistake::ALL.len()]);
    let (board, [a, b]) = mistake.exposed_on(&board).map_or_else(|| mistake.example(), |pair| (board, pair));
    Ok(case_to_js(&Case { path: board.path(a, b), board, pair: Move { a, b } }, None))
}

/// A test case, with a verdict on an answer: whether it says that the tiles connect, and by what points.
#[wasm_bindgen(unchecked_return_type = "InternalCase")]
pub fn internal_case(
    seed: u32,
    rows: usize,
    cols: usize,
    index: usize,
    connects: bool,
    points: &[i32],
) -> Result<JsValue, Error> {
    let case = Suite::new(seed, rows, cols)?.case(index);
    let answer = match points {
        _ if !connects => Answer::No,
        [] => Answer::Yes,
        _ => Answer::Points(cells(points)),
    };
    Ok(case_to_js(&case, answers::judge(&case, &answer).err()))
}

#[derive(Serialize, Tsify)]
pub struct InternalReading {
    board: Vec<Vec<u8>>,
    /// Each notice's name and line.
    notices: Vec<(&'static str, u32)>,
}

#[wasm_bindgen(unchecked_return_type = "InternalReading")]
pub fn internal_read_board(text: &JsValue, minus_one_is_empty: bool) -> Result<JsValue, Error> {
    let (board, notices) = text::read(&args::text("board", text)?, minus_one_is_empty)?;
    let named = |notice: &Notice| match *notice {
        Notice::TrailingSeparator => ("trailing_separator", 0),
        Notice::Title { line } => ("title", line as u32),
        Notice::SizeLine { line } => ("size_line", line as u32),
        Notice::Labels => ("labels", 0),
        Notice::BlankRow { line } => ("blank_row", line as u32),
    };
    Ok(to_js(&InternalReading { board: board.to_rows(), notices: notices.iter().map(named).collect() }))
}

#[wasm_bindgen]
pub fn internal_write_board(game: &AnyGame, as_c_array: bool) -> Result<String, Error> {
    board_of(game).map(|board| if as_c_array { text::c_array(&board) } else { format!("{board}\n") })
}
