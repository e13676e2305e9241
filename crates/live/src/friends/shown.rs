//! What one friend's screen shows.

use super::{COUNT_MS, Friend, Player, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The host has not seated this player yet.
    Joining,
    Full,
    /// Before the first race.
    Lobby,
    /// With the number to show.
    Counting(u32),
    Playing,
    /// The race goes on, and this player has stopped or came too late for it.
    Waiting,
    Result,
}

pub struct Seat<'a> {
    pub player: &'a Player,
    /// There is none for someone who is not in the race.
    pub score: Option<Score>,
    /// The tally, with the present race once it is decided.
    pub wins: u16,
    pub has_won: bool,
}

impl Friend {
    pub fn phase(&self) -> Phase {
        let state = &self.state;
        let Some(own) = state.player(self.me).filter(|own| !own.report.has_left) else {
            return if state.has_free_seat() { Phase::Joining } else { Phase::Full };
        };
        match self.age_ms() {
            _ if state.round == 0 => Phase::Lobby,
            _ if state.is_decided => Phase::Result,
            _ if !own.is_racing || self.own.has_stopped => Phase::Waiting,
            age_ms @ ..COUNT_MS => Phase::Counting((COUNT_MS - age_ms).div_ceil(1000) as u32),
            _ => Phase::Playing,
        }
    }

    /// How long there is left to play, once someone has finished.
    pub fn last_call_ms(&self) -> Option<u32> {
        Some(self.race.as_ref()?.deadline_ms()?.saturating_sub(self.clock_ms()))
    }

    pub fn tiles(&self) -> u32 {
        self.race.as_ref().map_or(0, |race| race.tiles())
    }

    /// In the order of their coming, on every device.
    pub fn seats(&self) -> Vec<Seat<'_>> {
        let scores = self.race.as_ref().map(|race| race.scores(&self.state)).unwrap_or_default();
        let winner = self.race.as_ref().and_then(|race| race.winner(&self.state));
        let listed = self.state.players.iter().filter(|player| player.is_racing || !player.report.has_left);
        listed
            .map(|player| {
                let score = scores.iter().find(|(id, _)| *id == player.id).map(|&(_, score)| score);
                let has_won = winner == Some(player.id);
                Seat { player, score, wins: player.wins.saturating_add(has_won.into()), has_won }
            })
            .collect()
    }
}
