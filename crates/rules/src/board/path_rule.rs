//! Where a path may go on a board.

/// The highest limit on turns that can be set.
pub const MAX_TURN_LIMIT: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PathRule {
    /// Whether paths may use the ring of empty cells around the board.
    pub ring: bool,
    /// The most turns in a path, from 1 to [`MAX_TURN_LIMIT`]. With none, any number will do.
    pub turns: Option<u8>,
}

impl PathRule {
    pub const CLASSIC: Self = Self { ring: true, turns: Some(2) };
}

impl Default for PathRule {
    fn default() -> Self {
        Self::CLASSIC
    }
}
