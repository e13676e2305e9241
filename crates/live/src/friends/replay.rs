//! One player's game, made by playing their deeds by the rules. A deed that the rules refuse ends what is believed.

use super::{Deed, ice};
use play::game::{Action, Effect, Game, Status};
use play::save;
use rules::Rules;
use rules::board::{Board, Gravity};
use rules::deal::Deal;
use rules::solve::Verdict;

/// Each run of this many matches in a combo is a long one.
pub const LONG_COMBO: u32 = 5;
/// How often a board can be frozen in one race.
pub const MOST_ICE: u8 = 12;

/// The first board of a race. Whatever its save says, the goal is to clear it, and there is no limit and no item.
#[derive(Clone)]
pub struct Opening {
    board: Board,
    gravity: Gravity,
    verdict: Verdict,
}

impl Opening {
    pub fn read(puzzle: &str) -> Option<Self> {
        let game = save::load(puzzle).ok().filter(|game| game.board().pairs() > 0)?;
        Some(Self {
            board: game.board().clone(),
            gravity: game.rules().gravity,
            verdict: game.known_verdict(),
        })
    }

    pub fn tiles(&self) -> u32 {
        self.board.remaining() as u32
    }

    fn game(self, now_ms: u32) -> Game {
        let rules = Rules { gravity: self.gravity, ..Rules::default() };
        let mut game = match self.verdict {
            Verdict::Winnable(solution) => Game::dealt(Deal { board: self.board, solution }, rules),
            _ => Game::given(self.board, rules),
        };
        game.tick(now_ms.into());
        if game.status() == Status::Stuck {
            game.apply_known(Action::Shuffle);
        }
        game
    }
}

pub struct Replay {
    /// From the last ice on, since a log cannot hold that. So ice also ends a combo.
    game: Game,
    deeds: Vec<Deed>,
    /// Of the last match.
    pub reached_ms: u32,
    pub long_combos: u8,
    pub ice: u8,
}

impl Replay {
    pub fn new(opening: &Opening) -> Self {
        Self { game: opening.clone().game(0), deeds: Vec::new(), reached_ms: 0, long_combos: 0, ice: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    pub fn finish_ms(&self) -> Option<u32> {
        (self.game.status() == Status::Won).then_some(self.reached_ms)
    }

    /// It is cleared, or not even a shuffle gives a move.
    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Plays whatever of a log is new. Tells whether the two agree as far as both go.
    pub fn follow(&mut self, deeds: &[Deed]) -> bool {
        let agrees = self.deeds.iter().zip(deeds).all(|(known, told)| known == told);
        if agrees {
            _ = deeds.iter().skip(self.deeds.len()).all(|&deed| self.push(deed));
        }
        agrees
    }

    /// Tells whether the rules allow it.
    pub fn push(&mut self, deed: Deed) -> bool {
        let done = match deed {
            _ if self.is_over() => None,
            Deed::Match { cells, at_ms } => self.take(cells, at_ms),
            Deed::Ice => self.freeze(),
        };
        self.deeds.extend(done.map(|()| deed));
        done.is_some()
    }

    /// Freezes the board until that has been done this often, or no ice can be laid.
    pub fn take_ice(&mut self, hits: u8) {
        while self.ice < hits && self.push(Deed::Ice) {}
    }

    fn take(&mut self, cells: [u16; 2], at_ms: u32) -> Option<()> {
        let board = self.game.board();
        let [a, b] = cells.map(|index| (usize::from(index) < board.area()).then(|| board.cell(index.into())));
        let (a, b) = (a?, b?);
        board.path(a, b).filter(|_| at_ms >= self.reached_ms)?;
        self.reached_ms = at_ms;
        self.game.tick(at_ms.into());
        self.game.apply_known(Action::Pick(a));
        let is_long = |effect: &Effect| matches!(effect, Effect::Matched { combo, .. } if combo.is_multiple_of(LONG_COMBO));
        self.long_combos += u8::from(self.game.apply_known(Action::Pick(b))?.iter().any(is_long));
        Some(())
    }

    fn freeze(&mut self) -> Option<()> {
        let Deal { board, solution } = (self.ice < MOST_ICE).then(|| ice::lay(&self.game))??;
        let (gravity, verdict) = (self.game.rules().gravity, Verdict::Winnable(solution));
        self.game = Opening { board, gravity, verdict }.game(self.reached_ms);
        self.ice += 1;
        Some(())
    }
}
