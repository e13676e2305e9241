//! How far a pupil has got, and how two pupils compare.

use play::course::pairs_score;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// How a pair went at the first try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Untried,
    Known,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Answers {
    /// One for each row of a list of pairs.
    Rows(Vec<Mark>),
    /// A puzzle's tiles that are cleared, or an exercise's cases that are right.
    Share { right: u16, total: u16 },
}

impl Default for Answers {
    fn default() -> Self {
        Self::Share { right: 0, total: 0 }
    }
}

impl Answers {
    /// The rows that have a mark.
    pub fn rows(&self, wanted: Mark) -> Vec<usize> {
        let Self::Rows(marks) = self else { return Vec::new() };
        (0..marks.len()).filter(|&row| marks[row] == wanted).collect()
    }

    /// What is right, out of the whole activity. So accuracy rises as a pupil goes on, and ends as their grade.
    pub fn fraction(&self) -> (usize, usize) {
        match *self {
            Self::Rows(ref marks) => (marks.iter().filter(|&&mark| mark == Mark::Known).count(), marks.len()),
            Self::Share { right, total } => (right.min(total).into(), total.into()),
        }
    }

    /// From 0 to 100, as a course site would be given it.
    pub fn score(&self) -> u8 {
        let (right, total) = self.fraction();
        match self {
            Self::Rows(_) => pairs_score(right, total) as u8,
            Self::Share { .. } => (100 * right / total.max(1)) as u8,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Work {
    pub answers: Answers,
    /// On the pupil's own clock, at their latest answer. It never falls.
    pub ms: u32,
    /// It rises with each step forward, even one that earns nothing, such as a pair's second try.
    pub steps: u32,
    /// A puzzle's hints cost no tiles, so they count here instead.
    pub is_helped: bool,
    pub is_finished: bool,
}

impl Work {
    /// The better comes first: by accuracy, then by time. Times compare only between equals, so one who has finished
    /// comes before one who has not, and one who took no help before one who did.
    pub fn rank(&self, other: &Self) -> Ordering {
        let ((right, total), (other_right, other_total)) =
            (self.answers.fraction(), other.answers.fraction());
        let then = |work: &Self| (!work.is_finished, work.is_helped, work.ms);
        (other_right * total.max(1)).cmp(&(right * other_total.max(1))).then(then(self).cmp(&then(other)))
    }

    /// Whether it may take the place of the same pupil's `held` work. A second tab may still be sending an earlier
    /// one, and a first finish is final.
    pub fn follows(&self, held: &Self) -> bool {
        !held.is_finished && (self.is_finished || (self.ms, self.steps) >= (held.ms, held.steps))
    }
}
