//! Reading the modes and actions that the page sends. Their types are in `types.d.ts`.

use crate::web::{args, options};
use play::game::Action;
use play::modes::journey::{LEVEL_COUNT, Level};
use play::modes::{COUNTDOWN_SECONDS, Mode};
use rules::Item;
use rules::error::Error;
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

pub fn mode(value: &JsValue) -> Result<Mode, Error> {
    let given = || args::property(value, "options").map(|given| options::read(&given)).transpose();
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
        _ => return Err(args::bad("mode", &name, "InternalMode")),
    })
}

pub fn action(value: &JsValue) -> Result<Action, Error> {
    let name = field(value, "type");
    Ok(match name.as_string().unwrap_or_default().as_str() {
        "pick" => Action::Pick(args::cell("cell", &field(value, "cell"))?),
        "deselect" => Action::Deselect,
        "hint" => Action::Hint,
        "shuffle" => Action::Shuffle,
        "undo" => Action::Undo,
        "redo" => Action::Redo,
        "rewind" => Action::Rewind,
        "pause" => Action::Pause,
        "resume" => Action::Resume,
        "continue" => Action::Continue,
        "restart" => Action::Restart,
        "autoplay" => Action::Autoplay,
        "guide" => Action::Guide,
        "open_lab" => Action::OpenLab,
        "use" => {
            Action::Use(Item::ALL[args::choice("item", &field(value, "item"), &Item::ALL.map(Item::name))?])
        }
        "seek" => Action::Seek(args::count("position", &field(value, "position"))? as usize),
        "set_hidden" => Action::SetHidden(field(value, "hidden").is_truthy()),
        "prefer_waiting" => Action::PreferWaiting(field(value, "waits").is_truthy()),
        _ => return Err(args::bad("type", &name, "InternalAction")),
    })
}
