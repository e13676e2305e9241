//! Boards as text that reads back the same.

use crate::board::{Board, Ground};
use std::fmt::{self, Write};

/// The board as a definition to paste into a C or C++ program.
#[cfg(feature = "internals")]
pub fn c_array(board: &Board) -> String {
    let note = if board.stones().next().is_some() { "// -1 is a stone.\n" } else { "" };
    let mut text = format!("{note}int board[{}][{}] = {{\n", board.rows, board.cols);
    // Writing to a string cannot fail.
    let _ = write_rows(&mut text, board, "-1", ["    {", ", ", "},", "\n"]);
    text + "\n};\n"
}

/// Writes the rows with their columns lined up.
fn write_rows(
    out: &mut dyn Write,
    board: &Board,
    stone: &str,
    [open, between, close, row_break]: [&str; 4],
) -> fmt::Result {
    let text = |index| match board.ground(board.cell(index)) {
        Ground::Stone => stone.into(),
        Ground::Open => usize::from(board.kind_at(index)).to_string(),
    };
    let cells: Vec<String> = (0..board.area()).map(text).collect();
    let is_wide = cells.iter().any(|cell| cell.len() > 1);
    for (index, cell) in cells.iter().enumerate() {
        let col = index % board.cols;
        let new_row = if col == 0 && index > 0 { row_break } else { "" };
        let before = if col == 0 { open } else { between };
        let padding = if is_wide && cell.len() == 1 { " " } else { "" };
        let after = if col + 1 == board.cols { close } else { "" };
        write!(out, "{new_row}{before}{padding}{cell}{after}")?;
    }
    Ok(())
}

/// Rows of numbers, one a line, that read back as the same board.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.cols > 2 {
            return write_rows(f, self, "*", ["", " ", "", "\n"]);
        }
        // Without brackets, so short a row could pass for a size line, or `12` for two cells.
        f.write_str("[")?;
        write_rows(f, self, "*", ["[", ", ", "]", ",\n "])?;
        f.write_str("]")
    }
}
