//! Boards as people type, paste and save them.
//!
//! Reading goes in four stages:
//!
//! 1. `source` evens out the characters.
//! 2. Rows and their fields are found: by `brackets` in an array, by `drawing` where spaces are cells, and
//!    otherwise by `split`.
//! 3. `frame` sets aside what stands around the board, and `declared` checks the sizes given there.
//! 4. `cells` gives each `symbol` its meaning, by the user's `notation`.
//!
//! Text with two readings is refused, or read with a [`Notice`]. It is never settled in silence.

mod brackets;
mod cells;
mod declared;
mod drawing;
mod frame;
mod notation;
mod source;
mod split;
mod symbol;
pub mod write;

pub use cells::Meaning;
pub use notation::Notation;
pub use notation::Role;

use drawing::Divided;
use notation::Roles;
use rules::board::Board;
use rules::error::{Error, ErrorCode, MAX_TEXT};
use serde::Serialize;
use source::{Hashes, Source};
use symbol::Symbol;

/// A choice the reader made, which the page tells the user. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum Notice {
    /// Every row ended with a separator, which was not taken for one more, empty column.
    TrailingSeparator,
    /// The first line of a title or heading above the board, or of a note below it.
    Title { line: usize },
    /// A line that was left out, though it is as wide as the board.
    PossibleRow { line: usize },
    /// A line that gave the board's size.
    SizeLine { line: usize },
    /// A line that was kept as a row, though it also gives the size of the rows below it.
    PossibleSize { line: usize },
    /// The text declares this size, and the rows have another.
    OtherSize { line: usize, rows: usize, cols: usize },
    /// The first row and column labelled the others.
    Labels,
    /// The first column was kept, though it counts the rows.
    NumberedRows,
    /// The first line of nothing but separators, which was kept as an empty row.
    BlankRow { line: usize },
    /// A `#` started a comment, though it could be a stone.
    PossibleStone { line: usize },
    /// `0` was read as empty, though it could be a tile. It first occurs on this line.
    PossibleTile { line: usize },
}

impl Notice {
    /// Whether the text has another fair reading.
    pub fn is_guess(self) -> bool {
        use Notice::*;
        !matches!(self, TrailingSeparator | Title { .. } | SizeLine { .. } | Labels | BlankRow { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    pub notices: Vec<Notice>,
    /// In the order in which the symbols first occur.
    pub legend: Vec<Meaning>,
}

/// Reads board text, and tells what it chose to leave out or keep.
pub fn read(text: &str, notation: &Notation) -> Result<Reading, Error> {
    if text.len() > MAX_TEXT {
        return Err(ErrorCode::TooLong.into());
    }
    if text.bytes().any(|byte| byte == 0) {
        return Err(ErrorCode::NotText.into());
    }
    let roles = Roles::new(notation, text);
    let source = Source::new(text, Hashes::StartComments);
    let reading = read_source(&source, &roles);
    let Some(hash) = source.doubtful_hash else { return reading };

    // `1 # 2` is a comment or a stone. It is a stone only if the board has others, or pairs up only then.
    let Ok(walled) = read_source(&Source::new(text, Hashes::MayBeCells), &roles) else { return reading };
    let Ok(mut reading) = reading else { return Ok(walled) };
    let has_hash_cells =
        roles.named(Symbol::Sign(b'#')).is_some() || reading.legend.iter().any(|it| it.text == "#");
    let mends_pairs = reading.board.has_odd_count() && !walled.board.has_odd_count();
    if has_hash_cells || (source.is_indented(hash) && mends_pairs) {
        return Ok(walled);
    }
    if walled.board != reading.board {
        reading.notices.push(Notice::PossibleStone { line: source.line(hash) });
    }
    Ok(reading)
}

fn read_source(source: &Source, roles: &Roles) -> Result<Reading, Error> {
    let reading = read_rows(source, roles);
    let lost_line = |notice: &Notice| matches!(notice, Notice::Title { .. } | Notice::PossibleRow { .. });
    let divided = match reading.as_ref().map_err(Error::code) {
        _ if roles.spaces_are_cells => return reading,
        Ok(reading) if reading.notices.iter().any(lost_line) => Divided::LostLine,
        Ok(_) => Divided::Read,
        Err(ErrorCode::RaggedLine | ErrorCode::WrongSizeLine) => Divided::Ragged,
        Err(_) => Divided::Unreadable,
    };
    match drawing::rival_reading(source, divided) {
        Some(space) => Err(source.error(ErrorCode::AmbiguousSpaces, space, &[])),
        None => reading,
    }
}

fn read_rows(source: &Source, roles: &Roles) -> Result<Reading, Error> {
    let mut notices = Vec::new();
    let is_drawn = roles.spaces_are_cells && !source.bytes.iter().any(|byte| b",;\t".contains(byte));
    let rows = match brackets::rows(source, roles.spaces_are_cells, &mut notices)? {
        Some(rows) => rows,
        None if is_drawn => drawing::rows(source, &mut notices)?,
        None => frame::board_rows(source, split::lines(source), roles, &mut notices)?,
    };
    let (board, legend) = cells::board(source, &rows, roles, &mut notices)?;
    Ok(Reading { board, notices, legend })
}
