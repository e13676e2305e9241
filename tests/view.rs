mod support;

use lianliankan::internals::game::{Action, Game};
use lianliankan::internals::rules::Rules;
use lianliankan::internals::view::art::{Stroke, picture};
use lianliankan::internals::view::scene::{Look, Shape, damage};
use lianliankan::internals::view::{Layout, Point, View, Viewport};
use lianliankan::{Board, Cell, Gravity};
use proptest::prelude::*;
use support::*;

struct Table {
    game: Game,
    view: View,
}

impl Table {
    /// Settled by time 0.
    fn new(rows: &[&[u8]], gravity: Gravity) -> Self {
        let game = Game::given(Board::from_rows(rows).unwrap(), Rules { gravity, ..Rules::default() });
        let mut view = View::default();
        view.reset(game.board(), -1000.0);
        Self { game, view }
    }

    fn after(&mut self, action: Action, now: f64) {
        for effect in self.game.apply(action).unwrap() {
            self.view.show(&effect, self.game.board(), now);
        }
    }

    fn click(&mut self, cells: &[(i32, i32)]) {
        cells.iter().for_each(|&(row, col)| self.after(Action::Pick(Cell::new(row, col)), 0.0));
    }

    fn hit(&self, row: f32, col: f32, now: f64) -> Option<(i32, i32)> {
        self.view.hit(self.game.board(), Point::new(col, row), now).map(|cell| (cell.row, cell.col))
    }

    fn layout(&self) -> Layout {
        let board = self.game.board();
        Layout::fit(Viewport::new(400.0, Point::new(400.0, 600.0)), board.rows(), board.cols(), false, None)
    }

    fn scene(&mut self, now: f64) -> Vec<lianliankan::internals::view::scene::Item> {
        let layout = self.layout();
        self.view.scene(&self.game, &layout, now)
    }
}

const STACK: &[&[u8]] = &[&[2, 3], &[3, 2], &[1, 1]];

#[test]
fn a_tap_during_a_slide_picks_the_tile_drawn_there() {
    let mut table = Table::new(&[&[2, 2], &[3, 3], &[1, 1]], Gravity::Down);
    table.click(&[(2, 0), (2, 1)]);
    assert_eq!(table.hit(0.0, 0.0, 10.0), Some((1, 0)));
    assert_eq!(table.hit(1.0, 0.0, 10.0), Some((2, 0)));
    assert_eq!(table.hit(2.0, 0.0, 10.0), None, "a vanishing tile");
    assert_eq!(table.hit(0.0, 0.0, 1000.0), Some((0, 0)));
    assert_eq!(table.hit(1.0, 0.0, 1000.0), Some((1, 0)));
}

#[test]
fn reduced_motion_moves_no_tile() {
    let mut table = Table::new(&[&[2, 2], &[3, 3], &[1, 1]], Gravity::Down);
    table.view.set_reduced_motion(true, table.game.board());
    table.click(&[(2, 0), (2, 1)]);
    assert_eq!(table.hit(1.0, 0.0, 10.0), Some((1, 0)));
}

#[test]
fn no_hint_or_animation_outlives_its_position() {
    let mut table = Table::new(STACK, Gravity::None);
    let untouched = table.scene(0.0);
    table.click(&[(2, 0), (2, 1)]);
    table.after(Action::Hint, 10.0);
    table.after(Action::Undo, 20.0);
    let is_extra = |shape: &Shape| {
        matches!(
            shape,
            Shape::Line { .. } | Shape::Text { .. } | Shape::Tile { look: Look::Hinted | Look::Selected, .. }
        )
    };
    assert!(!table.scene(200.0).iter().any(|item| is_extra(&item.shape)));
    assert_eq!(damage(&untouched, &table.scene(1000.0)), None);
}

#[test]
fn a_selection_damages_only_its_own_tile() {
    let mut table = Table::new(STACK, Gravity::None);
    let before = table.scene(0.0);
    table.click(&[(0, 0)]);
    let size = damage(&before, &table.scene(1.0)).unwrap().size();
    assert!(size.x < 1.2 * table.layout().cell.x && size.y < 1.2 * table.layout().cell.y);
}

#[test]
fn each_dealt_kind_has_its_own_picture_within_its_square() {
    let pictures: Vec<Vec<Stroke>> = (1..=42).map(|kind| picture(kind).unwrap().collect()).collect();
    for (n, strokes) in pictures.iter().enumerate() {
        assert!(!pictures[..n].contains(strokes) && matches!(strokes.last(), Some(Stroke::Fill { .. })));
        for stroke in strokes {
            if let Stroke::Move(to) | Stroke::Line(to) | Stroke::Quadratic(_, to) | Stroke::Cubic(_, _, to) =
                stroke
            {
                assert!((-0.02..1.02).contains(&to.x) && (-0.02..1.02).contains(&to.y), "kind {}", n + 1);
            }
        }
    }
    assert!(picture(0).is_none() && picture(43).is_none());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_board_fits_or_pans(rows in 1..=50usize, cols in 1..=50usize, width in 200..4000u16, height in 150..3000u16, ratio in 1.0..4.0f32) {
        let viewport = Viewport::new(width.into(), (Point::new(width.into(), height.into()) * ratio).round());
        prop_assert!(f64::from(viewport.size.x) * f64::from(viewport.size.y) <= 16_777_216.0);
        let layout = Layout::fit(viewport, rows, cols, false, None);
        prop_assert!(layout.cell.x.min(layout.cell.y) >= 24.0 * viewport.ratio);
        prop_assert!(layout.zooms || layout.content == viewport.size);
        let tray = layout.tray();
        prop_assert!(layout.ring.x >= 4.0 * viewport.ratio && tray.min.x >= 0.0 && tray.min.y >= 0.0);
        prop_assert!(tray.max.x <= layout.content.x + 1.0 && tray.max.y <= layout.content.y + 1.0);
        let last = Point::from(Cell::new(rows as i32 - 1, cols as i32 - 1));
        prop_assert_eq!(layout.place(layout.centre(last)).round(), last);
    }
}
