//! A game under its mode.

use super::Mode;
use crate::game::{Action, Effect, Game, Status};
use crate::pairs;
use crate::save;
use rules::OnStuck;
use rules::error::{Error, MAX_TEXT};
use rules::hash::fnv1a;

/// What a game can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Its first board, with its rules.
    Puzzle,
    /// What was done, from the first board on.
    Replay,
    /// All of it, to carry on with.
    Game,
}

pub struct Session {
    mode: Mode,
    game: Game,
    /// The save of a replay, which stays whole wherever the viewer is in it.
    watched: Option<String>,
    board_hash: u32,
    /// The clock of each attempt waits for its first move to be begun.
    waits: bool,
}

impl Session {
    /// Loads a save under a mode, or without one deals the mode's game.
    pub fn open(
        mode: Mode,
        save: Option<&str>,
        fresh_seed: impl FnOnce() -> Result<String, Error>,
    ) -> Result<Self, Error> {
        let game = save.map_or_else(|| mode.deal(fresh_seed), save::load)?;
        Ok(Self::new(mode, game))
    }

    pub fn new(mode: Mode, mut game: Game) -> Self {
        let mut watched = None;
        match mode {
            Mode::Replay => watched = Some(rewind_for_watching(&mut game)),
            Mode::Puzzle(None) | Mode::Race => {}
            // The first release stored the player's own setting as a rule of the game.
            _ => {
                game.rules.on_stuck =
                    mode.options().and_then(|given| given.on_stuck).unwrap_or(OnStuck::Shuffle)
            }
        }
        // An earlier release gave the first chapter a clock, which its saves still have.
        if matches!(&mode, Mode::Journey(_, Some(plan)) if plan.rules.limits.is_none()) {
            game.rules.limits = None;
        }
        // A round of pairs with no limit shows no clock, and its time is all the time that the pupil took.
        let waits = !matches!(mode, Mode::Pairs { .. }) || game.rules.limits.is_some();
        let is_untouched =
            game.tally.played_ms == 0 && game.selected.is_none() && game.log().entries().is_empty();
        game.awaits_start = waits && is_untouched;
        let board_hash = (fnv1a(game.log().board_at(0).bytes()) >> 32) as u32;
        Self { mode, game, watched, board_hash, waits }
    }

    /// The same, with a clock that does not wait for the first tap: after a count, against a run that was timed so,
    /// or for a program.
    pub fn at_once(mut self) -> Self {
        self.waits = false;
        self.game.awaits_start = false;
        self
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// For thinking and solving, which change only what is known.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// A hash of the first board, by which the page picks its pictures.
    pub fn board_hash(&self) -> u32 {
        self.board_hash
    }

    pub fn allows(&self, action: Action) -> bool {
        self.mode.translate(action, &self.game).is_some_and(|action| self.game.allows(action))
    }

    /// [`Game::apply`], for what the mode allows.
    pub fn apply(&mut self, action: Action) -> Option<Vec<Effect>> {
        self.game.search_for(self.mode.translate(action, &self.game)?);
        self.apply_known(action)
    }

    /// [`Game::apply_known`], for what the mode allows.
    pub fn apply_known(&mut self, action: Action) -> Option<Vec<Effect>> {
        let mut effects = self.game.apply_known(self.mode.translate(action, &self.game)?)?;
        if matches!(self.mode, Mode::Pairs { .. }) {
            pairs::settle_answer(&mut self.game, &mut effects);
        }
        match action {
            Action::Pick(_) | Action::Hint | Action::Shuffle | Action::Autoplay => {
                self.game.awaits_start = false
            }
            Action::Restart => self.game.awaits_start = self.waits,
            _ => {}
        }
        Some(effects)
    }

    /// The stars that a win at this moment would earn, in a mode that has stars.
    pub fn stars_in_reach(&self) -> Option<u32> {
        self.mode.star_rule().map(|rule| rule.in_reach(&self.game))
    }

    /// Whether an action would give up the third star, which is for a game with no help.
    pub fn costs_star(&self, action: Action) -> bool {
        self.stars_in_reach() == Some(3)
            && self.mode.star_rule().is_some_and(|rule| !rule.help_is_free)
            && self.allows(action)
            && self.game.is_live()
            && self.game.is_help(action)
    }

    pub fn tick(&mut self, now_ms: u64) -> Option<Effect> {
        self.game.tick(now_ms)
    }

    /// Whether it holds moves, done or undone, that would be lost if another game took its place.
    pub fn is_unfinished(&self) -> bool {
        // A round of pairs that ran out of time gives way to the next, with nothing to go back to.
        let is_over = match self.game.status() {
            Status::Lost => matches!(self.mode, Mode::Pairs { .. }),
            status => status == Status::Won,
        };
        self.watched.is_none() && !is_over && !self.game.log().entries().is_empty()
    }

    /// A countdown that is under way should not run before the player is ready for it again.
    pub fn should_pause(&self) -> bool {
        self.game.time_left_ms().is_some() && self.game.elapsed_ms() > 1000 && self.allows(Action::Pause)
    }

    /// A save of at most `limit` characters, as far as that can be done.
    pub fn write(&self, form: Form, limit: usize) -> Result<String, Error> {
        let whole = self.watched.as_deref().map(save::load).transpose()?;
        let (game, limit) = (whole.as_ref().unwrap_or(&self.game), limit.min(MAX_TEXT));
        Ok(match form {
            Form::Puzzle => save::puzzle(game, limit),
            Form::Replay => save::replay(game, limit),
            Form::Game => save::save_within(game, limit),
        })
    }
}

/// Takes a game to its start, with no limits and a clock that stands still. Gives the save of its story.
fn rewind_for_watching(game: &mut Game) -> String {
    // The first release shared a replay at the viewer's position, which may have been the start.
    if game.log().position() == 0 {
        game.go_to(game.log().entries().len());
    }
    game.forget_future();
    game.paused = false;
    game.selected = None;
    let story = save::save(game);
    game.rules.limits = None;
    game.go_to(0);
    game.tally.played_ms = 0;
    game.apply_known(Action::SetHidden(true));
    story
}
