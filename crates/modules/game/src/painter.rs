//! Paints a scene on a back buffer, and copies it to the screen once. Only what changed is painted.

use super::sprites::Sprites;
use super::surface::Surface;
use js_sys::{Array, Function};
use rules::error::Error;
use scene::scene::{GLOW, Item, LineStyle, Scene, Shape, Tone, damage, halved};
use scene::{Layout, Point, Rect};
use web_sys::HtmlCanvasElement;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Theme {
    pub dark: bool,
    /// That of the backdrop, in degrees.
    pub hue: f32,
    /// The colour of a plain tile's side, or 0 for ivory.
    pub edge: u32,
}

impl Theme {
    fn color(self, tone: Tone) -> u32 {
        let [light, dark] = match tone {
            Tone::Path => [0xffa000ff, 0xffc53dff],
            Tone::Hint => [0x12994aff, 0x4ade80ff],
            Tone::Warning => [0xdc2626ff, 0xff7b72ff],
            Tone::Info => [0x2472e0ff, 0x6cb6ffff],
            Tone::Accent => [0x9340e0ff, 0xc79bffff],
            Tone::Ink => [0x1f2d2bff, 0xf3f6f2ff],
            Tone::Paper => [0xffffffff, 0x121a1cff],
            Tone::Square => [0xffffffa0, 0xffffff14],
            Tone::Tray => [self.tinted(0.36, 0.27, 0x70), self.tinted(0.06, 0.045, 0x90)],
            Tone::Sheet => [self.tinted(0.84, 0.06, 0xf0), self.tinted(0.07, 0.03, 0xe8)],
            Tone::Brick => [0xc8623fff, 0xa85238ff],
            Tone::Mortar => [0x5e2f22ff, 0x3a1d16ff],
            Tone::Light => [0xffffffff; 2],
            Tone::Gold => [0xffd23eff; 2],
            Tone::Rose => [0xff7da4ff; 2],
            Tone::Frost => [0x86d4ffff; 2],
            Tone::Mint => [0x9dffc0ff; 2],
        };
        if self.dark { dark } else { light }
    }

    /// A colour of the theme's hue, whose channels lie within `spread` of `lightness`.
    fn tinted(self, lightness: f32, spread: f32, alpha: u8) -> u32 {
        let [red, green, blue] = [0.0, 120.0, 240.0].map(|primary| {
            let apart = 180.0 - ((self.hue - primary).abs() - 180.0).abs();
            ((lightness + spread * (3.0 - apart / 30.0).clamp(-1.0, 1.0)) * 255.0) as u8
        });
        u32::from_be_bytes([red, green, blue, alpha])
    }
}

/// Above this many pixels, a third canvas would bring iOS near its limit on canvas memory.
const MOST_TRAY_PIXELS: f32 = 8_000_000.0;

pub struct Painter {
    screen: Surface,
    /// The sharp one, and then the one for drafts. Each keeps its picture, so that changing over is one copy.
    buffers: [Option<Buffer>; 2],
    /// Which of them the screen shows.
    on_screen: Option<usize>,
    face_painter: Option<Function>,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, Error> {
        Ok(Self { screen: Surface::on(canvas)?, buffers: [None, None], on_screen: None, face_painter: None })
    }

    /// After a lost context, every canvas is blank.
    pub fn forget(&mut self) {
        self.buffers = [None, None];
    }

    pub fn set_faces(&mut self, face_painter: Option<Function>) {
        self.face_painter = face_painter;
        self.forget();
    }

    pub fn paint(&mut self, mut scene: Scene, layout: &Layout, theme: Theme, is_draft: bool) {
        let (mut size, mut cell) = (layout.viewport.size, layout.cell);
        if is_draft {
            scene.halve();
            (size, cell) = (halved(size), halved(cell));
        }
        let which = usize::from(is_draft);
        let kept =
            self.buffers[which].take().filter(|buffer| (buffer.whole.max, buffer.theme) == (size, theme));
        let is_on_screen = self.on_screen.replace(which) == Some(which) && kept.is_some();
        let Some(mut buffer) = kept.or_else(|| Buffer::new(&self.screen, size, theme)) else { return };
        if buffer.sprites.cell != cell {
            buffer.sprites = Sprites::new(cell, theme, self.face_painter.clone());
        }
        // All is painted first, since painting on a canvas that has just been copied from duplicates its pixels.
        let mut parts = buffer.paint(scene);
        if !is_on_screen {
            self.screen.resize(size);
            parts = vec![buffer.whole];
        }
        parts.into_iter().for_each(|part| self.screen.copy(&buffer.back, part, 1.0));
        self.buffers[which] = Some(buffer);
    }
}

/// A back buffer, and all that is ready painted at its size.
struct Buffer {
    back: Surface,
    /// One copy of the tray is cheaper than clearing, blending and stroking.
    tray: Option<Surface>,
    sprites: Sprites,
    whole: Rect,
    theme: Theme,
    shown: Scene,
}

impl Buffer {
    fn new(screen: &Surface, size: Point, theme: Theme) -> Option<Self> {
        Some(Self {
            back: screen.sibling(size).ok()?,
            tray: (size.x * size.y <= MOST_TRAY_PIXELS).then(|| screen.sibling(size).ok()).flatten(),
            sprites: Sprites::new(Point::default(), theme, None),
            whole: Rect { min: Point::default(), max: size },
            theme,
            shown: Scene::default(),
        })
    }

    /// Gives the parts that changed.
    fn paint(&mut self, scene: Scene) -> Vec<Rect> {
        let Self { whole, theme, .. } = *self;
        let has_new_tray = scene.tray != self.shown.tray;
        if let Some(tray) = self.tray.as_ref().filter(|_| has_new_tray) {
            tray.clear(whole);
            self.draw_items(tray, &scene.tray, 1.0, whole, theme);
        }
        let mut parts = damage(&self.shown.items, &scene.items);
        let is_mostly_damaged = parts.iter().map(|part| part.area()).sum::<f32>() > whole.area();
        if is_mostly_damaged || has_new_tray || scene.tray_fade != self.shown.tray_fade {
            parts = vec![whole];
        }
        let parts: Vec<Rect> = parts.iter().filter_map(|part| part.intersection(whole)).collect();
        parts.iter().for_each(|&part| self.paint_part(&scene, part, theme));
        self.shown = scene;
        parts
    }

    /// Paints a part of the back buffer afresh.
    fn paint_part(&self, scene: &Scene, part: Rect, theme: Theme) {
        let tray_alpha = 1.0 - scene.tray_fade;
        match &self.tray {
            _ if tray_alpha == 0.0 => self.back.clear(part),
            Some(tray) => self.back.copy(tray, part, tray_alpha),
            None => {
                self.back.clear(part);
                self.draw_items(&self.back, &scene.tray, tray_alpha, part, theme);
            }
        }
        self.draw_items(&self.back, &scene.items, 1.0, part, theme);
    }

    fn draw_items(&self, target: &Surface, items: &[Item], opacity: f32, part: Rect, theme: Theme) {
        target.pen.save();
        target.clip(part);
        let mut alpha = 1.0;
        for item in items {
            if item.bounds().is_some_and(|bounds| bounds.grown(1.0).intersection(part).is_some()) {
                if item.alpha * opacity != alpha {
                    alpha = item.alpha * opacity;
                    target.pen.set_global_alpha(alpha.into());
                }
                self.draw(target, &item.shape, theme);
            }
        }
        target.pen.restore();
    }

    fn draw(&self, target: &Surface, shape: &Shape, theme: Theme) {
        const HALO: u32 = 0x3a2410ff;
        match *shape {
            Shape::Nothing => {}
            Shape::Tile { kind, look, ice, wanted, rect } => {
                self.sprites.draw(target, kind, look, rect);
                if ice {
                    self.sprites.draw_ice(target, rect);
                }
                if wanted {
                    self.sprites.draw_star(target, rect);
                }
            }
            Shape::Line { ref points, width, tone, style } => {
                draw_line(target, points, width, theme.color(tone), style)
            }
            Shape::Panel { rect, radius, tone, outline } => {
                target.rounded(rect, radius);
                match outline {
                    Some(width) => target.stroke(theme.color(tone), width),
                    None => target.fill(theme.color(tone)),
                }
            }
            Shape::Glyph { glyph, centre, size, angle, tone } => {
                target.glyph(glyph, Rect::at(centre).grown(size / 2.0), angle, theme.color(tone));
            }
            Shape::Text { ref text, centre, size, tone, halo } => {
                target.text(text, centre, size, theme.color(tone), halo.then_some(HALO));
            }
        }
    }
}

fn draw_line(target: &Surface, points: &[Point], width: f32, rgba: u32, style: LineStyle) {
    target.pen.begin_path();
    points.iter().for_each(|point| target.pen.line_to(point.x.into(), point.y.into()));
    match style {
        LineStyle::Solid => target.stroke(rgba, width),
        LineStyle::Dashed => {
            _ = target.pen.set_line_dash(&Array::of2(&width.into(), &(width * 1.8).into()));
            target.stroke(rgba, width);
            _ = target.pen.set_line_dash(&Array::new());
        }
        // Layered strokes, since `shadowBlur` is far too slow on a phone.
        LineStyle::Glowing => {
            let clear = rgba & !0xff;
            for (rgba, scale) in [(clear | 0x58, GLOW), (0x6b2a00a0, 1.85), (rgba, 1.4), (0xfffdf0ff, 0.6)] {
                target.stroke(rgba, width * scale);
            }
        }
    }
}
