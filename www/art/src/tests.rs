use crate::distance::{Appearance, LEAST_DISTANCE, pairs};
use crate::face::{Face, Layer};
use crate::sets::{self, listed_face};
use std::collections::HashSet;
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
fn no_two_pictures_of_a_set_are_easy_to_confuse() {
    for set in sets::all().unwrap().iter().filter(|set| set.id != "mahjong") {
        let closest = pairs(&set.faces)[0];
        assert!(closest.0 >= LEAST_DISTANCE, "{}: {closest:?}", set.id);
    }
}

/// Mahjong falls short of the measure: tradition has its faces told apart by counting and reading.
#[test]
fn mahjong_grows_no_more_alike() {
    let faces = crate::mahjong::faces().unwrap();
    let pairs = pairs(&faces);
    assert!(pairs[0].0 >= 14.0, "{:?}", pairs[0]);
    assert!(pairs.iter().filter(|pair| pair.0 < LEAST_DISTANCE).count() <= 29);
}

#[test]
fn each_set_has_a_face_and_an_id_for_every_kind() {
    for set in sets::all().unwrap() {
        let ids: HashSet<_> = set.faces.iter().map(|face| &face.id).collect();
        assert!(set.faces.len() >= KINDS, "{} is too small", set.id);
        assert_eq!(ids.len(), set.faces.len(), "{} has an id twice", set.id);
    }
}

#[test]
fn the_page_has_the_sets_as_they_are_made_today() {
    for set in sets::all().unwrap() {
        let written = std::fs::read_to_string(set.file()).unwrap();
        assert!(written == set.to_json(), "{} is out of date: run `cargo xtask art`", set.id);
    }
}
