//! The games that the exports make, and those that they are given.

use boundary::args::describe;
use boundary::game::Clocked;
use boundary::to_js;
use js_sys::Uint8Array;
use play::modes::Session;
use rules::error::{Error, ErrorCode};
use rules::solve::{Question, Verdict};
use serde::Serialize;
use wasm_bindgen::prelude::*;

// The generated declaration would name `Symbol.dispose`, which needs TypeScript's newest library.
#[wasm_bindgen(typescript_custom_section)]
const GAME: &str = "/** A game, to pass to the other exports. */
export class Game {
  private constructor();
  /** Releases it without waiting for garbage collection. */
  free(): void;
}";

#[wasm_bindgen(js_name = Game, skip_typescript)]
pub struct Handle(Clocked);

impl From<Session> for Handle {
    fn from(session: Session) -> Self {
        let session = session.at_once();
        Self(Clocked::new(session))
    }
}

#[wasm_bindgen(js_class = Game)]
impl Handle {
    #[wasm_bindgen(js_name = _dispatch, skip_typescript)]
    pub fn dispatch(&mut self, action: &JsValue) -> Result<JsValue, Error> {
        self.0.dispatch(action).map(|(_, reply)| reply)
    }

    #[wasm_bindgen(js_name = _ask, skip_typescript)]
    pub fn ask(&mut self, question: &str, verdict: Option<Vec<u8>>) -> Result<JsValue, Error> {
        self.0.ask(question, verdict)
    }
}

#[wasm_bindgen]
extern "C" {
    /// Whatever was passed as a game: see `boundary::game`.
    #[wasm_bindgen(typescript_type = "Game")]
    pub type AnyGame;

    #[wasm_bindgen(method, catch, js_name = _dispatch)]
    fn try_dispatch(this: &AnyGame, action: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = _ask)]
    fn try_ask(this: &AnyGame, question: &str, verdict: Option<Vec<u8>>) -> Result<JsValue, JsValue>;
}

#[derive(Serialize)]
struct Action<'a> {
    r#type: &'a str,
    cell: Option<[i32; 2]>,
}

impl AnyGame {
    fn refusal(&self) -> Error {
        ErrorCode::BadGame.with(&[&describe(self)])
    }

    pub fn dispatch(&self, name: &str, cell: Option<[i32; 2]>) -> Result<JsValue, Error> {
        self.try_dispatch(to_js(&Action { r#type: name, cell })).map_err(|_| self.refusal())
    }

    /// Tells whether the action was taken.
    pub fn act(&self, name: &str) -> Result<bool, Error> {
        self.dispatch(name, None).map(|reply| reply.is_truthy())
    }

    pub fn ask(&self, question: &str) -> Result<JsValue, Error> {
        self.try_ask(question, None).map_err(|_| self.refusal())
    }

    pub fn ask_for_bytes(&self, question: &str) -> Result<Vec<u8>, Error> {
        // A copy, since the array of a game in another frame is no instance of this frame's class.
        Ok(Uint8Array::new(&self.ask(question)?).to_vec())
    }

    pub fn tell(&self, what: &str, verdict: &Verdict) -> Result<(), Error> {
        self.try_ask(what, Some(verdict.to_bytes())).map(drop).map_err(|_| self.refusal())
    }

    pub fn position(&self) -> Result<Question, Error> {
        Question::from_bytes(&self.ask_for_bytes("position")?).ok_or_else(|| self.refusal())
    }
}
