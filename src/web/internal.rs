//! Functions that serve the element alone. They may change in any release.

use super::handle::{AnyGame, Handle};
use super::output::{self, to_js};
use crate::board::Gravity;
use crate::deal::Preset;
use crate::error::{Error, ErrorCode};
use crate::game::{Effect, Game, OnStuck, Outlook};
use crate::modes::{self, journey};
use crate::path::detour::Obstacle;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What the controls show beyond `state`.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct InternalDetails {
    assisted: bool,
    autoplayed: bool,
    cursor: u32,
    turns: u32,
    matches: u32,
    unwinnable: bool,
    /// A hint would come at once.
    settled: bool,
    can_rewind: bool,
    odd: bool,
    /// A shuffle would do something.
    has_pair: bool,
    time_left_ms: Option<u32>,
    hints_left: Option<u32>,
    shuffles_left: Option<u32>,
}

#[wasm_bindgen(unchecked_return_type = "InternalDetails")]
pub fn internal_details(game: &AnyGame) -> Result<JsValue, Error> {
    game.with(|game| {
        to_js(&InternalDetails {
            assisted: game.tally().assisted,
            autoplayed: game.tally().autoplayed,
            cursor: game.history().cursor() as u32,
            turns: game.history().turns().len() as u32,
            matches: game.history().matches(),
            unwinnable: game.outlook() == Outlook::Unwinnable,
            settled: game.has_settled(),
            can_rewind: game.rewind_target().is_some(),
            odd: game.board().has_odd_count(),
            has_pair: game.board().counts().iter().any(|&count| count >= 2),
            time_left_ms: game.time_left_ms(),
            hints_left: game.hints_left(),
            shuffles_left: game.shuffles_left(),
        })
    })
}

/// An effect, as much of it as the page needs for words and sounds.
#[derive(Default, Serialize, Tsify)]
pub struct InternalEffect {
    #[serde(rename = "type")]
    #[tsify(
        type = r#""selected" | "deselected" | "different" | "detour" | "boxed" | "safe-hint" | "hint" | "matched" | "shuffled" | "auto-shuffled" | "undone" | "jumped" | "paused" | "resumed" | "won" | "lost""#
    )]
    name: &'static str,
    #[tsify(type = "Cell[]")]
    cells: Vec<[i32; 2]>,
    kind: u8,
    /// The turns of a detour, or the length of a combo.
    count: u32,
}

impl From<&Effect> for InternalEffect {
    fn from(effect: &Effect) -> Self {
        let named = |name| Self { name, ..Self::default() };
        match effect {
            Effect::Selected => named("selected"),
            Effect::Deselected => named("deselected"),
            Effect::Different(_) => named("different"),
            Effect::Blocked(_, Obstacle::TooManyTurns(route)) => {
                Self { count: route.turns() as u32, ..named("detour") }
            }
            Effect::Blocked(_, Obstacle::BoxedIn { .. }) => named("boxed"),
            Effect::Hinted(hint) => Self {
                cells: vec![output::cell(hint.pair.a), output::cell(hint.pair.b)],
                ..named(if hint.safe { "safe-hint" } else { "hint" })
            },
            Effect::Matched { matched, combo, .. } => {
                Self { kind: matched.kind, count: *combo, ..named("matched") }
            }
            Effect::Shuffled { automatic, .. } => {
                named(if *automatic { "auto-shuffled" } else { "shuffled" })
            }
            Effect::Unmatched(_) | Effect::Unshuffled(_) => named("undone"),
            Effect::Jumped => named("jumped"),
            Effect::Paused => named("paused"),
            Effect::Resumed => named("resumed"),
            Effect::Won => named("won"),
            Effect::Lost => named("lost"),
        }
    }
}

/// Thinks about whether the game can be won, and tells whether there is more to think about.
#[wasm_bindgen]
pub fn internal_think(game: &AnyGame, nodes: u32) -> Result<bool, Error> {
    game.with(|game| game.think(nodes))
}

#[wasm_bindgen]
pub fn internal_autoplay(game: &AnyGame) -> Result<bool, Error> {
    game.with(Game::autoplay)
}

#[wasm_bindgen]
pub fn internal_note_help(game: &AnyGame) -> Result<(), Error> {
    game.with(Game::note_help)
}

#[wasm_bindgen]
pub fn internal_rewind(game: &AnyGame) -> Result<bool, Error> {
    game.with(Game::rewind)
}

#[wasm_bindgen]
pub fn internal_replay_to(game: &AnyGame, position: usize) -> Result<(), Error> {
    game.with(|game| game.replay_to(position))
}

/// The clock of a hidden game stands still.
#[wasm_bindgen]
pub fn internal_set_hidden(game: &AnyGame, hidden: bool) -> Result<(), Error> {
    game.with(|game| game.set_hidden(hidden))
}

#[wasm_bindgen]
pub fn internal_set_waits(game: &AnyGame, waits: bool) -> Result<(), Error> {
    game.with(|game| game.set_on_stuck(if waits { OnStuck::Wait } else { OnStuck::Shuffle }))
}

#[wasm_bindgen]
pub fn internal_save_within(game: &AnyGame, limit: usize) -> Result<String, Error> {
    game.with(|game| crate::save::save_within(game, limit))
}

/// A save of the game as it was dealt.
#[wasm_bindgen]
pub fn internal_puzzle(game: &AnyGame) -> Result<String, Error> {
    game.with(|game| crate::save::puzzle(game))
}

#[wasm_bindgen]
pub fn internal_seed() -> Result<String, Error> {
    super::exports::fresh_seed()
}

#[wasm_bindgen]
pub fn internal_daily(date: &str) -> Result<Handle, Error> {
    modes::daily(date).map(Handle::new)
}

fn level_index(level: usize) -> Result<usize, Error> {
    let index = level.checked_sub(1).filter(|&index| index < journey::LEVELS.len());
    index.ok_or_else(|| {
        ErrorCode::BadOption.with(&[&"level", &level, &format_args!("1–{}", journey::LEVELS.len())])
    })
}

/// Levels count from 1.
#[wasm_bindgen]
pub fn internal_journey(level: usize) -> Result<Handle, Error> {
    journey::start(level_index(level)?).map(Handle::new)
}

#[wasm_bindgen]
pub fn internal_stars(game: &AnyGame, level: usize) -> Result<u32, Error> {
    let level = &journey::LEVELS[level_index(level)?];
    game.with(|game| level.stars(game))
}

/// What the menus list.
#[derive(Serialize, Tsify)]
pub struct InternalCatalogue {
    #[tsify(type = "[Preset, number, number, number][]")]
    presets: Vec<(&'static str, u32, u32, u32)>,
    #[tsify(type = "Gravity[]")]
    gravities: Vec<&'static str>,
    /// Each level's par, in seconds.
    pars: Vec<u32>,
}

#[wasm_bindgen(unchecked_return_type = "InternalCatalogue")]
pub fn internal_catalogue() -> JsValue {
    let listed = |preset: Preset| {
        let (rows, cols, kinds) = preset.size();
        (preset.name(), rows as u32, cols as u32, kinds as u32)
    };
    to_js(&InternalCatalogue {
        presets: Preset::all().map(listed).collect(),
        gravities: Gravity::all().map(Gravity::name).collect(),
        pars: journey::LEVELS.iter().map(|level| level.par_seconds).collect(),
    })
}
