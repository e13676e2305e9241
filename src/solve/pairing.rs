//! Without gravity: a search over who is matched with whom.
//!
//! Removing tiles never blocks a path. So if a legal pair is matched in any win, it may as well be
//! matched now, and each choice has just two branches: now, or never.

use super::partners::{Groups, Kinds, Link, Partners};
use super::{Search, Verdict};
use crate::board::{Board, MAX_KIND, Move};

/// With more pairs of twins a step would be slow. It also keeps each kind within a 64-bit mask.
const MAX_LINKS: u32 = 64 * 63 / 2;

const TESTS_PER_NODE: u64 = 150;

struct Choice {
    before: Partners,
    played: usize,
    link: Link,
    /// Once "now" has failed, the kinds to blame for that.
    blamed: Option<Kinds>,
}

pub struct Pairing {
    groups: Groups,
    partners: Partners,
    line: Vec<Move>,
    choices: Vec<Choice>,
    open: Vec<Link>,
    /// How often, and how lately, each kind was to blame.
    blame: [u32; MAX_KIND as usize + 1],
    failures: u32,
    next_restart: u32,
}

impl Pairing {
    pub fn suits(board: &Board) -> bool {
        board.counts().iter().map(|&n| u32::from(n) * u32::from(n.saturating_sub(1)) / 2).sum::<u32>()
            <= MAX_LINKS
    }

    pub fn new(board: &Board) -> Self {
        let groups = Groups::new(board);
        Self {
            partners: Partners::new(board, &groups),
            groups,
            line: Vec::new(),
            choices: Vec::new(),
            open: Vec::new(),
            blame: [0; MAX_KIND as usize + 1],
            failures: 0,
            next_restart: 20,
        }
    }

    fn advance(&mut self, work: &mut u64) -> Option<Verdict> {
        self.partners.play_forced(&self.groups, &mut self.line, &mut self.open, work);
        if self.partners.is_cleared() {
            return Some(Verdict::Winnable(std::mem::take(&mut self.line)));
        }
        if let Some(blamed) = self.partners.refute(&self.groups, work) {
            return self.back_out(blamed);
        }
        let link = *self.open.iter().max_by_key(|link| self.blame[link.kind])?;
        self.choices.push(Choice {
            before: self.partners.clone(),
            played: self.line.len(),
            link,
            blamed: None,
        });
        self.partners.require(&self.groups, link);
        None
    }

    /// Goes back to the last choice that had a part in the failure and has a branch left.
    fn back_out(&mut self, mut blamed: Kinds) -> Option<Verdict> {
        self.failures += 1;
        for &kind in &self.groups.kinds {
            self.blame[kind] -= self.blame[kind] >> 5;
            if blamed >> kind & 1 == 1 {
                self.blame[kind] += (1 << 20) / blamed.count_ones();
            }
        }
        if self.failures >= self.next_restart && !self.choices.is_empty() {
            self.next_restart += self.next_restart / 2;
            self.choices.truncate(1);
            let first = self.choices.pop()?;
            self.partners = first.before;
            self.line.truncate(first.played);
            return None;
        }
        while let Some(choice) = self.choices.last_mut() {
            if blamed >> choice.link.kind & 1 == 1 {
                let Some(earlier) = choice.blamed else {
                    choice.blamed = Some(blamed);
                    self.partners.clone_from(&choice.before);
                    self.partners.forbid(&self.groups, choice.link);
                    self.line.truncate(choice.played);
                    return None;
                };
                blamed |= earlier;
            }
            self.choices.pop();
        }
        Some(Verdict::Unwinnable)
    }
}

impl Search for Pairing {
    fn step(&mut self, spent: &mut u64) -> Option<Verdict> {
        let mut work = 0;
        let verdict = self.advance(&mut work);
        *spent += 1 + work / TESTS_PER_NODE;
        verdict
    }
}
