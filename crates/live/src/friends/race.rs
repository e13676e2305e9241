//! Every game of one race, as far as this device has heard and believed it.

use super::places::{self, LAST_CALL_MS, Score};
use super::replay::{Opening, Replay};
use super::{Deed, Player, State};
use crate::Id;

pub struct Race {
    opening: Opening,
    replays: Vec<(Id, Replay)>,
}

impl Race {
    pub fn on(puzzle: &str) -> Option<Self> {
        Some(Self { opening: Opening::read(puzzle)?, replays: Vec::new() })
    }

    pub fn tiles(&self) -> u32 {
        self.opening.tiles()
    }

    pub fn replay(&self, id: Id) -> Option<&Replay> {
        self.replays.iter().find(|(owner, _)| *owner == id).map(|(_, replay)| replay)
    }

    pub fn replay_mut(&mut self, id: Id) -> Option<&mut Replay> {
        self.replays.iter_mut().find(|(owner, _)| *owner == id).map(|(_, replay)| replay)
    }

    /// Takes in the host's word on who races, and on what they did. Where a log differs from it, the host's stands.
    pub fn follow(&mut self, state: &State) {
        self.replays.retain(|(id, _)| state.player(*id).is_some_and(|player| player.is_racing));
        for Player { id, report, .. } in state.players.iter().filter(|player| player.is_racing) {
            if !self.replay_mut(*id).is_some_and(|replay| replay.follow(&report.deeds)) {
                let mut replay = Replay::new(&self.opening);
                replay.follow(&report.deeds);
                self.replays.retain(|(owner, _)| owner != id);
                self.replays.push((*id, replay));
            }
        }
    }

    /// There is none until someone has finished.
    pub fn deadline_ms(&self) -> Option<u32> {
        let first_ms = self.replays.iter().filter_map(|(_, replay)| replay.finish_ms()).min();
        first_ms.map(|first_ms| first_ms.saturating_add(LAST_CALL_MS))
    }

    /// Of each player who races. Once it is decided, only what the host has heard counts, so all who have the same
    /// state have the same result.
    pub fn scores(&self, state: &State) -> Vec<(Id, Score)> {
        let log = |player: &Player| {
            let deeds = self.replay(player.id)?.deeds();
            let most = if state.is_decided { player.report.deeds.len() } else { usize::MAX };
            Some((player.id, &deeds[..deeds.len().min(most)]))
        };
        let (ids, logs): (Vec<Id>, Vec<&[Deed]>) = state.players.iter().filter_map(log).unzip();
        ids.into_iter().zip(places::scores(&logs, self.tiles())).collect()
    }

    /// A tie counts for nobody.
    pub fn winner(&self, state: &State) -> Option<Id> {
        let mut firsts = self.scores(state).into_iter().filter(|(_, score)| score.place == 1);
        firsts.next().filter(|_| state.is_decided && firsts.next().is_none()).map(|(id, _)| id)
    }
}
