//! Reading the modes that the page sends. Their type is in `types.d.ts`.

use boundary::{args, options};
use js_sys::JSON;
use play::game::{MANY_TILES, Options};
use play::modes::{COUNTDOWN_SECONDS, Mode, Plan};
use rules::board::{Board, MAX_KIND};
use rules::error::Error;
use rules::solve::Question;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

fn field(object: &JsValue, name: &str) -> JsValue {
    args::property(object, name).unwrap_or_default()
}

/// `prepared` is what another module has made of the mode: a board that was given as text, or a level's or a Daily's plan.
pub fn read(value: &JsValue, prepared: &[u8]) -> Result<Mode, Error> {
    let read_board = Question::from_bytes(prepared).map(|read| read.board);
    let with_board =
        |given| Ok(Options { board: read_board.or_else(|| plain_board(&given)), ..options::read(&given)? });
    let given = || -> Result<_, Error> { args::property(value, "options").map(with_board).transpose() };
    let name = field(value, "mode");
    Ok(match name.as_string().unwrap_or_default().as_str() {
        "relaxed" => Mode::Relaxed(given()?.unwrap_or_default()),
        "puzzle" => Mode::Puzzle(given()?),
        "countdown" => {
            let seconds = args::property(value, "seconds").unwrap_or(COUNTDOWN_SECONDS.into());
            let seconds = args::number_in("seconds", &seconds, 10, 3600)?;
            Mode::Countdown { options: options::read(&field(value, "options"))?, seconds }
        }
        "guided" => Mode::Guided,
        "race" => Mode::Race,
        "pairs" => Mode::Pairs { hints: field(value, "hints").is_truthy() },
        "replay" => Mode::Replay,
        "journey" => Mode::Journey(args::count("level", &field(value, "level"))?, Plan::from_bytes(prepared)),
        "daily" => Mode::Daily(args::text("date", &field(value, "date"))?, Plan::from_bytes(prepared)),
        _ => return Err(args::bad("mode", &name, "ModeRules")),
    })
}

/// A board that is given as rows of numbers, or as their JSON, needs no reader.
fn plain_board(options: &JsValue) -> Option<Board> {
    let given = args::given(options, "board")?;
    let rows = given.as_string().map_or(Ok(given), |text| JSON::parse(&text)).ok()?;
    args::grid("board", &rows, 0, MAX_KIND.into()).ok()
}

/// Whether these options can only be read by the module for board text.
#[wasm_bindgen]
pub fn needs_reader(#[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue) -> bool {
    let has = |name| args::given(options, name).is_some();
    has("empty") || has("stone") || (has("board") && plain_board(options).is_none())
}

/// Whether these options deal so many tiles that a worker should do it.
#[wasm_bindgen]
pub fn is_long_deal(#[wasm_bindgen(unchecked_param_type = "Options")] given: &JsValue) -> bool {
    options::read(given).is_ok_and(|Options { rows, cols, shape, .. }| {
        shape.map_or(rows.unwrap_or(0) * cols.unwrap_or(0), |shape| shape.remaining()) >= MANY_TILES
    })
}
