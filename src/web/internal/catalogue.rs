//! What the menus list.

use crate::board::{Gravity, MAX_SIDE, MAX_TURN_LIMIT};
use crate::deal::{MAX_DEALT_KINDS, Preset};
use crate::game::{COMBO_WINDOW_MS, FREEZE_MS, MATCHES_PER_ITEM};
use crate::modes::journey;
use crate::web::options;
use crate::web::output::to_js;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct InternalCatalogue {
    presets: Vec<InternalPreset>,
    #[tsify(type = "Gravity[]")]
    gravities: Vec<&'static str>,
    #[tsify(type = "(keyof Options)[]")]
    option_names: Vec<&'static str>,
    max_side: u32,
    max_kinds: u32,
    max_turns: u8,
    combo_window_ms: u32,
    freeze_ms: u32,
    matches_per_item: u32,
    levels: Vec<InternalLevel>,
}

#[derive(Serialize, Tsify)]
pub struct InternalPreset {
    #[tsify(type = "Preset")]
    name: &'static str,
    rows: u32,
    cols: u32,
    kinds: u32,
}

#[derive(Serialize, Tsify)]
pub struct InternalLevel {
    par_seconds: u32,
}

#[wasm_bindgen(unchecked_return_type = "InternalCatalogue")]
pub fn internal_catalogue() -> JsValue {
    let listed = |preset: Preset| {
        let (rows, cols, kinds) = preset.size();
        InternalPreset { name: preset.name(), rows: rows as u32, cols: cols as u32, kinds: kinds as u32 }
    };
    to_js(&InternalCatalogue {
        presets: Preset::all().map(listed).collect(),
        gravities: Gravity::all().map(Gravity::name).collect(),
        option_names: options::NAMES.into(),
        max_side: MAX_SIDE as u32,
        max_kinds: MAX_DEALT_KINDS as u32,
        max_turns: MAX_TURN_LIMIT,
        combo_window_ms: COMBO_WINDOW_MS,
        freeze_ms: FREEZE_MS,
        matches_per_item: MATCHES_PER_ITEM,
        levels: journey::LEVELS
            .iter()
            .map(|level| InternalLevel { par_seconds: level.par_seconds })
            .collect(),
    })
}
