//! The spaced review of pairs that a pupil has missed, in any activity.
//!
//! A missed pair comes back the next day. Each time that it is then known, it waits longer, until it is learnt. A slip
//! sends it back to the start.

use crate::modes::Date;
use serde::{Deserialize, Serialize};

/// The days that a card waits at each step.
const WAITS: [u32; 4] = [1, 3, 7, 21];
const MOST_IN_A_SITTING: usize = 10;
const MOST_CARDS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Card {
    /// Names the pair, which the page keeps.
    pub id: String,
    /// How many reviews in a row have found it known.
    pub step: u32,
    /// The date when it was last missed or reviewed.
    pub seen: String,
}

impl Card {
    fn is_due(&self, today: &Date) -> bool {
        let (Ok(seen), Some(wait)) = (self.seen.parse::<Date>(), WAITS.get(self.step as usize)) else {
            return true;
        };
        let (seen, today) = (seen.day_number(), today.day_number());
        // A journey west can put the date back by a day. Any more, and the clock was wrong: the card must not wait for it.
        today >= seen + wait || today + 1 < seen
    }
}

/// The cards, from the one that was seen longest ago.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Deck(pub Vec<Card>);

impl Deck {
    /// What one short review asks today.
    pub fn due(&self, today: &Date) -> Vec<&str> {
        let due = self.0.iter().filter(|card| card.is_due(today));
        due.take(MOST_IN_A_SITTING).map(|card| card.id.as_str()).collect()
    }

    /// Takes a miss, from an activity or a review, or the news that a pair was known. That counts only if it was due, so
    /// to know it twice in one day, as in two tabs, is to know it once.
    pub fn note(&mut self, id: &str, was_known: bool, today: &Date) {
        let step = match self.0.iter().find(|card| card.id == id) {
            _ if !was_known => 0,
            Some(card) if card.is_due(today) => card.step.saturating_add(1),
            _ => return,
        };
        self.0.retain(|card| card.id != id);
        if (step as usize) < WAITS.len() {
            self.0.push(Card { id: id.into(), step, seen: today.as_str().into() });
        }
        // Another device's cards may have joined these.
        self.0.drain(..self.0.len().saturating_sub(MOST_CARDS));
    }
}
