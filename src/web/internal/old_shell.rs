//! What the first shell calls. It goes when that does.

use crate::board::Gravity;
use crate::deal::Preset;
use crate::error::{Error, MAX_TEXT};
use crate::game::{Action, Effect, Outlook};
use crate::modes::{Form, Mode, Session, journey};
use crate::path::obstacle::Obstacle;
use crate::rules::OnStuck;
use crate::web::exports::fresh_seed;
use crate::web::handle::{AnyGame, Handle};
use crate::web::output::{self, to_js};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

pub fn effects<T>(effects: &[Effect], _typed: T) -> Vec<InternalEffect> {
    effects.iter().map(InternalEffect::from).collect()
}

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
    game.with(|session| {
        let game = session.game();
        to_js(&InternalDetails {
            assisted: game.tally().assisted,
            autoplayed: game.tally().autoplayed,
            cursor: game.log().position() as u32,
            turns: game.log().entries().len() as u32,
            matches: game.totals().matches,
            unwinnable: game.outlook() == Outlook::Unwinnable,
            settled: game.has_settled(),
            can_rewind: game.allows(Action::Rewind),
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
            Effect::Selected(_) => named("selected"),
            Effect::Deselected | Effect::Earned(_) | Effect::Spent(_) | Effect::Hammer { .. } => {
                named("deselected")
            }
            Effect::Different(_) | Effect::Frozen(_) => named("different"),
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
            Effect::Unmatched(_) | Effect::Unshuffled(_) | Effect::Unspent(_) => named("undone"),
            Effect::Jumped => named("jumped"),
            Effect::Paused => named("paused"),
            Effect::Resumed => named("resumed"),
            Effect::Won => named("won"),
            Effect::Lost => named("lost"),
        }
    }
}

#[wasm_bindgen]
pub fn internal_autoplay(game: &AnyGame) -> Result<bool, Error> {
    game.act(Action::Autoplay)
}

#[wasm_bindgen]
pub fn internal_note_help(game: &AnyGame) -> Result<(), Error> {
    game.with(|session| _ = session.game_mut().apply(Action::OpenLab))
}

#[wasm_bindgen]
pub fn internal_rewind(game: &AnyGame) -> Result<bool, Error> {
    game.act(Action::Rewind)
}

#[wasm_bindgen]
pub fn internal_replay_to(game: &AnyGame, position: usize) -> Result<(), Error> {
    game.with(|session| {
        if !matches!(session.mode(), Mode::Replay) {
            *session = Session::open(Mode::Replay, Some(&session.write(Form::Game, MAX_TEXT)?), fresh_seed)?;
        }
        Ok::<(), Error>(())
    })??;
    game.act(Action::Seek(position)).map(drop)
}

#[wasm_bindgen]
pub fn internal_set_hidden(game: &AnyGame, hidden: bool) -> Result<(), Error> {
    game.act(Action::SetHidden(hidden)).map(drop)
}

#[wasm_bindgen]
pub fn internal_set_waits(game: &AnyGame, waits: bool) -> Result<(), Error> {
    game.with(|session| {
        session.game_mut().rules.on_stuck = if waits { OnStuck::Wait } else { OnStuck::Shuffle }
    })
}

#[wasm_bindgen]
pub fn internal_save_within(game: &AnyGame, limit: usize) -> Result<String, Error> {
    game.with(|session| session.write(Form::Game, limit))?
}

#[wasm_bindgen]
pub fn internal_puzzle(game: &AnyGame) -> Result<String, Error> {
    game.with(|session| session.write(Form::Puzzle, MAX_TEXT))?
}

#[wasm_bindgen]
pub fn internal_seed() -> Result<String, Error> {
    fresh_seed()
}

#[wasm_bindgen]
pub fn internal_daily(date: &str) -> Result<Handle, Error> {
    Session::open(Mode::Daily(date.parse()?), None, fresh_seed).map(Handle::new)
}

#[wasm_bindgen]
pub fn internal_journey(level: u32) -> Result<Handle, Error> {
    Session::open(Mode::Journey(super::input::level_index(&level.into())?), None, fresh_seed).map(Handle::new)
}

#[wasm_bindgen]
pub fn internal_stars(game: &AnyGame, level: u32) -> Result<u32, Error> {
    let level = &journey::LEVELS[super::input::level_index(&level.into())?];
    game.with(|session| level.stars(session.game()))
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
