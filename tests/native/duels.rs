//! A match between two players on one screen.

use play::race::Outcome::{self, Tied, Won};
use play::race::duel::{Duel, Phase};

fn wait(duel: &mut Duel) -> Vec<Phase> {
    let mut phases = vec![duel.phase];
    while duel.lasts_ms().is_some() {
        duel.time_up();
        phases.push(duel.phase);
    }
    phases
}

fn after(outcomes: &[Outcome]) -> Duel {
    let mut duel = Duel::default();
    for &outcome in outcomes {
        _ = [0, 1].map(|side| duel.set_ready(side));
        wait(&mut duel);
        duel.end_round(outcome);
        wait(&mut duel);
    }
    duel
}

#[test]
fn a_match_takes_two_wins_and_a_tie_is_none() {
    assert_eq!(after(&[Won(0), Tied, Won(1)]).winner(), None);
    assert_eq!(after(&[Won(1), Won(1)]).winner(), Some(1));
    assert_eq!(after(&[Won(0), Tied, Won(1), Won(0)]).winner(), Some(0));
    assert_eq!(
        after(&[Won(1), Won(1), Won(0)]).outcomes,
        [Won(0)],
        "the round after the last begins a new match"
    );
}

#[test]
fn play_begins_after_a_count_and_so_does_play_after_a_pause() {
    let count = [Phase::Counting(3), Phase::Counting(2), Phase::Counting(1), Phase::Playing];
    let mut duel = Duel::default();
    assert_eq!(wait(&mut duel), count);
    duel.pause();
    duel.end_round(Won(0));
    assert_eq!((wait(&mut duel), duel.wins(0)), (vec![Phase::Paused], 0));
    duel.resume();
    assert_eq!(wait(&mut duel), count);
}

#[test]
fn the_next_round_waits_for_both_and_ignores_the_losers_last_taps() {
    let mut duel = Duel::default();
    wait(&mut duel);
    duel.end_round(Won(0));
    assert!(!duel.set_ready(1));
    wait(&mut duel);
    assert_eq!([0, 0, 1].map(|side| duel.set_ready(side)), [false, false, true]);
    assert_eq!((duel.phase, duel.wins(0)), (Phase::Counting(3), 1));
}

#[test]
fn a_reopened_match_keeps_its_score_and_waits_for_the_players() {
    let mut duel = Duel::reopened(vec![Won(1), Tied], false);
    assert_eq!(wait(&mut duel), [Phase::Paused]);
    duel.resume();
    wait(&mut duel);
    duel.end_round(Won(1));
    assert_eq!(duel.winner(), Some(1));

    let mut duel = Duel::reopened(vec![Won(0)], true);
    assert_eq!(([0, 1].map(|side| duel.set_ready(side)), duel.wins(0)), ([false, true], 1));
}
