//! The lab's figures: a search at one of its steps, and an answer beside the right one.

use super::frame::Frame;
use super::trace::{Step, Trace};
use rules::board::Cell;
use rules::path::state::{self, State};
use rules::path::{Path, rays::Ray, scan};
use scene::Point;
use scene::overlay::{Form, Overlay};
use scene::scene::Tone;

/// A colour for each number of turns, repeating after the last. The lab's key to the marks has the same colours.
const TURN_TONES: [Tone; 3] = [Tone::Info, Tone::Hint, Tone::Accent];
const TURN_LANES: [f32; 3] = [0.0, -0.24, 0.24];
/// Of the marks that pile up, only this many of the latest are drawn.
const MOST_MARKS: usize = 6000;

/// The search once the step `index` is done. Past the last step it shows the outcome, and beside that the
/// `right` path, if one is given.
pub fn search(trace: &Trace, index: usize, shows_pruned: bool, right: &[Cell]) -> Overlay {
    let mut figure = Figure::default();
    let (frame, step) = (Frame::after(trace, index), trace.steps.get(index));
    let is_searching = frame.walked.is_empty() && step.is_some();
    // The explored states fade once the path is shown.
    let alpha = if is_searching || trace.path.is_none() { 1.0 } else { 0.55 };

    if let Some(current) = frame.current.filter(|_| is_searching) {
        figure.outline(current.cell, Tone::Ink);
    }
    for &(state, _) in latest(&frame.pruned).filter(|_| shows_pruned) {
        let (from, to) = lane(state);
        figure.cross(from.toward(to, 0.42), 0.04, 0.55 * alpha);
    }
    // Depth-first search keeps no record of the states that it has left, so they are drawn faintly.
    let done_alpha = if frame.is_recursive { 0.35 } else { alpha };
    latest(&frame.done).for_each(|&state| figure.arrow(state, false, done_alpha));
    latest(frame.waiting.iter()).for_each(|&state| figure.arrow(state, true, alpha));
    frame.best.into_iter().for_each(|best| figure.arrow(best, false, alpha));
    latest(&frame.routes).for_each(|tried| figure.tried(trace.ends, tried, 0.05, 0.55 * alpha));

    match step {
        Some(&Step::State(state::Step::Prune(state, _))) => {
            let (from, to) = lane(state);
            figure.0.add(Form::Solid, Tone::Warning, 1.0, 0.06, &[from, from.toward(to, 0.7)]);
            figure.blocker(from.toward(to, 0.8));
        }
        Some(Step::State(_)) => figure.path(&frame.walked, Form::Glowing, Tone::Path),
        Some(Step::Scan(tried)) => {
            figure.tried(trace.ends, tried, 0.12, 1.0);
            if let scan::Step::Route(route) = tried {
                let whole = places(&[trace.ends[0], route.corners[0], route.corners[1], trace.ends[1]]);
                figure.0.add(Form::Dashed, Tone::Ink, 0.8, 0.05, &whole);
                route.blocker.into_iter().for_each(|cell| figure.blocker(cell.into()));
            }
        }
        None => {
            figure.path(trace.path.as_ref().map_or(&[], Path::points), Form::Glowing, Tone::Path);
            figure.path(right, Form::Dashed, Tone::Path);
        }
    }
    figure.ends(&trace.ends);
    figure.0
}

/// Up to two tiles as picked, a right path, a student's path, and the cell where that goes wrong.
pub fn answer(ends: &[Cell], right: &[Cell], given: &[Cell], fault: Option<Cell>) -> Overlay {
    let mut figure = Figure::default();
    figure.path(given, Form::Solid, Tone::Warning);
    figure.path(right, Form::Dashed, Tone::Hint);
    figure.ends(ends);
    fault.into_iter().for_each(|cell| figure.blocker(cell.into()));
    figure.0
}

#[derive(Default)]
struct Figure(Overlay);

impl Figure {
    fn path(&mut self, cells: &[Cell], form: Form, tone: Tone) {
        self.0.add(form, tone, 1.0, 0.1, &places(&cells[..cells.len().min(MOST_MARKS)]));
    }

    /// Frames the tiles picked so far, and names them A and B.
    fn ends(&mut self, tiles: &[Cell]) {
        for (&tile, letter) in tiles.iter().zip([Form::LetterA, Form::LetterB]) {
            self.outline(tile, Tone::Path);
            let centre = Point::from(tile) - Point::new(0.34, 0.34);
            self.dot(centre, 0.22, Tone::Ink, 1.0);
            self.0.add(letter, Tone::Paper, 1.0, 0.32, &[centre]);
        }
    }

    /// A cross that can be seen on top of a tile.
    fn blocker(&mut self, place: Point) {
        self.dot(place, 0.22, Tone::Warning, 1.0);
        self.dot(place, 0.19, Tone::Paper, 1.0);
        self.cross(place, 0.08, 1.0);
    }

    /// A state, as the step that led to it. It has a ring for a head while it is in the queue or stack.
    fn arrow(&mut self, state: State, is_waiting: bool, alpha: f32) {
        if state.direction.is_none() {
            return;
        }
        let ((from, to), tone) = (lane(state), tone(state.turns));
        let along = (to - from) * 0.1;
        let across = Point::new(along.y, -along.x) * 0.75;
        self.0.add(Form::Solid, tone, alpha, 0.045, &[from.toward(to, 0.16), to]);
        if is_waiting {
            self.dot(to, 0.125, tone, alpha);
            self.dot(to, 0.065, Tone::Paper, alpha);
        } else {
            self.0.add(Form::Solid, tone, alpha, 0.045, &[to - along + across, to, to - along - across]);
        }
    }

    /// A route or ray of the scan, as far as it got.
    fn tried(&mut self, [a, b]: [Cell; 2], tried: &scan::Step, width: f32, alpha: f32) {
        let route = match *tried {
            scan::Step::Ray(Ray { from, to, turns, .. }) => {
                return self.0.add(Form::Solid, tone(turns), alpha, width, &places(&[from, to]));
            }
            scan::Step::Route(route) => route,
        };
        let mut points = vec![a.into()];
        let mut steps_left = route.looked_at as f32 - if route.blocker.is_some() { 0.5 } else { 0.0 };
        for target in [route.corners[0], route.corners[1], b].map(Point::from) {
            let from: Point = points[points.len() - 1];
            let steps = (target - from).steps();
            if steps > 0.0 && steps_left > 0.0 {
                points.push(from.toward(target, (steps_left / steps).min(1.0)));
                steps_left -= steps;
            }
        }
        self.0.add(Form::Solid, tone(route.turns), alpha, width, &points);
        if route.blocker.is_some() {
            self.cross(points[points.len() - 1], 0.07, alpha);
        }
    }

    fn dot(&mut self, centre: Point, radius: f32, tone: Tone, alpha: f32) {
        self.0.add(Form::Dot, tone, alpha, radius, &[centre]);
    }

    fn cross(&mut self, centre: Point, reach: f32, alpha: f32) {
        let (falling, rising) = (Point::new(reach, reach), Point::new(reach, -reach));
        let points = [centre - falling, centre + falling, centre, centre - rising, centre + rising];
        self.0.add(Form::Solid, Tone::Warning, alpha, reach * 0.7, &points);
    }

    fn outline(&mut self, cell: Cell, tone: Tone) {
        self.0.add(Form::Frame, tone, 1.0, 0.06, &[cell.into()]);
    }
}

fn latest<I: IntoIterator<IntoIter: ExactSizeIterator>>(marks: I) -> impl Iterator<Item = I::Item> {
    let marks = marks.into_iter();
    let older = marks.len().saturating_sub(MOST_MARKS);
    marks.skip(older)
}

fn tone(turns: usize) -> Tone {
    TURN_TONES[turns % TURN_TONES.len()]
}

fn places(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| cell.into()).collect()
}

/// The step into a state. Each number of turns has its own lane, so that a cell can show all its states.
fn lane(state: State) -> (Point, Point) {
    let shift = TURN_LANES[state.turns % TURN_LANES.len()];
    let before = state.direction.map_or(state.cell, |direction| state.cell.step(direction.opposite()));
    let (from, to) = (Point::from(before), Point::from(state.cell));
    let aside = if before.row == state.cell.row { Point::new(0.0, shift) } else { Point::new(shift, 0.0) };
    (from + aside, to + aside)
}
