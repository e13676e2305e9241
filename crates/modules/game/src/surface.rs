//! A canvas with its 2D context, and the few drawing verbs that the game needs.

use rules::error::{Error, ErrorCode};
use scene::glyph::{FILL, Glyph, TONED};
use scene::{Point, Rect};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

/// A CSS colour from `0xRRGGBBAA`.
pub fn css(rgba: u32) -> String {
    let digits = (0..8).rev().filter_map(|digit| char::from_digit(rgba >> (4 * digit) & 15, 16));
    std::iter::once('#').chain(digits).collect()
}

// Canvas calls fail only on arguments that these never pass, or on a canvas with no pixels, where
// drawing nothing is right. So their results are dropped.
pub struct Surface {
    canvas: HtmlCanvasElement,
    pub pen: CanvasRenderingContext2d,
}

impl Surface {
    pub fn on(canvas: HtmlCanvasElement) -> Result<Self, Error> {
        let pen = canvas.get_context("2d").ok().flatten().ok_or(ErrorCode::NoCanvas)?.unchecked_into();
        Ok(Self { canvas, pen })
    }

    /// Another surface, off screen. `OffscreenCanvas` would shut out iOS before 16.4.
    pub fn sibling(&self, size: Point) -> Result<Self, Error> {
        let element =
            self.canvas.owner_document().and_then(|document| document.create_element("canvas").ok());
        let surface = Self::on(element.ok_or(ErrorCode::NoCanvas)?.unchecked_into())?;
        surface.resize(size);
        Ok(surface)
    }

    pub fn resize(&self, size: Point) {
        self.canvas.set_width(size.x as u32);
        self.canvas.set_height(size.y as u32);
    }

    pub fn clear(&self, rect: Rect) {
        let [x, y, width, height] = sides(rect);
        self.pen.clear_rect(x, y, width, height);
    }

    pub fn clip(&self, rect: Rect) {
        let [x, y, width, height] = sides(rect);
        self.pen.begin_path();
        self.pen.rect(x, y, width, height);
        self.pen.clip();
    }

    pub fn draw(&self, image: &Self, rect: Rect) {
        let [x, y, width, height] = sides(rect);
        _ = self.pen.draw_image_with_html_canvas_element_and_dw_and_dh(&image.canvas, x, y, width, height);
    }

    /// Replaces a part with the same part of another surface.
    pub fn copy(&self, source: &Self, rect: Rect, alpha: f32) {
        self.pen.save();
        self.clip(rect);
        self.pen.set_global_alpha(alpha.into());
        // One pass over the pixels, where clearing and blending would take two.
        _ = self.pen.set_global_composite_operation("copy");
        _ = self.pen.draw_image_with_html_canvas_element(&source.canvas, 0.0, 0.0);
        self.pen.restore();
    }

    /// Begins a rounded rectangle. `roundRect` would shut out iOS before 16.
    pub fn rounded(&self, rect: Rect, radius: f32) {
        let [left, top, width, height] = sides(rect);
        let (right, bottom) = (left + width, top + height);
        let radius = f64::from(radius).min(width / 2.0).min(height / 2.0).max(0.0);
        let corners = [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)];
        self.pen.begin_path();
        self.pen.move_to(left + radius, top);
        for turn in corners.windows(2) {
            _ = self.pen.arc_to(turn[0].0, turn[0].1, turn[1].0, turn[1].1, radius);
        }
    }

    pub fn fill(&self, rgba: u32) {
        self.pen.set_fill_style_str(&css(rgba));
        self.pen.fill();
    }

    pub fn stroke(&self, rgba: u32, width: f32) {
        self.set_stroke(rgba, width);
        self.pen.stroke();
    }

    fn set_stroke(&self, rgba: u32, width: f32) {
        self.pen.set_stroke_style_str(&css(rgba));
        self.pen.set_line_width(width.into());
        self.pen.set_line_cap("round");
        self.pen.set_line_join("round");
    }

    /// Stretches a glyph over `rect`, and turns it about the middle.
    pub fn glyph(&self, glyph: Glyph, rect: Rect, angle: f32, tone: u32) {
        let (centre, scale) = (rect.centre(), rect.size() * 0.01);
        _ = self.pen.translate(centre.x.into(), centre.y.into());
        _ = self.pen.rotate(angle.into());
        _ = self.pen.scale(scale.x.into(), scale.y.into());
        for &(rgba, width, data) in glyph.layers() {
            let Some(path) = parsed(data) else { continue };
            let rgba = if rgba == TONED { tone } else { rgba };
            if width == FILL {
                self.pen.set_fill_style_str(&css(rgba));
                self.pen.fill_with_path_2d(&path);
            } else {
                self.set_stroke(rgba, width.into());
                self.pen.stroke_with_path(&path);
            }
        }
        _ = self.pen.reset_transform();
    }

    pub fn text(&self, text: &str, centre: Point, size: f32, rgba: u32, halo: Option<u32>) {
        self.pen.set_font(&format!("700 {}px ui-rounded,system-ui,sans-serif", size as u32));
        self.pen.set_text_align("center");
        // Digits are about this tall in any font, whereas the "middle" baseline differs between them.
        let (x, y) = (centre.x.into(), (centre.y + size * 0.36).into());
        if let Some(halo) = halo {
            self.set_stroke(halo, size * 0.25);
            _ = self.pen.stroke_text(text, x, y);
        }
        self.pen.set_fill_style_str(&css(rgba));
        _ = self.pen.fill_text(text, x, y);
    }
}

impl Drop for Surface {
    /// iOS counts a canvas against its memory limit until it is collected, unless it is emptied.
    fn drop(&mut self) {
        self.resize(Point::default());
    }
}

/// Parses each glyph's outline once. A win draws hundreds of them in a frame.
fn parsed(outline: &'static str) -> Option<Path2d> {
    thread_local!(static PATHS: RefCell<Vec<(&'static str, Path2d)>> = const { RefCell::new(Vec::new()) });
    PATHS.with_borrow_mut(|paths| {
        if let Some((_, path)) = paths.iter().find(|(known, _)| *known == outline) {
            return Some(path.clone());
        }
        let path = Path2d::new_with_path_string(outline).ok()?;
        paths.push((outline, path.clone()));
        Some(path)
    })
}

fn sides(rect: Rect) -> [f64; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(f64::from)
}
