//! Passing decorations. They show what has already happened, and nothing depends on them.

use super::glyph::Glyph;
use super::particles::{self, Burst};
use super::reward::Reward;
use super::scene::{Item, LineStyle, Look, Shape, Tone};
use super::timing::{Span, ease_out};
use super::{Layout, Point, Rect};
use rules::deal::Random;

pub enum Animation {
    /// A glowing line that runs along a path, and fades.
    Beam(Vec<Point>),
    /// A matched tile.
    Vanishing(u8),
    Burst(Burst),
    /// A ring that spreads this many cells.
    Ripple(f32),
    Reward(Reward),
    /// A glyph that covers a cell for a moment.
    Stamp(Glyph),
    HammerBlow,
    Petals,
    /// Tiles of these kinds leap up.
    Fountain(Vec<u8>),
}

impl Animation {
    /// Whether it can be shown by fading alone, for those who ask for less motion.
    pub fn can_keep_still(&self) -> bool {
        matches!(self, Self::Beam(_) | Self::Vanishing(_) | Self::Reward(_) | Self::Stamp(_))
    }
}

pub struct Playing {
    pub animation: Animation,
    /// On the board, in cells.
    pub place: Point,
    pub span: Span,
    /// It fades where it is.
    pub keeps_still: bool,
}

impl Playing {
    pub fn draw(&self, layout: &Layout, now: f64, scene: &mut Vec<Item>) {
        if now < self.span.start {
            return;
        }
        let t = self.span.progress(now);
        let (centre, unit) = (layout.centre(self.place), layout.unit());
        let moving = |value: f32, still: f32| if self.keeps_still { still } else { value };
        // The same numbers in every frame, so that each particle keeps to its course.
        let random = &mut Random::new(&(self.span.start + f64::from(self.place.steps())).to_le_bytes());
        match self.animation {
            Animation::Beam(ref places) => {
                let corners = places.iter().map(|&place| layout.centre(place)).collect();
                let points = head(corners, moving(0.4 + t * 4.0, 1.0));
                let line = Shape::Line {
                    points,
                    width: layout.line_width(),
                    tone: Tone::Path,
                    style: LineStyle::Glowing,
                };
                scene.push(line.faded((1.0 - t) * 2.5));
            }
            Animation::Vanishing(kind) => {
                let scale = moving((1.08 + t * 0.4).min((1.0 - t) * 2.2), 1.0);
                let rect = Rect::around(centre, layout.cell * scale);
                scene.push(Shape::tile(kind, Look::Selected, rect).faded((1.0 - t) * 2.0));
            }
            Animation::Burst(burst) => burst.draw(centre, unit, t, random, scene),
            Animation::Ripple(reach) => {
                let radius = unit * reach * ease_out(t);
                let (rect, outline) = (Rect::at(centre).grown(radius), Some(unit * 0.16 * (1.0 - t)));
                scene.push(Shape::Panel { rect, radius, tone: Tone::Gold, outline }.faded((1.0 - t) * 1.5));
            }
            Animation::Reward(reward) => {
                let risen = centre - Point::new(0.0, moving(unit * 0.4 * ease_out(t), 0.0));
                reward.draw(risen, moving((0.7 + t * 3.0).min(1.0), 1.0), (1.0 - t) * 5.0, layout, scene);
            }
            Animation::Stamp(glyph) => {
                let size = unit * moving(0.6 + 0.35 * ease_out((t * 3.0).min(1.0)), 0.9);
                scene.push(
                    Shape::Glyph { glyph, centre, size, angle: 0.0, tone: Tone::Light }
                        .faded((1.0 - t) * 3.0),
                );
            }
            Animation::HammerBlow => {
                let swing = (t * 2.8).min(1.0);
                scene.push(hammer(centre, unit, swing * swing).faded((1.0 - t) * 3.0));
            }
            Animation::Petals => particles::draw_petals(layout, t, random, scene),
            Animation::Fountain(ref kinds) => particles::draw_fountain(kinds, layout, t, random, scene),
        }
    }
}

/// A hammer over a tile: raised at 0, and on it at 1.
pub fn hammer(tile: Point, unit: f32, swing: f32) -> Shape {
    let centre = tile + Point::new(0.56, 0.1) * unit;
    Shape::Glyph { glyph: Glyph::Hammer, centre, size: unit * 1.7, angle: -0.35 - swing, tone: Tone::Light }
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
