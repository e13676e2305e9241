//! From a caller's options to a game.

use super::Game;
use rules::board::{Board, Cell, Gravity, PathRule};
use rules::deal::{Deal, MAX_DEALT_KINDS, Preset, Random, Scatter};
use rules::error::{Error, ErrorCode};
use rules::{OnStuck, Rules};

/// Where stones or ice go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    Cells(Vec<Cell>),
    /// On this many cells, which the seed chooses.
    Count(usize),
}

impl Default for Placement {
    fn default() -> Self {
        Self::Count(0)
    }
}

impl Placement {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Cells(cells) => cells,
            Self::Count(_) => &[],
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Cells(_) => 0,
            Self::Count(count) => *count,
        }
    }
}

fn written(cell: Cell) -> String {
    format!("[{}, {}]", cell.row, cell.col)
}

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
    pub on_stuck: Option<OnStuck>,
    pub stones: Placement,
    pub ice: Placement,
    pub path_rule: PathRule,
}

impl Options {
    /// `fresh_seed` is called only if something is left to chance, and there is no seed.
    pub fn start(&self, fresh_seed: impl FnOnce() -> Result<String, Error>) -> Result<Game, Error> {
        self.refuse_conflicts()?;
        let (gravity, on_stuck) = (self.gravity, self.on_stuck.unwrap_or_default());
        let rules = Rules { gravity, on_stuck, ..Rules::default() };
        let scatter = Scatter { stones: self.stones.count(), ice: self.ice.count() };
        let seed = || self.seed.clone().map_or_else(fresh_seed, Ok);
        let (mut board, preset_kinds) = self.layout()?;
        self.lay_terrain(&mut board)?;
        if self.board.is_some() {
            if scatter != Scatter::default() {
                scatter.lay_on_given(&mut board, &mut Random::new(seed()?.as_bytes()))?;
            }
            return Ok(Game::given(board, rules));
        }
        // The square root is what the three everyday presets use. Seeded deals depend on it.
        let tiles = board.remaining().saturating_sub(scatter.stones);
        let kinds = self.kinds.unwrap_or_else(|| match preset_kinds {
            Some(kinds) => kinds.min(tiles / 2),
            None => tiles.isqrt().min(MAX_DEALT_KINDS),
        });
        Ok(Game::dealt(Deal::scattered(&board, scatter, kinds, gravity, &seed()?)?, rules))
    }

    /// The given board or the shape to deal on, and the kinds that a preset comes with.
    fn layout(&self) -> Result<(Board, Option<usize>), Error> {
        match (self.board.as_ref().or(self.shape.as_ref()), self.rows, self.cols) {
            (Some(board), ..) => Ok((board.clone(), None)),
            (_, Some(rows), Some(cols)) => Ok((Board::filled(rows, cols, 1)?, None)),
            (_, Some(_), None) => Err(ErrorCode::MissingOption.with(&[&"rows", &"cols"])),
            (_, None, Some(_)) => Err(ErrorCode::MissingOption.with(&[&"cols", &"rows"])),
            (_, None, None) => {
                let (rows, cols, kinds) = self.preset.unwrap_or_default().size();
                Ok((Board::filled(rows, cols, 1)?, Some(kinds)))
            }
        }
    }

    /// Sets the path rule, and the stones and ice whose cells are listed.
    fn lay_terrain(&self, board: &mut Board) -> Result<(), Error> {
        board.set_path_rule(self.path_rule);
        for (name, cells) in [("stones", self.stones.cells()), ("ice", self.ice.cells())] {
            if let Some(cell) = cells.iter().find(|&&cell| !board.contains(cell)) {
                let range = format!("[0–{}, 0–{}]", board.rows() - 1, board.cols() - 1);
                return Err(ErrorCode::BadOption.with(&[&name, &written(*cell), &range]));
            }
        }
        for &cell in self.stones.cells() {
            if self.board.is_some() && board.tile(cell).is_some() {
                let empty = format!("board[{}][{}] = 0", cell.row, cell.col);
                return Err(ErrorCode::BadOption.with(&[&"stones", &written(cell), &empty]));
            }
            board.set_stone(cell);
        }
        for &cell in self.ice.cells() {
            if board.tile(cell).is_none() {
                return Err(ErrorCode::BadCell.with(&[&"ice", &written(cell)]));
            }
            board.set_ice(cell, true);
        }
        Ok(())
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
