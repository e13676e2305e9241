//! The game handle that JavaScript holds.

use super::args::describe;
use play::game::{Action, Effect, Game};
use play::modes::Session;
use rules::error::{Error, ErrorCode};
use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    /// Whatever was passed as a game. Taking it untyped lets a wrong value get a coded error.
    #[wasm_bindgen(typescript_type = "Game")]
    pub type AnyGame;

    #[wasm_bindgen(method, catch, js_name = _share)]
    fn share(this: &AnyGame) -> Result<Handle, JsValue>;
}

/// Shows a game. It is told of effects only after the game's borrow has ended, so it may call back.
pub trait Watcher {
    fn notice(self: Rc<Self>, effects: Vec<Effect>);
}

struct Shared {
    session: RefCell<Session>,
    watcher: RefCell<Option<Weak<dyn Watcher>>>,
}

/// A game, to pass to the other exports. `free()` releases it without waiting for garbage collection.
#[wasm_bindgen(js_name = Game)]
#[derive(Clone)]
pub struct Handle(Rc<Shared>);

#[wasm_bindgen(js_class = Game)]
impl Handle {
    #[wasm_bindgen(js_name = _share, skip_typescript)]
    pub fn share(&self) -> Handle {
        self.clone()
    }
}

impl Handle {
    pub fn new(mut session: Session) -> Self {
        session.tick(now() as u64);
        Self(Rc::new(Shared { session: session.into(), watcher: None.into() }))
    }

    pub fn game(&self) -> Ref<'_, Game> {
        Ref::map(self.0.session.borrow(), Session::game)
    }

    pub fn set_watcher(&self, watcher: Option<Weak<dyn Watcher>>) {
        self.0.watcher.replace(watcher);
    }

    fn tick(&self) -> Vec<Effect> {
        self.0.session.borrow_mut().tick(now() as u64).into_iter().collect()
    }

    fn show(&self, effects: Vec<Effect>) {
        let watcher = self.0.watcher.borrow().as_ref().and_then(Weak::upgrade);
        if let Some(watcher) = watcher.filter(|_| !effects.is_empty()) {
            watcher.notice(effects);
        }
    }
}

impl AnyGame {
    pub fn handle(&self) -> Result<Handle, Error> {
        self.share().map_err(|_| ErrorCode::BadGame.with(&[&describe(self)]))
    }

    /// Reads the game, or thinks about it, with its clock up to date.
    pub fn with<T>(&self, read: impl FnOnce(&mut Session) -> T) -> Result<T, Error> {
        let handle = self.handle()?;
        let timed_out = handle.tick();
        let result = read(&mut handle.0.session.borrow_mut());
        handle.show(timed_out);
        Ok(result)
    }

    /// Applies an action with the clock up to date, and has its effects shown. A refused one gives none.
    pub fn apply(&self, action: Action) -> Result<Option<Vec<Effect>>, Error> {
        let handle = self.handle()?;
        let mut shown = handle.tick();
        let effects = handle.0.session.borrow_mut().apply(action);
        shown.extend_from_slice(effects.as_deref().unwrap_or_default());
        handle.show(shown);
        Ok(effects)
    }

    /// Like `apply`, but tells only whether the action was taken.
    pub fn act(&self, action: Action) -> Result<bool, Error> {
        self.apply(action).map(|effects| effects.is_some())
    }
}
