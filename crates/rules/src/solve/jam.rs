//! Without gravity: proof that the partners chosen so far cannot win.
//!
//! In the *relaxed game* a tile leaves alone, as soon as it reaches the cell of any allowed partner,
//! there or gone, and both have thawed. A tile that leaves only opens paths and thaws ice, under any path
//! rule. So the order of moves does not matter, and the relaxed game removes every tile that real play
//! could: tiles that jam in it can never be removed.

use super::partners::{Group, Groups, Tiles};
use crate::path::occupancy::bits;

/// Tiles that hold one another in.
pub struct Jam {
    tiles: Tiles,
    /// The groups in which a barred partner would free a tile. The jam stands whatever the others do.
    pub blamed: Groups,
    /// The blamed groups that the jam is known to need.
    confirmed: Groups,
}

impl Jam {
    /// Plays the relaxed game. Outside `restricted`, any twin is an allowed partner.
    pub fn find(mut tiles: Tiles, groups: &[Group], restricted: Groups, work: &mut u64) -> Option<Self> {
        let Tiles { occupancy, left } = &mut tiles;
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for (number, left) in left.iter_mut() {
                let (group, is_restricted) = (&groups[*number], restricted >> *number & 1 == 1);
                for tile in bits(*left) {
                    let partners = if is_restricted { group.allowed[tile] } else { group.twins(tile) };
                    if group.first_reached(occupancy, tile, partners, work).is_some() {
                        occupancy.remove(group.cells[tile]);
                        *left &= !(1 << tile);
                        moved = true;
                    }
                }
            }
            left.retain(|&(_, left)| left != 0);
        }

        let mut blamed = 0;
        for &(number, left) in left.iter().filter(|&&(number, _)| restricted >> number & 1 == 1) {
            let group = &groups[number];
            let would_leave = |tile| {
                let barred = group.twins(tile) & !group.allowed[tile];
                group.first_reached(occupancy, tile, barred, work).is_some()
            };
            blamed |= Groups::from(bits(left).any(would_leave)) << number;
        }
        (!left.is_empty()).then_some(Self { tiles, blamed, confirmed: 0 })
    }

    /// The blamed groups that have not been put to the test.
    pub fn suspects(&self) -> impl Iterator<Item = usize> {
        let suspects = self.blamed & !self.confirmed;
        self.tiles.left.iter().map(|&(number, _)| number).filter(move |number| suspects >> number & 1 == 1)
    }

    /// Lifts one group's restrictions, and shrinks to what still jams without them, if anything does.
    pub fn test(&mut self, suspect: usize, groups: &[Group], work: &mut u64) {
        match Self::find(self.tiles.clone(), groups, self.blamed & !(1 << suspect), work) {
            Some(smaller) => *self = Self { confirmed: self.confirmed, ..smaller },
            None => self.confirmed |= 1 << suspect,
        }
    }
}
