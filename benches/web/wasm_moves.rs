//! The move generator and BFS per pair as bare wasm exports, for module.js to time.

#[path = "../targets/positions.rs"]
mod positions;

use rules::board::Board;
use rules::board::Move;
use rules::deal::Preset;
use std::sync::LazyLock;

static POSITIONS: LazyLock<Vec<(Board, Vec<Move>)>> = LazyLock::new(|| {
    let with_twins = |board: Board| (board.clone(), positions::twins(&board));
    positions::games(Preset::Medium.size(), 50).into_iter().map(with_twins).collect()
});

#[unsafe(no_mangle)]
pub extern "C" fn prepare() -> usize {
    POSITIONS.len()
}

#[unsafe(no_mangle)]
pub extern "C" fn by_masks() -> usize {
    POSITIONS.iter().map(|(board, _)| board.moves().len()).sum()
}

#[unsafe(no_mangle)]
pub extern "C" fn by_bfs() -> usize {
    let legal = |(board, twins): &(Board, Vec<Move>)| {
        twins.iter().filter(|&&pair| positions::by_bfs(board, pair)).count()
    };
    POSITIONS.iter().map(legal).sum()
}
