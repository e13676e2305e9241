use crate::support::random_play::{act, any_game};
use crate::support::*;
use play::game::{Action, Attachment, Game, Outlook, Status};
use play::save::{envelope, load, puzzle, replay, save, save_within};
use proptest::prelude::*;
use rules::board::Board;
use rules::board::Cell;
use rules::board::Gravity;
use rules::deal::Deal;
use rules::deal::Random;
use rules::error::ErrorCode;
use rules::{Item, Limits, Rules};
use serde_json::json;

fn played(gravity: Gravity, seed: u64) -> Game {
    let mut random = Random::new(&seed.to_le_bytes());
    let mut game = any_game(gravity, &mut random);
    let mut now_ms = 0;
    (0..25).for_each(|_| _ = act(&mut game, &mut now_ms, &mut random));
    game
}

fn dealt(rows: usize, cols: usize, kinds: usize) -> Game {
    let gravity = Gravity::Inward;
    Game::dealt(Deal::new(rows, cols, kinds, gravity, "save").unwrap(), Rules { gravity, ..Rules::default() })
}

fn code(text: &str) -> ErrorCode {
    load(text).err().expect("it loaded").code()
}

#[test]
fn version_1_opens_whole() {
    let mut game = load(&fixture("formats/save-v1.txt")).unwrap();
    let expected: serde_json::Value = serde_json::from_str(&fixture("formats/save-v1.json")).unwrap();
    assert_eq!(summary(&game), expected);
    game.act(Action::Resume);
    assert_eq!(game.outlook(), Outlook::Winnable);
    while game.undo() {}
    assert_eq!(game.board(), &board_of(&expected["first_board"]));
}

/// Each line of the fixture is a save, and each entry of the other what it holds.
#[test]
fn version_2_opens_whole() {
    let expected: Vec<serde_json::Value> = serde_json::from_str(&fixture("formats/save-v2.json")).unwrap();
    let saves = fixture("formats/save-v2.txt");
    assert!(saves.lines().all(|text| text.starts_with("llk2.")));
    assert_eq!(saves.lines().map(|text| summary_v2(&load(text).unwrap())).collect::<Vec<_>>(), expected);
}

fn summary_v2(game: &Game) -> serde_json::Value {
    let (board, totals, tally) = (game.board(), game.totals(), game.tally());
    let cells = |cells: Vec<Cell>| Vec::from_iter(cells.iter().map(|cell| [cell.row, cell.col]));
    let items =
        game.log().entries().iter().map(|entry| [entry.spent, entry.earned].map(|item| item.map(Item::name)));
    serde_json::json!({
        "game": summary(game),
        "stones": cells(board.stones().collect()),
        "ice": cells(board.ice().collect()),
        "path_rule": (board.path_rule().ring, board.path_rule().turns),
        "goal": (format!("{:?}", game.rules().goal), game.progress()),
        "spent_and_earned": items.collect::<Vec<_>>(),
        "in_hand": totals.items,
        "freeze_left_ms": game.freeze_left_ms(),
        "won_before_and_continued": [tally.won_before, tally.continued],
    })
}

#[test]
fn version_1_is_written_whenever_it_will_do() {
    let version = |options| save(&options_of(&options).start(|| Ok(String::new())).unwrap())[..4].to_owned();
    assert_eq!(
        version(json!({ "stones": 0, "ice": [], "ring": true, "turns": 2, "on_stuck": "wait" })),
        "llk1"
    );
    for options in
        [json!({ "stones": 2 }), json!({ "ice": 1 }), json!({ "ring": false }), json!({ "turns": 3 })]
    {
        assert_eq!(version(options), "llk2");
    }
    let released = fixture("formats/save-v1.txt");
    assert_eq!(save(&load(&released).unwrap()), released.trim());
}

#[test]
fn an_unknown_section_is_carried_along_if_it_is_odd_and_refused_if_it_is_even() {
    let with = |tag| envelope::seal(2, &[tag, 2, 200, 7, 0, 0, 0, 0, 0, 0, 0, 1, 2, 1, 1, 0, 0, 0, 0]);
    let game = load(&with(101)).unwrap();
    assert_eq!([save(&game), puzzle(&game, usize::MAX)], [with(101), with(101)]);
    assert_eq!(code(&with(100)), ErrorCode::NewerSave);
}

#[test]
fn an_item_must_be_in_hand_and_a_shuffle_must_keep_the_terrain() {
    // A 1 x 5 board with a stone and a tile under ice, and one entry.
    let with = |entry: &[u8]| {
        let start = [0, 0, 0, 0, 0, 0, 0, 1, 5, 1, 127, 1, 2, 130, 1, 1];
        load(&envelope::seal(2, &[&start, entry, &[1, 0, 0]].concat()))
            .map(drop)
            .map_err(|error| error.to_string())
    };
    let damaged = |field| Err(format!("This save is damaged ({field})."));
    assert_eq!(with(&[6, 0, 2, 127, 1, 2, 1]), Ok(()));
    assert_eq!(with(&[6, 0, 127, 2, 1, 2, 1]), damaged("shuffle"));
    assert_eq!(with(&[6, 0, 130, 1, 127, 1, 2, 1]), damaged("shuffle"));
    assert_eq!(with(&[9, 0, 2, 0, 2, 10]), damaged("item"));
    assert_eq!(with(&[1, 0, 3, 4, 10]), damaged("match"));
}

fn summary(game: &Game) -> serde_json::Value {
    let history = game.log();
    let turns: Vec<_> =
        history.entries().iter().map(|turn| (turn.at_ms, turn.points, turn.shuffle.is_some())).collect();
    let (tally, rules) = (game.tally(), game.rules());
    serde_json::json!({
        "first_board": history.board_at(0).to_rows(),
        "board": game.board().to_rows(),
        "gravity": rules.gravity.name(),
        "status": format!("{:?}", game.status()),
        "selected": game.selected().map(|cell| [cell.row, cell.col]),
        "turns": turns,
        "cursor": history.position(),
        "score": game.totals().score,
        "elapsed_ms": game.elapsed_ms(),
        "assisted": tally.assisted,
        "left": [game.time_left_ms(), game.hints_left(), game.shuffles_left()],
    })
}

#[test]
fn each_fault_has_its_own_error() {
    let text = save(&dealt(4, 4, 4));
    assert_eq!(code("hello"), ErrorCode::NotASave);
    assert_eq!(code(&text.replacen("llk1", "llk3", 1)), ErrorCode::NewerSave);
    assert_eq!(code(&text.replacen("llk1.A", "llk1.B", 1)), ErrorCode::DamagedSave);
    assert_eq!(code(&"a".repeat(1_000_001)), ErrorCode::TooLong);
    for end in "llk1".len()..text.len() {
        assert_eq!(code(&text[..end]), ErrorCode::CutSave, "{}", &text[..end]);
    }
    assert!(load(&format!("\u{feff} {text}\r\n")).is_ok());
}

#[test]
fn an_illegal_move_is_refused_even_under_a_right_checksum() {
    // A 1 x 4 board, and one match of cells 0 and `partner`.
    let with =
        |partner| envelope::seal(1, &[0, 0, 0, 0, 0, 0, 1, 4, 1, 2, 1, 2, 1, 1, 0, 0, partner, 10, 1, 0, 0]);
    assert_eq!(load(&with(2)).unwrap().board().to_rows(), [[0, 2, 0, 2]]);
    assert_eq!([code(&with(1)), code(&with(0)), code(&with(4))], [ErrorCode::DamagedSave; 3]);
}

#[test]
fn a_save_past_its_limit_drops_the_oldest_log() {
    let mut game = dealt(10, 18, 42);
    for _ in 0..40 {
        game.shuffle();
        game.autoplay();
    }
    let text = save_within(&game, 4096);
    assert!(text.len() <= 4096 && save(&game).len() > 4096);
    let mut loaded = load(&text).unwrap();
    assert_eq!((loaded.totals().score, loaded.outlook()), (game.totals().score, Outlook::Winnable));
    assert!(loaded.log().position() > 0);
    while loaded.undo() {
        game.undo();
        assert_eq!((loaded.board(), loaded.totals().score), (game.board(), game.totals().score));
    }
    loaded.act(Action::Restart);
    assert!(loaded.totals().score > 0 && loaded.tally().autoplayed);
    let largest = dealt(50, 50, 42);
    let text = save_within(&largest, 4096);
    assert!(text.len() <= 4096);
    assert_eq!(load(&text).unwrap().board(), largest.board());
}

#[test]
fn old_solutions_go_before_any_history_does() {
    let mut game = dealt(10, 18, 42);
    (0..10).for_each(|_| assert!(game.shuffle()));
    assert!(save(&game).len() > 4096);
    let loaded = load(&save_within(&game, 4096)).unwrap();
    assert_eq!((loaded.log(), loaded.outlook()), (game.log(), Outlook::Winnable));
}

#[test]
fn gravities_keep_their_codes() {
    let names = "none down up left right split-vertical split-horizontal center-vertical center-horizontal \
                 shear-vertical shear-horizontal outward inward";
    for (code, name) in (0..).zip(names.split(' ')) {
        let game = load(&envelope::seal(1, &[0, code, 0, 0, 0, 0, 1, 2, 1, 1, 0, 0, 0, 0])).unwrap();
        assert_eq!(game.rules().gravity.name(), name);
    }
}

#[test]
fn whatever_is_saved_loads_however_many_shuffles_it_holds() {
    let mut rows = vec![[0; 50]; 50];
    rows[0][..4].copy_from_slice(&[1, 2, 1, 2]);
    let mut game = Game::given(Board::from_rows(&rows).unwrap(), Rules::default());
    (0..900).for_each(|_| assert!(game.shuffle()));
    for undone in [0, 900] {
        (0..undone).for_each(|_| assert!(game.undo()));
        let loaded = load(&save(&game)).unwrap();
        assert_eq!(loaded.board(), game.board());
        assert!((700..900).contains(&loaded.log().entries().len()));
    }
}

#[test]
fn a_puzzle_is_the_first_board_with_its_solution_and_no_log() {
    let mut game = dealt(6, 6, 9);
    let first = game.board().clone();
    game.shuffle();
    while game.autoplay() {}
    let fresh = load(&puzzle(&game, usize::MAX)).unwrap();
    assert_eq!(
        (fresh.board(), fresh.outlook(), fresh.status()),
        (&first, Outlook::Winnable, Status::Playing)
    );
    assert_eq!((fresh.log().entries().len(), fresh.tally()), (0, Default::default()));
}

#[test]
fn changed_bytes_are_refused_or_make_a_sound_game() {
    let (mut refused, mut sound) = (0, 0);
    for (seed, gravity) in (0..1500).zip(Gravity::all().collect::<Vec<_>>().into_iter().cycle()) {
        let (version, mut bytes) = envelope::open(&save(&played(gravity, seed))).unwrap();
        let (mut random, mut now_ms) = (Random::new(&bytes), 0);
        let place = random.below(bytes.len());
        bytes[place] ^= 1 << random.below(8);
        match load(&envelope::seal(version, &bytes)) {
            Ok(mut game) => {
                (0..10).for_each(|_| _ = act(&mut game, &mut now_ms, &mut random));
                assert_same_game(&load(&save(&game)).unwrap(), &game);
                sound += 1;
            }
            Err(error) => {
                assert!(matches!(error.code(), ErrorCode::DamagedSave | ErrorCode::NewerSave), "{error}");
                refused += 1;
            }
        }
    }
    assert!(refused >= 200 && sound >= 200, "this proves little: {refused} refused, {sound} loaded");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_trimmed_save_keeps_the_present(gravity in any_gravity(), seed: u64, limit in 0..300usize) {
        let game = played(gravity, seed);
        let loaded = load(&save_within(&game, limit)).unwrap();
        prop_assert_eq!((loaded.board(), loaded.status()), (game.board(), game.status()));
        prop_assert_eq!((loaded.totals().score, loaded.time_left_ms()), (game.totals().score, game.time_left_ms()));
    }

    #[test]
    fn noise_is_refused(text in "(llk[0-9]{0,12}[.]?)?[a-zA-Z0-9._连\\- ]{0,60}") {
        prop_assert!(load(&text).is_err());
    }
}

fn timed() -> Game {
    let rules =
        Rules { limits: Some(Limits { hints: 1, ..Limits::with_time(60_000, 0) }), ..Rules::default() };
    Game::dealt(Deal::new(4, 4, 4, Gravity::None, "hint").unwrap(), rules)
}

#[test]
fn a_paid_hint_is_in_the_save_and_no_other_needs_version_2() {
    let (mut paid, mut free) = (timed(), dealt(4, 4, 4));
    let hint = paid.hint().unwrap();
    free.hint();
    for text in [save(&paid), fixture("formats/save-v2-hint.txt")] {
        let mut again = load(&text).unwrap();
        assert_eq!((again.hints_left(), again.hint()), (Some(0), Some(hint.clone())));
        again.take(hint.pair);
        assert!(save(&again).starts_with("llk1.") && again.hint().is_none());
    }
    for text in [save(&free), replay(&paid, usize::MAX), puzzle(&paid, usize::MAX)] {
        assert!(text.starts_with("llk1."));
    }
}

#[test]
fn a_hint_that_an_older_release_carried_to_another_position_is_dropped() {
    let mut game = timed();
    let hint = game.hint().unwrap();
    let (_, bytes) = envelope::open(&save(&game)).unwrap();
    let section = Attachment { tag: bytes[0].into(), bytes: bytes[2..][..bytes[1].into()].to_vec() };
    game.take(
        *game
            .moves()
            .iter()
            .find(|pair| ![pair.a, pair.b].iter().any(|cell| hint.path.ends().contains(cell)))
            .unwrap(),
    );
    game.attachments.push(section);
    let again = load(&save(&game)).unwrap();
    assert!(again.moves().contains(&hint.pair));
    assert_eq!((again.last_hint(), again.attachments.len()), (None, 0));
}

#[test]
fn a_save_that_holds_items_without_their_rule_is_saved_again_whole() {
    let body = [
        6, 9, 10, 7, 6, 12, 4, 11, 12, 1, 11, 27, 0, 0, 0, 7, 6, 12, 4, 11, 12, 1, 11, 39, 0, 5, 22, 1, 20,
        1, 5, 0, 0, 2, 0, 0, 5, 0,
    ];
    let mut game = load(&envelope::seal(2, &body)).unwrap();
    assert!(!game.rules().items);
    game.tick(0);
    game.apply(Action::Resume);
    game.apply(Action::Use(Item::Shuffle));
    assert_eq!(game.log().entries()[0].spent, Some(Item::Shuffle));
    assert_eq!(load(&save(&game)).unwrap().log(), game.log());
}
