//! Guesses how good a move is without playing it. The guesses order the search, and never cut it.

use super::weights::{FEATURES, Weights};
use crate::board::{Board, Cell, Gravity, MAX_KIND, Move};
use crate::path::occupancy::Occupancy;

const KINDS: usize = MAX_KIND as usize + 1;

/// Two twins with more tiles than this in their way are no worse off.
const DEEPEST_BURIAL: u32 = 10;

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

/// The tiles of one kind in a position.
#[derive(Clone, Copy, Default)]
struct Twins {
    count: u16,
    /// How many have a legal move.
    movable: u16,
    /// The places in reading order of any four.
    places: [u16; 4],
}

pub struct MoveRater {
    weights: Weights,
    places: Vec<Place>,
    has_ice: bool,
    /// How often each kind has had a move on offer: before its last pair, and as that pair.
    offers: [[u32; 2]; KINDS],
    /// These two describe the position that was surveyed last.
    twins: [Twins; KINDS],
    movable: Occupancy,
}

impl MoveRater {
    pub fn new(board: &Board, gravity: Gravity, weights: Weights) -> Self {
        Self {
            weights,
            places: (0..board.area()).map(|index| Place::new(board, gravity, board.cell(index))).collect(),
            has_ice: board.ice().next().is_some(),
            offers: [[0; 2]; KINDS],
            twins: [Twins::default(); KINDS],
            movable: Occupancy::default(),
        }
    }

    /// Sizes up a position, whose moves can then be rated.
    pub fn survey(&mut self, board: &Board, moves: &[Move]) {
        self.twins = [Twins::default(); KINDS];
        for index in 0..board.area() {
            let twins = &mut self.twins[usize::from(board.kind_at(index))];
            twins.places[usize::from(twins.count % 4)] = index as u16;
            twins.count += 1;
        }
        self.movable = Occupancy::default();
        for pair in moves {
            for tile in [pair.a, pair.b] {
                self.twins[usize::from(board.kind(tile))].movable += u16::from(!self.movable.contains(tile));
                self.movable.insert(tile);
            }
        }
    }

    /// Rates a move of the surveyed position, which a line of this `merit` led to.
    pub fn rate(&mut self, board: &Board, tiles: &Occupancy, pair: Move, merit: i32) -> Rating {
        let mut rating = Rating { priority: 0, merit };
        for (feature, value) in self.features(board, tiles, pair).into_iter().enumerate() {
            rating.merit += value * i32::from(self.weights.line[feature]);
            rating.priority += value * i32::from(self.weights.now[feature]);
        }
        rating.priority += rating.merit;
        rating
    }

    /// Whether a move of the surveyed position takes the last two of a kind, and makes no tile slide.
    pub fn is_quiet_last_pair(&self, board: &Board, tiles: &Occupancy, pair: Move) -> bool {
        self.twins[usize::from(board.kind(pair.a))].count == 2 && self.slides(board, pair, tiles) == 0
    }

    fn features(&mut self, board: &Board, tiles: &Occupancy, pair: Move) -> [i32; FEATURES] {
        let kind = usize::from(board.kind(pair.a));
        let Twins { count, movable, places } = self.twins[kind];
        let offers = &mut self.offers[kind][usize::from(count == 2)];
        *offers = offers.saturating_add(1);
        let familiarity = offers.ilog2() as i32;

        // A kind's last two tiles have only each other, so where they lie matters.
        let last_pair = (count == 4).then(|| other_two(board, places, pair));
        let thaws = |cell: &Cell| board.has_ice(*cell);
        [
            i32::from(count == 2),
            i32::from(count == 4),
            last_pair.map_or(0, |last| burial(tiles, last)),
            i32::from(movable == 3),
            i32::from(count == 4 && movable == 4),
            self.slides(board, pair, tiles),
            self.slides(board, pair, &self.movable),
            self.places[board.index(pair.a)].inland + self.places[board.index(pair.b)].inland,
            i32::from(pair.a.distance(pair.b) == 1),
            if self.has_ice { crate::cells_beside(pair).filter(thaws).count() as i32 } else { 0 },
            familiarity,
        ]
    }

    /// How many of `tiles` a move makes slide.
    fn slides(&self, board: &Board, Move { a, b }: Move, tiles: &Occupancy) -> i32 {
        self.places[board.index(a)].slides(a, tiles) + self.places[board.index(b)].slides(b, tiles)
    }
}

/// The two of four twins that a move leaves.
fn other_two(board: &Board, places: [u16; 4], pair: Move) -> Move {
    let mut last = pair;
    for cell in places.map(|index| board.cell(index.into())) {
        if cell != pair.a && cell != pair.b {
            last = Move { a: last.b, b: cell };
        }
    }
    last
}

/// How many tiles keep two cells from the side of the board at which they could meet soonest.
fn burial(tiles: &Occupancy, Move { a, b }: Move) -> i32 {
    let before = |line: u64, place: i32| (line & ((2 << place) - 1)).count_ones();
    let after = |line: u64, place: i32| (line >> place >> 2).count_ones();
    let in_the_way = |Cell { row, col }: Cell| {
        let (across, down) = (tiles.rows[row as usize], tiles.cols[col as usize]);
        [before(down, row), after(down, row), before(across, col), after(across, col)]
    };
    let (a, b) = (in_the_way(a), in_the_way(b));
    (0..4).fold(DEEPEST_BURIAL, |least, side| least.min(a[side] + b[side])) as i32
}
