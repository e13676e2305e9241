//! Test cases for students: how they are made, written and read.

use crate::support::fixture;
use lab::scanner::FileError;
use lab::suite::{Category, Settings, Suite};
use lab::trace::{Finder, Trace};
use rules::error::ErrorCode;

fn suite(settings: Settings) -> Suite {
    Suite::new(settings).unwrap()
}

/// Every ring and limit on turns, with and without stones.
fn rules() -> impl Iterator<Item = Settings> {
    let turns = [Some(1), Some(2), Some(3), Some(9), None];
    let rule = |turns| {
        [0, 1, 2, 3].map(|bits| Settings {
            turns,
            ring: bits & 1 == 0,
            stones: bits > 1,
            ..Settings::default()
        })
    };
    turns.into_iter().flat_map(rule)
}

const SMALL: Settings =
    Settings { seed: 1, count: 10, rows: 5, cols: 6, ring: true, turns: Some(2), stones: false, paths: true };

#[test]
fn version_1_of_each_file_never_changes() {
    let made = suite(SMALL);
    assert_eq!(made.cases_text(), fixture("lab/v1-cases.txt"));
    assert_eq!(made.answers_text(), fixture("lab/v1-answers.txt"));
    assert_eq!(made.json(), fixture("lab/v1-cases.json"));
    for name in ["lab/v1-cases.txt", "lab/v1-cases.json"] {
        assert_eq!(Suite::read(&fixture(name)).as_ref(), Ok(&made));
    }
}

#[test]
fn version_2_of_each_file_never_changes() {
    let made = suite(Settings { ring: false, turns: None, stones: true, ..SMALL });
    assert_eq!(made.cases_text(), fixture("lab/v2-cases.txt"));
    assert_eq!(made.json(), fixture("lab/v2-cases.json"));
}

#[test]
fn yes_and_no_follow_no_pattern_after_the_first_ten() {
    let pattern = |seed| {
        let cases = suite(Settings { seed, count: 40, ..Settings::default() }).cases;
        cases[10..].iter().map(|case| if case.path.is_some() { 'y' } else { 'n' }).collect::<String>()
    };
    assert_eq!(
        [pattern(1), pattern(2)],
        ["yynnynyyyyyyynyyynnyynynnyyyyy", "ynnyyynyyyyynnnyyyyynyyyyyynny"]
    );
}

#[test]
fn the_right_answers_agree_with_another_finder_at_any_size_and_under_any_rule() {
    let sizes = [(1, 2), (2, 1), (1, 9), (2, 2), (50, 50)];
    let sized = sizes.map(|(rows, cols)| Settings { rows, cols, ..Settings::default() });
    for settings in rules().chain(sized) {
        for case in suite(Settings { seed: 7, count: 20, ..settings }).cases {
            let [a, b] = case.ends.map(|end| case.board.kind(end));
            assert!(case.ends[0] != case.ends[1] && a != 0 && b != 0);
            let other = Trace::record(&case.board, case.ends, Finder::ZeroOne, &[]).path.filter(|_| a == b);
            let [ours, theirs] =
                [case.path, other].map(|path| path.map(|path| (path.turns(), path.length())));
            assert_eq!(ours, theirs, "{settings:?}");
        }
    }
}

#[test]
fn a_suite_has_every_category_that_its_rule_allows() {
    for settings in rules() {
        let made = suite(Settings { count: 50, ..settings });
        for category in Category::ALL {
            let is_possible = match category {
                Category::Ring => settings.ring && settings.turns != Some(1),
                Category::Detour => settings.turns != Some(1),
                _ => true,
            };
            let count = made.cases.iter().filter(|case| case.category == category).count();
            assert_eq!(count > 0, is_possible, "{category:?} {settings:?}");
        }
        assert_eq!(made.has_stones(), settings.stones);
    }
}

#[test]
fn a_file_gives_back_its_suite_with_or_without_the_seed() {
    for (index, settings) in rules().enumerate() {
        let mut made = suite(Settings { seed: 987_654, count: 10, paths: index % 3 > 0, ..settings });
        made.seed.take_if(|_| index % 2 == 0);
        for text in
            [made.cases_text(), made.json(), format!("\u{feff}{}", made.cases_text().replace('\n', " \r\n"))]
        {
            assert_eq!(text.contains("987654"), made.seed.is_some());
            assert_eq!(Suite::read(&text).as_ref(), Ok(&made));
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let number =
        |line, found: &str, least, most| FileError::BadNumber { line, found: found.into(), least, most };
    for (text, error) in [
        ("1 2 1", FileError::NotCases),
        ("lianliankan-cases 3 seed 1", FileError::NewerCases { version: 3 }),
        ("lianliankan-cases 2 turns 0\n1", number(1, "0", 1, 9)),
        ("lianliankan-cases 2 ice 1\n1", FileError::Unexpected { line: 1, found: "ice".into() }),
        ("lianliankan-cases 1 seed 1\n99999", number(2, "99999", 1, 10_000)),
        ("lianliankan-cases 1 seed 1\n2\n1 2\n1 1\n0 0 0 1\n", FileError::EndsEarly { line: 5 }),
        ("lianliankan-cases 1 seed 1\n1\n1 2\n1 1\n0 0 0 2\n", number(5, "2", 0, 1)),
        ("lianliankan-cases 1 seed 1\n1\n1 2\n1 0\n0 0 0 1\n", FileError::BadCase { case: 1 }),
        (
            "lianliankan-cases 1 seed 1\n1\n1 2\n1 1\n0 0 0 1\n5",
            FileError::Unexpected { line: 6, found: "5".into() },
        ),
        ("{\"format\":\"lianliankan-cases\",\n\"version\":[]}", FileError::BadJson { line: 2 }),
        (&fixture("lab/v1-cases.json")[..300], FileError::EndsEarly { line: 3 }),
        (&fixture("lab/v1-cases.json").replacen("\"a\":[", "\"a\":[1,", 1), FileError::BadJson { line: 2 }),
        ("{\"format\":\"lianliankan-cases\",\"version\":3}", FileError::NewerCases { version: 3 }),
    ] {
        assert_eq!(Suite::read(text), Err(error), "{text:?}");
    }
}

#[test]
fn a_suite_past_its_limits_is_refused() {
    let code = |settings| Suite::new(settings).unwrap_err().code();
    assert_eq!(code(Settings { rows: 51, ..SMALL }), ErrorCode::BadSize);
    assert_eq!(code(Settings { rows: 1, cols: 1, ..SMALL }), ErrorCode::OddTiles);
    assert_eq!(code(Settings { count: 10_001, ..SMALL }), ErrorCode::BadOption);
    assert_eq!(code(Settings { turns: Some(10), ..SMALL }), ErrorCode::BadOption);
}
