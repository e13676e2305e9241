//! Searches, step by step.

use super::board_of;
use boundary::{from_js, to_js};
use lab::figure;
use lab::frame::Frame;
use lab::mistake::{Harm, Mistake, harm_of};
use lab::position::{self, Place, Position};
use lab::trace::{Finder, Step, Trace};
use rules::board::Board;
use rules::board::Cell;
use rules::path::Path;
use rules::path::report::StepReport;
use rules::path::{scan, state};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// How many states or routes of a list the page shows.
const MOST_STATES: usize = 7;
const MOST_ROUTES: usize = 40;

#[derive(Deserialize)]
struct Search {
    position: Position,
    ends: [Place; 2],
    finder: Finder,
    mistakes: Vec<Mistake>,
}

/// A search takes a few milliseconds at most, so it is run afresh for each question.
fn run(search: JsValue) -> Result<(Board, Trace), JsValue> {
    let Search { position, ends, finder, mistakes } = from_js(search)?;
    let board = position.to_board()?;
    let [a, b] = ends.map(position::cell);
    if a == b || board.kind(a) == 0 || board.kind(b) == 0 {
        return Err(JsError::new("A search needs two tiles.").into());
    }
    let trace = Trace::record(&board, [a, b], finder, &mistakes);
    Ok((board, trace))
}

fn right_path(board: &Board, trace: &Trace) -> Option<Path> {
    scan::find(board, trace.ends[0], trace.ends[1], &mut ())
}

#[derive(Serialize)]
struct Outcome {
    steps: usize,
    looked_at: u32,
    kept: usize,
    path: Option<Vec<Place>>,
    right: Option<Vec<Place>>,
    is_wrong: bool,
    was_stopped: bool,
}

#[wasm_bindgen(unchecked_return_type = "Outcome")]
pub fn search_outcome(
    #[wasm_bindgen(unchecked_param_type = "Search")] search: JsValue,
) -> Result<JsValue, JsValue> {
    let (board, trace) = run(search)?;
    let last = Frame::after(&trace, usize::MAX);
    Ok(to_js(&Outcome {
        steps: trace.steps.len(),
        looked_at: last.looked_at,
        kept: last.done.len() + last.waiting.len() + last.routes.len(),
        path: trace.path.as_ref().map(position::places),
        right: right_path(&board, &trace).as_ref().map(position::places),
        is_wrong: harm_of(&board, &trace) != Harm::None,
        was_stopped: trace.was_stopped,
    }))
}

#[derive(Serialize)]
struct Listed {
    count: usize,
    shown: Vec<StepReport>,
}

impl Listed {
    fn last<T: Copy>(most: usize, all: &[T], report: impl Fn(T) -> StepReport) -> Self {
        Self {
            count: all.len(),
            shown: all[all.len().saturating_sub(most)..].iter().copied().map(report).collect(),
        }
    }
}

#[derive(Serialize)]
struct Variables {
    step: Option<StepReport>,
    waiting: Listed,
    visited: Listed,
    routes: Listed,
    pruned: Vec<(&'static str, usize)>,
}

/// The step `index`, and the finder's variables once it is done.
#[wasm_bindgen(unchecked_return_type = "Frame")]
pub fn search_frame(
    #[wasm_bindgen(unchecked_param_type = "Search")] search: JsValue,
    index: usize,
) -> Result<JsValue, JsValue> {
    let (_, trace) = run(search)?;
    let frame = Frame::after(&trace, index);
    let report = |state| StepReport::from(state::Step::Dequeue(state));
    let mut waiting = Vec::from(frame.waiting);
    let count = waiting.len();
    // What comes next is at the front of a queue, and at the top of a stack.
    if !frame.is_recursive {
        waiting.truncate(MOST_STATES);
    }
    let mut pruned: Vec<(&str, usize)> = Vec::new();
    for name in frame.pruned.iter().map(|&(state, reason)| state::Step::Prune(state, reason).name()) {
        match pruned.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => pruned.push((name, 1)),
        }
    }
    Ok(to_js(&Variables {
        step: trace.steps.get(index).map(|&step| match step {
            Step::State(step) => step.into(),
            Step::Scan(step) => step.into(),
        }),
        waiting: Listed { count, ..Listed::last(MOST_STATES, &waiting, report) },
        visited: Listed::last(MOST_STATES, &frame.done, report),
        routes: Listed::last(MOST_ROUTES, &frame.routes, StepReport::from),
        pruned,
    }))
}

/// What the stage draws for the step `index`.
#[wasm_bindgen]
pub fn search_overlay(
    #[wasm_bindgen(unchecked_param_type = "Search")] search: JsValue,
    index: usize,
    shows_pruned: bool,
) -> Result<Vec<f32>, JsValue> {
    let (board, trace) = run(search)?;
    let right = right_path(&board, &trace).filter(|_| harm_of(&board, &trace) != Harm::None);
    Ok(figure::search(&trace, index, shows_pruned, right.as_ref().map_or(&[], Path::points)).0)
}

#[derive(Deserialize)]
struct Evidence {
    ends: Vec<Place>,
    right: Option<Vec<Place>>,
    given: Option<Vec<Place>>,
    cell: Option<Place>,
}

/// What the stage draws for picked tiles, a right path, a student's path, and the cell where that goes wrong.
#[wasm_bindgen]
pub fn answer_overlay(
    #[wasm_bindgen(unchecked_param_type = "Evidence")] evidence: JsValue,
) -> Result<Vec<f32>, JsValue> {
    let Evidence { ends, right, given, cell } = from_js(evidence)?;
    let [ends, right, given] = [Some(ends), right, given]
        .map(|places| places.into_iter().flatten().map(position::cell).collect::<Vec<_>>());
    Ok(figure::answer(&ends, &right, &given, cell.map(position::cell)).0)
}

#[derive(Serialize)]
pub struct Example {
    position: Position,
    ends: [Place; 2],
    path: Option<Vec<Place>>,
}

impl Example {
    pub fn new(board: &Board, [a, b]: [Cell; 2]) -> Self {
        let path = board.path(a, b).as_ref().map(position::places);
        Self { position: board.into(), ends: [a, b].map(position::place), path }
    }
}

/// Each mistake, with the finders that can make it.
#[wasm_bindgen(unchecked_return_type = "[Mistake, Finder[]][]")]
pub fn mistakes() -> Result<JsValue, JsValue> {
    Ok(to_js(&Mistake::ALL.map(|mistake| (mistake, mistake.finders()))))
}

/// A pair that a mistake gets wrong: in this position, or failing that, in an example.
#[wasm_bindgen(unchecked_return_type = "Example")]
pub fn expose(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: JsValue,
) -> Result<JsValue, JsValue> {
    let (board, mistake) = (board_of(position)?, from_js::<Mistake>(mistake)?);
    let (board, ends) = mistake.exposed_on(&board).map_or_else(|| mistake.example(), |ends| (board, ends));
    Ok(to_js(&Example::new(&board, ends)))
}

/// Of a dozen legal moves, the one with the most corners. `draw`, from 0 to 1, chooses the dozen.
#[wasm_bindgen(unchecked_return_type = "Cell[]")]
pub fn pair_to_watch(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    draw: f64,
) -> Result<JsValue, JsValue> {
    let board = board_of(position)?;
    let mut moves = board.moves();
    let skipped = (draw.clamp(0.0, 1.0) * moves.len() as f64) as usize;
    moves.rotate_left(skipped);
    let some = moves.iter().step_by(moves.len().div_ceil(12).max(1));
    let best = some.rev().max_by_key(|pair| board.path(pair.a, pair.b).map(|path| path.turns()));
    Ok(to_js(&best.map_or(Vec::new(), |pair| vec![position::place(pair.a), position::place(pair.b)])))
}
