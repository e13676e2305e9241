//! A scene from the game's state, its effects and the time. No canvas is touched here.

mod animation;
mod effects;
mod geometry;
pub mod glyph;
mod highlight;
mod layout;
mod motion;
pub mod overlay;
mod pace;
mod particles;
mod reward;
pub mod scene;
mod timing;
mod tray;

pub use geometry::{Point, Rect};
pub use layout::{CardNeeds, Layout, Viewport};
pub use pace::Pace;

use animation::{Animation, Playing};
use highlight::{Hand, Highlight};
use motion::{Motions, Movement};
use play::game::{Game, Status};
use rules::Goal;
use rules::board::{Board, Cell, EMPTY, Ground};
use scene::{Item, Look, Scene, Shape, Tone};
use timing::Span;

const APPEAR_MS: f64 = 200.0;

/// All that is shown besides the game's own state: what is moving, and what is pointed out.
#[derive(Default)]
pub struct Animator {
    reduced_motion: bool,
    /// Shows the ring as whole cells, with row and column numbers.
    pub numbered: bool,
    /// The tiles are cards, on which the page lays the texts of a round of pairs.
    pub cards: bool,
    /// What the lab draws over the tiles.
    pub overlay: overlay::Overlay,
    /// Hints come with a pointing hand, for a newcomer.
    pub guides: bool,
    /// A hint or a tile's twins. It lasts until the position changes, or other help replaces it.
    help: Highlight,
    hand: Option<Hand>,
    /// Why a pick was refused. It lasts until the next action.
    refusal: Highlight,
    motions: Motions,
    playing: Vec<Playing>,
    /// When the tray fades, after a win.
    unveiling: Span,
    last_match: Point,
    /// The latest few, for a win to show again.
    matched_kinds: Vec<u8>,
}

impl Animator {
    pub fn set_reduced_motion(&mut self, reduced: bool, board: &Board) {
        self.reduced_motion = reduced;
        if reduced {
            self.motions = Motions::at_rest(board);
            self.playing.retain(|playing| playing.keeps_still);
            self.hand.iter_mut().for_each(|hand| hand.bobbing = Span::default());
        }
    }

    /// Drops every animation, and shows a board that has nothing to do with the last.
    pub fn reset(&mut self, board: &Board, now: f64) {
        self.forget_position();
        self.playing.clear();
        self.matched_kinds.clear();
        self.motions = Motions::at_rest(board);
        if !self.reduced_motion && !self.numbered {
            let ripple = 160.0 / (board.rows() + board.cols()) as f64;
            for tile in board.tiles() {
                let span = Span::new(now + ripple * f64::from(tile.row + tile.col), APPEAR_MS);
                self.motions.start_in_place(board, tile, Movement::Appear, span);
            }
        }
    }

    /// For each cell, how far from it its tile is drawn, across and down in CSS pixels, and at what scale.
    pub fn poses(&self, board: &Board, layout: &Layout, now: f64) -> Vec<f32> {
        let pose_at = |index| {
            let pose = self.motions.pose(board, index, now);
            let offset = layout.centre(pose.place) - layout.centre(board.cell(index).into());
            [offset.x / layout.viewport.ratio, offset.y / layout.viewport.ratio, pose.scale]
        };
        (0..board.area()).flat_map(pose_at).collect()
    }

    fn forget_position(&mut self) {
        self.help = Highlight::default();
        self.refusal = Highlight::default();
        self.hand = None;
    }

    /// Lights every tile of the kind in this cell, and tells how many there are.
    pub fn light(&mut self, board: &Board, cell: Cell) -> usize {
        self.forget_position();
        self.help = Highlight::twins(board, cell);
        self.help.tiles.len()
    }

    fn bob_hand(&mut self, now: f64) {
        if let Some(hand) = self.hand.as_mut().filter(|_| !self.reduced_motion) {
            hand.bobbing = Span::new(now, Hand::BOBBING_MS);
        }
    }

    /// Whether another frame would differ from one drawn at `now`.
    pub fn is_moving(&self, now: f64) -> bool {
        self.motions.any(now)
            || self.playing.iter().any(|playing| !playing.span.is_over(now))
            || self.hand.as_ref().is_some_and(|hand| !hand.bobbing.is_over(now))
    }

    /// The cell that a tap at this place means: that of the tile drawn there, even if it is still
    /// sliding. There is none for a tile that is vanishing.
    pub fn hit(&self, board: &Board, place: Point, now: f64) -> Option<Cell> {
        let covers = |centre: Point| (centre.x - place.x).abs() <= 0.5 && (centre.y - place.y).abs() <= 0.5;
        let is_sliding = |index| {
            board.kind_at(index) != EMPTY && self.motions.movement(index, now) == Some(Movement::Slide)
        };
        let mut sliding = (0..board.area()).rev().filter(|&index| is_sliding(index));
        if let Some(index) = sliding.find(|&index| covers(self.motions.pose(board, index, now).place)) {
            return Some(board.cell(index));
        }
        let cell = Cell::new((place.y + 0.5).floor() as i32, (place.x + 0.5).floor() as i32);
        let is_vanishing = |playing: &Playing| {
            matches!(playing.animation, Animation::Vanishing(_))
                && covers(playing.place)
                && !playing.span.is_over(now)
        };
        let awaits_tile = board.contains(cell) && is_sliding(board.index(cell));
        (!(awaits_tile && self.playing.iter().any(is_vanishing))).then_some(cell)
    }

    pub fn scene(&mut self, game: &Game, layout: &Layout, now: f64) -> Scene {
        self.playing.retain(|playing| !playing.span.is_over(now));
        let mut tray = Vec::new();
        tray::draw(game.board(), game.rules().gravity, self.numbered, layout, &mut tray);
        // A cleared board gives way to the backdrop.
        let is_cleared = game.board().remaining() == 0 && !self.numbered;
        let tray_fade = if is_cleared { self.unveiling.progress(now) } else { 0.0 };
        Scene { tray, tray_fade, items: self.items(game, layout, now) }
    }

    fn items(&self, game: &Game, layout: &Layout, now: f64) -> Vec<Item> {
        let mut scene = Vec::new();
        let [moving, raised] = self.draw_cells(game, layout, now, &mut scene);
        if game.status() == Status::Paused {
            return scene;
        }
        scene.extend(moving);
        self.help.draw(layout, &mut scene);
        self.refusal.draw(layout, &mut scene);
        scene.extend(raised);
        if game.is_hammer_raised() {
            draw_raised_hammer(game.selected(), layout, &mut scene);
        }
        self.overlay.draw(layout, &mut scene);
        self.playing.iter().for_each(|playing| playing.draw(layout, now, &mut scene));
        if let Some(hand) = &self.hand {
            hand.draw(game.selected(), layout, now, &mut scene);
        }
        scene
    }

    /// Adds one item per cell, and gives back the tiles that go on top: moving, then singled out.
    fn draw_cells(&self, game: &Game, layout: &Layout, now: f64, scene: &mut Vec<Item>) -> [Vec<Item>; 2] {
        let board = game.board();
        let mut looks = vec![Look::Plain; board.area()];
        let selected = game.selected().map(|cell| (cell, Look::Selected));
        for &(cell, look) in self.help.tiles.iter().chain(&self.refusal.tiles).chain(&selected) {
            looks[board.index(cell)] = look;
        }
        let wanted_kinds = if let Goal::Collect { kinds, .. } = game.rules().goal { kinds } else { 0 };
        let face_down = game.status() == Status::Paused;
        let mut on_top = [Vec::new(), Vec::new()];
        for (index, look) in looks.into_iter().enumerate() {
            let cell = board.cell(index);
            let Some(tile) = board.tile(cell) else {
                scene.push(self.ground(game, cell, layout));
                continue;
            };
            let pose = self.motions.pose(board, index, now);
            // A wide card that grew as much as a tile would slip under its neighbours' texts.
            let lifted = if self.cards { 1.03 } else { 1.1 };
            let lift = if matches!(look, Look::Selected | Look::Hinted) { lifted } else { 1.0 };
            let size = layout.cell * (pose.scale * lift);
            // On whole pixels, a moving tile is a plain copy too.
            let min = (layout.centre(pose.place) - size * 0.5).round();
            let rect = Rect { min, max: min + size };
            let body = if tile.ice && look == Look::Plain { Look::Frozen } else { look };
            let shape = Shape::Tile {
                kind: tile.kind,
                look: body,
                ice: tile.ice,
                wanted: tile.kind <= wanted_kinds,
                rect,
            };
            scene.push(match look {
                _ if face_down => Shape::tile(EMPTY, Look::FaceDown, layout.cell_rect(cell)).opaque(),
                Look::Plain if self.motions.movement(index, now).is_none() => shape.opaque(),
                _ => {
                    on_top[usize::from(look != Look::Plain)].push(shape.opaque());
                    Shape::Nothing.opaque()
                }
            });
        }
        on_top
    }

    /// What a cell with no tile shows.
    fn ground(&self, game: &Game, cell: Cell, layout: &Layout) -> Item {
        match game.board().ground(cell) {
            Ground::Stone => Shape::tile(EMPTY, Look::Stone, layout.cell_rect(cell)).opaque(),
            _ if self.numbered || game.status() == Status::Won => Shape::Nothing.opaque(),
            _ => {
                let pull = tray::pull(game.board(), game.rules().gravity, cell);
                tray::arrow(layout.centre(cell.into()), layout.unit() * 0.3, layout.turn(pull)).faded(0.28)
            }
        }
    }
}

/// The tray glows while the hammer is in hand, and the hammer waits over the first tile picked.
fn draw_raised_hammer(selected: Option<Cell>, layout: &Layout, scene: &mut Vec<Item>) {
    let width = layout.line_width() * 0.7;
    let (rect, radius) = (layout.tray().grown(-width / 2.0), layout.tray_radius());
    scene.push(Shape::Panel { rect, radius, tone: Tone::Gold, outline: Some(width) }.opaque());
    if let Some(tile) = selected {
        let unit = layout.unit();
        let over = layout.keep_inside(layout.centre(tile.into()), Point::new(unit, unit) * 0.7);
        scene.push(animation::hammer(over, unit, 0.0).opaque());
    }
}
