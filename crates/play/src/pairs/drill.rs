//! The boards of a pupil's attempt.

use super::{Attempt, Conflicts, List, Round, Senses, Stage, deal, plan};
use crate::game::{Game, Options, Placement};
use rules::Limits;
use rules::error::{Error, ErrorCode};

/// A list, as a teacher has set it.
pub struct Drill {
    pub list: List,
    pub per_round: usize,
    /// For each round. With 0 there is no limit.
    pub seconds: u32,
    /// The rules and terrain of each board.
    pub options: Options,
}

pub struct DealtRound {
    pub game: Game,
    /// How many the present pass has.
    pub rounds: u32,
}

impl Drill {
    fn plan(&self, rows: &[u32], seed: &str, senses: Senses) -> Vec<Vec<usize>> {
        let rows: Vec<usize> = rows.iter().map(|&row| row as usize).collect();
        plan(&Conflicts::by(senses, &self.list), &rows, self.per_round, seed)
    }

    /// An attempt that starts at a `round`, from 1.
    pub fn begin(&self, seed: String, round: usize) -> Attempt {
        let count = self.list.pairs().len();
        let rounds = self.plan(&Vec::from_iter(0..count as u32), &seed, Senses::Full);
        let skipped = rounds.iter().take(round - 1).map(|rows| rows.iter().map(|&row| row as u32).collect());
        Attempt::new(count, seed, &Vec::from_iter(skipped))
    }

    /// Deals the attempt's present round. Cleared rows stay off the board and spent time stays spent, which matters
    /// when an attempt goes on with no save. If no row is left, the attempt moves on to its next round.
    pub fn deal(&self, attempt: &mut Attempt) -> Result<DealtRound, Error> {
        // The first pass has the attempt's own seed, so that its rounds are those of `new_game`.
        let seed = if attempt.pass == 0 {
            attempt.seed.clone()
        } else {
            format!("{}/{}", attempt.seed, attempt.pass)
        };
        let mut plan = self.plan(&attempt.rows_to_deal(), &seed, attempt.senses);
        plan.retain(|rows| rows.iter().any(|&row| attempt.due.contains(&(row as u32))));
        let rounds = plan.len() as u32;
        let round = attempt.round.min(rounds.checked_sub(1).ok_or(ErrorCode::NoPairs)?);
        let mut rows = plan.swap_remove(round as usize);
        rows.retain(|&row| !attempt.cleared.contains(&(row as u32)));
        if rows.is_empty() {
            attempt.end_round(rounds, attempt.round_ms);
            return self.deal(attempt);
        }

        let mut options = self.options.clone();
        // Terrain that suits a full board may not fit what is left to practise.
        if attempt.pass > 0 || !attempt.cleared.is_empty() {
            (options.stones, options.ice) = (Placement::default(), Placement::default());
        }
        let earlier = attempt.earlier_rounds;
        let mut game =
            deal(&Round::new(&self.list, &rows, earlier + round + 1, earlier + rounds), &options, &seed)?;
        let is_timed = self.seconds > 0 && attempt.stage == Stage::Asking;
        let limits =
            Limits { time_ms: 1000 * self.seconds, bonus_ms: 0, hints: u32::MAX, shuffles: u32::MAX };
        game.rules.limits = is_timed.then_some(limits);
        // A moment is always left, so that the game itself reports that time has run out.
        game.tally.played_ms = attempt.round_ms.min(if is_timed { limits.time_ms - 1 } else { u32::MAX });
        Ok(DealtRound { game, rounds })
    }
}
