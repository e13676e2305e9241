//! The scores that a course site is given, from 0 to 100. Only a perfect result is 100.

use crate::game::Game;

/// For a teacher's puzzle that was dealt with this many `tiles`: the share that the student has cleared.
pub fn puzzle_score(game: &Game, tiles: usize) -> usize {
    let cleared = if game.tally().autoplayed { 0 } else { tiles.saturating_sub(game.board().remaining()) };
    100 * cleared / tiles.max(1)
}

/// For a list of `count` pairs: the share that is `known`, rounded.
pub fn pairs_score(known: usize, count: usize) -> usize {
    let rounded = (200 * known + count) / (2 * count).max(1);
    if known < count { rounded.min(99) } else { rounded }
}
