//! A pupil's passes, retries and grade, and the scores that a course is given.

use crate::support::{Play, seeded};
use play::course::{pairs_score, puzzle_score};
use play::game::{Action, Game, Options, Status};
use play::modes::{Mode, Session};
use play::pairs::Answer::{self, Confused, Ended, Hinted, Known, Matched};
use play::pairs::{Attempt, DealtRound, Drill, List, Round, Side, Stage, answers};
use proptest::prelude::*;
use rules::deal::{Deal, Random};

fn hear(attempt: &mut Attempt, rounds: u32, answers: &[Answer]) {
    answers.iter().for_each(|answer| attempt.hear(answer, rounds, 10));
}

fn drill(count: usize, per_round: usize, seconds: u32) -> Drill {
    let pair = |row| (row, [format!("front {row}"), format!("back {row}")].map(|text| Side::text(&text)));
    Drill {
        list: List::new((0..count).map(pair).collect()).unwrap(),
        per_round,
        seconds,
        options: Options::default(),
    }
}

#[test]
fn a_missed_pair_comes_back_among_others_and_only_first_tries_count() {
    let mut attempt = Attempt::new(6, "7".into(), &[]);
    hear(&mut attempt, 2, &[Hinted(1), Hinted(1), Matched(0), Matched(1), Matched(2), Ended(vec![])]);
    attempt.end_round(2, 1000);
    assert_eq!((attempt.round, attempt.grade().known, attempt.grade().tried.len()), (1, 2, 3));
    hear(&mut attempt, 2, &[Matched(3), Matched(4), Matched(5), Ended(vec![])]);
    attempt.end_round(2, 500);
    assert_eq!((attempt.pass, attempt.earlier_rounds, &attempt.due[..]), (1, 2, &[1][..]));
    assert_eq!(attempt.rows_to_deal(), [1, 2, 3, 4]);
    // Rows 2 and 3 are there only to choose among.
    hear(&mut attempt, 1, &[Confused([2, 3]), Matched(1), Ended(vec![])]);
    assert_eq!((attempt.stage, attempt.grade().score, attempt.ms), (Stage::Finished, 83, 1510));
    assert_eq!(attempt.misses, [0, 1, 0, 0, 0, 0]);
}

#[test]
fn a_right_pair_with_no_path_stays_known_and_a_missed_one_stays_missed() {
    let mut attempt = Attempt::new(3, "7".into(), &[]);
    hear(&mut attempt, 1, &[Known(0), Confused([0, 1]), Known(1)]);
    assert_eq!([attempt.known, attempt.missed, attempt.misses], [vec![0], vec![1], vec![0, 1, 0]]);
}

#[test]
fn a_pupil_who_always_misses_finishes_after_three_passes_and_practice_changes_no_result() {
    let stumble = |attempt: &mut Attempt| {
        hear(attempt, 1, &[Matched(1), Ended(vec![0])]);
        if attempt.stage != Stage::Finished {
            attempt.end_round(1, 10);
        }
    };
    let mut attempt = Attempt::new(2, "7".into(), &[]);
    (0..3).for_each(|_| stumble(&mut attempt));
    assert_eq!((attempt.stage, &attempt.misses[..]), (Stage::Finished, &[3, 0][..]));
    attempt.practise();
    stumble(&mut attempt);
    assert_eq!((attempt.stage, &attempt.due[..]), (Stage::Practising, &[0][..]));
    hear(&mut attempt, 1, &[Matched(0), Matched(1), Ended(vec![])]);
    assert_eq!((attempt.stage, &attempt.misses[..], attempt.ms), (Stage::Finished, &[3, 0][..], 30));
}

#[test]
fn an_attempt_from_a_later_round_asks_nothing_of_the_earlier_ones() {
    let drill = drill(9, 3, 0);
    let mut attempt = drill.begin("s".into(), 3);
    let DealtRound { game, rounds } = drill.deal(&mut attempt).unwrap();
    let round = Round::of(&game).unwrap();
    assert_eq!((round.number, round.count, rounds, attempt.grade().asked.len()), (3, 3, 1, 3));
}

#[test]
fn a_missed_row_remembers_the_first_row_that_it_was_taken_for() {
    let mut attempt = Attempt::new(4, "7".into(), &[]);
    hear(&mut attempt, 1, &[Known(0), Confused([0, 1]), Confused([1, 2]), Hinted(3)]);
    assert_eq!(attempt.confused, [[1, 0], [2, 1]]);
}

#[test]
fn a_timed_board_waits_for_the_first_tap_and_dealing_it_again_gives_no_time_back() {
    let drill = drill(8, 4, 30);
    let mut attempt = drill.begin("s".into(), 1);
    let left_after_5_seconds = |attempt: &mut Attempt, taps: bool| {
        let mut session = Session::new(Mode::Pairs { hints: true }, drill.deal(attempt).unwrap().game);
        session.tick(0);
        if taps {
            session.apply(Action::Pick(session.game().moves()[0].a));
        }
        let has_ended = session.tick(5000).is_some();
        (session.game().time_left_ms().unwrap(), has_ended)
    };
    assert_eq!(left_after_5_seconds(&mut attempt, false), (30_000, false));
    assert_eq!(left_after_5_seconds(&mut attempt, true), (25_000, false));
    attempt.round_ms = 20_000;
    assert_eq!(left_after_5_seconds(&mut attempt, false), (5000, false));
    attempt.round_ms = 30_000;
    assert_eq!(left_after_5_seconds(&mut attempt, false), (0, true));
    attempt.end_round(2, 30_000);
    assert_eq!(left_after_5_seconds(&mut attempt, false), (30_000, false));
}

#[test]
fn only_a_perfect_result_is_100_and_auto_play_earns_nothing() {
    assert_eq!(
        [(999, 1000), (2, 3), (1, 8), (3, 3)].map(|(known, count)| pairs_score(known, count)),
        [99, 67, 13, 100]
    );
    let mut game = Game::dealt(Deal::new(2, 3, 1, Default::default(), "").unwrap(), Default::default());
    game.take(game.moves()[0]);
    game.take(game.moves()[0]);
    assert_eq!(puzzle_score(&game, 6), 66);
    game.autoplay();
    assert_eq!((game.status(), puzzle_score(&game, 6)), (Status::Won, 0));
}

/// Plays at most so many rounds, missing the rows that `slips` at every try. Gives the rows that were dealt.
fn play_rounds(drill: &Drill, attempt: &mut Attempt, most: usize, slips: impl Fn(u32) -> bool) -> Vec<u32> {
    let mut dealt = Vec::new();
    for _ in 0..most {
        if attempt.stage == Stage::Finished {
            break;
        }
        let DealtRound { game, rounds } = drill.deal(attempt).unwrap();
        for (row, _) in Round::of(&game).unwrap().kinds {
            hear(attempt, rounds, &[if slips(row) { Hinted(row) } else { Known(row) }, Matched(row)]);
            dealt.push(row);
        }
        attempt.end_round(rounds, 10);
    }
    dealt
}

#[test]
fn a_pupil_at_20_of_30_is_asked_only_the_other_10_after_a_correction() {
    let (drill, rows) = (drill(30, 10, 0), Vec::from_iter(0..30));
    let mut attempt = drill.begin("s".into(), 1);
    let before = play_rounds(&drill, &mut attempt, 2, |_| false);
    let mut attempt = attempt.carried(&rows, &rows);
    assert_eq!((attempt.grade().score, attempt.earlier_rounds, attempt.ms), (67, 2, 20));
    let mut all = [before, play_rounds(&drill, &mut attempt, 9, |_| false)].concat();
    all.sort_unstable();
    assert_eq!((all, attempt.grade().score), (rows, 100));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Rows are moved, dropped and added at any point of an attempt. Before that the pupil misses every third row, and
    /// after it every second.
    #[test]
    fn an_edit_keeps_each_first_try_and_gives_one_to_every_other_row(
        count in 4..14u32, added in 0..3u32, dropped in 0..3usize, rounds in 0..8usize, seed: u8,
    ) {
        let (from, mut to) = (Vec::from_iter(0..count), Vec::from_iter(0..count + added));
        Random::new(&[seed]).shuffle(&mut to);
        to.truncate(to.len() - dropped);
        let (before, after) = (drill(from.len(), 4, 0), drill(to.len(), 3, 0));
        let mut attempt = before.begin(seed.to_string(), 1);
        let tried = play_rounds(&before, &mut attempt, rounds, |row| row % 3 == 0);
        let mut attempt = attempt.carried(&from, &to);
        prop_assert!(after.deal(&mut attempt.clone()).is_ok());
        play_rounds(&after, &mut attempt, 50, |row| to[row as usize] % 2 == 0);
        let missed = (0..).zip(&to).filter(|&(_, id)| id % if tried.contains(id) { 3 } else { 2 } == 0);
        let grade = attempt.grade();
        prop_assert_eq!((attempt.stage, grade.tried.len()), (Stage::Finished, to.len()));
        prop_assert_eq!(grade.missed, Vec::from_iter(missed.map(|(row, _)| row)));
    }

    /// Against a plain record of each row's first try, kept from what the tiles say.
    #[test]
    fn any_pupil_finishes_with_the_share_of_first_tries(count in 2..14usize, per_round in 2..7usize, seed: u8) {
        let (drill, random) = (drill(count, per_round, 30), &mut Random::new(&[seed]));
        let mut attempt = drill.begin(seed.to_string(), 1);
        let mut first_tries = vec![None; count];
        while attempt.stage != Stage::Finished {
            let DealtRound { game, rounds } = drill.deal(&mut attempt).unwrap();
            let mut session = Session::new(Mode::Pairs { hints: true }, game);
            session.tick(0);
            while session.game().is_live() {
                let (game, round) = (session.game(), Round::of(session.game()).unwrap());
                let (tiles, faces) = (Vec::from_iter(game.board().tiles()), round.faces(game));
                let picks = [(); 2].map(|()| tiles[random.below(tiles.len())]);
                let texts = |cell: rules::board::Cell| {
                    let (side, row) = faces[cell.row as usize][cell.col as usize].as_ref().unwrap().split_once(' ').unwrap();
                    (side, row.parse::<usize>().unwrap())
                };
                let [(side, row), (other_side, other_row)] = picks.map(texts);
                let effects = if random.below(30) == 0 {
                    tiles.iter().for_each(|&tile| _ = first_tries[texts(tile).1].get_or_insert(false));
                    session.apply(Action::Deselect);
                    session.apply(Action::Pick(picks[0]));
                    Vec::from_iter(session.tick(60_000))
                } else {
                    if side != other_side {
                        [row, other_row].iter().for_each(|&tried| _ = first_tries[tried].get_or_insert(row == other_row));
                    }
                    session.apply(Action::Deselect);
                    session.apply(Action::Pick(picks[0]));
                    session.apply(Action::Pick(picks[1])).unwrap()
                };
                hear(&mut attempt, rounds, &answers(session.game(), &effects));
            }
            if attempt.stage != Stage::Finished {
                attempt.end_round(rounds, 10);
            }
        }
        prop_assert!(attempt.pass < 3 && first_tries.iter().all(Option::is_some));
        prop_assert_eq!(attempt.grade().known, first_tries.iter().filter(|&&tried| tried == Some(true)).count());
    }
}
