//! A scene from the game's state, its effects and the time. No canvas is touched here.

pub mod art;
mod flourish;
mod geometry;
mod layout;
pub mod marks;
mod motion;
pub mod overlay;
pub mod scene;
mod timing;

pub use geometry::{Point, Rect};
pub use layout::{Layout, Viewport};

use crate::board::{Board, Cell, EMPTY};
use crate::game::{Effect, Game, Status};
use crate::path::{Path, obstacle::Obstacle};
use crate::rules::Match;
use flourish::{Figure, Flourish};
use marks::Mark;
use motion::{Gait, Motions};
use scene::{Item, LineStyle, Look, Shape, Tone};
use timing::Span;

/// Tiles wait this long after a match before they slide, so that its path can be seen.
const SLIDE_DELAY_MS: f64 = 130.0;
const SLIDE_MS: f64 = 190.0;
const SHUFFLE_MS: f64 = 480.0;
const APPEAR_MS: f64 = 200.0;

/// What is pointed out until the player's next action.
#[derive(Default)]
struct Callout {
    tiles: Vec<(Cell, Look)>,
    marks: Vec<Mark>,
}

#[derive(Default)]
pub struct View {
    reduced_motion: bool,
    /// Shows the ring as whole cells, with row and column numbers.
    pub numbered: bool,
    /// What the lab draws over the tiles.
    pub overlay: overlay::Overlay,
    callout: Callout,
    motions: Motions,
    flourishes: Vec<Flourish>,
}

impl View {
    pub fn set_reduced_motion(&mut self, reduced: bool, board: &Board) {
        self.reduced_motion = reduced;
        if reduced {
            self.motions = Motions::at_rest(board);
        }
    }

    /// Drops every animation, and shows a board that has nothing to do with the last.
    pub fn reset(&mut self, board: &Board, now: f64) {
        self.callout = Callout::default();
        self.flourishes.clear();
        self.motions = Motions::at_rest(board);
        if !self.reduced_motion && !self.numbered {
            let ripple = 160.0 / (board.rows() + board.cols()) as f64;
            for tile in board.tiles() {
                let span = Span::new(now + ripple * f64::from(tile.row + tile.col), APPEAR_MS);
                self.motions.stir(board, tile, Gait::Appear, span);
            }
        }
    }

    /// Starts showing an effect. `board` is the game's present board.
    pub fn show(&mut self, effect: &Effect, board: &Board, now: f64) {
        self.callout = Callout::default();
        match effect {
            Effect::Matched { matched, points, .. } => self.show_match(matched, *points, board, now),
            Effect::Unmatched(matched) => self.show_unmatch(matched, board, now),
            Effect::Shuffled { shuffle, automatic } => {
                let delay = if *automatic { 2.0 * SLIDE_DELAY_MS } else { 0.0 };
                self.motions.fly(&shuffle.before, &shuffle.after, now, Span::new(now + delay, SHUFFLE_MS));
            }
            Effect::Unshuffled(shuffle) => {
                self.flourishes.clear();
                self.motions.fly(&shuffle.after, &shuffle.before, now, Span::new(now, SHUFFLE_MS));
            }
            Effect::Different(picks) | Effect::Blocked(picks, _) => {
                for &tile in picks {
                    self.motions.stir(board, tile, Gait::Shake, Span::new(now, 320.0));
                }
                if let Effect::Blocked(_, obstacle) = effect {
                    self.callout = explain(obstacle, board);
                }
            }
            Effect::Hinted(hint) => {
                let cells = hint.path.points().to_vec();
                self.callout.tiles = vec![(hint.pair.a, Look::Hinted), (hint.pair.b, Look::Hinted)];
                self.callout.marks = vec![Mark::Line { cells, tone: Tone::Hint, style: LineStyle::Dashed }];
                for tile in [hint.pair.a, hint.pair.b] {
                    self.motions.stir(board, tile, Gait::Appear, Span::new(now, APPEAR_MS));
                }
            }
            Effect::Jumped => self.reset(board, now),
            Effect::Paused | Effect::Lost => {
                self.flourishes.clear();
                self.motions = Motions::at_rest(board);
            }
            Effect::Won if !self.reduced_motion => self.add(Figure::Confetti, now + 150.0, 1300.0),
            Effect::Frozen(tile) => self.motions.stir(board, *tile, Gait::Shake, Span::new(now, 320.0)),
            Effect::Selected(_) | Effect::Deselected | Effect::Resumed | Effect::Won => {}
            Effect::Earned(_) | Effect::Spent(_) | Effect::Unspent(_) | Effect::Hammer { .. } => {}
        }
        self.set_reduced_motion(self.reduced_motion, board);
    }

    fn add(&mut self, figure: Figure, start: f64, duration: f64) {
        self.flourishes.push(Flourish { figure, span: Span::new(start, duration) });
    }

    fn show_match(&mut self, matched: &Match, points: u32, board: &Board, now: f64) {
        // A program can match faster than frames are drawn, or with none drawn at all.
        const MOST_FLOURISHES: usize = 48;
        self.flourishes.drain(..self.flourishes.len().saturating_sub(MOST_FLOURISHES));
        let lively = !self.reduced_motion;
        self.add(Figure::Beam(matched.path.points().iter().map(|&cell| cell.into()).collect()), now, 420.0);
        for tile in [matched.pair.a, matched.pair.b] {
            let place = self.motions.pose(board, board.index(tile), now).place;
            self.motions.stop(board, tile);
            self.add(Figure::Ghost { place, kind: matched.kind, swells: lively }, now, 280.0);
            if lively {
                self.add(Figure::Sparks(place), now + 130.0 + f64::from(place.x), 420.0);
            }
        }
        let label = Figure::Points {
            place: matched.path.ends()[1].into(),
            text: format!("+{points}"),
            rises: lively,
        };
        self.add(label, now + 140.0, 480.0);
        for &slide in &matched.slides {
            self.motions.slide(board, slide, now, Span::new(now + SLIDE_DELAY_MS, SLIDE_MS));
        }
    }

    fn show_unmatch(&mut self, matched: &Match, board: &Board, now: f64) {
        self.flourishes.clear();
        for slide in matched.slides.iter().rev() {
            self.motions.slide(board, slide.reversed(), now, Span::new(now, SLIDE_MS));
        }
        for tile in [matched.pair.a, matched.pair.b] {
            self.motions.stop(board, tile);
            self.motions.stir(board, tile, Gait::Appear, Span::new(now, APPEAR_MS));
        }
    }

    /// Lights every tile of the kind in this cell, and tells how many there are.
    pub fn light(&mut self, board: &Board, cell: Cell) -> usize {
        let twins = board.tiles().filter(|&tile| board.kind(tile) == board.kind(cell));
        self.callout = Callout { tiles: twins.map(|tile| (tile, Look::Lit)).collect(), marks: Vec::new() };
        self.callout.tiles.len()
    }

    /// Whether another frame would differ from one drawn at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.motions.any(now) || self.flourishes.iter().any(|flourish| !flourish.span.is_over(now))
    }

    /// The cell that a tap at this place means: that of the tile drawn there, even if it is still
    /// sliding. There is none for a tile that is vanishing.
    pub fn hit(&self, board: &Board, place: Point, now: f64) -> Option<Cell> {
        let covers = |centre: Point| (centre.x - place.x).abs() <= 0.5 && (centre.y - place.y).abs() <= 0.5;
        let is_sliding =
            |index| board.kind_at(index) != EMPTY && self.motions.gait(index, now) == Some(Gait::Slide);
        let mut sliding = (0..board.area()).rev().filter(|&index| is_sliding(index));
        if let Some(index) = sliding.find(|&index| covers(self.motions.pose(board, index, now).place)) {
            return Some(board.cell(index));
        }
        let cell = Cell::new((place.y + 0.5).floor() as i32, (place.x + 0.5).floor() as i32);
        let is_vanishing = |flourish: &Flourish| {
            matches!(flourish.figure, Figure::Ghost { place, .. } if covers(place))
                && !flourish.span.is_over(now)
        };
        let awaits_tile = board.contains(cell) && is_sliding(board.index(cell));
        (!(awaits_tile && self.flourishes.iter().any(is_vanishing))).then_some(cell)
    }

    pub fn scene(&mut self, game: &Game, layout: &Layout, now: f64) -> Vec<Item> {
        self.flourishes.retain(|flourish| !flourish.span.is_over(now));
        let radius = layout.ring.x.min(layout.cell.x * 0.4);
        let mut scene =
            vec![Shape::Panel { rect: layout.tray(), radius, tone: Tone::Tray, outline: None }.opaque()];
        if self.numbered {
            marks::draw_numbers(layout, &mut scene);
        }
        let face_down = game.status() == Status::Paused;
        let [moving, raised] = self.draw_resting_tiles(game, face_down, layout, now, &mut scene);
        if !face_down {
            scene.extend(moving);
            self.callout.marks.iter().for_each(|mark| mark.draw(layout, &mut scene));
            scene.extend(raised);
            self.overlay.draw(layout, &mut scene);
            self.flourishes.iter().for_each(|flourish| flourish.draw(layout, now, &mut scene));
        }
        scene
    }

    /// Adds one item per cell, and gives back the tiles that go on top: moving, then singled out.
    fn draw_resting_tiles(
        &self,
        game: &Game,
        face_down: bool,
        layout: &Layout,
        now: f64,
        scene: &mut Vec<Item>,
    ) -> [Vec<Item>; 2] {
        let board = game.board();
        let mut looks = vec![Look::Plain; board.area()];
        for (cell, look) in
            self.callout.tiles.iter().copied().chain(game.selected().map(|cell| (cell, Look::Selected)))
        {
            looks[board.index(cell)] = look;
        }
        let mut on_top = [Vec::new(), Vec::new()];
        for (index, look) in looks.into_iter().enumerate() {
            let kind = board.kind_at(index);
            let pose = self.motions.pose(board, index, now);
            let lift = if matches!(look, Look::Selected | Look::Hinted) && !face_down { 1.1 } else { 1.0 };
            let size = layout.cell * (pose.scale * lift);
            // On whole pixels, a moving tile is a plain copy too.
            let min = (layout.centre(pose.place) - size * 0.5).round();
            let tile = |kind, look| Shape::Tile { kind, look, rect: Rect { min, max: min + size } }.opaque();
            let mut resting = Shape::Nothing.opaque();
            match look {
                _ if kind == EMPTY => {}
                _ if face_down => resting = tile(EMPTY, Look::FaceDown),
                Look::Plain if self.motions.gait(index, now).is_none() => resting = tile(kind, look),
                _ => on_top[usize::from(look != Look::Plain)].push(tile(kind, look)),
            }
            scene.push(resting);
        }
        on_top
    }
}

fn explain(obstacle: &Obstacle, board: &Board) -> Callout {
    match obstacle {
        Obstacle::TooManyTurns(route) => {
            Callout { tiles: vec![(route.points()[0], Look::Wall)], marks: count_turns(route, board) }
        }
        Obstacle::BoxedIn { walls, .. } => {
            Callout { tiles: walls.iter().map(|&wall| (wall, Look::Wall)).collect(), marks: Vec::new() }
        }
    }
}

/// A route with its corners numbered, those past the limit in red.
fn count_turns(route: &Path, board: &Board) -> Vec<Mark> {
    let cells = route.points();
    let mut marks = vec![Mark::Line { cells: cells.to_vec(), tone: Tone::Warning, style: LineStyle::Dashed }];
    for (number, &cell) in (1..=route.turns()).zip(&cells[1..]) {
        let tone = if board.allows_turns(number) { Tone::Ink } else { Tone::Warning };
        marks.push(Mark::Badge { cell, number, tone });
    }
    marks
}
