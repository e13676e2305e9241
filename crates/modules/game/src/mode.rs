//! Reading the modes that the page sends. Their type is in `types.d.ts`.

use boundary::{args, options};
use js_sys::JSON;
use play::game::{MANY_TILES, Options};
use play::modes::daily::Timing;
use play::modes::journey::{CHAPTERS, LEVEL_COUNT, LEVELS_PER_CHAPTER, Level};
use play::modes::{COUNTDOWN_SECONDS, Mode};
use rules::board::{Board, MAX_KIND};
use rules::error::Error;
use rules::solve::Question;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

fn field(object: &JsValue, name: &str) -> JsValue {
    args::property(object, name).unwrap_or_default()
}

fn level(value: &JsValue) -> Result<Level, Error> {
    let level = args::count("level", value).ok().and_then(Level::get);
    level.ok_or_else(|| args::bad("level", value, &format!("1–{LEVEL_COUNT}")))
}

pub fn read(value: &JsValue, read_board: Option<Vec<u8>>) -> Result<Mode, Error> {
    let read_board = read_board.and_then(|bytes| Question::from_bytes(&bytes)).map(|read| read.board);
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
        "journey" => Mode::Journey(level(&field(value, "level"))?),
        "daily" => Mode::Daily(args::text("date", &field(value, "date"))?.parse()?),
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

/// What it means to begin a date's Daily on the player's own `today`.
#[wasm_bindgen(unchecked_return_type = r#""late" | "on_time" | "not_out""#)]
pub fn daily_timing(date: &str, today: &str) -> Result<String, Error> {
    let timing = match Timing::of(&date.parse()?, &today.parse()?) {
        Timing::Late => "late",
        Timing::OnTime => "on_time",
        Timing::NotOut => "not_out",
    };
    Ok(timing.into())
}

/// The id of a Journey level's chapter, which is that of its backdrop.
#[wasm_bindgen]
pub fn chapter_of(level: u32) -> Option<String> {
    CHAPTERS.get((level.checked_sub(1)? / LEVELS_PER_CHAPTER) as usize).map(|&(id, _)| id.into())
}
