//! What only the host's device does: it seats the players, plays for the computer, aims the ice, and ends each race.

use super::messages::MOST_LISTED;
use super::race::Race;
use super::{Deed, Friend, MOST_ICE, Player, Replay, Report, Setup};
use crate::Id;
use play::game::Action;
use play::modes::simulated::{SimulatedPlayer, TimedAction};
use play::race::computer::PACES;
use rules::hash::fnv1a;

/// Nobody can find a key that begins so.
pub(super) const COMPUTER: Id = [0; 8];
/// A friend who has been silent for this long is not waited for.
pub const AWAY_MS: u64 = 10_000;
/// After this long their seat is given to a newcomer, if there is no other.
pub const GONE_MS: u64 = 60_000;
/// So long between two ticks means that the device slept, and heard nobody.
const SLEEP_MS: u64 = 5000;

#[derive(Default)]
pub(super) struct Referee {
    heard_ms: Vec<(Id, u64)>,
    online_since_ms: Option<u64>,
}

impl Referee {
    pub fn follow_connection(&mut self, is_online: bool, passed_ms: u64, now_ms: u64) {
        let since_ms = self.online_since_ms.filter(|_| passed_ms < SLEEP_MS);
        self.online_since_ms = is_online.then(|| since_ms.unwrap_or(now_ms));
    }

    fn online_ms(&self, now_ms: u64) -> u64 {
        self.online_since_ms.map_or(0, |since_ms| now_ms - since_ms)
    }

    /// Only the time in which they could have been heard counts.
    fn silence_ms(&self, id: Id, now_ms: u64) -> u64 {
        let heard = self.heard_ms.iter().find(|(heard, _)| *heard == id);
        heard.map_or(u64::MAX, |(_, heard_ms)| now_ms - heard_ms).min(self.online_ms(now_ms))
    }
}

impl Friend {
    /// Whether the host may choose, and start.
    fn is_between_races(&self) -> bool {
        self.referee.is_some() && !self.state.is_under_way()
    }

    pub fn can_start(&self) -> bool {
        self.is_between_races() && self.state.seated() >= 2
    }

    pub fn set_up(&mut self, setup: Setup) {
        if self.is_between_races() {
            self.state.setup = setup;
        }
    }

    /// Seats the computer on a rung of the ladder if there is room, or sends it away.
    pub fn set_computer(&mut self, rung: Option<u8>) {
        if self.is_between_races() && rung.is_none_or(|rung| usize::from(rung) < PACES.len()) {
            let report = Report { has_left: rung.is_none(), ..Report::default() };
            if let Some(computer) = self.seat(COMPUTER, &report) {
                computer.rung = rung.or(computer.rung);
            }
            self.settle();
        }
    }

    /// Begins the count of three for a race on the board of this save. Tells whether it has.
    pub fn start(&mut self, puzzle: &str) -> bool {
        let Some(mut race) = Race::on(puzzle).filter(|_| self.can_start()) else { return false };
        let winner = self.race.as_ref().and_then(|race| race.winner(&self.state));
        let state = &mut self.state;
        state.round = state.round.saturating_add(1);
        state.puzzle = puzzle.into();
        state.is_decided = false;
        state.players.retain(|player| !player.report.has_left);
        for player in &mut state.players {
            player.wins = player.wins.saturating_add((winner == Some(player.id)).into());
            (player.is_racing, player.combos, player.hits) = (!player.is_away, 0, 0);
            player.report.next_race(state.round);
        }
        race.follow(state);
        self.begin(race, self.state.round, 0);
        self.settle();
        true
    }

    /// Takes in all of a report but its deeds. Until someone has finished, a latecomer joins the race.
    pub(super) fn admit(&mut self, id: Id, report: &Report) -> Option<()> {
        let now_ms = self.clock.now_ms;
        self.referee.as_ref()?;
        let is_open =
            self.state.is_under_way() && self.race.as_ref().is_some_and(|race| race.deadline_ms().is_none());
        let round = self.state.round;
        let player = self.seat(id, report)?;
        let joins = is_open && !player.is_racing && !report.has_left;
        player.is_racing |= joins;
        player.is_away = false;
        player.report.has_stopped |= report.round == round && report.has_stopped;
        if let Some(race) = self.race.as_mut().filter(|_| joins) {
            race.follow(&self.state);
        }
        let heard_ms = &mut self.referee.as_mut()?.heard_ms;
        heard_ms.retain(|(other, _)| *other != id && self.state.player(*other).is_some());
        heard_ms.push((id, now_ms));
        Some(())
    }

    /// There is none for someone who wants a seat that there is not.
    fn seat(&mut self, id: Id, report: &Report) -> Option<&mut Player> {
        let is_seated = self.state.player(id).is_some_and(|player| !player.report.has_left);
        if !is_seated && !report.has_left {
            self.make_room(id)?;
        }
        let player = self.state.players.iter_mut().find(|player| player.id == id)?;
        player.report.name.clone_from(&report.name);
        (player.report.cheer, player.report.has_left) = (report.cheer, report.has_left);
        Some(player)
    }

    fn make_room(&mut self, id: Id) -> Option<()> {
        let (state, referee) = (&mut self.state, self.referee.as_ref()?);
        if !state.has_free_seat() {
            let is_gone = |player: &&mut Player| {
                player.is_away
                    && !player.report.has_left
                    && referee.silence_ms(player.id, self.clock.now_ms) >= GONE_MS
            };
            state.players.iter_mut().find(is_gone)?.report.has_left = true;
        }
        if state.player(id).is_none() {
            state.players.retain(|player| player.is_racing || !player.report.has_left);
            let is_free = |number: &u8| state.players.iter().all(|player| player.number != *number);
            let number = (0..MOST_LISTED as u8).find(is_free)?;
            state.players.push(Player { id, number, ..Player::default() });
        }
        Some(())
    }

    /// Brings the state up to date. Tells whether it has aimed ice at anyone.
    pub(super) fn judge(&mut self) -> bool {
        let (me, own, now_ms) = (self.me, self.own.clone(), self.clock.now_ms);
        if let Some(player) = self.seat(me, &own) {
            player.report.has_stopped = own.has_stopped;
        }
        let Some(referee) = &self.referee else { return false };
        for player in self.state.players.iter_mut().filter(|player| ![me, COMPUTER].contains(&player.id)) {
            player.is_away |= referee.silence_ms(player.id, now_ms) >= AWAY_MS;
        }
        let mut has_aimed = false;
        if self.state.is_under_way() {
            self.state.age_s = (self.age_ms() / 1000).try_into().unwrap_or(u32::MAX);
            self.play_computer(self.clock_ms());
            self.state.is_decided = self.has_heard_enough();
            // The computer's moves are foregone, so nobody is kept waiting for them.
            if self.state.is_decided {
                self.play_computer(u32::MAX);
            }
            has_aimed = self.state.setup.freezes && self.aim_ice();
        }
        // What is heard after the end still counts, if it was done in time.
        for player in &mut self.state.players {
            if let Some(replay) = self.race.as_ref().and_then(|race| race.replay(player.id)) {
                replay.deeds().clone_into(&mut player.report.deeds);
            }
        }
        has_aimed
    }

    /// Whether every person has stopped, or cannot be waited for.
    fn has_heard_enough(&self) -> bool {
        let Some((race, referee)) = self.race.as_ref().zip(self.referee.as_ref()) else { return false };
        let overtime_ms = race.deadline_ms().map(|deadline_ms| self.clock_ms().saturating_sub(deadline_ms));
        let could_hear = referee.online_ms(self.clock.now_ms) >= AWAY_MS;
        let mut people = self.state.players.iter().filter(|player| player.is_racing && player.id != COMPUTER);
        people.all(|Player { id, report, is_away, .. }| {
            let patience_ms = if *is_away { 0 } else { AWAY_MS as u32 };
            let is_overdue = overtime_ms.map_or(*is_away, |overtime_ms| overtime_ms > patience_ms);
            let is_over = race.replay(*id).is_some_and(Replay::is_over);
            report.has_stopped || report.has_left || is_over || (could_hear && is_overdue)
        })
    }

    fn play_computer(&mut self, until_ms: u32) -> Option<()> {
        let (computer, race) = (self.state.player(COMPUTER)?, self.race.as_mut()?);
        let (pace, hits) = (PACES[usize::from(computer.rung?)], computer.hits);
        let until_ms = until_ms.min(race.deadline_ms().unwrap_or(u32::MAX));
        let seed = fnv1a(self.state.puzzle.as_bytes()).wrapping_add(u64::from(self.state.round) << 32);
        let replay = race.replay_mut(COMPUTER)?;
        loop {
            replay.take_ice(hits);
            // Each move has a seed of its own, so a reload changes none.
            let mut player = SimulatedPlayer::new(seed.wrapping_add(replay.deeds().len() as u64), pace);
            let [
                TimedAction { after_ms: look_ms, action: Action::Pick(a) },
                TimedAction { after_ms, action: Action::Pick(b) },
            ] = player.plan(replay.game())[..]
            else {
                return None;
            };
            let at_ms = replay.reached_ms.saturating_add(look_ms + after_ms);
            let cells = [a, b].map(|cell| replay.game().board().index(cell) as u16);
            (at_ms <= until_ms && replay.push(Deed::Match { cells, at_ms })).then_some(())?;
        }
    }

    /// Each new long combo is aimed at whichever rival who is still playing has got furthest.
    fn aim_ice(&mut self) -> bool {
        let Some(race) = &self.race else { return false };
        let players = &mut self.state.players;
        let mut has_aimed = false;
        for at in 0..players.len() {
            let Player { id, number, combos, .. } = players[at];
            let made = race.replay(id).map_or(0, |replay| replay.long_combos);
            players[at].combos = made;
            let tiles_left = |player: &Player| {
                let is_there = player.id != id && !player.report.has_stopped && !player.report.has_left;
                let replay = race.replay(player.id).filter(|replay| is_there && !replay.is_over());
                replay.map(|replay| replay.game().board().remaining())
            };
            let rivals = players.iter_mut().filter(|player| made > combos && tiles_left(player).is_some());
            if let Some(leader) = rivals.min_by_key(|player| tiles_left(player)) {
                // Several that are heard of at once, after a lost connection, count as one.
                leader.hits = leader.hits.saturating_add(1).min(MOST_ICE);
                leader.hit_by = number;
                has_aimed = true;
            }
        }
        has_aimed
    }
}
