//! One frame as lists of things to paint, back to front, in device pixels.

use super::glyph::Glyph;
use super::{Point, Rect};

#[derive(Default)]
pub struct Scene {
    /// What lies under everything else, and seldom changes.
    pub tray: Vec<Item>,
    /// How far the tray has faded as a whole, from 0 to 1.
    pub tray_fade: f32,
    pub items: Vec<Item>,
}

impl Scene {
    /// For a canvas of half the width and height.
    pub fn halve(&mut self) {
        self.tray.iter_mut().chain(&mut self.items).for_each(|item| item.shape.halve());
    }
}

/// Half of a size, in whole pixels.
pub fn halved(size: Point) -> Point {
    (size * 0.5).round()
}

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
    /// The lab's tray, on which thin lines must be legible.
    Sheet,
    /// An empty cell, where the lab shows one.
    Square,
    Brick,
    Mortar,
    // For decorations, and the same in either theme.
    Light,
    Gold,
    Rose,
    Frost,
    Mint,
}

/// The body of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Selected,
    Hinted,
    Lit,
    Blocking,
    Frozen,
    FaceDown,
    Stone,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Holds an empty cell's place in the list, so that two frames can be compared item by item.
    Nothing,
    Tile {
        kind: u8,
        look: Look,
        ice: bool,
        /// The goal asks for it.
        wanted: bool,
        rect: Rect,
    },
    /// Turned clockwise by `angle`, in radians.
    Glyph {
        glyph: Glyph,
        centre: Point,
        size: f32,
        angle: f32,
        tone: Tone,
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
    pub fn tile(kind: u8, look: Look, rect: Rect) -> Self {
        Self::Tile { kind, look, ice: false, wanted: false, rect }
    }

    pub fn dot(centre: Point, radius: f32, tone: Tone) -> Self {
        Self::Panel { rect: Rect::at(centre).grown(radius), radius, tone, outline: None }
    }

    fn halve(&mut self) {
        match self {
            Self::Nothing => {}
            Self::Tile { rect, .. } => {
                *rect = Rect { min: halved(rect.min), max: halved(rect.min) + halved(rect.size()) }
            }
            Self::Glyph { centre, size, .. } | Self::Text { centre, size, .. } => {
                (*centre, *size) = (*centre * 0.5, *size * 0.5)
            }
            Self::Line { points, width, .. } => {
                points.iter_mut().for_each(|point| *point = *point * 0.5);
                *width *= 0.5;
            }
            Self::Panel { rect, radius, outline, .. } => {
                *rect = Rect { min: rect.min * 0.5, max: rect.max * 0.5 };
                (*radius, *outline) = (*radius * 0.5, outline.map(|width| width * 0.5));
            }
        }
    }

    pub fn faded(self, alpha: f32) -> Item {
        Item { shape: self, alpha: alpha.clamp(0.0, 1.0) }
    }

    pub fn opaque(self) -> Item {
        self.faded(1.0)
    }
}

impl Item {
    /// A rectangle that holds every pixel it paints.
    pub fn bounds(&self) -> Option<Rect> {
        match &self.shape {
            _ if self.alpha == 0.0 => None,
            Shape::Nothing => None,
            Shape::Tile { rect, .. } => Some(*rect),
            Shape::Glyph { centre, size, .. } => Some(Rect::at(*centre).grown(size * 0.75)),
            Shape::Line { points, width, .. } => {
                let corners = points.iter().map(|&point| Rect::at(point));
                Some(corners.reduce(Rect::union)?.grown(width * GLOW / 2.0))
            }
            Shape::Panel { rect, outline, .. } => Some(rect.grown(outline.unwrap_or(0.0))),
            Shape::Text { text, centre, size, .. } => {
                Some(Rect::around(*centre, Point::new(size * (text.len() as f32 + 0.5), size * 1.8)))
            }
        }
    }
}

/// Painting one more rectangle costs about as much as painting this many more pixels.
const PIXELS_PER_PART: f32 = 30_000.0;

/// A few rectangles of whole pixels that hold all that differs between two frames.
pub fn damage(before: &[Item], after: &[Item]) -> Vec<Rect> {
    let changed = (0..before.len().max(after.len()))
        .map(|index| [before.get(index), after.get(index)])
        .filter(|[old, new]| old != new);
    let mut parts: Vec<Rect> = Vec::new();
    for bounds in changed.flatten().flatten().filter_map(Item::bounds) {
        let Rect { min, max } = bounds.grown(2.0);
        let mut part = Rect { min: min.round(), max: max.round() };
        let is_better_joined = |a: Rect, b: Rect| a.union(b).area() <= a.area() + b.area() + PIXELS_PER_PART;
        while let Some(near) = parts.iter().position(|&other| is_better_joined(part, other)) {
            part = part.union(parts.swap_remove(near));
        }
        parts.push(part);
    }
    parts
}
