//! Games of pairs: their boards, and the faces that follow their tiles.

use play::game::{Action, Effect, Game, Options, Placement, Status};
use play::modes::{Mode, Session};
use play::pairs::{List, PairOptions, Round, Side};
use play::save::{load, save};
use rules::Rules;
use rules::board::{Board, Cell, Gravity};
use rules::error::Error;
use scene::{Animator, CardNeeds, Layout, Point, Viewport};

fn start(count: usize, per_round: usize, round: usize, options: &Options) -> Result<Game, Error> {
    let pair = |n| (n, [Side::text(&format!("front {n}")), Side::text(&format!("the back of {n}"))]);
    let list = Some(List::new((0..count).map(pair).collect())?);
    PairOptions { list, per_round: Some(per_round), round: Some(round) }.start(options, || Ok("fresh".into()))
}

fn seeded(seed: usize) -> Options {
    Options { seed: Some(seed.to_string()), ..Options::default() }
}

fn faces(game: &Game) -> Vec<Option<String>> {
    Round::of(game).unwrap().faces(game).concat()
}

/// Each kind shows the front and the back of one row.
fn assert_paired(game: &Game) {
    let (faces, kinds) = (faces(game), game.board().to_rows().concat());
    for &kind in kinds.iter().filter(|&&kind| kind > 0) {
        let mut texts: Vec<_> =
            (0..kinds.len()).filter(|&at| kinds[at] == kind).map(|at| faces[at].clone().unwrap()).collect();
        texts.sort();
        assert_eq!(texts[0].replace("front", "the back of"), texts[1]);
        assert!(texts[0].starts_with("front"));
    }
    assert_eq!(faces.iter().flatten().count(), game.board().remaining());
}

#[test]
fn the_rounds_of_a_seed_show_every_pair_once_on_boards_of_every_size() {
    for per_round in 2..=20 {
        let rounds = 41usize.div_ceil(per_round);
        let mut shown = Vec::new();
        for round in 1..=rounds {
            let game = start(41, per_round, round, &seeded(per_round)).unwrap();
            assert_paired(&game);
            assert_eq!(
                Round::of(&game).map(|own| (own.number, own.count)),
                Some((round as u32, rounds as u32))
            );
            shown.extend(faces(&game).into_iter().flatten());
        }
        assert_eq!(shown.len(), 82);
        assert_eq!(shown.into_iter().collect::<std::collections::HashSet<_>>().len(), 82);
        assert_eq!(start(41, per_round, rounds + 1, &seeded(1)).err().unwrap().code().name(), "bad_option");
    }
}

#[test]
fn a_face_stays_on_its_tile_through_slides_undo_shuffles_and_saves() {
    for (seed, gravity) in Gravity::all().enumerate() {
        let terrain = Options {
            gravity,
            stones: Placement::Count(seed % 3),
            ice: Placement::Count(seed % 4),
            ..seeded(seed)
        };
        let mut game = start(12, 12, 1, &terrain).unwrap();
        while game.status() != Status::Won {
            if game.board().remaining() == 16 && game.tally().shuffles == 0 {
                game.apply(Action::Shuffle).unwrap();
            }
            let before = faces(&game);
            game.apply(Action::Autoplay).unwrap();
            let entry = game.log().past().last().unwrap().clone();
            if let (Some(matched), None) = (entry.matched, entry.shuffle) {
                let mut expected = before.clone();
                for cell in [matched.pair.a, matched.pair.b] {
                    expected[cell.row as usize * game.board().cols() + cell.col as usize] = None;
                }
                matched.slides.iter().for_each(|slide| slide.carry(&mut expected));
                assert_eq!(faces(&game), expected);
            }
            assert_paired(&game);
            let mut loaded = load(&save(&game)).unwrap();
            assert_eq!(faces(&loaded), faces(&game));
            loaded.apply(Action::Undo).unwrap();
            assert_eq!(faces(&loaded), before);
        }
    }
}

#[test]
fn fronts_are_not_always_above_their_backs() {
    let is_front_first =
        |seed| faces(&start(2, 2, 1, &seeded(seed)).unwrap())[0].as_ref().unwrap().starts_with("front");
    assert!((25..75).contains(&(0..100).filter(|&seed| is_front_first(seed)).count()));
}

#[test]
fn listed_stones_and_ice_get_their_cells_and_a_size_is_refused() {
    let (stone, ice) = (Cell::new(1, 1), Cell::new(5, 2));
    let options = Options {
        stones: Placement::Cells(vec![stone, stone]),
        ice: Placement::Cells(vec![ice]),
        ..seeded(1)
    };
    let game = start(8, 8, 1, &options).unwrap();
    assert_paired(&game);
    assert!(game.board().has_ice(ice) && game.board().stones().eq([stone]) && game.board().remaining() == 16);
    let code = |options, round| start(20, 8, round, &options).err().unwrap().code().name();
    assert_eq!(code(Options { rows: Some(4), ..seeded(1) }, 1), "conflicting_options");
    assert_eq!(code(Options::default(), 2), "missing_option");
}

#[test]
fn cards_fill_any_screen_and_scroll_if_their_texts_need_more() {
    let screen = |width: f32, height: f32| Viewport::new(width, Point::new(width, height) * 2.0);
    let (phone, projector) = (screen(390.0, 650.0), screen(1920.0, 880.0));
    let fit = |viewport, count, least_height| {
        let game = start(count, 20, 1, &seeded(1)).unwrap();
        let board = game.board();
        let layout = Layout::fit_cards(
            viewport,
            board.rows(),
            board.cols(),
            Some(CardNeeds { least_height, has_pictures: false }),
        );
        for tile in board.tiles() {
            let rect = layout.cell_rect(tile);
            assert_eq!(rect.intersection(layout.board()), Some(rect));
            assert_eq!(layout.place(rect.centre()).round(), tile.into());
        }
        layout
    };
    for count in 2..=20 {
        for viewport in [phone, projector] {
            let layout = fit(viewport, count, 0.0);
            assert!(layout.board().size().x > 0.9 * viewport.size.x && !layout.pans(), "{count}: {layout:?}");
        }
    }
    let [three, five] = [3, 5].map(|count| fit(phone, count, 0.0));
    assert!(three.turned && !five.turned && three.cell.x > five.cell.x && three.cell.y > five.cell.y);
    let [roomy, tall] = [0.0, 200.0].map(|least_height| fit(phone, 8, least_height));
    assert!(tall.pans() && tall.cell == Point::new(roomy.cell.x, 400.0) && tall.origin.y > 0.0);
}

#[test]
fn a_text_is_told_where_its_tile_is_drawn_even_on_a_turned_board() {
    let mut game = Game::given(
        Board::from_rows(&[[2, 2], [1, 1], [3, 3]]).unwrap(),
        Rules { gravity: Gravity::Down, ..Rules::default() },
    );
    let needs = CardNeeds { least_height: 0.0, has_pictures: true };
    let layout = Layout::fit_cards(Viewport::new(330.0, Point::new(660.0, 460.0)), 3, 2, Some(needs));
    let mut view = Animator::default();
    view.reset(game.board(), -1000.0);
    for col in 0..2 {
        let effects = game.apply(Action::Pick(Cell::new(1, col))).unwrap();
        effects.iter().for_each(|effect| view.show(effect, game.board(), 0.0));
    }
    let fallen = |now| view.poses(game.board(), &layout, now)[6..9].to_vec();
    assert_eq!([fallen(0.0), fallen(1000.0)], [[-100.0, 0.0, 1.0], [0.0, 0.0, 1.0]]);
}

#[test]
fn in_an_activity_one_side_twice_is_no_answer_and_no_answer_can_be_taken_back() {
    let game = start(8, 8, 1, &seeded(1)).unwrap();
    let (texts, cols) = (faces(&game), game.board().cols());
    let mut session = Session::new(Mode::Pairs { hints: false }, game);
    let mut pick = |text: &str| {
        let at = texts.iter().position(|own| own.as_deref() == Some(text)).unwrap();
        let effects = session.apply(Action::Pick(Cell::new((at / cols) as i32, (at % cols) as i32))).unwrap();
        (matches!(effects[..], [Effect::Different(_)]), session.game().selected().is_some())
    };
    assert_eq!(
        ["front 0", "front 1", "the back of 2"].map(&mut pick),
        [(false, true), (false, true), (true, false)]
    );
    let pair = session.game().moves()[0];
    for cell in [pair.a, pair.b] {
        session.apply(Action::Pick(cell));
    }
    assert_eq!(session.game().board().remaining(), 14);
    for action in [Action::Undo, Action::Restart, Action::Autoplay, Action::Hint] {
        assert!(!session.allows(action), "{action:?}");
    }
}
