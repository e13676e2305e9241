//! Deals and shuffles that can be cleared by construction.
//!
//! Paths and gravity depend only on which cells are occupied. So the dealer plays a game on blank
//! tiles, and then gives each pair it removed a kind. That game is the solution. Among stones and
//! ice it may come to a stop, and is then played again.
//!
//! A seed is a promise: a change to the order of random draws here changes every published puzzle.

mod blank;
mod preset;
mod random;
mod scatter;

pub use preset::Preset;
pub use random::Random;
pub use scatter::Scatter;

use crate::board::{Board, Gravity, Move, Tile};
use crate::error::{Error, ErrorCode};
use blank::BlankGame;

/// How many kinds have a picture.
pub const MAX_DEALT_KINDS: usize = 42;

/// A board, and moves that clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The tiles as dealt.
    pub board: Board,
    /// Moves that clear it under the gravity it was dealt for.
    pub solution: Vec<Move>,
}

impl Deal {
    /// Deals a full rectangle. The same arguments give the same deal on every platform and in every
    /// release. It needs an even number of tiles, and from 1 kind up to 42 or its number of pairs.
    pub fn new(rows: usize, cols: usize, kinds: usize, gravity: Gravity, seed: &str) -> Result<Self, Error> {
        Self::shaped(&Board::filled(rows, cols, 1)?, kinds, gravity, seed)
    }

    /// Like [`new`](Self::new), on the occupied cells of `shape`.
    pub fn shaped(shape: &Board, kinds: usize, gravity: Gravity, seed: &str) -> Result<Self, Error> {
        Self::scattered(shape, Scatter::default(), kinds, gravity, seed)
    }

    /// Like [`shaped`](Self::shaped), with stones and ice besides any that the shape has.
    pub fn scattered(
        shape: &Board,
        scatter: Scatter,
        kinds: usize,
        gravity: Gravity,
        seed: &str,
    ) -> Result<Self, Error> {
        let tiles = shape.remaining().saturating_sub(scatter.stones);
        scatter.check(shape.remaining() - shape.ice().count(), tiles)?;
        if tiles == 0 || tiles % 2 == 1 {
            return Err(ErrorCode::OddTiles.with(&[&tiles]));
        }
        let most = MAX_DEALT_KINDS.min(tiles / 2);
        if !(1..=most).contains(&kinds) {
            return Err(ErrorCode::BadKinds.with(&[&most, &kinds]));
        }
        let random = &mut Random::new(seed.as_bytes());
        let mut pairs: Vec<u8> = (0..tiles / 2).map(|pair| (pair % kinds) as u8 + 1).collect();
        random.shuffle(&mut pairs);

        let tries = tries_for(tiles);
        let mut loose_stones = scatter.stones;
        for attempt in 0..2 * tries {
            // Where scattered stones keep failing, fewer and fewer are scattered, and in the end none.
            if attempt >= tries {
                loose_stones /= 2;
            }
            let mut game = BlankGame::new(&scatter.with_stones(shape, loose_stones, random), gravity);
            game.play(pairs.len(), false, random);
            let places = game.places_for_ice();
            if game.moves.len() == pairs.len() && places.len() >= scatter.ice {
                for cell in random.sample(places, scatter.ice) {
                    game.first.set_ice(cell, true);
                }
                return Ok(give_kinds(game, &pairs, &[]));
            }
        }
        Err(ErrorCode::NoDeal.with(&[]))
    }
}

/// How often to play a blank game before giving up. The least is enough to halve any count of stones to 0.
fn tries_for(tiles: usize) -> usize {
    (30_000 / tiles).clamp(12, 200)
}

/// Deals the same tiles again on the same cells, and may thaw ice. With odd counts, the solution stops
/// when only single tiles remain. Among stones it may stop sooner. There is none if no move can be had.
pub fn shuffle(board: &Board, gravity: Gravity, random: &mut Random) -> Option<Deal> {
    let [pairs, singles] = shuffled_kinds(board, random);
    let tries = tries_for(board.remaining().max(1));
    let mut longest = BlankGame::new(board, gravity);
    for attempt in 0..tries {
        if longest.moves.len() == pairs.len() {
            break;
        }
        let mut game = BlankGame::new(board, gravity);
        game.play(pairs.len(), attempt >= tries / 4, random);
        if game.moves.len() > longest.moves.len() {
            longest = game;
        }
    }
    (!longest.moves.is_empty()).then(|| give_kinds(longest, &pairs, &singles))
}

/// Deals the tiles of `board` on the cells that a `win` from an earlier position has left when it is down
/// to as many tiles. All ice thaws.
pub fn shuffle_onto(board: &Board, win: Deal, gravity: Gravity, random: &mut Random) -> Deal {
    let [pairs, _] = shuffled_kinds(board, random);
    let Deal { board: mut shape, solution } = win;
    let (before, after) = solution.split_at(solution.len() - pairs.len());
    for &pair in before {
        crate::remove(&mut shape, pair, gravity);
    }
    for index in 0..shape.area() {
        shape.set_ice(shape.cell(index), false);
    }
    let mut game = BlankGame::new(&shape, gravity);
    after.iter().for_each(|&pair| game.remove(pair));
    give_kinds(game, &pairs, &[])
}

/// The kind of each pair on a board, and of each tile that is left over, both in random order.
fn shuffled_kinds(board: &Board, random: &mut Random) -> [Vec<u8>; 2] {
    let (mut pairs, mut singles) = (Vec::new(), Vec::new());
    for (kind, count) in (0..).zip(board.counts()) {
        pairs.resize(pairs.len() + usize::from(count / 2), kind);
        singles.resize(singles.len() + usize::from(count % 2), kind);
    }
    random.shuffle(&mut pairs);
    random.shuffle(&mut singles);
    [pairs, singles]
}

/// Gives each pair that a blank game took a kind, and the tiles that it left the kinds that remain.
fn give_kinds(game: BlankGame, pairs: &[u8], singles: &[u8]) -> Deal {
    let cells = game.origins.iter().flatten().copied().chain(game.board.tiles().map(|tile| game.home(tile)));
    let kinds = pairs.iter().flat_map(|kind| [kind, kind]).chain(singles);
    let mut board = game.first.clone();
    for (cell, &kind) in cells.zip(kinds) {
        board.set_tile(cell, Tile { kind, ice: game.first.has_ice(cell) });
    }
    Deal { board, solution: game.moves }
}
