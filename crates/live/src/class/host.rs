//! The teacher's side: who is in the class, and what each has done. Times are the calendar's, so they outlast a reload.

use super::standings::Player;
use super::{Answers, Entry, Mark, NICKNAMES, Notice, Phase, Projection, Report, Standings, Work};
use crate::{Id, wire};
use play::race::tidy_name;
use serde::{Deserialize, Serialize};

pub const MOST_PUPILS: usize = 200;

/// As in a hand-in code.
pub(super) const LONGEST_NAME: usize = 30;
/// Five reports in a row have not come.
const AWAY_MS: u64 = 10_000;
/// After the end, reports that were waiting their turn still count for this long.
const LAST_CALL_MS: u64 = 3_000;
/// Steps through the nicknames so that each is met once, and neighbours share neither word nor animal.
const NICKNAME_STRIDE: usize = 125;

/// What the class plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    /// With so many rows.
    Pairs(u16),
    Puzzle,
    Lab,
}

impl Task {
    fn fits(self, work: &Work) -> bool {
        match (self, &work.answers) {
            (Self::Pairs(rows), Answers::Rows(marks)) => marks.len() == usize::from(rows),
            (Self::Pairs(_), _) | (_, Answers::Rows(_)) => *work == Work::default(),
            _ => true,
        }
    }

    /// How long a pupil may go without a step forward. The first takes longer: there may be cards to study.
    fn patience_ms(self, work: &Work) -> u64 {
        let usual = if self == Self::Lab { 300_000 } else { 40_000 };
        if work.steps == 0 { 3 * usual } else { usual }
    }
}

/// What a teacher may do. A pupil is named by their nickname.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Start,
    End,
    Lock(bool),
    Project(Projection),
    Rename(u16, String),
    Remove(u16),
    LetBack(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    Joined,
    Playing,
    Stuck,
    Away,
    Finished,
    Removed,
}

/// A pupil, for the teacher's eyes only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    pub nickname: u16,
    pub name: String,
    pub condition: Condition,
    pub score: u8,
    pub ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
struct Member {
    id: Id,
    nickname: u16,
    /// How many had joined before them.
    number: u32,
    report: Report,
    is_removed: bool,
    heard_ms: u64,
    stepped_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Host {
    task: Task,
    /// Where the nicknames begin.
    chance: u16,
    phase: Phase,
    phase_ms: u64,
    is_locked: bool,
    projection: Projection,
    /// It follows the size of the class until the start.
    teams: u8,
    members: Vec<Member>,
}

impl Host {
    pub fn new(task: Task, chance: u16) -> Self {
        let (phase, phase_ms, is_locked, projection, members) = Default::default();
        Self { task, chance, phase, phase_ms, is_locked, projection, teams: 2, members }
    }

    pub fn save(&self) -> Vec<u8> {
        super::save(self)
    }

    pub fn restore(bytes: &[u8]) -> Option<Self> {
        super::restore(bytes).filter(|host: &Self| host.teams > 0)
    }

    /// Takes a pupil's message, and tells whether it was news.
    pub fn hear(&mut self, from: Id, message: &[u8], now_ms: u64) -> bool {
        let report = wire::read::<Report>(message).filter(|report| self.task.fits(&report.work));
        let Some(report) = report.filter(|_| !self.is_over(now_ms)) else { return false };
        let Some(member) = self.members.iter_mut().find(|member| member.id == from) else {
            return self.admit(from, report, now_ms);
        };
        member.heard_ms = now_ms;
        let held = &mut member.report;
        let is_later = report.work.follows(&held.work);
        let is_news = (is_later || report.work.is_finished) && report.receipt != held.receipt;
        if is_news {
            held.receipt = report.receipt;
        }
        if is_news && is_later {
            if report.work.steps > held.work.steps {
                member.stepped_ms = now_ms;
            }
            held.work = report.work;
        }
        is_news
    }

    fn admit(&mut self, id: Id, report: Report, now_ms: u64) -> bool {
        if self.is_locked || self.is_full() || self.phase == Phase::Ended {
            return false;
        }
        let number = self.members.last().map_or(0, |last| last.number.saturating_add(1));
        let Some(nickname) = self.free_nickname(number) else { return false };
        let report = Report { name: tidy_name(&report.name, LONGEST_NAME), ..report };
        let (heard_ms, stepped_ms) = (now_ms, now_ms);
        self.members.push(Member { id, nickname, number, report, is_removed: false, heard_ms, stepped_ms });
        if self.phase == Phase::Gathering {
            self.teams = (self.present().count() / 5).clamp(2, 4) as u8;
        }
        true
    }

    /// When all are taken, the earliest of those who were removed is forgotten, and gives up theirs.
    fn free_nickname(&mut self, number: u32) -> Option<u16> {
        let count = usize::from(NICKNAMES);
        if self.members.len() >= count {
            let forgotten = self.members.iter().position(|member| member.is_removed)?;
            return Some(self.members.remove(forgotten).nickname);
        }
        Some(((usize::from(self.chance) + NICKNAME_STRIDE * (number as usize % count)) % count) as u16)
    }

    /// What cannot be done now is passed over.
    pub fn obey(&mut self, order: Order, now_ms: u64) {
        let has_room = !self.is_full();
        match order {
            _ if self.phase == Phase::Ended => {}
            Order::Start if self.phase != Phase::Gathering => {}
            Order::Start => (self.phase, self.phase_ms) = (Phase::Playing, now_ms),
            Order::End => (self.phase, self.phase_ms) = (Phase::Ended, now_ms),
            Order::Lock(is_locked) => self.is_locked = is_locked,
            Order::Project(projection) => self.projection = projection,
            Order::Rename(nickname, name) => {
                self.change(nickname, |member| member.report.name = tidy_name(&name, LONGEST_NAME));
            }
            Order::Remove(nickname) => self.change(nickname, |member| member.is_removed = true),
            Order::LetBack(nickname) => self.change(nickname, |member| {
                member.is_removed &= !has_room;
                member.stepped_ms = now_ms;
            }),
        }
    }

    fn change(&mut self, nickname: u16, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.members.iter_mut().find(|member| member.nickname == nickname) {
            change(member);
        }
    }

    /// It has ended, and takes no more reports.
    pub fn is_over(&self, now_ms: u64) -> bool {
        self.phase == Phase::Ended && now_ms.abs_diff(self.phase_ms) >= LAST_CALL_MS
    }

    /// The least time between two notices. Each goes to every pupil and names them all, so a large class gets fewer.
    pub fn notice_gap_ms(&self) -> u32 {
        (8 * self.members.len() as u32).clamp(250, 1500)
    }

    fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_removed)
    }

    fn is_full(&self) -> bool {
        self.present().count() >= MOST_PUPILS
    }

    fn team_of(&self, member: &Member) -> u8 {
        (member.number % u32::from(self.teams)) as u8
    }

    fn players(&self) -> Vec<Player<'_>> {
        let players = self.present().map(|member| Player {
            nickname: member.nickname,
            team: self.team_of(member),
            work: &member.report.work,
        });
        players.collect()
    }

    /// What may be projected now. The goal always may, and stands in for a choice that may not.
    pub fn projections(&self) -> Vec<Projection> {
        let players = self.players();
        let mut all = vec![Projection::Top, Projection::Teams, Projection::Goal];
        all.retain(|projection| self.phase == Phase::Gathering || !projection.singles_out(&players));
        all
    }

    pub fn notice(&self) -> Notice {
        let is_allowed = self.projections().contains(&self.projection);
        let projection = if is_allowed { self.projection } else { Projection::Goal };
        let entries = self.members.iter().map(|member| Entry {
            id: member.id,
            nickname: member.nickname,
            team: self.team_of(member),
            is_removed: member.is_removed,
            receipt: member.report.receipt,
        });
        Notice {
            phase: self.phase,
            is_locked: self.is_locked,
            is_full: self.is_full(),
            finished: self.present().filter(|member| member.report.work.is_finished).count() as u16,
            standings: Standings::new(projection, self.teams, self.players()),
            entries: entries.collect(),
        }
    }

    /// In the order of joining.
    pub fn roster(&self, now_ms: u64) -> Vec<Line> {
        let line = |member: &Member| {
            let Report { name, work, .. } = &member.report;
            let idle_ms = now_ms.saturating_sub(member.stepped_ms.max(self.phase_ms));
            let condition = match self.phase {
                _ if member.is_removed => Condition::Removed,
                _ if work.is_finished => Condition::Finished,
                _ if now_ms.saturating_sub(member.heard_ms) > AWAY_MS => Condition::Away,
                Phase::Gathering => Condition::Joined,
                Phase::Playing if idle_ms > self.task.patience_ms(work) => Condition::Stuck,
                Phase::Playing | Phase::Ended => Condition::Playing,
            };
            let (nickname, score) = (member.nickname, work.answers.score());
            Line { nickname, name: name.clone(), condition, score, ms: work.ms }
        };
        self.members.iter().map(line).collect()
    }

    /// The nickname, name and work of each pupil who has tried anything, the best first.
    pub fn results(&self) -> Vec<(u16, &str, &Work)> {
        let has_tried = |work: &Work| work.steps > 0 || !work.answers.rows(Mark::Missed).is_empty();
        let all = self.present().map(|member| (member.nickname, &*member.report.name, &member.report.work));
        let mut results = Vec::from_iter(all.filter(|&(.., work)| has_tried(work) || work.is_finished));
        results.sort_by(|a, b| a.2.rank(b.2));
        results
    }
}
