//! One pupil's way through a list. The first pass asks every row, and each later pass asks those that were missed in
//! the one before. The grade is for first tries alone.

use super::{Answer, Senses};
use crate::course::pairs_score;
use serde::{Deserialize, Serialize};

/// A pupil who keeps missing a pair must still be able to finish.
const MOST_PASSES: u32 = 3;
/// On a smaller board, the answer is whatever is left.
const LEAST_TO_CHOOSE_FROM: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Asking,
    /// After the end, on what was missed. It changes no result.
    Practising,
    Finished,
}

/// Rows are places in the list. It is stored as a game's `run`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub seed: String,
    /// From 0.
    pub pass: u32,
    /// Of this pass, from 0.
    pub round: u32,
    /// How many the earlier passes had.
    pub earlier_rounds: u32,
    /// The rows of the rounds before the one that it began at. They are never asked.
    pub skipped: Vec<u32>,
    /// The rows that this pass asks, or still had to ask when the list was edited.
    pub due: Vec<u32>,
    /// The rows of this pass that were answered rightly at the first try.
    pub known: Vec<u32>,
    /// Those that were not.
    pub missed: Vec<u32>,
    /// The rows that have left this round's board.
    pub cleared: Vec<u32>,
    /// For each row of the list.
    pub misses: Vec<u32>,
    /// The time that the earlier rounds took.
    pub ms: u32,
    pub stage: Stage,
    /// The time that this round had taken when its board was given up, as it is when a course site is left.
    #[serde(default)]
    pub round_ms: u32,
    /// Missed rows, each with the first row that it was taken for.
    #[serde(default)]
    pub confused: Vec<[u32; 2]>,
    #[serde(default)]
    pub senses: Senses,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Grade {
    /// From 0 to 100.
    pub score: usize,
    /// How many rows are known at the first try so far.
    pub known: usize,
    pub asked: Vec<u32>,
    /// The rows whose first try is over, for better or worse.
    pub tried: Vec<u32>,
    pub missed: Vec<u32>,
}

fn insert(rows: &mut Vec<u32>, row: u32) {
    if !rows.contains(&row) {
        rows.push(row);
    }
}

impl Attempt {
    /// Through a list of `count` rows.
    pub fn new(count: usize, seed: String, skipped_rounds: &[Vec<u32>]) -> Self {
        let (skipped, earlier_rounds) = (skipped_rounds.concat(), skipped_rounds.len() as u32);
        let (misses, senses) = (vec![0; count], Senses::Full);
        let mut attempt = Self { seed, earlier_rounds, skipped, misses, senses, ..Self::default() };
        attempt.due = attempt.grade().asked;
        attempt
    }

    fn rows(&self) -> std::ops::Range<u32> {
        0..self.misses.len() as u32
    }

    pub fn grade(&self) -> Grade {
        let is_missed = |row: &u32| self.misses[*row as usize] > 0;
        let asked: Vec<u32> = self.rows().filter(|row| !self.skipped.contains(row)).collect();
        let tried = if self.pass > 0 { asked.clone() } else { [&self.known[..], &self.missed].concat() };
        let known = tried.iter().filter(|row| !is_missed(row)).count();
        Grade {
            score: pairs_score(known, asked.len()),
            known,
            missed: self.rows().filter(is_missed).collect(),
            asked,
            tried,
        }
    }

    /// The rows that this pass deals: those that are due and, if they are few, some others to choose among.
    pub fn rows_to_deal(&self) -> Vec<u32> {
        let asks_all = self.pass == 0 && (self.due.len() == self.misses.len() || !self.skipped.is_empty());
        let Some(&first) = self.due.first().filter(|_| !asks_all) else { return self.rows().collect() };
        let others = (first..self.rows().end).chain(0..first).filter(|row| !self.due.contains(row));
        let fillers = others.take(LEAST_TO_CHOOSE_FROM.saturating_sub(self.due.len()));
        self.due.iter().copied().chain(fillers).collect()
    }

    /// Takes an answer from a pass of so many `rounds`, with `ms` on the present round's clock.
    pub fn hear(&mut self, answer: &Answer, rounds: u32, ms: u32) {
        match *answer {
            _ if self.stage == Stage::Finished => {}
            Answer::Matched(row) => self.clear(row),
            Answer::Known(row) => self.know(row),
            Answer::Confused([first, second]) => {
                self.confuse(first, second);
                self.confuse(second, first);
            }
            Answer::Hinted(row) if self.missed.contains(&row) => {}
            Answer::Hinted(row) => self.miss(row),
            Answer::Ended(ref left) => {
                for &row in left {
                    self.miss(row);
                    self.clear(row);
                }
                // The last round ends the attempt at once. Any other waits to be seen.
                if self.is_last_round(rounds) {
                    self.end_round(rounds, ms);
                }
            }
        }
    }

    fn know(&mut self, row: u32) {
        if self.due.contains(&row) && !self.missed.contains(&row) {
            insert(&mut self.known, row);
        }
    }

    fn clear(&mut self, row: u32) {
        self.know(row);
        insert(&mut self.cleared, row);
    }

    /// A row that is already known stays known.
    fn miss(&mut self, row: u32) {
        if self.due.contains(&row) && !self.known.contains(&row) {
            self.misses[row as usize] += u32::from(self.stage == Stage::Asking);
            insert(&mut self.missed, row);
        }
    }

    fn confuse(&mut self, row: u32, other: u32) {
        self.miss(row);
        let counts = self.stage == Stage::Asking && self.missed.contains(&row);
        if counts && self.confused.iter().all(|&[earlier, _]| earlier != row) {
            self.confused.push([row, other]);
        }
    }

    fn is_last_round(&self, rounds: u32) -> bool {
        let is_last_pass =
            self.missed.is_empty() || (self.stage == Stage::Asking && self.pass + 1 >= MOST_PASSES);
        is_last_pass && self.round + 1 >= rounds
    }

    /// Goes on from a round that took `ms`, in a pass of so many `rounds`.
    pub fn end_round(&mut self, rounds: u32, ms: u32) {
        self.cleared.clear();
        self.round_ms = 0;
        if self.stage == Stage::Asking {
            self.ms = self.ms.saturating_add(ms);
        }
        if self.is_last_round(rounds) {
            self.stage = Stage::Finished;
        } else if self.round + 1 < rounds {
            self.round += 1;
        } else {
            self.earlier_rounds += rounds;
            self.begin_pass(self.rows().filter(|row| self.missed.contains(row)).collect());
        }
    }

    /// The same attempt in another edition of its list. Each edition is given as the identities of its rows.
    ///
    /// An edit may change which rows share a round, so what is left of the pass is parted into rounds afresh.
    pub fn carried(&self, from: &[u32], to: &[u32]) -> Self {
        let place = |row: &u32| Some(to.iter().position(|id| Some(id) == from.get(*row as usize))? as u32);
        let places = |rows: &[u32]| Vec::from_iter(rows.iter().filter_map(place));
        let misses = |id| self.misses.get(from.iter().position(|own| own == id)?).copied();
        let mut next = Self {
            seed: self.seed.clone(),
            pass: self.pass,
            earlier_rounds: self.earlier_rounds + self.round + u32::from(!self.cleared.is_empty()),
            skipped: places(&self.skipped),
            due: places(&self.due),
            known: places(&self.known),
            missed: places(&self.missed),
            misses: to.iter().map(|id| misses(id).unwrap_or(0)).collect(),
            ms: self.ms.saturating_add(if self.stage == Stage::Asking { self.round_ms } else { 0 }),
            stage: if self.stage == Stage::Asking { Stage::Asking } else { Stage::Finished },
            confused: self
                .confused
                .iter()
                .filter_map(|[row, other]| Some([place(row)?, place(other)?]))
                .collect(),
            senses: Senses::Full,
            ..Self::default()
        };
        if to.iter().any(|id| !from.contains(id)) {
            // A new row needs a first try, which only the first pass gives.
            (next.missed, next.known) =
                places(&self.grade().tried).into_iter().partition(|&row| next.misses[row as usize] > 0);
            (next.pass, next.stage, next.due) = (0, Stage::Asking, next.grade().asked);
        }
        next.due.retain(|row| !next.known.contains(row) && !next.missed.contains(row));
        if next.due.is_empty() && next.stage == Stage::Asking {
            next.end_round(0, 0);
        }
        if next.stage == Stage::Finished {
            // A board lies under the result.
            (next.due, next.earlier_rounds) = (next.rows().collect(), 0);
        }
        next
    }

    /// Asks again what a finished attempt missed.
    pub fn practise(&mut self) {
        self.begin_pass(self.grade().missed);
        (self.earlier_rounds, self.stage) = (0, Stage::Practising);
    }

    fn begin_pass(&mut self, due: Vec<u32>) {
        (self.pass, self.round, self.due) = (self.pass + 1, 0, due);
        self.known.clear();
        self.missed.clear();
    }
}
