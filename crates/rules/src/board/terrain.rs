//! Stones, ice and the path rule: what a path finder or a painter asks of a board.

use super::tile::STONE;
use super::{Board, Cell, EMPTY, Ground, PathRule, Tile};

impl Board {
    /// Whether a path may pass through a cell: an empty one, or one of the ring if there is a ring.
    #[inline]
    pub fn is_passable(&self, cell: Cell) -> bool {
        if self.contains(cell) { self.kinds[self.index(cell)] == EMPTY } else { self.is_in_bounds(cell) }
    }

    /// Whether a cell is on the board, or on its ring if there is one.
    #[inline]
    pub fn is_in_bounds(&self, cell: Cell) -> bool {
        if self.path_rule.ring { self.contains_with_ring(cell) } else { self.contains(cell) }
    }

    /// Whether a path may have this many turns.
    #[inline]
    pub fn allows_turns(&self, turns: usize) -> bool {
        self.path_rule.turns.is_none_or(|most| turns <= most.into())
    }

    pub fn path_rule(&self) -> PathRule {
        self.path_rule
    }

    pub fn set_path_rule(&mut self, rule: PathRule) {
        self.path_rule = rule;
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        if self.contains(cell) { Tile::unpack(self.kinds[self.index(cell)]) } else { None }
    }

    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.set(cell, tile.pack());
    }

    #[inline]
    pub fn ground(&self, cell: Cell) -> Ground {
        if self.contains(cell) && self.kinds[self.index(cell)] == STONE {
            Ground::Stone
        } else {
            Ground::Open
        }
    }

    /// Puts a stone in place of whatever a cell holds.
    pub fn set_stone(&mut self, cell: Cell) {
        self.set(cell, STONE);
    }

    #[inline]
    pub fn has_ice(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| tile.ice)
    }

    /// Lays or thaws ice. A cell with no tile is left alone.
    pub fn set_ice(&mut self, cell: Cell, ice: bool) {
        if let Some(tile) = self.tile(cell) {
            self.set_tile(cell, Tile { ice, ..tile });
        }
    }

    /// Whether there is any stone or ice.
    pub fn has_terrain(&self) -> bool {
        self.kinds.iter().any(|&byte| byte >= STONE)
    }

    /// In reading order.
    pub fn stones(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.area()).filter(|&index| self.kinds[index] == STONE).map(|index| self.cell(index))
    }

    /// The tiles under ice, in reading order.
    pub fn ice(&self) -> impl Iterator<Item = Cell> + '_ {
        self.tiles().filter(|&tile| self.has_ice(tile))
    }
}
