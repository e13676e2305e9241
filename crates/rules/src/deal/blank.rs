//! A game on blank tiles: any two are twins, and each remembers the cell that it started in.

use super::Random;
use crate::board::{Board, Cell, Direction, Gravity, Move, Unsettled};
use crate::path::occupancy::Occupancy;
use crate::path::reach::{CellSet, OpenCells};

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
    /// For each cell, where the tile that started there is now, or was when it was taken.
    places: Vec<Cell>,
    // These follow the board cell by cell, since a deal may take tens of thousands of moves.
    unsettled: Unsettled,
    open: OpenCells,
    /// The tiles with no ice on them.
    free: CellSet,
}

impl BlankGame {
    pub fn new(shape: &Board, gravity: Gravity) -> Self {
        let homes: Vec<Cell> = (0..shape.area()).map(|index| shape.cell(index)).collect();
        let mut free = CellSet::EMPTY;
        shape.tiles().for_each(|tile| free.set(tile, !shape.has_ice(tile)));
        Self {
            gravity,
            first: shape.clone(),
            board: shape.clone(),
            moves: Vec::new(),
            origins: Vec::new(),
            places: homes.clone(),
            homes,
            unsettled: Unsettled::ALL,
            open: OpenCells::new(&Occupancy::new(shape)),
            free,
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
                self.free.insert(tile);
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
        for tile in crate::matching::lift(&mut self.board, pair) {
            self.free.insert(tile);
        }
        for gap in [pair.a, pair.b] {
            self.free.set(gap, false);
            self.open.set(gap, true);
            self.unsettled.add(gap);
        }
        let Self { gravity, first, board, homes, places, unsettled, open, free, .. } = self;
        gravity.settle_lines(board, unsettled, &mut |slide| {
            let [from, to] = [slide.from, slide.to].map(|index| first.cell(index.into()));
            slide.carry(homes);
            places[first.index(homes[usize::from(slide.to)])] = to;
            free.set(to, free.contains(from));
            free.set(from, false);
            open.set(from, true);
            open.set(to, false);
        });
    }

    /// A random connected pair: from a tile with an open side if there is one, and else two neighbours.
    /// A seed is a promise, so the order of random draws must not change.
    fn pick(&self, random: &mut Random) -> Option<Move> {
        let beside_open = self.open.neighbours();
        for wants_open in [true, false] {
            let firsts = self.free.filtered(&beside_open, wants_open);
            let mut untried = Vec::from_iter(0..firsts.count() as u16);
            while !untried.is_empty() {
                let first = firsts.nth(untried.swap_remove(random.below(untried.len())).into())?;
                let reached = self.open.reach(first, self.board.path_rule().turns, &mut 0);
                let mut partners = self.free.filtered(&reached, true);
                partners.set(first, false);
                if partners != CellSet::EMPTY {
                    return self
                        .choose_partner(first, partners, random)
                        .map(|partner| Move::new(first, partner));
                }
            }
        }
        None
    }

    fn choose_partner(&self, first: Cell, partners: CellSet, random: &mut Random) -> Option<Cell> {
        let mut apart = partners.clone();
        for beside in Direction::ALL.map(|side| self.home(first).step(side)) {
            let place = self.board.contains(beside).then(|| self.places[self.board.index(beside)]);
            if let Some(tile) = place.filter(|&tile| self.home(tile) == beside) {
                apart.set(tile, false);
            }
        }
        let among =
            if random.below(NEIGHBOUR_ODDS) != 0 && apart != CellSet::EMPTY { apart } else { partners };
        among.nth(random.below(among.count()))
    }
}
