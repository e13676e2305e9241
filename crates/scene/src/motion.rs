//! Where each tile is drawn while it catches up with the cell that it is already in.

use super::Point;
use super::timing::{Span, bounce, ease_in_out, ease_out};
use rules::board::{Board, Cell, Slide};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Movement {
    #[default]
    Slide,
    /// Across the board, in a shuffle.
    Fly,
    Shake,
    Appear,
    Pulse,
}

#[derive(Clone, Copy, Debug, Default)]
struct Motion {
    movement: Movement,
    from: Point,
    span: Span,
}

/// Where and how large a tile is drawn.
pub struct Pose {
    pub place: Point,
    pub scale: f32,
}

/// One entry per cell, for the tile in that cell.
#[derive(Default)]
pub struct Motions(Vec<Motion>);

impl Motions {
    pub fn at_rest(board: &Board) -> Self {
        Self(vec![Motion::default(); board.area()])
    }

    pub fn movement(&self, index: usize, now: f64) -> Option<Movement> {
        self.0.get(index).filter(|motion| !motion.span.is_over(now)).map(|motion| motion.movement)
    }

    pub fn any(&self, now: f64) -> bool {
        self.0.iter().any(|motion| !motion.span.is_over(now))
    }

    pub fn pose(&self, board: &Board, index: usize, now: f64) -> Pose {
        let home = Point::from(board.cell(index));
        let Motion { movement, from, span } = self.0[index];
        let t = span.progress(now);
        match movement {
            _ if span.is_over(now) => Pose { place: home, scale: 1.0 },
            Movement::Slide | Movement::Fly => Pose { place: from.toward(home, ease_in_out(t)), scale: 1.0 },
            Movement::Shake => {
                let zigzag = ((t * 3.0 + 0.75).fract() - 0.5).abs() * 4.0 - 1.0;
                Pose { place: home + Point::new(0.12 * zigzag * (1.0 - t), 0.0), scale: 1.0 }
            }
            Movement::Appear => Pose { place: home, scale: 0.4 + 0.6 * ease_out(t) },
            Movement::Pulse => Pose { place: home, scale: 1.0 + 0.16 * bounce(t * 3.0) },
        }
    }

    /// Starts a motion that stays within the tile's cell, unless the tile is still on its way there.
    pub fn start_in_place(&mut self, board: &Board, cell: Cell, movement: Movement, span: Span) {
        let index = board.index(cell);
        if !matches!(self.movement(index, span.start), Some(Movement::Slide | Movement::Fly)) {
            self.0[index] = Motion { movement, from: cell.into(), span };
        }
    }

    pub fn stop(&mut self, board: &Board, cell: Cell) {
        self.0[board.index(cell)] = Motion::default();
    }

    /// Each tile sets out from wherever it is drawn now. One that is already moving does not wait.
    pub fn slide(&mut self, board: &Board, slide: Slide, now: f64, span: Span) {
        let from = self.pose(board, slide.from.into(), now).place;
        let under_way = self.movement(slide.from.into(), now) == Some(Movement::Slide)
            && self.0[usize::from(slide.from)].span.start < now;
        let span = if under_way { Span { start: now, ..span } } else { span };
        self.0[usize::from(slide.from)] = Motion::default();
        self.0[usize::from(slide.to)] = Motion { movement: Movement::Slide, from, span };
    }

    /// Sends each tile of `before` to a cell that holds its kind in `after`.
    pub fn fly(&mut self, before: &Board, after: &Board, now: f64, span: Span) {
        let mut places = vec![Vec::new(); usize::from(rules::board::MAX_KIND) + 1];
        for tile in before.tiles() {
            places[usize::from(before.kind(tile))].push(self.pose(before, before.index(tile), now).place);
        }
        for (index, motion) in self.0.iter_mut().enumerate() {
            *motion = places[usize::from(after.kind_at(index))]
                .pop()
                .map(|from| Motion { movement: Movement::Fly, from, span })
                .unwrap_or_default();
        }
    }
}
