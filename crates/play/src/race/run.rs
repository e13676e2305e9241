//! One side of a race: how far it had got at each moment.

use crate::game::{Game, Status, Tally};

/// What a run had besides the player's own eyes. Items are no help: they are earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// A hint, an undo, the lab, or more time.
    Assisted,
    Autoplayed,
}

impl Help {
    pub fn of(tally: Tally) -> Option<Self> {
        match tally {
            Tally { autoplayed: true, .. } => Some(Self::Autoplayed),
            Tally { assisted, continued, .. } => (assisted || continued).then_some(Self::Assisted),
        }
    }
}

/// A position of the log.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    /// By the game's own clock, so an item that stops it stops the rival too.
    pub at_ms: u32,
    /// Of the run's `total`.
    pub done: u32,
}

#[derive(Clone, Debug)]
pub struct Run {
    /// From the first board on, so never empty.
    pub(super) steps: Vec<Step>,
    /// How much there is to do, in the goal's own unit.
    pub total: u32,
    /// When it met the goal.
    pub finish_ms: Option<u32>,
    /// No step will be added.
    pub is_complete: bool,
    pub help: Option<Help>,
}

impl Run {
    /// A game that may still be in play. What was taken back is no part of it.
    pub fn live(mut game: Game) -> Self {
        let (end, status) = (game.log().position(), game.status());
        game.go_to(0);
        let (_, total) = game.progress();
        let mut at_ms = 0;
        let step = |position| {
            game.go_to(position);
            // A shuffle that thaws ice changes the goal, and with it the unit.
            let (done, now_of) = game.progress();
            let done = (u64::from(done) * u64::from(total) / u64::from(now_of.max(1))) as u32;
            at_ms = at_ms.max(game.totals().clock_ms(game.log().reached_ms()));
            Step { at_ms, done }
        };
        let steps = (0..=end).map(step).collect();
        let finish_ms = (status == Status::Won).then_some(at_ms);
        let is_complete = matches!(status, Status::Won | Status::Lost);
        Self { steps, total, finish_ms, is_complete, help: Help::of(game.tally()) }
    }

    /// A game that someone has stopped playing, finished or not.
    pub fn recorded(game: Game) -> Self {
        let mut run = Self { is_complete: true, ..Self::live(game) };
        // However quick it was, it makes no move before the race has begun.
        run.steps[1..].iter_mut().for_each(|step| step.at_ms = step.at_ms.max(1));
        run.finish_ms = run.finish_ms.map(|finish_ms| finish_ms.max(1));
        run
    }

    /// A game of which only the end is known.
    pub(super) fn ended(done: u32, total: u32, finish_ms: Option<u32>, help: Option<Help>) -> Self {
        let steps = vec![Step { at_ms: 0, done }];
        Self { steps, total, finish_ms, is_complete: true, help }
    }

    pub(super) fn position_at(&self, now_ms: u32) -> usize {
        self.steps.partition_point(|step| step.at_ms <= now_ms) - 1
    }
}
