//! All legal moves at once, from bit masks of the occupied cells.
//!
//! Every path of at most two turns has a middle leg along a row or column that both tiles can slide
//! to. So two tiles connect if their free spans share a line that is clear between them.

use crate::board::{Board, Cell, MAX_SIDE, Move};

/// One bit per cell of each line, the ring included: bit `n + 1` is row or column `n`.
type Lines = [u64; MAX_SIDE];

/// The cells that a tile at `place` could slide to along its line, its own included.
fn span(line: u64, place: i32, len: usize) -> u64 {
    let bit = 1u64 << (place + 1);
    let after = (line | 1 << (len + 2)) & !(bit | (bit - 1));
    let before = line & (bit - 1);
    let low = (1u64 << (64 - before.leading_zeros())) - 1;
    (after & after.wrapping_neg()) - 1 & !low
}

fn crosses(shared: u64, lines: &Lines, from: i32, to: i32) -> bool {
    (from.min(to) + 1..from.max(to)).fold(shared, |open, line| open & !lines[line as usize]) != 0
}

/// Every legal move, in reading order of the first cell and then the second.
pub fn moves(board: &Board) -> Vec<Move> {
    let (mut rows, mut cols): (Lines, Lines) = ([0; MAX_SIDE], [0; MAX_SIDE]);
    for tile in board.tiles() {
        rows[tile.row as usize] |= 1 << (tile.col + 1);
        cols[tile.col as usize] |= 1 << (tile.row + 1);
    }
    let tiles: Vec<(Cell, u8, u64, u64)> = board
        .tiles()
        .map(|tile| {
            let across = span(rows[tile.row as usize], tile.col, board.cols());
            let down = span(cols[tile.col as usize], tile.row, board.rows());
            (tile, board.kind(tile), across, down)
        })
        .collect();
    let mut moves = Vec::new();
    for (n, &(a, kind, across, down)) in tiles.iter().enumerate() {
        for &(b, other, b_across, b_down) in &tiles[n + 1..] {
            if kind == other
                && (crosses(across & b_across, &rows, a.row, b.row)
                    || crosses(down & b_down, &cols, a.col, b.col))
            {
                moves.push(Move { a, b });
            }
        }
    }
    moves
}
