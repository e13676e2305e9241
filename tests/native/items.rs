//! Items, goals, and playing on after a time-out.

use crate::support::*;
use play::game::{Action, Effect, FREEZE_MS, Game, Outlook, Prospect, Status};
use play::save::{load, save, save_within};
use rules::board::Board;
use rules::board::Cell;
use rules::board::Move;
use rules::{Goal, Item, Limits, OnStuck, Rules};

const LIMITS: Limits = Limits { time_ms: 10_000, bonus_ms: 0, hints: 0, shuffles: 0 };

fn pair(row: i32, col: i32, other_row: i32, other_col: i32) -> Move {
    Move::new(Cell::new(row, col), Cell::new(other_row, other_col))
}

/// A game that has earned one of each item at time 0, from a row of easy pairs. Below that row lie two
/// pairs that block each other, an easy pair, and a pair of which one tile is under ice.
fn with_every_item() -> Game {
    let mut rows = [[0; 32]; 4];
    rows[0].fill(9);
    rows[2][..8].copy_from_slice(&[1, 2, 0, 3, 3, 0, 4, 4]);
    rows[3][..2].copy_from_slice(&[2, 1]);
    let mut board = Board::from_rows(&rows).unwrap();
    board.set_ice(Cell::new(2, 7), true);
    let rules = Rules { limits: Some(LIMITS), items: true, on_stuck: OnStuck::Wait, ..Rules::default() };
    let mut game = Game::given(board, rules);
    game.tick(0);
    let effects = (0..16).flat_map(|n| game.take(pair(0, 2 * n, 0, 2 * n + 1)));
    let earned: Vec<Effect> = effects.filter(|effect| matches!(effect, Effect::Earned(_))).collect();
    assert_eq!(earned, Item::ALL.map(Effect::Earned));
    game
}

#[test]
fn only_an_unbroken_combo_earns_an_item() {
    for (gap_ms, items, earned) in [(3000, true, 1), (3001, true, 0), (0, false, 0)] {
        let mut game =
            Game::given(Board::from_rows(&[[1; 10]]).unwrap(), Rules { items, ..Rules::default() });
        for n in 0..4 {
            game.tick(n as u64 * gap_ms);
            game.take(pair(0, 2 * n, 0, 2 * n + 1));
        }
        assert_eq!(game.totals().items_earned, earned);
        assert!(game.undo() && game.totals().items == [0; 4]);
    }
}

#[test]
fn the_combo_drains_with_time() {
    let mut game = with_every_item();
    let mut combo_at = |now_ms| (game.tick(now_ms), game.combo()).1;
    assert_eq!([0, 1200, 3000, 3001].map(&mut combo_at), [(16, 3000), (16, 1800), (16, 0), (0, 0)]);
}

#[test]
fn each_item_is_spent_once_is_no_help_and_comes_back_with_undo() {
    for item in Item::ALL {
        let mut game = with_every_item();
        let before = game.board().clone();
        assert!(game.act(Action::Use(item)));
        if item == Item::Hammer {
            game.take(pair(2, 0, 3, 1));
        }
        assert!(!game.holds(item) && !game.act(Action::Use(item)) && !game.tally().assisted, "{item:?}");
        assert_eq!(game.totals().combo, if item == Item::Hammer { 17 } else { 16 });

        let mut loaded = load(&save(&game)).unwrap();
        assert_same_game(&loaded, &game);
        assert!(loaded.undo() && loaded.holds(item) && loaded.board() == &before, "{item:?}");
        assert_eq!(loaded.apply(Action::Redo).unwrap()[0], Effect::Spent(item));
        assert_eq!(load(&save_within(&game, 0)).unwrap().totals().items, game.totals().items);
    }
}

#[test]
fn a_hint_or_shuffle_takes_an_item_before_the_allowance() {
    let mut game = with_every_item();
    assert!(game.hint().is_some() && game.hint().is_some() && game.shuffle());
    assert!(game.hint().is_none() && !game.shuffle());
    assert_eq!((game.tally().hints, game.tally().shuffles, game.tally().assisted), (0, 0, false));
}

#[test]
fn a_freeze_stops_the_clock_for_its_time_and_across_a_reload() {
    let mut game = with_every_item();
    game.tick(9000);
    game.act(Action::Use(Item::Freeze));
    game.tick(12_000);
    let mut game = load(&save(&game)).unwrap();
    assert_eq!(
        (game.elapsed_ms(), game.time_left_ms(), game.freeze_left_ms()),
        (9000, Some(1000), FREEZE_MS - 3000)
    );
    assert!(!game.undo(), "without the freeze, time would be up");
    game.tick(0);
    assert_eq!(game.tick(u64::from(FREEZE_MS) - 3000 + 999), None);
    assert_eq!((game.tick(99_999), game.elapsed_ms()), (Some(Effect::Lost), 10_000));
}

#[test]
fn the_hammer_spares_ice_and_pairs_with_a_path() {
    let mut game = with_every_item();
    game.act(Action::Use(Item::Hammer));
    assert_eq!(game.take(pair(2, 6, 2, 7)), [Effect::Frozen(Cell::new(2, 7))]);
    game.act(Action::Deselect);
    game.take(pair(2, 3, 2, 4));
    assert!(game.holds(Item::Hammer) && !game.is_hammer_raised() && game.totals().matches == 17);
    assert!(matches!(game.take(pair(2, 0, 3, 1))[..], [Effect::Blocked(..)]));
}

#[test]
fn what_is_known_starts_afresh_at_a_hammer() {
    let mut rows = [[0; 24]; 4];
    rows[0].fill(9);
    rows[2][..2].copy_from_slice(&[1, 2]);
    rows[3][..2].copy_from_slice(&[2, 1]);
    let rules = Rules { items: true, on_stuck: OnStuck::Wait, ..Rules::default() };
    let mut game = Game::given(Board::from_rows(&rows).unwrap(), rules);
    let outlook = |game: &mut Game| {
        game.think_through();
        game.outlook()
    };
    (0..12).for_each(|n| _ = game.take(pair(0, 2 * n, 0, 2 * n + 1)));
    assert_eq!(outlook(&mut game), Outlook::Unwinnable, "a hammer in hand is ignored");
    game.act(Action::Use(Item::Hammer));
    game.take(pair(2, 0, 3, 1));
    assert_eq!(outlook(&mut game), Outlook::Winnable);
    assert!(game.undo() && game.undo());
    assert_eq!(outlook(&mut game), Outlook::Unwinnable);
}

fn with_goal(goal: Goal) -> Game {
    let mut board = Board::from_rows(&[[1, 1, 2, 2, 0, 3, 4], [0, 0, 0, 0, 0, 4, 3]]).unwrap();
    board.set_ice(Cell::new(0, 2), true);
    Game::given(board, Rules { goal, ..Rules::default() })
}

#[test]
fn a_goal_wins_at_once_with_no_shuffle_and_no_false_alarm() {
    for (goal, matches) in [
        (Goal::Thaw { ice: 1 }, 1),
        (Goal::Collect { kinds: 2, tiles: 4 }, 2),
        (Goal::Combo { length: 2 }, 2),
    ] {
        let mut game = with_goal(goal);
        game.think_through();
        assert_eq!((game.outlook(), game.prospect()), (Outlook::Unwinnable, Prospect::Open));
        let effects: Vec<Effect> =
            (0..matches).flat_map(|n| game.take(pair(0, 2 * n, 0, 2 * n + 1))).collect();
        assert!(matches!(effects[..], [.., Effect::Matched { .. }, Effect::Won]), "{goal:?}");
        assert_eq!(
            (game.progress().0, load(&save(&game)).unwrap().status()),
            (game.progress().1, Status::Won)
        );
    }
}

#[test]
fn ice_that_a_shuffle_thaws_counts_toward_no_goal() {
    let mut board = Board::from_rows(&[[1, 0, 1]]).unwrap();
    board.set_ice(Cell::new(0, 0), true);
    let mut game = Game::given(board, Rules { goal: Goal::Thaw { ice: 1 }, ..Rules::default() });
    assert!(game.shuffle() && game.board().ice().count() == 0);
    assert_eq!((game.status(), game.totals().thawed, game.goal()), (Status::Playing, 0, Goal::Clear));
    assert_eq!(game.take(pair(0, 0, 0, 2)).last(), Some(&Effect::Won));
}

#[test]
fn running_out_of_tiles_misses_a_combo_goal() {
    let rules = Rules { goal: Goal::Combo { length: 2 }, ..Rules::default() };
    let mut game = Game::given(Board::from_rows(&[[1, 1]]).unwrap(), rules);
    assert_eq!(game.take(pair(0, 0, 0, 1)).last(), Some(&Effect::Lost));
    assert!(!game.has_timed_out() && !game.act(Action::Continue) && game.undo());
}
