//! Live rooms. Everyone sends their whole state again and again, so a message may be lost, repeated or late, and
//! nothing waits for one. Time is passed in, and the page does the network and the cryptography. See docs/formats.md.

pub mod class;
pub mod frame;
pub mod friends;
pub mod gate;
pub mod wire;

/// Someone in a room: the start of their public key.
pub type Id = [u8; 8];
