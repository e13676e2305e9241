//! All that it takes to deal and judge a Journey level or a Daily.
//!
//! The levels and the calendar stay out of the page's first module, which is handed a plan as bytes.

use crate::game::Game;
use crate::save::numbers::{Reader, Writer};
use rules::board::Board;
use rules::deal::{Deal, Scatter};
use rules::error::Error;
use rules::solve::Question;
use rules::{Goal, Limits, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// With the path rule, and the stones and ice that are drawn in it.
    pub shape: Board,
    pub scatter: Scatter,
    pub kinds: u32,
    pub seed: String,
    pub rules: Rules,
    pub stars: StarRule,
}

/// A Daily has no stars, and ignores this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StarRule {
    /// The most that the clock may show for two stars, and for three.
    pub seconds: [u32; 2],
    /// Otherwise the third star needs a game with no help.
    pub help_is_free: bool,
}

impl StarRule {
    /// The stars that a win at this moment would earn.
    pub fn in_reach(self, game: &Game) -> u32 {
        let tally = game.tally();
        let in_time = !tally.continued && !game.has_timed_out();
        let [two, three] = self.seconds.map(|seconds| in_time && game.elapsed_ms() / 1000 <= seconds);
        1 + u32::from(two) + u32::from(three && (self.help_is_free || !tally.assisted))
    }
}

impl Plan {
    /// It is the same board for everyone.
    pub fn start(&self) -> Result<Game, Error> {
        let Self { shape, scatter, kinds, seed, rules, .. } = self;
        Ok(Game::dealt(Deal::scattered(shape, *scatter, *kinds as usize, rules.gravity, seed)?, *rules))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { shape, scatter, kinds, seed, rules, stars } = self;
        let mut out = Writer::default();
        out.numbers(&[*kinds, scatter.stones as u32, scatter.ice as u32, rules.items.into()]);
        out.numbers(&match rules.goal {
            Goal::Clear => [0, 0, 0],
            Goal::Thaw { ice } => [1, ice, 0],
            Goal::Collect { kinds, tiles } => [2, tiles, kinds.into()],
            Goal::Combo { length } => [3, length, 0],
        });
        out.numbers(&rules.limits.map_or([0, 0], |limits| [limits.time_ms, limits.bonus_ms]));
        out.numbers(&[stars.seconds[0], stars.seconds[1], stars.help_is_free.into(), seed.len() as u32]);
        let board = Question { board: shape.clone(), gravity: rules.gravity }.to_bytes();
        [&out.0, seed.as_bytes(), &board].concat()
    }

    /// For bytes that [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut input, mut numbers) = (Reader(bytes), [0; 12]);
        for number in &mut numbers {
            *number = input.any("").ok()?;
        }
        let [kinds, stones, ice, items, goal, total, wanted, time_ms, bonus_ms, two, three, is_free] =
            numbers;
        let seed = str::from_utf8(input.bytes("").ok()?).ok()?.into();
        let Question { board: shape, gravity } = Question::from_bytes(input.0)?;
        let goal = match goal {
            0 => Goal::Clear,
            1 => Goal::Thaw { ice: total },
            2 => Goal::Collect { kinds: wanted as u8, tiles: total },
            _ => Goal::Combo { length: total },
        };
        let limits = (time_ms > 0).then(|| Limits::with_time(time_ms, bonus_ms));
        Some(Self {
            shape,
            scatter: Scatter { stones: stones as usize, ice: ice as usize },
            kinds,
            seed,
            rules: Rules { gravity, limits, goal, items: items > 0, ..Rules::default() },
            stars: StarRule { seconds: [two, three], help_is_free: is_free > 0 },
        })
    }
}
