//! A game in progress: selection, history, hints, score and clock.

mod effect;
mod help;
mod history;
mod options;
mod oracle;
mod repair;
mod score;

pub use effect::{Click, Effect, Hint};
pub use history::{History, Shuffle, Turn};
pub use options::Options;
pub use oracle::{Oracle, Outlook, Win};

use crate::board::{Board, Cell, EMPTY, Gravity, Move};
use crate::deal::{self, Deal, Random};
use crate::path::detour;
use crate::rules::{self, Match};
use crate::solve::Verdict;
use std::cell::OnceCell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnStuck {
    #[default]
    Shuffle,
    Wait,
}

/// What a timed game allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time_ms: u32,
    /// Won back by each match.
    pub bonus_ms: u32,
    pub hints: u32,
    /// Those that the player asks for. An automatic shuffle is free.
    pub shuffles: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub gravity: Gravity,
    pub on_stuck: OnStuck,
    pub limits: Option<Limits>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Paused,
    Stuck,
    Won,
    /// Time ran out.
    Lost,
}

/// What has been spent since the start. Undo gives none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub elapsed_ms: u32,
    pub hints: u32,
    pub shuffles: u32,
    pub assisted: bool,
    pub autoplayed: bool,
}

pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) history: History,
    pub(crate) oracle: Oracle,
    pub(crate) tally: Tally,
    pub(crate) selected: Option<Cell>,
    pub(crate) paused: bool,
    /// Nobody can see the game, so its clock stands still.
    hidden: bool,
    last_tick_ms: Option<u64>,
    moves: OnceCell<Vec<Move>>,
    hint: Option<Hint>,
    effects: Vec<Effect>,
}

impl Game {
    /// A game on a board taken as it stands.
    pub fn given(board: Board, rules: Rules) -> Self {
        Self {
            rules,
            history: History::new(board, 0),
            oracle: Oracle::new(rules.gravity),
            tally: Tally::default(),
            selected: None,
            paused: false,
            hidden: false,
            last_tick_ms: None,
            moves: OnceCell::new(),
            hint: None,
            effects: Vec::new(),
        }
    }

    pub fn dealt(deal: Deal, rules: Rules) -> Self {
        let mut game = Self::given(deal.board, rules);
        game.oracle.learn(0, Verdict::Winnable(deal.solution));
        game
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn selected(&self) -> Option<Cell> {
        self.selected
    }

    /// Every legal move, worked out once per position.
    pub fn moves(&self) -> &[Move] {
        self.moves.get_or_init(|| self.board().moves())
    }

    pub fn status(&self) -> Status {
        if self.board().remaining() == 0 {
            Status::Won
        } else if self.time_left_ms() == Some(0) {
            Status::Lost
        } else if self.paused {
            Status::Paused
        } else if self.moves().is_empty() {
            Status::Stuck
        } else {
            Status::Playing
        }
    }

    fn is_live(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Stuck)
    }

    pub fn time_left_ms(&self) -> Option<u32> {
        let limits = self.rules.limits?;
        let earned = limits.bonus_ms.saturating_mul(self.history.matches());
        Some(limits.time_ms.saturating_add(earned).saturating_sub(self.tally.elapsed_ms))
    }

    /// What has happened since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Brings the clock up to `now_ms`, on any steady scale. Call it before anything else.
    pub fn tick(&mut self, now_ms: u64) {
        let passed = now_ms.saturating_sub(self.last_tick_ms.replace(now_ms).unwrap_or(now_ms));
        if self.hidden || !self.is_live() {
            return;
        }
        let passed = passed.min(self.time_left_ms().unwrap_or(u32::MAX).into()) as u32;
        self.tally.elapsed_ms = self.tally.elapsed_ms.saturating_add(passed);
        if self.status() == Status::Lost {
            self.selected = None;
            self.effects.push(Effect::Lost);
        }
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
    }

    pub fn set_on_stuck(&mut self, on_stuck: OnStuck) {
        self.rules.on_stuck = on_stuck;
    }

    pub fn click(&mut self, cell: Cell) -> Click {
        if !self.is_live() || !self.board().contains(cell) {
            return Click::Ignored;
        }
        let first = self.selected.take();
        if first == Some(cell) || self.board().kind(cell) == EMPTY {
            self.effects.extend(first.map(|_| Effect::Deselected));
            return Click::Deselected;
        }
        let (click, effect) = match first.map(|a| Move { a, b: cell }) {
            None => (Click::Selected, Effect::Selected),
            Some(pair) if !self.board().are_twins(pair.a, pair.b) => {
                (Click::Different, Effect::Different(pair))
            }
            Some(pair) => match self.play(pair) {
                Some(matched) => return matched,
                None => {
                    (Click::Blocked, Effect::Blocked(pair, detour::obstacle(self.board(), pair.a, pair.b)))
                }
            },
        };
        self.selected = Some(cell);
        self.effects.push(effect);
        click
    }

    fn play(&mut self, pair: Move) -> Option<Click> {
        let mut board = self.board().clone();
        let matched = rules::play(&mut board, pair, self.rules.gravity)?;
        let path = matched.path.clone();
        let moves = board.moves();
        let must_shuffle = moves.is_empty() && self.rules.on_stuck == OnStuck::Shuffle;
        let deal = if must_shuffle { self.redeal(&board) } else { None };
        let shuffled = deal.is_some();
        self.take_turn(Some(matched), deal.map(|deal| (board, deal)));
        if !shuffled {
            self.moves = moves.into();
        }
        self.report_turn();
        Some(Click::Matched { path, shuffled })
    }

    pub fn shuffles_left(&self) -> Option<u32> {
        self.rules.limits.map(|limits| limits.shuffles.saturating_sub(self.tally.shuffles))
    }

    pub fn shuffle(&mut self) -> bool {
        let is_free = self.status() == Status::Stuck;
        if !self.is_live() || (self.shuffles_left() == Some(0) && !is_free) {
            return false;
        }
        let Some(deal) = self.redeal(self.board()) else { return false };
        self.take_turn(None, Some((self.board().clone(), deal)));
        if !is_free || self.rules.limits.is_none() {
            self.tally.shuffles = self.tally.shuffles.saturating_add(1);
        }
        self.report_turn();
        true
    }

    /// Seeded by the position, so that everyone who plays a puzzle alike gets the same shuffles.
    fn redeal(&self, board: &Board) -> Option<Deal> {
        let seed = [&board.kinds[..], &self.tally.shuffles.to_le_bytes()].concat();
        deal::shuffle(board, self.rules.gravity, &mut Random::new(&seed))
    }

    fn take_turn(&mut self, matched: Option<Match>, redealt: Option<(Board, Deal)>) {
        let past = self.history.past();
        let at_ms = self.tally.elapsed_ms.max(self.history.reached_ms());
        let points =
            matched.as_ref().map_or(0, |matched| score::points(&matched.path, score::combo(past, at_ms)));
        let (shuffle, solution) = redealt
            .map(|(before, deal)| (Box::new(Shuffle { before, after: deal.board }), deal.solution))
            .unzip();
        self.record(Turn { matched, shuffle, at_ms, points });
        if let Some(solution) = solution.filter(|_| !self.board().has_odd_count()) {
            self.oracle.learn(self.history.cursor(), Verdict::Winnable(solution));
        }
    }

    pub(crate) fn record(&mut self, turn: Turn) {
        self.oracle.follow(&self.history, &turn);
        self.history.push(turn);
        self.leave_position();
    }

    /// Nothing outlives the position that it belonged to.
    fn leave_position(&mut self) {
        self.selected = None;
        self.hint = None;
        self.moves.take();
    }

    /// Reports the turn that led to the present position.
    fn report_turn(&mut self) {
        let Some((turn, earlier)) = self.history.past().split_last() else { return };
        let Turn { matched, shuffle, at_ms, points } = turn.clone();
        let automatic = matched.is_some();
        let combo = score::combo(earlier, at_ms);
        self.effects.extend(matched.map(|matched| Effect::Matched { matched, points, combo }));
        self.effects.extend(shuffle.map(|shuffle| Effect::Shuffled { shuffle, automatic }));
        self.effects.extend((self.status() == Status::Won).then_some(Effect::Won));
    }

    pub fn pause(&mut self) -> bool {
        let is_live = self.is_live();
        if is_live {
            self.paused = true;
            self.effects.push(Effect::Paused);
        }
        is_live
    }

    pub fn resume(&mut self) -> bool {
        let was_paused = std::mem::take(&mut self.paused);
        self.effects.extend(was_paused.then_some(Effect::Resumed));
        was_paused
    }

    /// Begins again on the first board, as a new attempt.
    pub fn restart(&mut self) {
        self.history.seek(0);
        self.oracle.forget_future(&self.history);
        self.history = History::new(self.board().clone(), self.history.score());
        // A start with points on it is the middle of a trimmed game, reached with whatever help was used.
        let Tally { assisted, autoplayed, .. } = self.tally;
        let is_midway = self.history.score() > 0;
        self.tally = Tally {
            assisted: assisted && is_midway,
            autoplayed: autoplayed && is_midway,
            ..Tally::default()
        };
        self.paused = false;
        self.leave_position();
        self.effects.push(Effect::Jumped);
    }
}
