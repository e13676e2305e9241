//! Any text is marked as answers, and is read or refused as a judge's input and as a file of cases.
#![no_main]

use lab::import::{Import, import};
use lab::marking::check;
use lab::suite::{Settings, Suite};
use readers::board::Notation;
use std::sync::LazyLock;

static SUITE: LazyLock<Suite> =
    LazyLock::new(|| Suite::new(Settings { count: 10, rows: 5, cols: 6, ..Settings::default() }).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let report = check(&SUITE, text);
    assert_eq!(report.summary.mark == 100, report.wrong.is_empty());

    if let Import::JudgeInput(Ok(input)) = import(text, &Notation::default()) {
        assert!(input.output().lines().count() >= input.queries.len().max(1));
    }
    if let Ok(suite) = Suite::read(text) {
        assert!(check(&suite, &suite.answers_text()).is_all_right());
        for written in [suite.cases_text(), suite.json()] {
            assert_eq!(Suite::read(&written).as_ref(), Ok(&suite));
        }
    }
});
