//! Listing all legal moves: the bit masks against a path finder run on every pair of twins.

use crate::positions::{by_bfs, games, twins};
use crate::quickest;
use crate::row;
use rules::board::Board;
use rules::board::Move;
use rules::deal::Preset;
use rules::path::scan;
use std::hint::black_box;

/// Microseconds a position for the masks. Each run goes through all the positions, so that the
/// processor cannot learn one board's branches.
fn by_masks(positions: &[Board]) -> f64 {
    let all = || positions.iter().for_each(|board| drop(black_box(board.moves())));
    quickest(50, all).as_secs_f64() * 1e6 / positions.len() as f64
}

/// Microseconds a position for a finder. It is handed the twins, and must find the same moves.
fn pair_by_pair(positions: &[Board], connects: impl Fn(&Board, Move) -> bool) -> f64 {
    let seconds = |board: &Board| {
        let twins = twins(board);
        let legal = || twins.iter().copied().filter(|&pair| connects(board, pair)).collect::<Vec<_>>();
        assert_eq!(legal(), board.moves());
        quickest(3, legal).as_secs_f64()
    };
    positions.iter().map(seconds).sum::<f64>() * 1e6 / positions.len() as f64
}

fn by_scan(board: &Board, Move { a, b }: Move) -> bool {
    scan::find(board, a, b, &mut ()).is_some()
}

pub fn measure() {
    let medium = games(Preset::Medium.size(), 50);
    let largest = games((50, 50, 42), 1);
    let (masks, bfs, scan) =
        (by_masks(&medium), pair_by_pair(&medium, by_bfs), pair_by_pair(&medium, by_scan));
    row(
        "All legal moves, over 50 `medium` games, native",
        &format!(
            "{:.0} times faster: {masks:.2} µs a position; BFS {bfs:.0} µs, scan {scan:.0} µs",
            bfs / masks
        ),
        "100 times faster than BFS per pair",
        bfs / masks >= 100.0,
    );
    let (large, growth) = (by_masks(&largest), 2500.0 / 120.0);
    row(
        "All legal moves, over a 50x50 game of 42 kinds, native",
        &format!("{large:.0} µs a position, {:.0} times `medium`", large / masks),
        &format!("At most twice the growth in tiles ({growth:.0} times)"),
        large / masks <= 2.0 * growth,
    );
}
