//! What the projector shows. None of it tells who is last.

use super::Work;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The average score that a whole class aims for.
pub const GOAL: u8 = 80;

const MOST_LEADERS: usize = 5;
/// With fewer left off the list, the last could be told by who is missing.
const LEAST_UNLISTED: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Projection {
    #[default]
    Top,
    Teams,
    Goal,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Leader {
    pub nickname: u16,
    pub score: u8,
    /// Once they have finished.
    pub ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Team {
    pub pupils: u16,
    /// Its pupils' average.
    pub score: u8,
    pub leads: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Standings {
    Top(Vec<Leader>),
    /// By their numbers, and never by rank.
    Teams(Vec<Team>),
    Goal {
        score: u8,
        goal: u8,
        is_met: bool,
    },
}

/// A pupil who has not been removed.
pub(super) struct Player<'a> {
    pub nickname: u16,
    pub team: u8,
    pub work: &'a Work,
}

impl Projection {
    /// A leader of two tells who the other is, and so does a team of one that is behind.
    pub(super) fn singles_out(self, players: &[Player]) -> bool {
        let is_alone =
            |player: &Player| players.iter().filter(|other| other.team == player.team).count() == 1;
        match self {
            Self::Top => players.len() > 1 && players.len() <= LEAST_UNLISTED,
            Self::Teams => players.iter().any(is_alone),
            Self::Goal => false,
        }
    }
}

impl Standings {
    pub(super) fn new(projection: Projection, teams: u8, mut players: Vec<Player>) -> Self {
        match projection {
            Projection::Top => {
                let places = players.len().saturating_sub(LEAST_UNLISTED).clamp(1, MOST_LEADERS);
                players.retain(|player| player.work.answers.fraction().0 > 0);
                players.sort_by(|a, b| a.work.rank(b.work));
                Self::Top(players.iter().take(places).map(Player::as_leader).collect())
            }
            Projection::Teams => {
                let of_team = |team| Average::of(players.iter().filter(|player| player.team == team));
                let averages = Vec::from_iter((0..teams).map(of_team));
                let best = averages.iter().map(Average::merit).max().filter(|&(score, _)| score > 0);
                let team = |it: &Average| Team {
                    pupils: it.pupils,
                    score: it.score(),
                    leads: Some(it.merit()) == best,
                };
                Self::Teams(averages.iter().map(team).collect())
            }
            Projection::Goal => {
                let score = Average::of(players.iter()).score();
                Self::Goal { score, goal: GOAL, is_met: score >= GOAL }
            }
        }
    }
}

impl Player<'_> {
    fn as_leader(&self) -> Leader {
        let Self { nickname, work, .. } = *self;
        Leader { nickname, score: work.answers.score(), ms: work.is_finished.then_some(work.ms) }
    }
}

/// Teams differ in size, so they compare by averages.
struct Average {
    pupils: u16,
    hundredths: u64,
    ms: u64,
}

impl Average {
    fn of<'a>(players: impl Iterator<Item = &'a Player<'a>>) -> Self {
        let (pupils, scores, ms) = players.fold((0, 0, 0), |(pupils, scores, ms), Player { work, .. }| {
            (pupils + 1, scores + u64::from(work.answers.score()), ms + u64::from(work.ms))
        });
        Self { pupils: pupils as u16, hundredths: 100 * scores / u64::max(pupils, 1), ms: ms / pupils.max(1) }
    }

    fn score(&self) -> u8 {
        (self.hundredths / 100) as u8
    }

    fn merit(&self) -> (u64, Reverse<u64>) {
        (self.hundredths, Reverse(self.ms))
    }
}
