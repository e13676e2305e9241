//! What is pasted into the lab: the input of online judges, and text that belongs elsewhere.

use crate::support::fixture;
use lab::import::{Import, import};
use lab::judge_input::JudgeInput;
use lab::scanner::FileError;
use readers::board::Notation;

const HDU: &str = "3 3\n1 2 1\n0 0 0\n500 2 500\n5\n1 1 1 3\n1 2 3 2\n1 1 1 2\n2 1 2 3\n1 1 1 1\n\
                   1 3\n7 8 7\n1\n1 1 1 3\n0 0\n";
const POJ: &str = "4 3\nXXXX\nX\n XX \n1 1 2 1\n1 2 3 3\n1 1 4 1\n0 0 0 0\n3 3\nXXX\nXXX\nXXX\n2 2 1 1\n1 2 3 2\n0 0 0 0\n0 0\n";

fn output(text: &str) -> Result<String, FileError> {
    JudgeInput::read(text).expect(text).map(|input| input.output())
}

#[test]
fn each_judge_gets_the_output_that_it_expects() {
    let poj = "Board #1:\nPair 1: 1 segments.\nPair 2: 2 segments.\nPair 3: 3 segments.\n\n\
               Board #2:\nPair 1: impossible.\nPair 2: 5 segments.\n\n";
    for (text, expected) in [(HDU, "YES\nYES\nNO\nNO\nNO\nNO\n"), (POJ, poj)] {
        let unended = text.strip_suffix("0 0\n").unwrap();
        for form in [text.into(), text.replace('\n', "\r\n"), format!("\u{feff}\n{text}\n\n"), unended.into()]
        {
            assert_eq!(output(&form).as_deref(), Ok(expected), "{form:?}");
        }
    }
}

#[test]
fn the_reference_word_lists_point_to_the_maker() {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cases/lists")).unwrap();
    let texts: Vec<_> = folder.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    assert!(texts.len() >= 10);
    for text in texts {
        assert!(matches!(import(&text, &Notation::default()), Import::WordList), "{text}");
    }
}

#[test]
fn a_slip_in_a_judges_input_names_its_line() {
    let number =
        |line, found: &str, least, most| Err(FileError::BadNumber { line, found: found.into(), least, most });
    assert_eq!(output(&HDU.replace("1 2 3 2", "1 2 4 2")), number(7, "4", 1, 3));
    assert_eq!(output(&HDU.replace("1 3\n7", "1 1000\n7")), number(11, "1000", 1, 50));
    assert_eq!(output(HDU.split_once("1 2 3 2").unwrap().0), Err(FileError::EndsEarly { line: 6 }));
    assert_eq!(
        output(&POJ.replace("X\n XX ", "X\n XO ")),
        Err(FileError::Unexpected { line: 4, found: "O".into() })
    );
    assert_eq!(output(&POJ.replace("4 3", "75 3")), number(1, "75", 1, 50));
}

#[test]
fn each_text_goes_where_it_belongs() {
    let sort = |text: &str| match import(text, &Notation::default()) {
        Import::Board(_) => "board",
        Import::Doubtful(..) => "doubtful",
        Import::Refused(_) => "refused",
        Import::JudgeInput(_) => "judge",
        Import::Cases => "cases",
        Import::WordList => "words",
    };
    for (text, wanted) in [
        ("3 4\n1 2 0 3\n3 12 12 0\n0 2 1 0", "board"),
        ("2 2\nXX\nXX", "board"),
        ("cat dog\ndog cat", "board"),
        ("1 O 1\n2 0 2", "doubtful"),
        ("1 2 3\n1 2\n1 2 3", "refused"),
        (HDU, "judge"),
        (&fixture("lab/v1-cases.txt"), "cases"),
        (&fixture("lab/v1-cases.json"), "cases"),
        ("apple\t苹果\nuncle\t叔叔；舅舅\nice cream\t冰淇淋", "words"),
        ("word\tmeaning\nam\t是\nis\t是\nare\t是", "words"),
        ("H 氢\nO 氧\nC 碳", "words"),
        ("猫 狗 鱼\n鱼 狗 鸟\n猫 狗 狗", "doubtful"),
        ("1. cat - 猫\n2. dog - 狗", "words"),
    ] {
        assert_eq!(sort(text), wanted, "{text:?}");
    }
}
