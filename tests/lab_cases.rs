//! Test cases for students, and the checking of their answers.

mod support;

use lianliankan::internals::lab::answers::{Answer, Fault, judge};
use lianliankan::internals::lab::cases::{Case, Suite};
use lianliankan::internals::lab::mistake::Mistake;
use lianliankan::{Board, Cell, ErrorCode, Move};
use proptest::prelude::*;
use serde_json::{Value, json};
use support::{board_of, fixture, oracle, seeded};

#[test]
fn the_cases_of_a_seed_never_change() {
    let kept: Value = serde_json::from_str(&fixture("lab/v1-cases.json")).unwrap();
    let suite = Suite::new(1, 5, 6).unwrap();
    for index in 0..10 {
        let (Case { board, pair: Move { a, b }, .. }, kept) = (suite.case(index), &kept["cases"][index]);
        assert_eq!(board, board_of(&kept["board"]));
        assert_eq!(json!([[a.row, a.col], [b.row, b.col]]), json!([kept["a"], kept["b"]]));
    }
}

#[test]
fn yes_and_no_follow_no_pattern_after_the_first_ten() {
    let pattern = |seed| {
        let suite = Suite::new(seed, 6, 8).unwrap();
        (10..40).map(|index| if suite.case(index).path.is_some() { 'y' } else { 'n' }).collect::<String>()
    };
    assert_eq!(
        [pattern(1), pattern(2)],
        ["yynnynyyyyyyynyyynnyynynnyyyyy", "ynnyyynyyyyynnnyyyyynyyyyyynny"]
    );
}

#[test]
fn the_right_answers_agree_with_the_oracle_at_any_size() {
    for (rows, cols) in [(1, 2), (2, 1), (1, 9), (2, 2), (6, 8), (50, 50)] {
        let suite = Suite::new(7, rows, cols).unwrap();
        for case in (0..20).map(|index| suite.case(index)) {
            let Case { ref board, pair: Move { a, b }, ref path } = case;
            assert!(a != b && board.kind(a) != 0 && board.kind(b) != 0);
            let best = oracle(board, a, b, 2).filter(|_| board.kind(a) == board.kind(b));
            assert_eq!(path.as_ref().map(|path| (path.turns(), path.length())), best);
            let ours = path.as_ref().map_or(Answer::No, |path| Answer::Points(path.points().to_vec()));
            assert_eq!(judge(&case, &ours), Ok(()));
        }
    }
}

#[test]
fn thirty_cases_catch_every_classic_mistake() {
    for (seed, mistake) in (0..20).flat_map(|seed| {
        [Mistake::NoRing, Mistake::BetweenOnly, Mistake::VisitPerCell].map(|mistake| (seed, mistake))
    }) {
        let suite = Suite::new(seed, 6, 8).unwrap();
        let misses = (0..30).map(|index| suite.case(index)).any(|case| {
            let found = mistake.trace(&case.board, [case.pair.a, case.pair.b]).path;
            case.path.is_some() && found.is_none()
        });
        assert!(misses, "{mistake:?}, seed {seed}");
    }
}

#[test]
fn a_suite_past_its_limits_is_refused() {
    let code = |rows, cols| Suite::new(1, rows, cols).err().map(|error| error.code());
    assert_eq!(code(51, 8), Some(ErrorCode::BadSize));
    assert_eq!(code(1, 1), Some(ErrorCode::OddTiles));
}

/// Judges `no`, `yes`, or rows and columns in turn, for the tiles at `[0, 0]` and `b`.
fn verdict(board: &str, b: (i32, i32), answer: &str) -> Result<(), Fault> {
    let board: Board = board.parse().unwrap();
    let pair = Move { a: Cell::new(0, 0), b: Cell::new(b.0, b.1) };
    let numbers: Vec<i32> = answer.split(' ').flat_map(str::parse).collect();
    let answer = match answer {
        "no" => Answer::No,
        "yes" => Answer::Yes,
        _ => Answer::Points(numbers.chunks(2).map(|point| Cell::new(point[0], point[1])).collect()),
    };
    judge(&Case { path: board.path(pair.a, pair.b), board, pair }, &answer)
}

#[test]
fn any_path_as_good_as_ours_is_right() {
    for answer in ["0 0 -1 0 -1 2 0 2", "0 0 1 0 1 2 0 2", "0 2 1 2 1 0 0 0", "0 0 1 0 1 1 1 2 0 2", "yes"] {
        assert_eq!(verdict("121", (0, 2), answer), Ok(()), "{answer}");
    }
    assert_eq!(verdict("122", (0, 2), "no"), Ok(()));
}

#[test]
fn a_wrong_answer_gets_its_reason() {
    use Fault::*;
    let cell = Cell::new;
    for (board, b, line, fault) in [
        ("121", (0, 2), "no", MissedPath),
        ("121", (0, 2), "1 1 1 3", WrongEnds),
        ("121", (0, 2), "0 0", WrongEnds),
        ("121", (0, 2), "0 0 0 2", Blocked(cell(0, 1))),
        ("121", (0, 2), "0 0 -2 0 -2 2 0 2", Outside(cell(-2, 0))),
        ("121", (0, 2), "0 0 1 1 0 2", Diagonal(cell(1, 1))),
        ("1.1", (0, 2), "0 0 0 3 0 2", DoublesBack(cell(0, 3))),
        ("1.1", (0, 2), "0 0 1 0 1 2 0 2", MoreTurns),
        ("121\n...", (0, 2), "0 0 2 0 2 2 0 2", Longer),
        ("121", (0, 2), "0 0 1 0 1 3 0 3 0 2", TooManyTurns),
        ("12.\n21.", (1, 1), "0 0 -1 0 -1 2 1 2 1 1", TooManyTurns),
        ("12.\n21.", (1, 1), "yes", NoSuchPath),
        ("1.2", (0, 2), "0 0 0 2", DifferentKinds),
    ] {
        assert_eq!(verdict(board, b, line), Err(fault), "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn only_the_two_best_routes_pass(corners in proptest::collection::vec((-2..3, -2..5), 0..3)) {
        let middle: String = corners.iter().map(|(row, col)| format!("{row} {col} ")).collect();
        let is_best = matches!(corners[..], [(1, 0), (1, 2)] | [(-1, 0), (-1, 2)]);
        prop_assert_eq!(verdict("121", (0, 2), &format!("0 0 {middle}0 2")).is_ok(), is_best);
    }
}
