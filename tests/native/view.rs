use crate::support::*;
use play::game::{Action, Game};
use proptest::prelude::*;
use rules::board::Board;
use rules::board::Cell;
use rules::board::Gravity;
use rules::board::PathRule;
use rules::{Goal, OnStuck, Rules};
use scene::glyph::Glyph;
use scene::scene::{Item, Look, Shape, Tone, damage};
use scene::{Animator, Layout, Point, Rect, Viewport};

struct Table {
    game: Game,
    view: Animator,
}

impl Table {
    /// Settled by time 0.
    fn new(rows: &[&[u8]], gravity: Gravity) -> Self {
        Self::of(Board::from_rows(rows).unwrap(), Rules { gravity, ..Rules::default() })
    }

    fn of(board: Board, rules: Rules) -> Self {
        let game = Game::given(board, rules);
        let mut view = Animator::default();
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

    fn scene(&mut self, now: f64) -> Vec<Item> {
        let layout = self.layout();
        let scene = self.view.scene(&self.game, &layout, now);
        let tray = scene.tray.into_iter().map(|item| item.shape.faded(item.alpha * (1.0 - scene.tray_fade)));
        tray.chain(scene.items).collect()
    }

    /// What `pick` finds among the shapes that can be seen.
    fn find<T>(&mut self, now: f64, pick: impl Fn(Shape) -> Option<T>) -> Vec<T> {
        self.scene(now)
            .into_iter()
            .filter(|item| item.alpha > 0.0)
            .filter_map(|item| pick(item.shape))
            .collect()
    }

    fn tiles(&mut self, wanted: Look, now: f64) -> usize {
        self.find(now, |shape| matches!(shape, Shape::Tile { look, .. } if look == wanted).then_some(()))
            .len()
    }

    /// The middle and the angle of each.
    fn glyphs(&mut self, wanted: Glyph, now: f64) -> Vec<(Point, f32)> {
        self.find(now, |shape| match shape {
            Shape::Glyph { glyph, centre, angle, .. } if glyph == wanted => Some((centre, angle)),
            _ => None,
        })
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
    assert_eq!(damage(&untouched, &table.scene(1000.0)), []);
}

#[test]
fn a_selection_damages_only_its_own_tile() {
    let mut table = Table::new(STACK, Gravity::None);
    let before = table.scene(0.0);
    table.click(&[(0, 0)]);
    let [part] = damage(&before, &table.scene(1.0))[..] else { panic!("not one part") };
    let size = part.size();
    assert!(size.x < 1.2 * table.layout().cell.x && size.y < 1.2 * table.layout().cell.y);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn damage_holds_every_change_and_keeps_distant_ones_apart(places: Vec<[u8; 2]>) {
        let dot = |x: f32, y: f32| Shape::dot(Point::new(x, y), 20.0, Tone::Gold).opaque();
        let mut dots: Vec<Item> = places.iter().map(|&[x, y]| dot(4.0 * f32::from(x), 4.0 * f32::from(y))).collect();
        dots.push(dot(5000.0, 5000.0));
        let parts = damage(&[], &dots);
        let holds = |part: &Rect, dot: &Item| part.union(dot.bounds().unwrap()) == *part;
        prop_assert!(dots.iter().all(|dot| parts.iter().any(|part| holds(part, dot))));
        prop_assert!(parts.iter().all(|part| part.size().x < 1100.0));
    }
}

fn cells_of(board: &Board, kind: u8) -> impl Iterator<Item = Cell> {
    let cells =
        (0..board.rows() as i32).flat_map(|row| (0..board.cols() as i32).map(move |col| Cell::new(row, col)));
    cells.filter(move |&cell| board.kind(cell) == kind)
}

const LATER: f64 = 10_000.0;
const ROWS: &[&[u8]] = &[&[1, 1], &[2, 2], &[3, 3], &[4, 4], &[5, 5], &[6, 6]];

#[test]
fn a_hint_and_lights_last_through_taps_until_the_position_changes() {
    for look in [Look::Hinted, Look::Lit] {
        let mut table = Table::new(ROWS, Gravity::None);
        table.after(Action::Hint, 0.0);
        if look == Look::Lit {
            table.view.light(table.game.board(), Cell::new(0, 0));
            assert_eq!(table.tiles(Look::Hinted, LATER), 0, "replaced");
        }
        table.click(&[(2, 0), (3, 0)]);
        [Action::Pause, Action::Resume].into_iter().for_each(|action| table.after(action, 0.0));
        table.game.apply(Action::Deselect);
        assert_eq!(table.tiles(look, LATER), 2);
        table.click(&[(4, 0), (4, 1)]);
        assert_eq!(table.tiles(look, LATER), 0);
    }
}

#[test]
fn the_guide_points_at_one_tile_and_then_the_other_and_comes_to_rest() {
    let mut table = Table::new(&[&[1, 1]], Gravity::None);
    table.view.guides = true;
    table.after(Action::Hint, 0.0);
    let first = table.glyphs(Glyph::Hand, LATER)[0].0;
    table.click(&[(0, 0)]);
    assert_eq!(
        (table.glyphs(Glyph::Hand, LATER)[0].0 - first).round(),
        Point::new(table.layout().cell.x, 0.0)
    );
    assert!(!table.view.is_moving(LATER));
    table.click(&[(0, 1)]);
    assert_eq!(table.glyphs(Glyph::Hand, LATER), []);
}

#[test]
fn why_not_reddens_the_corners_past_the_boards_own_limit() {
    for (rows, turns, tones) in [
        (&[&[1, 2, 1][..], &[2, 3, 3]][..], 1, &[Tone::Ink, Tone::Warning][..]),
        (&[&[1, 2][..], &[2, 1]], 2, &[Tone::Ink, Tone::Ink, Tone::Warning]),
    ] {
        let mut board = Board::from_rows(rows).unwrap();
        board.set_path_rule(PathRule { turns: Some(turns), ..PathRule::default() });
        let twins: Vec<_> = cells_of(&board, 1).map(|tile| (tile.row, tile.col)).collect();
        let mut table = Table::of(board, Rules { on_stuck: OnStuck::Wait, ..Rules::default() });
        table.click(&twins);
        let badges = table.find(LATER, |shape| match shape {
            Shape::Panel { tone, .. } if !matches!(tone, Tone::Tray | Tone::Square) => Some(tone),
            _ => None,
        });
        assert_eq!(badges, tones);
    }
}

#[test]
fn stones_ice_walls_and_wanted_tiles_are_shown() {
    let mut board = Board::from_rows(&[[1, 1, 0], [2, 2, 0]]).unwrap();
    board.set_stone(Cell::new(0, 2));
    board.set_ice(Cell::new(1, 0), true);
    board.set_path_rule(PathRule { ring: false, ..PathRule::default() });
    let mut table =
        Table::of(board, Rules { goal: Goal::Collect { kinds: 2, tiles: 4 }, ..Rules::default() });
    let count =
        |table: &mut Table, is: fn(&Shape) -> bool| table.find(LATER, |shape| is(&shape).then_some(())).len();
    let iced = |shape: &Shape| matches!(shape, Shape::Tile { kind: 2, ice: true, .. });
    assert_eq!((table.tiles(Look::Stone, LATER), count(&mut table, iced)), (1, 1));
    assert_eq!(count(&mut table, |shape| matches!(shape, Shape::Tile { wanted: true, .. })), 4);
    assert!(count(&mut table, |shape| matches!(shape, Shape::Panel { tone: Tone::Brick, .. })) >= 10);
    table.click(&[(1, 0)]);
    assert_eq!(table.glyphs(Glyph::Snowflake, 100.0).len(), 1);
    table.click(&[(0, 0), (0, 1)]);
    assert_eq!((table.glyphs(Glyph::Cracks, 100.0).len(), count(&mut table, iced)), (1, 0));
}

#[test]
fn a_lone_tile_slides_the_way_that_its_cells_arrow_points() {
    for gravity in Gravity::all() {
        for (row, col) in [(1, 1), (1, 4), (4, 1), (4, 4)] {
            let mut rows = [[0; 6]; 6];
            (rows[0][2], rows[0][3]) = (1, 1);
            let mut table = Table::new(&rows.each_ref().map(|row| &row[..]), gravity);
            let start = Cell::new(row as i32, col as i32);
            let middle = table.layout().centre(start.into());
            let arrows = table.glyphs(Glyph::Arrow, LATER);
            let arrow = arrows.iter().find(|arrow| arrow.0 == middle);

            rows[row][col] = 2;
            let mut board = Board::from_rows(&rows).unwrap();
            board.play(board.moves()[0], gravity).unwrap();
            let end = cells_of(&board, 2).next().unwrap();
            let pointed =
                arrow.map_or((0, 0), |(_, angle)| (angle.sin().round() as i32, angle.cos().round() as i32));
            assert_eq!(
                pointed,
                ((end.row - start.row).signum(), (end.col - start.col).signum()),
                "{gravity:?}"
            );
        }
        let shows_when_full = !Table::new(ROWS, gravity).glyphs(Glyph::Arrow, LATER).is_empty();
        assert_eq!(shows_when_full, gravity != Gravity::None);
    }
}

#[test]
fn bursts_grow_with_the_combo() {
    let mut table = Table::new(ROWS, Gravity::None);
    let sparks: Vec<_> = (0..5)
        .map(|row| {
            table.click(&[(row, 0), (row, 1)]);
            let count = table.glyphs(Glyph::Sparkle, 300.0).len();
            table.scene(LATER);
            count
        })
        .collect();
    assert!(sparks[0] > 0 && sparks.is_sorted_by(|a, b| a < b), "{sparks:?}");
}

#[test]
fn under_reduced_motion_things_only_fade() {
    let mut table = Table::new(STACK, Gravity::Down);
    table.view.set_reduced_motion(true, table.game.board());
    while table.game.board().remaining() > 0 {
        table.after(Action::Autoplay, 0.0);
        let last_to_begin = table.find(150.0, Some);
        for now in (200..3000).step_by(50) {
            assert!(
                table.find(now.into(), Some).iter().all(|shape| last_to_begin.contains(shape)),
                "at {now}"
            );
        }
    }
}

#[test]
fn a_win_is_celebrated_and_then_all_is_still() {
    let mut table = Table::new(&[&[1, 1]], Gravity::None);
    table.click(&[(0, 0), (0, 1)]);
    assert!(table.glyphs(Glyph::Petal, 1500.0).len() > 20);
    assert!(!table.view.is_moving(3000.0) && table.glyphs(Glyph::Petal, 3000.0).is_empty());
}

#[test]
fn a_full_width_phone_board_has_room_for_a_path_round_the_outside() {
    let phone = Viewport::new(390.0, Point::new(390.0, 660.0) * 3.0);
    for (rows, cols, least_cell) in [(12, 8, 45.0), (18, 10, 35.0)] {
        let layout = Layout::fit(phone, rows, cols, false, None);
        assert!(layout.ring.x >= 15.0 * 3.0 && layout.cell.x >= least_cell * 3.0, "{layout:?}");
    }
}

#[test]
fn a_board_turns_to_suit_the_screen_and_a_small_change_leaves_it_so() {
    let lay = |width: f32, height: f32, is_turned| {
        Layout::fit_either_way(Viewport::new(width, Point::new(width, height)), 12, 8, is_turned, None)
    };
    assert!(!lay(390.0, 660.0, false).turned && !lay(390.0, 660.0, true).turned);
    let sideways = lay(700.0, 380.0, false);
    assert!(sideways.turned && (sideways.rows, sideways.cols) == (8, 12));
    assert!(sideways.unit() > 1.4 * Layout::fit(sideways.viewport, 12, 8, false, None).unit());
    let corner = Point::from(Cell::new(11, 0));
    assert!(sideways.centre(corner).x > 550.0 && sideways.centre(corner).y < 60.0);
    assert_eq!(sideways.place(sideways.centre(corner)).round(), corner);
    assert!(lay(500.0, 520.0, true).turned && !lay(520.0, 500.0, false).turned);
}

#[test]
fn the_lines_of_a_reward_never_overlap_or_leave_the_canvas() {
    let mut table = Table::new(&[&[1, 1, 2, 2], &[3, 3, 4, 4], &[5, 5, 6, 6]], Gravity::None);
    for (row, col) in [(0, 0), (0, 2), (2, 0), (2, 2)] {
        table.click(&[(row, col)]);
        for mut effect in table.game.apply(Action::Pick(Cell::new(row, col + 1))).unwrap() {
            if let play::game::Effect::Matched { combo, time_won_ms, .. } = &mut effect {
                (*combo, *time_won_ms) = (12, 3000);
            }
            table.view.show(&effect, table.game.board(), 0.0);
        }
        for now in [10.0, 150.0, 400.0] {
            let lines = table.find(now, |shape| match shape {
                Shape::Text { centre, size, .. } => Some([centre.y - size / 2.0, centre.y + size / 2.0]),
                _ => None,
            });
            assert_eq!(lines.len(), 3);
            assert!(lines.windows(2).all(|two| two[0][1] <= two[1][0] + 0.01), "{lines:?}");
            assert!(lines[0][0] >= 0.0 && lines[2][1] <= 600.0);
        }
    }
}

#[test]
fn a_rivals_small_board_is_shown_whole() {
    let viewport = Viewport::new(100.0, Point::new(200.0, 300.0));
    assert_eq!(Layout::fit(viewport, 18, 10, false, Some(0.0)).content, viewport.size);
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

#[test]
fn motion_is_drafted_only_while_frames_are_slow_and_never_at_rest() {
    let after = |frames: &[(f64, f64)]| {
        let (mut pace, mut now) = (scene::Pace::default(), 0.0);
        for (gap, paint) in frames {
            now += gap;
            pace.note(true, now, now + paint);
        }
        [(true, 3.0), (false, 3.0), (true, 1.0)].map(|(is_moving, ratio)| pace.wants_draft(is_moving, ratio))
    };
    let (quick, slow, late) = ((33.0, 1.0), (17.0, 9.0), (50.0, 1.0));
    assert_eq!(after(&[quick, slow, quick, slow, slow, quick]), [false; 3]);
    assert_eq!(after(&[slow; 3]), [true, false, false]);
    assert_eq!(after(&[late; 4]), [true, false, false]);
    assert_eq!(after(&[&[slow; 3][..], &[quick; 2000]].concat()), [false; 3]);
}
