use crate::support::*;
use proptest::prelude::*;
use rules::board::Board;
use rules::board::Cell;
use rules::board::Gravity;
use rules::clears;
use rules::deal::Deal;
use rules::deal::Preset;
use rules::deal::{Random, shuffle};
use rules::error::ErrorCode;

fn sorted_kinds(board: &Board) -> Vec<u8> {
    let mut kinds = board.to_rows().concat();
    kinds.sort();
    kinds
}

fn twins_side_by_side(board: &Board) -> usize {
    let twins = |cell: Cell| {
        let neighbours = [Cell::new(cell.row + 1, cell.col), Cell::new(cell.row, cell.col + 1)];
        neighbours.iter().filter(|&&other| board.kind(other) == board.kind(cell)).count()
    };
    tiles(board).into_iter().map(twins).sum()
}

/// A seed is a promise: this file must never change.
#[test]
fn seeds_deal_what_they_always_have() {
    for case in serde_json::from_str::<Vec<serde_json::Value>>(&fixture("deals.json")).unwrap() {
        let given = &case["options"];
        let options = options_of(given);
        assert_eq!(options.start(|| unreachable!()).unwrap().board(), &board_of(&case["board"]), "{given}");
    }
}

#[test]
fn twins_lie_side_by_side_about_as_often_as_in_a_plain_shuffle() {
    let (rows, cols, kinds) = Preset::Medium.size();
    let edges = rows * (cols - 1) + cols * (rows - 1);
    let plain = edges as f64 * (rows * cols / kinds - 1) as f64 / (rows * cols - 1) as f64;
    for gravity in Gravity::all() {
        let deals = (0..100).map(|seed| Deal::new(rows, cols, kinds, gravity, &seed.to_string()).unwrap());
        let mean = deals.map(|deal| twins_side_by_side(&deal.board)).sum::<usize>() as f64 / 100.0;
        assert!((mean / plain - 1.0).abs() < 0.15, "{gravity:?}: {mean} against {plain}");
    }
}

#[test]
fn the_extreme_sizes_are_winnable_under_every_gravity() {
    for gravity in Gravity::all() {
        for (rows, cols, kinds) in [(1, 2, 1), (2, 1, 1), (1, 50, 25), (50, 1, 3), (49, 2, 42), (50, 50, 42)]
        {
            let deal = Deal::new(rows, cols, kinds, gravity, "extreme").unwrap();
            assert!(clears(&deal.board, &deal.solution, gravity), "{rows}x{cols} {gravity:?}");
        }
    }
}

#[test]
fn impossible_deals_are_refused() {
    for (rows, cols, kinds, code) in [
        (0, 2, 1, ErrorCode::BadSize),
        (2, 51, 1, ErrorCode::BadSize),
        (usize::MAX, usize::MAX, 1, ErrorCode::BadSize),
        (3, 3, 1, ErrorCode::OddTiles),
        (2, 2, 0, ErrorCode::BadKinds),
        (2, 2, 3, ErrorCode::BadKinds),
        (10, 10, 43, ErrorCode::BadKinds),
    ] {
        assert_eq!(Deal::new(rows, cols, kinds, Gravity::None, "").unwrap_err().code(), code);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn deals_are_even_and_winnable(rows in 1..=25usize, half in 1..=12usize, kinds in 1..=42usize, gravity in any_gravity(), seed: String) {
        let kinds = kinds.min(rows * half);
        let deal = Deal::new(rows, half * 2, kinds, gravity, &seed).unwrap();
        prop_assert!(clears(&deal.board, &deal.solution, gravity));
        let counts: Vec<usize> = sorted_kinds(&deal.board).chunk_by(|a, b| a == b).map(<[u8]>::len).collect();
        prop_assert_eq!(counts.len(), kinds);
        prop_assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 2);
    }

    #[test]
    fn shaped_deals_keep_their_shape_and_are_winnable(shape in any_board(14, 1), gravity in any_gravity(), seed: String) {
        prop_assume!(shape.remaining() > 0 && shape.remaining() % 2 == 0);
        let deal = Deal::shaped(&shape, (shape.remaining() / 4).clamp(1, 42), gravity, &seed).unwrap();
        prop_assert_eq!(tiles(&deal.board), tiles(&shape));
        prop_assert!(clears(&deal.board, &deal.solution, gravity));
    }

    #[test]
    fn a_shuffle_keeps_cells_and_counts_and_clears_every_pair(board in any_board(10, 9), gravity in any_gravity(), seed: u64) {
        let singles = sorted_kinds(&board).chunk_by(|a, b| a == b).filter(|run| run[0] != 0 && run.len() % 2 == 1).count();
        let Some(mut deal) = shuffle(&board, gravity, &mut Random::new(&seed.to_le_bytes())) else {
            prop_assert_eq!(board.remaining(), singles);
            return Ok(());
        };
        prop_assert_eq!(tiles(&deal.board), tiles(&board));
        prop_assert_eq!(sorted_kinds(&deal.board), sorted_kinds(&board));
        for pair in deal.solution {
            deal.board.play(pair, gravity).unwrap();
        }
        prop_assert_eq!(deal.board.remaining(), singles);
    }
}
