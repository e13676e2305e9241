//! Who is a student among a class's files, and the table of their marks.

use lab::marking::class::{Class, Table};
use lab::marking::notes::Note;
use lab::mistake::Mistake;
use lab::suite::file::path_line;
use lab::suite::{Category, Settings, Suite};

fn suite(seed: u32) -> Suite {
    Suite::new(Settings { seed, count: 20, ..Settings::default() }).unwrap()
}

/// From words such as `li/answers.txt=right`. A file with no `=` holds prose.
fn class(files: &str) -> Class {
    let (suite, mut class) = (suite(1), Class::default());
    for word in files.split_whitespace() {
        let (path, content) = word.split_once('=').unwrap_or((word, ""));
        let ringless =
            suite.cases.iter().map(|case| case.path.as_ref().filter(|_| case.category != Category::Ring));
        let text = match content {
            "right" => Some(suite.answers_text()),
            "zeros" => Some("0\n".repeat(20)),
            "ringless" => Some(ringless.map(|path| path_line(path) + "\n").collect()),
            "other" => Some(self::suite(2).answers_text()),
            "cases" => Some(suite.cases_text()),
            "json" => Some(suite.json()),
            "empty" => Some(String::new()),
            "unread" => None,
            _ => Some("Run make first.\nIt gives no warnings.\n".into()),
        };
        class.add(&suite, path, text.as_deref());
    }
    class
}

fn marks(table: &Table) -> String {
    let mark = |row: &lab::marking::class::Row| match &row.summary {
        Some(summary) => format!("{}:{}", row.name, summary.mark),
        None => format!("{}:-", row.name),
    };
    table.rows.iter().map(mark).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_student_has_one_row_and_all_else_is_named() {
    for (files, rows, passed_over) in [
        (
            "c.zip/li.txt=right c.zip/wu.txt=zeros c.zip/README.txt c.zip/Makefile c.zip/.vscode/a.json \
             c.zip/.vscode/b.json c.zip/main.cpp c.zip/given.txt=cases c.zip/__MACOSX/._li.txt c.zip/.DS_Store",
            "li.txt:100 wu.txt:0",
            "README.txt Makefile .vscode/ main.cpp given.txt",
        ),
        (
            "li/answers.txt=right li/notes.txt li/a.out=unread wu/hw/mine.txt=zeros wu/all.json=json wu/report.pdf",
            "li:100 wu:0",
            "li/notes.txt li/a.out wu/all.json wu/report.pdf",
        ),
        (
            "一班/李.txt=right 一班/吴.txt=zeros 二班/李/答案.txt=right 二班/吴/答案.txt=right",
            "一班/李.txt:100 一班/吴.txt:0 二班/李:100 二班/吴:100",
            "",
        ),
        (
            "README.md all/li.zip/out.txt=right all/wu.zip/main.py",
            "all/li.zip:100 all/wu.zip:-",
            "README.md all/wu.zip/main.py",
        ),
        (
            "li_1_answers.txt=right li_2_README.txt wu_3_answers.txt=zeros",
            "li_1_answers.txt:100 wu_3_answers.txt:0",
            "li_2_README.txt",
        ),
        (
            "li.txt=right li.pdf wu.docx ma.txt=empty notes.txt",
            "li.txt:100 wu.docx:- ma.txt:0 notes.txt:-",
            "li.pdf",
        ),
        ("li/answers.txt=zeros li/old.txt=right wu/main.c", "li:0 wu:-", "li/old.txt wu/main.c"),
    ] {
        let table = class(files).table(&[]);
        assert_eq!((marks(&table).as_str(), table.passed_over.join(" ").as_str()), (rows, passed_over));
    }
}

#[test]
fn a_row_says_why_it_has_no_mark_or_which_is_in_doubt() {
    let table =
        class("li/answers.txt=right li/old.txt=zeros wu/main.c ma/notes.txt xu/big.txt=unread").table(&[]);
    let rows: Vec<_> = table.rows.iter().map(|row| (row.file, row.notes.first().copied())).collect();
    let several = Note::SeveralFiles { files: 2 };
    assert_eq!(
        rows,
        [
            (Some(0), Some(several)),
            (None, Some(Note::NoFile)),
            (Some(3), Some(Note::NoAnswers)),
            (Some(4), None)
        ]
    );
}

#[test]
fn the_figures_count_marked_students_who_are_not_removed() {
    let class = class("a.txt=right b.txt=zeros c.txt=zeros d.docx README.txt e.txt=ringless");
    let table = class.table(&["e.txt".into()]);
    assert_eq!((table.marked, table.mean, table.full_marks, table.rows.len()), (3, 333, 1, 4));
    assert_eq!((table.mistakes, class.table(&[]).mistakes), (vec![], vec![(Mistake::NoRing, 1)]));
}

#[test]
fn a_class_that_answered_other_cases_is_pointed_out() {
    assert!(class("a.txt=other b.txt=other c.txt=zeros").table(&[]).doubts_suite);
    assert!(!class("a.txt=other b.txt=right c.txt=zeros").table(&[]).doubts_suite);
}

#[test]
fn the_csv_keeps_names_as_text() {
    let (suite, mut class) =
        (Suite::new(Settings { count: 3, ..Settings::default() }).unwrap(), Class::default());
    let right = suite.answers_text();
    for (name, text) in [("张三, \"小张\"", Some(&right[..])), ("=1+1", Some(&right)), ("007", None)] {
        class.add(&suite, name, text);
    }
    let heads = ["file", "mark", "right", "straight", "b", "c", "note"].map(String::from);
    let csv = class.table(&[]).csv(&heads, &["", "", "too long"].map(String::from));
    let lines: Vec<&str> = csv.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}\"file\",\"mark\",\"right (3)\",\"straight (1)\""));
    assert_eq!(
        lines[1..],
        [r#""张三, ""小张""",100,3,1,1,1,"""#, r#""'=1+1",100,3,1,1,1,"""#, r#""'007",,,,,,"too long""#, ""]
    );
}
