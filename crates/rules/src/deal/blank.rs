//! A game on blank tiles: any two are twins, and each remembers the cell that it started in.

use super::Random;
use crate::board::{Board, Cell, Direction, Gravity, Move};
use crate::path::occupancy::Occupancy;
use crate::path::reach::OpenCells;

/// One pair in this many may be two neighbours. Any more, and twins lie side by side more often
/// than in a plain shuffle.
const NEIGHBOUR_ODDS: usize = 8;

pub struct BlankGame {
    gravity: Gravity,
    /// The board that it started from.
    pub first: Board,
    pub board: Board,
    pub moves: Vec<Move>,
    /// For each move, the cells in which its two tiles started.
    pub origins: Vec<[Cell; 2]>,
    /// For each cell, where its present tile started.
    homes: Vec<Cell>,
    /// For each cell, whether a match was made beside the tile that started there.
    was_beside_match: Vec<bool>,
}

impl BlankGame {
    pub fn new(shape: &Board, gravity: Gravity) -> Self {
        Self {
            gravity,
            first: shape.clone(),
            board: shape.clone(),
            moves: Vec::new(),
            origins: Vec::new(),
            homes: (0..shape.area()).map(|index| shape.cell(index)).collect(),
            was_beside_match: vec![false; shape.area()],
        }
    }

    /// Takes up to `pairs` random pairs. Only stones and ice can stop it sooner: without them, two tiles
    /// that are nearest to each other are always joined by one turn at most.
    pub fn play(&mut self, pairs: usize, may_thaw: bool, random: &mut Random) {
        while self.moves.len() < pairs {
            if let Some(pair) = self.pick(random) {
                self.remove(pair);
            } else if let Some(tile) = { self.board.ice().next() }.filter(|_| may_thaw) {
                // Less ice from the start spoils none of the moves so far.
                self.first.set_ice(self.home(tile), false);
                self.board.set_ice(tile, false);
            } else {
                return;
            }
        }
    }

    pub fn home(&self, tile: Cell) -> Cell {
        self.homes[self.board.index(tile)]
    }

    /// The cells of the first board where more ice would have thawed before its tile was taken.
    pub fn places_for_ice(&self) -> Vec<Cell> {
        let bare = self.first.tiles().filter(|&tile| !self.first.has_ice(tile));
        bare.filter(|&tile| self.was_beside_match[self.first.index(tile)]).collect()
    }

    pub fn remove(&mut self, pair: Move) {
        self.moves.push(pair);
        self.origins.push([self.home(pair.a), self.home(pair.b)]);
        let stays = |&cell: &Cell| self.board.tile(cell).is_some() && cell != pair.a && cell != pair.b;
        for cell in crate::cells_beside(pair).filter(stays) {
            let home = self.board.index(self.homes[self.board.index(cell)]);
            self.was_beside_match[home] = true;
        }
        for slide in crate::remove(&mut self.board, pair, self.gravity).slides {
            slide.carry(&mut self.homes);
        }
    }

    /// A random connected pair: from a tile with an open side if there is one, and else two neighbours.
    fn pick(&self, random: &mut Random) -> Option<Move> {
        let board = &self.board;
        let free: Vec<Cell> = board.tiles().filter(|&tile| !board.has_ice(tile)).collect();
        let open_cells = OpenCells::new(&Occupancy::new(board));
        let is_open = |tile: Cell| Direction::ALL.iter().any(|&side| open_cells.contains(tile.step(side)));
        for wants_open in [true, false] {
            let mut firsts = free.clone();
            firsts.retain(|&tile| is_open(tile) == wants_open);
            while !firsts.is_empty() {
                let first = firsts.swap_remove(random.below(firsts.len()));
                let reached = open_cells.reach(first, board.path_rule().turns, &mut 0);
                let mut partners = free.clone();
                partners.retain(|&tile| tile != first && reached.contains(tile));
                if !partners.is_empty() {
                    return Some(Move::new(first, self.choose_partner(first, partners, random)));
                }
            }
        }
        None
    }

    fn choose_partner(&self, first: Cell, mut partners: Vec<Cell>, random: &mut Random) -> Cell {
        let is_apart = |other: &Cell| self.home(first).distance(self.home(*other)) > 1;
        if random.below(NEIGHBOUR_ODDS) != 0 && partners.iter().any(is_apart) {
            partners.retain(is_apart);
        }
        partners[random.below(partners.len())]
    }
}
