//! Records, top tens, stars and what they unlock, streaks and ghosts.

use crate::support::seeded;
use play::modes::daily::Timing;
use play::modes::{Date, Win};
use play::progress::ghosts::{Ghost, displaced};
use play::progress::{Best, Progress};
use proptest::prelude::*;

const COUNTDOWN: &str = "countdown/8x10x8/none+300s/alone";

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

fn timed(record: &str, time_ms: u32, score: u32) -> Win {
    Win { record: Some(record.into()), time_ms, score, ..Win::default() }
}

fn level(level: u32, stars: u32) -> Win {
    Win { level: Some(level), stars, ..Win::default() }
}

#[test]
fn only_a_result_that_looks_better_is_a_new_best() {
    let mut progress = Progress::default();
    let mut bests =
        |time_ms, score| progress.earn(&timed("daily///alone", time_ms, score), 0, false).bests.join(" ");
    assert_eq!(
        [bests(5900, 10), bests(5100, 10), bests(4999, 9), bests(9000, 11)],
        ["time score", "", "time", "score"]
    );
    assert_eq!(progress.records["daily///alone"], Best { time_ms: 4999, score: 11 });
    assert!(progress.top.is_empty());
}

#[test]
fn a_countdown_keeps_its_ten_quickest_wins() {
    let mut progress = Progress::default();
    let seconds = [5, 9, 7, 7, 1, 2, 3, 4, 6, 8, 10, 1];
    let places = (0..)
        .zip(seconds)
        .map(|(at, seconds)| progress.earn(&timed(COUNTDOWN, 1000 * seconds, 1), at, false).place);
    assert_eq!(Vec::from_iter(places.map(|place| place.unwrap_or(0))), [1, 2, 2, 3, 1, 2, 3, 4, 6, 9, 0, 2]);
    assert_eq!(
        Vec::from_iter(progress.top[COUNTDOWN].iter().map(|win| win.at)),
        [4, 11, 5, 6, 7, 0, 8, 2, 3, 9]
    );
}

#[test]
fn stars_open_the_next_level_and_unlock_each_prize_once() {
    let mut progress = Progress::default();
    assert_eq!([1, 2].map(|level| progress.is_open(level)), [true, false]);
    let mut earn = |number, stars| {
        let gains = progress.earn(&level(number, stars), 0, false);
        (gains.stars, gains.prize)
    };
    (1..=4).for_each(|number| assert_eq!(earn(number, 3), (3, None)));
    assert_eq!(
        [earn(5, 2), earn(5, 1), earn(5, 3), earn(5, 3)],
        [(2, None), (0, None), (1, Some("food")), (0, None)]
    );
    assert_eq!((progress.next_level(), progress.is_open(6), progress.is_open(7)), (Some(6), true, false));
    (1..=96).for_each(|number| _ = progress.earn(&level(number, 1), 0, false));
    assert_eq!(progress.next_level(), None);
}

#[test]
fn a_streak_lasts_through_today_and_a_late_daily_does_not_mend_it() {
    let mut progress = Progress::default();
    for (day, is_late) in [
        ("2028-02-26", false),
        ("2028-02-27", true),
        ("2028-02-28", false),
        ("2028-02-29", false),
        ("2028-03-01", false),
    ] {
        progress.earn(&Win { day: Some(day.into()), ..Win::default() }, 0, is_late);
    }
    assert_eq!(
        ["2028-02-29", "2028-03-01", "2028-03-02", "2028-03-03"].map(|today| progress.streak(&date(today))),
        [2, 3, 3, 0]
    );
    let timings = ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02"]
        .map(|day| Timing::of(&date(day), &date("2026-12-31")));
    assert_eq!(timings, [Timing::Late, Timing::OnTime, Timing::OnTime, Timing::NotOut]);
}

#[test]
fn a_ghost_with_no_help_beats_any_with_some_and_sixty_dailies_are_kept() {
    let ghost = |time_ms, assisted| Ghost { time_ms, assisted };
    assert!(ghost(9, false).beats(ghost(1, true)) && ghost(1, true).beats(ghost(2, true)));
    assert!(!ghost(1, true).beats(ghost(9, false)) && !ghost(5, false).beats(ghost(5, false)));
    let boards =
        Vec::from_iter((2000..2061).map(|year| format!("daily-{year}-01-01")).chain(["level-1".into()]));
    assert_eq!(displaced(&boards, &boards[0]), [&boards[1]]);
    assert!(displaced(&boards, "level-1").is_empty());
}

#[test]
fn what_could_not_have_been_earned_is_unsound() {
    let sound = |text: &str| serde_json::from_str::<Progress>(text).is_ok_and(|progress| progress.is_sound());
    assert!(sound(r#"{"records": {}, "stars": {"1": 3}, "days": ["2026-01-01"]}"#));
    for (records, stars, days) in [
        (r#"{"a": {"time_ms": 1, "score": 1}}"#, "{}", "[]"),
        ("{}", r#"{"1": 4}"#, "[]"),
        ("{}", r#"{"x": 1}"#, "[]"),
        ("{}", "{}", r#"["soon"]"#),
    ] {
        assert!(!sound(&format!(r#"{{"records": {records}, "stars": {stars}, "days": {days}}}"#)));
    }
}

fn any_win() -> impl Strategy<Value = Win> {
    prop_oneof![
        (1..20u32, 0..9u32).prop_map(|(time, score)| timed(COUNTDOWN, 500 * time, score)),
        (1..5u32, 1..=3u32).prop_map(|(number, stars)| level(number, stars)),
        (1..9).prop_map(|day| Win { day: Some(format!("2027-01-0{day}")), ..Win::default() }),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn two_devices_merged_have_what_one_would_have_earned(wins in prop::collection::vec((any_win(), 0..2usize, any::<bool>()), 0..60)) {
        let (mut whole, mut devices) = (Progress::default(), [Progress::default(), Progress::default()]);
        for (at, (win, device, is_late)) in (0..).zip(wins) {
            whole.earn(&win, at, is_late);
            devices[device].earn(&win, at, is_late);
        }
        let [mut first, second] = devices;
        first.merge(second.clone());
        first.merge(second);
        prop_assert_eq!(first, whole);
    }
}
