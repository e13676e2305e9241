//! The lab's view of a search, and its classic mistakes.

mod support;

use lianliankan::internals::lab::mistake::{Harm, Mistake};
use lianliankan::internals::lab::trace::{Finder, Step, Trace};
use lianliankan::internals::path::{Mistakes, bfs};
use lianliankan::{Board, Cell, Move};
use proptest::prelude::*;
use support::{any_board, oracle, seeded, tiles};

fn record(text: &str, [a, b]: [(i32, i32); 2], finder: Finder) -> Trace {
    let pair = Move { a: Cell::new(a.0, a.1), b: Cell::new(b.0, b.1) };
    Trace::record(&text.parse().unwrap(), pair, finder, Mistakes::default())
}

fn names(trace: &Trace) -> String {
    trace.steps.iter().map(|step| step.name()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_bfs_is_told_step_by_step() {
    let trace = record("222\n211\n222", [(1, 1), (1, 2)], Finder::Bfs);
    assert_eq!(names(&trace), "start dequeue occupied arrive no_better no_better walk_back walk_back");
    assert_eq!(trace.frame(0).queue().len(), 1);
    assert_eq!(trace.frame(1).current().unwrap().cell, Cell::new(1, 1));
    assert_eq!(trace.frame(2).best, None);
    assert_eq!(trace.frame(usize::MAX).looked_at, 2);
}

#[test]
fn a_scan_is_told_route_by_route() {
    let trace = record("12.\n21.", [(0, 0), (1, 1)], Finder::Scan);
    let corridors = "row_corridor row_corridor column_corridor column_corridor column_corridor";
    assert_eq!(names(&trace), format!("corner corner {corridors}"));
    assert_eq!(trace.frame(1).routes[1].blocker, Some(Cell::new(1, 0)));
    let around = record("121", [(0, 0), (0, 2)], Finder::Scan);
    assert_eq!(names(&around), "straight row_corridor row_corridor");
    assert_eq!(around.frame(2).looked_at, 1 + 4 + 4);
}

#[test]
fn each_example_exposes_its_mistake() {
    for mistake in Mistake::ALL {
        let (board, pair) = mistake.example();
        assert!(board.path(pair.a, pair.b).is_some());
        assert_eq!(mistake.harm(&board, pair), Harm::MissedPath, "{mistake:?}");
    }
    let neighbours: Board = "1 1 0".parse().unwrap();
    assert_eq!(Mistake::ALL.map(|mistake| mistake.exposed_on(&neighbours)), [None; 3]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn frames_hold_the_finders_own_queue(board in any_board(6, 2), i: proptest::sample::Index, j: proptest::sample::Index) {
        let tiles = tiles(&board);
        if tiles.is_empty() || i.get(&tiles) == j.get(&tiles) {
            return Ok(());
        }
        let pair = Move { a: *i.get(&tiles), b: *j.get(&tiles) };
        let trace = Trace::record(&board, pair, Finder::Bfs, Mistakes::default());
        for (index, step) in trace.steps.iter().enumerate() {
            if let Step::Bfs(bfs::Step::Dequeue(state)) = step {
                prop_assert_eq!(trace.frame(index - 1).queue()[0], *state);
                prop_assert_eq!(trace.frame(index).current(), Some(*state));
            }
        }
        let last = trace.frame(trace.steps.len());
        prop_assert!(last.queue().is_empty());
        let walked = last.best.map(|best| (usize::from(best.turns), last.walked.len() as u32 - 1));
        prop_assert_eq!(walked, oracle(&board, pair.a, pair.b, 2));
    }

    #[test]
    fn a_pair_is_found_whenever_a_mistake_goes_wrong(board in any_board(6, 3)) {
        for mistake in Mistake::ALL {
            let goes_wrong = |pair: Move| {
                let found = Trace::record(&board, pair, mistake.finder(), mistake.alone()).path;
                found.map(|path| (path.turns(), path.length())) != oracle(&board, pair.a, pair.b, 2)
            };
            let mut pairs = board.moves().into_iter().flat_map(|Move { a, b }| [Move { a, b }, Move { a: b, b: a }]);
            match mistake.exposed_on(&board) {
                Some(pair) => prop_assert!(goes_wrong(pair)),
                None => prop_assert!(!pairs.any(goes_wrong)),
            }
        }
    }
}
