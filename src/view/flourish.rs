//! Passing decorations. They show what has already happened, and nothing depends on them.

use super::marks::line_width;
use super::scene::{Item, LineStyle, Look, Shape, Tone};
use super::timing::{Span, ease_out};
use super::{Layout, Point, Rect};
use crate::deal::Random;

pub enum Figure {
    /// A glowing line that runs along a path, and fades.
    Beam(Vec<Point>),
    /// A matched tile that swells and is gone.
    Ghost {
        place: Point,
        kind: u8,
        swells: bool,
    },
    Sparks(Point),
    Points {
        place: Point,
        text: String,
        rises: bool,
    },
    Confetti,
}

pub struct Flourish {
    pub figure: Figure,
    pub span: Span,
}

const FESTIVE: [Tone; 5] = [Tone::Path, Tone::Hint, Tone::Warning, Tone::Info, Tone::Accent];

/// A number from -1 to 1.
fn scatter(random: &mut Random) -> f32 {
    random.below(2001) as f32 / 1000.0 - 1.0
}

impl Flourish {
    pub fn draw(&self, layout: &Layout, now: f64, scene: &mut Vec<Item>) {
        if now < self.span.start {
            return;
        }
        let t = self.span.progress(now);
        let unit = layout.cell.x;
        // The same numbers in every frame, so that each particle keeps to its course.
        let mut random = Random::new(&self.span.start.to_le_bytes());
        match self.figure {
            Figure::Beam(ref places) => {
                let points = head(places.iter().map(|&place| layout.centre(place)).collect(), 0.4 + t * 4.0);
                let line = Shape::Line {
                    points,
                    width: line_width(layout),
                    tone: Tone::Path,
                    style: LineStyle::Glowing,
                };
                scene.push(line.faded((1.0 - t) * 2.5));
            }
            Figure::Ghost { place, kind, swells } => {
                let scale = if swells { (1.08 + t * 0.4).min((1.0 - t) * 2.2) } else { 1.0 };
                let rect = Rect::around(layout.centre(place), layout.cell * scale);
                scene.push(Shape::Tile { kind, look: Look::Selected, rect }.faded((1.0 - t) * 2.0));
            }
            Figure::Sparks(place) => {
                for tone in FESTIVE.iter().cycle().take(12) {
                    let aim = Point::new(scatter(&mut random), scatter(&mut random));
                    let flight = aim * (1.15 * ease_out(t)) + Point::new(0.0, 0.35 * t * t);
                    let radius = unit * (0.075 + 0.03 * scatter(&mut random)) * (1.0 - t * t);
                    scene.push(Shape::dot(layout.centre(place) + flight * unit, radius, *tone).opaque());
                }
            }
            Figure::Points { place, ref text, rises } => {
                let rise = if rises { unit * 0.35 * ease_out(t) } else { 0.0 };
                let centre = layout.centre(place) - Point::new(0.0, rise);
                let label = Shape::Text {
                    text: text.clone(),
                    centre,
                    size: unit * 0.44,
                    tone: Tone::Ink,
                    halo: true,
                };
                scene.push(label.faded((1.0 - t) * 3.0));
            }
            Figure::Confetti => {
                let Point { x: width, y: height } = layout.viewport.size;
                for tone in FESTIVE.iter().cycle().take(90) {
                    let aim = Point::new(
                        scatter(&mut random) * width * 0.6,
                        (scatter(&mut random) - 1.1) * height * 0.4,
                    );
                    let centre = Point::new(width / 2.0, height * (0.7 + 0.5 * t * t)) + aim * ease_out(t);
                    let flutter = ((t * 7.0 + scatter(&mut random)).fract().abs() - 0.5).abs() * 2.0;
                    let size = Point::new(9.0, 3.0 + 9.0 * flutter) * layout.viewport.ratio;
                    let piece = Shape::Panel {
                        rect: Rect::around(centre, size),
                        radius: size.x / 6.0,
                        tone: *tone,
                        outline: None,
                    };
                    scene.push(piece.faded((1.0 - t) * 4.0));
                }
            }
        }
    }
}

/// The first part of a line of level and upright legs.
fn head(mut points: Vec<Point>, fraction: f32) -> Vec<Point> {
    let mut left = fraction * points.windows(2).map(|leg| (leg[1] - leg[0]).steps()).sum::<f32>();
    for end in 1..points.len() {
        let leg = (points[end] - points[end - 1]).steps();
        if left < leg {
            points[end] = points[end - 1].toward(points[end], left / leg);
            points.truncate(end + 1);
            break;
        }
        left -= leg;
    }
    points
}
