//! Where the board lies on the canvas. Everything here is in device pixels, and cells are a whole
//! number of them, so that tiles are copied and never resampled.

use super::{Point, Rect};
use rules::board::Cell;

/// iOS draws nothing on a larger canvas.
const MAX_CANVAS_PIXELS: f32 = 16_777_216.0;
const MAX_CANVAS_SIDE: f32 = 16_384.0;

// In CSS pixels.
const NARROWEST_RING: f32 = 9.0;
/// A path round the outside is plain to see in this. Cells give way to it until they are down to `SNUG_CELL`.
const ROOMY_RING: f32 = 15.0;
const SNUG_CELL: f32 = 32.0;
const SMALLEST_TAPPABLE: f32 = 24.0;
const PANNING_CELL: f32 = 32.0;
const LARGEST_ZOOMED_CELL: f32 = 64.0;
const LARGEST_CELL: f32 = 104.0;
const COMFORTABLE_CELL: f32 = 44.0;

// A card is a tile that bears a text. These are ratios of its sides.
const TALLEST_CARD: f32 = 1.25;
const WIDEST_CARD: f32 = 6.0;
const BEST_FOR_TEXT: f32 = 2.2;

/// A board is turned only if that makes its tiles this much larger.
const WORTH_TURNING: f32 = 1.15;

const TALLEST_TILE: f32 = 1.3;
const WIDEST_TILE: f32 = 1.12;

/// What lies on a round's cards asks this of them.
#[derive(Clone, Copy, Debug, Default)]
pub struct CardNeeds {
    /// In CSS pixels. The page finds it by setting the texts at the cards' width, which does not depend on it.
    pub least_height: f32,
    /// Pictures suit a square, and texts a wide card.
    pub has_pictures: bool,
}

/// The canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Point,
    /// Device pixels per CSS pixel.
    pub ratio: f32,
}

impl Viewport {
    /// A canvas of `device` pixels, or as near to that as every browser can draw.
    pub fn new(css_width: f32, device: Point) -> Self {
        let device = Point::new(device.x.max(1.0), device.y.max(1.0));
        let by_area = (MAX_CANVAS_PIXELS / (device.x * device.y)).sqrt();
        let shrink = by_area.min(MAX_CANVAS_SIDE / device.x.max(device.y)).min(1.0);
        let size = Point::new((device.x * shrink).floor().max(1.0), (device.y * shrink).floor().max(1.0));
        Self { size, ratio: size.x / css_width.max(1.0) }
    }

    pub fn rect(self) -> Rect {
        Rect { min: Point::default(), max: self.size }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub viewport: Viewport,
    /// The board's rows are drawn as columns.
    pub turned: bool,
    /// As they are drawn.
    pub rows: usize,
    pub cols: usize,
    pub cell: Point,
    /// How thick the ring is drawn.
    pub ring: Point,
    /// The top left corner of the first cell, within `content`.
    pub origin: Point,
    /// What can be scrolled through. It is the viewport's size unless the board pans.
    pub content: Point,
    /// Fitted whole, the tiles would be too small to tap.
    pub zooms: bool,
    pub scroll: Point,
}

impl Layout {
    /// `wide_ring` makes room for a ring of whole cells and for numbers beyond it. `zoomed_cell` is
    /// the cell width that the player chose, in CSS pixels.
    pub fn fit(
        viewport: Viewport,
        rows: usize,
        cols: usize,
        wide_ring: bool,
        zoomed_cell: Option<f32>,
    ) -> Self {
        let Viewport { size, ratio } = viewport;
        let counts = Point::new(cols as f32, rows as f32);
        let spare = (size - counts * (SNUG_CELL * ratio)) * (0.5 / ratio);
        let narrow_margin = spare.x.min(spare.y).clamp(NARROWEST_RING, ROOMY_RING) * ratio;
        let (margin_cells, least_margin) = if wide_ring { (1.5, 0.0) } else { (0.28, narrow_margin) };
        let room = |space: f32, count: f32| {
            (space / (count + 2.0 * margin_cells)).min((space - 2.0 * least_margin) / count).max(1.0)
        };
        let (widest, tallest) = (room(size.x, counts.x), room(size.y, counts.y));
        let fitted = widest.min(tallest).min(LARGEST_CELL * ratio);

        let zooms = fitted.floor() < SMALLEST_TAPPABLE * ratio;
        // The lab is for seeing a whole search, so it starts zoomed out.
        let wanted = zoomed_cell.unwrap_or(if wide_ring { 0.0 } else { PANNING_CELL });
        let width = if zooms { (wanted.min(LARGEST_ZOOMED_CELL) * ratio).max(fitted) } else { fitted };
        let height = tallest.min(width * TALLEST_TILE).max(width);
        // Small tiles take any spare width too, to be easier to hit.
        let spread = widest.min(width * WIDEST_TILE).min(COMFORTABLE_CELL * ratio);
        let cell =
            Point::new(if zooms || wide_ring { width } else { width.max(spread) }.floor(), height.floor());

        let board = Point::new(cell.x * counts.x, cell.y * counts.y);
        let margin = |cell: f32| (cell * margin_cells).max(least_margin).floor();
        let content = Point::new(
            size.x.max(board.x + 2.0 * margin(cell.x)),
            size.y.max(board.y + 2.0 * margin(cell.y)),
        );
        let origin = ((content - board) * 0.5).round();
        let narrow = origin.x.min(origin.y).min((cell.x * 0.4).max(least_margin));
        let ring = if wide_ring { cell } else { Point::new(narrow, narrow) };
        Self {
            viewport,
            turned: false,
            rows,
            cols,
            cell,
            ring,
            origin,
            content,
            zooms,
            scroll: Point::default(),
        }
    }

    /// Like [`Self::fit`], for a board that may be turned. It stays as it is unless the other way is much better, so that
    /// a bar that comes and goes does not turn it under the player's finger.
    pub fn fit_either_way(
        viewport: Viewport,
        rows: usize,
        cols: usize,
        is_turned: bool,
        zoomed_cell: Option<f32>,
    ) -> Self {
        let lay = |turned, zoomed_cell| {
            let (rows, cols) = if turned { (cols, rows) } else { (rows, cols) };
            Self { turned, ..Self::fit(viewport, rows, cols, false, zoomed_cell) }
        };
        let (as_it_is, other) = (lay(is_turned, Some(0.0)), lay(!is_turned, Some(0.0)));
        let turns = other.unit() > WORTH_TURNING * as_it_is.unit() || (as_it_is.zooms && !other.zooms);
        lay(is_turned != turns, zoomed_cell)
    }

    /// Cards take all the room that there is. The board is turned if that suits their `needs`, and scrolls if they need
    /// more. With none it does neither.
    pub fn fit_cards(viewport: Viewport, rows: usize, cols: usize, needs: Option<CardNeeds>) -> Self {
        let CardNeeds { least_height, has_pictures } = needs.unwrap_or_default();
        let Viewport { size, ratio } = viewport;
        let margin = (ROOMY_RING * ratio).floor();
        let (ring, scroll) = (Point::new(margin, margin), Point::default());
        let room = size - ring * 2.0;
        let share = |rows, cols| Point::new(room.x / cols as f32, room.y / rows as f32);
        let worth = |cell: Point| cell.x.min(cell.y * if has_pictures { 1.0 } else { BEST_FOR_TEXT });
        let turned = needs.is_some() && worth(share(cols, rows)) > WORTH_TURNING * worth(share(rows, cols));
        let (rows, cols) = if turned { (cols, rows) } else { (rows, cols) };

        let Point { x: widest, y: tallest } = share(rows, cols);
        let width = widest.min(tallest.max(COMFORTABLE_CELL * ratio) * WIDEST_CARD).floor().max(1.0);
        let height = tallest.min(width * TALLEST_CARD).floor().max((least_height * ratio).ceil()).max(1.0);
        let board = Point::new(width * cols as f32, height * rows as f32);
        let content = Point::new(size.x, size.y.max(board.y + 2.0 * margin));
        let (cell, origin) = (Point::new(width, height), ((content - board) * 0.5).round());
        Self { viewport, turned, rows, cols, cell, ring, origin, content, zooms: false, scroll }
    }

    /// Whether there may be more to scroll to.
    pub fn pans(&self) -> bool {
        self.zooms || self.content != self.viewport.size
    }

    /// From a place or a direction on the board to the same on the screen, or back.
    pub fn turn(&self, point: Point) -> Point {
        if self.turned { Point::new(point.y, point.x) } else { point }
    }

    /// Where on the canvas the middle of a place on the board is. The ring is squeezed to its thickness.
    pub fn centre(&self, place: Point) -> Point {
        let along = |place: f32, count: usize, cell: f32, ring: f32| {
            ((place + 0.5) * cell).max(-ring / 2.0).min(count as f32 * cell + ring / 2.0)
        };
        let place = self.turn(place);
        let x = along(place.x, self.cols, self.cell.x, self.ring.x);
        let y = along(place.y, self.rows, self.cell.y, self.ring.y);
        self.origin - self.scroll + Point::new(x, y)
    }

    /// The place on the board at a point of the canvas.
    pub fn place(&self, point: Point) -> Point {
        let inside = point + self.scroll - self.origin;
        self.turn(Point::new(inside.x / self.cell.x - 0.5, inside.y / self.cell.y - 0.5))
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::around(self.centre(cell.into()), self.cell)
    }

    /// The length that drawings are measured in: a cell's shorter side.
    pub fn unit(&self) -> f32 {
        self.cell.x.min(self.cell.y)
    }

    /// How wide a path is drawn. Its bright part must fit in the ring.
    pub fn line_width(&self) -> f32 {
        (self.unit() * 0.125).min(self.ring.x * 0.45)
    }

    /// The nearest place to `centre` for something that reaches this far from it, and must not be cut off.
    pub fn keep_inside(&self, centre: Point, reach: Point) -> Point {
        let (min, max) = (reach - self.scroll, self.content - reach - self.scroll);
        Point::new(centre.x.max(min.x).min(max.x), centre.y.max(min.y).min(max.y))
    }

    /// The cells, without the ring.
    pub fn board(&self) -> Rect {
        let min = self.origin - self.scroll;
        let size = Point::new(self.cell.x * self.cols as f32, self.cell.y * self.rows as f32);
        Rect { min, max: min + size }
    }

    /// The board with its ring.
    pub fn tray(&self) -> Rect {
        let Rect { min, max } = self.board();
        Rect { min: min - self.ring, max: max + self.ring }
    }

    pub fn tray_radius(&self) -> f32 {
        self.ring.x.min(self.unit() * 0.4)
    }
}
