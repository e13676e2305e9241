//! From a caller's options to a game.

use super::{Game, OnStuck, Rules};
use crate::board::{Board, Gravity};
use crate::deal::{Deal, MAX_DEALT_KINDS, Preset};
use crate::error::{Error, ErrorCode};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub preset: Option<Preset>,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub kinds: Option<usize>,
    pub shape: Option<Board>,
    pub board: Option<Board>,
    pub gravity: Gravity,
    pub seed: Option<String>,
    pub on_stuck: OnStuck,
}

impl Options {
    /// `fresh_seed` is called only for a deal that was given none.
    pub fn start(self, fresh_seed: impl FnOnce() -> Result<String, Error>) -> Result<Game, Error> {
        self.refuse_conflicts()?;
        let rules = Rules { gravity: self.gravity, on_stuck: self.on_stuck, limits: None };
        if let Some(board) = self.board {
            return Ok(Game::given(board, rules));
        }
        let (shape, kinds) = match (self.shape, self.rows, self.cols) {
            (Some(shape), ..) => (shape, None),
            (_, Some(rows), Some(cols)) => (Board::filled(rows, cols, 1)?, None),
            (_, Some(_), None) => return Err(ErrorCode::MissingOption.with(&[&"rows", &"cols"])),
            (_, None, Some(_)) => return Err(ErrorCode::MissingOption.with(&[&"cols", &"rows"])),
            (_, None, None) => {
                let (rows, cols, kinds) = self.preset.unwrap_or_default().size();
                (Board::filled(rows, cols, 1)?, Some(kinds))
            }
        };
        // The square root is what the three everyday presets use. Seeded deals depend on it.
        let kinds = self.kinds.or(kinds).unwrap_or_else(|| shape.remaining().isqrt().min(MAX_DEALT_KINDS));
        let seed = self.seed.map_or_else(fresh_seed, Ok)?;
        Ok(Game::dealt(Deal::shaped(&shape, kinds, self.gravity, &seed)?, rules))
    }

    fn refuse_conflicts(&self) -> Result<(), Error> {
        let size = self.rows.map(|_| "rows").or(self.cols.map(|_| "cols"));
        let whole = self.board.as_ref().map(|_| "board").or(self.preset.map(|_| "preset"));
        let clashes = [
            (self.board.as_ref().map(|_| "board"), self.preset.map(|_| "preset")),
            (whole, self.kinds.map(|_| "kinds")),
            (whole.or(size), self.shape.as_ref().map(|_| "shape")),
            (whole, size),
        ];
        match clashes.into_iter().find_map(|(first, second)| first.zip(second)) {
            Some((first, second)) => Err(ErrorCode::ConflictingOptions.with(&[&first, &second])),
            None => Ok(()),
        }
    }
}
