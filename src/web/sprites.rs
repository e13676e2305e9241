//! Tile pictures, each rasterised once per size.

use super::surface::{Surface, css};
use crate::board::{EMPTY, MAX_KIND};
use crate::view::art::{self, Stroke};
use crate::view::scene::Look;
use crate::view::{Point, Rect};
use std::cell::OnceCell;
use web_sys::CanvasWindingRule;

const KINDS: usize = MAX_KIND as usize + 1;
const LOOKS: usize = Look::FaceDown as usize + 1;

/// Dark enough to read on any tile body.
const NUMBER_INKS: [u32; 7] =
    [0xc62828ff, 0x1565c0ff, 0x2e7d32ff, 0x7b1fa2ff, 0xb45309ff, 0x00796bff, 0x263238ff];

/// The top and bottom of a tile's face, its side, and its rim.
fn colors(look: Look, dark: bool) -> [u32; 4] {
    match look {
        Look::Plain if dark => [0xf6f0e1ff, 0xe4d9bfff, 0x9c8a63ff, 0x00000000],
        Look::Plain => [0xfffffcff, 0xf9f1deff, 0xc2a56eff, 0x7a5c2655],
        Look::Selected => [0xfff6c4ff, 0xffd95aff, 0xd97a00ff, 0xf08c00ff],
        Look::Hinted => [0xc9fbdaff, 0x74e8a0ff, 0x14803fff, 0x16a34aff],
        Look::Lit => [0xeaf6ffff, 0xa9d8ffff, 0x1c62c9ff, 0x2b7fe8ff],
        Look::Wall => [0xffecebff, 0xffb9b4ff, 0xb92525ff, 0xe23b3bff],
        Look::FaceDown => [0x3fb094ff, 0x238a72ff, 0x14594aff, 0x00000000],
    }
}

type Slot = OnceCell<Option<Surface>>;

pub struct Sprites {
    pub cell: Point,
    dark: bool,
    numbers: bool,
    bodies: Vec<Slot>,
    faces: Vec<Slot>,
    /// A face on a plain body, which is nearly every tile of every frame.
    plain: Vec<Slot>,
}

impl Sprites {
    pub fn new(cell: Point, dark: bool, numbers: bool) -> Self {
        let slots = |count| (0..count).map(|_| Slot::new()).collect();
        Self { cell, dark, numbers, bodies: slots(LOOKS), faces: slots(KINDS), plain: slots(KINDS) }
    }

    pub fn draw(&self, target: &Surface, kind: u8, look: Look, rect: Rect) {
        if look == Look::Plain {
            let whole = Rect { min: Point::default(), max: self.cell };
            self.stamp(target, &self.plain[usize::from(kind)], rect, &|sprite| {
                self.compose(sprite, kind, look, whole)
            });
        } else {
            self.compose(target, kind, look, rect);
        }
    }

    fn compose(&self, target: &Surface, kind: u8, look: Look, rect: Rect) {
        self.stamp(target, &self.bodies[look as usize], rect, &|sprite| self.paint_body(sprite, look));
        if kind != EMPTY {
            self.stamp(target, &self.faces[usize::from(kind)], rect, &|sprite| self.paint_face(sprite, kind));
        }
    }

    fn stamp(&self, target: &Surface, slot: &Slot, rect: Rect, paint: &dyn Fn(&Surface)) {
        if let Some(sprite) =
            slot.get_or_init(|| target.sibling(self.cell).ok().inspect(|sprite| paint(sprite)))
        {
            target.draw(sprite, rect);
        }
    }

    /// The whole tile, and its top face.
    fn outline(&self) -> (Rect, Rect) {
        let whole = Rect { min: Point::default(), max: self.cell }.grown(-(self.cell.x * 0.015).max(0.5));
        (whole, Rect { max: whole.max - Point::new(0.0, (self.cell.x * 0.095).round()), ..whole })
    }

    fn paint_body(&self, sprite: &Surface, look: Look) {
        let [top, bottom, side, rim] = colors(look, self.dark);
        let (whole, face) = self.outline();
        let radius = self.cell.x * 0.17;
        sprite.rounded(whole, radius);
        sprite.fill(side);

        let shade = sprite.pen.create_linear_gradient(0.0, 0.0, 0.0, face.max.y.into());
        _ = shade.add_color_stop(0.0, &css(top));
        _ = shade.add_color_stop(1.0, &css(bottom));
        sprite.rounded(face, radius);
        sprite.pen.set_fill_style_canvas_gradient(&shade);
        sprite.pen.fill();

        let rim_width = self.cell.x * if look == Look::Plain { 0.02 } else { 0.06 };
        sprite.rounded(face.grown(-rim_width / 2.0), radius - rim_width / 2.0);
        sprite.stroke(rim, rim_width);
        if look == Look::FaceDown {
            sprite.rounded(face.grown(-self.cell.x * 0.16), radius / 2.0);
            sprite.stroke(0xffffff38, self.cell.x * 0.035);
        }
    }

    fn paint_face(&self, sprite: &Surface, kind: u8) {
        let (_, face) = self.outline();
        let centre = face.min.toward(face.max, 0.5);
        let side = (face.size().x * 0.78).min(face.size().y * 0.76);
        if self.numbers || art::picture(kind).is_none() {
            let ink = NUMBER_INKS[usize::from(kind - 1) % NUMBER_INKS.len()];
            return sprite.text(
                &kind.to_string(),
                centre,
                side * if kind < 10 { 0.92 } else { 0.74 },
                ink,
                None,
            );
        }
        let pen = &sprite.pen;
        let side = f64::from(side);
        _ = pen.set_transform(
            side,
            0.0,
            0.0,
            side,
            f64::from(centre.x) - side / 2.0,
            f64::from(centre.y) - side / 2.0,
        );
        // A dark line around the whole picture keeps pale ones legible on ivory.
        pen.set_line_join("round");
        pen.set_line_width(0.045);
        pen.set_stroke_style_str("#5c4326");
        trace(sprite, kind, &|_, _| pen.stroke());
        trace(sprite, kind, &|rgba, rule| {
            pen.set_fill_style_str(&css(rgba));
            pen.fill_with_canvas_winding_rule(rule);
        });
    }
}

fn trace(sprite: &Surface, kind: u8, finish: &dyn Fn(u32, CanvasWindingRule)) {
    let pen = &sprite.pen;
    for stroke in art::picture(kind).into_iter().flatten() {
        match stroke {
            Stroke::Move(to) => pen.move_to(to.x.into(), to.y.into()),
            Stroke::Line(to) => pen.line_to(to.x.into(), to.y.into()),
            Stroke::Quadratic(a, to) => {
                pen.quadratic_curve_to(a.x.into(), a.y.into(), to.x.into(), to.y.into())
            }
            Stroke::Cubic(a, b, to) => {
                pen.bezier_curve_to(a.x.into(), a.y.into(), b.x.into(), b.y.into(), to.x.into(), to.y.into())
            }
            Stroke::Fill { rgba, even_odd } => {
                finish(rgba, if even_odd { CanvasWindingRule::Evenodd } else { CanvasWindingRule::Nonzero });
                pen.begin_path();
            }
        }
    }
}
