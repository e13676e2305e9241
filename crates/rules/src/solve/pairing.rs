//! Without gravity: a search over who is matched with whom.
//!
//! Removing tiles never blocks a path and never adds ice. So if a legal pair is matched in some win, it
//! may as well be matched now, and each choice has just two branches: now, or never. At a dead end the
//! search asks which kinds are to blame, and jumps back over the choices made for any other.

use super::jam::Jam;
use super::partners::{Group, Groups, Link, Tiles};
use super::{Search, Verdict, WORK_PER_NODE};
use crate::board::{Board, Move};
use crate::path::occupancy::{Occupancy, bits};

/// With more pairs of twins a step would be slow. This also keeps a group within 64 tiles.
const MAX_LINKS: u32 = 64 * 63 / 2;

/// A link that was branched on, and what is needed to take that back.
struct Choice {
    link: Link,
    allowed: Vec<u64>,
    tiles: Tiles,
    played: usize,
    /// Once "now" has failed, the groups to blame for that.
    blamed: Option<Groups>,
}

pub struct Pairing {
    groups: Vec<Group>,
    tiles: Tiles,
    line: Vec<Move>,
    choices: Vec<Choice>,
    /// The dead end that is being explained.
    jam: Option<Jam>,
    /// How often, and how lately, each group was to blame. Troublemakers are decided first.
    trouble: Vec<u32>,
}

impl Pairing {
    pub fn suits(board: &Board) -> bool {
        let links = |&count: &u16| u32::from(count) * u32::from(count.saturating_sub(1)) / 2;
        board.counts().iter().map(links).sum::<u32>() <= MAX_LINKS
    }

    pub fn new(board: &Board) -> Self {
        let groups = Group::all_on(board);
        let left = groups.iter().map(Group::tiles).enumerate().collect();
        Self {
            tiles: Tiles { occupancy: Occupancy::new(board), left },
            line: Vec::new(),
            choices: Vec::new(),
            jam: None,
            trouble: vec![0; groups.len()],
            groups,
        }
    }

    fn advance(&mut self, work: &mut u64) -> Option<Verdict> {
        let played = self.line.len();
        let open = self.play_forced(work);
        if self.tiles.left.is_empty() {
            *work += self.line.len() as u64 * WORK_PER_NODE;
            return Some(Verdict::Winnable(std::mem::take(&mut self.line)));
        }
        if self.line.len() == played {
            self.jam = Jam::find(self.tiles.clone(), &self.groups, Groups::MAX, work);
            if let (Some(link), None) = (open, &self.jam) {
                self.choose(link);
            }
        }
        None
    }

    /// Plays the legal pairs that have no other partner, and gives the best other one to branch on.
    fn play_forced(&mut self, work: &mut u64) -> Option<Link> {
        let Tiles { occupancy, left } = &mut self.tiles;
        let mut best: Option<Link> = None;
        for (number, left) in left.iter_mut() {
            let group = &self.groups[*number];
            for a in bits(*left) {
                let is_forced = group.allowed[a].is_power_of_two();
                if !is_forced && best.is_some_and(|best| self.trouble[best.group] >= self.trouble[*number]) {
                    continue;
                }
                let later = group.allowed[a] >> a << a;
                let Some(b) = group.first_reached(occupancy, a, later, work) else { continue };
                if is_forced {
                    occupancy.remove(group.cells[a]);
                    occupancy.remove(group.cells[b]);
                    *left &= !(1 << a | 1 << b);
                    self.line.push(Move::new(group.cells[a], group.cells[b]));
                } else {
                    best = Some(Link { group: *number, a, b });
                }
            }
        }
        left.retain(|&(_, left)| left != 0);
        best
    }

    fn choose(&mut self, link: Link) {
        let group = &mut self.groups[link.group];
        let (allowed, tiles) = (group.allowed.clone(), self.tiles.clone());
        self.choices.push(Choice { link, allowed, tiles, played: self.line.len(), blamed: None });
        group.require(link);
    }

    /// The fewer groups a jam blames, the further back the search can jump.
    fn explain(&mut self, mut jam: Jam, work: &mut u64) -> Option<Verdict> {
        let Some(suspect) = jam.suspects().min_by_key(|&group| self.trouble[group]) else {
            self.note_trouble(jam.blamed);
            return self.jump_back(jam.blamed);
        };
        jam.test(suspect, &self.groups, work);
        self.jam = Some(jam);
        None
    }

    fn note_trouble(&mut self, blamed: Groups) {
        for (group, trouble) in self.trouble.iter_mut().enumerate() {
            *trouble -= *trouble / 32;
            if blamed >> group & 1 == 1 {
                *trouble += (1 << 20) / blamed.count_ones();
            }
        }
    }

    /// Goes back to the last choice that had a part in the failure and has a branch left.
    fn jump_back(&mut self, mut blamed: Groups) -> Option<Verdict> {
        while let Some(choice) = self.choices.last_mut() {
            let group = &mut self.groups[choice.link.group];
            group.allowed.copy_from_slice(&choice.allowed);
            if blamed >> choice.link.group & 1 == 1 {
                let Some(earlier) = choice.blamed else {
                    choice.blamed = Some(blamed);
                    group.forbid(choice.link);
                    self.tiles = choice.tiles.clone();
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
    fn step(&mut self, work: &mut u64) -> Option<Verdict> {
        *work += self.groups.len() as u64;
        match self.jam.take() {
            Some(jam) => self.explain(jam, work),
            None => self.advance(work),
        }
    }
}
