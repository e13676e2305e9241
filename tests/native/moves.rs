use crate::support::*;
use proptest::prelude::*;
use rules::board::Board;
use rules::board::Gravity;
use rules::board::Move;
use rules::deal::Deal;
use rules::path::scan;

/// The legal moves in reading order, by scanning every pair of twins.
fn scanned(board: &Board) -> Vec<Move> {
    let tiles = tiles(board);
    let pairs =
        tiles.iter().enumerate().flat_map(|(n, &a)| tiles[n + 1..].iter().map(move |&b| Move { a, b }));
    pairs
        .filter(|pair| board.kind(pair.a) == board.kind(pair.b))
        .filter(|pair| scan::find(board, pair.a, pair.b, &mut ()).is_some())
        .collect()
}

#[test]
fn masks_agree_with_the_scan_through_games_of_the_longest_sides() {
    for (rows, cols) in [(50, 50), (1, 50), (50, 1), (8, 50), (50, 8)] {
        let Deal { mut board, solution, .. } = Deal::new(rows, cols, 25, Gravity::None, "masks").unwrap();
        for moves in solution.chunks(solution.len() / 5) {
            assert_eq!(board.moves(), scanned(&board), "{rows}x{cols}");
            for &pair in moves {
                board.play(pair, Gravity::None).unwrap();
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn masks_agree_with_the_scan(board in prop_oneof![any_board(18, 1), any_board(30, 4), any_board(50, 99)]) {
        prop_assert_eq!(board.moves(), scanned(&board));
    }
}
