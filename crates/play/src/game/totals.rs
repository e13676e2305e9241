//! What adds up along the log: points, combos, thawed ice and items. Undo takes all of it back.

use rules::{Item, Match};

/// A match within this time of the last one carries on its combo.
pub const COMBO_WINDOW_MS: u32 = 3000;
/// Where there are items, each such run of matches in a combo earns one.
pub const MATCHES_PER_ITEM: u32 = 4;
/// How long [`Item::Freeze`] stops the clock.
pub const FREEZE_MS: u32 = 8000;

const LONGEST_PAID_COMBO: u32 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub score: u32,
    pub matches: u32,
    /// Which match of its combo the last one was, counting from 1.
    pub combo: u32,
    pub best_combo: u32,
    pub last_match_ms: u32,
    /// The ice that matches have thawed. What a shuffle thaws is not counted.
    pub thawed: u32,
    /// How many of each [`Item`] are in hand.
    pub items: [u32; Item::ALL.len()],
    pub items_earned: u32,
    pub freezes: u32,
    pub last_freeze_ms: u32,
}

impl Totals {
    /// Which match of a combo one made at `now_ms` would be.
    pub fn next_combo(&self, now_ms: u32) -> u32 {
        if now_ms.saturating_sub(self.last_match_ms) <= COMBO_WINDOW_MS { self.combo + 1 } else { 1 }
    }

    /// Items are earned in turn, so that the player can know what is coming.
    pub fn next_item(&self) -> Item {
        Item::ALL[self.items_earned as usize % Item::ALL.len()]
    }

    pub fn freeze_left_ms(&self, now_ms: u32) -> u32 {
        if self.freezes == 0 {
            0
        } else {
            FREEZE_MS.saturating_sub(now_ms.saturating_sub(self.last_freeze_ms))
        }
    }

    /// What the clock shows once `played_ms` have been played: that, less the time it was stopped.
    pub fn clock_ms(&self, played_ms: u32) -> u32 {
        played_ms.saturating_sub(self.freezes.saturating_mul(FREEZE_MS) - self.freeze_left_ms(played_ms))
    }

    pub(super) fn add_match(&mut self, matched: &Match, points: u32, at_ms: u32) {
        self.score += points;
        self.matches += 1;
        self.combo = self.next_combo(at_ms);
        self.best_combo = self.best_combo.max(self.combo);
        self.last_match_ms = at_ms;
        self.thawed += matched.thawed.len() as u32;
    }

    pub(super) fn earn(&mut self, item: Item) {
        self.items[item as usize] += 1;
        self.items_earned += 1;
    }

    pub(super) fn spend(&mut self, item: Item, at_ms: u32) {
        self.items[item as usize] -= 1;
        if item == Item::Freeze {
            self.freezes += 1;
            self.last_freeze_ms = at_ms;
        }
    }
}

/// More for a longer path. Each further match of a combo adds a quarter of that, up to three times.
pub fn points(matched: &Match, combo: u32) -> u32 {
    let length = if matched.hammered { 1 } else { matched.path.length() };
    (8 + 2 * length) * (3 + combo.min(LONGEST_PAID_COMBO)) / 4
}
