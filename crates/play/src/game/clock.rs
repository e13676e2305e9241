//! Time. The game reads no clock of its own: it is told the time.

use super::{COMBO_WINDOW_MS, Effect, Game, Status};

impl Game {
    /// Brings the game up to `now_ms`, on any steady scale. Call it before anything else.
    pub fn tick(&mut self, now_ms: u64) -> Option<Effect> {
        let passed = now_ms.saturating_sub(self.last_tick_ms.replace(now_ms).unwrap_or(now_ms));
        if !self.is_running() {
            return None;
        }
        let most = self.time_left_ms().map_or(u32::MAX, |left| left.saturating_add(self.freeze_left_ms()));
        self.tally.played_ms = self.tally.played_ms.saturating_add(passed.min(most.into()) as u32);
        self.has_timed_out().then(|| {
            self.selected = None;
            self.hammer_raised = false;
            Effect::Lost
        })
    }

    /// Whether time is passing in the game. An item may be holding the clock all the same.
    pub fn is_running(&self) -> bool {
        !self.hidden && !self.awaits_start && self.is_live()
    }

    /// The time used, as the clock shows it.
    pub fn elapsed_ms(&self) -> u32 {
        self.totals().clock_ms(self.tally.played_ms)
    }

    pub fn time_left_ms(&self) -> Option<u32> {
        self.time_left_at(self.log.position())
    }

    fn time_left_at(&self, position: usize) -> Option<u32> {
        let limits = self.rules.limits.filter(|_| !self.tally.continued)?;
        let totals = self.log.totals_at(position);
        let won_ms = limits.bonus_ms.saturating_mul(totals.matches);
        Some(limits.time_ms.saturating_add(won_ms).saturating_sub(totals.clock_ms(self.tally.played_ms)))
    }

    /// Going back gives up the time won since, and the clock never turns back, so there may be none left.
    pub(super) fn has_time_at(&self, position: usize) -> bool {
        self.time_left_at(position) != Some(0)
    }

    pub fn has_timed_out(&self) -> bool {
        self.time_left_ms() == Some(0) && self.status() == Status::Lost
    }

    pub fn freeze_left_ms(&self) -> u32 {
        self.totals().freeze_left_ms(self.tally.played_ms)
    }

    /// The length of the combo that a match now would carry on, and how long that holds.
    pub fn combo(&self) -> (u32, u32) {
        let (totals, now_ms) = (self.totals(), self.tally.played_ms);
        match totals.next_combo(now_ms) - 1 {
            0 => (0, 0),
            length => (length, COMBO_WINDOW_MS - now_ms.saturating_sub(totals.last_match_ms)),
        }
    }
}
