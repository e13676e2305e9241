//! Random actions across all gravities, with and without terrain, items and goals, and on endless levels.
//! `STRESS_ACTIONS=1000000` makes it the long run.

use crate::support::random_play::{act, any_game};
use crate::support::*;
use play::game::{Effect, Game, Outlook, Status};
use play::modes::journey::{FINALE, Level};
use play::save::{load, save};
use rules::board::Board;
use rules::board::Gravity;
use rules::deal::Random;
use rules::solve::Verdict;
use rules::solve::solve;
use rules::{Item, clears};
use scene::scene::{Look, Shape};
use scene::{Animator, Layout, Point, Viewport};

const ACTIONS_PER_GAME: usize = 100;

fn counts(board: &Board) -> Vec<usize> {
    let kinds = board.to_rows().concat();
    (1..=42).map(|kind| kinds.iter().filter(|&&other| other == kind).count()).collect()
}

/// The board as a settled frame shows it. Face-down tiles have no kind, and count as 1.
fn drawn_board(view: &mut Animator, game: &Game, layout: &Layout, now: f64) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![0; layout.cols]; layout.rows];
    for item in view.scene(game, layout, now).items {
        if let Shape::Tile { kind, look, rect, .. } = item.shape
            && look != Look::Stone
        {
            let place = layout.place(rect.min.toward(rect.max, 0.5)).round();
            rows[place.y as usize][place.x as usize] += kind.max(1);
        }
    }
    rows
}

/// How many tiles of each kind a frame shows, moving or not.
fn drawn_kinds(view: &mut Animator, game: &Game, layout: &Layout, now: f64) -> Vec<usize> {
    let scene = view.scene(game, layout, now).items;
    let is_of = |wanted, shape: &Shape| matches!(shape, Shape::Tile { kind, .. } if *kind == wanted);
    (1..=42).map(|kind| scene.iter().filter(|item| is_of(kind, &item.shape)).count()).collect()
}

fn check(game: &Game, first: &Board) {
    let first_counts = counts(first);
    let mut counts = counts(game.board());
    for matched in game.log().past().iter().filter_map(|turn| turn.matched.as_ref()) {
        counts[usize::from(matched.kind) - 1] += 2;
    }
    assert_eq!(counts, first_counts);
    assert!(game.board().stones().eq(first.stones()) && game.log().board_at(0) == *first);
    assert!(game.board().ice().count() + game.totals().thawed as usize <= first.ice().count());
    assert_eq!(game.moves(), game.board().moves());
    assert!(game.selected().is_none_or(|cell| game.board().tile(cell).is_some_and(|tile| !tile.ice)));
    assert_eq!(game.totals().score, game.log().past().iter().map(|turn| turn.points).sum::<u32>());

    let loaded = load(&save(game)).unwrap();
    assert_same_game(&loaded, game);
    if game.outlook() == Outlook::Winnable {
        let Verdict::Winnable(moves) = loaded.solve(0) else { panic!("the save lost the solution") };
        assert!(clears(game.board(), &moves, game.rules().gravity));
    }
    if game.outlook() == Outlook::Unwinnable {
        assert!(!matches!(solve(game.board(), game.rules().gravity, 200), Verdict::Winnable(_)));
    }
}

#[test]
fn counts_picture_and_save_always_agree() {
    let actions = std::env::var("STRESS_ACTIONS").map_or(26_000, |text| text.parse().unwrap());
    let gravities: Vec<_> = Gravity::all().collect();
    let (mut spent, mut thaws) = ([0; Item::ALL.len()], 0);
    for round in 0..actions / ACTIONS_PER_GAME {
        let mut random = Random::new(&(round as u64).to_le_bytes());
        let mut game = match round % 10 {
            9 => Level::get(FINALE + 1 + random.below(100_000) as u32).unwrap().start().unwrap(),
            _ => any_game(gravities[round % gravities.len()], &mut random),
        };
        let first = game.board().clone();
        let viewport = Viewport::new(390.0, Point::new(780.0, 1300.0));
        let layout = Layout::fit(viewport, game.board().rows(), game.board().cols(), false, None);
        let mut view = Animator::default();
        let mut now_ms = 0;
        view.reset(game.board(), 0.0);
        for _ in 0..ACTIONS_PER_GAME {
            let shown = (game.board().clone(), game.selected(), game.status());
            let effects = act(&mut game, &mut now_ms, &mut random);
            check(&game, &first);
            // Only an effect makes the page redraw.
            assert!(!effects.is_empty() || shown == (game.board().clone(), game.selected(), game.status()));
            for effect in effects {
                view.show(&effect, game.board(), now_ms as f64);
                match effect {
                    Effect::Spent(item) => spent[item as usize] += 1,
                    Effect::Matched { matched, .. } => thaws += matched.thawed.len(),
                    _ => {}
                }
            }
            let drawn = drawn_kinds(&mut view, &game, &layout, now_ms as f64 + 50.0);
            let is_paused = game.status() == Status::Paused;
            for (shown, held) in drawn.into_iter().zip(counts(game.board())) {
                // A tile that is vanishing may still be drawn. No tile is ever missing, and none shows in a pause.
                assert!(if is_paused { shown == 0 } else { shown >= held }, "round {round}");
            }
            if random.below(4) == 0 {
                now_ms += 3000;
                assert!(!view.is_moving(now_ms as f64));
                let mut expected = game.board().to_rows();
                if game.status() == Status::Paused {
                    expected.iter_mut().flatten().for_each(|kind| *kind = u8::from(*kind > 0));
                }
                assert_eq!(drawn_board(&mut view, &game, &layout, now_ms as f64), expected, "round {round}");
            }
        }
    }
    assert!(thaws > 0 && !spent.contains(&0), "this proves little: {thaws} thaws, {spent:?} items spent");
}
