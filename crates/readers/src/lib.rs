//! Reads what people write: boards, lists of pairs, and the bytes of their files.

pub mod board;
pub mod encoding;
pub mod list;
pub mod pairs;
