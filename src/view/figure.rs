//! The lab's figures: a search at one of its steps, and an answer beside the right one.

use super::scene::{Item, LineStyle, Shape, Tone};
use super::{Layout, Point, Rect};
use crate::board::{Cell, Move};
use crate::lab::trace::{Step, Trace};
use crate::path::bfs::{self, State};
use crate::path::{Path, scan};

/// By the number of turns. The lab's key to the marks has the same colours.
const TURN_TONES: [Tone; 4] = [Tone::Info, Tone::Hint, Tone::Accent, Tone::Warning];

/// Shapes in which a cell is the unit, and a cell's middle is its row and column.
#[derive(Default)]
pub struct Figure(Vec<Item>);

impl Figure {
    /// The search once the step `index` is done. Past the last step, it shows the outcome.
    pub fn search(trace: &Trace, index: usize, shows_pruned: bool) -> Self {
        let mut figure = Self::default();
        let (frame, step) = (trace.frame(index), trace.steps.get(index));
        // What was explored steps back once the path is the subject.
        let alpha =
            if frame.walked.is_empty() && step.is_some() || trace.path.is_none() { 1.0 } else { 0.55 };

        if let Some(current) = frame.current().filter(|_| frame.walked.is_empty() && step.is_some()) {
            figure.outline(current.cell, Tone::Ink);
        }
        for &(state, _) in frame.pruned.iter().filter(|_| shows_pruned) {
            let (from, to) = lane(state);
            figure.cross(from.toward(to, 0.42), 0.04, 0.55 * alpha);
        }
        for (order, &state) in frame.visited.iter().enumerate().skip(1) {
            figure.arrow(state, order >= frame.dequeued, alpha);
        }
        if let Some(best) = frame.best {
            figure.arrow(best, false, alpha);
        }
        for route in &frame.routes {
            figure.route(trace.pair, route, 0.05, 0.55 * alpha);
        }
        match step {
            Some(&Step::Bfs(bfs::Step::Prune(state, _))) => {
                let (from, to) = lane(state);
                figure.line(vec![from, from.toward(to, 0.7)], 0.06, Tone::Warning, LineStyle::Solid, 1.0);
                figure.blocker(from.toward(to, 0.8));
            }
            Some(Step::Bfs(_)) => figure.path(&frame.walked, Tone::Path, LineStyle::Glowing),
            Some(Step::Scan(route)) => {
                let whole = places(&[trace.pair.a, route.corners[0], route.corners[1], trace.pair.b]);
                figure.line(whole, 0.05, Tone::Ink, LineStyle::Dashed, 0.8);
                figure.route(trace.pair, route, 0.12, 1.0);
                if let Some(tile) = route.blocker {
                    figure.blocker(tile.into());
                }
            }
            None => {
                figure.path(trace.path.as_ref().map_or(&[], Path::points), Tone::Path, LineStyle::Glowing)
            }
        }
        figure
    }

    pub fn path(&mut self, cells: &[Cell], tone: Tone, style: LineStyle) {
        self.line(places(cells), 0.1, tone, style, 1.0);
    }

    /// Frames the tiles picked so far, and names them A and B.
    pub fn ends(&mut self, tiles: &[Cell]) {
        for (&tile, name) in tiles.iter().zip(["A", "B"]) {
            self.outline(tile, Tone::Path);
            let centre = Point::from(tile) - Point::new(0.34, 0.34);
            self.dot(centre, 0.22, Tone::Ink, 1.0);
            self.0.push(
                Shape::Text { text: name.into(), centre, size: 0.32, tone: Tone::Paper, halo: false }
                    .opaque(),
            );
        }
    }

    /// A cross that can be seen on top of a tile.
    pub fn blocker(&mut self, place: Point) {
        self.dot(place, 0.22, Tone::Warning, 1.0);
        self.dot(place, 0.19, Tone::Paper, 1.0);
        self.cross(place, 0.08, 1.0);
    }

    /// A state, as the step that led to it. It has a ring for a head while it waits in the queue.
    fn arrow(&mut self, state: State, is_queued: bool, alpha: f32) {
        let ((from, to), tone) = (lane(state), TURN_TONES[usize::from(state.turns)]);
        let along = (to - from) * 0.1;
        let across = Point::new(along.y, -along.x) * 0.75;
        self.line(vec![from.toward(to, 0.16), to], 0.045, tone, LineStyle::Solid, alpha);
        if is_queued {
            self.dot(to, 0.125, tone, alpha);
            self.dot(to, 0.065, Tone::Paper, alpha);
        } else {
            self.line(
                vec![to - along + across, to, to - along - across],
                0.045,
                tone,
                LineStyle::Solid,
                alpha,
            );
        }
    }

    /// A route of the scan, as far as it got.
    fn route(&mut self, pair: Move, route: &scan::Step, width: f32, alpha: f32) {
        let mut points = vec![pair.a.into()];
        let mut steps_left = route.looked_at as f32 - if route.blocker.is_some() { 0.5 } else { 0.0 };
        for target in [route.corners[0], route.corners[1], pair.b].map(Point::from) {
            let from: Point = points[points.len() - 1];
            let steps = (target - from).steps();
            if steps > 0.0 && steps_left > 0.0 {
                points.push(from.toward(target, (steps_left / steps).min(1.0)));
                steps_left -= steps;
            }
        }
        let end = points[points.len() - 1];
        self.line(points, width, TURN_TONES[usize::from(route.turns)], LineStyle::Solid, alpha);
        if route.blocker.is_some() {
            self.cross(end, 0.07, alpha);
        }
    }

    fn line(&mut self, points: Vec<Point>, width: f32, tone: Tone, style: LineStyle, alpha: f32) {
        self.0.push(Shape::Line { points, width, tone, style }.faded(alpha));
    }

    fn dot(&mut self, centre: Point, radius: f32, tone: Tone, alpha: f32) {
        self.0.push(Shape::dot(centre, radius, tone).faded(alpha));
    }

    fn cross(&mut self, centre: Point, reach: f32, alpha: f32) {
        let (falling, rising) = (Point::new(reach, reach), Point::new(reach, -reach));
        let points = vec![centre - falling, centre + falling, centre, centre - rising, centre + rising];
        self.line(points, reach * 0.7, Tone::Warning, LineStyle::Solid, alpha);
    }

    fn outline(&mut self, cell: Cell, tone: Tone) {
        let rect = Rect::around(cell.into(), Point::new(0.96, 0.96));
        self.0.push(Shape::Panel { rect, radius: 0.18, tone, outline: Some(0.06) }.opaque());
    }

    /// Adds the shapes to a scene, in its pixels.
    pub fn draw(&self, layout: &Layout, scene: &mut Vec<Item>) {
        let (first, Point { x: unit, y: height }) = (layout.centre(Point::default()), layout.cell);
        let place = |point: &mut Point| *point = first + Point::new(point.x * unit, point.y * height);
        for mut item in self.0.iter().cloned() {
            match &mut item.shape {
                Shape::Line { points, width, .. } => {
                    points.iter_mut().for_each(place);
                    *width = (*width * unit).max(1.2 * layout.viewport.ratio);
                }
                Shape::Panel { rect, radius, outline, .. } => {
                    // An outline fits its cell, but a dot stays round where cells are tall.
                    let (mut centre, size) = (rect.min.toward(rect.max, 0.5), rect.size());
                    place(&mut centre);
                    let size =
                        Point::new(size.x * unit, size.y * if outline.is_some() { height } else { unit });
                    *rect = Rect::around(centre, size);
                    *radius *= unit;
                    *outline = outline.map(|width| width * unit);
                }
                Shape::Text { centre, size, .. } => {
                    place(centre);
                    *size *= unit;
                }
                _ => {}
            }
            scene.push(item);
        }
    }
}

fn places(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| cell.into()).collect()
}

/// The step into a state. Each number of turns has its own lane, so that a cell can show all its states.
fn lane(state: State) -> (Point, Point) {
    let shift = [0.0, -0.24, 0.24, 0.24][usize::from(state.turns)];
    let before = state.direction.map_or(state.cell, |direction| state.cell.step(direction.opposite()));
    let (from, to) = (Point::from(before), Point::from(state.cell));
    let aside = if before.row == state.cell.row { Point::new(0.0, shift) } else { Point::new(shift, 0.0) };
    (from + aside, to + aside)
}
