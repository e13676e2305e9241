use crate::support::*;
use play::game::{Action, Game, Status};
use play::modes::journey::measures::{GAMES, difficulty, games, median_seconds};
use play::modes::journey::{self, CHAPTERS, LEVEL_COUNT, LEVELS_PER_CHAPTER, Level};
use play::modes::simulated::{SimulatedPlayer, TYPICAL_PACE};
use rules::Goal;
use rules::board::Board;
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
fn every_level_reads_and_they_are_numbered_in_order() {
    let numbers: Vec<u32> = journey::levels().map(|level| level.number).collect();
    assert_eq!(numbers, Vec::from_iter(1..=LEVEL_COUNT));
    assert!(LEVEL_COUNT >= 96 && Level::get(0).is_none() && Level::get(LEVEL_COUNT + 1).is_none());
}

#[test]
fn every_level_is_won_by_its_own_solution_within_its_limits() {
    for level in journey::levels() {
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
            (wins(&level, 400) * 4 <= GAMES, "the clock does not matter"),
            (starred * 2 > GAMES, "a quick player misses three stars"),
        ];
        faults.extend(checks.iter().filter(|(holds, _)| !holds).map(|(_, fault)| (level.number, *fault)));
    }
    assert_eq!(faults, []);
    assert!(wins(&level(1), 200) * 10 >= GAMES * 9 && wins(&level(24), 200) * 2 < GAMES);
}

/// The first three chapters were released as one slope. Each later one is a wave, and the waves grow.
#[test]
fn difficulty_rises_in_waves() {
    let lost: Vec<usize> = journey::levels().map(|level| difficulty(&level)).collect();
    let chapters: Vec<&[usize]> = lost.chunks(LEVELS_PER_CHAPTER as usize).collect();
    let sum = |levels: &[usize]| levels.iter().sum::<usize>();
    for (n, chapter) in chapters.iter().enumerate() {
        assert!(sum(&chapter[..4]) < sum(&chapter[4..]), "chapter {} does not rise: {chapter:?}", n + 1);
        if n >= 3 {
            assert!(
                chapter[0] < chapter[7] && chapter[0] < chapters[n - 1][7],
                "chapter {} starts hard",
                n + 1
            );
        }
    }
    let thirds: Vec<usize> = lost[24..].chunks(24).map(sum).collect();
    assert!(thirds.is_sorted() && sum(chapters[0]) < sum(chapters[1]) && sum(chapters[1]) < sum(chapters[2]));
    assert_eq!(lost.last(), lost.iter().max(), "the finale is not the hardest");
}

#[test]
fn each_idea_first_appears_in_a_small_level_that_opens_its_chapter() {
    type Test = fn(&Level, &Board) -> bool;
    let ideas: [(&str, Test); 8] = [
        ("items", |level, _| level.has_items()),
        ("collect", |level, _| matches!(level.goal, Goal::Collect { .. })),
        ("stones", |_, board| board.stones().count() > 0),
        ("ice", |_, board| board.ice().count() > 0),
        ("no-ring", |_, board| !board.path_rule().ring),
        ("one-turn", |_, board| !board.allows_turns(2)),
        ("more-turns", |_, board| board.allows_turns(3)),
        ("combo", |level, _| matches!(level.goal, Goal::Combo { .. })),
    ];
    for (idea, has_idea) in ideas {
        let first = journey::levels().find(|level| has_idea(level, level.start().unwrap().board())).unwrap();
        assert_eq!((CHAPTERS[first.chapter() as usize].1, first.number % LEVELS_PER_CHAPTER), (idea, 1));
        assert!(first.par_seconds <= 45, "{idea}");
    }
}

#[test]
fn levels_cover_every_gravity_fit_an_upright_phone_and_start_settled() {
    assert!(Gravity::all().all(|gravity| journey::levels().any(|level| level.gravity == gravity)));
    for level in journey::levels() {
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

/// Records are kept by level, so these boards and limits must never change.
#[test]
fn levels_deal_what_they_always_have() {
    let released = fixture("modes.txt");
    for (level, line) in journey::levels().take(24).zip(released.lines()) {
        assert_eq!(mode_line(&format!("level {}", level.number), &level.start().unwrap()), line);
    }
    let prints: Vec<String> = journey::levels().map(|level| fingerprint(&level.start().unwrap())).collect();
    assert_eq!(prints, fixture("journey.txt").split_whitespace().collect::<Vec<_>>());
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
