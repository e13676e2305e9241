//! The ways to play. A [`Mode`] deals its game, and decides what is allowed and what a win earns.

pub mod daily;
pub mod journey;
mod record;
mod session;

pub use record::Reward;
pub use session::{Form, Session};

use crate::error::Error;
use crate::game::{Action, Game, Options};

#[derive(Clone, Debug)]
pub enum Mode {
    /// A deal of the player's choosing.
    Relaxed(Options),
    /// Someone else's board: from options, or from the save in a link.
    Puzzle(Option<Options>),
    /// A game to watch.
    Replay,
    /// A place in the list of levels.
    Journey(usize),
    Daily(daily::Date),
}

impl Mode {
    fn deal(&self, fresh_seed: impl FnOnce() -> Result<String, Error>) -> Result<Game, Error> {
        match self {
            Self::Journey(index) => journey::start(*index),
            Self::Daily(date) => daily::start(date),
            _ => self.options().unwrap_or(&Options::default()).start(fresh_seed),
        }
    }

    fn options(&self) -> Option<&Options> {
        match self {
            Self::Relaxed(options) | Self::Puzzle(Some(options)) => Some(options),
            _ => None,
        }
    }

    pub fn level(&self) -> Option<&'static journey::Level> {
        if let Self::Journey(index) = self { journey::LEVELS.get(*index) } else { None }
    }

    /// The lab stops the clock and shows pairs, which matters where stars or a shared board are at stake.
    pub fn lab_is_help(&self) -> bool {
        matches!(self, Self::Journey(_) | Self::Daily(_))
    }

    /// What an action comes to in this mode, if it is allowed at all.
    fn translate(&self, action: Action, game: &Game) -> Option<Action> {
        let position = game.log().position();
        match (self, action) {
            (Self::Replay, Action::Undo) => position.checked_sub(1).map(Action::Seek),
            (Self::Replay, Action::Redo) => Some(Action::Seek(position + 1)),
            (Self::Replay, Action::Seek(_)) => Some(action),
            (Self::Replay, _) | (_, Action::Seek(_)) => None,
            (_, Action::OpenLab) if !self.lab_is_help() => None,
            (_, Action::PreferWaiting(_)) if self.options().is_some_and(|given| given.on_stuck.is_some()) => {
                None
            }
            _ => Some(action),
        }
    }
}
