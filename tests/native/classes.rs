//! A live class: its ranking, its teacher's orders, and whole lessons over a bad network.

use crate::support::seeded;
use live::class::{
    Admission, Answers, Condition, Host, MOST_PUPILS, Mark, NICKNAMES, Notice, Order, Phase, Projection,
    Pupil, Report, Sight, Standings, Task, Work,
};
use live::{Id, wire};
use proptest::prelude::*;
use std::collections::BTreeSet;

const ROWS: usize = 10;

pub fn id(number: usize) -> Id {
    (number as u64).to_be_bytes()
}

/// One who has tried the first rows, and missed the first of those.
fn work(known: usize, missed: usize, seconds: u32) -> Work {
    let mut marks = [vec![Mark::Missed; missed], vec![Mark::Known; known]].concat();
    let is_finished = marks.len() == ROWS;
    marks.resize(ROWS, Mark::Untried);
    let steps = known as u32;
    Work { answers: Answers::Rows(marks), ms: 1000 * seconds, steps, is_helped: false, is_finished }
}

fn report(host: &mut Host, number: usize, work: Work, now_ms: u64) -> bool {
    let report = Report { name: format!("Pupil {number}"), receipt: work.ms + 1, work };
    host.hear(id(number), &wire::write(&report), now_ms)
}

fn class_of(works: impl IntoIterator<Item = Work>) -> Host {
    let mut host = Host::new(Task::Pairs(ROWS as u16), 7);
    for (number, work) in works.into_iter().enumerate() {
        report(&mut host, number, work, 0);
    }
    host.obey(Order::Start, 0);
    host
}

fn nickname(host: &Host, number: usize) -> u16 {
    host.notice().entries.iter().find(|entry| entry.id == id(number)).unwrap().nickname
}

fn names(host: &Host) -> Vec<&str> {
    host.results().into_iter().map(|(_, name, _)| name).collect()
}

fn admission(host: &Host, number: usize) -> Admission {
    let mut pupil = Pupil::default();
    pupil.hear(id(number), &wire::write(&host.notice()));
    pupil.desk().admission
}

#[test]
fn accuracy_comes_before_time() {
    let works =
        [work(9, 1, 20), work(10, 0, 300), work(9, 1, 15), work(9, 0, 5), work(0, 0, 0), work(0, 2, 9)];
    assert_eq!(names(&class_of(works)), ["Pupil 1", "Pupil 2", "Pupil 0", "Pupil 3", "Pupil 5"]);

    let cleared = |ms, is_helped| {
        let answers = Answers::Share { right: 24, total: 24 };
        Work { answers, ms, steps: 12, is_helped, is_finished: true }
    };
    assert!(cleared(90_000, false).rank(&cleared(9_000, true)).is_lt());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_projector_has_the_best_and_never_the_last(tries in prop::collection::vec((0..=ROWS, 1..40u32), 1..12)) {
        let host = class_of(tries.iter().map(|&(known, seconds)| work(known, ROWS - known, seconds)));
        let leaders = match host.notice().standings {
            Standings::Top(leaders) => leaders,
            _ => Vec::new(),
        };
        // A pupil's place is how many did better, or as well and joined before them.
        let merit = |number: usize| (ROWS - tries[number].0, tries[number].1, number);
        for number in 0..tries.len() {
            let ahead = (0..tries.len()).filter(|&other| merit(other) < merit(number)).count();
            let behind = tries.len() - 1 - ahead;
            let is_shown = tries[number].0 > 0 && (tries.len() == 1 || (ahead < 5 && behind >= 2));
            let place = leaders.iter().position(|leader| leader.nickname == nickname(&host, number));
            prop_assert_eq!(place, is_shown.then_some(ahead));
        }
    }

    #[test]
    fn any_bytes_leave_both_sides_sound(bytes in prop::collection::vec(prop_oneof![0..3u8, any::<u8>()], 0..24)) {
        let mut host = class_of([work(3, 0, 5)]);
        for projection in [Projection::Top, Projection::Teams, Projection::Goal] {
            host.hear(id(1), &bytes, 0);
            host.obey(Order::Project(projection), 0);
            prop_assert!(wire::read::<Notice>(&wire::write(&host.notice())).is_some());
        }
        prop_assert!(host.roster(0).iter().all(|line| line.score <= 100));
        Pupil::default().hear(id(0), &bytes);
        prop_assert!(Host::restore(&bytes).is_none_or(|host| host.notice().entries.len() < 2));
    }
}

#[test]
fn teams_are_even_and_compare_by_averages() {
    let mut host = class_of((0..7).map(|number| if number % 2 == 0 { work(6, 0, 9) } else { work(7, 0, 9) }));
    host.obey(Order::Project(Projection::Teams), 0);
    let teams = |host: &Host| match host.notice().standings {
        Standings::Teams(teams) => {
            Vec::from_iter(teams.iter().map(|team| (team.pupils, team.score, team.leads)))
        }
        other => panic!("{other:?}"),
    };
    assert_eq!(teams(&host), [(4, 60, false), (3, 70, true)]);
    // Latecomers join the teams that there are.
    for number in 7..30 {
        report(&mut host, number, Work::default(), 0);
    }
    assert_eq!(teams(&host), [(15, 16, true), (15, 14, false)]);

    let mut large = class_of(vec![Work::default(); 30]);
    large.obey(Order::Project(Projection::Teams), 0);
    assert_eq!(teams(&large), [(8, 0, false), (8, 0, false), (7, 0, false), (7, 0, false)]);
}

#[test]
fn the_goal_stands_in_for_whatever_would_single_out_the_last() {
    use Projection::{Goal, Teams, Top};
    let class = |pupils| class_of((1..=pupils).map(|known| work(known, 0, 9)));
    let allowed = [&[Top, Goal][..], &[Goal], &[Top, Goal], &[Top, Teams, Goal]];
    for (pupils, allowed) in (1..).zip(allowed) {
        let mut host = class(pupils);
        assert_eq!(host.projections(), allowed);
        for projection in [Top, Teams] {
            host.obey(Order::Project(projection), 0);
            let is_goal = matches!(host.notice().standings, Standings::Goal { .. });
            assert_eq!(is_goal, !allowed.contains(&projection), "{pupils} {projection:?}");
        }
    }
    // Those who are removed may leave one child as a team, until another joins it.
    let mut host = class(5);
    host.obey(Order::Project(Teams), 0);
    host.obey(Order::Remove(nickname(&host, 1)), 0);
    assert!(matches!(host.notice().standings, Standings::Goal { .. }));
    report(&mut host, 5, Work::default(), 0);
    assert!(matches!(host.notice().standings, Standings::Teams(_)));
}

#[test]
fn the_goal_is_the_average_of_those_in_the_room() {
    let mut host = class_of([work(10, 0, 9), work(6, 4, 9), work(1, 0, 9)]);
    host.obey(Order::Project(Projection::Goal), 0);
    assert_eq!(host.notice().standings, Standings::Goal { score: 56, goal: 80, is_met: false });
    host.obey(Order::Remove(nickname(&host, 2)), 0);
    assert_eq!(host.notice().standings, Standings::Goal { score: 80, goal: 80, is_met: true });
}

#[test]
fn a_notice_tells_nothing_of_names_or_of_work_that_is_not_projected() {
    let notice = |last: Work| {
        let mut host = class_of([work(10, 0, 9), work(9, 0, 9), last]);
        host.obey(Order::Rename(nickname(&host, 0), "李明".into()), 0);
        wire::write(&host.notice())
    };
    assert_eq!(notice(work(1, 5, 30)), notice(work(7, 0, 30)));
    assert!(
        !["李明", "Pupil"].iter().any(|name| String::from_utf8_lossy(&notice(work(1, 0, 3))).contains(name))
    );
}

#[test]
fn a_room_is_locked_filled_and_opened_again() {
    let mut host = class_of(vec![Work::default(); MOST_PUPILS - 1]);
    let (late, later) = (MOST_PUPILS, MOST_PUPILS + 1);
    host.obey(Order::Lock(true), 0);
    assert!(!report(&mut host, late, Work::default(), 0));
    assert_eq!((admission(&host, late), admission(&host, 0)), (Admission::Locked, Admission::Inside));
    assert!(report(&mut host, 0, work(1, 0, 1), 0));

    host.obey(Order::Lock(false), 0);
    assert!(report(&mut host, late, Work::default(), 0) && !report(&mut host, later, Work::default(), 0));
    assert_eq!(admission(&host, later), Admission::Full);

    let first = nickname(&host, 0);
    host.obey(Order::Remove(first), 0);
    assert!(names(&host).is_empty() && report(&mut host, later, Work::default(), 0));
    host.obey(Order::LetBack(first), 0);
    assert_eq!(admission(&host, 0), Admission::Removed);
    host.obey(Order::Remove(nickname(&host, later)), 0);
    host.obey(Order::LetBack(first), 0);
    assert_eq!(names(&host), ["Pupil 0"]);
}

#[test]
fn nicknames_stay_distinct_however_many_are_removed() {
    let mut host = class_of([work(4, 0, 4)]);
    for number in 1..2 * usize::from(NICKNAMES) {
        assert!(report(&mut host, number, Work::default(), 0));
        host.obey(Order::Remove(nickname(&host, number)), 0);
    }
    let nicknames = BTreeSet::from_iter(host.roster(0).iter().map(|line| line.nickname));
    assert!(nicknames.into_iter().eq(0..NICKNAMES));
    assert_eq!((host.roster(0).len(), names(&host)), (NICKNAMES.into(), vec!["Pupil 0"]));
}

#[test]
fn the_teacher_sees_who_is_stuck_away_and_finished() {
    use Condition::*;
    let mut host = class_of(vec![Work::default(); 5]);
    let conditions =
        |host: &Host, now_ms| Vec::from_iter(host.roster(now_ms).iter().map(|line| line.condition));
    for second in 1..=125 {
        // One goes on, one only guesses, one studies, one drops out, and one finishes and goes.
        let going_on = Work { steps: second / 20, ms: second, ..work(1, 0, 1) };
        let works =
            [going_on, work(1, second as usize / 20, second), Work::default(), work(1, 0, 1), work(9, 1, 5)];
        for (number, work) in works.into_iter().enumerate().take(if second > 10 { 3 } else { 5 }) {
            report(&mut host, number, work, 1000 * u64::from(second));
        }
        let expected = match second {
            15 => [Playing, Playing, Playing, Playing, Finished],
            45 => [Playing, Stuck, Playing, Away, Finished],
            125 => [Playing, Stuck, Stuck, Away, Finished],
            _ => continue,
        };
        assert_eq!(conditions(&host, 1000 * u64::from(second)), expected, "{second}");
    }
}

#[test]
fn a_first_finish_stands_and_the_end_waits_for_stragglers() {
    let mut host = class_of([work(8, 2, 30), work(5, 0, 30)]);
    report(&mut host, 0, work(10, 0, 40), 0);
    report(&mut host, 1, work(2, 0, 10), 0);
    let scores = |host: &Host| Vec::from_iter(host.roster(0).iter().map(|line| line.score));
    assert_eq!(scores(&host), [80, 50]);

    host.obey(Order::End, 50_000);
    assert!(report(&mut host, 1, work(6, 0, 31), 52_000) && !report(&mut host, 2, work(1, 0, 1), 52_000));
    assert!(host.is_over(53_000) && !report(&mut host, 1, work(7, 0, 32), 53_000));
    host.obey(Order::Start, 54_000);
    assert_eq!((scores(&host), host.notice().phase), (vec![80, 60], Phase::Ended));
}

#[test]
fn a_report_is_bounded_by_the_activity() {
    let mut host = class_of([]);
    for answers in [Answers::Rows(vec![Mark::Known; ROWS + 1]), Answers::Share { right: 9, total: 9 }] {
        assert!(!report(&mut host, 0, Work { answers, ..work(1, 0, 1) }, 0));
    }
    let name = format!("\u{202e}<b>\n{}", "名".repeat(5000));
    host.hear(id(0), &wire::write(&Report { name, ..Report::default() }), 0);
    assert_eq!(host.roster(0)[0].name, format!("<b>{}", "名".repeat(27)));
}

#[test]
fn a_restarted_puzzle_keeps_its_best_try_and_all_its_time() {
    let mut pupil = Pupil::default();
    pupil.join("", 0);
    let mut see = |right: u16, clock_ms| {
        let (answers, left) = (Answers::Share { right, total: 8 }, u32::from(8 - right));
        let is_news =
            pupil.see(Sight { answers, left, clock_ms, is_helped: false, is_finished: right == 8 }, 1);
        let Work { answers, ms, .. } = &pupil.report().unwrap().work;
        (is_news, answers.score(), *ms)
    };
    assert_eq!(see(6, 9000), (true, 75, 9000));
    assert_eq!(see(6, 9500), (false, 75, 9000));
    assert_eq!(see(0, 0), (true, 75, 9000));
    assert_eq!(see(8, 2000), (true, 100, 11_000));
    assert_eq!(see(0, 0), (false, 100, 11_000));
}
