use crate::support::*;
use play::game::*;
use proptest::prelude::*;
use rules::board::Board;
use rules::board::Cell;
use rules::board::Gravity;
use rules::deal::Deal;
use rules::deal::Preset;
use rules::deal::Random;
use rules::error::ErrorCode;
use rules::solve::DEFAULT_NODES;
use rules::solve::Verdict;
use rules::solve::solve;
use rules::{Limits, OnStuck, Rules, clears};

fn given(rows: &[&[u8]], on_stuck: OnStuck) -> Game {
    Game::given(Board::from_rows(rows).unwrap(), Rules { on_stuck, ..Rules::default() })
}

/// What a pick came to, by the names of its effects.
fn click(game: &mut Game, row: i32, col: i32) -> String {
    let Some(effects) = game.click(Cell::new(row, col)) else { return "Refused".into() };
    let name = |effect| format!("{effect:?}").split(['(', ' ']).next().unwrap().to_owned();
    effects.iter().map(name).collect::<Vec<_>>().join(" ")
}

/// Matching the 3s leaves two pairs that block each other.
const CROSSED: &[&[u8]] = &[&[1, 2, 3], &[2, 1, 3]];

fn take_threes(game: &mut Game) -> String {
    click(game, 0, 2);
    click(game, 1, 2)
}

#[test]
fn each_kind_of_click() {
    let mut game = given(&[&[1, 2, 3, 0], &[2, 1, 3, 0]], OnStuck::Wait);
    let script = [
        ((0, 0), "Selected", true),
        ((0, 0), "Deselected", false),
        ((0, 0), "Selected", true),
        ((0, 3), "Deselected", false),
        ((0, 0), "Selected", true),
        ((0, 1), "Different", true),
        ((1, 0), "Blocked", true),
    ];
    for ((row, col), result, is_selected) in script {
        assert_eq!(click(&mut game, row, col), result);
        assert_eq!(game.selected(), is_selected.then_some(Cell::new(row, col)));
    }
    assert_eq!(click(&mut game, -1, 0), "Refused");
    assert!(game.act(Action::Pause) && !game.act(Action::Pause));
    assert_eq!(click(&mut game, 0, 0), "Refused");
    assert!(game.act(Action::Resume) && !game.act(Action::Resume));
    assert_eq!(game.selected(), Some(Cell::new(1, 0)));
    assert_eq!(take_threes(&mut game), "Matched");
    assert_eq!(game.status(), Status::Stuck);
}

#[test]
fn a_match_and_its_automatic_shuffle_undo_together() {
    let mut game = given(CROSSED, OnStuck::Shuffle);
    assert_eq!(take_threes(&mut game), "Matched Shuffled");
    let (shuffled, score) = (game.board().clone(), game.totals().score);
    assert_eq!((game.status(), game.tally().assisted), (Status::Playing, false));
    assert!(game.undo() && !game.undo());
    assert_eq!((game.board().to_rows(), game.totals().score), (vec![vec![1, 2, 3], vec![2, 1, 3]], 0));
    assert!(game.redo() && !game.redo());
    assert_eq!((game.board(), game.totals().score, game.tally().assisted), (&shuffled, score, true));
}

#[test]
fn with_no_pair_left_a_shuffle_does_nothing() {
    let mut game = given(&[&[1, 2, 3], &[4, 5, 3]], OnStuck::Shuffle);
    assert_eq!(take_threes(&mut game), "Matched");
    assert!(!game.shuffle() && game.hint().is_none());
    assert_eq!(game.status(), Status::Stuck);
}

#[test]
fn the_clock_stops_while_paused_hidden_or_won_and_resets_on_restart() {
    let mut game = given(&[&[1, 1]], OnStuck::Wait);
    game.tick(5000);
    game.tick(5100);
    game.act(Action::Pause);
    game.tick(9000);
    game.act(Action::Resume);
    game.act(Action::SetHidden(true));
    game.tick(12_000);
    game.act(Action::SetHidden(false));
    game.tick(12_020);
    click(&mut game, 0, 0);
    click(&mut game, 0, 1);
    game.tick(20_000);
    assert_eq!((game.status(), game.elapsed_ms()), (Status::Won, 120));
    game.act(Action::Restart);
    assert_eq!((game.status(), game.elapsed_ms(), game.totals().score), (Status::Playing, 0, 0));
}

#[test]
fn longer_paths_and_quick_combos_score_more() {
    let second_match = |gap_ms, col| {
        let mut game = given(&[&[1, 1, 2, 2, 0, 2, 2]], OnStuck::Wait);
        game.tick(0);
        click(&mut game, 0, 0);
        click(&mut game, 0, 1);
        game.tick(gap_ms);
        click(&mut game, 0, 3);
        click(&mut game, 0, col);
        game.log().past()[1].points
    };
    assert_eq!([second_match(9000, 2), second_match(9000, 5), second_match(1000, 2)], [10, 12, 12]);
}

#[test]
fn a_timed_game_wins_time_back_and_limits_help() {
    let limits = Some(Limits { time_ms: 1000, bonus_ms: 500, hints: 1, shuffles: 1 });
    let mut game =
        Game::dealt(Deal::new(4, 4, 2, Gravity::None, "").unwrap(), Rules { limits, ..Rules::default() });
    game.tick(0);
    let hint = game.hint().unwrap();
    assert_eq!(game.hint(), Some(hint.clone()));
    game.take(hint.pair);
    assert!(game.hint().is_none() && game.shuffle() && !game.shuffle() && !game.autoplay());
    game.tick(1499);
    assert_eq!(game.time_left_ms(), Some(1));
    assert_eq!(game.tick(9999), Some(Effect::Lost));
    assert_eq!((game.status(), game.elapsed_ms()), (Status::Lost, 1500));
    assert!(game.undo());
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn rewind_leaves_every_reference_trap() {
    for case in cases("solver") {
        for trap in case["traps"].as_array().unwrap().iter().map(move_of).filter(|_| case["winnable"] == true)
        {
            let board = board_of(&case["board"]);
            let rules = Rules { gravity: gravity_of(&case), on_stuck: OnStuck::Wait, ..Rules::default() };
            let mut game = Game::given(board.clone(), rules);
            game.take(trap);
            assert!(game.hint().is_none_or(|hint| !hint.safe));
            // Wander on, so that the way back is more than one undo.
            while let Some(&pair) = game.moves().first() {
                game.take(pair);
            }
            game.think_through();
            assert!(game.act(Action::Rewind));
            assert_eq!((game.board(), game.outlook()), (&board, Outlook::Winnable));
        }
    }
}

#[test]
fn most_hints_after_a_stray_move_need_no_search() {
    for gravity in [Gravity::None, Gravity::Down] {
        let (mut strays, mut mended) = (0, 0);
        for seed in 0..10u8 {
            let (rows, cols, kinds) = Preset::Medium.size();
            let deal = Deal::new(rows, cols, kinds, gravity, &seed.to_string()).unwrap();
            let mut game = Game::dealt(deal, Rules { gravity, ..Rules::default() });
            let mut random = Random::new(&[seed]);
            while game.status() == Status::Playing {
                let pair = game.moves()[random.below(game.moves().len())];
                game.take(pair);
                game.think(1000);
                strays += 1;
                mended += usize::from(game.outlook() == Outlook::Winnable);
                game.think_through();
            }
        }
        assert!(mended * 10 > strays * 8, "{gravity:?}: {mended} of {strays}");
    }
}

#[test]
fn hints_use_a_win_that_a_larger_budget_proved() {
    let mut kinds: Vec<u8> = (0..180).map(|n| n / 2 % 42 + 1).collect();
    // One of the few plain shuffles that the default budget does not decide.
    Random::new(&[83]).shuffle(&mut kinds);
    let board = Board::from_rows(&kinds.chunks(18).collect::<Vec<_>>()).unwrap();
    let mut game = Game::given(board, Rules { gravity: Gravity::Down, ..Rules::default() });
    assert!(!game.hint().unwrap().safe);
    game.learn(game.solve(4 * DEFAULT_NODES));
    assert!(game.hint().unwrap().safe);
}

#[test]
fn a_search_counts_only_while_its_position_is_in_the_log() {
    let lend = || {
        let Deal { board, .. } = Deal::new(8, 10, 8, Gravity::Down, "lent").unwrap();
        let mut game = Game::given(board, Rules { gravity: Gravity::Down, ..Rules::default() });
        let Thought::Search(asked) = game.think(1) else { panic!("a given board has no solution to mend") };
        let verdict = rules::solve::solve(&asked.board, asked.gravity, DEFAULT_NODES);
        (game, verdict)
    };
    let (mut game, verdict) = lend();
    game.accept_verdict(Verdict::Unknown);
    assert!(game.has_settled() && game.outlook() == Outlook::Unknown);
    game.accept_verdict(verdict);
    assert!(game.hint().unwrap().safe);

    for action in [Action::Shuffle, Action::Restart] {
        let (mut game, _) = lend();
        game.apply(action).unwrap();
        game.accept_verdict(Verdict::Unwinnable);
        game.apply(Action::Undo);
        assert_eq!(game.outlook(), Outlook::Unknown, "{action:?}");
    }
}

#[test]
fn conflicting_or_incomplete_options_are_refused() {
    let board = || Board::from_rows(&[[1, 1]]).ok();
    let preset = Some(Preset::Small);
    for (options, code) in [
        (Options { preset, rows: Some(2), ..Options::default() }, ErrorCode::ConflictingOptions),
        (Options { preset, kinds: Some(2), ..Options::default() }, ErrorCode::ConflictingOptions),
        (Options { preset, board: board(), ..Options::default() }, ErrorCode::ConflictingOptions),
        (Options { shape: board(), cols: Some(2), ..Options::default() }, ErrorCode::ConflictingOptions),
        (Options { shape: board(), board: board(), ..Options::default() }, ErrorCode::ConflictingOptions),
        (Options { rows: Some(2), ..Options::default() }, ErrorCode::MissingOption),
    ] {
        assert_eq!(options.start(|| Ok(String::new())).err().unwrap().code(), code);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn hints_win_from_any_deal_or_shuffle(gravity in any_gravity(), strays in 0..20usize, seed: String) {
        let deal = Deal::new(8, 10, 20, gravity, &seed).unwrap();
        let mut game = Game::dealt(deal, Rules { gravity, on_stuck: OnStuck::Wait, ..Rules::default() });
        for _ in 0..strays {
            if let Some(&pair) = game.moves().last() {
                game.click(pair.b);
                game.click(pair.a);
            }
        }
        prop_assert!(strays == 0 || game.shuffle());
        while let Some(hint) = game.hint() {
            prop_assert!(hint.safe);
            game.take(hint.pair);
        }
        prop_assert_eq!((game.status(), game.tally().assisted), (Status::Won, true));
    }

    #[test]
    fn the_outlook_is_true_through_moves_shuffles_and_undo(gravity in any_gravity(), seed: u64) {
        let deal = Deal::new(4, 5, 7, gravity, &seed.to_string()).unwrap();
        let mut game = Game::dealt(deal, Rules { gravity, on_stuck: OnStuck::Wait, ..Rules::default() });
        let mut random = Random::new(&seed.to_le_bytes());
        for _ in 0..60 {
            match (random.below(10), game.moves().len()) {
                (0, _) => _ = game.shuffle(),
                (1, _) => _ = game.redo(),
                (2 | 3, _) | (_, 0) => _ = game.undo(),
                (_, count) => {
                    let pair = game.moves()[random.below(count)];
                    game.click(pair.b);
                    game.click(pair.a);
                }
            }
            for _ in 0..random.below(3) {
                game.think(50);
            }
            match game.outlook() {
                Outlook::Winnable => {
                    let Verdict::Winnable(moves) = game.solve(0) else { panic!("no solution is kept") };
                    prop_assert!(clears(game.board(), &moves, gravity));
                }
                Outlook::Unwinnable => prop_assert_eq!(solve(game.board(), gravity, 1_000_000), Verdict::Unwinnable),
                Outlook::Unknown => {}
            }
        }
    }

    #[test]
    fn autoplay_clears_any_even_board(gravity in any_gravity(), seed: u64) {
        let mut kinds: Vec<u8> = (0..24).map(|n| n / 2 + 1).collect();
        Random::new(&seed.to_le_bytes()).shuffle(&mut kinds);
        let board = Board::from_rows(&kinds.chunks(6).collect::<Vec<_>>()).unwrap();
        let mut game = Game::given(board, Rules { gravity, on_stuck: OnStuck::Wait, ..Rules::default() });
        while game.autoplay() {}
        prop_assert_eq!((game.status(), game.tally().autoplayed), (Status::Won, true));
    }
}

#[test]
fn a_shuffle_that_a_copy_foresaw_is_the_one_that_the_game_would_make() {
    let rules = Rules { gravity: Gravity::Inward, ..Rules::default() };
    let dealt = |side| Game::dealt(Deal::new(side, side, 20, rules.gravity, "large").unwrap(), rules);
    assert_eq!(dealt(24).long_shuffle(Action::Shuffle), None);
    let [mut plain, mut prepared, mut misled] = [26; 3].map(dealt);
    let copy = play::save::load(&play::save::save(&prepared)).unwrap();
    prepared.prepare_shuffle(Action::Shuffle, &copy.foresee_shuffle(Action::Shuffle).unwrap());
    misled.prepare_shuffle(Action::Shuffle, &copy);
    assert!(plain.shuffle() && prepared.shuffle() && misled.shuffle());
    assert_same_game(&prepared, &plain);
    assert_eq!((prepared.outlook(), misled.board()), (Outlook::Winnable, copy.board()));
}
