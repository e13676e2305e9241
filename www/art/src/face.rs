//! A face as the page gets it: filled outlines on a grid of whole numbers.

use crate::colors::colors_of;
use serde_json::{Value, json};
use std::fmt::Write;
use tiny_skia::{
    Color, FillRule, LineJoin, Paint, Path, PathBuilder, PathSegment, Pixmap, Point, Stroke, Transform,
};

// www/src/ui/art/paint-face.js has the same three.
/// The side of a face's square, whose middle is the origin.
pub const SIDE: f32 = 160.0;
const EDGE_WIDTH: f32 = 7.0;
const EDGE_COLOR: u32 = 0x4a3420ff;

pub struct Layer {
    /// `0xRRGGBBAA`.
    color: u32,
    path: Path,
    rule: FillRule,
}

impl Layer {
    /// There is none if nothing is left of the path on the grid.
    pub fn new(color: u32, path: &Path, rule: FillRule) -> Option<Self> {
        let mut snapped = PathBuilder::new();
        for segment in path.segments() {
            let snap = |point: Point| (point.x.round(), point.y.round());
            let (verb, points) = parts(segment);
            let points: Vec<_> = points.into_iter().map(snap).collect();
            let pen = snapped.last_point().map(snap);
            match (verb, &points[..]) {
                ('m', &[(x, y)]) => snapped.move_to(x, y),
                _ if points.iter().all(|&point| Some(point) == pen) => {}
                (_, &[(x, y)]) => snapped.line_to(x, y),
                (_, &[(ax, ay), (x, y)]) => snapped.quad_to(ax, ay, x, y),
                (_, &[(ax, ay), (bx, by), (x, y)]) => snapped.cubic_to(ax, ay, bx, by, x, y),
                _ => {}
            }
        }
        Some(Self { color, path: snapped.finish()?, rule })
    }

    /// SVG path data. Steps, unlike places, are small numbers that compress well.
    fn path_data(&self) -> String {
        let (mut data, mut pen) = (String::new(), Point::zero());
        for (verb, points) in self.path.segments().map(parts) {
            data.push(verb);
            for step in points.iter().flat_map(|point| [point.x - pen.x, point.y - pen.y]) {
                let needs_gap = step >= 0.0 && data.ends_with(|last: char| last.is_ascii_digit());
                _ = write!(data, "{}{}", if needs_gap { " " } else { "" }, step as i32);
            }
            pen = points.last().copied().unwrap_or(pen);
        }
        data
    }

    fn to_json(&self) -> Value {
        let color = match self.color & 0xff {
            0xff => format!("#{:06x}", self.color >> 8),
            _ => format!("#{:08x}", self.color),
        };
        match self.rule {
            FillRule::Winding => json!([color, self.path_data()]),
            FillRule::EvenOdd => json!([color, self.path_data(), "evenodd"]),
        }
    }
}

fn parts(segment: PathSegment) -> (char, Vec<Point>) {
    match segment {
        PathSegment::MoveTo(to) => ('m', vec![to]),
        PathSegment::LineTo(to) => ('l', vec![to]),
        PathSegment::QuadTo(control, to) => ('q', vec![control, to]),
        PathSegment::CubicTo(first, second, to) => ('c', vec![first, second, to]),
        PathSegment::Close => ('z', Vec::new()),
    }
}

pub struct Face {
    /// Its name is under this key in each language's `pictures-SET.json`.
    pub id: String,
    /// A dark line around the whole picture keeps a pale one legible on ivory.
    pub edged: bool,
    pub layers: Vec<Layer>,
}

impl Face {
    pub const TILE_COLOR: u32 = 0xfcf8edff;

    pub fn to_json(&self) -> Value {
        let layers: Vec<_> = self.layers.iter().map(Layer::to_json).collect();
        json!({ "colors": colors_of(self), "edged": self.edged, "id": self.id, "layers": layers })
    }

    /// The face on a square tile of this many pixels, as the page paints it.
    pub fn on_tile(&self, pixels: u32) -> Pixmap {
        self.painted(pixels, Self::TILE_COLOR, self.edged)
    }

    /// The same with no tile and no line around it.
    pub fn alone(&self, pixels: u32) -> Pixmap {
        self.painted(pixels, 0, false)
    }

    fn painted(&self, pixels: u32, ground: u32, edged: bool) -> Pixmap {
        const FACE_SHARE: f32 = 0.8;
        let mut tile = Pixmap::new(pixels, pixels).expect("a tile has pixels");
        tile.fill(color(ground));
        let (scale, middle) = (pixels as f32 * FACE_SHARE / SIDE, pixels as f32 / 2.0);
        let place = Transform::from_scale(scale, scale).post_translate(middle, middle);
        let edge = Stroke { width: EDGE_WIDTH, line_join: LineJoin::Round, ..Stroke::default() };
        for layer in self.layers.iter().filter(|_| edged) {
            tile.stroke_path(&layer.path, &paint(EDGE_COLOR), &edge, place, None);
        }
        for layer in &self.layers {
            tile.fill_path(&layer.path, &paint(layer.color), layer.rule, place, None);
        }
        tile
    }
}

fn color(rgba: u32) -> Color {
    let [red, green, blue, alpha] = rgba.to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

fn paint(rgba: u32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(rgba));
    paint
}
