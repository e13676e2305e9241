//! The computer as a rival: the simulated player, at a pace for each rung of the ladder.
//!
//! It plays its whole game before the race, and is then a ghost like any other. So it cannot react to the
//! player, and a race that is reloaded goes on the same way.

use crate::game::Game;
use crate::modes::simulated::SimulatedPlayer;

/// From the lowest rung up, in percent of a typical player's time. The page has a name for each.
pub const PACES: [u32; 8] = [440, 310, 220, 155, 110, 78, 55, 39];

/// Plays a fresh game to its end. `rung` is from 0, and there is no game for one beyond the ladder.
pub fn play(mut game: Game, rung: usize, seed: u64) -> Option<Game> {
    SimulatedPlayer::new(seed, *PACES.get(rung)?).play(&mut game);
    Some(game)
}
