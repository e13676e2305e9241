//! Many small things in flight. Each one's course follows from the time alone, so nothing is simulated.

use super::glyph::Glyph;
use super::scene::{Item, Look, Shape, Tone};
use super::timing::ease_out;
use super::{Layout, Point, Rect};
use rules::deal::Random;

pub const GOLD: &[Tone] = &[Tone::Gold, Tone::Light];
pub const FESTIVE: &[Tone] = &[Tone::Gold, Tone::Rose, Tone::Light, Tone::Frost];

/// A number from -1 to 1.
fn scatter(random: &mut Random) -> f32 {
    random.below(2001) as f32 / 1000.0 - 1.0
}

/// Pieces that fly apart from one place.
#[derive(Clone, Copy)]
pub struct Burst {
    pub glyph: Glyph,
    pub tones: &'static [Tone],
    pub count: u32,
    /// How far they fly, in cells.
    pub reach: f32,
    /// How far they fall meanwhile.
    pub fall: f32,
}

impl Burst {
    pub fn draw(&self, origin: Point, unit: f32, t: f32, random: &mut Random, scene: &mut Vec<Item>) {
        for &tone in self.tones.iter().cycle().take(self.count as usize) {
            let aim = Point::new(scatter(random), scatter(random));
            let distance = self.reach * (0.75 + 0.25 * scatter(random)) * ease_out(t);
            let flight = aim * (distance / aim.length().max(0.01)) + Point::new(0.0, self.fall * t * t);
            let size = unit * (0.34 + 0.12 * scatter(random)) * (1.0 - t * t * t);
            let angle = scatter(random) * (2.0 + 4.0 * t);
            scene.push(
                Shape::Glyph { glyph: self.glyph, centre: origin + flight * unit, size, angle, tone }
                    .opaque(),
            );
        }
    }
}

/// Petals drifting down over the whole canvas.
pub fn draw_petals(layout: &Layout, t: f32, random: &mut Random, scene: &mut Vec<Item>) {
    let Point { x: width, y: height } = layout.viewport.size;
    for &tone in FESTIVE[..3].iter().cycle().take(60) {
        let across = 0.5 + 0.42 * scatter(random) + 0.08 * scatter(random) * t;
        let down = t * (1.3 + 0.3 * scatter(random)) - 0.25 + 0.3 * scatter(random);
        let size = layout.viewport.ratio * (19.0 + 6.0 * scatter(random));
        let angle = scatter(random) * (3.0 + 9.0 * t);
        let petal = Shape::Glyph {
            glyph: Glyph::Petal,
            centre: Point::new(across * width, down * height),
            size,
            angle,
            tone,
        };
        // The canvas has edges that the page has not, so petals fade before they reach one.
        scene.push(petal.faded((down * 10.0).min((1.0 - down) * 10.0).min((1.0 - t) * 5.0).min(t * 10.0)));
    }
}

/// Tiles that leap from the foot of the board, one after another.
pub fn draw_fountain(kinds: &[u8], layout: &Layout, t: f32, random: &mut Random, scene: &mut Vec<Item>) {
    let room = layout.viewport.size - layout.cell;
    for (order, &kind) in kinds.iter().enumerate() {
        let own = (t - 0.4 * order as f32 / kinds.len() as f32) / 0.6;
        let rise = (0.7 + 0.3 * scatter(random)) * 4.0 * own * (1.0 - own);
        let aside = [0.5, -0.3, 0.12, -0.5, 0.3, -0.12][order % 6];
        let min = Point::new(room.x * (0.5 + aside * ease_out(own)), room.y * (1.0 - rise)).round();
        let rect = Rect { min, max: min + layout.cell };
        scene.push(Shape::tile(kind, Look::Plain, rect).faded(own.min(1.0 - own) * 8.0));
    }
}
