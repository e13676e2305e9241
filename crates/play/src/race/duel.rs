//! A best of three between two players on one screen. It says when their games may be played, and is told how
//! each round ended.

use super::Outcome;

/// A tie counts for nobody, and is played again.
const WINS_NEEDED: usize = 2;
const COUNT_FROM: u32 = 3;
const COUNT_MS: u32 = 700;
/// Whoever has just lost is still tapping, so no button works for this long.
const SETTLE_MS: u32 = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// With the number to show.
    Counting(u32),
    Playing,
    Paused,
    Settling,
    /// The next round waits for both players.
    Over,
}

#[derive(Clone, Debug)]
pub struct Duel {
    pub phase: Phase,
    /// Of each round so far.
    pub outcomes: Vec<Outcome>,
    pub is_ready: [bool; 2],
}

impl Default for Duel {
    fn default() -> Self {
        Self { phase: Phase::Counting(COUNT_FROM), outcomes: Vec::new(), is_ready: [false; 2] }
    }
}

impl Duel {
    /// A match that was left. It waits for the players, in the middle of a round or after one.
    pub fn reopened(outcomes: Vec<Outcome>, is_round_over: bool) -> Self {
        Self { phase: if is_round_over { Phase::Over } else { Phase::Paused }, outcomes, ..Self::default() }
    }

    pub fn wins(&self, side: usize) -> usize {
        self.outcomes.iter().filter(|&&outcome| outcome == Outcome::Won(side)).count()
    }

    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&side| self.wins(side) >= WINS_NEEDED)
    }

    /// How long this phase lasts, if it ends by itself. Then call [`time_up`](Self::time_up).
    pub fn lasts_ms(&self) -> Option<u32> {
        match self.phase {
            Phase::Counting(_) => Some(COUNT_MS),
            Phase::Settling => Some(SETTLE_MS),
            _ => None,
        }
    }

    pub fn time_up(&mut self) {
        self.phase = match self.phase {
            Phase::Counting(1) => Phase::Playing,
            Phase::Counting(count) => Phase::Counting(count - 1),
            Phase::Settling => Phase::Over,
            phase => phase,
        };
    }

    pub fn pause(&mut self) {
        if matches!(self.phase, Phase::Playing | Phase::Counting(_)) {
            self.phase = Phase::Paused;
        }
    }

    pub fn resume(&mut self) {
        if self.phase == Phase::Paused {
            self.phase = Phase::Counting(COUNT_FROM);
        }
    }

    pub fn end_round(&mut self, outcome: Outcome) {
        if self.phase == Phase::Playing {
            self.outcomes.push(outcome);
            self.phase = Phase::Settling;
        }
    }

    /// Tells whether a round begins, which needs a new board. After the last round it is a new match.
    pub fn set_ready(&mut self, side: usize) -> bool {
        self.is_ready[side] = self.phase == Phase::Over;
        let begins = self.is_ready == [true; 2];
        if begins {
            let outcomes = if self.winner().is_some() { Vec::new() } else { self.outcomes.clone() };
            *self = Self { outcomes, ..Self::default() };
        }
        begins
    }
}
