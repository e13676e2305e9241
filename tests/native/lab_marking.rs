//! Reading, judging and marking a program's answers.

use crate::support::seeded;
use lab::marking::answers::{Answer, entries};
use lab::marking::notes::Note;
use lab::marking::verdict::{Fault, Verdict, judge};
use lab::marking::{Report, after_paste, check};
use lab::mistake::Mistake;
use lab::suite::file::path_line;
use lab::suite::{Case, Category, Settings, Suite};
use proptest::prelude::*;
use rules::board::Cell;

fn read(line: &str) -> Option<Answer> {
    // With a second line, `[]` is an answer and not the whole file as JSON.
    entries(&format!("{line}\n?")).remove(0).answer
}

fn suite(seed: u32, paths: bool) -> Suite {
    Suite::new(Settings { seed, paths, ..Settings::default() }).unwrap()
}

fn right_lines(suite: &Suite) -> Vec<String> {
    suite.answers_text().lines().map(Into::into).collect()
}

fn stray_lines(report: &Report) -> Vec<usize> {
    report.stray.iter().map(|stray| stray.line).collect()
}

#[test]
fn an_answer_is_read_as_people_print_it_and_nothing_else_is() {
    let points = Answer::Points(vec![Cell::new(0, 0), Cell::new(-1, 0), Cell::new(-1, 2)]);
    for (lines, answer) in [
        (
            "3 0 0 -1 0 -1 2|Case #3: (0,0)->(-1,0)-->(-1,2)|[[0, 0], [-1, 0], [-1, 2]]|YES 0 0 -1 0 -1 2",
            Some(points.clone()),
        ),
        ("[0][0] [-1][0] [-1][2]|3.0 0.0 0.0 -1.0 0.0 -1.00 2.00", Some(points.clone())),
        ("第 3 组：（0，0）→（-1，0）→（-1，2）|能连通 3 0 0 -1 0 -1 2", Some(points)),
        (
            "Yes|1|true|能|YES 0|YES: 0|yes, 2 turns|能连通|可以消除|连通|Case 2: Yes.|第 1 组：能连通",
            Some(Answer::Yes),
        ),
        (
            "0|-1|NO|NO 0|null|[]|Case 2: No path|not connected|impossible.|不能|不能连通|无法消除|不连通",
            Some(Answer::No),
        ),
        ("maybe|?|2|3 4|3 0 0 0 2|2 0 0 0 2.5|2 0 0 0 99999999999|Case 2:|请输入棋盘|进入函数", None),
    ] {
        for line in lines.split('|') {
            assert_eq!(read(line), answer, "{line}");
        }
    }
}

#[test]
fn answers_keep_their_line_numbers_and_json_gives_one_for_each_item() {
    let split = |text| {
        entries(text).iter().map(|it| format!("{}={}", it.line, it.text)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(split("0\r\n\r\nyes\r\n \n1\r0"), "1=0 3=yes 5=1 6=0");
    assert_eq!(split("[null, [], [[0,0],\n[0,1]], {}]"), "1=null 2=[] 3=[[0,0],[0,1]] 4=?");
    assert_eq!(split("[[0,0],[0,1]]"), "1=[[0,0],[0,1]]");
    assert_eq!(split("0"), "1=0");
}

/// Judges an answer for the tiles at `[0, 0]` and `b`.
fn verdict(board: &str, b: (i32, i32), answer: &str) -> Verdict {
    let case = Case::new(crate::support::board_in(board), [Cell::new(0, 0), Cell::new(b.0, b.1)]);
    judge(&case, &read(answer).unwrap(), true)
}

#[test]
fn any_path_as_good_as_ours_is_right() {
    for answer in ["0 0 -1 0 -1 2 0 2", "0 0 1 0 1 2 0 2", "0 2 1 2 1 0 0 0", "0 0 1 0 1 1 1 2 0 2"] {
        assert_eq!(verdict("121", (0, 2), answer), Ok(()), "{answer}");
    }
    assert_eq!(verdict("122", (0, 2), "no"), Ok(()));
}

#[test]
fn a_wrong_answer_gets_its_reason() {
    use Fault::*;
    let at = |row, col| Some(Cell::new(row, col));
    for (board, b, line, fault) in [
        ("121", (0, 2), "no", (MissedPath, None)),
        ("121", (0, 2), "yes", (PathNotGiven, None)),
        ("121", (0, 2), "1 1 1 3", (WrongEnds, None)),
        ("121", (0, 2), "1 0 0", (WrongEnds, None)),
        ("121", (0, 2), "0 0 0 2", (Blocked, at(0, 1))),
        ("1*1", (0, 2), "0 0 0 2", (Blocked, at(0, 1))),
        ("121", (0, 2), "0 0 -2 0 -2 2 0 2", (Outside, at(-2, 0))),
        ("121", (0, 2), "0 0 1 1 0 2", (Diagonal, at(1, 1))),
        ("1.1", (0, 2), "0 0 0 3 0 2", (DoublesBack, at(0, 3))),
        ("1.1", (0, 2), "0 0 1 0 1 2 0 2", (MoreTurns, None)),
        ("121\n...", (0, 2), "0 0 2 0 2 2 0 2", (Longer, None)),
        ("121", (0, 2), "0 0 1 0 1 3 0 3 0 2", (TooManyTurns, None)),
        ("12.\n21.", (1, 1), "0 0 -1 0 -1 2 1 2 1 1", (TooManyTurns, None)),
        ("12.\n21.", (1, 1), "yes", (NoSuchPath, None)),
        ("1.2", (0, 2), "0 0 0 2", (DifferentKinds, None)),
    ] {
        assert_eq!(verdict(board, b, line), Err(fault), "{line}");
    }
}

#[test]
fn right_answers_earn_all_and_constant_ones_nothing() {
    for (seed, paths) in [(1, true), (2, true), (3, false)] {
        let suite = suite(seed, paths);
        for text in [suite.answers_text(), suite.json(), format!("```json\n{}```", suite.json())] {
            assert_eq!(check(&suite, &text).summary.mark, 100);
        }
        let one_path = path_line(suite.cases[0].path.as_ref());
        for constant in ["0", "NO", "YES", "1", &one_path, ""] {
            let summary = check(&suite, &format!("{constant}\n").repeat(100)).summary;
            assert_eq!((summary.mark, summary.mistake), (0, None), "{constant}");
        }
    }
}

#[test]
fn bare_yes_and_no_are_right_only_where_paths_are_not_required() {
    let bare = suite(1, false).answers_text();
    assert_eq!(check(&suite(1, true), &bare).summary.mark, 0);
    assert_eq!(
        check(&suite(1, false), &bare.replace("YES", "能连通").replace("NO", "不能连通")).summary.mark,
        100
    );
    assert_eq!(check(&suite(1, false), &suite(1, true).answers_text()).summary.mark, 100);
}

#[test]
fn every_wrong_case_is_listed_and_counted_in_its_category() {
    let suite = suite(1, true);
    let mut lines = right_lines(&suite);
    let ring: Vec<usize> = (0..100).filter(|&index| suite.cases[index].category == Category::Ring).collect();
    ring.iter().for_each(|&index| lines[index] = "0".into());
    let report = check(&suite, &lines.join("\n"));
    assert_eq!(report.wrong.iter().map(|wrong| wrong.case - 1).collect::<Vec<_>>(), ring);
    for score in &report.summary.categories {
        assert_eq!(score.right, if score.name == Category::Ring { 0 } else { score.count });
    }
    assert_eq!(report.summary.mark, 100 * (70 - ring.len()) / 70);
}

#[test]
fn a_program_with_a_classic_mistake_is_told_which() {
    for (seed, mistake) in (0..8).flat_map(|seed| Mistake::ALL.map(|mistake| (seed, mistake))) {
        let suite = suite(seed, true);
        let answer = |case: &Case| {
            let found =
                mistake.trace(&case.board, case.ends).path.filter(|_| case.category != Category::Kinds);
            path_line(found.as_ref()) + "\n"
        };
        let summary = check(&suite, &suite.cases.iter().map(answer).collect::<String>()).summary;
        // A plain queue seldom does harm under the classic rule.
        let is_harmless = mistake == Mistake::FifoOrder && summary.mark == 100;
        assert_eq!(
            summary.mistake,
            (!is_harmless).then_some(mistake),
            "seed {seed}, {} right",
            summary.right
        );
    }
}

/// The depth-first search of many a first attempt: it prunes by turns alone, and never unmarks a cell.
fn first_attempt(case: &Case, (cell, heading, turns): (Cell, usize, usize), marked: &mut Vec<Cell>) -> bool {
    [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().enumerate().any(|(way, (down, right))| {
        let next = Cell::new(cell.row + down, cell.col + right);
        let turns = turns + usize::from(cell != case.ends[0] && way != heading);
        if turns > 2 || marked.contains(&next) || !case.board.is_passable(next) {
            return turns <= 2 && next == case.ends[1];
        }
        marked.push(next);
        first_attempt(case, (next, way, turns), marked)
    })
}

#[test]
fn a_mistake_is_named_in_a_program_that_is_not_written_like_ours() {
    for seed in 0..8 {
        let suite = suite(seed, false);
        let is_yes = |case: &Case| {
            case.category != Category::Kinds && first_attempt(case, (case.ends[0], 0, 0), &mut Vec::new())
        };
        let answers: String = suite.cases.iter().map(|case| format!("{}\n", is_yes(case))).collect();
        assert_eq!(check(&suite, &answers).summary.mistake, Some(Mistake::MarkNotUndone), "seed {seed}");
    }
}

#[test]
fn scattered_wrong_answers_are_put_down_to_no_mistake() {
    for step in [3, 7, 20] {
        let mut lines = right_lines(&suite(1, true));
        lines.iter_mut().step_by(step).for_each(|line| *line = "0".into());
        assert_eq!(check(&suite(1, true), &lines.join("\n")).summary.mistake, None);
    }
}

#[test]
fn a_stray_line_is_named_and_shifts_nothing() {
    for paths in [true, false] {
        let suite = suite(1, paths);
        for stray in
            ["debug: entering bfs", "6 8", "100", "visited: 0", "no more input", "2 1 1 1 1", "请输入："]
        {
            for at in [0, 37, 100] {
                let mut lines = right_lines(&suite);
                lines.insert(at, stray.into());
                let report = check(&suite, &lines.join("\n"));
                assert_eq!(report.summary.mark, 100, "{stray} at {at}");
                // A line that reads as an answer may be taken for its neighbour, or for one after the last.
                assert_eq!(report.stray_count + report.extra, 1);
                assert!(stray.starts_with('2') || stray_lines(&report) == [at + 1], "{stray} at {at}");
            }
        }
        let chatty: String =
            right_lines(&suite).iter().map(|line| format!("queue size: 1\n{line}\n")).collect();
        let report = check(&suite, &chatty);
        assert_eq!((report.summary.mark, report.stray_count), (100, 100));
    }
}

#[test]
fn a_garbled_answer_or_an_early_end_costs_only_its_own_cases() {
    let suite = suite(1, true);
    let mut lines = right_lines(&suite);
    lines[10] = "3 1 2".into();
    lines.insert(0, "starting".into());
    let report = check(&suite, &lines.join("\n"));
    assert_eq!(
        (report.summary.right, report.wrong[0].fault, stray_lines(&report)),
        (99, Fault::Unreadable, vec![1])
    );
    let report = check(&suite, &lines[..51].join("\n"));
    assert_eq!((report.summary.right, report.wrong[1].fault), (49, Fault::Missing));
}

#[test]
fn printing_more_guesses_than_cases_does_not_pay() {
    for seed in 0..20 {
        let mark = |lines: usize| check(&suite(seed, false), &"YES\nNO\n".repeat(lines / 2)).summary.mark;
        assert_eq!([102, 104, 200].map(mark), [mark(100); 3], "seed {seed}");
    }
}

#[test]
fn numbered_answers_are_read_whatever_the_numbering() {
    for paths in [true, false] {
        let suite = suite(1, paths);
        for form in [
            "N. A",
            "N.A",
            "N) A",
            "(N) A",
            "[N] A",
            "N、A",
            "#N A",
            "Case N A",
            "Case N: A",
            "N A",
            "N,A",
            "N\tA",
        ] {
            for first in [0, 1] {
                let line = |(number, answer): (usize, String)| {
                    form.replace('N', &number.to_string()).replace('A', &answer) + "\n"
                };
                let text: String = (first..).zip(right_lines(&suite)).map(line).collect();
                let report = check(&suite, &text);
                assert_eq!((report.summary.mark, report.stray_count), (100, 0), "{form}");
            }
        }
    }
    assert_eq!(["1. Yes", "2. No", "3. 0"].map(read), [Answer::Yes, Answer::No, Answer::No].map(Some));
}

#[test]
fn a_mark_that_is_not_the_programs_has_a_note() {
    for paths in [true, false] {
        let (ours, lines) = (suite(1, paths), right_lines(&suite(1, paths)));
        let notes = |text: &str| check(&ours, text).summary.notes;
        assert_eq!(notes(&ours.answers_text()), []);
        assert_eq!(notes(&"0\n".repeat(100)), []);
        assert_eq!(notes(&lines[..50].join("\n")), [Note::EndsEarly { answers: 50, cases: 100 }]);
        assert_eq!(notes(&(ours.answers_text() + "0")), [Note::Extra { answers: 101, cases: 100 }]);
        for text in ["", "Segmentation fault", "How to run it:\n1. make\n2. ./a.out\nThere are no warnings."]
        {
            assert_eq!(notes(text), [Note::NoAnswers], "{text}");
        }
        assert_eq!(notes(&ours.json()[..2000]), [Note::NoAnswers]);
        for seed in 2..12 {
            let other = if paths { Note::OtherEnds } else { Note::Guesses };
            assert_eq!(notes(&suite(seed, paths).answers_text()), [other], "seed {seed}");
        }
    }
    assert_eq!(check(&suite(1, true), &suite(1, false).answers_text()).summary.notes, [Note::NoPaths]);
}

#[test]
fn of_two_sets_of_answers_the_later_is_marked() {
    let suite = suite(1, true);
    let (old, new) = ("0\n".repeat(100), suite.answers_text());
    let summary = check(&suite, &format!("{old}{new}")).summary;
    assert_eq!((summary.mark, summary.notes), (100, vec![Note::Repeated { sets: 2 }]));

    for before in [&old[..], old.trim_end(), &old[..80], &suite.json()] {
        assert_eq!(after_paste(100, &format!("{before}{new}"), &new), new);
    }
    // A second half, or a line to mend one, joins what is there.
    assert_eq!(after_paste(100, &old, &old[..100]), old);
    assert_eq!(after_paste(100, &format!("{new}0\n"), "0\n"), format!("{new}0\n"));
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
