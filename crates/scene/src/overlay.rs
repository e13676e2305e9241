//! Marks laid over the tiles, such as the lab's picture of a search.
//!
//! An overlay is a flat list of numbers, so that it can be made in one WebAssembly module and drawn in
//! another. Each mark is its form, tone, alpha, size and number of points, and then the points. A cell is
//! the unit, and a cell's middle is at its column and row.

use super::scene::{Item, LineStyle, Shape, Tone};
use super::{Layout, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A line through the points, as wide as the size.
    Solid,
    Dashed,
    Glowing,
    /// A disc with the size as its radius.
    Dot,
    /// The outline of a cell, as wide as the size.
    Frame,
    LetterA,
    LetterB,
}

const FORMS: [Form; 7] =
    [Form::Solid, Form::Dashed, Form::Glowing, Form::Dot, Form::Frame, Form::LetterA, Form::LetterB];
const TONES: [Tone; 7] =
    [Tone::Path, Tone::Hint, Tone::Warning, Tone::Info, Tone::Accent, Tone::Ink, Tone::Paper];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay(pub Vec<f32>);

impl Overlay {
    pub fn add(&mut self, form: Form, tone: Tone, alpha: f32, size: f32, points: &[Point]) {
        let tone = TONES.iter().position(|&known| known == tone).unwrap_or(0);
        self.0.extend([form as u8 as f32, tone as f32, alpha, size, points.len() as f32]);
        self.0.extend(points.iter().flat_map(|point| [point.x, point.y]));
    }

    /// Adds the marks to a scene, in its pixels.
    pub fn draw(&self, layout: &Layout, scene: &mut Vec<Item>) {
        let (first, cell) = (layout.centre(Point::default()), layout.cell);
        let mut numbers = &self.0[..];
        while let [form, tone, alpha, size, count, rest @ ..] = numbers
            && let Some((places, later)) = rest.split_at_checked(2 * usize::from(*count as u16))
        {
            numbers = later;
            let points: Vec<Point> =
                places.chunks(2).map(|at| first + Point::new(at[0] * cell.x, at[1] * cell.y)).collect();
            let Some(&centre) = points.first() else { continue };
            let (tone, size) = (TONES[*tone as usize % TONES.len()], size * cell.x);
            let width = size.max(1.2 * layout.viewport.ratio);
            let letter = |text: &str| Shape::Text { text: text.into(), centre, size, tone, halo: false };
            let shape = match FORMS[*form as usize % FORMS.len()] {
                Form::Solid => Shape::Line { points, width, tone, style: LineStyle::Solid },
                Form::Dashed => Shape::Line { points, width, tone, style: LineStyle::Dashed },
                Form::Glowing => Shape::Line { points, width, tone, style: LineStyle::Glowing },
                Form::Dot => Shape::dot(centre, size, tone),
                Form::Frame => {
                    let rect = Rect::around(centre, cell * 0.96);
                    Shape::Panel { rect, radius: 0.18 * cell.x, tone, outline: Some(size) }
                }
                Form::LetterA => letter("A"),
                Form::LetterB => letter("B"),
            };
            scene.push(shape.faded(*alpha));
        }
    }
}
