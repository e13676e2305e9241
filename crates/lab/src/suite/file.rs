//! Suites as text. These formats are a promise: see docs/formats.md.
//!
//! Whatever version 1 can say is still written as version 1, byte for byte.

use super::{Case, MOST_CASES, Suite};
use crate::json::{self, Value};
use crate::position::{self, Place, Position, STONE};
use crate::scanner::{FileError, Scanner};
use rules::board::{EMPTY, MAX_KIND, MAX_SIDE, MAX_TURN_LIMIT, PathRule};
use rules::path::Path;
use serde::Serialize;

const NAME: &str = "lianliankan-cases";
const VERSION: u64 = 2;
pub const MOST_BYTES: usize = 64_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Plain,
    Json,
}

/// Whether a text is a file of cases, and in which form. Its first lines tell.
pub fn form_of(text: &str) -> Option<Form> {
    let start: String = text.trim_start().chars().take(200).collect();
    let (before, _) = start.split_once(NAME)?;
    Some(if before.ends_with('"') { Form::Json } else { Form::Plain })
}

/// The number of points and then each point, or `0`.
pub fn path_line(path: Option<&Path>) -> String {
    let points = path.map_or(&[][..], Path::points);
    let numbers = points.iter().map(|point| format!(" {} {}", point.row, point.col));
    points.len().to_string() + &numbers.collect::<String>()
}

impl Suite {
    fn seed_of_version_1(&self) -> Option<u32> {
        self.seed.filter(|_| self.rule == PathRule::CLASSIC && self.paths && !self.has_stones())
    }

    pub fn cases_text(&self) -> String {
        let header = self.seed_of_version_1().map_or_else(
            || {
                let seed = self.seed.map_or(String::new(), |seed| format!(" seed {seed}"));
                let turns = self.rule.turns.map_or("any".into(), |turns| turns.to_string());
                format!(
                    "{VERSION}{seed} ring {} turns {turns} paths {}",
                    u8::from(self.rule.ring),
                    u8::from(self.paths)
                )
            },
            |seed| format!("1 seed {seed}"),
        );
        let cases: Vec<String> = self.cases.iter().map(Case::text).collect();
        format!("{NAME} {header}\n{}\n\n{}\n", cases.len(), cases.join("\n\n"))
    }

    pub fn answer_line(&self, case: &Case) -> String {
        match (self.paths, &case.path) {
            (true, path) => path_line(path.as_ref()),
            (false, Some(_)) => "YES".into(),
            (false, None) => "NO".into(),
        }
    }

    pub fn answers_text(&self) -> String {
        self.cases.iter().map(|case| self.answer_line(case) + "\n").collect()
    }

    pub fn json(&self) -> String {
        let header = self.seed_of_version_1().map_or_else(
            || {
                let seed = self.seed.map_or(String::new(), |seed| format!(r#","seed":{seed}"#));
                let turns = self.rule.turns.map_or(r#""any""#.into(), |turns| turns.to_string());
                format!(r#"{VERSION}{seed},"ring":{},"turns":{turns},"paths":{}"#, self.rule.ring, self.paths)
            },
            |seed| format!(r#"1,"seed":{seed}"#),
        );
        let entry = |case: &Case| {
            let board = json::written(&Position::from(&case.board).cells);
            let [a, b] = case.ends.map(|end| json::written(&position::place(end)));
            let path =
                case.path.as_ref().map_or("null".into(), |path| json::written(&position::places(path)));
            format!(r#"{{"board":{board},"a":{a},"b":{b},"path":{path}}}"#)
        };
        let entries: Vec<String> = self.cases.iter().map(entry).collect();
        format!("{{\"format\":\"{NAME}\",\"version\":{header},\"cases\":[\n{}\n]}}\n", entries.join(",\n"))
    }

    /// Reads a file of cases, plain or JSON. The answers are worked out afresh.
    pub fn read(text: &str) -> Result<Self, FileError> {
        if text.len() > MOST_BYTES {
            return Err(FileError::TooLarge { megabytes: MOST_BYTES / 1_000_000 });
        }
        let mut scanner = Scanner::new(text);
        match scanner.word() {
            Some(NAME) => read_plain(scanner),
            Some(word) if word.starts_with('{') && text.contains(NAME) => read_json(text),
            _ => Err(FileError::NotCases),
        }
    }

    fn blank(version: u64) -> Result<Self, FileError> {
        let suite = Self { seed: None, rule: PathRule::CLASSIC, paths: true, cases: Vec::new() };
        if version > VERSION { Err(FileError::NewerCases { version }) } else { Ok(suite) }
    }

    fn add(&mut self, cells: Vec<Vec<i8>>, ends: [Place; 2]) -> Result<(), FileError> {
        let ([a, b], PathRule { ring, turns }) = (ends.map(position::cell), self.rule);
        let board = Position { cells, ring, turns }.to_board().ok();
        let board = board.filter(|board| a != b && board.kind(a) != EMPTY && board.kind(b) != EMPTY);
        let board = board.ok_or(FileError::BadCase { case: self.cases.len() + 1 })?;
        self.cases.push(Case::new(board, [a, b]));
        Ok(())
    }
}

impl Case {
    pub fn text(&self) -> String {
        let line = |row: &Vec<i8>| row.iter().map(i8::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let rows: String = Position::from(&self.board).cells.iter().map(line).collect();
        let [a, b] = self.ends;
        format!("{} {}\n{rows}{} {} {} {}", self.board.rows(), self.board.cols(), a.row, a.col, b.row, b.col)
    }
}

fn read_plain(mut scanner: Scanner) -> Result<Suite, FileError> {
    let mut suite = Suite::blank(scanner.number(1..=i64::MAX)? as u64)?;
    while let Some(key) = scanner.peek().filter(|word| word.starts_with(char::is_alphabetic)) {
        scanner.word();
        match key {
            "seed" => suite.seed = Some(scanner.number(0..=u32::MAX.into())? as u32),
            "ring" => suite.rule.ring = scanner.number(0..=1)? == 1,
            "paths" => suite.paths = scanner.number(0..=1)? == 1,
            "turns" if scanner.peek() == Some("any") => {
                scanner.word();
                suite.rule.turns = None;
            }
            "turns" => suite.rule.turns = Some(scanner.number(1..=MAX_TURN_LIMIT.into())? as u8),
            _ => return Err(scanner.unexpected(key)),
        }
    }
    for _ in 0..scanner.number(1..=MOST_CASES as i64)? {
        let (rows, cols) = (scanner.number(1..=MAX_SIDE as i64)?, scanner.number(1..=MAX_SIDE as i64)?);
        let mut row =
            || (0..cols).map(|_| Ok(scanner.number(STONE.into()..=MAX_KIND.into())? as i8)).collect();
        let cells = (0..rows).map(|_| row()).collect::<Result<_, FileError>>()?;
        let mut place = || Ok([scanner.number(0..=rows - 1)? as i32, scanner.number(0..=cols - 1)? as i32]);
        suite.add(cells, [place()?, place()?])?;
    }
    scanner.expect_end().map(|()| suite)
}

fn read_json(text: &str) -> Result<Suite, FileError> {
    let (mut suite, mut version, mut turns, mut cases) = (Suite::blank(VERSION)?, None, None, Vec::new());
    json::read(text, |reader| {
        reader.fields(|key, reader| match key {
            "version" => reader.value(|it| json::whole(&it)).map(|it| version = Some(it)),
            "seed" => reader.value(json_seed).map(|it| suite.seed = it),
            "ring" => reader.value(json::flag).map(|it| suite.rule.ring = it),
            "paths" => reader.value(json::flag).map(|it| suite.paths = it),
            "turns" => reader.value(Some).map(|it| turns = Some(it.to_string())),
            "cases" => reader.items(&mut |reader| reader.value(json_case).map(|it| cases.push(it))),
            _ => reader.value(Some).map(drop),
        })
    })?;
    Suite::blank(version.ok_or(FileError::BadJson { line: 1 })?)?;
    suite.rule.turns = match turns.as_deref() {
        None | Some("null") => PathRule::CLASSIC.turns,
        Some(r#""any""#) => None,
        Some(turns) => Some(Scanner::new(turns).number(1..=MAX_TURN_LIMIT.into())? as u8),
    };
    Scanner::new(&cases.len().to_string()).number(1..=MOST_CASES as i64)?;
    cases.into_iter().try_for_each(|(cells, ends)| suite.add(cells, ends))?;
    Ok(suite)
}

fn json_seed(seed: Value) -> Option<Option<u32>> {
    if matches!(seed, Value::Null) { Some(None) } else { json::whole(&seed).map(Some) }
}

fn json_case(case: Value) -> Option<(Vec<Vec<i8>>, [Place; 2])> {
    let place = |name| json::list(json::field(&case, name)?, json::whole)?.try_into().ok();
    let cells = json::list(json::field(&case, "board")?, |row| json::list(row, json::whole))?;
    Some((cells, [place("a")?, place("b")?]))
}
