mod support;

use lianliankan::internals::deal::Random;
use lianliankan::internals::game::{Game, Status};
use lianliankan::internals::modes::{daily, journey, journey::LEVELS};
use lianliankan::{Gravity, Move};
use support::*;

/// A model of a person, not a measurement of one. They glance at random tiles until one has a twin
/// within reach, overlook long paths more often than short ones, and take a hint after 20 seconds.
/// `pace` stretches all of it: 100 is typical, and more is slower.
fn play(mut game: Game, pace: u64, seed: usize) -> Game {
    const GLANCE_MS: u64 = 450;
    const TWO_TAPS_MS: u64 = 900;
    let mut random = Random::new(&(seed as u64).to_le_bytes());
    let mut now = 0;
    game.tick(now);
    while game.status() == Status::Playing {
        let tiles = tiles(game.board());
        let mut spent = 0;
        let pair = loop {
            spent += GLANCE_MS * pace / 100;
            let tile = tiles[random.below(tiles.len())];
            let seen: Vec<Move> = (game.moves().iter().copied())
                .filter(|pair| pair.a == tile || pair.b == tile)
                .filter(|pair| {
                    random.below(20) as u32 >= game.board().path(pair.a, pair.b).unwrap().length().min(15)
                })
                .collect();
            if !seen.is_empty() {
                break seen[random.below(seen.len())];
            }
            if spent > 20_000 && game.hints_left() > Some(0) {
                break game.hint().unwrap().pair;
            }
        };
        now += spent + TWO_TAPS_MS * pace / 100;
        game.tick(now);
        game.take(pair);
    }
    game
}

const GAMES: usize = 40;

fn games(index: usize, pace: u64) -> impl Iterator<Item = Game> {
    (0..GAMES).map(move |seed| play(journey::start(index).unwrap(), pace, seed))
}

fn wins(index: usize, pace: u64) -> usize {
    games(index, pace).filter(|game| game.status() == Status::Won).count()
}

#[test]
fn par_is_the_typical_players_median() {
    let medians: Vec<u32> = (0..LEVELS.len())
        .map(|index| {
            let mut times: Vec<u32> = games(index, 100).map(|game| game.elapsed_ms()).collect();
            times.sort();
            times[GAMES / 2].div_ceil(1000)
        })
        .collect();
    for (level, median) in LEVELS.iter().zip(&medians) {
        assert!(level.par_seconds.abs_diff(*median) * 20 <= *median, "the medians are {medians:?}");
    }
}

#[test]
fn time_limits_are_fair_and_tighten() {
    for (index, level) in LEVELS.iter().enumerate() {
        assert!(wins(index, 100) * 10 >= GAMES * 9, "a typical player fails level {}", index + 1);
        assert!(wins(index, 400) * 4 <= GAMES, "the clock does not matter on level {}", index + 1);
        let starred = games(index, 70).filter(|game| level.stars(game) == 3).count();
        assert!(starred * 2 > GAMES, "a quick player misses three stars on level {}", index + 1);
    }
    assert!(wins(0, 200) * 10 >= GAMES * 9 && wins(LEVELS.len() - 1, 200) * 2 < GAMES);
}

#[test]
fn levels_cover_every_gravity_and_fit_an_upright_phone() {
    assert!(Gravity::all().all(|gravity| LEVELS.iter().any(|level| level.gravity == gravity)));
    let boards = (0..LEVELS.len())
        .map(|index| journey::start(index).unwrap())
        .chain([daily::start(&"2027-01-01".parse().unwrap()).unwrap()]);
    for game in boards {
        assert!(game.board().cols() <= game.board().rows().min(10) && game.board().rows() <= 14);
    }
}

/// Records are kept by level and date, so these boards must never change.
#[test]
fn levels_and_dates_deal_what_they_always_have() {
    let levels = (0..24).map(|index| (format!("level {}", index + 1), journey::start(index).unwrap()));
    let dates = ["2026-12-25", "2027-01-01", "2028-02-29"]
        .map(|date| (date.to_owned(), daily::start(&date.parse().unwrap()).unwrap()));
    let line = |(name, game): (String, Game)| {
        format!("{name} {} {:?}\n", game.rules().gravity.name(), game.board().to_rows()).replace(", ", ",")
    };
    let text = levels.chain(dates).map(line).collect::<String>();
    assert_eq!(text, fixture("modes.txt"));
}
