//! What each feature of a move is worth. `cargo run --release --example tune` fits these numbers.

use crate::board::{Board, Cell, Gravity};

/// In the order of the weights, a move:
///
/// 0. takes the last pair of a kind;
/// 1. leaves a last pair;
/// 2. leaves it buried behind this many tiles;
/// 3. is a choice among three tiles;
/// 4. is of a kind whose last four tiles can all move;
/// 5. makes this many tiles slide;
/// 6. makes this many slide that could be matched now;
/// 7. lies this far inland;
/// 8. joins two neighbours;
/// 9. thaws this much ice;
/// 10. is of a kind that has been on offer this often, as a power of two.
pub const FEATURES: usize = 11;

#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// These add up along a line of play.
    pub line: [i16; FEATURES],
    /// These count only for the move in hand.
    pub now: [i16; FEATURES],
}

const ALONG_SHORT_SIDE: Weights = Weights {
    line: [296, -14, -49, 4, 85, -23, 36, 14, -21, 43, 12],
    now: [42, 158, -19, 126, 191, -30, -102, 3, -60, 24, -72],
};

const ALONG_LONG_SIDE: Weights = Weights {
    line: [248, -70, -52, 32, 141, -24, -8, 20, -5, 38, 15],
    now: [80, 156, -29, 103, 238, -33, -96, -10, -14, 0, -54],
};

const ALONG_BOTH: Weights = Weights {
    line: [270, -17, -63, -4, 35, -23, 11, 4, -57, 11, 22],
    now: [53, 53, -16, 191, 150, -20, -51, 4, -6, 70, -66],
};

impl Weights {
    /// Mirrored and transposed games are one game, so all that counts is which way the tiles slide.
    pub fn suited_to(board: &Board, gravity: Gravity) -> Self {
        match gravity.upstream(board, Cell::new(0, 0)) {
            [Some(_), Some(_)] => ALONG_BOTH,
            [Some(_), None] if board.rows() > board.cols() => ALONG_LONG_SIDE,
            [None, Some(_)] if board.cols() > board.rows() => ALONG_LONG_SIDE,
            _ => ALONG_SHORT_SIDE,
        }
    }
}
