//! The input of two well-known problems on online judges: several boards, each with its queries.
//!
//! | Layout | A board | Its queries | Rule |
//! |---|---|---|---|
//! | HDU 1175 | Rows and columns, then numbers | A count, then rows and columns from 1 | Two turns, no ring |
//! | POJ 1101 | Width and height, then `X` and spaces | x and y from 1, up to `0 0 0 0` | Any turns, a ring |

use super::scanner::{FileError, Scanner};
use rules::board::{Board, Cell, EMPTY, MAX_KIND, MAX_SIDE, PathRule};
use rules::error::MAX_TEXT;
use rules::path::Path;
use serde::Serialize;

const SIDE: i64 = MAX_SIDE as i64;
const MOST_QUERIES: usize = 10_000;
const MOST_BOARDS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    Hdu1175,
    Poj1101,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgeInput {
    pub layout: Layout,
    pub boards: Vec<Board>,
    pub queries: Vec<Query>,
}

/// Two cells of a board. A judge also asks about empty cells, and about a cell and itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    pub board: usize,
    pub ends: [Cell; 2],
}

impl JudgeInput {
    /// Nothing, unless the text starts as one of the layouts does: with a size, a board and a query.
    pub fn read(text: &str) -> Option<Result<Self, FileError>> {
        let layout = [Layout::Hdu1175, Layout::Poj1101].into_iter().find(|layout| layout.starts(text))?;
        let mut input = Self { layout, boards: Vec::new(), queries: Vec::new() };
        Some(input.read_boards(text).map(|()| input))
    }

    fn read_boards(&mut self, text: &str) -> Result<(), FileError> {
        let mut scanner = Scanner::new(text);
        // Samples are often pasted without the last line of zeros.
        while scanner.peek().is_some_and(|word| word != "0") {
            let board = match self.layout {
                Layout::Hdu1175 => hdu_board(&mut scanner)?,
                Layout::Poj1101 => poj_board(&mut scanner)?,
            };
            let pairs = match self.layout {
                Layout::Hdu1175 => hdu_queries(&mut scanner, &board)?,
                Layout::Poj1101 => poj_queries(&mut scanner, &board)?,
            };
            self.queries.extend(pairs.into_iter().map(|ends| Query { board: self.boards.len(), ends }));
            self.boards.push(board);
            if self.queries.len() > MOST_QUERIES || self.boards.len() > MOST_BOARDS || text.len() > MAX_TEXT {
                return Err(FileError::TooMany { boards: MOST_BOARDS, queries: MOST_QUERIES });
            }
        }
        if self.queries.is_empty() {
            return Err(FileError::EndsEarly { line: scanner.line });
        }
        for _ in 0..2 {
            if scanner.peek().is_some() {
                scanner.number(0..=0)?;
            }
        }
        scanner.expect_end()
    }

    pub fn path(&self, query: Query) -> Option<Path> {
        self.boards[query.board].path(query.ends[0], query.ends[1])
    }

    /// The answer to one query, in the judge's words.
    pub fn answer(&self, query: Query) -> String {
        match (self.layout, self.path(query)) {
            (Layout::Hdu1175, Some(_)) => "YES".into(),
            (Layout::Hdu1175, None) => "NO".into(),
            (Layout::Poj1101, Some(path)) => format!("{} segments.", path.turns() + 1),
            (Layout::Poj1101, None) => "impossible.".into(),
        }
    }

    /// All that the judge expects a program to print.
    pub fn output(&self) -> String {
        if self.layout == Layout::Hdu1175 {
            return self.queries.iter().map(|&query| self.answer(query) + "\n").collect();
        }
        let board = |board: usize| {
            let queries = self.queries.iter().filter(|query| query.board == board);
            let pairs =
                (1..).zip(queries).map(|(pair, &query)| format!("Pair {pair}: {}\n", self.answer(query)));
            format!("Board #{}:\n{}\n", board + 1, pairs.collect::<String>())
        };
        (0..self.boards.len()).map(board).collect()
    }
}

impl Layout {
    /// Goes by the lengths of lines, so that a slip or too large a board is reported for this layout.
    fn starts(self, text: &str) -> bool {
        let mut scanner = Scanner::new(
            text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}'),
        );
        let numbers = |line: &str| line.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>();
        let Ok(&[first, second]) = numbers(scanner.rest_of_line()).as_deref() else { return false };
        let lines = std::iter::from_fn(|| (!scanner.has_ended()).then(|| scanner.rest_of_line()));
        let width = |line: &str| line.split_whitespace().count();
        match self {
            Self::Hdu1175 => {
                let mut lines = lines.filter(|line| width(line) > 0);
                first > 0
                    && lines.next().is_some_and(|row| width(row) == second)
                    && lines.nth(first - 1).is_some_and(|count| width(count) == 1)
                    && lines.next().is_some_and(|query| width(query) == 4)
            }
            Self::Poj1101 => {
                let mut lines = lines.skip_while(|line| !line.trim().starts_with(['X', 'x']));
                let is_query = |line: &str| numbers(line).is_ok_and(|numbers| numbers.len() == 4);
                lines.by_ref().take(second.saturating_add(1)).any(is_query)
            }
        }
    }
}

fn blank_board(rows: i64, cols: i64, rule: PathRule) -> Board {
    let mut board = Board::filled(rows as usize, cols as usize, EMPTY).unwrap_or_else(|_| unreachable!());
    board.set_path_rule(rule);
    board
}

fn hdu_board(scanner: &mut Scanner) -> Result<Board, FileError> {
    let (rows, cols) = (scanner.number(1..=SIDE)?, scanner.number(1..=SIDE)?);
    let mut board = blank_board(rows, cols, PathRule { ring: false, turns: Some(2) });
    let numbers: Vec<i64> =
        (0..rows * cols).map(|_| scanner.number(0..=i32::MAX.into())).collect::<Result<_, _>>()?;
    // Numbers beyond the kinds take kinds that the board does not use.
    let mut kinds: Vec<i64> =
        (0..=MAX_KIND.into()).map(|kind| if numbers.contains(&kind) { kind } else { -1 }).collect();
    kinds[0] = 0;
    for (index, number) in numbers.iter().enumerate() {
        let kind = kinds
            .iter()
            .position(|known| known == number)
            .or_else(|| kinds.iter().position(|&free| free < 0));
        let kind = kind.ok_or(FileError::KindsOverLimit { line: scanner.line })?;
        kinds[kind] = *number;
        board.set(board.cell(index), kind as u8);
    }
    Ok(board)
}

fn hdu_queries(scanner: &mut Scanner, board: &Board) -> Result<Vec<[Cell; 2]>, FileError> {
    let count = scanner.number(0..=MOST_QUERIES as i64)?;
    let mut cell = || Ok(Cell::new(from_one(scanner, board.rows())?, from_one(scanner, board.cols())?));
    (0..count).map(|_| Ok([cell()?, cell()?])).collect()
}

fn poj_board(scanner: &mut Scanner) -> Result<Board, FileError> {
    let (cols, rows) = (scanner.number(1..=SIDE)?, scanner.number(1..=SIDE)?);
    let mut board = blank_board(rows, cols, PathRule { ring: true, turns: None });
    scanner.rest_of_line();
    for row in 0..rows as i32 {
        let line = scanner.line;
        if scanner.has_ended() {
            return Err(FileError::EndsEarly { line });
        }
        for (col, letter) in (0..).zip(scanner.rest_of_line().chars()) {
            match letter {
                'X' | 'x' if col < cols as i32 => board.set(Cell::new(row, col), 1),
                ' ' | '.' | '\u{a0}' => {}
                _ => return Err(FileError::Unexpected { line, found: letter.escape_debug().to_string() }),
            }
        }
    }
    Ok(board)
}

fn poj_queries(scanner: &mut Scanner, board: &Board) -> Result<Vec<[Cell; 2]>, FileError> {
    let mut pairs = Vec::new();
    while let Some(word) = scanner.peek() {
        if word == "0" {
            (0..4).try_for_each(|_| scanner.number(0..=0).map(drop))?;
            break;
        }
        let mut cell = || {
            let col = from_one(scanner, board.cols())?;
            Ok(Cell::new(from_one(scanner, board.rows())?, col))
        };
        pairs.push([cell()?, cell()?]);
    }
    Ok(pairs)
}

fn from_one(scanner: &mut Scanner, most: usize) -> Result<i32, FileError> {
    Ok(scanner.number(1..=most as i64)? as i32 - 1)
}
