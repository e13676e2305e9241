//! Reading a level from `levels.txt`.
//!
//! A level is one line of words and, unless it has a `size`, the rows of its shape: `o` for a tile,
//! `*` for one under ice, `#` for a stone and `.` for nothing. A shape with gravity is drawn settled.
//!
//! | Word | Meaning |
//! |---|---|
//! | `level=N` | Its number, which is also its seed |
//! | `size=ROWSxCOLS` | A full rectangle |
//! | `kinds`, `gravity`, `stones`, `ice`, `turns`, `no-ring` | As the options; the seed places stones and ice |
//! | `thaw`, `collect=KINDS`, `combo=LENGTH` | A goal other than clearing the board |
//! | `time=PERCENT` | All the time there is, as a share of par |
//! | `par=SECONDS` | The simulated player's median |
//!
//! `cargo run --release --example par` writes the last two.

use rules::Goal;
use rules::board::{Board, Cell, EMPTY, Gravity, PathRule, Tile};
use rules::deal::Scatter;

const LEVELS: &str = include_str!("levels.txt");

#[derive(Clone, Debug)]
pub struct Level {
    /// From 1.
    pub number: u32,
    /// With the path rule, and the stones and ice that are drawn in it.
    pub shape: Board,
    pub scatter: Scatter,
    pub kinds: u32,
    pub gravity: Gravity,
    pub goal: Goal,
    pub time_percent: u32,
    pub par_seconds: u32,
}

impl Level {
    pub fn get(number: u32) -> Option<Self> {
        let mut lines = LEVELS.lines();
        let heading = lines.by_ref().filter(|line| is_heading(line)).nth(number.checked_sub(1)? as usize)?;
        let rows: Vec<&str> = lines.take_while(|line| !is_heading(line)).collect();
        Self::read(heading, &rows)
    }

    fn read(heading: &str, rows: &[&str]) -> Option<Self> {
        let word = |name: &str| heading.split(' ').find_map(|word| word.strip_prefix(name));
        let number = |name| word(name).and_then(|digits| digits.parse::<u32>().ok());
        let mut shape = match word("size=") {
            Some(size) => {
                let (rows, cols) = size.split_once('x')?;
                Board::filled(rows.parse::<u32>().ok()? as usize, cols.parse::<u32>().ok()? as usize, 1)
                    .ok()?
            }
            None => read_shape(rows)?,
        };
        let turns = match word("turns=") {
            Some(_) => number("turns=").map(|limit| limit as u8),
            None => PathRule::CLASSIC.turns,
        };
        shape.set_path_rule(PathRule { ring: word("no-ring").is_none(), turns });
        let [stones, ice] = ["stones=", "ice="].map(|name| number(name).unwrap_or(0) as usize);
        let (kinds, pairs) = (number("kinds=")?, ((shape.remaining() - stones) / 2) as u32);
        let goal = match (word("thaw"), number("collect="), number("combo=")) {
            (Some(_), ..) => Goal::Thaw { ice: (shape.ice().count() + ice) as u32 },
            // The dealer gives out the kinds in turn, from the first.
            (_, Some(wanted), _) => Goal::Collect {
                kinds: wanted as u8,
                tiles: 2 * (pairs / kinds * wanted + (pairs % kinds).min(wanted)),
            },
            (.., Some(length)) => Goal::Combo { length },
            _ => Goal::Clear,
        };
        Some(Self {
            number: number("level=")?,
            shape,
            scatter: Scatter { stones, ice },
            kinds,
            gravity: word("gravity=").unwrap_or("none").parse().ok()?,
            goal,
            time_percent: number("time=")?,
            par_seconds: number("par=")?,
        })
    }
}

fn is_heading(line: &str) -> bool {
    line.starts_with("level=")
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
