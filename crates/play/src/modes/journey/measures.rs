//! What simulated games tell about a level. The par tool and the tests share it.

use crate::game::{Game, Status};
use crate::modes::journey::{self, Level};
use crate::modes::simulated::{SimulatedPlayer, TYPICAL_PACE};

pub const GAMES: usize = 40;

/// Games played to their end at one pace, the same on every run.
pub fn games(level: &Level, pace: u32) -> impl Iterator<Item = Game> {
    (0..GAMES as u64).map(move |seed| {
        let mut game = level.start().unwrap();
        SimulatedPlayer::new(seed, pace).play(&mut game);
        game
    })
}

/// The typical player's median time with all the time in the world, so that par does not depend on itself.
pub fn median_seconds(level: &Level) -> u32 {
    let unhurried = Level { par_seconds: 3600, ..level.clone() };
    let mut times: Vec<u32> = games(&unhurried, TYPICAL_PACE).map(|game| game.elapsed_ms()).collect();
    times.sort();
    times[GAMES / 2].div_ceil(1000)
}

/// The first three chapters are one gentle slope. Each later one is a wave.
pub const FIRST_WAVE: u32 = 3;

/// The [`difficulty`] to aim for in a wave: it climbs through the chapter, and from a little higher in the next.
pub fn wanted_difficulty(level: &Level) -> usize {
    let numbers: Vec<u32> = journey::numbers_in(level.chapter()).collect();
    let place = numbers.iter().take_while(|&&number| number != level.number).count();
    10 + 3 * (level.chapter() - FIRST_WAVE) as usize + 49 * place / (numbers.len() - 1)
}

/// The percentage of games that players from 1.25 to 3 times slower than the typical one lose.
pub fn difficulty(level: &Level) -> usize {
    let played = (125..=300).step_by(25).flat_map(|pace| games(level, pace).take(GAMES / 4));
    let lost: Vec<bool> = played.map(|game| game.status() != Status::Won).collect();
    100 * lost.iter().filter(|&&lost| lost).count() / lost.len()
}
