//! A class's results: rows through an edit, names, the class list, the table, and Moodle's report.

use crate::support::{fixture, seeded};
use grades::editions::{Edition, Texts, follow};
use grades::moodle::Report;
use grades::names::Spelling;
use grades::roster;
use grades::table::{Class, Table, Try};
use proptest::prelude::*;
use readers::csv;
use rules::deal::Random;

/// `a=b c=d`.
fn list(text: &str) -> Vec<Texts> {
    text.split(' ').map(|pair| <[&str; 2]>::from(pair.split_once('=').unwrap()).map(String::from)).collect()
}

fn first(texts: Vec<Texts>) -> Edition {
    Edition { rows: (0..texts.len() as u32).collect(), texts }
}

#[test]
fn rows_keep_their_identities_through_ordinary_edits() {
    let before = [first(list("cat=猫 dog=狗 recieve=收道 am=是 is=是 7×8=56"))];
    for (after, rows) in [
        ("cat=猫 dog=狗 receive=收道 am=是 is=是 7×8=56", [0, 1, 2, 3, 4, 5]),
        ("cat=猫 dog=犬 receive=收到 am=是 is=是 7×8=56", [0, 1, 2, 3, 4, 5]),
        ("猫=Cat 狗=Dog 收道=Recieve 是=Am 是=Is 56=7×8", [0, 1, 2, 3, 4, 5]),
        ("bee=蜜蜂 7×8=56 is=是 am=是 dog=狗 cat=猫", [6, 5, 4, 3, 1, 0]),
        // Neither a shared back nor a like sum makes two rows one.
        ("cat=猫 dog=狗 recieve=收道 are=是 is=是 7×9=53", [0, 1, 2, 6, 4, 7]),
    ] {
        assert_eq!(follow(&before, &list(after)), Some(rows.into()), "{after}");
    }
    assert_eq!(follow(&[first(list("a=1 b=2"))], &list("a=1 b=3")), Some(vec![0, 1]));
}

#[test]
fn another_list_is_another_activity() {
    let before = [first(list("Hund=der Katze=die Haus=das Baum=der"))];
    for after in [
        "Tisch=der Tür=die Buch=das Stuhl=der",
        "Hund=dog Katze=cat Haus=house Baum=tree",
        "Hund=der Katze=die",
        "Hund=der Katze=die Haus=das Baum=der a=1 b=2 c=3 d=4",
    ] {
        assert_eq!(follow(&before, &list(after)), None, "{after}");
    }
}

#[test]
fn a_row_that_was_left_out_comes_back_as_itself_and_no_other_takes_its_identity() {
    let editions = [first(list("a=1 b=2 c=3 d=4")), first(list("a=1 b=2 c=3"))];
    assert_eq!(follow(&editions, &list("a=1 b=2 c=3 e=5 d=4")), Some(vec![0, 1, 2, 4, 3]));
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Against a record of what was done to each row.
    #[test]
    fn any_small_edit_is_followed(count in 12..60u32, seed: u8) {
        let random = &mut Random::new(&[seed]);
        let texts = |row: u32| [format!("front {row}"), format!("back {row}")];
        let mut rows = Vec::from_iter((0..count).map(|row| (row, texts(row))));
        let before = first(rows.iter().map(|(_, texts)| texts.clone()).collect());
        random.shuffle(&mut rows);
        rows.truncate(rows.len() - random.below(3));
        rows[0].1[random.below(2)] = "something else".into();
        rows[1].1.iter_mut().for_each(|text| text.insert(2, 'x'));
        rows.push((count, texts(count)));
        random.shuffle(&mut rows);
        let (rows, after): (Vec<u32>, Vec<Texts>) = rows.into_iter().unzip();
        prop_assert_eq!(follow(&[before], &after), Some(rows));
    }
}

#[test]
fn names_are_alike_whatever_their_case_spaces_accents_order_or_number() {
    let is_like = |a, b| Spelling::of(a).is_like(&Spelling::of(b));
    for other in
        ["li ming", "liming", "LI-MING", "Ming Li", "Li, Ming", "Li\u{30c} Mi\u{301}ng", "07 Li Ming"]
    {
        assert!(is_like("Li Ming", other), "{other}");
    }
    assert!(is_like("张 三", "12号张三") && is_like("7", "07 Li Ming"));
    for (a, b) in [
        ("Li Ming", "Li Min"),
        ("Amy", "May"),
        ("张三", "张三丰"),
        ("Amy 1", "Amy 2"),
        ("学生0", "学生7"),
        ("Pupil 0", "Pupil 7"),
        ("Amy 1-12", "Amy 11-2"),
        ("1班12号张三", "11班2号张三"),
        ("?", "!"),
    ] {
        assert!(!is_like(a, b), "{a} {b}");
    }
}

#[test]
fn a_class_list_is_read_as_teachers_have_it() {
    for text in [
        "张三\n李四\n王五",
        "1. 张三\r\n\r\n2、李四\r\n3) 王五\r\n张三",
        "张三、李四、王五",
        "张三，李四，王五",
        "张三 李四　王五",
        "姓名\n张三\n李四\n王五",
        "三年二班\n学号\t姓名\t性别\n1\t张三\t男\n2\t李四\t女\n3\t王五\t男",
        "20270101\t张三\t男\n20270102\t李四\t女\n20270103\t王五\t男",
        "1\t张三\t三班\n2\t李四\t三班\n3\t王五\t三班",
    ] {
        assert_eq!(roster::read(text), ["张三", "李四", "王五"], "{text}");
    }
    for text in [
        "Li Ming, Amy Lee",
        "Li Ming; Amy Lee",
        "Li, Ming\nAmy, Lee",
        "Li  Ming\tming@example.org\nAmy Lee\tamy@example.org",
        "\"First name\",\"Last name\",\"Email address\"\nLi,Ming,a@example.org\nAmy,Lee,b@example.org",
    ] {
        assert_eq!(roster::read(text), ["Li Ming", "Amy Lee"], "{text}");
    }
    assert_eq!(roster::read("Amy, Bo\nCy\nDi"), ["Amy Bo", "Cy", "Di"]);
    assert_eq!(roster::read("Amy, Bo, Cy\nDi, Ed"), ["Amy", "Bo", "Cy", "Di", "Ed"]);
    assert!(roster::read(" \n").is_empty());
}

/// A mark for each row from 0: `.` known, `x` missed, a space not reached.
fn tried(name: &str, marks: &str) -> Try {
    let rows = |mark| (0..).zip(marks.chars()).filter(|&(_, own)| own == mark).map(|(row, _)| row).collect();
    Try { name: name.into(), known: rows('.'), missed: rows('x'), count: marks.len(), seconds: None }
}

fn table(class: &Class) -> Table {
    class.table(&|name| name.into())
}

#[test]
fn the_first_finished_try_counts_on_the_list_that_it_was_made_on() {
    let tries =
        [("Amy", "x.  "), ("Bo", "xx.x"), ("Amy", "x..x"), ("Bo", "...."), ("Cy", "x.x.x"), ("Di", ".x   ")];
    // Row 3 has since been removed, and row 4 put first.
    let class = Class {
        rows: vec![4, 0, 1, 2],
        tries: tries.map(|(name, marks)| tried(name, marks)).into(),
        ..Class::default()
    };
    let table = table(&class);
    let pupils = table
        .pupils
        .iter()
        .map(|pupil| (&pupil.name[..], pupil.score, pupil.best, pupil.tries, pupil.is_finished));
    assert_eq!(
        Vec::from_iter(pupils),
        [
            ("Amy", 50, 50, 2, true),
            ("Bo", 25, 100, 2, true),
            ("Cy", 40, 40, 1, true),
            ("Di", 20, 20, 1, false)
        ]
    );
    assert_eq!(table.pupils[0].marks, [None, Some(false), Some(true), Some(true)]);
    let missed = table.most_missed.iter().map(|row| (row.row, row.missed, row.asked));
    assert_eq!(Vec::from_iter(missed), [(1, 3, 4), (2, 2, 4), (0, 1, 1), (3, 1, 3)]);
    assert_eq!((table.average, table.revision), (34, vec![1, 2, 0, 3]));
}

#[test]
fn a_revision_has_at_most_twenty_pairs_and_never_one() {
    let revision = |marks: &str| {
        table(&Class {
            rows: (0..marks.len() as u32).collect(),
            tries: vec![tried("Amy", marks)],
            ..Class::default()
        })
        .revision
    };
    assert_eq!([revision("....x."), revision(".x"), revision("...")], [vec![4, 5, 0, 1], vec![1, 0], vec![]]);
    assert_eq!(revision(&"x".repeat(30)).len(), 20);
}

#[test]
fn like_names_are_offered_as_one_and_the_class_list_shows_who_is_missing() {
    let tries = [("li ming", "x."), ("liming", ".."), ("amy", ".."), ("Zed", ".."), ("Cy", "  ")];
    let mut class = Class {
        rows: vec![0, 1],
        tries: tries.map(|(name, marks)| tried(name, marks)).into(),
        roster: "Li Ming\nAmy\nBo Li\nBoli".into(),
        ..Class::default()
    };
    let asked = table(&class);
    assert_eq!(asked.offers, [&["Li Ming", "li ming", "liming"][..], &["Amy", "amy"]]);
    assert_eq!([asked.missing, asked.unlisted], [&["Bo Li", "Boli", "Cy"][..], &["Zed"]]);
    assert_eq!(asked.pupils.len(), 4);

    class.same = [["liming", "li ming"], ["li ming", "Li Ming"]].map(|names| names.map(String::from)).into();
    class.apart = list("Amy=amy");
    let answered = table(&class);
    let li = &answered.pupils[0];
    assert_eq!((&li.name[..], li.score, li.tries, li.aliases.len()), ("Li Ming", 50, 2, 2));
    assert!(answered.offers.is_empty());
    assert_eq!([answered.missing, answered.unlisted], [&["Amy", "Bo Li", "Boli", "Cy"][..], &["amy", "Zed"]]);
}

#[test]
fn names_with_other_numbers_are_never_in_one_offer() {
    let tries = ["Amy", "Amy 1", "Amy 2", "amy2"].map(|name| tried(name, "."));
    let class = Class { rows: vec![0], tries: tries.into(), ..Class::default() };
    assert_eq!(table(&class).offers, [["Amy", "Amy 1"], ["Amy 2", "amy2"]]);
}

fn report(text: &str) -> Option<Report> {
    Report::read(&csv::read(text, csv::separator(text)))
}

fn moodle_list() -> Vec<Texts> {
    serde_json::from_str(&fixture("moodle/list.json")).unwrap()
}

fn tries_in(text: &str, editions: &[Edition]) -> Vec<Try> {
    report(text).unwrap().entries(editions).unwrap().into_iter().map(|entry| entry.result).collect()
}

fn moodle_class(identities: [&str; 2]) -> Vec<Try> {
    let [one, other] = identities.map(|identity| format!("张三 ({identity})"));
    let all = [
        ("王芳", "      "),
        ("Li Ming", "x.x..."),
        (&one, "xx...x"),
        ("Amy O'Neil", "x .   "),
        (&other, "......"),
        ("Li Ming", "......"),
    ];
    all.map(|(name, marks)| tried(name, marks)).into()
}

#[test]
fn a_report_gives_the_same_tries_in_either_language_whatever_is_ticked() {
    let (by_mail, by_number) = (["san@example.org", "san2@example.org"], ["2", "5"]);
    for (name, identities) in [
        ("en-default", by_mail),
        ("en-answers-and-results", by_mail),
        ("zh-all", by_number),
        ("zh-results", by_number),
    ] {
        let text = fixture(&format!("moodle/{name}.txt"));
        let rows = csv::read(&text, b'\t');
        let with = |mark: &str| {
            let line = |row: &Vec<String>| {
                Vec::from_iter(row.iter().map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")))).join(mark)
            };
            format!("\u{feff}Week 3\r\n\r\n{}", Vec::from_iter(rows.iter().map(line)).join("\r\n"))
        };
        let numbered: String =
            (0..).zip(text.lines()).map(|(number, line)| format!("{number}\t{line}\n")).collect();
        for text in [text.clone(), numbered, with(","), with(";")] {
            assert_eq!(tries_in(&text, &[first(moodle_list())]), moodle_class(identities), "{text}");
        }
    }
    let whole = report(&fixture("moodle/zh-all.txt")).unwrap().list();
    assert_eq!(whole, Vec::from_iter((0..).zip(moodle_list())));
}

#[test]
fn a_report_is_read_across_an_edit_and_refused_for_another_list() {
    let text = fixture("moodle/en-default.txt");
    let expected = moodle_class(["san@example.org", "san2@example.org"]);
    // On a computer that has seen only the corrected list, with its rows in another order.
    let mut texts = moodle_list();
    texts[0][0] = "apples".into();
    texts.reverse();
    let editions =
        [Edition { rows: (0..6).collect(), texts: vec![] }, Edition { rows: (0..6).rev().collect(), texts }];
    let mut tries = tries_in(&text, &editions);
    tries.iter_mut().flat_map(|one| [&mut one.known, &mut one.missed]).for_each(|rows| rows.sort_unstable());
    assert_eq!(tries, expected);

    // Release 2.0 numbered the rows of a later edition by their places.
    let later = Edition { rows: (0..6).rev().collect(), texts: moodle_list() };
    assert_eq!(tries_in(&text, &[later])[1].missed, [5, 3]);

    assert!(report(&text).unwrap().entries(&[first(list("a=1 b=2 c=3 d=4 e=5 f=6"))]).is_none());
    assert!(report("Response 0\tScore\tAttempt\tName\n✓ 1. a → 1\t80\t1\tAmy").is_none());
    assert!(report("Name\tAttempt\tScore\nAmy\t1\t80").is_none() && report("").is_none());
}
