//! Reading a list by one pair that a teacher has put right.

use proptest::prelude::*;
use readers::list::example::{Lesson, Reading};
use readers::list::{Row, Table};

/// A front, its back, and two words that belong to neither.
type Entry = [&'static str; 4];

const ENGLISH: [Entry; 6] = [
    ["ample", "more than enough", "adj", "amply"],
    ["give in", "stop fighting", "phr", "yield"],
    ["candid", "honest and direct", "adj", "frank"],
    ["deter", "put someone off", "v", "deterrent"],
    ["well-read", "knowing many books", "adj", "learned"],
    ["thrift", "care with money", "n", "thrifty"],
];

const CHINESE: [Entry; 6] = [
    ["river", "河流", "n", "stream"],
    ["ice cream", "冰淇淋", "n", "sorbet"],
    ["borrow", "借；借入", "v", "lend"],
    ["quiet", "安静的", "adj", "silent"],
    ["T-shirt", "短袖衫", "n", "top"],
    ["seldom", "很少", "adv", "rarely"],
];

/// In a form, `F` and `B` stand for the sides, `X` and `Y` for the other words, and `N` for the entry's number.
fn written(form: &str, entries: &[Entry]) -> String {
    let entry = |(at, [front, back, x, y]): (usize, &Entry)| {
        let part = |letter: char| match letter {
            'F' => front.to_string(),
            'B' => back.to_string(),
            'X' => x.to_string(),
            'Y' => y.to_string(),
            'N' => (at + 8).to_string(),
            _ => letter.to_string(),
        };
        form.chars().map(part).collect::<String>() + "\n"
    };
    entries.iter().enumerate().map(entry).collect()
}

fn learn(text: &str, line: usize, example: [&str; 2]) -> Option<Lesson> {
    let Table { rows, columns, .. } = Table::from_text(text, None).unwrap();
    Reading { rows: &rows, columns, text }.learn(line, example)
}

fn pairs(lesson: Option<Lesson>) -> Vec<[String; 2]> {
    lesson.unwrap_or_default().pairs.into_iter().map(|(_, sides)| sides).collect()
}

/// When the first line is the example.
fn backs(text: &str, example: [&str; 2]) -> Vec<String> {
    pairs(learn(text, 1, example)).into_iter().map(|[_, back]| back).collect()
}

#[test]
fn any_pair_of_a_list_in_any_form_shows_the_others() {
    let forms = [
        "F (X): B | Y",
        "N. F [X] = B (see Y)",
        "- F -- B -- Y",
        "B ~ F ~ X",
        "X/F/B/Y",
        "F\tX\tB; like Y",
        "card{F}{B}{Y}",
        "<word means=\"B\" kind=\"X\">F</word>",
        "**F** _X_: B // Y",
        "p. N: F > B",
        "F\n  kind: X\n  means: B\n  like: Y",
        "## F\nX\nB\n> Y\n",
        "- F (X)\n  - Y\n  - B",
        "{{< card\n  front=\"F\"\n  back=\"B\"\n>}}",
    ];
    let mut wrong = Vec::new();
    for (form, entries) in forms.into_iter().flat_map(|form| [(form, ENGLISH), (form, CHINESE)]) {
        let text = written(form, &entries);
        for (at, [front, back, ..]) in entries.into_iter().enumerate() {
            let found = pairs(learn(&text, 1 + at * form.split('\n').count(), [front, back]));
            if found != entries.map(|[front, back, ..]| [front, back]) {
                wrong.push(format!("{form:?} by {front}: {found:?}"));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_sheets_cells_are_cut_with_no_text() {
    let cells =
        |[front, back, x, y]: Entry| vec![format!("{front} <{x}>"), y.into(), format!("{back} ({y})")];
    let rows =
        Vec::from_iter((3..).step_by(2).zip(ENGLISH).map(|(line, entry)| Row::new(line, cells(entry))));
    let lesson = Reading { rows: &rows, columns: [0, 1], text: "" }.learn(5, ["give in", "stop fighting"]);
    let expected = (3..).step_by(2).zip(ENGLISH.map(|[front, back, ..]| [front, back].map(String::from)));
    assert_eq!(lesson, Some(Lesson { pairs: expected.collect(), ..Lesson::default() }));
}

#[test]
fn the_lines_of_an_entry_are_its_parts_and_other_pairs_are_unlike() {
    let text = written("F: X\n  B: Y", &ENGLISH[..3]);
    let rows = Vec::from_iter(
        (1..)
            .zip(text.lines())
            .map(|(line, text)| Row::new(line, text.trim().split(": ").map(String::from).collect())),
    );
    let lesson =
        Reading { rows: &rows, columns: [0, 1], text: &text }.learn(1, ["ample", "more than enough"]);
    assert_eq!(lesson.map(|lesson| (lesson.pairs.len(), lesson.parts)), Some((3, vec![2, 4, 6])));

    let text = written("F - B (Y)", &ENGLISH[..4]) + &written("F - B", &CHINESE[..2]);
    let lesson = learn(&text, 1, ["ample", "more than enough"]).unwrap();
    assert_eq!((lesson.pairs.len(), lesson.parts, lesson.unlike), (4, vec![], vec![5, 6]));
}

#[test]
fn a_section_that_was_missed_is_added_and_the_rest_stands() {
    let text = written("F\tB (Y)", &ENGLISH) + &written("F (B)", &CHINESE[..3]);
    let Table { mut rows, columns, .. } = Table::from_text(&text, None).unwrap();
    rows.truncate(6);
    let lesson = Reading { rows: &rows, columns, text: &text }.learn(7, ["river", "河流"]).unwrap();
    assert_eq!(Vec::from_iter(lesson.pairs.iter().map(|pair| pair.0)), [7, 8, 9]);
}

#[test]
fn a_side_that_is_only_shortened_has_the_others_shortened_alike() {
    let text = written("word: F\nmeaning: B; Y\nexample: we use F here.", &ENGLISH);
    assert_eq!(backs(&text, ["ample", "more than enough"]), ENGLISH.map(|entry| entry[1]));
    let text = "happy 快乐的；高兴的\nglad 乐意的；高兴的\npleased 满意的；高兴的\nsad 伤心的；难过的";
    assert_eq!(backs(text, ["happy", "快乐的"]), ["快乐的", "乐意的", "满意的", "伤心的"]);
    let text = "Leaf: It makes food. It is green.\nCell: The unit of life.\npH: Pure water has 7.0 of it. Acids have less.";
    assert_eq!(
        backs(text, ["Leaf", "It makes food."]),
        ["It makes food.", "The unit of life.", "Pure water has 7.0 of it."]
    );
}

#[test]
fn a_side_keeps_its_own_brackets_and_abbreviations() {
    let text = "water\tclear (H2O)\nsalt\twhite (NaCl)\nlime\tslaked (Ca(OH)2)\nrust\tbrown (Fe2O3)";
    assert_eq!(backs(text, ["water", "H2O"]), ["H2O", "NaCl", "Ca(OH)2", "Fe2O3"]);
    let text = "big: large; huge\nwet: damp (as soil; or air); moist\nshy: timid; coy";
    assert_eq!(backs(text, ["big", "large"]), ["large", "damp (as soil; or air)", "timid"]);
    let text = "Leaf: It makes food. It is green.\nRoot: It takes in ions, e.g. nitrate. It is pale.\nStem: It holds. Up.";
    assert_eq!(backs(text, ["Leaf", "It makes food."])[1], "It takes in ions, e.g. nitrate.");
}

#[test]
fn words_that_are_not_in_the_list_or_that_no_mark_sets_off_teach_nothing() {
    let text = written("F - B", &ENGLISH);
    for example in [
        ["ample", "plenty"],
        ["ample", "more than"],
        ["ample", "more than enou"],
        ["mple", "more than enough"],
        ["ample", ""],
    ] {
        assert_eq!(learn(&text, 1, example), None, "{example:?}");
    }
    assert_eq!(learn(&written("F - B | Y", &ENGLISH[..2]), 1, ["ample", "more than enough"]), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_lesson_has_its_example_and_says_one_thing_of_each_line(
        lines in prop::collection::vec(r#"([ab1字é ,;:=#/\[\]()（）|\t*<>"-]|- |  |ab|字字){1,9}"#, 1..5),
        cuts in any::<[prop::sample::Index; 4]>(),
    ) {
        let text = (lines.join("\n") + "\n").repeat(3);
        let letters = Vec::from_iter(lines.join("\n").chars());
        let mut cuts = cuts.map(|cut| cut.index(letters.len() + 1));
        cuts.sort_unstable();
        let [front, back] = [0, 2].map(|at| String::from_iter(&letters[cuts[at]..cuts[at + 1]]));
        let example = [front.trim(), back.trim()];
        if let Some(Lesson { pairs, parts, unlike }) = learn(&text, 1, example) {
            prop_assert!(pairs.iter().any(|(_, sides)| *sides == example));
            let all = Vec::from_iter(pairs.iter().map(|pair| pair.0).chain(parts).chain(unlike));
            prop_assert_eq!(std::collections::BTreeSet::from_iter(&all).len(), all.len());
        }
    }
}
