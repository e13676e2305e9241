//! Test cases for students, and the checking of their answers.

mod support;

use lianliankan::internals::lab::answers::{Answer, Fault, check, judge, read};
use lianliankan::internals::lab::cases::{Case, Format, MAX_CASES, Suite};
use lianliankan::internals::lab::mistake::Mistake;
use lianliankan::internals::lab::trace::Trace;
use lianliankan::{Board, Cell, ErrorCode, Move};
use proptest::prelude::*;
use std::process::Command;
use support::{board_of, fixture, oracle, seeded};

const ALL: std::ops::Range<usize> = 0..MAX_CASES;

#[test]
fn version_1_of_each_file_never_changes() {
    let suite = Suite::new(1, 10, 5, 6).unwrap();
    for (format, name) in
        [(Format::Cases, "cases.txt"), (Format::Answers, "answers.txt"), (Format::Json, "cases.json")]
    {
        let kept = fixture(&format!("lab/v1-{name}"));
        assert_eq!(suite.write(format, ALL), kept);
        assert_eq!(suite.write(format, 0..3) + &suite.write(format, 3..99), kept);
    }
}

#[test]
fn the_right_answers_agree_with_the_oracle_at_any_size() {
    for (rows, cols) in [(1, 2), (2, 1), (1, 9), (2, 2), (6, 8), (50, 50)] {
        let suite = Suite::new(7, 20, rows, cols).unwrap();
        let json: serde_json::Value = serde_json::from_str(&suite.write(Format::Json, ALL)).unwrap();
        assert_eq!(json["cases"].as_array().unwrap().len(), 20);
        for (index, written) in json["cases"].as_array().unwrap().iter().enumerate() {
            let Case { board, pair: Move { a, b }, path } = suite.case(index);
            assert!(a != b && board.kind(a) != 0 && board.kind(b) != 0);
            let best = oracle(&board, a, b, 2).filter(|_| board.kind(a) == board.kind(b));
            assert_eq!(path.map(|path| (path.turns(), path.length())), best);
            assert_eq!(board_of(&written["board"]), board);
            assert_eq!(written["path"].as_array().map(|points| points.len() - 2), best.map(|best| best.0));
        }
        assert_eq!(check(&suite, &suite.write(Format::Answers, ALL), ALL).unwrap().right, 20);
    }
}

#[test]
fn thirty_cases_catch_every_classic_mistake() {
    for (seed, mistake) in (0..20).flat_map(|seed| Mistake::ALL.map(|mistake| (seed, mistake))) {
        let suite = Suite::new(seed, 30, 6, 8).unwrap();
        let misses = (0..30).map(|index| suite.case(index)).any(|case| {
            let found = Trace::record(&case.board, case.pair, mistake.finder(), mistake.alone()).path;
            case.path.is_some() && found.is_none()
        });
        assert!(misses, "{mistake:?}, seed {seed}");
    }
}

#[test]
fn a_suite_past_its_limits_is_refused() {
    let code = |count, rows, cols| Suite::new(1, count, rows, cols).err().map(|error| error.code());
    assert_eq!(code(0, 6, 8), Some(ErrorCode::BadCaseCount));
    assert_eq!(code(MAX_CASES + 1, 6, 8), Some(ErrorCode::BadCaseCount));
    assert_eq!(code(1, 51, 8), Some(ErrorCode::BadSize));
    assert_eq!(code(1, 1, 1), Some(ErrorCode::OddTiles));
}

fn verdict(board: &str, b: (i32, i32), line: &str) -> Result<(), Fault> {
    let board: Board = board.parse().unwrap();
    let pair = Move { a: Cell::new(0, 0), b: Cell::new(b.0, b.1) };
    let case = Case { path: board.path(pair.a, pair.b), board, pair };
    judge(&case, &read(line.as_bytes()).ok_or(Fault::Unreadable)?)
}

#[test]
fn any_path_as_good_as_ours_is_right() {
    for line in [
        "4 0 0 -1 0 -1 2 0 2",
        "4 0 0 1 0 1 2 0 2\r",
        "4 0 2 1 2 1 0 0 0",
        "5 0 0 1 0 1 1 1 2 0 2",
        "Case #3: (0,0)->(-1,0)->(-1,2) --> (0,2)",
        "[[0, 0], [1, 0], [1, 2], [0, 2]]",
        "YES 0 0 1 0 1 2 0 2",
        "Yes",
    ] {
        assert_eq!(verdict("121", (0, 2), line), Ok(()), "{line}");
    }
    for line in ["0", "-1", "NO", "null"] {
        assert_eq!(verdict("122", (0, 2), line), Ok(()), "{line}");
    }
}

#[test]
fn a_wrong_answer_gets_its_reason() {
    use Fault::*;
    let cell = Cell::new;
    for (board, b, line, fault) in [
        ("121", (0, 2), "0", MissedPath),
        ("121", (0, 2), "maybe", Unreadable),
        ("121", (0, 2), "3 0 0 0 2", Unreadable),
        ("121", (0, 2), "2 0 0 0 2.5", Unreadable),
        ("121", (0, 2), "2 0 0 0 99999999999", Unreadable),
        ("121", (0, 2), "2 1 1 1 3", WrongEnds),
        ("121", (0, 2), "0 0", WrongEnds),
        ("121", (0, 2), "2 0 0 0 2", Blocked(cell(0, 1))),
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

#[test]
fn the_report_names_the_first_wrong_line() {
    let suite = Suite::new(1, 10, 5, 6).unwrap();
    let answers = fixture("lab/v1-answers.txt");
    let mut lines: Vec<_> = answers.lines().collect();
    (lines[0], lines[1], lines[3]) = ("yes", "\n0", "0");
    let report = check(&suite, &lines[..9].join("\n"), ALL).unwrap();
    assert_eq!((report.right, report.without_path, report.given), (7, 1, 9));
    let wrong = report.first_wrong.unwrap();
    assert_eq!((wrong.index, wrong.line, wrong.fault), (1, 3, Fault::MissedPath));
    assert_eq!(check(&suite, "", ALL).unwrap().first_wrong.unwrap().fault, Fault::Missing);
    assert_eq!(check(&suite, &" ".repeat(1_000_001), ALL).err().unwrap().code(), ErrorCode::TooLong);
}

#[test]
fn a_cpp_program_reads_the_cases_and_its_answers_pass() {
    if Command::new("g++").arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "this test needs g++");
        return eprintln!("Skipped: g++ is not installed.");
    }
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let [source, program, cases] = ["student.cpp", "student", "cases.txt"].map(|name| folder.join(name));
    let starter = include_str!("../www/src/lab/starter.cpp");
    std::fs::write(&source, starter.replace("// Your code here.", &fixture("lab/find-path.inc"))).unwrap();
    let compiled = Command::new("g++").arg("-std=c++11").arg(&source).arg("-o").arg(&program).status();
    assert!(compiled.unwrap().success());

    let suite = Suite::new(2026, 500, 6, 8).unwrap();
    std::fs::write(&cases, suite.write(Format::Cases, ALL)).unwrap();
    let output = Command::new(program).stdin(std::fs::File::open(cases).unwrap()).output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    assert_ne!(answers, suite.write(Format::Answers, ALL), "some of its paths should differ from ours");
    assert_eq!(check(&suite, &answers, ALL).unwrap().right, 500);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_line_upsets_the_checker(line in "[-0-3 ,:yes>.]{0,30}") {
        if let Ok(()) = verdict("121", (0, 2), &line) {
            prop_assert_ne!(read(line.as_bytes()), Some(Answer::No));
        }
    }
}
