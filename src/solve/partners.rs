//! A position without gravity, together with who may still be matched with whom.

use crate::board::{Board, Cell, MAX_KIND, Move};
use crate::path::masks::{Occupancy, bits};

/// A set of kinds, one bit each.
pub type Kinds = u128;

/// A tile, by its kind and its number among its twins.
#[derive(Clone, Copy)]
pub struct Link {
    pub kind: usize,
    pub a: usize,
    pub b: usize,
}

/// The tiles of the first position, by kind. A set of twins is a mask of their places in their group.
pub struct Groups {
    cells: Vec<Cell>,
    starts: [usize; MAX_KIND as usize + 2],
    pub kinds: Vec<usize>,
}

impl Groups {
    pub fn new(board: &Board) -> Self {
        let mut groups = Self { cells: Vec::new(), starts: [0; MAX_KIND as usize + 2], kinds: Vec::new() };
        for (kind, count) in board.counts().into_iter().enumerate() {
            groups.starts[kind + 1] = groups.starts[kind] + usize::from(count);
            groups.kinds.extend((count > 0).then_some(kind));
        }
        groups.cells.resize(board.remaining(), Cell::new(0, 0));
        let mut next = groups.starts;
        for tile in board.tiles() {
            let place = &mut next[usize::from(board.kind(tile))];
            groups.cells[*place] = tile;
            *place += 1;
        }
        groups
    }

    fn range(&self, kind: usize) -> std::ops::Range<usize> {
        self.starts[kind]..self.starts[kind + 1]
    }

    fn all(&self, kind: usize) -> u64 {
        u64::MAX >> (64 - self.range(kind).len())
    }
}

#[derive(Clone)]
pub struct Partners {
    occupancy: Occupancy,
    /// For each tile, the twins it may be matched with.
    allowed: Vec<u64>,
    /// Each kind that is still on the board, and its tiles that are.
    left: Vec<(usize, u64)>,
}

impl Partners {
    pub fn new(board: &Board, groups: &Groups) -> Self {
        let left: Vec<_> = groups.kinds.iter().map(|&kind| (kind, groups.all(kind))).collect();
        let allowed =
            left.iter().flat_map(|&(_, all)| bits(all).map(move |tile| all & !(1 << tile))).collect();
        Self { occupancy: Occupancy::new(board), allowed, left }
    }

    pub fn is_cleared(&self) -> bool {
        self.left.is_empty()
    }

    pub fn require(&mut self, groups: &Groups, link: Link) {
        let allowed = &mut self.allowed[groups.range(link.kind)];
        for others in allowed.iter_mut() {
            *others &= !(1 << link.a | 1 << link.b);
        }
        (allowed[link.a], allowed[link.b]) = (1 << link.b, 1 << link.a);
        narrow(allowed);
    }

    pub fn forbid(&mut self, groups: &Groups, link: Link) {
        let allowed = &mut self.allowed[groups.range(link.kind)];
        allowed[link.a] &= !(1 << link.b);
        allowed[link.b] &= !(1 << link.a);
        narrow(allowed);
    }

    /// Plays the pairs that have no other partner, and lists the other legal moves.
    pub fn play_forced(
        &mut self,
        groups: &Groups,
        line: &mut Vec<Move>,
        open: &mut Vec<Link>,
        work: &mut u64,
    ) {
        loop {
            let played = line.len();
            open.clear();
            for (kind, left) in &mut self.left {
                let (cells, allowed) =
                    (&groups.cells[groups.range(*kind)], &self.allowed[groups.range(*kind)]);
                for a in bits(*left) {
                    let spans = self.occupancy.spans(cells[a]);
                    for b in bits(allowed[a] >> a << a) {
                        *work += 1;
                        if !self.occupancy.connects(spans, self.occupancy.spans(cells[b])) {
                            continue;
                        }
                        if allowed[a].is_power_of_two() && allowed[b].is_power_of_two() {
                            self.occupancy.remove(cells[a]);
                            self.occupancy.remove(cells[b]);
                            *left &= !(1 << a | 1 << b);
                            line.push(Move::new(cells[a], cells[b]));
                        } else {
                            open.push(Link { kind: *kind, a, b });
                        }
                    }
                }
            }
            self.left.retain(|&(_, left)| left != 0);
            if line.len() == played {
                return;
            }
        }
    }

    /// Plays an easier game, in which a tile leaves alone as soon as it reaches the cell of any allowed
    /// partner. If even that gets stuck, gives the kinds whose restrictions are to blame.
    pub fn refute(&self, groups: &Groups, work: &mut u64) -> Option<Kinds> {
        let (mut occupancy, mut stuck) = (self.occupancy.clone(), self.left.clone());
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for (kind, left) in &mut stuck {
                let (cells, allowed) =
                    (&groups.cells[groups.range(*kind)], &self.allowed[groups.range(*kind)]);
                for a in bits(*left) {
                    if reaches(&occupancy, cells, a, allowed[a], work) {
                        occupancy.remove(cells[a]);
                        *left &= !(1 << a);
                        moved = true;
                    }
                }
            }
            stuck.retain(|&(_, left)| left != 0);
        }
        let mut blamed = 0;
        for &(kind, left) in &stuck {
            let (cells, allowed) = (&groups.cells[groups.range(kind)], &self.allowed[groups.range(kind)]);
            let barred = |a: usize| groups.all(kind) & !allowed[a] & !(1 << a);
            if bits(left).any(|a| reaches(&occupancy, cells, a, barred(a), work)) {
                blamed |= 1 << kind;
            }
        }
        (!stuck.is_empty()).then_some(blamed)
    }
}

fn reaches(occupancy: &Occupancy, cells: &[Cell], tile: usize, twins: u64, work: &mut u64) -> bool {
    let spans = occupancy.spans(cells[tile]);
    bits(twins).any(|twin| {
        *work += 1;
        occupancy.connects(spans, occupancy.spans(cells[twin]))
    })
}

/// Draws the consequences within one kind: a tile with one partner left takes it from all the others.
fn narrow(allowed: &mut [u64]) {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        let mut free = 0u64;
        for a in 0..allowed.len() {
            if allowed[a].is_power_of_two() {
                let b = allowed[a].trailing_zeros() as usize;
                for other in bits(allowed[b] & !(1 << a)) {
                    allowed[other] &= !(1 << b);
                    changed = true;
                }
                allowed[b] = 1 << a;
            } else {
                free |= 1 << a;
            }
        }
        // Among four tiles, a pair stands or falls with the other two.
        if !changed && free.count_ones() == 4 {
            for a in bits(free) {
                for b in bits(allowed[a]) {
                    let rest = free & !(1 << a | 1 << b);
                    if allowed[rest.trailing_zeros() as usize] & rest == 0 {
                        allowed[a] &= !(1 << b);
                        changed = true;
                    }
                }
            }
        }
    }
}
