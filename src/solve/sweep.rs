//! Cyclic best-first search over positions.
//!
//! Each sweep goes down the layers and tries the best untried move into each. The first sweep is a
//! greedy game, and later ones widen it like a beam search, with no work repeated. When nothing is left
//! untried, every position has been seen: that is the proof of a loss.

use super::layer::{Edge, Layer};
use super::{Search, Verdict};
use crate::board::{Board, EMPTY, Gravity, Move};
use crate::deal::Random;
use crate::path::masks::Generator;

/// Past this many bytes of positions and moves, the search forgets them and starts afresh.
const MAX_BYTES: usize = 16 << 20;

/// A position with more moves keeps only a sample of them.
const MAX_BRANCHES: usize = 128;

pub struct Sweep {
    start: Board,
    gravity: Gravity,
    /// Layer `n` is `n` moves from the start. The last holds the empty board.
    layers: Vec<Layer>,
    depth: usize,
    untried: usize,
    /// Whether no move has been left out since the last start.
    exhaustive: bool,
    bytes: usize,
    board: Board,
    generator: Generator,
    random: Random,
}

impl Sweep {
    pub fn new(board: &Board, gravity: Gravity) -> Self {
        Self {
            start: board.clone(),
            gravity,
            layers: Vec::new(),
            depth: 0,
            untried: 0,
            exhaustive: false,
            bytes: 0,
            board: board.clone(),
            generator: Generator::default(),
            random: Random::new(&[]),
        }
    }

    fn restart(&mut self) -> u64 {
        self.layers.clear();
        self.layers.resize_with(self.start.remaining() / 2 + 1, Layer::default);
        (self.depth, self.untried, self.bytes, self.exhaustive) = (0, 0, 0, true);
        self.board.kinds.copy_from_slice(&self.start.kinds);
        self.branch(0)
    }

    /// Moves on to the next layer that has an untried move, and takes its best.
    fn next_edge(&mut self) -> Edge {
        self.untried -= 1;
        loop {
            self.depth = if self.depth + 1 == self.layers.len() { 1 } else { self.depth + 1 };
            if let Some(edge) = self.layers[self.depth].untried.pop() {
                return edge;
            }
        }
    }

    fn follow(&mut self, edge: Edge) {
        let area = self.board.kinds.len();
        let parent = if self.depth == 1 {
            &self.start.kinds
        } else {
            self.layers[self.depth - 1].position(edge.parent, area)
        };
        self.board.kinds.copy_from_slice(parent);
        self.board.set(edge.pair().a, EMPTY);
        self.board.set(edge.pair().b, EMPTY);
        self.gravity.settle(&mut self.board, &mut |_| {});
    }

    /// Queues the moves of the current position, and gives the nodes that took.
    fn branch(&mut self, number: u32) -> u64 {
        let moves = self.generator.moves(&self.board);
        let stride = moves.len().div_ceil(MAX_BRANCHES).max(1);
        self.exhaustive &= stride == 1;
        for &pair in moves.iter().skip(self.random.below(stride)).step_by(stride) {
            let score = moves.len() as i32 * 16 + self.random.below(16) as i32;
            self.layers[self.depth + 1].untried.push(Edge::new(score, number, pair));
            self.untried += 1;
            self.bytes += size_of::<Edge>();
        }
        self.bytes += self.board.kinds.len();
        1 + (self.board.kinds.len() / 200 + self.generator.tested / 2000) as u64
    }

    fn line_to(&self, mut number: u32) -> Vec<Move> {
        let mut line = Vec::new();
        for layer in self.layers[1..].iter().rev() {
            let edge = layer.arrivals[number as usize];
            line.push(edge.pair());
            number = edge.parent;
        }
        line.reverse();
        line
    }
}

impl Search for Sweep {
    fn step(&mut self, spent: &mut u64) -> Option<Verdict> {
        if self.untried == 0 || self.bytes > MAX_BYTES {
            *spent += self.restart();
        } else {
            let edge = self.next_edge();
            self.follow(edge);
            match self.layers[self.depth].insert(&self.board.kinds, edge) {
                Some(number) if self.depth + 1 == self.layers.len() => {
                    *spent += 1;
                    return Some(Verdict::Winnable(self.line_to(number)));
                }
                Some(number) => *spent += self.branch(number),
                None => *spent += 1,
            }
        }
        (self.untried == 0 && self.exhaustive).then_some(Verdict::Unwinnable)
    }
}
