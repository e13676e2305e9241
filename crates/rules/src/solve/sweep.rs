//! Cyclic best-first search over positions.
//!
//! Each sweep goes down the layers and tries the best untried move into each. The first sweep is a
//! greedy game, and later ones widen it like a beam search, with no work repeated. When nothing is left
//! untried, every position has been seen: that is the proof of a loss.

use super::layer::{Edge, Layer};
use super::rating::MoveRater;
use super::stranded::Stranded;
use super::weights::Weights;
use super::{Search, Verdict, WORK_PER_NODE};
use crate::board::{Board, EMPTY, Gravity, Move};
use crate::deal::Random;
use crate::path::masks::Generator;
use crate::path::occupancy::Occupancy;

/// The memory for positions and moves follows the budget, within these limits. When it is full, the
/// search forgets them and starts afresh.
const MIN_BYTES: usize = 16 << 20;
const MAX_BYTES: usize = 64 << 20;
const BYTES_PER_NODE: usize = 256;

/// What a layer keeps for a position besides its cells.
const BOOKKEEPING_BYTES: usize = 48;

/// Also calls for a fresh start, long before priorities could overflow.
const MAX_SWEEPS: u32 = 1 << 24;

/// A position with more moves keeps only a sample of them.
const MAX_BRANCHES: usize = 128;

/// Most boards are decided within this many positions, which costs less than looking for a stranded tile.
const POSITIONS_BEFORE_STRANDED: usize = 2000;

const SHORTEST_SWEEP: usize = 4;

/// The priority that a move gains for each sweep before it was found. Without it, the search would
/// never leave a line that rates well but is doomed.
const FRESHNESS: i32 = 30;

/// Chance adds less than this to a priority, so that a fresh start goes another way.
const NOISE: usize = 75;

pub struct Sweep {
    start: Board,
    gravity: Gravity,
    has_ice: bool,
    /// Whether a last pair that makes no tile slide may be taken at once, with no other move tried. Its
    /// tiles never hold another up, so going early only opens paths. That fails if going later could
    /// thaw ice, or if tiles could slide in behind them from another line.
    has_safe_moves: bool,
    max_bytes: usize,
    rater: MoveRater,
    generator: Generator,
    random: Random,
    /// The position in hand.
    board: Board,
    tree: Tree,
    /// A cheaper proof of some losses, until it has been tried.
    stranded: Option<Stranded>,
}

/// All that a fresh start forgets.
#[derive(Default)]
struct Tree {
    /// The positions after one move, after two, and so on to the empty board.
    layers: Vec<Layer>,
    /// The layer to try next, and the deepest that has had a move to try.
    depth: usize,
    deepest: usize,
    sweeps: u32,
    positions: usize,
    untried: usize,
    /// Whether any move was left out, so that running out of moves proves nothing.
    sampled: bool,
}

impl Tree {
    /// Goes down to the next layer with an untried move, and takes its best. There must be one.
    fn next_edge(&mut self) -> Edge {
        self.untried -= 1;
        loop {
            if self.depth > self.deepest {
                self.sweeps += 1;
                // A sweep twice as long comes half as often, so each length gets the same effort.
                let length = SHORTEST_SWEEP << self.sweeps.trailing_zeros().min(10);
                self.depth = self.deepest.saturating_sub(length);
            }
            if let Some(edge) = self.layers[self.depth].untried.pop() {
                return edge;
            }
            self.depth += 1;
        }
    }

    /// The moves that lead to a position of the last layer.
    fn line_to(&self, mut number: u32) -> Vec<Move> {
        let mut line = Vec::new();
        for layer in self.layers.iter().rev() {
            let edge = layer.arrivals[number as usize];
            line.push(edge.pair());
            number = edge.parent;
        }
        line.reverse();
        line
    }
}

impl Sweep {
    pub fn new(board: &Board, gravity: Gravity, budget: u32, weights: Weights) -> Self {
        let has_ice = board.ice().next().is_some();
        let slides_both_ways = matches!(gravity, Gravity::Inward | Gravity::Outward);
        Self {
            start: board.clone(),
            gravity,
            has_ice,
            has_safe_moves: !has_ice && !slides_both_ways,
            max_bytes: (budget as usize).saturating_mul(BYTES_PER_NODE).clamp(MIN_BYTES, MAX_BYTES),
            rater: MoveRater::new(board, gravity, weights),
            generator: Generator::default(),
            random: Random::new(&[]),
            board: board.clone(),
            tree: Tree::default(),
            stranded: Stranded::new(board, gravity).filter(|_| !slides_both_ways),
        }
    }

    fn is_full(&self) -> bool {
        let Tree { positions, untried, sweeps, .. } = self.tree;
        let bytes = positions * (self.start.area() + BOOKKEEPING_BYTES) + untried * size_of::<Edge>();
        bytes > self.max_bytes || sweeps > MAX_SWEEPS
    }

    fn restart(&mut self, work: &mut u64) {
        self.tree = Tree::default();
        self.tree.layers.resize_with(self.start.remaining() / 2, Layer::default);
        self.board.bytes_mut().copy_from_slice(self.start.bytes());
        self.branch(0, 0, work);
    }

    /// Takes in hand the position that an edge leads to.
    fn follow(&mut self, edge: Edge) {
        let (board, pair) = (&mut self.board, edge.pair());
        let before = self.tree.layers[..self.tree.depth].last();
        let start = self.start.bytes();
        board
            .bytes_mut()
            .copy_from_slice(before.map_or(start, |layer| layer.position(edge.parent, start.len())));
        board.set(pair.a, EMPTY);
        board.set(pair.b, EMPTY);
        if self.has_ice {
            crate::cells_beside(pair).for_each(|cell| board.set_ice(cell, false));
        }
        match before {
            Some(_) => self.gravity.resettle(board, pair),
            // A given board may have tiles in mid-air.
            None => self.gravity.settle(board, &mut |_| {}),
        }
    }

    /// Queues the moves of the position in hand.
    fn branch(&mut self, number: u32, merit: i32, work: &mut u64) {
        let (board, tree) = (&self.board, &mut self.tree);
        let occupancy = Occupancy::new(board);
        self.generator.list(board, &occupancy, 2 * MAX_BRANCHES);
        let mut moves = &self.generator.moves[..];
        let listing = (board.area() + moves.len()) / 3 + self.generator.tested / 15;
        let queueing = 3 * moves.len().min(MAX_BRANCHES);
        *work += WORK_PER_NODE.max((listing + queueing) as u64);
        tree.positions += 1;
        if moves.is_empty() {
            return;
        }

        self.rater.survey(board, moves);
        // The first board may have tiles in mid-air, which any move makes fall.
        if self.has_safe_moves
            && tree.depth > 0
            && let Some(safe) =
                moves.iter().find(|&&pair| self.rater.is_quiet_last_pair(board, &occupancy, pair))
        {
            moves = std::slice::from_ref(safe);
        }
        let stride = moves.len().div_ceil(MAX_BRANCHES);
        for &pair in moves.iter().skip(self.random.below(stride)).step_by(stride) {
            let mut rating = self.rater.rate(board, &occupancy, pair, merit);
            rating.priority += tree.sweeps as i32 * FRESHNESS + self.random.below(NOISE) as i32;
            tree.layers[tree.depth].untried.push(Edge::new(rating, number, pair));
            tree.untried += 1;
        }
        tree.sampled |= stride > 1;
        tree.deepest = tree.deepest.max(tree.depth);
    }

    /// Tries one move, and gives the winning line if that clears the board.
    fn advance(&mut self, work: &mut u64) -> Option<Vec<Move>> {
        let edge = self.tree.next_edge();
        self.follow(edge);
        let tree = &mut self.tree;
        let Some(number) = tree.layers[tree.depth].insert(self.board.bytes(), edge) else {
            // A position seen before costs only its copy and its hash.
            *work += 10 + self.board.area() as u64 / 8;
            return None;
        };
        tree.depth += 1;
        if tree.depth == tree.layers.len() {
            *work += WORK_PER_NODE;
            return Some(tree.line_to(number));
        }
        self.branch(number, edge.rating.merit, work);
        None
    }
}

impl Search for Sweep {
    fn step(&mut self, work: &mut u64) -> Option<Verdict> {
        if let Some(stranded) =
            self.stranded.as_mut().filter(|_| self.tree.positions > POSITIONS_BEFORE_STRANDED)
        {
            let verdict = stranded.step(work)?;
            self.stranded = None;
            return (verdict == Verdict::Unwinnable).then_some(verdict);
        }
        if self.tree.untried == 0 || self.is_full() {
            self.restart(work);
        } else if let Some(line) = self.advance(work) {
            return Some(Verdict::Winnable(line));
        }
        (self.tree.untried == 0 && !self.tree.sampled).then_some(Verdict::Unwinnable)
    }
}
