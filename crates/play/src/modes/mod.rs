//! The ways to play. A [`Mode`] deals its game, and decides what is allowed and what a win earns.

pub mod arcade;
pub mod daily;
mod date;
pub mod journey;
mod plan;
mod record;
mod session;
pub mod simulated;

pub use date::Date;
pub use plan::{Plan, StarRule};
pub use record::Win;
pub use session::{Form, Session};

use crate::game::{Action, Game, Options, Status};
use rules::board::Gravity;
use rules::deal::Deal;
use rules::error::{Error, ErrorCode};
use rules::{Limits, Rules};

/// The time of a Countdown, unless the player sets another.
pub const COUNTDOWN_SECONDS: u32 = 300;

#[derive(Clone, Debug)]
pub enum Mode {
    /// A deal of the player's choosing.
    Relaxed(Options),
    /// Someone else's board: from options, or from the save in a link.
    Puzzle(Option<Options>),
    /// A game to watch.
    Replay,
    /// A level, by its number. With no plan, a stored game can only be looked at.
    Journey(u32, Option<Plan>),
    /// Likewise, by its date.
    Daily(String, Option<Plan>),
    /// Any board against a set time, with items.
    Countdown { options: Options, seconds: u32 },
    /// A first visit's small board, with a guide to the first three matches.
    Guided,
    /// The first board of a rival's save, under its rules.
    Race,
    /// One round of a teacher's pairs, where every answer stands.
    Pairs { hints: bool },
}

impl Mode {
    fn deal(&self, fresh_seed: impl FnOnce() -> Result<String, Error>) -> Result<Game, Error> {
        match self {
            Self::Journey(_, plan) | Self::Daily(_, plan) => plan.as_ref().ok_or(ErrorCode::NoDeal)?.start(),
            Self::Countdown { options, seconds } => {
                let mut game = options.start(fresh_seed)?;
                game.rules.limits = Some(Limits::with_time(seconds * 1000, 0));
                game.rules.items = true;
                Ok(game)
            }
            Self::Guided => Ok(Game::dealt(Deal::new(6, 4, 4, Gravity::None, "first-0")?, Rules::default())),
            _ => self.options().unwrap_or(&Options::default()).start(fresh_seed),
        }
    }

    fn options(&self) -> Option<&Options> {
        match self {
            Self::Relaxed(options) | Self::Puzzle(Some(options)) | Self::Countdown { options, .. } => {
                Some(options)
            }
            _ => None,
        }
    }

    pub fn star_rule(&self) -> Option<StarRule> {
        if let Self::Journey(_, Some(plan)) = self { Some(plan.stars) } else { None }
    }

    /// Whether its board may be drawn turned, to suit the screen. A given board never is, and a link's may be one.
    pub fn may_turn(&self) -> bool {
        match self {
            Self::Puzzle(options) => options.as_ref().is_some_and(|given| given.shape.is_some()),
            mode => !matches!(mode, Self::Replay),
        }
    }

    /// The lab stops the clock and shows pairs, which matters where time or a shared board is at stake.
    pub fn lab_is_help(&self) -> bool {
        matches!(self, Self::Journey(..) | Self::Daily(..) | Self::Countdown { .. } | Self::Race)
    }

    /// What an action comes to in this mode, if it is allowed at all.
    fn translate(&self, action: Action, game: &Game) -> Option<Action> {
        let position = game.log().position();
        match (self, action) {
            (Self::Replay, Action::Undo) => position.checked_sub(1).map(Action::Seek),
            (Self::Replay, Action::Redo) => Some(Action::Seek(position + 1)),
            (Self::Replay, Action::Seek(_)) => Some(action),
            (Self::Replay, _) | (_, Action::Seek(_)) => None,
            (Self::Race, Action::Autoplay | Action::PreferWaiting(_)) => None,
            (Self::Journey(..), Action::Autoplay) => None,
            (_, Action::LiftLimit) => matches!(self, Self::Journey(..)).then_some(action),
            (_, Action::Nudge) => self.star_rule()?.help_is_free.then_some(action),
            (Self::Race, Action::Undo) if game.status() == Status::Won => None,
            (Self::Pairs { hints }, Action::Hint) => hints.then_some(action),
            (Self::Pairs { .. }, _) => {
                use Action::*;
                matches!(action, Pick(_) | Deselect | Shuffle | Pause | Resume | SetHidden(_))
                    .then_some(action)
            }
            (Self::Guided, Action::Hint) if game.guide().is_some() => Some(Action::Guide),
            (_, Action::Guide) if !matches!(self, Self::Guided) => None,
            (_, Action::OpenLab) if !self.lab_is_help() => None,
            (_, Action::PreferWaiting(_)) if self.options().is_some_and(|given| given.on_stuck.is_some()) => {
                None
            }
            _ => Some(action),
        }
    }
}
