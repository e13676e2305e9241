//! Reading lists of pairs.

use proptest::prelude::*;
use readers::list::{Role, Separator, Table};

/// The pairs as `front=back` with ` / ` between them, or the error's code and message.
fn read(text: &str) -> String {
    match Table::from_text(text, None).and_then(|table| table.list()) {
        Ok(list) => {
            let pairs: Vec<_> = list.pairs().iter().map(|[a, b]| format!("{}={}", a.text, b.text)).collect();
            pairs.join(" / ")
        }
        Err(error) => format!("{}: {error}", error.code().name()),
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .filter(|(text, expected)| {
            read(text) != *expected && !(expected.contains('_') && read(text).starts_with(expected))
        })
        .map(|(text, expected)| format!("{text:?}\n  read {}\n  not  {expected}", read(text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const TWO: &str = "apple=苹果 / cat=猫";

#[test]
fn every_reference_list_reads_alike_with_any_line_ends() {
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cases/lists")).unwrap();
    let texts: Vec<_> = folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(texts.len(), 10);
    for text in texts {
        for end in ["\n", "\r\n", "\r", " \n\n"] {
            let text = text.replace("\r\n", "\n").replace('\n', end);
            assert_eq!(
                read(&text),
                "apple=苹果 / uncle=叔叔；舅舅 / ice cream=冰淇淋 / well, then=那么",
                "{text:?}"
            );
        }
    }
}

#[test]
fn every_common_separator_is_found() {
    for mark in [
        "\t", "\t\t", ",", ", ", "，", ";", "；", ":", ": ", "：", " - ", " – ", "—", "——", "=", " = ",
        " → ", "->", " => ", "|", " | ", " ", "    ", "　", "",
    ] {
        assert_eq!(read(&format!("apple{mark}苹果\ncat{mark}猫")), TWO, "{mark:?}");
        if !mark.is_empty() {
            assert_eq!(read(&format!("dog{mark}Hund\ncat{mark}Katze")), "dog=Hund / cat=Katze", "{mark:?}");
        }
    }
    check(&[
        ("apple：苹果\ncat: 猫", TWO),
        ("apple,苹果\ncat，猫", TWO),
        ("apple-苹果\ncat-猫", TWO),
        ("apple\t\t苹果\ncat\t猫", TWO),
        ("dog-Hund\ncat-Katze", "dog=Hund / cat=Katze"),
        ("sep=;\na,b;c\nd,e;f", "a,b=c / d,e=f"),
        ("苹果 apple\n冰淇淋 ice cream", "苹果=apple / 冰淇淋=ice cream"),
        ("good morning صباح الخير\ncat قطة", "good morning=صباح الخير / cat=قطة"),
        ("red apple 🍎\ncat 🐱", "red apple=🍎 / cat=🐱"),
    ]);
}

#[test]
fn a_separator_inside_a_cell_is_no_split() {
    check(&[
        ("well, then,那么\ncat,猫", "well, then=那么 / cat=猫"),
        ("No.,Word,Meaning\n1,\"a\nb\",c\n2,d,e", "a\nb=c / d=e"),
        ("big,大,巨大\ncat,猫", "big=大,巨大 / cat=猫"),
        ("big,大，巨大\nsmall,小，微小", "big=大，巨大 / small=小，微小"),
        ("big,大;巨大\nsmall,小;微小", "big=大;巨大 / small=小;微小"),
        ("big,large, huge\nsmall,little, tiny", "big=large, huge / small=little, tiny"),
        ("big 大；巨大\nsmall 小；微小", "big=大；巨大 / small=小；微小"),
        ("well, then 那么\nyes, sir 是的", "well, then=那么 / yes, sir=是的"),
        ("noon: 12:00\nnight: 23:00", "noon=12:00 / night=23:00"),
        ("T-shirt - T恤\nX-ray - X光", "T-shirt=T恤 / X-ray=X光"),
        ("T-shirt T恤\nX-ray X光", "T-shirt=T恤 / X-ray=X光"),
        ("ice cream冰淇淋\ngive up放弃", "ice cream=冰淇淋 / give up=放弃"),
        ("3 - 1 = 2\n5 - 2 = 3", "3 - 1=2 / 5 - 2=3"),
        ("1+1=2\n2+2=4\n3+3=6", "1+1=2 / 2+2=4 / 3+3=6"),
        ("1,5;3/2\n2,5;5/2", "1,5=3/2 / 2,5=5/2"),
        ("|x|\tabsolute\n|y|\tother", "|x|=absolute / |y|=other"),
        ("a, b\tc; d\ne, f\tg; h", "a, b=c; d / e, f=g; h"),
        ("\"say \"\"hi\"\"\",\"a\nb\"\ncat,猫", "say \"hi\"=a\nb / cat=猫"),
        ("\"Hi\" he said\t他说\n5\" nail\t钉", "\"Hi\" he said=他说 / 5\" nail=钉"),
        (
            "cat - a small, furry animal\ndog - a loyal, loud animal",
            "cat=a small, furry animal / dog=a loyal, loud animal",
        ),
        (
            "cat: a small, furry animal\ndog: a loyal, loud animal",
            "cat=a small, furry animal / dog=a loyal, loud animal",
        ),
    ]);
}

#[test]
fn titles_headers_numbers_phonetics_and_tags_are_passed_over() {
    for text in [
        "Animals and fruit\napple\t苹果\ncat\t猫",
        "Unit 3 单词表\napple 苹果\ncat 猫",
        "Unit 3: Food\napple: 苹果\ncat: 猫",
        "My words\n1. apple 苹果\n2. cat 猫",
        "# Words, week 3\n- apple: 苹果\n- cat: 猫",
        "第三单元\napple,苹果\nUnit 4\ncat,猫",
        "Word,Meaning\napple,苹果\nWord,Meaning\ncat,猫",
        "English word,Chinese meaning\napple,苹果\ncat,猫",
        "Unit 3, Food\nWord,Meaning\napple,苹果\ncat,猫",
        "```csv\napple,苹果\ncat,猫\n```",
        "Made by,Ms Li,\nNo.,Thing,Name\n1,apple,苹果\n2,cat,猫",
        "单词,音标,词性,释义,例句\napple,ˈæpl,名词,苹果,An apple.\ncat,kæt,名词,猫,A cat.",
        "Unit 1,apple,n.,苹果\nUnit 1,cat,n.,猫",
        ",apple,,苹果\n,cat,,猫",
        "1.\tapple\t苹果\n2.\tcat\t猫",
        "1、apple：苹果\n2、cat：猫",
        "(1) apple - 苹果\n(2) cat - 猫",
        "1 apple 苹果\n2 cat 猫",
        "apple /ˈæpl/ n. 苹果\ncat [kæt] 猫",
        "apple[ˈæpl]n.苹果\ncat[kæt]n.猫",
        "apple /ˈæpl/\t苹果\ncat /kæt/\t猫",
        "#separator:Tab\n#html:true\n#guid column:1\n#deck column:2\nx;Y\tEn\t<b>apple</b>\t苹果&nbsp;\nq!\tFr\tcat[sound:a.mp3]\t猫<br>",
    ] {
        assert_eq!(read(text), TWO, "{text:?}");
    }
}

#[test]
fn pairs_that_look_like_headers_or_numbers_are_kept() {
    check(&[
        ("English,英语\nmaths,数学", "English=英语 / maths=数学"),
        ("word\t单词\ncat\t猫", "word=单词 / cat=猫"),
        ("no,不,unit3\nyes,是,unit3", "no=不 / yes=是"),
        ("up,down\nin,out\nfront,back", "up=down / in=out / front=back"),
        ("up,down\nfront,back\nin,out", "up=down / front=back / in=out"),
        ("Part 1\tun\na\tb\nc\td", "Part 1=un / a=b / c=d"),
        ("1. Mai\tMay 1\n2. Mai\tMay 2", "1. Mai=May 1 / 2. Mai=May 2"),
        ("1. Mai\ta\n3. Oktober\tb\n24. Juni\tc", "1. Mai=a / 3. Oktober=b / 24. Juni=c"),
        ("10:30 - half past\n9:15 - quarter past", "10:30=half past / 9:15=quarter past"),
        ("1,one\n2,two", "1=one / 2=two"),
        ("1 one\n2 two", "1=one / 2=two"),
        ("1.5\t3/2\n2.5\t5/2", "1.5=3/2 / 2.5=5/2"),
        ("3 apples 三个苹果\n7 cats 七只猫", "3 apples=三个苹果 / 7 cats=七只猫"),
        ("apple\t/ˈæpl/\ncat\t/kæt/", "apple=/ˈæpl/ / cat=/kæt/"),
        ("#\thash\n@\tat", "#=hash / @=at"),
        ("am,是\nis,是\nare,是", "am=是 / is=是 / are=是"),
        ("<b>\t&amp;\n=1+1\t</script>", "<b>=&amp; / =1+1=</script>"),
    ]);
}

#[test]
fn faults_name_their_cause() {
    let long = format!("a\tb\nc\t{}", "字".repeat(201));
    let many: String = (0..1001).map(|n| format!("a{n}\tb{n}\n")).collect();
    check(&[
        ("", "no_pairs"),
        ("apple\nbanana\ncherry", "no_pairs"),
        ("apple\t苹果", "no_pairs"),
        ("apple\t苹果\n\nbanana\ncat\t猫", "unpaired_line: Line 3 "),
        ("banana\napple\t苹果\ncat\t猫", "unpaired_line: Line 1 "),
        ("apple,苹果\ncat,猫\n,香蕉", "unpaired_line: Line 3 "),
        ("apple - 苹果\ncat - 猫\nice cream", "unpaired_line: Line 3 "),
        ("1. apple 苹果\n2. banana\n3. cat 猫", "unpaired_line: Line 2 "),
        ("a,\"b\nc\"\nd\ne,f", "unpaired_line: Line 3 "),
        ("apple\t/ˈæpl/\t苹果\ncat\t/kæt/\t\ndog\t/dɒɡ/\t狗", "unpaired_line: Line 2 "),
        ("a,b;c\nd,e;f", "ambiguous_separator"),
        ("a - b: c\nd - e: f", "ambiguous_separator"),
        (&long, "too_long: Line 2 "),
        (&many, "too_long"),
        (&"a,b\n".repeat(200_000), "too_long"),
    ]);
    assert!(read(&long.replacen('字', "", 1)).starts_with("a=b"));
    assert!(read(many.strip_prefix("a0\tb0\n").unwrap()).starts_with("a1=b1"));
}

#[test]
fn a_table_keeps_what_it_passed_over_and_takes_a_chosen_separator() {
    let table =
        Table::from_text("Unit 3,,\n序号,单词,释义\n\n1,a;b,c\n2,d;e,f", Some(Separator::Comma)).unwrap();
    let roles: Vec<_> = table.rows.iter().map(|row| (row.line, row.role)).collect();
    assert_eq!(roles, [(1, Role::Title), (2, Role::Header), (4, Role::Pair), (5, Role::Pair)]);
    assert_eq!((table.columns, table.rows[2].cell(1)), ([1, 2], "a;b"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_cells_survive_a_spreadsheets_quoting(
        cells in prop::collection::vec(["x[a-c,;:=\"| 字\n-]{0,8}y", "x[a-c,;:=\"| 字\n-]{0,8}y"], 2..8),
        mark in prop::sample::select(vec![",", ";", "\t"]),
    ) {
        let quote = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\""));
        let text: String = cells.iter().map(|[a, b]| format!("{}{mark}{}\r\n", quote(a), quote(b))).collect();
        let expected: Vec<_> = cells.iter().map(|[a, b]| format!("{a}={b}")).collect();
        prop_assert_eq!(read(&text), expected.join(" / "));
    }

    #[test]
    fn no_line_vanishes_from_the_table(lines in prop::collection::vec("[ab1字é ,;:=#/.\\[\\]()|\t-]{0,12}", 0..8)) {
        if let Ok(table) = Table::from_text(&lines.join("\n"), None) {
            for (at, line) in lines.iter().enumerate().filter(|(_, line)| line.contains(['a', '字'])) {
                prop_assert!(table.rows.iter().any(|row| row.line == at + 1), "{line:?}");
            }
        }
    }
}
