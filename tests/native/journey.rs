use crate::support::*;
use play::game::{Action, Game, Status};
use play::modes::journey::measures::{GAMES, difficulty, games, median_seconds, wanted_difficulty};
use play::modes::journey::{self, BETWEEN, CHAPTERS, FINALE, Idea, Level};
use play::modes::simulated::{SimulatedPlayer, TYPICAL_PACE};
use rules::Goal;
use rules::board::Gravity;
use rules::board::Move;
use rules::solve::Verdict;

fn level(number: u32) -> Level {
    Level::get(number).unwrap()
}

fn wins(level: &Level, pace: u32) -> usize {
    games(level, pace).filter(|game| game.status() == Status::Won).count()
}

#[test]
fn every_level_reads_and_stands_once_in_its_own_chapter() {
    let numbers: Vec<u32> = journey::levels().map(|level| level.number).collect();
    assert_eq!(numbers, Vec::from_iter(journey::numbers().take_while(|&number| number != FINALE + 1)));
    assert!(numbers.iter().map(|&number| journey::chapter_of(number)).is_sorted());
    let mut sorted = numbers.clone();
    sorted.sort();
    assert!(
        sorted.is_sorted_by(|a, b| a < b) && sorted.into_iter().filter(|&number| number < BETWEEN).eq(1..=96)
    );
    assert!([0, BETWEEN, BETWEEN + 26].into_iter().all(|number| Level::get(number).is_none()));
}

/// Some waves from the start, and the last.
fn endless(waves: u32) -> impl Iterator<Item = Level> {
    (FINALE + 1..=FINALE + 8 * waves).chain(BETWEEN - 8..BETWEEN).map(level)
}

#[test]
fn every_level_is_won_by_its_own_solution_within_its_limits() {
    for level in journey::levels().chain(endless(25)) {
        let mut game = level.start().unwrap();
        assert_eq!((game.status(), game.progress().0), (Status::Playing, 0), "level {}", level.number);
        let Verdict::Winnable(solution) = game.solve(0) else {
            panic!("level {} has no solution", level.number)
        };
        game.tick(0);
        for (n, pair) in (1..).zip(solution) {
            game.tick(n * 1500);
            game.take(pair);
        }
        let (done, total) = game.progress();
        assert_eq!((game.status(), done), (Status::Won, total), "level {}", level.number);
        assert!(game.log().entries().iter().all(|entry| entry.shuffle.is_none() && entry.spent.is_none()));
    }
}

#[test]
fn par_is_the_typical_players_median() {
    for level in journey::levels() {
        let median = median_seconds(&level);
        assert!(level.par_seconds.abs_diff(median) * 20 <= median, "level {} takes {median} s", level.number);
    }
}

#[test]
fn time_limits_are_fair_and_matter() {
    let mut faults = Vec::new();
    for level in journey::levels() {
        let starred = games(&level, 70).filter(|game| level.stars(game) == 3).count();
        let checks = [
            (wins(&level, TYPICAL_PACE) * 10 >= GAMES * 9, "a typical player fails"),
            (level.chapter() == 0 || wins(&level, 400) * 4 <= GAMES, "the clock does not matter"),
            (starred * 2 > GAMES, "a quick player misses three stars"),
        ];
        faults.extend(checks.iter().filter(|(holds, _)| !holds).map(|(_, fault)| (level.number, *fault)));
    }
    assert_eq!(faults, []);
    assert!(wins(&level(9), 200) * 10 >= GAMES * 9 && wins(&level(24), 200) * 2 < GAMES);
}

/// The first three chapters are one slope. Each later one is a wave, and the waves grow.
#[test]
fn difficulty_rises_in_waves() {
    let lost_in = |chapter| journey::numbers_in(chapter).map(|number| difficulty(&level(number))).collect();
    let chapters: Vec<Vec<usize>> = (0..CHAPTERS.len() as u32).map(lost_in).collect();
    let mean = |levels: &[usize]| 100 * levels.iter().sum::<usize>() / levels.len();
    assert_eq!(mean(&chapters[0]), 0);
    for (n, chapter) in chapters.iter().enumerate().skip(1) {
        let (first_half, second_half) = chapter.split_at(chapter.len() / 2);
        assert!(mean(first_half) < mean(second_half), "chapter {} does not rise: {chapter:?}", n + 1);
        if n >= 3 {
            let starts_easy = chapter.first() < chapter.last() && chapter.first() < chapters[n - 1].last();
            assert!(starts_easy, "chapter {} starts hard", n + 1);
        }
    }
    let thirds: Vec<usize> = chapters[3..].chunks(3).map(|third| mean(&third.concat())).collect();
    assert!(thirds.is_sorted() && mean(&chapters[1]) < mean(&chapters[2]));
    let lost = chapters.concat();
    assert_eq!(lost.last(), lost.iter().max(), "the finale is not the hardest");
}

#[test]
fn the_combo_levels_are_no_harder_than_their_places() {
    let combos = journey::levels().filter(|level| matches!(level.goal, Goal::Combo { .. }));
    let shares =
        Vec::from_iter(combos.map(|level| (level.number, difficulty(&level), wanted_difficulty(&level))));
    assert!(shares.len() == 5 && shares.iter().all(|(_, lost, wanted)| lost <= wanted), "{shares:?}");
}

#[test]
fn each_idea_first_appears_in_a_small_level_and_the_best_within_a_dozen_boards() {
    type Test = fn(&Game) -> bool;
    let ideas: [(Idea, Test, usize); 8] = [
        (Idea::Items, |game| game.rules().items, 11),
        (Idea::Collect, |game| matches!(game.rules().goal, Goal::Collect { .. }), 11),
        (Idea::Ice, |game| game.board().ice().count() > 0, 11),
        (Idea::Stones, |game| game.board().stones().count() > 0, 30),
        (Idea::NoRing, |game| !game.board().path_rule().ring, 100),
        (Idea::OneTurn, |game| !game.board().allows_turns(2), 100),
        (Idea::ThreeTurns, |game| game.board().path_rule().turns == Some(3), 100),
        (Idea::Combo, |game| matches!(game.rules().goal, Goal::Combo { .. }), 100),
    ];
    let dealt = Vec::from_iter(journey::levels().map(|level| (level.start().unwrap(), level)));
    for (idea, has_idea, within) in ideas {
        assert!(
            dealt.iter().all(|(game, level)| has_idea(game) == level.ideas().contains(&idea)),
            "{idea:?}"
        );
        let (_, first) = dealt[..within].iter().find(|(game, _)| has_idea(game)).unwrap();
        assert!(first.par_seconds <= 45, "{idea:?}");
    }
    assert_eq!(level(9).ideas(), [Idea::Clock]);
}

#[test]
fn each_endless_wave_has_every_rule_and_ends_harder_than_it_begins() {
    use Idea::*;
    for chapter in 12..60 {
        let ideas = Vec::from_iter(journey::numbers_in(chapter).flat_map(|number| level(number).ideas()));
        let one_each = [Collect, Thaw, Combo, Items, Stones, Ice, NoRing, OneTurn].map(|idea| vec![idea]);
        for any in one_each.into_iter().chain([vec![Slide, Halves, TwoWay], vec![ThreeTurns, AnyTurns]]) {
            assert!(any.iter().any(|idea| ideas.contains(idea)), "chapter {chapter} lacks {any:?}");
        }
    }
    let waves = std::env::var("ENDLESS_WAVES").map_or(2, |text| text.parse().unwrap());
    for chapter in (12..).take(waves) {
        let levels = Vec::from_iter(journey::numbers_in(chapter).map(level));
        let won = |pace| Vec::from_iter(levels.iter().map(|level| wins(level, pace)));
        let (typical, slow) = (won(TYPICAL_PACE), won(200));
        println!("chapter {chapter}: of {GAMES} games, {typical:?} are won, and at half the pace {slow:?}");
        assert!(
            typical.iter().all(|wins| wins * 10 >= GAMES * 9) && slow[0] > slow[7],
            "{typical:?} {slow:?}"
        );
    }
}

#[test]
fn levels_cover_every_gravity_fit_an_upright_phone_and_start_settled() {
    assert!(Gravity::all().all(|gravity| journey::levels().any(|level| level.gravity == gravity)));
    for level in journey::levels().chain(endless(12)) {
        let board = level.start().unwrap().board().clone();
        assert!(board.cols() <= board.rows().min(10) && board.rows() <= 14, "level {}", level.number);
        // With one tile taken from where gravity has nothing to move into its place, nothing should move.
        let is_settled = tiles(&board).into_iter().any(|tile| {
            let mut probe = board.clone();
            rules::remove(&mut probe, Move::new(tile, tile), level.gravity).slides.is_empty()
        });
        assert!(is_settled, "level {}", level.number);
    }
}

/// Records are kept by level, so these boards must never change. The fixture's prints hold the released limits too.
#[test]
fn levels_deal_what_they_always_have() {
    for (level, line) in (1..=24).map(level).zip(fixture("modes.txt").lines()) {
        assert_eq!(mode_line(&format!("level {}", level.number), &level.start().unwrap()), line);
    }
    let with_released_clock = |level: Level| {
        let time_percent = match level.number {
            number @ 1..=8 => Some(306 - 6 * number),
            81..=83 | 85 | 87 => Some(600),
            84 => Some(255),
            86 | 88 => Some(160),
            _ => level.time_percent,
        };
        assert_eq!(level.start().unwrap().rules().items, level.number > 24);
        Level { time_percent, ..level }
    };
    let print = |level: Level| fingerprint(&level.start().unwrap());
    let released = Vec::from_iter((1..=96).map(level).map(with_released_clock).map(print));
    assert_eq!(released, Vec::from_iter(fixture("journey.txt").split_whitespace()));
    let added = journey::levels().filter(|level| level.number > BETWEEN).chain(endless(6));
    assert_eq!(
        Vec::from_iter(added.map(print)),
        Vec::from_iter(fixture("journey-added.txt").split_whitespace())
    );
}

#[test]
fn a_simulated_player_repeats_itself_and_is_quicker_at_a_lower_pace() {
    let played = |seed, pace| -> Game {
        let mut game = Level { par_seconds: 3600, ..level(47) }.start().unwrap();
        SimulatedPlayer::new(seed, pace).play(&mut game);
        game
    };
    assert_eq!(played(1, 100).log(), played(1, 100).log());
    assert_ne!(played(1, 100).log(), played(2, 100).log());
    assert!((0..10).all(|seed| played(seed, 50).elapsed_ms() < played(seed + 10, 150).elapsed_ms()));
    let mut paused = level(1).start().unwrap();
    paused.act(Action::Pause);
    assert_eq!(SimulatedPlayer::new(1, 100).plan(&paused), []);
}
