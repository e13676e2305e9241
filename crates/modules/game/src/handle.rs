//! A game, as the page holds it: actions go in, and effects and a snapshot come out.

use crate::effects::EffectReport;
use crate::snapshot::{Clock, Snapshot};
use crate::{attributes, mode};
use boundary::game::{Clocked, read_action};
use boundary::options::fresh_seed;
use boundary::{args, to_js};
use play::game::{Effect, Thought};
use play::modes::{Form, Session};
use play::pairs::{self, Answer};
use play::{course, save};
use rules::error::{Error, MAX_TEXT};
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// What a handle shares with the stage that draws it.
pub struct Shared {
    pub game: Clocked,
    /// Those of the last action.
    pub effects: Vec<Effect>,
}

#[wasm_bindgen]
pub struct Handle(pub(crate) Rc<RefCell<Shared>>);

#[derive(Serialize, Tsify)]
pub struct Outcome {
    /// What a public export answers for the action. For most, it is whether the action was allowed.
    #[serde(with = "boundary::preserve")]
    #[tsify(type = "unknown")]
    reply: JsValue,
    effects: Vec<EffectReport>,
    /// What they say about a pupil's knowledge.
    #[tsify(type = "unknown[]")]
    answers: Vec<Answer>,
    snapshot: Snapshot,
}

impl Handle {
    fn with<T>(&self, read: impl FnOnce(&mut Session) -> T) -> T {
        read(self.0.borrow_mut().game.up_to_date())
    }
}

#[wasm_bindgen]
impl Handle {
    /// Loads a save under a mode, or without one deals the mode's game. `prepared` is what the reader of board text made
    /// of the mode's options, if `needs_reader` said that it must, or the plan of a level or a Daily.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ModeRules")] mode: &JsValue,
        save: Option<String>,
        prepared: Option<Vec<u8>>,
    ) -> Result<Handle, Error> {
        let session =
            Session::open(mode::read(mode, &prepared.unwrap_or_default())?, save.as_deref(), fresh_seed)?;
        let session = if args::property(mode, "atOnce").is_some() { session.at_once() } else { session };
        Ok(Self(Rc::new(Shared { game: Clocked::new(session), effects: Vec::new() }.into())))
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn dispatch(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<JsValue, Error> {
        let Shared { game, effects } = &mut *self.0.borrow_mut();
        let reply;
        (*effects, reply) = game.dispatch(action)?;
        Ok(to_js(&Outcome {
            reply,
            effects: effects.iter().map(EffectReport::from).collect(),
            answers: pairs::answers(game.session.game(), effects),
            snapshot: Snapshot::from(&game.session),
        }))
    }

    /// For the public exports: see `boundary::game`.
    pub fn ask(&self, question: &str, verdict: Option<Vec<u8>>) -> Result<JsValue, Error> {
        self.0.borrow_mut().game.ask(question, verdict)
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        self.with(|session| to_js(&Snapshot::from(&*session)))
    }

    #[wasm_bindgen(unchecked_return_type = "Clock")]
    pub fn clock(&self) -> JsValue {
        self.with(|session| to_js(&Clock::from(&*session)))
    }

    /// Whether time has run out since the last action. A `tick` then reports it.
    pub fn has_run_out(&self) -> bool {
        self.0.borrow().game.unreported.is_some()
    }

    /// A save of the game's first board, of its story, or of all of it, in at most `limit` characters.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = r#""puzzle" | "replay" | "game""#)] form: &JsValue,
        limit: Option<usize>,
    ) -> Result<String, Error> {
        let form = [Form::Puzzle, Form::Replay, Form::Game]
            [args::choice("form", form, &["puzzle", "replay", "game"])?];
        self.with(|session| session.write(form, limit.unwrap_or(MAX_TEXT)))
    }

    /// Works a little on whether the game can be won. Gives whether there is more to do, or a question for the solver.
    #[wasm_bindgen(unchecked_return_type = "boolean | Uint8Array")]
    pub fn think(&self, steps: u32) -> JsValue {
        match self.with(|session| session.game_mut().think(steps)) {
            Thought::Search(question) => question.to_bytes().into(),
            thought => (thought == Thought::Working).into(),
        }
    }

    /// Whether an action would shuffle so large a board that a worker should `foresee` it first.
    pub fn is_long(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<bool, Error> {
        Ok(read_action(action)?
            .is_some_and(|action| self.with(|session| session.game().long_shuffle(action).is_some())))
    }

    /// The shuffle that an action will make, as the save of a new game.
    pub fn foresee(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<Option<String>, Error> {
        let action = read_action(action)?;
        Ok(self.with(|session| Some(save::save(&session.game().foresee_shuffle(action?)?))))
    }

    /// Takes what `foresee` gave for a copy of this game.
    pub fn prepare(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
        foreseen: &str,
    ) -> Result<(), Error> {
        if let Some(action) = read_action(action)? {
            let foreseen = save::load(foreseen)?;
            self.with(|session| session.game_mut().prepare_shuffle(action, &foreseen));
        }
        Ok(())
    }

    /// The options that give the first board.
    #[wasm_bindgen(unchecked_return_type = "Options")]
    pub fn first_options(&self) -> js_sys::Object {
        self.with(|session| attributes::first_options(session.game()))
    }

    pub fn count_moves(&self) -> usize {
        self.with(|session| session.game().moves().len())
    }

    /// As a course's puzzle that was dealt with this many tiles.
    pub fn course_score(&self, tiles: usize) -> usize {
        self.with(|session| course::puzzle_score(session.game(), tiles))
    }
}

/// The compiled module, for a worker to start its own copy from.
#[wasm_bindgen(unchecked_return_type = "WebAssembly.Module")]
pub fn compiled_module() -> JsValue {
    wasm_bindgen::module()
}

/// A save without the punctuation or words that a chat message ran into its end.
#[wasm_bindgen]
pub fn trim_save(text: &str) -> String {
    save::envelope::trim(text).into()
}
