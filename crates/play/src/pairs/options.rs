//! From a caller's options to a round's game.

use super::{Conflicts, DEFAULT_PER_ROUND, List, Round, plan};
use crate::game::{Game, Options};
use rules::error::{Error, ErrorCode};

#[derive(Clone, Debug, Default)]
pub struct PairOptions {
    pub list: Option<List>,
    pub per_round: Option<usize>,
    /// From 1.
    pub round: Option<usize>,
}

impl PairOptions {
    /// Like [`Options::start`], with which `rest` is dealt if there is no list.
    pub fn start(
        &self,
        rest: &Options,
        fresh_seed: impl FnOnce() -> Result<String, Error>,
    ) -> Result<Game, Error> {
        let Some(list) = &self.list else {
            return match self.per_round.map(|_| "per_round").or(self.round.map(|_| "round")) {
                Some(name) => Err(ErrorCode::MissingOption.with(&[&name, &"pairs"])),
                None => rest.start(fresh_seed),
            };
        };
        let number = self.round.unwrap_or(1);
        if number > 1 && rest.seed.is_none() {
            return Err(ErrorCode::MissingOption.with(&[&"round", &"seed"]));
        }
        let seed = rest.seed.clone().map_or_else(fresh_seed, Ok)?;
        let all = Vec::from_iter(0..list.pairs().len());
        let rounds = plan(&Conflicts::new(list), &all, self.per_round.unwrap_or(DEFAULT_PER_ROUND), &seed);
        let Some(rows) = rounds.get(number.wrapping_sub(1)) else {
            return Err(ErrorCode::BadOption.with(&[&"round", &number, &format_args!("1–{}", rounds.len())]));
        };
        deal(&Round::new(list, rows, number as u32, rounds.len() as u32), rest, &seed)
    }
}

/// Deals a round under the rules and terrain of `options`. The round decides the board's size.
pub fn deal(round: &Round, options: &Options, seed: &str) -> Result<Game, Error> {
    let Options { preset, rows, cols, kinds, shape, board, stones, ice, .. } = options;
    let sizes = [
        ("preset", preset.is_some()),
        ("rows", rows.is_some()),
        ("cols", cols.is_some()),
        ("kinds", kinds.is_some()),
        ("shape", shape.is_some()),
        ("board", board.is_some()),
    ];
    if let Some((name, _)) = sizes.iter().find(|(_, is_given)| *is_given) {
        return Err(ErrorCode::ConflictingOptions.with(&[&"pairs", name]));
    }
    let listed = stones.cells();
    let distinct = (0..listed.len()).filter(|&at| !listed[..at].contains(&listed[at])).count();
    let mut own = options.clone();
    own.shape = Some(round.shape(stones.count() + distinct, &[listed, ice.cells()].concat())?);
    own.kinds = Some(round.kinds.len());
    own.seed = Some(format!("{seed}/{}", round.number));
    let mut game = own.start(|| Err(ErrorCode::NoRandomness.into()))?;
    round.attach_to(&mut game);
    Ok(game)
}
