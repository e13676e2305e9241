//! Tile pictures, each rasterised once per size.

use super::painter::Theme;
use super::surface::{Surface, css};
use js_sys::Function;
use rules::board::{EMPTY, MAX_KIND};
use scene::glyph::Glyph;
use scene::scene::Look;
use scene::{Point, Rect};
use std::cell::OnceCell;
use wasm_bindgen::JsValue;

const KINDS: usize = MAX_KIND as usize + 1;
const LOOKS: usize = Look::Stone as usize + 1;

/// Dark enough to read on any tile body.
const NUMBER_INKS: [u32; 7] =
    [0xc62828ff, 0x1565c0ff, 0x2e7d32ff, 0x7b1fa2ff, 0xb45309ff, 0x00796bff, 0x263238ff];

/// The top and bottom of a tile's face, its side, and its rim. A stone has none of them.
fn colors(look: Look, Theme { dark, edge, .. }: Theme) -> Option<[u32; 4]> {
    Some(match look {
        Look::Plain if edge != 0 => [0xfffffcff, 0xf3efe6ff, edge, edge],
        Look::Plain if dark => [0xf8f2e4ff, 0xe9dec4ff, 0xab9263ff, 0xffffff70],
        Look::Plain => [0xfffffcff, 0xf9efd8ff, 0xd3ae6cff, 0xffffffff],
        Look::Selected => [0xfff6c4ff, 0xffd95aff, 0xd97a00ff, 0xf08c00ff],
        Look::Hinted => [0xc9fbdaff, 0x74e8a0ff, 0x14803fff, 0x16a34aff],
        Look::Lit => [0xf6edffff, 0xd9b8ffff, 0x6f2cc0ff, 0x9340e0ff],
        Look::Blocking => [0xffecebff, 0xffb9b4ff, 0xb92525ff, 0xe23b3bff],
        Look::Frozen => [0xd9f2ffff, 0x9ed6fbff, 0x3f9be0ff, 0x00000000],
        Look::FaceDown => [0x3fb094ff, 0x238a72ff, 0x14594aff, 0x00000000],
        Look::Stone => return None,
    })
}

type Slot = OnceCell<Option<Surface>>;

pub struct Sprites {
    pub cell: Point,
    theme: Theme,
    /// Paints a kind's picture: see `Stage::set_faces`.
    face_painter: Option<Function>,
    bodies: Vec<Slot>,
    faces: Vec<Slot>,
    /// A face on a plain body, which is nearly every tile of every frame.
    plain: Vec<Slot>,
    ice: Slot,
    star: Slot,
}

impl Sprites {
    pub fn new(cell: Point, theme: Theme, face_painter: Option<Function>) -> Self {
        let slots = |count| (0..count).map(|_| Slot::new()).collect();
        let (bodies, faces, plain) = (slots(LOOKS), slots(KINDS), slots(KINDS));
        Self { cell, theme, face_painter, bodies, faces, plain, ice: Slot::new(), star: Slot::new() }
    }

    pub fn draw(&self, target: &Surface, kind: u8, look: Look, rect: Rect) {
        if look == Look::Plain {
            let compose = |sprite: &Surface| self.compose(sprite, kind, look, self.whole());
            self.stamp(target, &self.plain[usize::from(kind)], rect, &compose);
        } else {
            self.compose(target, kind, look, rect);
        }
    }

    pub fn draw_ice(&self, target: &Surface, rect: Rect) {
        self.stamp(target, &self.ice, rect, &|sprite| sprite.glyph(Glyph::Ice, self.whole(), 0.0, 0));
    }

    pub fn draw_star(&self, target: &Surface, rect: Rect) {
        let radius = self.cell.x.min(self.cell.y) * 0.2;
        let corner = Rect::at(Point::new(self.cell.x - radius, radius)).grown(radius);
        self.stamp(target, &self.star, rect, &|sprite| sprite.glyph(Glyph::Star, corner, 0.0, 0));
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

    fn whole(&self) -> Rect {
        Rect { min: Point::default(), max: self.cell }
    }

    fn unit(&self) -> f32 {
        self.cell.x.min(self.cell.y)
    }

    /// The tile's body, and its top face.
    fn outline(&self) -> (Rect, Rect) {
        let body = self.whole().grown(-(self.unit() * 0.022).max(0.5));
        (body, Rect { max: body.max - Point::new(0.0, (self.unit() * 0.095).round()), ..body })
    }

    fn paint_body(&self, sprite: &Surface, look: Look) {
        let Some([top, bottom, side, rim]) = colors(look, self.theme) else {
            return sprite.glyph(Glyph::Stone, self.whole(), 0.0, 0);
        };
        let (body, face) = self.outline();
        let unit = self.unit();
        let radius = unit * 0.18;
        sprite.rounded(body, radius);
        sprite.stroke(0x20140040, unit * 0.04);
        sprite.fill(side);

        let shade = sprite.pen.create_linear_gradient(0.0, 0.0, 0.0, face.max.y.into());
        _ = shade.add_color_stop(0.0, &css(top));
        _ = shade.add_color_stop(1.0, &css(bottom));
        sprite.rounded(face, radius);
        sprite.pen.set_fill_style_canvas_gradient(&shade);
        sprite.pen.fill();

        let rim_width = unit * if look == Look::Plain { 0.025 } else { 0.06 };
        sprite.rounded(face.grown(-rim_width / 2.0), radius - rim_width / 2.0);
        sprite.stroke(rim, rim_width);
        if look == Look::FaceDown {
            sprite.rounded(face.grown(-unit * 0.14), radius / 2.0);
            sprite.stroke(0xffffff38, unit * 0.035);
            sprite.glyph(Glyph::Sparkle, Rect::at(face.centre()).grown(unit * 0.18), 0.0, 0xffffff50);
        }
    }

    fn paint_face(&self, sprite: &Surface, kind: u8) {
        let (_, face) = self.outline();
        let (centre, size) = (face.centre(), face.size());
        _ = sprite.pen.translate(centre.x.into(), centre.y.into());
        let painted = self.face_painter.as_ref().and_then(|painter| {
            painter.call4(&JsValue::UNDEFINED, &sprite.pen, &kind.into(), &size.x.into(), &size.y.into()).ok()
        });
        if !painted.is_some_and(|painted| painted.is_truthy()) {
            let ink = NUMBER_INKS[usize::from(kind - 1) % NUMBER_INKS.len()];
            let height = size.x.min(size.y) * if kind < 10 { 0.72 } else { 0.58 };
            sprite.text(&kind.to_string(), Point::default(), height, ink, None);
        }
    }
}
