//! A room of friends who race on one board.
//!
//! Each device is a [`Friend`]. It plays its own game by its own clock, and tells the whole of it after each match.
//! Every device replays every game by the rules. The host's also seats the players, and says when a race begins and ends.

mod host;
pub mod ice;
mod messages;
mod places;
mod race;
mod replay;
mod setup;
mod shown;

pub use host::{AWAY_MS, GONE_MS};
pub use messages::{CHEERS, Cheer, Deed, Player, Report, SEATS, State};
pub use places::{LAST_CALL_MS, Score};
pub use replay::{LONG_COMBO, MOST_ICE, Opening, Replay};
pub use setup::Setup;
pub use shown::{Phase, Seat};

use crate::{Id, frame, wire};
use host::Referee;
use race::Race;
use rules::board::Cell;
use serde::{Deserialize, Serialize};

/// The count of three.
pub const COUNT_MS: u64 = 3000;
/// Whoever hears of a race this soon after its start has the whole count. Any later, and the clock has run without them.
const SLACK_MS: u64 = 2000;
const CHEER_GAP_MS: u64 = 1000;

/// Steady time from a wall clock, which goes on through a reload or a locked phone, but may be put back.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Clock {
    wall_ms: u64,
    now_ms: u64,
    /// When the count of the present race began.
    began_ms: u64,
}

pub struct Friend {
    me: Id,
    own: Report,
    state: State,
    race: Option<Race>,
    clock: Clock,
    cheered_ms: u64,
    /// The host's alone.
    referee: Option<Referee>,
}

impl Friend {
    /// `kept` is what [`kept`](Self::kept) gave before a reload. Without it, or if it is damaged, it starts afresh.
    pub fn new(me: Id, is_host: bool, kept: &[u8], wall_ms: u64) -> Self {
        let clock = Clock { wall_ms, now_ms: wall_ms, began_ms: 0 };
        let (own, state) = Default::default();
        let mut friend = Self { me, own, state, race: None, clock, cheered_ms: 0, referee: None };
        friend.restore(kept);
        friend.referee = is_host.then(Referee::default);
        friend.tick(wall_ms, false);
        friend
    }

    pub fn kept(&self) -> Vec<u8> {
        wire::write(&(frame::VERSION, self.clock, wire::write(&self.own), wire::write(&self.state)))
    }

    fn restore(&mut self, kept: &[u8]) -> Option<()> {
        let (version, clock, own, state): (u8, Clock, Vec<u8>, Vec<u8>) = wire::read(kept)?;
        let own = Report::read(&own).filter(|_| version == frame::VERSION)?;
        self.adopt(State::read(&state)?)?;
        if let Some(replay) = self.race.as_mut().and_then(|race| race.replay_mut(self.me)) {
            replay.follow(&own.deeds);
        }
        (self.clock, self.own) = (clock, Report { has_left: false, ..own });
        Some(())
    }

    /// What this device has to say: the host's [`State`], or anyone else's [`Report`].
    pub fn message(&self) -> Vec<u8> {
        if self.referee.is_some() { wire::write(&self.state) } else { wire::write(&self.own) }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// There is none for someone who is not in the race.
    pub fn replay(&self, id: Id) -> Option<&Replay> {
        self.race.as_ref()?.replay(id)
    }

    /// Brings it up to the time. Call it before anything else, and a few times a second.
    pub fn tick(&mut self, wall_ms: u64, is_online: bool) {
        let passed_ms = wall_ms.saturating_sub(self.clock.wall_ms);
        self.clock = Clock { wall_ms, now_ms: self.clock.now_ms.saturating_add(passed_ms), ..self.clock };
        if let Some(referee) = &mut self.referee {
            referee.follow_connection(is_online, passed_ms, self.clock.now_ms);
        }
        self.settle();
    }

    /// Since the count of three began.
    fn age_ms(&self) -> u64 {
        self.clock.now_ms.saturating_sub(self.clock.began_ms)
    }

    /// The race's clock.
    pub fn clock_ms(&self) -> u32 {
        self.age_ms().saturating_sub(COUNT_MS).try_into().unwrap_or(u32::MAX)
    }

    /// The host's message. There is none if it is dropped.
    pub fn hear_state(&mut self, bytes: &[u8]) -> Option<()> {
        let state =
            State::read(bytes).filter(|state| self.referee.is_none() && state.round >= self.state.round)?;
        self.adopt(state)?;
        self.take_ice();
        self.settle();
        Some(())
    }

    fn adopt(&mut self, state: State) -> Option<()> {
        if state.round > self.state.round {
            let late_ms = (1000 * u64::from(state.age_s)).saturating_sub(SLACK_MS);
            self.begin(Race::on(&state.puzzle)?, state.round, late_ms);
        }
        self.state = state;
        if let Some(race) = &mut self.race {
            race.follow(&self.state);
        }
        Some(())
    }

    /// Another friend's message. Their board moves at once, and even while the host is away.
    pub fn hear_report(&mut self, from: Id, bytes: &[u8]) -> Option<()> {
        let report = Report::read(bytes).filter(|_| from != self.me && from != host::COMPUTER)?;
        self.admit(from, &report);
        let race = self.race.as_mut().filter(|_| report.round == self.state.round);
        if let Some(replay) = race.and_then(|race| race.replay_mut(from)) {
            replay.follow(&report.deeds);
        }
        self.settle();
        Some(())
    }

    fn begin(&mut self, race: Race, round: u32, late_ms: u64) {
        self.race = Some(race);
        self.clock.began_ms = self.clock.now_ms.saturating_sub(late_ms);
        self.own.next_race(round);
    }

    /// Matches two tiles of this player's board. Tells whether that was allowed.
    pub fn play(&mut self, cells: [Cell; 2]) -> bool {
        let (is_playing, clock_ms) = (self.phase() == Phase::Playing, self.clock_ms());
        let Some(replay) = self.race.as_mut().and_then(|race| race.replay_mut(self.me)) else { return false };
        let board = replay.game().board();
        let is_allowed = is_playing && cells.iter().all(|&cell| board.contains(cell)) && {
            let cells = cells.map(|cell| board.index(cell) as u16);
            replay.push(Deed::Match { cells, at_ms: clock_ms.max(replay.reached_ms) })
        };
        self.take_ice();
        self.settle();
        is_allowed
    }

    pub fn give_up(&mut self) {
        self.own.has_stopped = true;
        self.settle();
    }

    pub fn leave(&mut self) {
        self.own.has_left = true;
    }

    pub fn set_name(&mut self, typed: &str) {
        self.own.name = wire::name(typed);
        self.settle();
    }

    pub fn cheer(&mut self, which: u8) {
        if which < CHEERS && self.clock.now_ms >= self.cheered_ms.saturating_add(CHEER_GAP_MS) {
            self.cheered_ms = self.clock.now_ms;
            self.own.cheer = Cheer { count: self.own.cheer.count.wrapping_add(1), which };
            self.settle();
        }
    }

    /// Lays what the host says is owed. Ice that finds no place waits for a later position.
    fn take_ice(&mut self) {
        let hits = self.state.player(self.me).filter(|_| self.phase() == Phase::Playing).map(|own| own.hits);
        if let Some((hits, race)) = hits.zip(self.race.as_mut())
            && let Some(replay) = race.replay_mut(self.me)
        {
            replay.take_ice(hits);
        }
    }

    /// Works out what follows from any change.
    fn settle(&mut self) {
        self.note_own_game();
        if self.referee.is_some() && self.judge() {
            self.take_ice();
            self.note_own_game();
            self.judge();
        }
    }

    fn note_own_game(&mut self) {
        let Some((race, replay)) = self.race.as_ref().and_then(|race| Some((race, race.replay(self.me)?)))
        else {
            return;
        };
        let is_late = race.deadline_ms().is_some_and(|deadline_ms| self.clock_ms() > deadline_ms);
        self.own.has_stopped |= is_late || replay.is_over();
        replay.deeds().clone_into(&mut self.own.deeds);
    }
}
