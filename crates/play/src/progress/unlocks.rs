//! What stars and Dailies open: levels, and prizes.

use super::Progress;
use crate::modes::journey::{self, BETWEEN, FINALE, Idea, Level};
use serde::Serialize;
use std::collections::BTreeSet;

/// What a prize is paid in. Neither is ever spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Coin {
    Stars,
    /// Dailies won, on their day or later.
    Days,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    /// The setting that it is a value of: `pictures`, or `edge` for the colour of the tiles' sides.
    pub setting: &'static str,
    pub id: &'static str,
    pub coin: Coin,
    /// It may fall in a later release, but never rise.
    pub price: u32,
}

const fn pictures(id: &'static str, price: u32) -> Prize {
    Prize { setting: "pictures", id, coin: Coin::Stars, price }
}

const fn edge(id: &'static str, coin: Coin, price: u32) -> Prize {
    Prize { setting: "edge", id, coin, price }
}

/// Those of each coin, in the order of their prices.
pub const PRIZES: [Prize; 14] = [
    edge("ivory", Coin::Stars, 0),
    pictures("classic", 0),
    pictures("animals", 0),
    pictures("food", 15),
    pictures("mahjong", 36),
    pictures("nature", 66),
    pictures("travel", 105),
    pictures("festival", 150),
    edge("jade", Coin::Stars, 190),
    edge("porcelain", Coin::Stars, 230),
    edge("lacquer", Coin::Stars, 270),
    edge("ebony", Coin::Stars, 310),
    edge("blossom", Coin::Days, 7),
    edge("amethyst", Coin::Days, 30),
];

impl Progress {
    pub fn stars_on(&self, level: u32) -> u32 {
        self.stars.get(&level.to_string()).copied().unwrap_or(0)
    }

    pub fn total_stars(&self) -> u32 {
        self.stars.values().sum()
    }

    pub fn holds(&self, coin: Coin) -> u32 {
        match coin {
            Coin::Stars => self.total_stars(),
            Coin::Days => self.days.union(&self.late_days).count() as u32,
        }
    }

    /// The cheapest prize of a coin that is still locked, and the price of the last one before it.
    pub fn next_prize(&self, coin: Coin) -> Option<(Prize, u32)> {
        let prizes = PRIZES.into_iter().filter(|prize| prize.coin == coin);
        let (had, locked): (Vec<Prize>, Vec<Prize>) =
            prizes.partition(|prize| prize.price <= self.holds(coin));
        Some((*locked.first()?, had.last().map_or(0, |prize| prize.price)))
    }

    /// Whether each of [`PRIZES`] is unlocked.
    pub(super) fn unlocked(&self) -> [bool; PRIZES.len()] {
        PRIZES.map(|prize| self.holds(prize.coin) >= prize.price)
    }

    fn has_won(&self, level: u32) -> bool {
        self.stars_on(level) > 0
    }

    pub fn won_levels(&self) -> impl Iterator<Item = u32> {
        self.stars.keys().filter_map(|level| level.parse().ok()).filter(|&level| self.has_won(level))
    }

    /// The highest whole number among the levels won, or 0.
    fn furthest(&self) -> u32 {
        self.won_levels().filter(|&level| level < BETWEEN).max().unwrap_or(0)
    }

    /// In the order of the map, which is open up to the level after the last one won. A win also opens the next whole
    /// number, as it did before levels were added and moved.
    pub fn open_levels(&self) -> Vec<u32> {
        let is_endless = |level: &u32| (FINALE + 1..BETWEEN).contains(level);
        let won = self.won_levels().filter(|&level| level < BETWEEN);
        let endless: BTreeSet<u32> = won.flat_map(|level| [level, level + 1]).filter(is_endless).collect();
        let listed: Vec<u32> = journey::numbers().take_while(|level| !is_endless(level)).collect();
        let reach = listed.iter().rposition(|&level| self.has_won(level)).map_or(0, |place| place + 1);
        let is_open =
            |&(place, level): &(usize, u32)| place <= reach || (level < BETWEEN && self.has_won(level - 1));
        listed.into_iter().enumerate().filter(is_open).map(|(_, level)| level).chain(endless).collect()
    }

    /// A chapter, or a wave, sends one when its last level is won.
    pub fn has_postcard(&self, chapter: u32) -> bool {
        journey::numbers_in(chapter).last().is_some_and(|level| self.has_won(level))
    }

    /// The first level that is not won yet. One between two others is passed over once the player has gone beyond it.
    pub fn next_level(&self) -> u32 {
        let furthest = self.furthest();
        let is_passed = |level| level > BETWEEN && journey::rounded_up(level) <= furthest;
        journey::numbers().find(|&level| !self.has_won(level) && !is_passed(level)).unwrap_or(furthest)
    }

    /// The rules of a level that no level won so far has had. An untimed player meets no clock.
    pub fn new_ideas(&self, level: &Level, is_untimed: bool) -> Vec<Idea> {
        let mut ideas = level.ideas();
        ideas.retain(|&idea| !is_untimed || idea != Idea::Clock);
        let mut won = self.won_levels().filter_map(Level::get);
        while !ideas.is_empty()
            && let Some(level) = won.next()
        {
            let met = level.ideas();
            ideas.retain(|idea| !met.contains(idea));
        }
        ideas
    }
}
