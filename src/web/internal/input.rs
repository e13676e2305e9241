//! Reading the modes and actions that the page sends. Their types are in `types.d.ts`.

use crate::error::Error;
use crate::game::Action;
use crate::modes::{Mode, journey};
use crate::rules::Item;
use crate::web::{args, options};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

fn field(object: &JsValue, name: &str) -> JsValue {
    args::property(object, name).unwrap_or_default()
}

pub fn level_index(level: &JsValue) -> Result<usize, Error> {
    Ok(args::number_in("level", level, 1, journey::LEVELS.len() as u32)? as usize - 1)
}

pub fn mode(value: &JsValue) -> Result<Mode, Error> {
    let given = || args::property(value, "options").map(|given| options::read(&given)).transpose();
    let name = field(value, "mode");
    Ok(match name.as_string().unwrap_or_default().as_str() {
        "relaxed" => Mode::Relaxed(given()?.unwrap_or_default()),
        "puzzle" => Mode::Puzzle(given()?),
        "replay" => Mode::Replay,
        "journey" => Mode::Journey(level_index(&field(value, "level"))?),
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
