//! How unlike two faces are at a glance, on a phone's smallest tile, for whoever tells them apart worst.
//!
//! A glance takes in which colours a picture has, roughly where they lie, and its silhouette. The
//! weights were chosen so that pairs which were confused in play come out among the closest.

use crate::face::Face;

pub const TILE_PIXELS: u32 = 35;
/// Closer faces are easy to confuse. It is just above the farthest pair that was confused in play.
pub const LEAST_DISTANCE: f32 = 27.0;

const SIDE: usize = TILE_PIXELS as usize;
const PALETTE_WEIGHT: f32 = 2.0;
const SILHOUETTE_WEIGHT: f32 = 0.5;
/// Hue and saturation count for this much more than lightness.
const CHROMA_WEIGHT: f32 = 2.0;

type Color = [f32; 3];
type Matrix = [Color; 3];

/// Normal vision, protanopia, deuteranopia and tritanopia, in linear RGB (Machado, Oliveira and Fernandes, 2009).
pub const VISIONS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];

/// What one kind of vision takes in.
struct Glance {
    /// The picture's own colours, as the deciles of each channel.
    palette: Vec<Color>,
    layout: Vec<Color>,
    silhouette: Vec<Color>,
}

pub struct Appearance([Glance; VISIONS.len()]);

impl Appearance {
    pub fn of(face: &Face) -> Self {
        let tile = face.on_tile(TILE_PIXELS);
        let pixels: Vec<Color> =
            tile.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()].map(unit)).collect();
        let blank = Face::TILE_COLOR.to_be_bytes().map(unit);
        let cover = |pixel: &Color| (8.0 * (0..3).map(|n| (pixel[n] - blank[n]).abs()).sum::<f32>()).min(1.0);
        let covers: Vec<Color> = pixels.iter().map(|pixel| [100.0 * cover(pixel), 0.0, 0.0]).collect();
        Self(VISIONS.map(|vision| {
            let seen: Vec<Color> = pixels.iter().map(|&pixel| oklab(see(&vision, pixel))).collect();
            let ink =
                seen.iter().zip(&pixels).filter(|(_, pixel)| cover(pixel) > 0.9).map(|(&color, _)| color);
            Glance {
                palette: deciles(ink.collect()),
                layout: blur(&seen, 3.0),
                silhouette: blur(&covers, 1.5),
            }
        }))
    }

    pub fn distance(&self, other: &Self) -> f32 {
        let by_vision = self.0.iter().zip(&other.0).map(|(a, b)| {
            mean_gap(&a.layout, &b.layout)
                + PALETTE_WEIGHT * mean_gap(&a.palette, &b.palette)
                + SILHOUETTE_WEIGHT * mean_gap(&a.silhouette, &b.silhouette)
        });
        by_vision.fold(f32::INFINITY, f32::min)
    }
}

/// Every pair of faces with its distance, the closest first.
pub fn pairs<'a>(faces: &[&'a Face]) -> Vec<(f32, &'a str, &'a str)> {
    let seen: Vec<_> = faces.iter().copied().map(Appearance::of).collect();
    let indices = (0..faces.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let mut pairs: Vec<_> =
        indices.map(|(a, b)| (seen[a].distance(&seen[b]), &*faces[a].id, &*faces[b].id)).collect();
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    pairs
}

pub fn unit(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}

/// An sRGB colour as this vision has it, in linear RGB.
pub fn see(vision: &Matrix, srgb: Color) -> Color {
    let linear =
        srgb.map(|value| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) });
    multiply(vision, linear).map(|value| value.clamp(0.0, 1.0))
}

/// Björn Ottosson's Oklab, in which equal steps look equally large. Lightness runs to 100.
pub fn oklab(linear: Color) -> Color {
    const TO_CONES: Matrix = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]];
    const TO_LAB: Matrix = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let [lightness, a, b] = multiply(&TO_LAB, multiply(&TO_CONES, linear).map(f32::cbrt));
    [lightness, a * CHROMA_WEIGHT, b * CHROMA_WEIGHT].map(|value| value * 100.0)
}

fn multiply(matrix: &Matrix, color: Color) -> Color {
    matrix.map(|row| (0..3).map(|n| row[n] * color[n]).sum())
}

fn deciles(colors: Vec<Color>) -> Vec<Color> {
    let channels = [0, 1, 2].map(|channel| {
        let mut values: Vec<f32> = colors.iter().map(|color| color[channel]).collect();
        values.sort_by(f32::total_cmp);
        values
    });
    (0..10).map(|n| channels.each_ref().map(|values| values[values.len() * (2 * n + 1) / 20])).collect()
}

/// A Gaussian blur, sampled at every other pixel.
fn blur(pixels: &[Color], sigma: f32) -> Vec<Color> {
    let average = |centre: usize, at: &dyn Fn(usize) -> Color| {
        let weight = |n: usize| (-(n.abs_diff(centre) as f32 / sigma).powi(2) / 2.0).exp();
        let total: f32 = (0..SIDE).map(weight).sum();
        [0, 1, 2].map(|channel| (0..SIDE).map(|n| weight(n) * at(n)[channel]).sum::<f32>() / total)
    };
    let mut blurred = Vec::new();
    for x in (1..SIDE).step_by(2) {
        let column: Vec<Color> = pixels.chunks(SIDE).map(|row| average(x, &|n| row[n])).collect();
        blurred.extend((1..SIDE).step_by(2).map(|y| average(y, &|n| column[n])));
    }
    blurred
}

fn mean_gap(a: &[Color], b: &[Color]) -> f32 {
    let gap = |(a, b): (&Color, &Color)| (0..3).map(|n| (a[n] - b[n]).powi(2)).sum::<f32>().sqrt();
    a.iter().zip(b).map(gap).sum::<f32>() / a.len() as f32
}
