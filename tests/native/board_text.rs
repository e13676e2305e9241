//! Board text: every ordinary form is read, and everything else is refused with its place.

use crate::support::{any_board, cases, fixture, seeded, tiles};
use lianliankan::Board;
use proptest::prelude::*;
use readers::board::{Notation, Notice, Reading, Role, read, write};
use rules::board::Cell;
use rules::board::Ground;
use rules::error::ErrorCode;
use serde_json::Value;

const BOARD: [[u8; 4]; 3] = [[1, 2, 0, 3], [3, 12, 12, 0], [0, 2, 1, 0]];

#[track_caller]
fn rows(text: &str) -> Vec<Vec<u8>> {
    text.parse::<Board>().unwrap_or_else(|error| panic!("{text:?}: {error}")).to_rows()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_fixture_reads_in_every_encoding_and_line_end() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cases/boards");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 11);
    for file in files {
        let saved = std::fs::read_to_string(&file).unwrap();
        assert_eq!(rows(&saved), BOARD);
        for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let text = saved.replace(['\u{feff}', '\r'], "").replace('\n', line_end);
            let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
            for bytes in [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes), gbk, text.into()] {
                let read = Board::from_bytes(&bytes, false).map(|board| board.to_rows());
                assert_eq!(read.unwrap(), BOARD, "{file:?} {line_end:?}");
            }
        }
    }
}

#[test]
fn other_ordinary_forms_read_the_same() {
    for text in [
        "1,2,0,3,\n3,12,12,0,\n0,2,1,0,",
        "1, 2, 0, 3,\n3, 12, 12, 0,\n0, 2, 1, 0",
        "1 2 0 3;\n3 12 12 0;\n0 2 1 0;",
        "\t1 2 0 3\t\n\t3 12\t12 0\n\t\n\t0 2 1 0",
        "01 02 00 03\n03 12 12 00\n00 02 01 00",
        "a b . c\nc l l .\n. b a .",
        "AB0C\nCLL0\n0BA0",
        "3 4\nAB.C\nCLL.\n.BA.",
        "Level 1\nAB.C\nCLL.\n.BA.",
        "第一关\nAB.C\nCLL.\n.BA.",
        "4 3\n1 2 0 3\n3 12 12 0\n0 2 1 0",
        "3 4\n1 2 0 3 3 12 12 0 0 2 1 0",
        "3x4\n1 2 0 3\n3 12 12 0\n0 2 1 0",
        "2026-03-01\n1 2 0 3\n3 12 12 0\n0 2 1 0",
        "Level\n=====\n3 4\n1 2 0 3\n3 12 12 0\n0 2 1 0\nEnd of level 1",
        "[Level 1]\n1 2 0 3\n3 12 12 0\n0 2 1 0",
        "Level [1]\n1 2 0 3\n3 12 12 0\n0 2 1 0",
        "# 1 2 3 4\n1 2 0 3 # top\n3 12 12 0\n0 2 1 0",
        "Week 3,,,\n,,,\n1,2,,3\n3,12,12,\n,2,1,\n,,,\nBy Li,,,",
        "1,2,0,3\n3,12,12,0\n0,2,1,0\n,,,\n,,,",
        "#level one\n1 2 0 3\n#第二排\n3 12 12 0\n0 2 1 0",
        "sep=;\n1;2;;3\n3;12;12;\n;2;1;",
        "A,B,C,D\n1,2,0,3\n3,12,12,0\n0,2,1,0",
        ",0,1,2,3\n0,1.0,2,,3.0\n1,3.0,12,12.0,\n2,,2,1.0,",
        "1.0e+00 2.0e+00 0.0e+00 3.0e+00\n3.0e+00 1.2e+01 1.20e+01 0.0e+00\n0.0e+00 2.0e+00 1.0e+00 0.0e+00",
        "| a | b | c | d |\n|---|---|---|---|\n| 1 | 2 |   | 3 |\n| 3 | 12 | 12 | |\n| | 2 | 1 | |",
        "1、2、0、3\n3\u{3000}12\u{a0}12 0\n−1 2 1 −1".replace('0', ".").as_str(),
        "[[ 1.  2.  0.  3.]\n [ 3. 12. 12.  0.]\n [ 0.  2.  1.  0.]]",
        "[1, 2, 0, 3]\n[3, 12, 12, 0]\n[0, 2, 1, 0]",
        "{1, 2, 0, 3},\n{3, 12, 12, 0},\n{0, 2, 1, 0},",
        "board = np.array([[1,2,0,3],[3,12,12,0],[0,2,1,0]], dtype=np.int8)",
        "int[][] map = new int[][]{ /* 5,\n 6 */ {1,2,0,3},{3,12,12,0},{0,2,1,0,}};",
        "#define N 3\nint map[3][4] = {1,2,0,3,3,12,12,0,0,2,1,0};",
        "int map[N][M] = {\n1,2,0,3,\n3,12,12,0,\n0,2,1,0\n};",
        "char map[3][5] = {\"AB.C\", \"CLL.\", \".BA.\"};",
        "{{'A','B','.','C'},{'C','L','L','.'},{'.','B','A','.'}}",
        "A = [1 2 0 3; 3 12 12 0; 0 2 1 0];",
        "{\"rows\": 3, \"board\": [\n[\n1,\n2,\n0,\n3\n],[3,12,12,0],[0,2,1,0]], \"selected\": [0, 1]}",
        "[[1,2,null,3],[3,12,12,null],[null,2,1,null]]",
        "board = [[1, 2, None, 3], [3, 12, 12, None], [None, 2, 1, None]]",
        "1,2,NULL,3\n3,12,12,NULL\nNULL,2,1,NULL",
        "```\n1 2 0 3\n3 12 12 0\n0 2 1 0\n```",
    ] {
        assert_eq!(rows(text), BOARD, "{text:?}");
    }
}

#[test]
fn small_boards_are_not_taken_for_something_else() {
    assert_eq!(rows("1 2\n2 1"), [[1, 2], [2, 1]]);
    assert_eq!(rows("1 1"), [[1, 1]]);
    assert_eq!(rows("7"), [[7]]);
    assert_eq!(rows("2\n12\n2"), [[2], [12], [2]]);
    assert_eq!(rows("2\n1 3\n3 1"), [[1, 3], [3, 1]]);
    assert_eq!(rows("2 2\n12\n21"), [[1, 2], [2, 1]]);
    assert_eq!(rows("2 2\nAB\nBA"), [[1, 2], [2, 1]]);
    assert_eq!(rows("1.\n21"), [[1, 0], [2, 1]]);
    assert_eq!(rows("120\n021"), [[1, 2, 0], [0, 2, 1]]);
    assert_eq!(rows(",,\n1,,1\n,,"), [[0, 0, 0], [1, 0, 1], [0, 0, 0]]);
    assert_eq!(rows("1\t1\n\t\n2\t2"), [[1, 1], [0, 0], [2, 2]]);
    assert_eq!(rows("2 3\n1,2,\n2,1,"), [[1, 2, 0], [2, 1, 0]]);
    assert_eq!(rows(",1,2\n1,3,3\n2,4,4"), [[0, 1, 2], [1, 3, 3], [2, 4, 4]]);
}

#[test]
fn what_is_left_out_is_told() {
    let notices = |text: &str| read(text, &Notation::default()).unwrap().notices;
    assert_eq!(notices(&fixture("cases/boards/titled.csv")), [Notice::Title { line: 1 }]);
    assert_eq!(notices(&fixture("cases/boards/size-line.txt")), [Notice::SizeLine { line: 1 }]);
    assert_eq!(notices(&fixture("cases/boards/tabs.tsv")), []);
    assert_eq!(notices("1,,1\n,,"), [Notice::BlankRow { line: 2 }]);
    assert_eq!(notices("1,2,\n2,1,"), [Notice::TrailingSeparator]);
    assert_eq!(notices("1 2 1\n\nThe end"), [Notice::Title { line: 3 }]);
    assert_eq!(notices(",0,1\n0,5,5\n1,6,6"), [Notice::Labels]);
    assert_eq!(notices("name,age,town\n1,2,1"), [Notice::PossibleRow { line: 1 }]);
    assert_eq!(notices("1 2 1\n- - -\n2 0 0"), [Notice::PossibleRow { line: 2 }]);
    assert_eq!(
        notices("id,x,y\n1,5,6\n2,6,5\n3,0,0"),
        [Notice::PossibleRow { line: 1 }, Notice::NumberedRows]
    );
    assert_eq!(notices("# 1 1\n2 0 2"), [Notice::PossibleStone { line: 1 }]);
}

#[test]
fn a_zero_that_could_be_a_tile_is_told() {
    let notices = |text: &str, notation: &Notation| read(text, notation).unwrap().notices;
    let settled = Notation { legend: vec![("0".into(), Role::Empty)], ..Notation::default() };
    for (text, line) in [("A0B7\n7B0A\nC33C", 1), ("1 . 1\n0 . 0", 2), ("[[null,1,1],\n[0,0,null]]", 2)] {
        assert_eq!(notices(text, &Notation::default()), [Notice::PossibleTile { line }], "{text}");
        assert_eq!(notices(text, &settled), [], "{text}");
    }
    assert_eq!(notices("A0B\nB0A", &Notation::default()), []);
    assert_eq!(read_as("A0B7\n7B0A\nC33C", Some("."), None), "abcd dcba effe");
}

#[test]
fn minus_one_beside_zero_names_both_remedies() {
    let message = "-1 1 0\n0 1 -1".parse::<Board>().unwrap_err().to_string();
    assert!(message.contains("empty to -1") && message.contains("stone to -1"), "{message}");
}

#[test]
fn of_two_fair_readings_the_first_releases_is_kept_with_a_notice() {
    let other_size = |rows, cols| Notice::OtherSize { line: 1, rows, cols };
    for (text, height, notice) in [
        ("2 3 3\n1 2 3\n3 2 1", 3, Notice::PossibleSize { line: 1 }),
        ("2 2\n1 3\n3 4", 3, Notice::PossibleSize { line: 1 }),
        ("int a[10][10] = {{1,2},{2,1}};", 2, other_size(10, 10)),
        ("int a[10][10] = {1,2,\n2,1};", 2, other_size(10, 10)),
        ("{\"rows\": 3, \"cols\": 2, \"board\": [[1,2],[2,1]]}", 2, other_size(3, 2)),
        ("3x4\n1 2 2 1\n3 4 4 3", 2, other_size(3, 4)),
    ] {
        let reading = read(text, &Notation::default()).unwrap();
        assert_eq!((reading.board.rows(), reading.notices.last()), (height, Some(&notice)), "{text:?}");
    }
}

/// A letter for each kind in the order in which they occur, `.` for empty and `*` for a stone.
fn pattern(board: &rules::board::Board) -> String {
    let mut kinds = Vec::new();
    let mut sign = |cell| match board.kind(cell) {
        _ if board.ground(cell) == Ground::Stone => '*',
        0 => '.',
        kind => {
            kinds.extend((!kinds.contains(&kind)).then_some(kind));
            (b'a' + kinds.iter().position(|&known| known == kind).unwrap() as u8) as char
        }
    };
    let mut row = |row| (0..board.cols() as i32).map(|col| sign(Cell::new(row, col))).collect::<String>();
    (0..board.rows() as i32).map(&mut row).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn read_as(text: &str, empty: Option<&str>, stone: Option<&str>) -> String {
    let notation =
        Notation { empty: empty.map(Into::into), stone: stone.map(Into::into), ..Notation::default() };
    pattern(&read(text, &notation).unwrap_or_else(|error| panic!("{text:?}: {error}")).board)
}

#[test]
fn the_reference_symbols_read_with_any_line_end() {
    for case in cases("symbols") {
        let option = |name| match &case["options"][name] {
            Value::Null => None,
            value => Some(value.as_str().map_or(value.to_string(), Into::into)),
        };
        let rows: Vec<_> =
            case["reads"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        for line_end in ["\n", "\r\n", "\r"] {
            let text = (case["text"].as_str().unwrap().to_owned() + "\n").replace('\n', line_end);
            let read = read_as(&text, option("empty").as_deref(), option("stone").as_deref());
            assert_eq!(read, rows.join(" "), "{text:?}");
        }
    }
}

#[test]
fn exercises_read_as_their_writers_mean_them() {
    for (text, wanted) in [
        ("int a[3][4] = {1,2,2,1,3,3,4,4};", "abba ccdd"),
        ("#define M 4\nint a[N][M] = {1,2,2,1,3,3,4,4};", "abba ccdd"),
        ("np.array([1,2,2,1,3,3,4,4]).reshape(2, 4)", "abba ccdd"),
        ("{\"rows\": 2, \"cols\": 3, \"cells\": [null, 1, 2, 2, 1, null]}", ".ab ba."),
        ("2×4\n1 2 2 1 3 3 4 4", "abba ccdd"),
        ("Week 3\n,A,B,C\n1,5,6,7\n2,7,6,5\nBy Li", "abc cba"),
        ("A B C\n1 5 6 7\n2 7 6 5", "abc cba"),
        ("row,A,B,C\n1,5,6,7\n2,7,6,5", "abc cba"),
        (",c1,c2,c3\n0,5,6,7\n1,7,6,5", "abc cba"),
        (",1,2,3\nA,5,6,7\nB,7,6,5", "abc cba"),
        ("| | A | B |\n|-|-|-|\n| 1 | 5 | - |\n| 2 | - | 5 |", "a. .a"),
        ("A B B A\n1 2 2 1\n3 4 4 3", "abba cddc effe"),
        ("猫 狗 鱼\n1 2 1\n鱼 狗 猫", "abc ded cba"),
        ("第一关\n猫 狗 鱼\n鱼 狗 猫", "abc cba"),
        ("[['A', 'B', ' '], ['B', 'A', '']]", "ab. ba."),
        ("   | 1 2 3\n---+------\n 1 | A B C\n 2 | C B A", "abc cba"),
        ("┌─┬─┬─┐\n│A│B│ │\n├─┼─┼─┤\n│ │B│A│\n└─┴─┴─┘", "ab. .ba"),
        (r#"{"width": 3, "height": 2, "tiles": [1, 2, 3, 3, 2, 1], "level": 4}"#, "abc cba"),
        ("Zoo\n猫 狗 狗 猫", "abba"),
        ("2 3\n猫狗鱼\n鱼狗猫", "abc cba"),
        ("Cat,dog,ice cream\nice cream,DOG,cat", "abc cba"),
        ("❤️👍🏽🇨🇳👩‍👩‍👧\n👩‍👩‍👧🇨🇳👍🏽❤", "abcd dcba"),
        ("100001 100002\n100002 100001", "ab ba"),
        ("- - -\n1 - 1\n- - -", "... a.a ..."),
        ("_ _ _\n1 2 1\n* * *", "... aba ***"),
        ("----\nA--A\n----", ".... a..a ...."),
        ("# # # #\n# 1 1 #\n# # # #", "**** *aa* ****"),
        ("1 # 2\n2 # 1", "a*b b*a"),
        ("# 1 2\n2 # 1", "*ab b*a"),
        ("AB.C\n#..C\nAB..", "ab.c *..c ab.."),
        ("*******\nAB\nBA\n*******", "ab ba"),
    ] {
        assert_eq!(read_as(text, None, None), wanted, "{text:?}");
    }
    for (text, wanted) in [
        ("5 4\nXXXXX\nX   X\nXXX X\n XXX", "aaaaa a...a aaa.a .aaa."),
        ("3 3\n\nA A", "... a.a ..."),
        ("AB // top\n\n BA", "ab. ... .ba"),
        ("{\"A B\", \"BA \"}", "a.b ba."),
    ] {
        assert_eq!(read_as(text, Some(" "), None), wanted, "{text:?}");
    }
    assert_eq!(read_as("2 3\n猫 狗 -\n鱼 鸟 -", Some("-"), None), "ab. cd.");
    assert_eq!(read_as("1 NaN 1", Some("nan"), None), "a.a");
    assert_eq!(read_as("X*X\n*#X", None, Some("x")), "*a* ab*");
    assert_eq!(read_as("# 1 1\n2 0 2", None, Some("#")), "*aa b.b");
}

#[test]
fn a_legend_sets_one_symbol_and_leaves_the_rest() {
    let legend = vec![("W".into(), Role::Stone), ("0".into(), Role::Tile)];
    let Reading { board, legend, .. } =
        read("0 w -\n* 0 W", &Notation { legend, ..Notation::default() }).unwrap();
    assert_eq!(pattern(&board), "a*. *a*");
    let listed: Vec<_> = legend.iter().map(|it| (it.text.as_str(), it.role, it.count)).collect();
    assert_eq!(
        listed,
        [("0", Role::Tile, 2), ("w", Role::Stone, 2), ("-", Role::Empty, 1), ("*", Role::Stone, 1)]
    );
    let notation = Notation { keeps_doubtful_lines: true, accepts_any_symbol: true, ..Notation::default() };
    assert_eq!(pattern(&read("红 黄 蓝\n1 2 1", &notation).unwrap().board), "abc ded");
}

/// Each line of the fixture is a text that the first release read, and the rows that it gave.
#[test]
fn what_the_first_release_read_reads_the_same() {
    let kept = fixture("lab/v1-readings.jsonl");
    let mut differing = Vec::new();
    for line in kept.lines() {
        let (text, wanted): (String, Vec<Vec<u8>>) = serde_json::from_str(line).unwrap();
        let read = text.parse::<Board>().map(|board| board.to_rows());
        if read.as_ref() != Ok(&wanted) {
            differing.push(format!("{text:?}: {wanted:?}, now {:?}", read.map_err(|error| error.code())));
        }
    }
    assert!(kept.lines().count() > 1000 && differing.is_empty(), "{}", differing.join("\n"));
}

#[test]
fn minus_one_settles_the_empty_cell() {
    assert_eq!(Board::from_text("0 -1 98\n. 0 98", true).unwrap().to_rows(), [[1, 0, 99], [0, 1, 99]]);
    assert_eq!(Board::from_text("0 99 0", true).unwrap_err().code(), ErrorCode::UnreadableCell);
}

#[test]
fn faults_are_refused_with_their_line_and_column() {
    use ErrorCode::*;
    for (text, code, line, column) in [
        ("1 2 3\r\n\r\n1 2\r\n1 2 3", RaggedLine, 3, 4),
        ("1 2 3 4\n1 2 3\n1 2 3", RaggedLine, 1, 7),
        ("1 2 3\n1 2 3\n1", RaggedLine, 3, 2),
        ("ABCD\nABCD\nAB", RaggedLine, 3, 3),
        ("[[1,2],\n [1]]", RaggedLine, 2, 4),
        ("1 0 1\n2 -1 2", AmbiguousEmpty, 2, 3),
        ("1 ? 1\n2 0 2", UnreadableCell, 1, 3),
        ("? 0 1\n2 0 2", UnreadableCell, 1, 1),
        ("1 0 1\n2 0 二", UnreadableCell, 2, 5),
        ("１，１００，１", UnreadableCell, 1, 3),
        ("1 1.5 1", UnreadableCell, 1, 3),
        ("1 -2 1", UnreadableCell, 1, 3),
        ("1 99999999999999999999 1", UnreadableCell, 1, 3),
        ("A?CD\nABCD\nABCD", UnreadableCell, 1, 2),
        (r#"{"a":[1,2],"b":[2,1]}"#, SecondBoard, 1, 16),
        ("1 0 1\n2 - 2", AmbiguousEmpty, 2, 3),
        ("1.5 1.5 1 1", UnreadableCell, 1, 1),
        ("1,#N/A,1\n2,#N/A,2", UnreadableCell, 1, 3),
        ("1 NaN 1\n2 NaN 2", UnreadableCell, 1, 3),
        ("XXX X\nX   X", AmbiguousSpaces, 1, 4),
        ("XX XX\nXX XX", AmbiguousSpaces, 1, 3),
        ("AB A\nB  B", AmbiguousSpaces, 1, 3),
        ("5 4\nXXXXX\nX   X\nXXX X\n XXX", AmbiguousSpaces, 3, 2),
        ("int a[][4] = {1,2,2,1,3,3};", WrongCellCount, 1, 6),
        (
            &(100..200)
                .map(|n| format!("{n} {n}{}", if n % 5 == 4 { "\n" } else { " " }))
                .collect::<String>(),
            TooManyKinds,
            20,
            33,
        ),
        ("#N/A,1,1\n2,0,2", UnreadableCell, 1, 1),
        ("1 1 0\nsome words\n2 2 0", UnreadableCell, 2, 1),
        ("1 O 1\n2 0 2", MixedKinds, 1, 3),
        ("1 1\n2 2\nA B", MixedKinds, 3, 1),
        ("2 2\n1 3\n3 1", AmbiguousSize, 1, 1),
        ("12\n21", AmbiguousDigits, 1, 1),
        ("3 4\n1 2 0 3\n3 2 1 0", WrongSizeLine, 1, 1),
        ("[[1,1],\n[2,2]", UnclosedBracket, 1, 1),
        ("[[1,1],\n[2,2", UnclosedBracket, 2, 1),
        ("[[1,1,\n[2,2]]", UnclosedBracket, 1, 2),
        ("[[1,1],\n2,2]]", OutsideBrackets, 2, 1),
        ("[[1,1],[]]", EmptyRow, 1, 9),
        ("[[[1,1]],\n[[2,2]]]", SecondBoard, 2, 1),
        (&"1 ".repeat(51), BoardTooLarge, 1, 101),
        (&"1 1 1\n".repeat(51), BoardTooLarge, 51, 1),
    ] {
        let error = text.parse::<Board>().expect_err(text);
        assert_eq!(error.code(), code, "{text:?}: {error}");
        assert!(
            error.to_string().starts_with(&format!("Line {line}, column {column}:")),
            "{text:?}: {error}"
        );
    }
    let code = |bytes: &[u8]| Board::from_bytes(bytes, false).unwrap_err().code();
    assert_eq!(code(b" \n// nothing\n"), NoBoard);
    assert_eq!(code(b"PK\x03\x04\x14\0\0\0"), NotText);
    assert_eq!(code(&utf16("1 2 1\n2 0 0", u16::to_le_bytes)[2..]), NotText);
    assert_eq!(code(&[b' '; 1_000_001]), TooLong);
    assert_eq!(" ".repeat(1_000_001).parse::<Board>().unwrap_err().code(), TooLong);
}

#[test]
fn a_row_that_is_half_numbers_is_never_taken_for_a_title() {
    for row in ["_ _ 1 1", "- - 1 1", "X X 1 1"] {
        for text in [format!("{row}\n2 2 3 3\n4 4 5 5"), format!("2 2 3 3\n4 4 5 5\n{row}")] {
            assert_eq!(rows(&text).len(), 3, "{text:?}");
        }
    }
}

#[test]
fn a_row_of_one_empty_field_is_no_crash() {
    let found_by_fuzzing = b"\xa3,,\x0b\xba\xd3\xf5\xd3\xd0\x17,,\n,\n,,,,\n,\n,\n,,,\nA\xa0";
    assert!(encoding_rs::GBK.decode(found_by_fuzzing).0.parse::<Board>().is_err());
}

/// Were any stage quadratic, this would not end.
#[test]
fn a_megabyte_of_anything_gets_an_answer() {
    for piece in
        ["[", "[ ", "[]", "{1}", "/*", "# ", "x y z\n", "no go\n", "1\n", ",", "\t", "\r", "1", "\"", "]"]
    {
        let text = piece.repeat(999_990 / piece.len()) + "\n1 ? 1";
        assert!(text.parse::<Board>().is_err(), "{piece:?}");
    }
}

fn noise() -> impl Strategy<Value = String> {
    let pieces = "0|1|2|3|12|-1|100|.|A|b|e+01|,|,|;| | |\t|\n|\n|\r|[|]|{|}|=|\"|#|//|/*|*/|关|，|\u{feff}";
    let pieces: Vec<_> = pieces.split('|').chain(["|"]).collect();
    proptest::collection::vec(proptest::sample::select(pieces), 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_written_reads_back(board in prop_oneof![20 => any_board(4, 3), 5 => any_board(4, 99), 1 => any_board(50, 99)]) {
        for text in [write::rows(&board), write::c_array(&board), format!("{:?}", board.to_rows())] {
            let reading = read(&text, &Notation::default()).unwrap();
            prop_assert_eq!(&reading.board, &board, "{}", text);
            prop_assert!(matches!(reading.notices[..], [] | [Notice::PossibleSize { .. }]), "{}", text);
        }
        let mut walled = board.clone();
        tiles(&board).into_iter().filter(|&tile| board.kind(tile) % 2 == 1).for_each(|tile| walled.set_stone(tile));
        for text in [write::rows(&walled), write::c_array(&walled)] {
            prop_assert_eq!(read(&text, &Notation::default()).map(|read| read.board), Ok(walled.clone()), "{}", text);
        }
    }

    #[test]
    fn a_slip_in_one_cell_never_costs_a_row(
        board in any_board(6, 20),
        place: proptest::sample::Index,
        slip in proptest::sample::select(vec!["?", "1x", "100", "二", "1.5", "#N/A"]),
        separator in proptest::sample::select(vec![" ", ",", "\t"]),
    ) {
        if board.cols() <= 2 {
            return Ok(());
        }
        let mut cells: Vec<_> = board.to_rows().concat().iter().map(u8::to_string).collect();
        *place.get_mut(&mut cells) = slip.into();
        let lines: Vec<_> = cells.chunks(board.cols()).map(|row| row.join(separator)).collect();
        prop_assert_eq!(lines.join("\n").parse::<Board>().map_err(|e| e.code()), Err(ErrorCode::UnreadableCell));
    }
}

proptest! {
    #![proptest_config(seeded(50_000))]

    #[test]
    fn noise_is_refused_or_is_a_valid_board(text in noise(), minus_one_is_empty: bool) {
        if let Ok(board) = Board::from_text(&text, minus_one_is_empty) {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }
    }
}
