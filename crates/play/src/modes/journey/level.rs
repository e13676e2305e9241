//! Reading a level from `levels.txt`.
//!
//! A level is one line of words and, unless it has a `size`, the rows of its shape: `o` for a tile,
//! `*` for one under ice, `#` for a stone and `.` for nothing. A shape with gravity is drawn settled.
//!
//! | Word | Meaning |
//! |---|---|
//! | `level=N` | Its number, which is also its seed. One such as `2.5` was added later. The map has them in the file's order |
//! | `size=ROWSxCOLS` | A full rectangle |
//! | `kinds`, `gravity`, `stones`, `ice`, `turns`, `no-ring` | As the options; the seed places stones and ice |
//! | `thaw`, `collect=KINDS`, `combo=LENGTH` | A goal other than clearing the board |
//! | `time=PERCENT` | All the time there is, as a share of par. With none, the level cannot be lost |
//! | `par=SECONDS` | The simulated player's median |
//!
//! `cargo run --release --example par` writes the last two.

use super::BETWEEN;
use rules::Goal;
use rules::board::{Board, Cell, EMPTY, Gravity, PathRule, Tile};
use rules::deal::Scatter;

const LEVELS: &str = include_str!("levels.txt");

/// Every later level has items, and so has each that lies between two others.
const LAST_WITHOUT_ITEMS: u32 = 24;

#[derive(Clone, Debug)]
pub struct Level {
    /// From 1. See also [`BETWEEN`].
    pub number: u32,
    /// With the path rule, and the stones and ice that are drawn in it.
    pub shape: Board,
    pub scatter: Scatter,
    pub kinds: u32,
    pub gravity: Gravity,
    pub goal: Goal,
    /// Whether combos earn items.
    pub items: bool,
    pub time_percent: Option<u32>,
    pub par_seconds: u32,
}

/// The numbers of the levels in the file, in its order.
pub fn listed() -> impl Iterator<Item = u32> {
    LEVELS.lines().filter_map(number_in)
}

pub fn read(number: u32) -> Option<Level> {
    let mut lines = LEVELS.lines();
    let heading = lines.find(|line| number_in(line) == Some(number))?;
    let rows: Vec<&str> = lines.take_while(|line| number_in(line).is_none()).collect();
    let word = |name: &str| heading.split(' ').find_map(|word| word.strip_prefix(name));
    let value = |name| word(name).and_then(|digits| digits.parse::<u32>().ok());
    let mut shape = match word("size=") {
        Some(size) => {
            let (rows, cols) = size.split_once('x')?;
            Board::filled(rows.parse::<u32>().ok()? as usize, cols.parse::<u32>().ok()? as usize, 1).ok()?
        }
        None => read_shape(&rows)?,
    };
    let turns = match word("turns=") {
        Some(_) => value("turns=").map(|limit| limit as u8),
        None => PathRule::CLASSIC.turns,
    };
    shape.set_path_rule(PathRule { ring: word("no-ring").is_none(), turns });
    let [stones, ice] = ["stones=", "ice="].map(|name| value(name).unwrap_or(0) as usize);
    let (kinds, pairs) = (value("kinds=")?, ((shape.remaining() - stones) / 2) as u32);
    let goal = match (word("thaw"), value("collect="), value("combo=")) {
        (Some(_), ..) => Goal::Thaw { ice: (shape.ice().count() + ice) as u32 },
        (_, Some(wanted), _) => collecting(wanted, kinds, pairs),
        (.., Some(length)) => Goal::Combo { length },
        _ => Goal::Clear,
    };
    Some(Level {
        number,
        shape,
        scatter: Scatter { stones, ice },
        kinds,
        gravity: word("gravity=").unwrap_or("none").parse().ok()?,
        goal,
        items: number > LAST_WITHOUT_ITEMS,
        time_percent: value("time="),
        par_seconds: value("par=")?,
    })
}

/// The dealer gives out the kinds in turn, from the first.
pub fn collecting(wanted: u32, kinds: u32, pairs: u32) -> Goal {
    Goal::Collect { kinds: wanted as u8, tiles: 2 * (pairs / kinds * wanted + (pairs % kinds).min(wanted)) }
}

/// There is none for a row of a shape.
fn number_in(line: &str) -> Option<u32> {
    let shown = line.strip_prefix("level=")?.split(' ').next()?;
    match shown.split_once('.') {
        Some((whole, tenths)) => {
            Some(BETWEEN + 10 * whole.parse::<u32>().ok()? + tenths.parse::<u32>().ok()?)
        }
        None => shown.parse().ok(),
    }
}

fn read_shape(rows: &[&str]) -> Option<Board> {
    let mut shape = Board::filled(rows.len(), rows.first()?.len(), EMPTY).ok()?;
    for (row, marks) in (0..).zip(rows) {
        for (col, mark) in (0..).zip(marks.bytes()) {
            let cell = Some(Cell::new(row, col)).filter(|_| marks.len() == shape.cols())?;
            match mark {
                b'o' | b'*' => shape.set_tile(cell, Tile { kind: 1, ice: mark == b'*' }),
                b'#' => shape.set_stone(cell),
                b'.' => {}
                _ => return None,
            }
        }
    }
    Some(shape)
}
