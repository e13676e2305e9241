//! What the native tests share: fixtures, random boards, and a brute-force oracle.

mod actions;
pub mod network;
pub mod random_play;

pub use actions::Play;

use play::game::{Game, Options, Placement};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rules::OnStuck;
use rules::board::Board;
use rules::board::Cell;
use rules::board::Gravity;
use rules::board::Move;
use rules::board::PathRule;
use serde_json::Value;

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(&fixture(&format!("cases/{name}.json"))).unwrap();
    assert!(!cases.is_empty());
    cases
}

pub fn board_in(text: &str) -> Board {
    readers::board::read(text, &Default::default()).unwrap().board
}

pub fn board_of(rows: &Value) -> Board {
    Board::from_rows(&serde_json::from_value::<Vec<Vec<u8>>>(rows.clone()).unwrap()).unwrap()
}

pub fn gravity_of(case: &Value) -> Gravity {
    case["gravity"].as_str().unwrap().parse().unwrap()
}

pub fn move_of(numbers: &Value) -> Move {
    let at = |n: usize| numbers[n].as_i64().unwrap() as i32;
    Move { a: Cell::new(at(0), at(1)), b: Cell::new(at(2), at(3)) }
}

/// Options as JavaScript would give them.
pub fn options_of(given: &Value) -> Options {
    let number = |name: &str| given[name].as_u64().map(|number| number as usize);
    let placement = |name: &str| match serde_json::from_value::<Vec<(i32, i32)>>(given[name].clone()) {
        Ok(cells) => Placement::Cells(cells.into_iter().map(|(row, col)| Cell::new(row, col)).collect()),
        Err(_) => Placement::Count(number(name).unwrap_or(0)),
    };
    let preset = given["preset"].as_str().map(|name| name.parse().unwrap());
    let mut options = Options { preset, ..Options::default() };
    (options.rows, options.cols, options.kinds) = (number("rows"), number("cols"), number("kinds"));
    (options.shape, options.board) = (given.get("shape").map(board_of), given.get("board").map(board_of));
    options.gravity = given["gravity"].as_str().unwrap_or("none").parse().unwrap();
    options.seed = given["seed"].as_str().map(String::from);
    options.on_stuck =
        given.get("on_stuck").map(|name| if name == "wait" { OnStuck::Wait } else { OnStuck::Shuffle });
    (options.stones, options.ice) = (placement("stones"), placement("ice"));
    let turns = (given["turns"] != "any").then(|| number("turns").unwrap_or(2) as u8);
    options.path_rule = PathRule { ring: given["ring"] != false, turns };
    options
}

/// A line of `modes.txt`.
pub fn mode_line(name: &str, game: &Game) -> String {
    format!("{name} {} {:?}", game.rules().gravity.name(), game.board().to_rows()).replace(", ", ",")
}

/// A hash of a game's board, terrain and limits, for fixtures that pin many of them.
pub fn fingerprint(game: &Game) -> String {
    let (board, rules) = (game.board(), game.rules());
    let cells =
        |cells: &mut dyn Iterator<Item = Cell>| Vec::from_iter(cells.map(|cell| [cell.row, cell.col]));
    let limits = rules.limits.map(|limits| [limits.time_ms, limits.bonus_ms, limits.hints, limits.shuffles]);
    let (stones, ice, PathRule { ring, turns }) =
        (cells(&mut board.stones()), cells(&mut board.ice()), board.path_rule());
    let text = serde_json::json!([mode_line("", game), stones, ice, ring, turns, limits, game.progress().1])
        .to_string();
    format!("{:08x}", text.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())))
}

pub fn tiles(board: &Board) -> Vec<Cell> {
    let cells = (0..board.rows() as i32).flat_map(|r| (0..board.cols() as i32).map(move |c| Cell::new(r, c)));
    cells.filter(|&cell| board.kind(cell) != 0).collect()
}

pub fn any_gravity() -> impl Strategy<Value = Gravity> {
    proptest::sample::select(Gravity::all().collect::<Vec<_>>())
}

/// Boards from nearly empty to full, with any counts.
pub fn any_board(max_side: usize, kinds: u8) -> impl Strategy<Value = Board> {
    (1..=max_side, 1..=max_side, 1..10u32).prop_flat_map(move |(rows, cols, fill)| {
        let cell = prop_oneof![10 - fill => Just(0), fill => 1..=kinds];
        proptest::collection::vec(proptest::collection::vec(cell, cols), rows)
            .prop_map(|rows| Board::from_rows(&rows).unwrap())
    })
}

/// The least (turns, length) over every walk of at most `max_turns` turns, by trying them all.
pub fn oracle(board: &Board, a: Cell, b: Cell, max_turns: usize) -> Option<(usize, u32)> {
    fn walk(board: &Board, from: Cell, goal: Cell, along: (i32, i32), spare: usize) -> Option<(usize, u32)> {
        let cell = Cell::new(from.row + along.0, from.col + along.1);
        if cell == goal {
            return Some((0, 1));
        }
        let inside =
            (-1..=board.rows() as i32).contains(&cell.row) && (-1..=board.cols() as i32).contains(&cell.col);
        if !inside || board.kind(cell) != 0 {
            return None;
        }
        [(along, 0), ((along.1, along.0), 1), ((-along.1, -along.0), 1)]
            .into_iter()
            .filter(|&(_, turn)| turn <= spare)
            .filter_map(|(next, turn)| {
                walk(board, cell, goal, next, spare - turn).map(|(turns, length)| (turns + turn, length + 1))
            })
            .min()
    }
    [(0, 1), (1, 0), (0, -1), (-1, 0)]
        .into_iter()
        .filter_map(|along| walk(board, a, b, along, max_turns))
        .min()
}

/// Everything that a save must carry, except what is known about winning.
pub fn assert_same_game(loaded: &Game, game: &Game) {
    assert_eq!(loaded.log(), game.log());
    assert_eq!((loaded.rules(), loaded.tally()), (game.rules(), game.tally()));
    assert_eq!((loaded.status(), loaded.selected()), (game.status(), game.selected()));
}
