//! A game in progress: its rules, its log, and what is known about winning it.
//!
//! [`Game::apply`] is the one way to play it, and [`Game::tick`] the one way to pass time.

mod action;
mod clock;
mod effect;
mod foresight;
mod goal;
mod guide;
mod help;
mod knowledge;
mod log;
mod options;
mod play;
mod reach;
mod repair;
mod solving;
mod totals;
mod undo;

pub use action::Action;
pub use effect::{Effect, Hint};
pub use foresight::MANY_TILES;
pub use guide::{Guide, Lesson};
pub use help::Prospect;
pub use knowledge::{Knowledge, Outlook, Thought, Win};
pub use log::{Entry, Log, Shuffle};
pub use options::{Options, Placement};
pub use totals::{COMBO_WINDOW_MS, FREEZE_MS, MATCHES_PER_ITEM, Totals};

use rules::board::{Board, Cell, Move};
use rules::deal::Deal;
use rules::solve::Verdict;
use rules::{Item, OnStuck, Rules};
use std::cell::OnceCell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Paused,
    Stuck,
    Won,
    /// Time ran out, or the tiles did before the goal was met.
    Lost,
}

/// What has been spent since the start. Undo gives none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The time in play, which goes on while an item stops the clock.
    pub played_ms: u32,
    pub hints: u32,
    pub shuffles: u32,
    pub assisted: bool,
    pub autoplayed: bool,
    /// A win was taken back, so the next one is no new result.
    pub won_before: bool,
    /// Play went on after time ran out.
    pub continued: bool,
}

/// Bytes that travel with a game in its saves, and mean nothing to the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    /// An odd number, listed in docs/formats.md.
    pub tag: u32,
    pub bytes: Vec<u8>,
}

pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) log: Log,
    pub(crate) knowledge: Knowledge,
    searches: reach::Searches,
    pub(crate) tally: Tally,
    pub(crate) selected: Option<Cell>,
    pub(crate) paused: bool,
    pub attachments: Vec<Attachment>,
    hidden: bool,
    /// The clock waits for the first move to be begun.
    pub(crate) awaits_start: bool,
    prefers_waiting: bool,
    hammer_raised: bool,
    last_tick_ms: Option<u64>,
    moves: OnceCell<Vec<Move>>,
    pub(crate) hint: Option<Hint>,
    /// A board, and what a shuffle of it gives.
    foreseen: Option<(Board, Deal)>,
}

impl Game {
    /// A game on a board taken as it stands.
    pub fn given(board: Board, rules: Rules) -> Self {
        Self {
            rules,
            log: Log::new(board, Totals::default()),
            knowledge: Knowledge::new(rules.gravity),
            searches: reach::Searches::default(),
            tally: Tally::default(),
            selected: None,
            paused: false,
            attachments: Vec::new(),
            hidden: false,
            awaits_start: false,
            prefers_waiting: false,
            hammer_raised: false,
            last_tick_ms: None,
            moves: OnceCell::new(),
            hint: None,
            foreseen: None,
        }
    }

    pub fn dealt(deal: Deal, rules: Rules) -> Self {
        let mut game = Self::given(deal.board, rules);
        game.knowledge.learn(0, Verdict::Winnable(deal.solution));
        game
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn board(&self) -> &Board {
        self.log.board()
    }

    pub fn totals(&self) -> &Totals {
        self.log.totals()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// What happens when a match leaves no move, by the rules or by the player's wish.
    pub fn on_stuck(&self) -> OnStuck {
        if self.prefers_waiting { OnStuck::Wait } else { self.rules.on_stuck }
    }

    pub fn holds(&self, item: Item) -> bool {
        self.totals().items[item as usize] > 0
    }

    pub fn is_hammer_raised(&self) -> bool {
        self.hammer_raised
    }

    /// Every legal move, worked out once per position.
    pub fn moves(&self) -> &[Move] {
        self.moves.get_or_init(|| self.board().moves())
    }

    pub fn status(&self) -> Status {
        if goal::is_met(self.rules.goal, self.board(), self.totals()) {
            Status::Won
        } else if self.time_left_ms() == Some(0) || self.board().remaining() == 0 {
            Status::Lost
        } else if self.paused {
            Status::Paused
        } else if self.moves().is_empty() {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Stuck)
    }

    /// Adds an entry to the log.
    pub(crate) fn record(&mut self, entry: Entry) {
        self.knowledge.follow(&self.log, &entry);
        self.log.push(entry);
        self.leave_position();
    }

    /// Nothing outlives the position that it belonged to.
    fn leave_position(&mut self) {
        self.selected = None;
        self.hint = None;
        self.hammer_raised = false;
        self.foreseen = None;
        self.moves.take();
    }
}
