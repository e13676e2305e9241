//! Records, top tens, stars and what they unlock, streaks and ghosts.

use crate::support::seeded;
use play::modes::daily::Timing;
use play::modes::journey::{self, BETWEEN, FINALE, Idea, Level};
use play::modes::{Date, Win};
use play::progress::ghosts::{Ghost, displaced};
use play::progress::{Best, Coin, PRIZES, Piece, Progress};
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
        ["", "", "time", "score"]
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
    assert_eq!(progress.open_levels(), [1]);
    let mut earn = |number, stars| {
        let gains = progress.earn(&level(number, stars), 0, false);
        (gains.stars, gains.prize)
    };
    (1..=4).for_each(|number| assert_eq!(earn(number, 3), (3, None)));
    assert_eq!(
        [earn(5, 2), earn(5, 1), earn(5, 3), earn(5, 3)],
        [(2, None), (0, None), (1, Some("food")), (0, None)]
    );
    assert_eq!((progress.next_level(), progress.open_levels().last()), (6, Some(&6)));
}

#[test]
fn a_newcomer_walks_the_whole_map_with_a_postcard_for_each_chapter_and_prizes_to_the_end() {
    let (mut progress, mut postcards, mut prizes) = (Progress::default(), Vec::new(), Vec::new());
    for number in journey::numbers().take(130) {
        assert!(progress.next_level() == number && progress.open_levels().contains(&number));
        let awaited = progress.next_prize(Coin::Stars).map(|(prize, _)| prize.id);
        let gains = progress.earn(&level(number, 3), 0, false);
        assert!(gains.prize.is_none() || gains.prize == awaited);
        postcards.extend(gains.postcard.map(|chapter| (chapter, number)));
        prizes.extend(gains.prize.map(|_| journey::chapter_of(number)));
        assert_eq!(progress.earn(&level(number, 3), 0, false).postcard, None);
    }
    assert_eq!(
        postcards,
        Vec::from_iter((0..).zip([8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 85, 96, 104, 112, 120]))
    );
    assert!(prizes.windows(2).all(|pair| pair[1] - pair[0] <= 2) && prizes.last() == Some(&11), "{prizes:?}");
}

/// Release 2.0 opened a level by a win in the one before, and these sets at these prices.
#[test]
fn nothing_that_a_release_had_opened_is_closed() {
    let sets = [("food", 15), ("mahjong", 36), ("nature", 66), ("travel", 105), ("festival", 150)];
    for (id, price) in [("classic", 0), ("animals", 0)].into_iter().chain(sets) {
        assert!(
            PRIZES.iter().any(|prize| (prize.id, prize.coin) == (id, Coin::Stars) && prize.price <= price)
        );
    }
    let mut progress = Progress::default();
    for won in 1..=FINALE {
        progress.earn(&level(won, 1), 0, false);
        let open = progress.open_levels();
        assert!((1..=won + 1).all(|number| open.contains(&number)), "after level {won}");
        let next = progress.next_level();
        assert!(open.contains(&next) && journey::rounded_up(next) > won, "level {next} after {won}");
    }
}

#[test]
fn each_rule_is_new_once_and_an_untimed_player_meets_no_clock() {
    let (mut progress, mut told) = (Progress::default(), Vec::new());
    for next in journey::numbers().take(130).filter_map(Level::get) {
        assert!(!progress.new_ideas(&next, true).contains(&Idea::Clock));
        told.extend(progress.new_ideas(&next, false).into_iter().map(|idea| (next.number, idea)));
        progress.earn(&level(next.number, 1), 0, false);
    }
    use Idea::*;
    let early = [(BETWEEN + 25, Items), (4, Slide), (BETWEEN + 45, Collect), (BETWEEN + 65, Ice), (9, Clock)];
    assert_eq!((&told[..5], told[5], told.len()), (&early[..], (10, Halves), 14));
}

#[test]
fn a_day_that_is_made_up_stamps_its_piece_and_counts_toward_the_prizes_at_7_and_30() {
    let (mut progress, today, mut prizes) = (Progress::default(), date("2027-03-30"), Vec::new());
    let days: Vec<Date> = today.whole_month().collect();
    assert_eq!(
        [28, 29, 30].map(|n| progress.piece(&days[n], &today)),
        [Piece::Missed, Piece::Today, Piece::Future]
    );
    for (count, day) in (1..).zip(&days[..30]) {
        let win = Win { day: Some(day.as_str().into()), ..Win::default() };
        prizes.extend(progress.earn(&win, 0, count % 10 == 4).prize.map(|_| count));
    }
    assert_eq!([2, 3].map(|n| progress.piece(&days[n], &today)), [Piece::OnTime, Piece::MadeUp]);
    assert_eq!((prizes, progress.streak(&today), progress.longest_streak()), (vec![7, 30], 6, 9));
    progress.earn(&Win { day: Some("2027-03-01".into()), ..Win::default() }, 0, true);
    assert_eq!((progress.holds(Coin::Days), progress.next_prize(Coin::Days)), (30, None));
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
