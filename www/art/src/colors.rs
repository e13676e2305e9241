//! What colour a player would call a face. The page spreads a board's faces over these.

use crate::distance::{VISIONS, oklab, see, unit};
use crate::face::Face;
use std::collections::BTreeMap;

/// A second colour counts if it has this much of the first one's weight.
const SECOND_SHARE: f32 = 0.6;
/// White, grey and black catch the eye less than a hue does.
const NEUTRAL_WEIGHT: f32 = 0.6;

/// Its main colour, and a second if that is nearly as strong.
pub fn colors_of(face: &Face) -> Vec<&'static str> {
    let mut weights = BTreeMap::new();
    for pixel in face.alone(48).pixels().iter().filter(|pixel| pixel.is_opaque()) {
        let name = name_of([pixel.red(), pixel.green(), pixel.blue()]);
        let weight = if matches!(name, "white" | "dark") { NEUTRAL_WEIGHT } else { 1.0 };
        *weights.entry(name).or_insert(0.0) += weight;
    }
    let mut ranked = Vec::from_iter(weights);
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let strong = ranked.iter().take(2).filter(|color| color.1 >= SECOND_SHARE * ranked[0].1);
    strong.map(|color| color.0).collect()
}

pub fn name_of(srgb: [u8; 3]) -> &'static str {
    let [lightness, a, b] = oklab(see(&VISIONS[0], srgb.map(unit)));
    let (chroma, hue) = (a.hypot(b), b.atan2(a).to_degrees().rem_euclid(360.0));
    match hue as u32 {
        _ if chroma < 9.0 && lightness < 62.0 => "dark",
        _ if chroma < 9.0 => "white",
        0..30 | 340.. if lightness > 69.0 => "pink",
        0..30 | 340.. => "red",
        30..110 if lightness < 68.0 && chroma < 30.0 => "brown",
        30..74 => "orange",
        74..110 => "yellow",
        110..200 => "green",
        200..285 => "blue",
        _ => "purple",
    }
}
