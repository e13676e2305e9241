//! Contact sheets, for checking a set by eye.

use crate::distance::{TILE_PIXELS, VISIONS, see, unit};
use crate::face::Face;
use tiny_skia::{ColorU8, Pixmap, PixmapPaint, Transform};

const COLUMNS: u32 = 30;

/// The faces at their smallest, once for each kind of vision.
pub fn contact_sheet(faces: &[&Face]) -> Pixmap {
    let rows = (faces.len() as u32).div_ceil(COLUMNS);
    let height = VISIONS.len() as u32 * rows * TILE_PIXELS;
    let mut sheet = Pixmap::new(COLUMNS * TILE_PIXELS, height).expect("a set has faces");
    for (band, vision) in (0..).zip(&VISIONS) {
        for (index, face) in (0..).zip(faces) {
            let mut tile = face.on_tile(TILE_PIXELS);
            for pixel in tile.pixels_mut() {
                let [red, green, blue] = see(vision, [pixel.red(), pixel.green(), pixel.blue()].map(unit))
                    .map(|linear| (linear.powf(1.0 / 2.2) * 255.0) as u8);
                *pixel = ColorU8::from_rgba(red, green, blue, 255).premultiply();
            }
            let [x, y] = [index % COLUMNS, band * rows + index / COLUMNS].map(|n| (n * TILE_PIXELS) as i32);
            sheet.draw_pixmap(x, y, tile.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        }
    }
    sheet
}
