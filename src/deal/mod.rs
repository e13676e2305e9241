//! Deals and shuffles that can be cleared by construction.
//!
//! Paths and gravity depend only on which cells are occupied. So the dealer plays a game on blank
//! tiles, and then gives each pair it removed a kind. That game is the solution.
//!
//! A seed is a promise: a change to the order of random draws here changes every published puzzle.

mod preset;
mod random;

pub use preset::Preset;
pub use random::Random;

use crate::board::{Board, Cell, Direction, EMPTY, Gravity, Move};
use crate::error::{Error, ErrorCode};
use crate::path::detour::reachable;
use crate::rules;

/// How many kinds have a picture.
pub const MAX_DEALT_KINDS: usize = 42;

/// One pair in this many may be two neighbours. Any more, and twins lie side by side more often
/// than in a plain shuffle.
const NEIGHBOUR_ODDS: usize = 8;

/// A board, and moves that clear it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        let tiles = shape.remaining();
        if tiles == 0 || tiles % 2 == 1 {
            return Err(ErrorCode::OddTiles.with(&[&tiles]));
        }
        let most = MAX_DEALT_KINDS.min(tiles / 2);
        if !(1..=most).contains(&kinds) {
            return Err(ErrorCode::BadKinds.with(&[&most, &kinds]));
        }
        let pairs = (0..tiles / 2).map(|pair| (pair % kinds) as u8 + 1).collect();
        Ok(arrange(shape, pairs, Vec::new(), gravity, &mut Random::new(seed.as_bytes())))
    }
}

/// Deals the same tiles again on the same cells; nothing if no pair is left. With odd counts, the
/// solution stops when only single tiles remain.
pub fn shuffle(board: &Board, gravity: Gravity, random: &mut Random) -> Option<Deal> {
    let (mut pairs, mut singles) = (Vec::new(), Vec::new());
    for (kind, count) in (0..).zip(board.counts()) {
        pairs.resize(pairs.len() + usize::from(count / 2), kind);
        singles.resize(singles.len() + usize::from(count % 2), kind);
    }
    (!pairs.is_empty()).then(|| arrange(board, pairs, singles, gravity, random))
}

fn arrange(
    shape: &Board,
    mut pairs: Vec<u8>,
    mut singles: Vec<u8>,
    gravity: Gravity,
    random: &mut Random,
) -> Deal {
    random.shuffle(&mut pairs);
    random.shuffle(&mut singles);
    let mut game = BlankGame::new(shape);
    let mut deal = Deal { board: shape.clone(), solution: Vec::with_capacity(pairs.len()) };
    for kind in pairs {
        let pair = game.pick(random);
        deal.board.set(game.home(pair.a), kind);
        deal.board.set(game.home(pair.b), kind);
        deal.solution.push(pair);
        game.remove(pair, gravity);
    }
    for (tile, kind) in game.board.tiles().zip(singles) {
        deal.board.set(game.home(tile), kind);
    }
    deal
}

/// A game in which any two tiles are twins, and each remembers the cell it started in.
struct BlankGame {
    board: Board,
    homes: Vec<Cell>,
}

impl BlankGame {
    fn new(shape: &Board) -> Self {
        Self { board: shape.clone(), homes: (0..shape.kinds.len()).map(|i| shape.cell(i)).collect() }
    }

    fn home(&self, tile: Cell) -> Cell {
        self.homes[self.board.index(tile)]
    }

    fn remove(&mut self, pair: Move, gravity: Gravity) {
        for slide in rules::remove(&mut self.board, pair, gravity) {
            slide.carry(&mut self.homes);
        }
    }

    /// A random connected pair, from a tile with an open side. There is always one: the first tile
    /// in reading order is open above, and a tile whose row is otherwise empty reaches every column.
    fn pick(&self, random: &mut Random) -> Move {
        let is_open =
            |tile: &Cell| Direction::ALL.iter().any(|&side| self.board.kind(tile.step(side)) == EMPTY);
        let open: Vec<Cell> = self.board.tiles().filter(is_open).collect();
        let first = open[random.below(open.len())];
        let mut partners = reachable(&self.board, first);
        let is_apart = |other: &Cell| self.home(first).distance(self.home(*other)) > 1;
        if random.below(NEIGHBOUR_ODDS) != 0 && partners.iter().any(is_apart) {
            partners.retain(is_apart);
        }
        Move::new(first, partners[random.below(partners.len())])
    }
}
