//! What each mode allows, what it writes, and what a win in it earns.

use crate::support::random_play::deal_of;
use crate::support::*;
use play::game::{Action, Effect, Lesson, Outlook, Prospect, Status};
use play::modes::arcade::{self, Stage};
use play::modes::daily::{self, Twist};
use play::modes::journey::Level;
use play::modes::{Date, Form, Mode, Plan, Session, Win};
use play::save::load;
use rules::board::Cell;
use rules::board::Move;
use rules::error::ErrorCode;
use rules::{OnStuck, clears};
use serde_json::{Value, json};

fn open(mode: Mode, save: Option<&str>) -> Session {
    let mut session = Session::open(mode, save, || Ok("modes".into())).unwrap();
    session.tick(0);
    session
}

fn relaxed(options: Value) -> Session {
    open(Mode::Relaxed(options_of(&options)), None)
}

fn journey(number: u32) -> Session {
    open(Level::get(number).unwrap().mode(), None)
}

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn written(session: &Session, form: Form) -> String {
    session.write(form, usize::MAX).unwrap()
}

fn reopened(session: &Session) -> Session {
    open(session.mode().clone(), Some(&written(session, Form::Game)))
}

fn take(session: &mut Session, pair: Move) -> Vec<Effect> {
    session.apply(Action::Pick(pair.a));
    session.apply(Action::Pick(pair.b)).unwrap_or_default()
}

/// Plays up to `count` moves of a solution, with no help that the game knows of.
fn play_well(session: &mut Session, count: usize) {
    let rules::solve::Verdict::Winnable(moves) = session.game_mut().solve(100_000) else {
        panic!("no solution")
    };
    moves.into_iter().take(count).for_each(|pair| _ = take(session, pair));
}

/// What a win earns, whatever its time and score.
#[derive(Debug, PartialEq)]
struct Reward {
    record: Option<String>,
    stars: u32,
    day: bool,
}

fn win(session: &mut Session) -> Reward {
    play_well(session, usize::MAX);
    let Win { record, stars, day, ghost, level, .. } = session.mode().win(session.game()).unwrap();
    assert_eq!(ghost.is_some(), record.is_some() && (level.is_some() || day.is_some()));
    Reward { record, stars, day: day.is_some() }
}

#[test]
fn records_are_kept_under_the_first_releases_keys_and_apart_for_other_rules() {
    let size = json!({ "rows": 6, "cols": 4, "kinds": 3, "gravity": "down" });
    let rough =
        json!({ "rows": 6, "cols": 4, "kinds": 3, "stones": 2, "ice": 3, "ring": false, "turns": "any" });
    for (mode, key) in [
        (Mode::Relaxed(options_of(&size)), Some("relaxed/4x6x3/down/alone")),
        (Mode::Relaxed(options_of(&json!({ "rows": 2, "cols": 4 }))), Some("relaxed/2x4x0/none/alone")),
        (
            Mode::Relaxed(options_of(&rough)),
            Some("relaxed/4x6x3/none+stones-2+ice-3+no-ring+turns-any/alone"),
        ),
        (Mode::Countdown { options: options_of(&size), seconds: 90 }, Some("countdown/4x6x3/down+90s/alone")),
        (Level::get(2).unwrap().mode(), Some("journey/2//alone")),
        (daily::mode(&date("2026-12-25")), Some("daily///alone")),
        (Mode::Relaxed(options_of(&json!({ "board": [[1, 1]] }))), None),
        (Mode::Puzzle(Some(options_of(&size))), None),
        (Mode::Guided, None),
    ] {
        let mut session = open(mode, None);
        assert_eq!(session.mode().win(session.game()), None);
        assert_eq!(win(&mut session).record.as_deref(), key);
    }
}

#[test]
fn autoplay_and_a_win_made_twice_earn_no_record_even_after_a_reload() {
    let daily = || open(daily::mode(&date("2026-12-25")), None);
    let mut hinted = daily();
    hinted.apply(Action::Hint);
    assert_eq!(win(&mut hinted), Reward { record: Some("daily///assisted".into()), stars: 0, day: true });

    let mut autoplayed = daily();
    autoplayed.apply(Action::Autoplay);
    assert_eq!(win(&mut reopened(&autoplayed)), Reward { record: None, stars: 0, day: false });

    hinted.apply(Action::Undo);
    let mut again = reopened(&hinted);
    assert_eq!(win(&mut again).record, None);
    again.apply(Action::Restart);
    assert_eq!(win(&mut again).record.as_deref(), Some("daily///alone"));
}

#[test]
fn stars_agree_with_the_clock_in_whole_seconds() {
    assert_eq!(Level::get(1).unwrap().star_seconds(), [96, 48]);
    for (now_ms, stars) in [(48_999, 3), (49_000, 2), (96_999, 2), (97_000, 1)] {
        let mut session = journey(1);
        play_well(&mut session, 1);
        session.tick(now_ms);
        assert_eq!((session.stars_in_reach(), win(&mut session).stars), (Some(stars), stars));
    }
}

#[test]
fn the_first_chapter_cannot_be_lost_and_its_help_is_free() {
    for number in play::modes::journey::numbers_in(0) {
        let (mut session, pairs) = (journey(number), Level::get(number).unwrap().pairs());
        for action in [Action::Hint; 5].into_iter().chain([Action::Shuffle; 3]) {
            assert!(!session.costs_star(action) && session.apply(action).is_some());
        }
        session.tick(4000 * u64::from(pairs));
        assert_eq!(session.stars_in_reach(), Some(3), "level {number}");
        assert_eq!((session.tick(86_400_000), win(&mut session).stars), (None, 1));
    }
}

#[test]
fn only_the_first_chapter_points_out_a_pair_and_that_is_no_help() {
    let mut session = journey(8);
    let before = written(&session, Form::Game);
    let [Effect::Nudged([a, b])] = session.apply(Action::Nudge).unwrap()[..] else { panic!() };
    assert_eq!(written(&session, Form::Game), before);
    assert!(matches!(take(&mut session, Move::new(a, b))[0], Effect::Matched { .. }));
    assert!(!journey(9).allows(Action::Nudge) && !relaxed(json!({})).allows(Action::Nudge));
}

#[test]
fn a_level_whose_limit_is_lifted_stays_untimed_and_no_other_game_can_be() {
    let mut session = journey(25);
    play_well(&mut session, 2);
    session.apply(Action::LiftLimit).unwrap();
    let mut session = reopened(&session);
    assert_eq!((session.stars_in_reach(), session.tick(86_400_000)), (Some(3), None));
    assert_eq!(win(&mut session), Reward { record: Some("journey/25//alone".into()), stars: 1, day: false });
    let timed = written(&journey(25), Form::Puzzle);
    for mode in [Mode::Race, Mode::Puzzle(None)] {
        assert!(!open(mode, Some(&timed)).allows(Action::LiftLimit));
    }
}

#[test]
fn a_plan_crosses_between_modules_whole() {
    let levels = play::modes::journey::numbers().take(140).map(|number| Level::get(number).unwrap().plan());
    let dailies = date("2027-01-01").whole_month().map(|day| daily::plan(&day).unwrap()).collect::<Vec<_>>();
    for plan in levels.chain(dailies) {
        assert_eq!(Plan::from_bytes(&plan.to_bytes()), Some(plan));
    }
    assert_eq!(Plan::from_bytes(&[]), None);
}

#[test]
fn exactly_what_is_said_to_cost_a_star_does() {
    use Action::*;
    // After three matches there is no item in hand, and after four there is a hint.
    for (matches, costly) in [(3, &[Hint, Undo, OpenLab][..]), (4, &[Undo, OpenLab])] {
        for action in [Hint, Undo, OpenLab, Shuffle, Pause, Rewind] {
            let mut session = journey(25);
            play_well(&mut session, matches);
            let is_said = session.costs_star(action);
            session.apply(action);
            assert_eq!((is_said, session.stars_in_reach() == Some(2)), (costly.contains(&action), is_said));
        }
    }
    assert!(relaxed(json!({})).apply(OpenLab).is_none());
}

#[test]
fn playing_on_after_a_time_out_earns_one_star_and_never_turns_the_clock_back() {
    for action in [Action::Continue, Action::Undo] {
        let mut session = journey(9);
        play_well(&mut session, 1);
        assert!(!session.allows(Action::Continue));
        assert_eq!(session.tick(999_000), Some(Effect::Lost));
        let elapsed_ms = session.game().elapsed_ms();
        session.apply(action).unwrap();
        let mut session = reopened(&session);
        session.tick(5000);
        assert_eq!((session.game().elapsed_ms(), session.game().time_left_ms()), (elapsed_ms + 5000, None));
        assert_eq!(win(&mut session), Reward { record: None, stars: 1, day: false });
    }
}

#[test]
fn a_countdown_runs_out_and_pauses_on_being_reopened() {
    let mut session = open(Mode::Countdown { options: options_of(&json!({})), seconds: 60 }, None);
    assert!(!session.should_pause() && !session.allows(Action::Autoplay));
    play_well(&mut session, 4);
    session.tick(59_999);
    assert_eq!((session.game().time_left_ms(), session.game().totals().items_earned), (Some(1), 1));
    assert!(reopened(&session).should_pause());
    assert_eq!(session.tick(60_000), Some(Effect::Lost));
}

#[test]
fn a_replay_only_steps_and_is_shared_whole_from_anywhere() {
    let mut played = journey(1);
    play_well(&mut played, 1);
    played.tick(700);
    play_well(&mut played, 5);
    played.apply(Action::Undo);
    for form in [Form::Replay, Form::Game] {
        let mut replay = open(Mode::Replay, Some(&written(&played, form)));
        assert_eq!((replay.game().log().position(), replay.game().log().entries().len()), (0, 5));
        for action in
            [Action::Pick(Cell::new(0, 0)), Action::Hint, Action::Restart, Action::Undo, Action::Seek(6)]
        {
            assert_eq!(replay.apply(action), None);
        }
        assert!(replay.apply(Action::Seek(3)).is_some() && replay.apply(Action::Undo).is_some());
        replay.tick(999_000);
        assert_eq!((replay.game().elapsed_ms(), replay.game().tally().assisted), (700, true));
        assert!(!replay.is_unfinished());

        assert_eq!(load(&written(&replay, Form::Replay)).unwrap().log().past(), played.game().log().past());
        assert_eq!(written(&replay, Form::Puzzle), written(&journey(1), Form::Puzzle));
    }
    assert_eq!(played.apply(Action::Seek(0)), None);
}

#[test]
fn the_players_wish_to_wait_yields_to_options_and_links() {
    let after_wish = |mut session: Session, waits| {
        session.apply(Action::PreferWaiting(waits));
        session.game().on_stuck()
    };
    let link = written(&relaxed(json!({ "on_stuck": "wait" })), Form::Puzzle);
    assert_eq!(after_wish(open(Mode::Puzzle(None), Some(&link)), false), OnStuck::Wait);
    assert_eq!(after_wish(relaxed(json!({ "on_stuck": "wait" })), false), OnStuck::Wait);
    assert_eq!(after_wish(relaxed(json!({ "on_stuck": "shuffle" })), true), OnStuck::Shuffle);
    assert_eq!(after_wish(relaxed(json!({})), true), OnStuck::Wait);
    // The first release stored the wish in the save.
    assert_eq!(after_wish(open(Mode::Relaxed(Default::default()), Some(&link)), false), OnStuck::Shuffle);
}

#[test]
fn a_board_is_called_lost_only_if_no_automatic_shuffle_will_rescue_it() {
    for (board, on_stuck, prospect) in [
        (json!([[1, 2, 3], [2, 1, 3]]), "shuffle", Prospect::NeedsShuffle),
        (json!([[1, 2, 3], [2, 1, 3]]), "wait", Prospect::Lost),
        (json!([[1, 2], [2, 1]]), "shuffle", Prospect::Lost),
        (json!([[1, 1, 1]]), "shuffle", Prospect::Odd),
        (json!([[1, 1]]), "wait", Prospect::Open),
    ] {
        let mut session = relaxed(json!({ "board": board, "on_stuck": on_stuck }));
        session.game_mut().think_through();
        assert_eq!(session.game().prospect(), prospect);
    }
}

#[test]
fn undone_moves_keep_a_game_unfinished() {
    let mut session = journey(1);
    assert!(!session.is_unfinished());
    play_well(&mut session, 1);
    session.apply(Action::Undo);
    assert!(session.is_unfinished());
    win(&mut session);
    assert!(!session.is_unfinished());
}

#[test]
fn the_guide_teaches_three_paths_and_leaves_a_board_that_can_be_won() {
    let mut session = open(Mode::Guided, None);
    for lesson in [Lesson::Straight, Lesson::Corner, Lesson::Outside] {
        assert_eq!(session.game().guide().unwrap().lesson, lesson);
        let Some(Effect::Hinted(hint)) = session.apply(Action::Guide).unwrap().pop() else { panic!() };
        assert!(hint.safe);
        take(&mut session, hint.pair);
    }
    session.game_mut().think_through();
    assert_eq!((session.game().outlook(), session.game().tally().assisted), (Outlook::Winnable, false));
    assert!(!session.allows(Action::Guide) && !journey(1).allows(Action::Guide));
}

#[test]
fn the_third_guided_match_goes_round_the_outside_whatever_the_first_two_were() {
    let mut session = open(Mode::Guided, None);
    for first in session.game().moves().to_vec() {
        take(&mut session, first);
        for second in session.game().moves().to_vec() {
            take(&mut session, second);
            assert_eq!(
                session.game().guide().map(|guide| (guide.step, guide.lesson)),
                Some((3, Lesson::Outside))
            );
            session.apply(Action::Undo);
        }
        session.apply(Action::Undo);
    }
}

#[test]
fn dates_are_real_and_know_their_weekday() {
    let days = ["2026-12-25", "2027-01-04", "2028-02-29", "2000-01-01", "1999-12-31", "2100-03-01"];
    assert_eq!(days.map(|day| date(day).weekday()), [4, 0, 1, 5, 4, 0]);
    for text in
        ["", "2027-02-29", "2100-02-29", "2027-13-01", "2027-01-00", "2027-1-1", "+027-01-01", "二〇二七"]
    {
        assert_eq!(text.parse::<Date>().unwrap_err().code(), ErrorCode::BadOption, "{text}");
    }
}

#[test]
fn every_daily_has_its_weekdays_twist_and_can_be_cleared() {
    assert_eq!(Twist::on(&date("2026-12-31")), None);
    let days = (2027..2030)
        .flat_map(|year| (0..12 * 31).map(move |n| format!("{year}-{:02}-{:02}", n / 31 + 1, n % 31 + 1)));
    for date in days.filter_map(|text| text.parse::<Date>().ok()) {
        let game = daily::start(&date).unwrap();
        let (gravity, status, deal) = (game.rules().gravity, game.status(), deal_of(game));
        let board = &deal.board;
        let [stones, ice] = [board.stones().count() > 0, board.ice().count() > 0];
        let features = [
            gravity != Default::default(),
            stones,
            ice,
            !board.path_rule().ring,
            board.remaining() + board.stones().count() < board.rows() * board.cols(),
            board.allows_turns(3),
        ];
        let expected = std::array::from_fn(|n| n == date.weekday() || date.weekday() == 6 && n < 3);
        assert_eq!((features, status), (expected, Status::Playing), "{date:?}");
        assert!(clears(board, &deal.solution, gravity) && board.cols() <= board.rows().min(10));
    }
}

/// Records are kept by date, so these boards must never change.
#[test]
fn dates_deal_what_they_always_have() {
    let released = mode_line("2026-12-25", &daily::start(&date("2026-12-25")).unwrap());
    assert!(fixture("modes.txt").lines().any(|line| line == released));
    for line in fixture("daily.txt").lines() {
        let (day, checksum) = line.split_once(' ').unwrap();
        assert_eq!(fingerprint(&daily::start(&date(day)).unwrap()), checksum, "{day}");
    }
}

#[test]
fn every_solo_clock_waits_for_the_first_tap_of_each_attempt() {
    let countdown = Mode::Countdown { options: options_of(&json!({"preset": "small"})), seconds: 60 };
    for mut session in
        [relaxed(json!({})), journey(20), open(daily::mode(&date("2026-12-25")), None), open(countdown, None)]
    {
        for start in [600_000, 1_200_000] {
            session.tick(start);
            assert_eq!((session.game().elapsed_ms(), reopened(&session).game().is_running()), (0, false));
            session.apply(Action::Pick(session.game().moves()[0].a));
            session.tick(start + 1500);
            assert_eq!((session.game().elapsed_ms(), reopened(&session).game().is_running()), (1500, true));
            session.apply(Action::Restart);
        }
        let mut session = session.at_once();
        session.apply(Action::Restart);
        session.tick(1_203_500);
        assert_eq!(session.game().elapsed_ms(), 2000);
    }
}

#[test]
fn the_arcade_has_a_new_gravity_on_each_board_and_repeats_one_that_was_not_won() {
    let mut stage = Stage::after(None, false);
    let mut gravities = std::collections::HashSet::new();
    for number in 1..=Stage::count() {
        assert_eq!((stage.number, Stage::after(Some(number), false)), (number, stage));
        assert!(gravities.insert(stage.gravity));
        let size = json!({"rows": arcade::ROWS, "cols": arcade::COLS, "kinds": arcade::KINDS, "gravity": stage.gravity.name()});
        let mut session =
            open(Mode::Countdown { options: options_of(&size), seconds: arcade::SECONDS }, None);
        win(&mut session);
        assert_eq!(session.game().status(), Status::Won);
        stage = Stage::after(Some(number), true);
    }
    assert_eq!((stage.number, gravities.len()), (1, 13));
    assert!(Stage::after(Some(u32::MAX), true).number <= Stage::count());
}
