//! The computer as a rival: the simulated player, at a pace for each rung of the ladder.
//!
//! It plays its whole game before the race, and is then a ghost like any other. So it cannot react to the
//! player, and a race that is reloaded goes on the same way.

use super::{Outcome, Standing};
use crate::game::Game;
use crate::modes::simulated::SimulatedPlayer;

/// From the lowest rung up, in percent of a typical player's time. The page has a name for each.
pub const PACES: [u32; 8] = [440, 310, 220, 155, 110, 78, 55, 39];

/// Plays a fresh game to its end. `rung` is from 0, and there is no game for one beyond the ladder.
pub fn play(mut game: Game, rung: usize, seed: u64) -> Option<Game> {
    SimulatedPlayer::new(seed, *PACES.get(rung)?).play_by(&mut game, Game::apply_known);
    Some(game)
}

/// The short side, the long side and the kinds of each board that a race may have. The tests measure the ladder on each.
pub const BOARDS: [(&str, [u32; 3]); 3] =
    [("quick", [6, 8, 8]), ("usual", [8, 10, 8]), ("long", [10, 12, 10])];

/// How many rungs a race with this one shows to be climbed: none, unless the player, who is side 0, won with no help.
pub fn rungs_climbed(rung: usize, ending: &Standing) -> usize {
    if ending.outcome == Some(Outcome::Won(0)) && ending.sides[0].help.is_none() { rung + 1 } else { 0 }
}
