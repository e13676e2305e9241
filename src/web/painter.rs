//! Paints a scene on a back buffer, and copies it to the screen once. Only what changed is painted.

use super::sprites::Sprites;
use super::surface::Surface;
use crate::error::Error;
use crate::view::scene::{GLOW, Item, LineStyle, Shape, Tone, damage};
use crate::view::{Layout, Point};
use js_sys::Array;
use web_sys::HtmlCanvasElement;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Theme {
    pub dark: bool,
    pub numbers: bool,
    /// Which of the page's backgrounds lies behind the tray.
    pub background: usize,
}

/// Jade, sky, peach and plum.
const LIGHT_TRAYS: [u32; 4] = [0x0a806138, 0x1a5fc033, 0xc8502833, 0x7038c030];

impl Theme {
    fn color(self, tone: Tone) -> u32 {
        let [light, dark] = match tone {
            Tone::Path => [0xff8a00ff, 0xffc53dff],
            Tone::Hint => [0x12994aff, 0x4ade80ff],
            Tone::Warning => [0xdc2626ff, 0xff7b72ff],
            Tone::Info => [0x2472e0ff, 0x6cb6ffff],
            Tone::Accent => [0x9340e0ff, 0xc79bffff],
            Tone::Ink => [0x1f2d2bff, 0xf3f6f2ff],
            Tone::Paper => [0xffffffff, 0x121a1cff],
            Tone::Square => [0xffffff80, 0xffffff14],
            Tone::Tray => [LIGHT_TRAYS[self.background % LIGHT_TRAYS.len()], 0x00000047],
        };
        if self.dark { dark } else { light }
    }
}

pub struct Painter {
    screen: Surface,
    back: Surface,
    sprites: Sprites,
    /// The canvas size and theme of the last frame; nothing if the pixels cannot be trusted.
    painted_as: Option<(Point, Theme)>,
    shown: Vec<Item>,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, Error> {
        let screen = Surface::on(canvas)?;
        let back = screen.sibling(Point::default())?;
        Ok(Self {
            screen,
            back,
            sprites: Sprites::new(Point::default(), false, false),
            painted_as: None,
            shown: Vec::new(),
        })
    }

    /// After a lost context, every canvas is blank.
    pub fn forget(&mut self) {
        self.painted_as = None;
    }

    pub fn paint(&mut self, scene: Vec<Item>, layout: &Layout, theme: Theme) {
        let whole = layout.viewport.rect();
        let last = self.painted_as.replace((whole.max, theme));
        if last.is_none_or(|(_, last)| last != theme) || self.sprites.cell != layout.cell {
            self.sprites = Sprites::new(layout.cell, theme.dark, theme.numbers);
        }
        if last != self.painted_as {
            self.screen.resize(whole.max);
            self.back.resize(whole.max);
            self.shown.clear();
        }
        if let Some(dirty) = damage(&self.shown, &scene).and_then(|dirty| dirty.intersection(whole)) {
            self.back.pen.save();
            self.back.clip(dirty);
            self.back.clear(dirty);
            let mut alpha = 1.0;
            for item in &scene {
                if item.shape.bounds().is_some_and(|bounds| bounds.grown(1.0).intersection(dirty).is_some()) {
                    if item.alpha != alpha {
                        alpha = item.alpha;
                        self.back.pen.set_global_alpha(alpha.into());
                    }
                    self.draw(&item.shape, theme);
                }
            }
            self.back.pen.restore();
            self.screen.copy(&self.back, dirty);
        }
        self.shown = scene;
    }

    fn draw(&self, shape: &Shape, theme: Theme) {
        let back = &self.back;
        match *shape {
            Shape::Nothing => {}
            Shape::Tile { kind, look, rect } => self.sprites.draw(back, kind, look, rect),
            Shape::Line { ref points, width, tone, style } => {
                self.draw_line(points, width, theme.color(tone), style)
            }
            Shape::Panel { rect, radius, tone, outline } => {
                back.rounded(rect, radius);
                match outline {
                    Some(width) => back.stroke(theme.color(tone), width),
                    None => back.fill(theme.color(tone)),
                }
            }
            Shape::Text { ref text, centre, size, tone, halo } => {
                back.text(text, centre, size, theme.color(tone), halo.then(|| theme.color(Tone::Paper)));
            }
        }
    }

    fn draw_line(&self, points: &[Point], width: f32, rgba: u32, style: LineStyle) {
        let back = &self.back;
        back.pen.begin_path();
        points.iter().for_each(|point| back.pen.line_to(point.x.into(), point.y.into()));
        match style {
            LineStyle::Solid => back.stroke(rgba, width),
            LineStyle::Dashed => {
                _ = back.pen.set_line_dash(&Array::of2(&width.into(), &(width * 1.8).into()));
                back.stroke(rgba, width);
                _ = back.pen.set_line_dash(&Array::new());
            }
            // Layered strokes, since `shadowBlur` is far too slow on a phone.
            LineStyle::Glowing => {
                let clear = rgba & !0xff;
                for (rgba, scale) in
                    [(clear | 0x30, GLOW), (clear | 0x58, 2.0), (rgba, 1.15), (0xfffdf0ff, 0.4)]
                {
                    back.stroke(rgba, width * scale);
                }
            }
        }
    }
}
