//! A class's results. A row is named by an identity that outlasts edits of its list: see [`editions`].

pub mod editions;
pub mod moodle;
pub mod names;
pub mod roster;
pub mod table;
