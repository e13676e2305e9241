//! Reads what people write: boards, lists of pairs, and the bytes of their files. It also writes CSV.

pub mod board;
pub mod csv;
pub mod encoding;
pub mod list;
pub mod pairs;
