//! Still figures drawn over the tiles, given in cells: hints, reasons, and row and column numbers.

use super::scene::{Item, LineStyle, Shape, Tone};
use super::{Layout, Point};
use crate::board::Cell;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line {
        cells: Vec<Cell>,
        tone: Tone,
        style: LineStyle,
    },
    /// A number in a disc.
    Badge {
        cell: Cell,
        number: usize,
        tone: Tone,
    },
}

/// How wide a path is drawn. Its glow must fit in the ring.
pub fn line_width(layout: &Layout) -> f32 {
    (layout.cell.x * 0.11).min(layout.ring.x * 0.5)
}

impl Mark {
    pub fn draw(&self, layout: &Layout, scene: &mut Vec<Item>) {
        match *self {
            Self::Line { ref cells, tone, style } => {
                let points = cells.iter().map(|&cell| layout.centre(cell.into())).collect();
                scene.push(Shape::Line { points, width: line_width(layout), tone, style }.opaque());
            }
            Self::Badge { cell, number, tone } => {
                let radius = layout.cell.x * 0.24;
                // A narrow ring may run along the very edge of the canvas.
                let inside =
                    |at: f32, scroll: f32, size: f32| at.max(radius - scroll).min(size - radius - scroll);
                let Point { x, y } = layout.centre(cell.into());
                let Layout { scroll, content, .. } = *layout;
                let centre = Point::new(inside(x, scroll.x, content.x), inside(y, scroll.y, content.y));
                let text = number.to_string();
                scene.push(Shape::dot(centre, radius, tone).opaque());
                scene.push(
                    Shape::Text { text, centre, size: radius * 1.4, tone: Tone::Paper, halo: false }.opaque(),
                );
            }
        }
    }
}

/// Row and column numbers outside a wide ring, and the cells within it.
pub fn draw_numbers(layout: &Layout, scene: &mut Vec<Item>) {
    let tray = layout.tray();
    let size = layout.cell.x * 0.36;
    // Pale squares tell the board from its ring, and let the eye count cells.
    for (row, col) in
        (0..layout.rows as i32).flat_map(|row| (0..layout.cols as i32).map(move |col| (row, col)))
    {
        let rect = layout.cell_rect(Cell::new(row, col)).grown(-0.03 * layout.cell.x);
        scene.push(Shape::Panel { rect, radius: size * 0.4, tone: Tone::Square, outline: None }.opaque());
    }
    let mut label = |number: i32, centre| {
        scene.push(
            Shape::Text { text: number.to_string(), centre, size, tone: Tone::Ink, halo: false }.faded(0.8),
        );
    };
    for row in -1..=layout.rows as i32 {
        label(row, Point::new(tray.min.x - size * 0.75, layout.centre(Cell::new(row, 0).into()).y));
    }
    for col in -1..=layout.cols as i32 {
        label(col, Point::new(layout.centre(Cell::new(0, col).into()).x, tray.min.y - size * 0.7));
    }
}
