//! Boards as text that reads back the same.

use rules::board::{Board, Ground};

pub(super) const STONE_NOTE: &str = "// -1 is a stone.";

/// The board as a definition to paste into a C or C++ program.
pub fn c_array(board: &Board) -> String {
    let note = if board.stones().next().is_some() { format!("{STONE_NOTE}\n") } else { String::new() };
    let rows = lined_up(board, "-1", ["    {", ", ", "},", "\n"]);
    format!("{note}int board[{}][{}] = {{\n{rows}\n}};\n", board.rows(), board.cols())
}

/// The rows, with their columns lined up.
fn lined_up(board: &Board, stone: &str, [open, between, close, row_break]: [&str; 4]) -> String {
    let text = |index| match board.ground(board.cell(index)) {
        Ground::Stone => stone.into(),
        Ground::Open => usize::from(board.kind_at(index)).to_string(),
    };
    let cells: Vec<String> = (0..board.area()).map(text).collect();
    let is_wide = cells.iter().any(|cell| cell.len() > 1);
    let mut out = String::new();
    for (index, cell) in cells.iter().enumerate() {
        let col = index % board.cols();
        let new_row = if col == 0 && index > 0 { row_break } else { "" };
        let before = if col == 0 { open } else { between };
        let padding = if is_wide && cell.len() == 1 { " " } else { "" };
        let after = if col + 1 == board.cols() { close } else { "" };
        out.extend([new_row, before, padding, cell, after]);
    }
    out
}

/// Rows of numbers, one a line, that read back as the same board.
pub fn rows(board: &Board) -> String {
    if board.cols() > 2 {
        return lined_up(board, "*", ["", " ", "", "\n"]);
    }
    // Without brackets, so short a row could pass for a size line, or `12` for two cells.
    format!("[{}]", lined_up(board, "*", ["[", ", ", "]", ",\n "]))
}
