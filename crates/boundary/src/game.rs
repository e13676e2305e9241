//! A game as JavaScript holds it.
//!
//! The public exports never touch a game themselves. They call two methods of whatever they are given: `_dispatch`
//! with an action, and `_ask` with a question. So they work alike on their own games and on the element's, which
//! live in another module and tell their subscribers. [`Clocked`] answers those methods in both.

use crate::output::{ClickResult, Hint, State};
use crate::{args, to_js};
use play::game::{Action, Effect};
use play::modes::{Form, Session};
use rules::Item;
use rules::error::{Error, MAX_TEXT};
use rules::solve::{Question, Verdict};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// A game whose clock follows `performance.now()`.
pub struct Clocked {
    /// As it was when it was last brought up to date.
    pub session: Session,
    /// Time has run out, and no action has reported it yet.
    pub unreported: Option<Effect>,
}

impl Clocked {
    pub fn new(mut session: Session) -> Self {
        session.tick(now() as u64);
        Self { session, unreported: None }
    }

    pub fn up_to_date(&mut self) -> &mut Session {
        if let Some(effect) = self.session.tick(now() as u64) {
            self.unreported = Some(effect);
        }
        &mut self.session
    }

    /// Gives the action's effects, and what a public export answers for it: a `ClickResult`, a `Hint` or `null`, or
    /// whether it was allowed.
    pub fn dispatch(&mut self, action: &JsValue) -> Result<(Vec<Effect>, JsValue), Error> {
        let action = read_action(action)?;
        let session = self.up_to_date();
        let effects = action.and_then(|action| session.apply_known(action));
        let reply = match (action, effects.as_deref()) {
            (Some(Action::Pick(_)), effects) => {
                to_js(&effects.map_or(ClickResult::Ignored, ClickResult::from))
            }
            (Some(Action::Hint), Some([.., Effect::Hinted(hint)])) => to_js(&Hint::from(hint)),
            (Some(Action::Hint), _) => JsValue::NULL,
            (_, effects) => effects.is_some().into(),
        };
        Ok((self.unreported.take().into_iter().chain(effects.unwrap_or_default()).collect(), reply))
    }

    /// Positions and verdicts come and go as bytes.
    pub fn ask(&mut self, question: &str, verdict: Option<Vec<u8>>) -> Result<JsValue, Error> {
        let session = self.up_to_date();
        let allows_hint = session.allows(Action::Hint);
        if question == "save" {
            return session.write(Form::Game, MAX_TEXT).map(JsValue::from);
        }
        let game = session.game_mut();
        let verdict = Verdict::from_bytes(&verdict.unwrap_or_default());
        match question {
            "state" => return Ok(to_js(&State::from(&*game))),
            "position" => {
                return Ok(Question { board: game.board().clone(), gravity: game.rules().gravity }
                    .to_bytes()
                    .into());
            }
            "known" => return Ok(game.known_verdict().to_bytes().into()),
            "search" if allows_hint => {
                return Ok(game.question_for_hint().as_ref().map(Question::to_bytes).into());
            }
            "accept" => game.accept_verdict(verdict),
            "learn" => game.learn(verdict),
            _ => {}
        }
        Ok(JsValue::UNDEFINED)
    }
}

/// There is none for `tick`, which only reports what time has done.
pub fn read_action(value: &JsValue) -> Result<Option<Action>, Error> {
    let field = |name| args::property(value, name).unwrap_or_default();
    Ok(Some(match field("type").as_string().unwrap_or_default().as_str() {
        "tick" => return Ok(None),
        "pick" => Action::Pick(args::cell("cell", &field("cell"))?),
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
        "nudge" => Action::Nudge,
        "lift_limit" => Action::LiftLimit,
        "open_lab" => Action::OpenLab,
        "use" => Action::Use(Item::ALL[args::choice("item", &field("item"), &Item::ALL.map(Item::name))?]),
        "seek" => Action::Seek(args::count("position", &field("position"))? as usize),
        "set_hidden" => Action::SetHidden(field("hidden").is_truthy()),
        "prefer_waiting" => Action::PreferWaiting(field("waits").is_truthy()),
        _ => return Err(args::bad("type", &field("type"), "Action")),
    }))
}
