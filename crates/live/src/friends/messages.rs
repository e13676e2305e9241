//! What friends send: the host the whole room, and each of the others their own game.

use super::Setup;
use crate::{Id, wire};
use play::race::computer::PACES;
use serde::{Deserialize, Serialize};

/// The computer counts as one.
pub const SEATS: usize = 6;
/// Those who have left stay in a race's result until the next begins.
pub(super) const MOST_LISTED: usize = 2 * SEATS;
/// How many different cheers there are. The page has the words.
pub const CHEERS: u8 = 4;
/// The matches of the largest board, and all the ice.
const MOST_DEEDS: usize = 1300;

/// One step of a game. Shuffles follow from the rules, and so are not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// Of two cells, by their places in reading order, at this time since the count of three.
    Match { cells: [u16; 2], at_ms: u32 },
    /// A rival's combo has landed. The rules say on which tiles.
    Ice,
}

/// A cheer is new if its `count` has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cheer {
    pub count: u8,
    pub which: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub name: String,
    /// The race that `deeds` and `has_stopped` are of.
    pub round: u32,
    pub deeds: Vec<Deed>,
    pub has_stopped: bool,
    pub has_left: bool,
    pub cheer: Cheer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: Id,
    /// From 0, and no other listed player's. It gives a colour, and a name to one who has typed none.
    pub number: u8,
    /// The computer's.
    pub rung: Option<u8>,
    /// As far as the host believes it.
    pub report: Report,
    /// Before the present race.
    pub wins: u16,
    pub is_racing: bool,
    pub is_away: bool,
    /// In this race: how many long combos they have made, how many have been aimed at them, and by whose number the last.
    pub combos: u8,
    pub hits: u8,
    pub hit_by: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// The host is first.
    pub players: Vec<Player>,
    pub setup: Setup,
    /// From 1. It is 0 before the first race.
    pub round: u32,
    /// The save of the race's first board.
    pub puzzle: String,
    /// Since the host began to count.
    pub age_s: u32,
    pub is_decided: bool,
}

impl Report {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        wire::read::<Self>(bytes)?.checked()
    }

    pub(super) fn next_race(&mut self, round: u32) {
        (self.round, self.deeds, self.has_stopped) = (round, Vec::new(), false);
    }

    fn checked(self) -> Option<Self> {
        let is_sound = self.deeds.len() <= MOST_DEEDS && self.cheer.which < CHEERS;
        is_sound.then(|| Self { name: wire::name(&self.name), ..self })
    }
}

impl State {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut state: Self = wire::read(bytes)?;
        if state.players.len() > MOST_LISTED {
            return None;
        }
        let mut players: Vec<Player> = Vec::new();
        for player in state.players {
            let is_twin = players.iter().any(|other| other.id == player.id || other.number == player.number);
            if is_twin || player.rung.is_some_and(|rung| usize::from(rung) >= PACES.len()) {
                return None;
            }
            players.push(Player { report: player.report.checked()?, ..player });
        }
        state.players = players;
        Some(state)
    }

    pub fn player(&self, id: Id) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub fn has_free_seat(&self) -> bool {
        self.seated() < SEATS
    }

    pub fn seated(&self) -> usize {
        self.players.iter().filter(|player| !player.report.has_left).count()
    }

    pub fn is_under_way(&self) -> bool {
        self.round > 0 && !self.is_decided
    }
}
