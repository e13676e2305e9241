use crate::colors::colors_of;
use crate::distance::{Appearance, LEAST_DISTANCE, pairs};
use crate::face::{Face, Layer};
use crate::sets::{self, listed_face};
use crate::{chapters, files, groups};
use std::collections::{HashMap, HashSet};
use tiny_skia::{FillRule, PathBuilder};

/// The most kinds that a deal has.
const KINDS: usize = 42;

fn distance(a: &Face, b: &Face) -> f32 {
    Appearance::of(a).distance(&Appearance::of(b))
}

#[test]
fn the_measure_flags_the_pairs_that_were_confused_in_play() {
    for pair in [["🌙", "🍌"], ["🐞", "🦀"], ["🐞", "🏮"], ["🦀", "🏮"], ["🍇", "🐙"], ["🐼", "⚽"]]
    {
        let [a, b] = pair.map(|emoji| listed_face(&format!("{emoji},")).unwrap());
        assert!(distance(&a, &b) < LEAST_DISTANCE, "{pair:?} are {} apart", distance(&a, &b));
    }
}

#[test]
fn the_measure_flags_colours_that_only_some_can_tell_apart() {
    let disc = |color| {
        let layer = Layer::new(color, &PathBuilder::from_circle(0.0, 0.0, 70.0).unwrap(), FillRule::Winding);
        Face { id: String::new(), edged: true, layers: Vec::from_iter(layer) }
    };
    let [red, green, blue] = [0xdd2e44ff, 0x4a8a30ff, 0x2070e0ff].map(disc);
    assert!(distance(&red, &green) < LEAST_DISTANCE);
    assert!(distance(&red, &blue) > LEAST_DISTANCE);
}

#[test]
fn no_two_pictures_of_a_set_or_a_chapter_are_easy_to_confuse() {
    let sets = sets::all().unwrap();
    let chapters = chapters::all(&sets).unwrap();
    for (id, faces) in groups(&sets, &chapters).iter().filter(|group| group.0 != "mahjong") {
        let closest = pairs(faces)[0];
        assert!(closest.0 >= LEAST_DISTANCE, "{id}: {closest:?}");
    }
}

#[test]
fn faces_have_the_colours_that_a_player_would_call_them() {
    let expected = [
        ("blue", "🐳🦋💎💧⚓🎵🫐"),
        ("red", "🍓🦀🏮🎀🐞"),
        ("orange", "🦊🍊🥕🎃"),
        ("yellow", "🍌🍋🐣🌙"),
        ("green", "🐸🐢🌵🍐"),
        ("purple", "🐙🍆🍇"),
        ("pink", "🐷🌸"),
        ("brown", "🐴🦉🧸"),
        ("white", "🐼🐑☁"),
        ("dark", "🎩📷"),
    ];
    for (color, all) in expected {
        for emoji in all.chars() {
            assert_eq!(colors_of(&listed_face(&format!("{emoji},")).unwrap()), [color], "{emoji}");
        }
    }
}

#[test]
fn an_id_and_its_emoji_go_together_in_every_set() {
    let sets = sets::all().unwrap();
    let mut partners = HashMap::new();
    for (emoji, face) in sets.iter().flat_map(|set| set.emoji.iter().zip(&set.faces)) {
        for (one, other) in [(emoji, &face.id), (&face.id, emoji)] {
            assert_eq!(*partners.entry(one).or_insert(other), other, "{one}");
        }
    }
}

/// Mahjong falls short of the measure: tradition has its faces told apart by counting and reading.
#[test]
fn mahjong_grows_no_more_alike() {
    let faces = crate::mahjong::faces().unwrap();
    let pairs = pairs(&Vec::from_iter(&faces));
    assert!(pairs[0].0 >= 14.0, "{:?}", pairs[0]);
    assert!(pairs.iter().filter(|pair| pair.0 < LEAST_DISTANCE).count() <= 29);
}

#[test]
fn each_set_has_a_face_and_an_id_for_every_kind() {
    for set in sets::all().unwrap() {
        let ids: HashSet<_> = set.faces.iter().map(|face| &face.id).collect();
        assert!(set.faces.len() >= KINDS || set.id == sets::JOURNEY, "{} is too small", set.id);
        assert_eq!(ids.len(), set.faces.len(), "{} has an id twice", set.id);
    }
}

#[test]
fn the_page_has_the_sets_as_they_are_made_today() {
    let sets = sets::all().unwrap();
    for (file, text) in files(&sets, &chapters::all(&sets).unwrap()) {
        let written = std::fs::read_to_string(&file).unwrap();
        assert!(written == text, "{} is out of date: run `cargo xtask art`", file.display());
    }
}
