//! The bodies of messages, and the values in them that need care.

use crate::Id;
use serde::Serialize;
use serde::de::DeserializeOwned;

const LONGEST_NAME: usize = 24;

/// Messages hold only numbers, texts and lists of known length, which always serialise.
pub fn write<T: Serialize>(message: &T) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

/// There is none if it is malformed, or has bytes left over.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().and_then(|(message, rest)| rest.is_empty().then_some(message))
}

/// A name that someone else typed, fit to show.
pub fn name(typed: &str) -> String {
    play::race::tidy_name(typed, LONGEST_NAME)
}

/// From the 16 hexadecimal digits by which the page knows someone.
pub fn id(text: &str) -> Option<Id> {
    u64::from_str_radix(text, 16).ok().map(u64::to_be_bytes)
}

pub fn id_text(id: Id) -> String {
    format!("{:016x}", u64::from_be_bytes(id))
}
