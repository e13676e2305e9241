//! A game in progress, the modes that it is played in, and all that it can earn. Time and chance are passed in.

pub mod course;
pub mod game;
pub mod modes;
pub mod pairs;
pub mod progress;
pub mod race;
pub mod save;
