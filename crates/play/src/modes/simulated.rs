//! A simulated player: a model of a person, not a measurement of one. It sets the Journey's par.
//!
//! It glances at random tiles until one has a twin within reach, and overlooks long paths more often than
//! short ones. It knows nothing that the board does not show: it looks no move ahead, and asks for a hint
//! only where hints are rationed.

use crate::game::{Action, Effect, Game, Status};
use rules::board::{Cell, Direction, Move};
use rules::deal::Random;
use rules::{Goal, Item};

const GLANCE_MS: u32 = 450;
const TAP_MS: u32 = 450;
/// How long it looks before it asks for a hint, and before it spends one that is an item.
const PATIENCE_MS: u32 = 20_000;
const PATIENCE_WITH_ITEM_MS: u32 = 8000;

/// The pace of the player whose median time is par.
pub const TYPICAL_PACE: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedAction {
    /// Since the action before it.
    pub after_ms: u32,
    pub action: Action,
}

pub struct SimulatedPlayer {
    random: Random,
    pace: u32,
}

impl SimulatedPlayer {
    /// `pace` is its strength: how long it takes over everything, in percent of a typical player's time.
    pub fn new(seed: u64, pace: u32) -> Self {
        Self { random: Random::new(&seed.to_le_bytes()), pace }
    }

    /// Plays a game that has not been told the time yet, to its end.
    pub fn play(&mut self, game: &mut Game) {
        self.play_by(game, Game::apply);
    }

    /// A game with no limits needs no hints, and so no solver: it can be played by [`Game::apply_known`].
    pub fn play_by(&mut self, game: &mut Game, apply: impl Fn(&mut Game, Action) -> Option<Vec<Effect>>) {
        let mut now_ms = 0;
        game.tick(now_ms);
        loop {
            let plan = self.plan(game);
            if plan.is_empty() {
                return;
            }
            for TimedAction { after_ms, action } in plan {
                now_ms += u64::from(after_ms);
                game.tick(now_ms);
                if apply(game, action).is_none() {
                    return;
                }
            }
        }
    }

    /// What it does next, up to its next match. There is nothing once it can play no further.
    pub fn plan(&mut self, game: &Game) -> Vec<TimedAction> {
        let tap_ms = TAP_MS * self.pace / 100;
        let tap = |looked_ms, action| TimedAction { after_ms: looked_ms + tap_ms, action };
        let take =
            |looked_ms, pair: Move| vec![tap(looked_ms, Action::Pick(pair.a)), tap(0, Action::Pick(pair.b))];
        match game.status() {
            Status::Stuck if game.allows(Action::Shuffle) => vec![tap(0, Action::Shuffle)],
            Status::Playing if game.selected().is_some() => vec![tap(0, Action::Deselect)],
            Status::Playing if game.allows(Action::Use(Item::Freeze)) => {
                vec![tap(0, Action::Use(Item::Freeze))]
            }
            Status::Playing => {
                match game.last_hint().map_or_else(|| self.look(game), |hint| (0, Some(hint.pair))) {
                    (looked_ms, Some(pair)) => take(looked_ms, pair),
                    (after_ms, None) => vec![TimedAction { after_ms, action: Action::Hint }],
                }
            }
            _ => Vec::new(),
        }
    }

    /// How long it looks, and the move that it finds. With none, it has given up and wants a hint.
    fn look(&mut self, game: &Game) -> (u32, Option<Move>) {
        let tiles: Vec<Cell> = game.board().tiles().filter(|&tile| !game.board().has_ice(tile)).collect();
        let wanted: Vec<Cell> = tiles.iter().copied().filter(|&tile| serves_goal(game, tile)).collect();
        let patience_ms = match game.hints_left() {
            _ if game.holds(Item::Hint) => PATIENCE_WITH_ITEM_MS,
            Some(1..) => PATIENCE_MS,
            _ => u32::MAX,
        };
        let mut looked_ms = 0;
        while looked_ms <= patience_ms {
            looked_ms += GLANCE_MS * self.pace / 100;
            // Every other glance goes to the tiles that the goal is about.
            let among = if !wanted.is_empty() && self.random.below(2) == 0 { &wanted } else { &tiles };
            let tile = among[self.random.below(among.len())];
            if let Some(pair) = self.glance(game, tile) {
                return (looked_ms, Some(pair));
            }
        }
        (looked_ms, None)
    }

    /// A path is overlooked once in 20 times for each step of its length, up to three times in four.
    fn glance(&mut self, game: &Game, tile: Cell) -> Option<Move> {
        let mut seen = Vec::new();
        for &pair in game.moves().iter().filter(|pair| pair.a == tile || pair.b == tile) {
            let length = game.board().path(pair.a, pair.b)?.length();
            if self.random.below(20) as u32 >= length.min(15) {
                seen.push(pair);
            }
        }
        (!seen.is_empty()).then(|| seen[self.random.below(seen.len())])
    }
}

fn serves_goal(game: &Game, tile: Cell) -> bool {
    match game.goal() {
        Goal::Collect { kinds, .. } => game.board().kind(tile) <= kinds,
        Goal::Thaw { .. } => Direction::ALL.iter().any(|&side| game.board().has_ice(tile.step(side))),
        Goal::Clear | Goal::Combo { .. } => false,
    }
}
