//! Boards as people type, paste and save them.
//!
//! Reading goes in four stages: `source` evens out the characters, `split` finds rows and fields,
//! `frame` sets aside what stands around the board, and `cells` gives each field its kind.

mod cells;
#[cfg(not(target_arch = "wasm32"))]
mod decode;
mod frame;
mod source;
mod split;

use super::Board;
use crate::error::{Error, ErrorCode, MAX_TEXT};
use source::Source;
use std::fmt::{self, Write};

/// A choice the reader made, which the page tells the user. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Every row ended with a separator, which was not taken for one more, empty column.
    TrailingSeparator,
    /// The first line of a title or heading above the board, or of a note below it.
    Title { line: usize },
    /// A line that gave the board's size.
    SizeLine { line: usize },
    /// The first row and column numbered the others.
    Labels,
    /// The first line of nothing but separators, which was kept as an empty row.
    BlankRow { line: usize },
}

/// Reads board text, and tells what it chose to leave out or keep.
pub fn read(text: &str, minus_one_is_empty: bool) -> Result<(Board, Vec<Notice>), Error> {
    if text.len() > MAX_TEXT {
        return Err(ErrorCode::TooLong.into());
    }
    if text.bytes().any(|byte| byte == 0) {
        return Err(ErrorCode::NotText.into());
    }
    let source = Source::new(text);
    let mut notices = Vec::new();
    let rows = match split::bracketed(&source)? {
        Some(rows) => rows,
        None => frame::board_rows(&source, split::lines(&source), &mut notices)?,
    };
    Ok((cells::board(&source, &rows, minus_one_is_empty)?, notices))
}

/// The board as a definition to paste into a C or C++ program.
pub fn c_array(board: &Board) -> String {
    let mut text = format!("int board[{}][{}] = {{\n", board.rows, board.cols);
    // Writing to a string cannot fail.
    let _ = write_rows(&mut text, board, ["    {", ", ", "},", "\n"]);
    text + "\n};\n"
}

/// Writes the rows with their columns lined up.
fn write_rows(
    out: &mut dyn Write,
    board: &Board,
    [open, between, close, row_break]: [&str; 4],
) -> fmt::Result {
    let wide = board.kinds.iter().any(|&kind| kind > 9);
    for (index, &kind) in board.kinds.iter().enumerate() {
        let col = index % board.cols;
        let new_row = if col == 0 && index > 0 { row_break } else { "" };
        let before = if col == 0 { open } else { between };
        let padding = if wide && kind <= 9 { " " } else { "" };
        let after = if col + 1 == board.cols { close } else { "" };
        write!(out, "{new_row}{before}{padding}{}{after}", usize::from(kind))?;
    }
    Ok(())
}

impl Board {
    /// Reads a board as people write one: rows of numbers or letters, CSV, or an array from a program.
    ///
    /// `0`, `.`, `-1` and an empty spreadsheet cell are empty. Text with both `-1` and `0` is refused
    /// unless `minus_one_is_empty` is set, which raises every number by one. [`str::parse`] reads
    /// with it unset. An error gives the line and column.
    ///
    /// ```
    /// use lianliankan::Board;
    ///
    /// let board: Board = "AB\n.A".parse()?;
    /// assert_eq!(board.to_rows(), [[1, 2], [0, 1]]);
    /// assert_eq!(Board::from_text("{{0, 1}, {-1, 0}}", true)?, board);
    /// # Ok::<(), lianliankan::Error>(())
    /// ```
    pub fn from_text(text: &str, minus_one_is_empty: bool) -> Result<Self, Error> {
        read(text, minus_one_is_empty).map(|(board, _)| board)
    }

    /// Like [`from_text`](Self::from_text), for a file in UTF-8, UTF-16 with a byte-order mark, or GBK.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_bytes(bytes: &[u8], minus_one_is_empty: bool) -> Result<Self, Error> {
        Self::from_text(&decode::decode(bytes)?, minus_one_is_empty)
    }
}

impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_text(text, false)
    }
}

/// Rows of numbers, one a line, that read back as the same board.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cols > 2 {
            return write_rows(f, self, ["", " ", "", "\n"]);
        }
        // Without brackets, so short a row could pass for a size line, or `12` for two cells.
        f.write_str("[")?;
        write_rows(f, self, ["[", ", ", "]", ",\n "])?;
        f.write_str("]")
    }
}
