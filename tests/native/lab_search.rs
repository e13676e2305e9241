//! The lab's finders, its view of a search, and its classic mistakes.

use crate::support::{any_board, seeded, tiles};
use lab::frame::Frame;
use lab::mistake::{Harm, Mistake};
use lab::trace::{Finder, MOST_STEPS, Step, Trace};
use proptest::prelude::*;
use proptest::sample::Index;
use rules::board::Board;
use rules::board::Cell;
use rules::board::Move;
use rules::board::PathRule;
use rules::path::Path;
use rules::path::{scan, state};

fn record(text: &str, ends: [(i32, i32); 2], finder: Finder) -> Trace {
    Trace::record(&crate::support::board_in(text), ends.map(|(row, col)| Cell::new(row, col)), finder, &[])
}

fn names(trace: &Trace) -> String {
    trace.steps.iter().map(|step| step.name()).collect::<Vec<_>>().join(" ")
}

fn cost(path: &Option<Path>) -> Option<(usize, u32)> {
    path.as_ref().map(|path| (path.turns(), path.length()))
}

/// The least turns and then length, by relaxing every straight run until nothing improves.
fn best_cost(board: &Board, [a, b]: [Cell; 2]) -> Option<(usize, u32)> {
    let mut legs = std::collections::BTreeMap::from([(a, (0, 0))]);
    loop {
        let before = legs.clone();
        for (&from, &(count, length)) in before.iter().filter(|&(&from, _)| from != b) {
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                for steps in 1.. {
                    let cell = Cell::new(from.row + down * steps, from.col + right * steps);
                    let way = (count + 1, length + steps as u32);
                    if cell == b || board.is_passable(cell) {
                        legs.entry(cell).and_modify(|known| *known = way.min(*known)).or_insert(way);
                    }
                    if !board.is_passable(cell) {
                        break;
                    }
                }
            }
        }
        if legs == before {
            let best = legs.get(&b).map(|&(count, length)| (count - 1, length));
            return best.filter(|&(turns, _)| board.allows_turns(turns));
        }
    }
}

/// Boards with stones where kind 3 was, under any rule.
fn any_position(side: usize) -> impl Strategy<Value = Board> {
    let turns = prop_oneof![3 => (1..=4u8).prop_map(Some), 1 => Just(None)];
    (any_board(side, 3), any::<bool>(), turns).prop_map(|(mut board, ring, turns)| {
        for cell in tiles(&board) {
            if board.kind(cell) == 3 {
                board.set_stone(cell);
            }
        }
        board.set_path_rule(PathRule { ring, turns });
        board
    })
}

fn two_tiles(board: &Board, picks: [Index; 2]) -> Option<[Cell; 2]> {
    let tiles = tiles(board);
    (!tiles.is_empty()).then(|| picks.map(|pick| *pick.get(&tiles))).filter(|[a, b]| a != b)
}

#[test]
fn a_bfs_is_told_step_by_step() {
    let trace = record("222\n211\n222", [(1, 1), (1, 2)], Finder::Bfs);
    assert_eq!(names(&trace), "start dequeue occupied arrive no_better no_better walk_back walk_back");
    assert_eq!(Frame::after(&trace, 0).waiting.len(), 1);
    assert_eq!(Frame::after(&trace, 1).current.unwrap().cell, Cell::new(1, 1));
    assert_eq!(Frame::after(&trace, 2).best, None);
    assert_eq!(Frame::after(&trace, usize::MAX).looked_at, 2);
}

#[test]
fn a_scan_is_told_route_by_route() {
    let trace = record("12.\n21.", [(0, 0), (1, 1)], Finder::Scan);
    let corridors = "row_corridor row_corridor column_corridor column_corridor column_corridor";
    assert_eq!(names(&trace), format!("corner corner {corridors}"));
    let blocker = Some(Cell::new(1, 0));
    assert!(matches!(trace.steps[1], Step::Scan(scan::Step::Route(route)) if route.blocker == blocker));
    let around = record("121", [(0, 0), (0, 2)], Finder::Scan);
    assert_eq!(names(&around), "straight row_corridor row_corridor");
    assert_eq!(Frame::after(&around, 2).looked_at, 1 + 4 + 4);
}

#[test]
fn a_dfs_and_a_zero_one_bfs_are_told_step_by_step() {
    let told = |finder| names(&record("2222\n21.1\n2222", [(1, 1), (1, 3)], finder));
    assert_eq!(
        told(Finder::Dfs),
        "start occupied enter occupied arrive no_better leave occupied occupied leave"
    );
    assert_eq!(
        told(Finder::ZeroOne),
        "start dequeue occupied push_front occupied occupied dequeue occupied arrive no_better \
         walk_back walk_back walk_back"
    );
}

#[test]
fn a_dfs_that_would_not_end_is_stopped_and_says_so() {
    let mut rows = vec![vec![0; 12]; 12];
    (rows[0][0], rows[0][1], rows[1][0], rows[11][11]) = (1, 2, 2, 1);
    let mut board = Board::from_rows(&rows).unwrap();
    board.set_path_rule(PathRule { ring: false, turns: None });
    let trace = Trace::record(&board, [Cell::new(11, 11), Cell::new(0, 0)], Finder::Dfs, &[]);
    assert!(trace.was_stopped && trace.steps.len() < MOST_STEPS + 200);
}

#[test]
fn each_example_exposes_its_mistake() {
    for mistake in Mistake::ALL {
        let (board, [a, b]) = mistake.example();
        assert!(board.path(a, b).is_some(), "{mistake:?}");
        let harm = if mistake == Mistake::FifoOrder { Harm::WorsePath } else { Harm::MissedPath };
        assert_eq!(mistake.harm(&board, [a, b]), harm, "{mistake:?}");
    }
    let neighbours: Board = Board::from_rows(&[[1, 1, 0]]).unwrap();
    assert_eq!(Mistake::ALL.map(|mistake| mistake.exposed_on(&neighbours)), [None; 6]);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_finder_obeys_stones_ring_and_turns(board in any_position(7), picks: [Index; 2]) {
        let Some(ends) = two_tiles(&board, picks) else { return Ok(()) };
        for finder in Finder::ALL {
            let trace = Trace::record(&board, ends, finder, &[]);
            if !trace.was_stopped {
                prop_assert_eq!(cost(&trace.path), best_cost(&board, ends), "{:?}", finder);
            }
            prop_assert!(!trace.was_stopped || (finder == Finder::Dfs && board.allows_turns(5)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn frames_hold_the_finders_own_queue_or_stack(board in any_board(5, 2), picks: [Index; 2]) {
        let Some(ends) = two_tiles(&board, picks) else { return Ok(()) };
        for finder in [Finder::Bfs, Finder::ZeroOne, Finder::Dfs] {
            let trace = Trace::record(&board, ends, finder, &[]);
            for (index, step) in trace.steps.iter().enumerate() {
                let waiting = || Frame::after(&trace, index - 1).waiting;
                match *step {
                    Step::State(state::Step::Dequeue(state)) => prop_assert_eq!(waiting()[0], state),
                    Step::State(state::Step::Leave(state)) => prop_assert_eq!(waiting().pop_back(), Some(state)),
                    _ => {}
                }
            }
            let best = Frame::after(&trace, usize::MAX).best.map(|best| (best.turns, best.length as u32));
            prop_assert_eq!(best, best_cost(&board, ends));
        }
    }

    #[test]
    fn a_pair_is_found_whenever_a_mistake_goes_wrong(board in any_position(6)) {
        for mistake in Mistake::ALL {
            let goes_wrong = |ends| cost(&mistake.trace(&board, ends).path) != best_cost(&board, ends);
            let mut pairs = board.moves().into_iter().flat_map(|Move { a, b }| [[a, b], [b, a]]);
            match mistake.exposed_on(&board) {
                Some(ends) => prop_assert!(goes_wrong(ends)),
                None => prop_assert!(!pairs.any(goes_wrong)),
            }
        }
    }
}
