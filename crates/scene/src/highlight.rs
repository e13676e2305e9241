//! What is pointed out to the player: a hint, a tile's twins, or why a pick was refused.

use super::glyph::Glyph;
use super::scene::{Item, LineStyle, Look, Shape, Tone};
use super::timing::{Span, bounce};
use super::{Layout, Point};
use rules::board::{Board, Cell};
use rules::path::{Path, obstacle::Obstacle};

#[derive(Default)]
pub struct Highlight {
    pub tiles: Vec<(Cell, Look)>,
    /// A dashed line through these corners.
    route: Option<(Vec<Cell>, Tone)>,
    /// The route's corners are numbered, and those past this many are in red.
    allowed_turns: Option<usize>,
    frames: Vec<(Cell, Tone)>,
}

impl Highlight {
    pub fn pair(path: &Path) -> Self {
        let tiles = path.ends().map(|tile| (tile, Look::Hinted)).to_vec();
        Self { tiles, route: Some((path.points().to_vec(), Tone::Hint)), ..Self::default() }
    }

    pub fn twins(board: &Board, cell: Cell) -> Self {
        let twins = board.tiles().filter(|&tile| board.kind(tile) == board.kind(cell));
        Self { tiles: twins.map(|tile| (tile, Look::Lit)).collect(), ..Self::default() }
    }

    pub fn obstacle(board: &Board, obstacle: &Obstacle) -> Self {
        let mut highlight = Self::default();
        match obstacle {
            Obstacle::TooManyTurns(route) => {
                highlight.tiles.push((route.points()[0], Look::Blocking));
                highlight.route = Some((route.points().to_vec(), Tone::Warning));
                highlight.allowed_turns = (0..route.turns()).rfind(|&turns| board.allows_turns(turns));
            }
            Obstacle::BoxedIn { walls, .. } => {
                for &wall in walls {
                    match board.tile(wall) {
                        Some(_) => highlight.tiles.push((wall, Look::Blocking)),
                        None => highlight.frames.push((wall, Tone::Warning)),
                    }
                }
            }
        }
        highlight
    }

    /// The tiles beside a frozen one, any of which thaws it by going.
    pub fn thawers(board: &Board, frozen: Cell) -> Self {
        let is_beside = |tile: &Cell| (Point::from(*tile) - frozen.into()).steps() == 1.0;
        Self {
            frames: board.tiles().filter(is_beside).map(|tile| (tile, Tone::Info)).collect(),
            ..Self::default()
        }
    }

    pub fn draw(&self, layout: &Layout, scene: &mut Vec<Item>) {
        for &(cell, tone) in &self.frames {
            let width = layout.unit() * 0.08;
            let rect = layout.cell_rect(cell).grown(-width / 2.0);
            scene.push(Shape::Panel { rect, radius: width * 2.0, tone, outline: Some(width) }.opaque());
        }
        let Some((corners, tone)) = &self.route else { return };
        let points: Vec<_> = corners.iter().map(|&cell| layout.centre(cell.into())).collect();
        let width = layout.line_width();
        let line = |width, tone, style| Shape::Line { points: points.clone(), width, tone, style }.opaque();
        // A pale band under the dashes keeps them plain to see on any backdrop.
        scene.extend([
            line(width * 1.7, Tone::Paper, LineStyle::Solid),
            line(width, *tone, LineStyle::Dashed),
        ]);
        if let Some(allowed) = self.allowed_turns {
            for (number, &corner) in (1..points.len() - 1).zip(&points[1..]) {
                let tone = if number > allowed { Tone::Warning } else { Tone::Ink };
                draw_badge(number, corner, tone, layout, scene);
            }
        }
    }
}

fn draw_badge(number: usize, at: Point, tone: Tone, layout: &Layout, scene: &mut Vec<Item>) {
    let radius = layout.unit() * 0.24;
    // The ring may run along the very edge of the canvas.
    let centre = layout.keep_inside(at, Point::new(radius, radius));
    let text = number.to_string();
    scene.push(Shape::dot(centre, radius, tone).opaque());
    scene.push(Shape::Text { text, centre, size: radius * 1.4, tone: Tone::Paper, halo: false }.opaque());
}

/// A hand that shows a newcomer which pair to tap. It bobs for a while and then rests, so that an idle
/// page draws no frames.
pub struct Hand {
    pub pair: [Cell; 2],
    pub bobbing: Span,
}

impl Hand {
    pub const BOBBING_MS: f64 = 3200.0;

    pub fn draw(&self, selected: Option<Cell>, layout: &Layout, now: f64, scene: &mut Vec<Item>) {
        let next = self.pair[usize::from(selected == Some(self.pair[0]))];
        let size = layout.unit() * 0.9;
        let away = size * (0.6 + 0.2 * bounce(self.bobbing.progress(now) * 4.0));
        let centre = layout.centre(next.into()) + Point::new(0.5, 0.86) * away;
        let centre = layout.keep_inside(centre, Point::new(size, size) * 0.4);
        scene
            .push(Shape::Glyph { glyph: Glyph::Hand, centre, size, angle: -0.5, tone: Tone::Paper }.opaque());
    }
}
