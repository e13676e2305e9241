//! A class that plays one activity, each pupil at their own pace.
//!
//! A [`Pupil`] seals a report of all their [`Work`] to the [`Host`], who publishes one [`Notice`] for everyone. Anyone
//! with the room's code reads the notice, so it holds no name, and no result but those on the projector.

mod host;
mod messages;
mod pupil;
mod standings;
mod work;

pub use host::{Condition, Host, Line, MOST_PUPILS, Order, Task};
pub use messages::{Entry, NICKNAMES, Notice, Phase, Report};
pub use pupil::{Admission, Desk, Pupil, Sight};
pub use standings::{GOAL, Leader, Projection, Standings, Team};
pub use work::{Answers, Mark, Work};

/// The first byte of what either side stores across a reload.
const SAVE_VERSION: u8 = 1;

fn save(state: &impl serde::Serialize) -> Vec<u8> {
    crate::wire::write(&(SAVE_VERSION, state))
}

fn restore<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    crate::wire::read(bytes.strip_prefix(&[SAVE_VERSION])?)
}
