//! What a match earned, as lines one above another, so that none can cover the rest.

use super::glyph::Glyph;
use super::scene::{Item, Shape, Tone};
use super::{Layout, Point};

/// Decorations grow up to this combo.
pub const GREATEST_COMBO: u32 = 10;

#[derive(Clone, Copy)]
pub struct Reward {
    pub points: u32,
    pub combo: u32,
    pub seconds: u32,
}

impl Reward {
    pub fn draw(self, centre: Point, scale: f32, alpha: f32, layout: &Layout, scene: &mut Vec<Item>) {
        let Self { points, combo, seconds } = self;
        let ratio = layout.viewport.ratio;
        // The numbers must be legible on the smallest tiles, and not shout on the largest. The bounds are constants, or
        // `clamp` would bring in 10 KB of code to print them.
        let unit = (layout.unit() / ratio).clamp(40.0, 64.0) * ratio * scale;
        let combo_size =
            if combo >= 2 { unit * (0.5 + 0.03 * combo.min(GREATEST_COMBO) as f32) } else { 0.0 };
        let seconds_size = if seconds > 0 { unit * 0.44 } else { 0.0 };
        let lines = [
            ('×', combo, combo_size, Tone::Gold),
            ('+', points, unit * 0.44, Tone::Light),
            ('+', seconds, seconds_size, Tone::Mint),
        ];
        let height: f32 = lines.iter().map(|&(_, _, size, _)| size).sum();
        let mut top = layout.keep_inside(centre, Point::new(unit * 0.9, height * 0.55));
        top.y -= height / 2.0;
        for (sign, number, size, tone) in lines {
            if size == 0.0 {
                continue;
            }
            let mut centre = top + Point::new(0.0, size / 2.0);
            top.y += size;
            if tone == Tone::Mint {
                let aside = Point::new(size * 0.7, 0.0);
                let (glyph, tone) = (Glyph::Clock, Tone::Hint);
                scene.push(
                    Shape::Glyph { glyph, centre: centre - aside, size, angle: 0.0, tone }.faded(alpha),
                );
                centre = centre + aside;
            }
            scene.push(
                Shape::Text { text: format!("{sign}{number}"), centre, size, tone, halo: true }.faded(alpha),
            );
        }
    }
}
