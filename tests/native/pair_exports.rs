//! A list that is taken out as text or CSV runs no formula, and reads back the same.

use crate::support::seeded;
use proptest::prelude::*;
use readers::csv;
use readers::list::exact::{Form, write};
use readers::list::{Role, Table};

#[rustfmt::skip]
const TEXTS: &[&str] = &[
    "cat", "猫", "=1+1", "+1", "-ing", "@home", "＝A1", "'=1", "''+", "'5", "'tis", "3/8", "007", "1. Mai", "2. Mai",
    "- item", "# hash", "#html:true", "a<br>b", "&amp;", "**bold**", "say \"hi\"", "\"quoted\"", "a,b;c", "a\tb", "two\nlines",
    "cat [kæt]", "Word", "Meaning", "Unit 3", "--", "[1]", "a\u{a0}b", "Lianliankan front", "sep=;",
];

#[test]
fn an_ordinary_list_is_written_plainly() {
    let rows =
        [["cat", "猫"], ["ice cream", "冰淇淋"], ["dog", "狗"]].map(|row| row.map(String::from).into());
    assert_eq!(write(&rows, Form::Text), "cat\t猫\nice cream\t冰淇淋\ndog\t狗\n");
    assert!(write(&rows, Form::Csv).starts_with("\u{feff}\"cat\",\"猫\"\r\n"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_list_reads_back_the_same(
        rows in prop::collection::vec(prop::array::uniform3(prop::sample::select(TEXTS)), 1..6),
        width in 2..=3usize,
    ) {
        let rows = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row[..width].iter().map(|&text| text.to_owned()))));
        for (form, separator) in [(Form::Text, b'\t'), (Form::Csv, b',')] {
            let text = write(&rows, form);
            let table = Table::from_text(&text, None).unwrap();
            let read = Vec::from_iter(table.rows.into_iter().filter(|row| row.role == Role::Pair).map(|row| row.cells));
            prop_assert_eq!((&read, table.columns, table.reading), (&rows, [0, 1], (width == 3).then_some(2)));
            prop_assert!(!csv::read(&text, separator).concat().iter().any(|cell| cell.starts_with(['=', '+', '-', '@', '＝'])));
        }
    }
}
