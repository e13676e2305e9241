use crate::support::*;
use proptest::prelude::*;
use rules::board::Board;
use rules::board::Cell;
use rules::board::Move;
use rules::path::Path;
use rules::path::obstacle::{self, Obstacle};
use rules::path::{bfs, scan};
use rules::path::{occupancy::Occupancy, reach::OpenCells};

fn both_finders(board: &Board, a: Cell, b: Cell) -> [Option<Path>; 2] {
    [bfs::find(board, a, b, &mut ()), scan::find(board, a, b, &mut ())]
}

fn assert_walkable(board: &Board, path: &Path, a: Cell, b: Cell) {
    let points = path.points();
    assert_eq!((points[0], points[points.len() - 1]), (a, b));
    for leg in points.windows(2) {
        assert!((leg[0].row == leg[1].row) != (leg[0].col == leg[1].col), "{path:?}");
        for row in leg[0].row.min(leg[1].row)..=leg[0].row.max(leg[1].row) {
            for col in leg[0].col.min(leg[1].col)..=leg[0].col.max(leg[1].col) {
                let cell = Cell::new(row, col);
                assert!(cell == a || cell == b || board.kind(cell) == 0, "{path:?}");
            }
        }
    }
}

#[test]
fn finders_and_move_list_match_the_reference_cases() {
    for case in cases("connections") {
        let board = board_of(&case["board"]);
        let listed = case["moves"].as_array().unwrap();
        let mut expected: Vec<Move> = listed.iter().map(move_of).collect();
        expected.sort();
        assert_eq!(board.moves(), expected, "{}", case["name"]);
        for entry in listed {
            let Move { a, b } = move_of(entry);
            for path in both_finders(&board, a, b).map(Option::unwrap) {
                assert_eq!(
                    [path.turns() as u64, path.length().into()],
                    [4, 5].map(|n| entry[n].as_u64().unwrap())
                );
            }
        }
    }
}

#[test]
fn gravity_matches_the_reference_cases() {
    for case in cases("gravity") {
        let mut board = board_of(&case["board"]);
        board.play(move_of(&case["move"]), gravity_of(&case)).unwrap();
        assert_eq!(board, board_of(&case["after"]), "{}", case["gravity"]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn finders_agree_with_brute_force(board in any_board(7, 3)) {
        let mut moves = Vec::new();
        for a in tiles(&board) {
            let mut joined = Vec::new();
            for b in tiles(&board).into_iter().filter(|&b| b != a) {
                let best = oracle(&board, a, b, 2);
                for path in both_finders(&board, a, b) {
                    prop_assert_eq!(path.as_ref().map(|path| (path.turns(), path.length())), best);
                    path.inspect(|path| assert_walkable(&board, path, a, b));
                }
                if best.is_some() {
                    joined.push(b);
                    moves.extend((a < b && board.kind(a) == board.kind(b)).then_some(Move { a, b }));
                }
            }
            let reached = OpenCells::new(&Occupancy::new(&board)).reach(a, Some(2), &mut 0);
            let hit: Vec<Cell> = tiles(&board).into_iter().filter(|&b| b != a && reached.contains(b)).collect();
            prop_assert_eq!(hit, joined);
        }
        prop_assert_eq!(board.moves(), moves);
    }

    #[test]
    fn an_obstacle_is_the_real_reason(board in any_board(6, 1)) {
        let tiles = tiles(&board);
        for (&a, &b) in tiles.iter().zip(tiles.iter().rev()).filter(|&(&a, &b)| a != b && board.path(a, b).is_none()) {
            match obstacle::find(&board, a, b) {
                Obstacle::TooManyTurns(route) => {
                    assert_walkable(&board, &route, a, b);
                    prop_assert!(route.turns() >= 3);
                    prop_assert_eq!(oracle(&board, a, b, route.turns().min(6) - 1), None);
                }
                Obstacle::BoxedIn { tile, walls } => {
                    // The walls alone, with every other tile gone, still keep the two apart.
                    let mut rows = vec![vec![0; board.cols()]; board.rows()];
                    for cell in walls.iter().chain([&a, &b]) {
                        prop_assert_ne!(board.kind(*cell), 0);
                        rows[cell.row as usize][cell.col as usize] = 1;
                    }
                    let other = if tile == a { b } else { a };
                    prop_assert_eq!(oracle(&Board::from_rows(&rows).unwrap(), tile, other, 5), None);
                }
            }
        }
    }
}
