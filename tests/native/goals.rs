//! What a game says of its goal, against trying every order of moves.

use crate::support::*;
use play::game::{Action, COMBO_WINDOW_MS, Game, Outlook, Prospect, Status};
use play::modes::journey::Level;
use rules::board::{Board, Gravity, Move};
use rules::deal::Random;
use rules::solve::Verdict;
use rules::{Goal, OnStuck, Rules};

/// `done` is the ice thawed, or the combo that is under way.
fn can_meet(rules: Rules, board: &Board, done: u32) -> bool {
    let is_met = match rules.goal {
        Goal::Clear => board.remaining() == 0,
        Goal::Thaw { ice } => done >= ice || board.remaining() == 0,
        Goal::Collect { kinds, .. } => tiles(board).iter().all(|&tile| board.kind(tile) > kinds),
        Goal::Combo { length } => done >= length,
    };
    is_met || board.moves().into_iter().any(|pair| can_meet_after(rules, board, done, pair))
}

fn can_meet_after(rules: Rules, board: &Board, done: u32, pair: Move) -> bool {
    let mut board = board.clone();
    let thawed = rules::play(&mut board, [pair.a, pair.b], rules.gravity).unwrap().thawed.len() as u32;
    can_meet(rules, &board, done + if matches!(rules.goal, Goal::Combo { .. }) { 1 } else { thawed })
}

/// Twelve tiles in any order, two of them under ice.
fn small_game(seed: u8, random: &mut Random) -> Game {
    let mut kinds = [1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5];
    random.shuffle(&mut kinds);
    let mut board = Board::from_rows(&kinds.chunks(4).collect::<Vec<_>>()).unwrap();
    for place in [random.below(6), 6 + random.below(6)] {
        board.set_ice(board.cell(place), true);
    }
    let goals =
        [Goal::Clear, Goal::Thaw { ice: 2 }, Goal::Collect { kinds: 2, tiles: 6 }, Goal::Combo { length: 3 }];
    let (goal, gravity) = (goals[usize::from(seed % 4)], [Gravity::None, Gravity::Down][random.below(2)]);
    Game::given(board, Rules { goal, gravity, on_stuck: OnStuck::Wait, ..Rules::default() })
}

#[test]
fn the_outlook_hints_and_rewind_are_true_of_every_goal() {
    let (mut won_uncleared, mut lost_clearable, mut rewinds) = (0, 0, 0);
    for seed in 0..=255 {
        let random = &mut Random::new(&[seed]);
        let mut game = small_game(seed, random);
        let (rules, mut now_ms) = (game.rules(), 0);
        let is_combo = matches!(rules.goal, Goal::Combo { .. });
        for _ in 0..25 {
            now_ms += [0, u64::from(COMBO_WINDOW_MS) + 1][random.below(2)];
            game.tick(now_ms);
            game.think_through();
            if game.status() == Status::Won {
                game.act(Action::Restart);
                continue;
            }
            let done = if is_combo { game.combo().0 } else { game.totals().thawed };
            let is_in_reach = can_meet(rules, game.board(), done);
            let outlook = if is_in_reach { Outlook::Winnable } else { Outlook::Unwinnable };
            assert_eq!(
                (game.goal_outlook(), game.prospect() == Prospect::Open),
                (outlook, is_in_reach),
                "{seed}"
            );
            won_uncleared += usize::from(is_in_reach && game.outlook() == Outlook::Unwinnable);
            lost_clearable += usize::from(!is_in_reach && game.outlook() == Outlook::Winnable);
            if let Some(hint) = game.hint() {
                assert_eq!(hint.safe, is_in_reach, "{seed}");
                assert_eq!(can_meet_after(rules, game.board(), done, hint.pair), is_in_reach, "{seed}");
            }

            let log = game.log();
            let had_win = |&at: &usize| {
                can_meet(rules, &log.board_at(at), if is_combo { 0 } else { log.totals_at(at).thawed })
            };
            let target = (0..log.position()).rev().find(had_win).filter(|_| !is_in_reach);
            assert_eq!(game.allows(Action::Rewind), target.is_some(), "{seed}");
            match (random.below(6), game.moves().len()) {
                (0 | 1, _) if game.act(Action::Rewind) => {
                    rewinds += 1;
                    assert_eq!(Some(game.log().position()), target, "{seed}");
                }
                (0, _) => _ = game.undo(),
                (_, 0) => _ = game.undo() || game.act(Action::Restart),
                (_, count) => _ = game.take(game.moves()[random.below(count)]),
            }
        }
    }
    assert!([won_uncleared, lost_clearable, rewinds].iter().all(|&cases| cases > 20));
}

/// Level 81 asks for a combo of four. This plays it too slowly for any, and gives the time after the last match.
fn without_a_combo(pairs_left: usize) -> (Game, u64) {
    let (mut game, mut now_ms) = (Level::get(81).unwrap().start().unwrap(), 0);
    let Verdict::Winnable(moves) = game.known_verdict() else { panic!("a deal has its solution") };
    game.tick(0);
    for (count, &pair) in moves[..moves.len() - pairs_left].iter().enumerate() {
        now_ms += if count % 3 == 2 { u64::from(COMBO_WINDOW_MS) + 1 } else { 0 };
        game.tick(now_ms);
        game.take(pair);
    }
    (game, now_ms)
}

#[test]
fn a_hint_stops_being_safe_when_the_combo_that_it_needs_lapses() {
    let (mut game, now_ms) = without_a_combo(3);
    assert!(game.hint().unwrap().safe && !game.allows(Action::Rewind));
    game.tick(now_ms + u64::from(COMBO_WINDOW_MS) + 1);
    assert!(!game.hint().unwrap().safe);
    assert_eq!((game.prospect(), game.tally().hints), (Prospect::Missed, 1));
    assert!(game.act(Action::Rewind));
    assert_eq!((game.board().pairs(), game.prospect()), (4, Prospect::Open));
}

#[test]
fn a_lost_level_offers_only_ways_on_that_can_earn_a_star() {
    for (pairs_left, times_out, way_on) in
        [(4, true, Action::Continue), (3, true, Action::Rewind), (0, false, Action::Rewind)]
    {
        let (mut game, _) = without_a_combo(pairs_left);
        game.tick(999_000);
        assert_eq!((game.status(), game.has_timed_out()), (Status::Lost, times_out));
        let ways = [Action::Continue, Action::Rewind];
        assert_eq!(ways.map(|way| game.allows(way)), ways.map(|way| way == way_on));
        game.act(way_on);
        let Verdict::Winnable(moves) = game.known_verdict() else { panic!("the way on is proved") };
        moves.into_iter().for_each(|pair| _ = game.take(pair));
        assert_eq!((game.status(), game.tally().continued), (Status::Won, times_out));
    }
}

#[test]
fn rewind_is_offered_once_the_solver_has_given_up() {
    let mut game = Game::given(
        Board::from_rows(&[[2, 1, 1, 1], [1, 2, 3, 3]]).unwrap(),
        Rules { on_stuck: OnStuck::Wait, ..Rules::default() },
    );
    game.think_through();
    game.take(Move::new(game.board().cell(2), game.board().cell(3)));
    assert!(game.question_for_hint().is_some() && !game.allows(Action::Rewind));
    game.accept_verdict(Verdict::Unknown);
    assert_eq!(game.goal_outlook(), Outlook::Unknown);
    assert!(game.act(Action::Rewind) && game.log().position() == 0);
}
