//! Timed levels that bring in each gravity and shaped boards, all for an upright phone.

use crate::board::{Board, Gravity};
use crate::deal::Deal;
use crate::error::Error;
use crate::game::{Game, Status};
use crate::rules::{Limits, Rules};

pub struct Level {
    cols: u8,
    /// One bit per cell, a row at a time. A shape with gravity is drawn already settled.
    shape: &'static [u16],
    kinds: u8,
    pub gravity: Gravity,
    /// The median time of the simulated typical player in tests/journey.rs, which checks it.
    pub par_seconds: u32,
}

const fn level(cols: u8, shape: &'static [u16], kinds: u8, gravity: Gravity, par_seconds: u32) -> Level {
    Level { cols, shape, kinds, gravity, par_seconds }
}

const FULL: u16 = u16::MAX;

#[rustfmt::skip]
mod shape {
    pub const HEART: &[u16] = &[
        0b01100110, 0b11111111, 0b11111111, 0b11111111, 0b11111111, 0b01111110, 0b00111100, 0b00011000,
    ];
    pub const TOWER: &[u16] = &[
        0b00011000, 0b00011000, 0b00111100, 0b00111100, 0b01111110, 0b01111110, 0b11111111, 0b11111111,
        0b11111111, 0b11111111,
    ];
    pub const WINDOW: &[u16] = &[
        0b11111111, 0b11111111, 0b11111111, 0b11000011, 0b11000011, 0b11000011, 0b11000011, 0b11111111,
        0b11111111, 0b11111111,
    ];
    pub const LANTERN: &[u16] = &[
        0b00011000, 0b00111100, 0b01111110, 0b11111111, 0b11111111, 0b11111111, 0b11111111, 0b11111111,
        0b11111111, 0b01111110, 0b00111100, 0b00011000,
    ];
    pub const BUTTERFLY: &[u16] = &[
        0b110000011, 0b111000111, 0b111101111, 0b111111111, 0b111111111, 0b001111100, 0b001111100,
        0b111111111, 0b111111111, 0b111101111, 0b111000111, 0b110000011,
    ];
    pub const GATE: &[u16] = &[
        0b11111111, 0b11111111, 0b11111111, 0b11100111, 0b11100111, 0b11000011, 0b11000011, 0b11100111,
        0b11100111, 0b11111111, 0b11111111, 0b11111111,
    ];
    pub const ZHONG: &[u16] = &[
        0b0000110000, 0b0000110000, 0b1111111111, 0b1111111111, 0b1100110011, 0b1100110011, 0b1100110011,
        0b1111111111, 0b1111111111, 0b0000110000, 0b0000110000, 0b0000110000, 0b0000110000,
    ];
    pub const FISH: &[u16] = &[
        0b0000110000, 0b0001111000, 0b0011111100, 0b0110110110, 0b1111111111, 0b1111111111, 0b1111111111,
        0b1111111111, 0b0111111110, 0b0011111100, 0b0001111000, 0b0011111100, 0b0111111110, 0b1111001111,
    ];
}

pub const LEVELS: [Level; 24] = {
    use {Gravity::*, shape::*};
    [
        level(4, &[FULL; 6], 5, None, 20),
        level(6, &[FULL; 7], 7, None, 36),
        level(8, HEART, 9, None, 49),
        level(6, &[FULL; 8], 8, Down, 47),
        level(6, &[FULL; 9], 9, Up, 55),
        level(8, TOWER, 10, Down, 55),
        level(7, &[FULL; 8], 10, Left, 55),
        level(7, &[FULL; 10], 11, Right, 72),
        level(8, WINDOW, 14, None, 56),
        level(7, &[FULL; 10], 12, SplitVertical, 70),
        level(8, &[FULL; 10], 13, SplitHorizontal, 74),
        level(9, BUTTERFLY, 16, None, 77),
        level(8, &[FULL; 10], 14, CenterVertical, 95),
        level(8, &[FULL; 11], 15, CenterHorizontal, 117),
        level(10, ZHONG, 19, None, 72),
        level(8, &[FULL; 11], 16, ShearVertical, 120),
        level(8, &[FULL; 12], 17, ShearHorizontal, 132),
        level(8, GATE, 20, Outward, 111),
        level(8, LANTERN, 18, Inward, 110),
        level(10, FISH, 24, None, 122),
        level(9, &[FULL; 12], 22, Down, 197),
        level(9, &[FULL; 14], 24, Outward, 209),
        level(10, &[FULL; 14], 28, None, 269),
        level(10, &[FULL; 14], 18, Inward, 250),
    ]
};

impl Level {
    pub fn shape(&self) -> Result<Board, Error> {
        let row = |bits: &u16| (0..self.cols).rev().map(|col| (bits >> col & 1) as u8).collect::<Vec<_>>();
        Board::from_rows(&self.shape.iter().map(row).collect::<Vec<_>>())
    }

    /// The most that the clock may show for two stars, and for three.
    pub fn star_seconds(&self) -> [u32; 2] {
        [self.par_seconds * 14 / 10, self.par_seconds]
    }

    /// The stars that a win at this moment would earn. The third also needs a game with no help.
    pub fn stars_in_reach(&self, game: &Game) -> u32 {
        let tally = game.tally();
        let in_time = !tally.continued && !game.has_timed_out();
        let [two, three] = self.star_seconds().map(|seconds| in_time && game.elapsed_ms() / 1000 <= seconds);
        1 + u32::from(two) + u32::from(three && !tally.assisted)
    }

    pub fn stars(&self, game: &Game) -> u32 {
        if game.status() == Status::Won { self.stars_in_reach(game) } else { 0 }
    }
}

/// The level at this place in [`LEVELS`]. It is the same board for everyone.
pub fn start(index: usize) -> Result<Game, Error> {
    let level = &LEVELS[index];
    let deal =
        Deal::shaped(&level.shape()?, level.kinds.into(), level.gravity, &format!("journey-{}", index + 1))?;
    // All the time there is falls from 3 times par to 1.6 times. A third of it is won by matches.
    let total_ms = level.par_seconds * 10 * (300 - 6 * index as u32);
    let bonus_ms = (total_ms / 3 / deal.solution.len() as u32).next_multiple_of(100);
    let time_ms = (total_ms - bonus_ms * deal.solution.len() as u32).next_multiple_of(1000);
    let limits = Limits { time_ms, bonus_ms, hints: 3, shuffles: 2 };
    Ok(Game::dealt(deal, Rules { gravity: level.gravity, limits: Some(limits), ..Rules::default() }))
}
