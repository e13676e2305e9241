//! Races: the standing against an oracle, challenge links, and the computer's ladder.

use crate::support::{Play, seeded};
use play::game::{Action, Game, Options, Status};
use play::modes::simulated::SimulatedPlayer;
use play::modes::{Mode, Session, journey};
use play::race::challenge::{self, Challenge, Heading};
use play::race::{Answered, Help, Outcome, Run, Standing, computer};
use play::save;
use proptest::prelude::*;
use rules::board::Cell;
use rules::board::Gravity;
use rules::deal::Preset;
use rules::error::ErrorCode;

fn deal(rows: usize, cols: usize, kinds: usize, gravity: Gravity, seed: &str) -> Game {
    let (rows, cols, kinds, seed) = (Some(rows), Some(cols), Some(kinds), Some(seed.into()));
    Options { rows, cols, kinds, gravity, seed, ..Options::default() }.start(|| unreachable!()).unwrap()
}

/// Four pairs.
fn tiny() -> Game {
    deal(2, 4, 2, Gravity::None, "tiny")
}

/// Makes a match after each of these waits.
fn played(mut game: Game, waits_ms: &[u32]) -> Game {
    let mut now_ms = 0;
    game.tick(now_ms);
    for &wait_ms in waits_ms {
        now_ms += u64::from(wait_ms);
        game.tick(now_ms);
        game.take(game.moves()[0]);
    }
    game
}

fn simulated(mut game: Game, seed: u64, pace: u32) -> Game {
    SimulatedPlayer::new(seed, pace).play(&mut game);
    game
}

fn outcome(first: Game, second: Game) -> Option<Outcome> {
    Standing::at(&[&Run::recorded(first), &Run::recorded(second)], u32::MAX).outcome
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_standing_is_what_a_stopwatch_shows(
        waits in [(); 2].map(|()| proptest::collection::vec(0..400u32, 0..=4)),
        now_ms in 0..1700u32,
    ) {
        let runs = waits.each_ref().map(|waits| Run::recorded(played(tiny(), waits)));
        let standing = Standing::at(&[&runs[0], &runs[1]], now_ms);
        let times = waits.map(|waits| (1..=waits.len()).map(|n| waits[..n].iter().sum::<u32>().max(1)).collect::<Vec<u32>>());
        let made = times.each_ref().map(|times| times.iter().filter(|&&at_ms| at_ms <= now_ms).count());
        for side in 0..2 {
            let progress = standing.sides[side];
            prop_assert_eq!((progress.position, progress.done), (made[side], 2 * made[side] as u32));
            prop_assert_eq!(progress.next_ms, times[side].get(made[side]).copied());
            prop_assert_eq!(progress.finish_ms, (made[side] == 4).then(|| times[side][3]));
        }
        let better = |first: usize, second: usize| {
            Some(if first == second { Outcome::Tied } else { Outcome::Won(usize::from(second > first)) })
        };
        let expected = match made {
            [4, 4] => better(times[1][3] as usize / 100, times[0][3] as usize / 100),
            [4, _] | [_, 4] => better(made[0], made[1]),
            _ if made == times.each_ref().map(Vec::len) => better(made[0], made[1]),
            _ => None,
        };
        prop_assert_eq!(standing.outcome, expected);
    }
}

#[test]
fn a_side_that_is_still_playing_keeps_the_race_open_and_loses_what_it_takes_back() {
    let mut game = played(tiny(), &[100, 100]);
    game.undo();
    let (own, rival) = (Run::live(game), Run::recorded(played(tiny(), &[50, 50, 50])));
    let standing = Standing::at(&[&own, &rival], 9000);
    assert_eq!((standing.outcome, standing.sides[0].done, standing.sides[1].done), (None, 2, 6));
    assert_eq!((own.help, rival.help), (Some(Help::Assisted), None));
}

#[test]
fn a_race_of_several_is_won_by_the_first_finish() {
    let [own, slow] = [100, 300].map(|ms| Run::recorded(played(tiny(), &[ms; 4])));
    let outcome =
        |times: &[_]| Standing::at(&[&slow, &Run::recorded(played(tiny(), times)), &own], u32::MAX).outcome;
    assert_eq!(outcome(&[10]), Some(Outcome::Won(2)));
    assert_eq!(outcome(&[50; 4]), Some(Outcome::Won(1)));
    assert_eq!(outcome(&[110; 4]), Some(Outcome::Tied));
}

#[test]
fn only_a_win_with_no_help_climbs_the_ladder() {
    let climbed = |own: Game| {
        let rival = Run::recorded(played(tiny(), &[200; 4]));
        computer::rungs_climbed(2, &Standing::at(&[&Run::live(own), &rival], u32::MAX))
    };
    let mut hinted = tiny();
    hinted.hint();
    let games = [
        played(tiny(), &[100; 4]),
        played(hinted, &[100; 4]),
        played(tiny(), &[200; 4]),
        played(tiny(), &[100]),
    ];
    assert_eq!(games.map(climbed), [3, 0, 0, 0]);
}

#[test]
fn the_clock_of_a_race_starts_with_the_first_tap() {
    let open = |text: &str| Session::open(Mode::Race, Some(text), || unreachable!()).unwrap();
    let elapsed_at = |session: &mut Session, now_ms| {
        session.tick(now_ms);
        session.game().elapsed_ms()
    };
    let race = &mut open(&save::save(&tiny()));
    assert_eq!([elapsed_at(race, 0), elapsed_at(race, 5000)], [0, 0]);
    race.apply(Action::Pick(Cell::new(0, 0)));
    assert_eq!(elapsed_at(race, 5700), 700);

    let reloaded = &mut open(&save::save(race.game()));
    assert_eq!([elapsed_at(reloaded, 0), elapsed_at(reloaded, 300)], [700, 1000]);
    assert!(!race.allows(Action::Autoplay));
    race.apply(Action::Restart);
    assert_eq!(elapsed_at(race, 9000), 0);
}

/// Checks that the ghost in a link does what the game did, and gives the link's length.
fn send(game: Game, fresh: Game, deal: &str) -> usize {
    let heading = Heading { name: "欧阳小明".into(), deal: deal.into(), answered: None };
    let text = challenge::write(&heading, &game);
    let read = Challenge::read(&text).unwrap();
    assert_eq!(read.heading, heading);
    let ghost = save::load(&save::save(&read.ghost(fresh).unwrap())).unwrap();
    assert_eq!((ghost.board(), ghost.log().position()), (game.board(), game.log().position()));
    for (sent, made) in ghost.log().past().iter().zip(game.log().past()) {
        assert!((0..100).contains(&(made.at_ms - sent.at_ms)));
    }
    let clock_ms = (game.status() == Status::Won).then(|| game.elapsed_ms());
    let (ghost, run) = (Run::recorded(ghost), Run::recorded(game));
    assert_eq!((run.finish_ms, run.help), (clock_ms, ghost.help));
    assert_eq!(Standing::at(&[&run, &ghost], u32::MAX).outcome, Some(Outcome::Tied));
    text.len()
}

#[test]
fn a_challenge_on_any_preset_is_short() {
    for preset in Preset::all() {
        let (rows, cols, kinds) = preset.size();
        let lengths = Gravity::all().zip(4_000_000_000..).map(|(gravity, seed)| {
            let fresh = || deal(rows, cols, kinds, gravity, &seed.to_string());
            let name =
                format!("rows={rows}&cols={cols}&kinds={kinds}&gravity={}&seed={seed}", gravity.name());
            send(simulated(fresh(), seed, 250), fresh(), &name)
        });
        let longest = lengths.max().unwrap();
        println!("{}: at most {longest} characters", preset.name());
        assert!(longest <= 800);
    }
}

#[test]
fn a_challenge_carries_every_level_with_its_items_and_goal() {
    let lengths = journey::levels().map(|level| {
        let game = simulated(level.start().unwrap(), level.number.into(), 90);
        send(game, level.start().unwrap(), &format!("level={}", level.number))
    });
    let longest = lengths.max().unwrap();
    println!("levels: at most {longest} characters");
    assert!(longest <= 800);
}

#[test]
fn a_challenge_tells_of_help() {
    for (action, help) in [(Action::Hint, Help::Assisted), (Action::Autoplay, Help::Autoplayed)] {
        let mut game = tiny();
        game.act(action);
        let read = Challenge::read(&challenge::write(&Heading::default(), &game)).unwrap();
        assert_eq!(Run::recorded(read.ghost(tiny()).unwrap()).help, Some(help));
    }
}

#[test]
fn an_answer_gives_the_result_of_the_race_that_was_run() {
    let waits: [&[u32]; 6] = [&[], &[70], &[70; 3], &[130; 4], &[140; 4], &[900; 4]];
    let game = |waits: &[u32], has_help: bool| {
        let mut game = tiny();
        assert!(!has_help || game.hint().is_some());
        played(game, waits)
    };
    let shown = |standing: Standing| {
        let sides =
            standing.sides.iter().map(|side| (side.finish_ms.map(|ms| ms / 100), side.done, side.help));
        (sides.collect::<Vec<_>>(), standing.outcome)
    };
    for (first, second) in waits.iter().flat_map(|first| waits.map(|second| (first, second))) {
        for helped in 0..3 {
            let challenger = Run::recorded(game(first, helped == 0));
            let friend = game(second, helped == 1);
            let answered = Some(Answered::of("梅".into(), &challenger));
            let heading = Heading { name: "Li".into(), answered, ..Heading::default() };
            let read = Challenge::read(&challenge::write(&heading, &friend)).unwrap();
            assert_eq!(read.heading, heading);
            let result = heading.answered.unwrap().result(&Run::recorded(read.ghost(tiny()).unwrap()));
            assert_eq!(shown(result), shown(Standing::at(&[&challenger, &Run::recorded(friend)], u32::MAX)));
        }
    }
}

#[test]
fn a_name_is_one_short_line() {
    let sent = |name: &str| {
        let text = challenge::write(&Heading { name: name.into(), ..Heading::default() }, &tiny());
        Challenge::read(&text).unwrap().heading.name
    };
    assert_eq!(sent(" <b>Mei</b> & 小明\n"), "<b>Mei</b> & 小明");
    assert_eq!(sent("a\u{202e}b\0c"), "abc");
    assert_eq!(sent(&"龙".repeat(99)), "龙".repeat(20));
}

#[test]
fn a_cut_or_changed_link_is_refused_and_one_with_words_after_it_is_not() {
    let text = challenge::write(&Heading::default(), &played(tiny(), &[900; 4]));
    let fault = |text: &str| Challenge::read(text).err().map(|error| error.code());
    for end in "llc1".len()..text.len() {
        assert_eq!(fault(&text[..end]), Some(ErrorCode::CutSave), "{end}");
    }
    for at in 0..text.len() {
        let other = if text.as_bytes()[at] == b'7' { "8" } else { "7" };
        assert!(fault(&[&text[..at], other, &text[at + 1..]].concat()).is_some(), "{at}");
    }
    assert_eq!(fault(&text.replacen("llc1", "llc3", 1)), Some(ErrorCode::NewerSave));
    assert_eq!(fault(&format!("{text}。快来！")), None);

    let elsewhere = Challenge::read(&text).unwrap().ghost(deal(2, 4, 4, Gravity::None, "other"));
    assert_eq!(elsewhere.err().map(|error| error.code()), Some(ErrorCode::DamagedSave));
}

/// The sizes that the page offers for a race with the computer.
const LADDER_BOARDS: [(usize, usize, usize); 3] = [(8, 6, 8), (10, 8, 8), (12, 10, 10)];

#[test]
fn each_rung_beats_the_one_below_three_times_in_four() {
    const RACES: u64 = 40;
    for (rows, cols, kinds) in LADDER_BOARDS {
        let mut wins = [0; computer::PACES.len() - 1];
        let mut total_ms = [0; computer::PACES.len()];
        for race in 0..RACES {
            let runs: Vec<Run> = (0..computer::PACES.len())
                .map(|rung| {
                    let board = deal(rows, cols, kinds, Gravity::None, &race.to_string());
                    Run::recorded(computer::play(board, rung, 100 * race + rung as u64).unwrap())
                })
                .collect();
            for (rung, run) in runs.iter().enumerate() {
                assert_eq!(run.help, None);
                total_ms[rung] += u64::from(run.finish_ms.unwrap());
            }
            for (wins, pair) in wins.iter_mut().zip(runs.windows(2)) {
                *wins +=
                    u64::from(Standing::at(&[&pair[0], &pair[1]], u32::MAX).outcome == Some(Outcome::Won(1)));
            }
        }
        println!(
            "{rows} x {cols}: wins of {RACES} {wins:?}, mean seconds {:?}",
            total_ms.map(|ms| ms / RACES / 1000)
        );
        assert!(wins.iter().all(|&wins| 4 * wins >= 3 * RACES));
    }
}

#[test]
fn the_ladder_runs_from_slower_than_five_seconds_a_pair_to_quicker_than_one() {
    for seed in 0..20 {
        let board = || deal(10, 8, 8, Gravity::None, &seed.to_string());
        let steady = |wait_ms| played(board(), &[wait_ms; 40]);
        let computer = |rung| computer::play(board(), rung, seed).unwrap();
        assert_eq!(outcome(steady(5000), computer(0)), Some(Outcome::Won(0)));
        assert_eq!(outcome(steady(1000), computer(computer::PACES.len() - 1)), Some(Outcome::Won(1)));
    }
    assert!(computer::play(tiny(), computer::PACES.len(), 0).is_none());
}
