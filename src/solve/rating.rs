//! Guesses how good a move is without playing it. The guesses order the search, and never cut it.
//!
//! The weights were fitted on plain shuffles of `shisen` and `expert` under `down`, to lower the nodes
//! needed. The benchmark uses other shuffles.

use crate::board::{Board, Cell, Gravity, MAX_KIND, Move};
use crate::path::occupancy::Occupancy;

// These add up along a line of play. A kind's last two tiles have only each other, so they are a risk.
const LEAVES_LAST_PAIR: i32 = -150;
const TAKES_LAST_PAIR: i32 = 250;
const PER_SLIDE: i32 = -30;
const PER_STEP_INLAND: i32 = 13;

// These count only for the move in hand.
const NOW_PER_SLIDE: i32 = -30;
const NOW_PER_MOVABLE_SLIDE: i32 = -125;
const NOW_LAST_PAIR: i32 = 50;
const NOW_CHOICE_OF_THREE: i32 = 100;
const NOW_ALL_FOUR_MOVABLE: i32 = 170;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    /// How soon to try the move.
    pub priority: i32,
    /// The worth of the whole line up to and including it.
    pub merit: i32,
}

/// What is known of a cell whatever it holds.
struct Place {
    /// The cells of its column, and of its row, whose tiles slide when it is emptied.
    upstream: [u64; 2],
    /// How far it is from the edges, along each axis on which nothing slides.
    inland: i32,
}

impl Place {
    fn new(board: &Board, gravity: Gravity, cell: Cell) -> Self {
        let mut place = Self { upstream: [0; 2], inland: 0 };
        let axes = [(cell.row, board.rows() as i32), (cell.col, board.cols() as i32)];
        for (axis, upstream) in gravity.upstream(board, cell).into_iter().enumerate() {
            let (along, len) = axes[axis];
            match upstream {
                Some(cells) => place.upstream[axis] = (2 << cells.end) - (2 << cells.start),
                None => place.inland += along.min(len - 1 - along),
            }
        }
        place
    }

    /// How many of `tiles` slide when this place, which is `cell`, is emptied.
    #[inline]
    fn slides(&self, cell: Cell, tiles: &Occupancy) -> i32 {
        let in_column = tiles.cols[cell.col as usize] & self.upstream[0];
        let in_row = tiles.rows[cell.row as usize] & self.upstream[1];
        (in_column.count_ones() + in_row.count_ones()) as i32
    }
}

pub struct MoveRater {
    places: Vec<Place>,
}

impl MoveRater {
    pub fn new(board: &Board, gravity: Gravity) -> Self {
        Self { places: (0..board.area()).map(|i| Place::new(board, gravity, board.cell(i))).collect() }
    }

    /// Sizes up a position, which a line of this `merit` led to, and gives a function that rates its moves.
    pub fn survey(
        &self,
        board: &Board,
        tiles: &Occupancy,
        moves: &[Move],
        merit: i32,
    ) -> impl Fn(Move) -> Rating {
        let mut movable = Occupancy::default();
        let mut movable_counts = [0u16; MAX_KIND as usize + 1];
        for pair in moves {
            for tile in [pair.a, pair.b] {
                movable_counts[usize::from(board.kind(tile))] += u16::from(!movable.contains(tile));
                movable.insert(tile);
            }
        }
        let counts = board.counts();

        move |pair| {
            let kind = usize::from(board.kind(pair.a));
            let (gain, mut now) = match (counts[kind], movable_counts[kind]) {
                (2, _) => (TAKES_LAST_PAIR, NOW_LAST_PAIR),
                (4, 4) => (LEAVES_LAST_PAIR, NOW_ALL_FOUR_MOVABLE),
                (4, 3) => (LEAVES_LAST_PAIR, NOW_CHOICE_OF_THREE),
                (4, _) => (LEAVES_LAST_PAIR, 0),
                (_, 3) => (0, NOW_CHOICE_OF_THREE),
                _ => (0, 0),
            };
            let mut merit = merit + gain;
            for tile in [pair.a, pair.b] {
                let place = &self.places[board.index(tile)];
                let slides = place.slides(tile, tiles);
                merit += PER_SLIDE * slides + PER_STEP_INLAND * place.inland;
                now += NOW_PER_SLIDE * slides + NOW_PER_MOVABLE_SLIDE * place.slides(tile, &movable);
            }
            Rating { priority: merit + now, merit }
        }
    }
}
