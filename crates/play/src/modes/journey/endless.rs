//! The levels after the finale, each worked out from its number alone. They come in waves: a wave uses every rule, and
//! its boards grow, mix more rules and give less time.
//!
//! A change to any figure here, or to the order of random draws, changes levels that players have records on.

use super::{LEVELS_PER_CHAPTER, Level, chapter_of, level};
use rules::Goal;
use rules::board::{Board, Gravity, PathRule};
use rules::deal::{Random, Scatter};

#[derive(Clone, Copy, PartialEq)]
enum Twist {
    Gravity,
    Stones,
    Ice,
    NoRing,
    OneTurn,
    MoreTurns,
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Clear,
    /// Clear a board that has the shape of an earlier level.
    Shape,
    Collect,
    Thaw,
    Combo,
}

/// For each place in a wave: rows, columns, kinds, the aim, how many twists, par with no twist, and the time in percent
/// of par.
const WAVE: [(usize, usize, u32, Aim, usize, u32, u32); LEVELS_PER_CHAPTER as usize] = [
    (8, 6, 7, Aim::Clear, 1, 29, 360),
    (9, 6, 9, Aim::Collect, 1, 40, 300),
    (0, 0, 15, Aim::Shape, 0, 60, 300),
    (10, 8, 12, Aim::Thaw, 2, 38, 320),
    (11, 8, 14, Aim::Clear, 2, 64, 250),
    (10, 8, 8, Aim::Combo, 1, 9, 900),
    (12, 9, 17, Aim::Collect, 3, 118, 190),
    (14, 9, 20, Aim::Clear, 3, 128, 190),
];

/// Levels whose shapes have no stones or ice, and about 80 tiles.
const SHAPED_LEVELS: [u32; 10] = [12, 15, 28, 30, 35, 37, 39, 67, 69, 84];

/// Fixed here, so that a gravity added later changes no level.
const GRAVITIES: usize = 13;

const COMBO: u32 = 5;

/// The twists of one place in a wave. Places draw in turn from one shuffled pack, so that a wave has them all.
fn twists(chapter: u32, place: usize) -> Vec<Twist> {
    use Twist::*;
    let mut pack = [Gravity, Stones, Ice, NoRing, OneTurn, MoreTurns];
    Random::new(format!("wave-{chapter}").as_bytes()).shuffle(&mut pack);
    let drawn: usize = WAVE[..place].iter().map(|step| step.4).sum();
    let mut hand: Vec<Twist> = pack.into_iter().cycle().skip(drawn).take(WAVE[place].4).collect();
    // A board has one limit on turns. The wave's first round of the pack keeps one of the two, and its second the other.
    if hand.contains(&OneTurn) && hand.contains(&MoreTurns) {
        hand.retain(|&twist| twist != if drawn < pack.len() { OneTurn } else { MoreTurns });
    }
    hand
}

pub fn level(number: u32) -> Option<Level> {
    let place = ((number - 1) % LEVELS_PER_CHAPTER) as usize;
    let (rows, cols, plain_kinds, aim, _, plain_par_seconds, time_percent) = WAVE[place];
    let twists = twists(chapter_of(number), place);
    let has = |twist| twists.contains(&twist);
    let mut random = Random::new(format!("endless-{number}").as_bytes());

    let mut shape = match aim {
        Aim::Shape => level::read(SHAPED_LEVELS[random.below(SHAPED_LEVELS.len())])?.shape,
        _ => Board::filled(rows, cols, 1).ok()?,
    };
    // Fewer kinds make up for a rule that leaves fewer paths, and more for one that opens more.
    let (turns, kinds) = match (has(Twist::OneTurn), has(Twist::MoreTurns)) {
        (true, _) => (Some(1), plain_kinds * 2 / 3),
        (_, true) => ([Some(3), None][random.below(2)], plain_kinds * 6 / 5),
        _ => (PathRule::CLASSIC.turns, plain_kinds),
    };
    let kinds = if has(Twist::NoRing) { kinds * 3 / 4 } else { kinds };
    shape.set_path_rule(PathRule { ring: !has(Twist::NoRing), turns });
    let cells = shape.remaining();
    let scatter = Scatter {
        stones: if has(Twist::Stones) { cells / 32 * 2 } else { 0 },
        ice: if has(Twist::Ice) || aim == Aim::Thaw { cells / 8 } else { 0 },
    };
    let gravity =
        Gravity::all().nth(if has(Twist::Gravity) { 1 + random.below(GRAVITIES - 1) } else { 0 })?;

    let pairs = ((cells - scatter.stones) / 2) as u32;
    let goal = match aim {
        Aim::Clear | Aim::Shape => Goal::Clear,
        Aim::Collect => level::collecting(kinds.div_ceil(4), kinds, pairs),
        Aim::Thaw => Goal::Thaw { ice: scatter.ice as u32 },
        Aim::Combo => Goal::Combo { length: COMBO },
    };
    // How much each rule slows the simulated player, in percent, over the first 30 waves.
    let slowing = [
        (gravity != Gravity::None, 19),
        (matches!(gravity, Gravity::Outward | Gravity::Inward), 19),
        (scatter.stones > 0, 12),
        (scatter.ice > 0, 12),
        (has(Twist::NoRing), 37),
    ];
    let slowed = |seconds: u32, &(applies, percent): &(bool, u32)| {
        seconds * (100 + u32::from(applies) * percent) / 100
    };
    let par_seconds = slowing.iter().fold(plain_par_seconds, slowed);
    let time_percent = Some(time_percent);
    Some(Level { number, shape, scatter, kinds, gravity, goal, items: true, time_percent, par_seconds })
}
