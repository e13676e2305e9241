//! Parting a list into rounds, checked against the definition of a conflict.

use play::pairs::{Conflicts, List, Senses, Side, plan};
use proptest::prelude::*;

fn list(pairs: &[(impl AsRef<str>, impl AsRef<str>)]) -> List {
    List::new(pairs.iter().map(|(a, b)| (0, [Side::text(a.as_ref()), Side::text(b.as_ref())])).collect())
        .unwrap()
}

fn rounds(list: &List, per_round: usize, seed: &str) -> Vec<Vec<usize>> {
    plan(&Conflicts::new(list), &Vec::from_iter(0..list.pairs().len()), per_round, seed)
}

fn sizes(list: &List, per_round: usize) -> Vec<usize> {
    rounds(list, per_round, "1").iter().map(Vec::len).collect()
}

fn distinct(count: usize) -> Vec<(String, String)> {
    (0..count).map(|n| (format!("a{n}"), format!("b{n}"))).collect()
}

#[test]
fn rounds_are_as_few_and_as_even_as_can_be() {
    assert_eq!(sizes(&list(&distinct(30)), 8), [8, 8, 7, 7]);
    assert_eq!(sizes(&list(&distinct(9)), 8), [5, 4]);
    assert_eq!(sizes(&list(&distinct(1000)), 20), [20; 50]);
    let mut pairs = distinct(9);
    pairs.extend(["am", "is", "are"].map(|front| (front.into(), "是".into())));
    assert_eq!(sizes(&list(&pairs), 8), [4, 4, 4]);
    let all_alike: Vec<_> = (0..1000).map(|n| (n.to_string(), "yes")).collect();
    assert_eq!(sizes(&list(&all_alike), 8), [1; 1000]);
}

#[test]
fn a_worksheet_has_each_side_once_no_answer_beside_its_question_and_one_right_key() {
    let mut pairs = distinct(57);
    pairs.extend(["am", "is", "are"].map(|front| (front.into(), "是".into())));
    let list = list(&pairs);
    for seed in 0..50 {
        let exercises = play::pairs::worksheet(&list, 20, &seed.to_string());
        assert_eq!(Vec::from_iter(exercises.iter().map(Vec::len)), [20; 3]);
        let mut all = Vec::new();
        for lines in &exercises {
            let [mut fronts, mut backs] =
                [0, 1].map(|side| Vec::from_iter(lines.iter().map(|line| line[side])));
            fronts.sort_unstable();
            backs.sort_unstable();
            assert_eq!(fronts, backs);
            assert!(lines.iter().all(|[front, back]| front != back));
            assert_eq!(fronts.iter().filter(|&&row| row >= 57).count(), 1);
            all.extend(fronts);
        }
        all.sort_unstable();
        assert_eq!(all, Vec::from_iter(0..60));
    }
    let sheet = |seed| play::pairs::worksheet(&list, 20, seed);
    assert_eq!(sheet("1"), sheet("1"));
    assert_ne!(sheet("1"), sheet("2"));
}

#[test]
fn rows_are_kept_apart_by_a_shared_sense_a_picture_or_letter_case() {
    for pairs in [
        [("uncle", "叔叔；舅舅"), ("Onkel", "叔叔")],
        [("Big", "大"), ("big", "巨大")],
        [("a", "b"), ("b", "c")],
    ] {
        assert_eq!(sizes(&list(&pairs), 8), [1, 1], "{pairs:?}");
    }
    let pictured = |hashes: [u64; 2]| {
        let side = |hash| Side { text: String::new(), looks: vec![hash] };
        List::new(vec![(1, [side(hashes[0]), Side::text("a")]), (2, [side(hashes[1]), Side::text("b")])])
            .unwrap()
    };
    assert_eq!((sizes(&pictured([1, 2]), 8), sizes(&pictured([1, 1]), 8)), (vec![2], vec![1, 1]));
}

/// Of a list in which these are the backs of two rows.
fn are_kept_apart(backs: [&str; 2], senses: Senses) -> bool {
    Conflicts::by(senses, &list(&[("grobo", backs[0]), ("vastu", backs[1])])).involve(0)
}

#[test]
fn a_sense_is_found_behind_commas_slashes_labels_and_any_letter_case() {
    for backs in [
        ["big, large", "large"],
        ["big,large", "large, huge"],
        ["big/large", "Large / huge"],
        ["I/me", "me"],
        ["a/an", "an"],
        ["大／巨大", "巨大"],
        ["time/hour", "hour"],
        ["2, two", "two"],
        ["كبير، ضخم", "ضخم"],
        ["big\nlarge", "large"],
        ["to open (a door, a box), to begin", "to begin"],
        ["Дом", "дом"],
        ["ΟΔΟΣ", "οδος"],
        ["Été", "été"],
        ["adj. 大的；巨大的", "adj. 巨大的"],
        ["adj.巨大的", "a. 巨大的"],
        ["vt. & vi. 跑", "跑"],
        ["vt.vi.跑", "n./v. 跑"],
        ["n. 书 v. 预订", "预订"],
        ["(n) house", "house (noun)"],
        ["【名】书", "书"],
        ["/bʊk/ n. 书", "书"],
        ["1. big 2. large", "①large ②huge"],
        ["big, large.", "large"],
        ["a;b;c;d;e;f;g;h;ninth", "ninth"],
    ] {
        let found = [Senses::Basic, Senses::Full].map(|senses| are_kept_apart(backs, senses));
        assert_eq!(found, [false, true], "{backs:?}");
    }
}

#[test]
fn nothing_divides_a_number_a_unit_or_a_formula() {
    for backs in [
        ["1,000", "2,000"],
        ["3,14", "3"],
        ["1/2", "1/3"],
        ["3 / 4", "4"],
        ["2.5", "1.5"],
        ["km/h", "km"],
        ["m/s", "m/s²"],
        ["g/mol", "kJ/mol"],
        ["beats/min", "breaths/min"],
        ["metres/second", "second"],
        ["米/秒", "米"],
        ["км/ч", "км"],
        ["dy/dx", "dz/dx"],
        ["sin x / cos x", "cos x"],
        ["(a+b)/(c+d)", "(a+b)"],
        ["nRT/V", "nRT"],
        ["speed = distance/time", "time"],
        ["x = 1, y = 2", "x = 1, y = 3"],
        ["(1, 2)", "(1, 3)"],
        ["f(x, y)", "f(x, z)"],
        ["O(n)", "O(1)"],
        ["2,3-dimethylbutane", "2,2-dimethylbutane"],
        ["bueno/a", "malo/a"],
        ["a.m.", "m."],
        ["N. America", "America"],
        ["adj. 大的", "adj. 小的"],
        ["vt. & vi. 跑", "vt. & vi. 跳"],
        ["n./v. 跑", "n./v. 跳"],
        ["cold (weather)", "cold (to the touch)"],
    ] {
        assert!(!are_kept_apart(backs, Senses::Full), "{backs:?}");
    }
}

#[test]
fn some_rows_of_a_list_obey_the_conflicts_of_all_of_it() {
    let list = list(&[("big", "大"), ("large", "宽"), ("large", "大")]);
    assert_eq!(plan(&Conflicts::new(&list), &[0, 1], 8, "1").len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn rows_that_were_kept_apart_still_are(backs in prop::array::uniform2("[aAnДд1 ,;，、/.()①]{0,9}[aд]")) {
        let found = [Senses::Basic, Senses::Full].map(|senses| are_kept_apart([&backs[0], &backs[1]], senses));
        prop_assert_ne!(found, [true, false]);
    }

    #[test]
    fn every_row_comes_once_and_no_board_has_a_second_right_answer(
        pairs in prop::collection::vec(("[a-h][a-d]", "[f-m][a-d]"), 2..40), per_round in 2..=20usize, seed in "[0-9]{3}",
    ) {
        let rounds = rounds(&list(&pairs), per_round, &seed);
        let mut shown = rounds.concat();
        shown.sort_unstable();
        prop_assert_eq!(shown, Vec::from_iter(0..pairs.len()));
        let answers = |x: &String, y: &String| pairs.iter().any(|(a, b)| (a, b) == (x, y) || (a, b) == (y, x));
        for round in &rounds {
            prop_assert!((1..=per_round).contains(&round.len()));
            let tiles: Vec<_> = round.iter().flat_map(|&row| [(row, &pairs[row].0), (row, &pairs[row].1)]).collect();
            for (row, text) in &tiles {
                prop_assert!(tiles.iter().all(|(other, answer)| other == row || !answers(text, answer)));
            }
        }
    }
}
