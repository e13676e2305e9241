//! What a cell holds: its ground, and on open ground perhaps a tile.
//!
//! A board packs each cell into one byte, so that a position is quick to copy, compare and hash.

/// The kind of an empty cell, and its byte.
pub const EMPTY: u8 = 0;
pub const MAX_KIND: u8 = 99;

/// The byte of a stone.
pub const STONE: u8 = 127;
/// Added to the kind of a tile under ice.
pub const ICE: u8 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    /// Never moves or goes. No path crosses it, and sliding tiles stop against it.
    Stone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// From 1 to [`MAX_KIND`].
    pub kind: u8,
    /// A tile under ice blocks paths and slides like any other, but cannot be matched.
    pub ice: bool,
}

/// Whether a byte is a tile with no ice on it.
#[inline]
pub fn can_match(byte: u8) -> bool {
    (1..=MAX_KIND).contains(&byte)
}

pub fn is_valid(byte: u8) -> bool {
    byte == EMPTY || byte == STONE || can_match(byte & !ICE)
}

impl Tile {
    #[inline]
    pub(super) fn unpack(byte: u8) -> Option<Self> {
        (byte != EMPTY && byte != STONE).then_some(Self { kind: byte & !ICE, ice: byte & ICE != 0 })
    }

    #[inline]
    pub(super) fn pack(self) -> u8 {
        self.kind | if self.ice { ICE } else { 0 }
    }
}
