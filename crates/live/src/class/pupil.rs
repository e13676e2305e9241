//! A pupil's side: their work as the game goes on, and their place in the host's notice.

use super::host::LONGEST_NAME;
use super::{Answers, Notice, Phase, Report, Standings, Work};
use crate::{Id, wire};
use play::race::tidy_name;
use serde::{Deserialize, Serialize};

/// What the page sees of the game at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Sight {
    pub answers: Answers,
    /// The tiles on the board.
    pub left: u32,
    /// It goes back if a puzzle is restarted.
    pub clock_ms: u32,
    pub is_helped: bool,
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Admission {
    /// The host has not listed them yet.
    #[default]
    Outside,
    Locked,
    Full,
    Inside,
    Removed,
}

/// What the host last said of this pupil.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Desk {
    pub phase: Phase,
    pub admission: Admission,
    pub nickname: Option<u16>,
    /// While teams are on the projector.
    pub team: Option<u8>,
    /// From 1, while they are on the projector.
    pub place: Option<usize>,
    /// The host has their latest work.
    pub is_delivered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Pupil {
    /// There is none until they have asked to join.
    report: Option<Report>,
    /// As it was at the last change.
    sight: Option<Sight>,
    desk: Desk,
}

impl Pupil {
    pub fn save(&self) -> Vec<u8> {
        super::save(self)
    }

    pub fn restore(bytes: &[u8]) -> Option<Self> {
        super::restore(bytes)
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    /// Only the teacher can change the name afterwards.
    pub fn join(&mut self, name: &str, chance: u32) {
        let name = tidy_name(name, LONGEST_NAME);
        self.report.get_or_insert(Report { name, work: Work::default(), receipt: chance });
    }

    /// Tells whether that changed their work. Time alone does not, nor anything after their first finish.
    pub fn see(&mut self, sight: Sight, chance: u32) -> bool {
        let Some(Report { work, receipt, .. }) = self.report.as_mut().filter(|it| !it.work.is_finished)
        else {
            return false;
        };
        let last = self.sight.as_ref();
        if last.is_some_and(|last| Sight { clock_ms: last.clock_ms, ..sight.clone() } == *last) {
            return false;
        }
        let is_step = sight.answers.fraction().0 > work.answers.fraction().0
            || last.is_some_and(|last| sight.left < last.left);
        // Of a puzzle that is restarted, or answers that are pasted again, the best try counts, and the time of all.
        let is_worse = sight.answers.fraction().0 < work.answers.fraction().0;
        if !(is_worse && matches!(sight.answers, Answers::Share { .. })) {
            work.answers = sight.answers.clone();
        }
        work.ms = work.ms.saturating_add(sight.clock_ms.saturating_sub(last.map_or(0, |last| last.clock_ms)));
        work.steps = work.steps.saturating_add(is_step.into());
        work.is_helped |= sight.is_helped;
        work.is_finished = sight.is_finished;
        *receipt = chance;
        self.sight = Some(sight);
        self.desk.is_delivered = false;
        true
    }

    /// Takes the host's message, and tells whether it was news to the pupil whose id is `me`.
    pub fn hear(&mut self, me: Id, message: &[u8]) -> bool {
        let Some(notice) = wire::read::<Notice>(message) else { return false };
        let entry = notice.entries.iter().find(|entry| entry.id == me);
        let nickname = entry.map(|entry| entry.nickname);
        let is_acknowledged = entry.zip(self.report()).is_some_and(|(held, own)| held.receipt == own.receipt);
        let desk = Desk {
            phase: notice.phase,
            admission: match entry {
                Some(entry) if entry.is_removed => Admission::Removed,
                Some(_) => Admission::Inside,
                None if notice.is_locked => Admission::Locked,
                None if notice.is_full => Admission::Full,
                None => Admission::Outside,
            },
            nickname,
            team: entry.filter(|_| matches!(notice.standings, Standings::Teams(_))).map(|entry| entry.team),
            place: match notice.standings {
                Standings::Top(leaders) => {
                    leaders.iter().position(|leader| Some(leader.nickname) == nickname).map(|at| at + 1)
                }
                _ => None,
            },
            // A second tab has receipts of its own, which may take this one's place.
            is_delivered: is_acknowledged || (self.desk.is_delivered && entry.is_some()),
        };
        desk != std::mem::replace(&mut self.desk, desk.clone())
    }
}
