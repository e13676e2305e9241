//! One frame as a list of things to paint, back to front, in device pixels.

use super::{Point, Rect};

/// A colour by its meaning. The theme decides what it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Path,
    Hint,
    Warning,
    Info,
    Accent,
    Ink,
    Paper,
    Tray,
    /// An empty cell, where the lab shows one.
    Square,
}

/// The body of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Selected,
    Hinted,
    Lit,
    Wall,
    FaceDown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Holds an empty cell's place in the list, so that two frames can be compared item by item.
    Nothing,
    Tile {
        kind: u8,
        look: Look,
        rect: Rect,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        tone: Tone,
        style: LineStyle,
    },
    /// A rounded rectangle: filled, or outlined with this width.
    Panel {
        rect: Rect,
        radius: f32,
        tone: Tone,
        outline: Option<f32>,
    },
    Text {
        text: String,
        centre: Point,
        size: f32,
        tone: Tone,
        halo: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    Solid,
    Dashed,
    Glowing,
}

/// A glowing line's halo is this many times as wide as the line.
pub const GLOW: f32 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    pub alpha: f32,
}

impl Shape {
    pub fn dot(centre: Point, radius: f32, tone: Tone) -> Self {
        Self::Panel {
            rect: Rect::around(centre, Point::default()).grown(radius),
            radius,
            tone,
            outline: None,
        }
    }

    pub fn faded(self, alpha: f32) -> Item {
        Item { shape: self, alpha: alpha.min(1.0) }
    }

    pub fn opaque(self) -> Item {
        self.faded(1.0)
    }

    /// A rectangle that holds every pixel it paints.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Nothing => None,
            Self::Tile { rect, .. } => Some(*rect),
            Self::Line { points, width, .. } => {
                let corners = points.iter().map(|&point| Rect { min: point, max: point });
                Some(corners.reduce(Rect::union)?.grown(width * GLOW / 2.0))
            }
            Self::Panel { rect, outline, .. } => Some(rect.grown(outline.unwrap_or(0.0))),
            Self::Text { text, centre, size, .. } => {
                Some(Rect::around(*centre, Point::new(size * (text.len() as f32 + 0.5), size * 1.8)))
            }
        }
    }
}

/// The whole pixels that differ between two frames, if any do.
pub fn damage(before: &[Item], after: &[Item]) -> Option<Rect> {
    let changed = (0..before.len().max(after.len()))
        .map(|index| [before.get(index), after.get(index)])
        .filter(|[old, new]| old != new);
    let rect =
        changed.flatten().flatten().filter_map(|item| item.shape.bounds()).reduce(Rect::union)?.grown(2.0);
    Some(Rect { min: rect.min.round(), max: rect.max.round() })
}
