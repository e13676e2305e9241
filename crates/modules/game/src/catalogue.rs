//! What the menus list.

use boundary::to_js;
use play::modes::COUNTDOWN_SECONDS;
use rules::board::{Gravity, MAX_SIDE, MAX_TURN_LIMIT};
use rules::deal::{MAX_DEALT_KINDS, Preset};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Catalogue {
    presets: Vec<PresetSize>,
    #[tsify(type = "Gravity[]")]
    gravities: Vec<&'static str>,
    max_side: u32,
    max_kinds: u32,
    max_turns: u8,
    countdown_seconds: u32,
}

#[derive(Serialize, Tsify)]
pub struct PresetSize {
    #[tsify(type = "Preset")]
    name: &'static str,
    rows: u32,
    cols: u32,
    kinds: u32,
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> JsValue {
    let listed = |preset: Preset| {
        let (rows, cols, kinds) = preset.size();
        PresetSize { name: preset.name(), rows: rows as u32, cols: cols as u32, kinds: kinds as u32 }
    };
    to_js(&Catalogue {
        presets: Preset::all().map(listed).collect(),
        gravities: Gravity::all().map(Gravity::name).collect(),
        max_side: MAX_SIDE as u32,
        max_kinds: MAX_DEALT_KINDS as u32,
        max_turns: MAX_TURN_LIMIT,
        countdown_seconds: COUNTDOWN_SECONDS,
    })
}
