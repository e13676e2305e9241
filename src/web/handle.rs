//! The game handle that JavaScript holds.

use super::args::describe;
use crate::error::{Error, ErrorCode};
use crate::game::{Effect, Game};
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
    game: RefCell<Game>,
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
    pub fn new(mut game: Game) -> Self {
        game.tick(now() as u64);
        Self(Rc::new(Shared { game: game.into(), watcher: None.into() }))
    }

    pub fn game(&self) -> Ref<'_, Game> {
        self.0.game.borrow()
    }

    pub fn set_watcher(&self, watcher: Option<Weak<dyn Watcher>>) {
        self.0.watcher.replace(watcher);
    }

    fn begin(&self) -> std::cell::RefMut<'_, Game> {
        let mut game = self.0.game.borrow_mut();
        game.tick(now() as u64);
        game
    }

    fn finish(&self) {
        let effects = self.0.game.borrow_mut().take_effects();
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

    /// Acts on the game with its clock up to date, and then has the effects shown.
    pub fn with<T>(&self, act: impl FnOnce(&mut Game) -> T) -> Result<T, Error> {
        let handle = self.handle()?;
        let result = act(&mut handle.begin());
        handle.finish();
        Ok(result)
    }
}
