//! Stones, ice, no ring and other limits on turns, against the reference cases and a brute-force oracle.

use crate::support::random_play::{any_cell, any_path_rule, deal_of};
use crate::support::*;
use play::game::{Effect, Game, Options, Outlook, Placement, Prospect, Status};
use play::save::{load, save};
use rules::board::Board;
use rules::board::Cell;
use rules::board::Gravity;
use rules::board::Move;
use rules::board::{Ground, PathRule};
use rules::deal::Random;
use rules::error::ErrorCode;
use rules::path::obstacle::Obstacle;
use rules::solve::DEFAULT_NODES;
use rules::solve::Verdict;
use rules::solve::solve;
use rules::{OnStuck, Rules, clears};
use serde_json::{Value, json};
use std::collections::{HashSet, VecDeque};

fn start(options: Value) -> Result<Game, rules::error::Error> {
    options_of(&options).start(|| Ok("terrain".into()))
}

/// The least (turns, length) of any walk, by relaxing every (cell, heading) until nothing improves.
/// It shares no code with the finders, and reads the rules off the board's lists.
fn best_walk(board: &Board, a: Cell, b: Cell) -> Option<(usize, u32)> {
    let PathRule { ring, turns: limit } = board.path_rule();
    let edge = i32::from(ring);
    let is_open = |cell: Cell| {
        (-edge..board.rows() as i32 + edge).contains(&cell.row)
            && (-edge..board.cols() as i32 + edge).contains(&cell.col)
            && board.kind(cell) == 0
            && board.ground(cell) == Ground::Open
    };
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let mut best = std::collections::HashMap::new();
    let mut queue: VecDeque<_> = steps.iter().map(|&heading| (a, heading, (0, 0))).collect();
    while let Some((from, heading, (turns, length))) = queue.pop_front() {
        let (cell, cost) = (Cell::new(from.row + heading.0, from.col + heading.1), (turns, length + 1));
        let is_better = best.get(&(cell, heading)).is_none_or(|&known| cost < known);
        if is_better && (cell == b || is_open(cell)) && limit.is_none_or(|limit| turns <= limit.into()) {
            best.insert((cell, heading), cost);
            let onward = steps.iter().filter(|_| cell != b);
            queue.extend(onward.map(|&next| (cell, next, (turns + usize::from(next != heading), cost.1))));
        }
    }
    steps.iter().filter_map(|&heading| best.get(&(b, heading)).copied()).min()
}

fn moves_by_walking(board: &Board) -> Vec<(Move, (usize, u32))> {
    let free: Vec<Cell> = tiles(board).into_iter().filter(|&tile| !board.has_ice(tile)).collect();
    let pairs = free.iter().flat_map(|&a| free.iter().filter(move |&&b| a < b).map(move |&b| Move { a, b }));
    let twins = pairs.filter(|pair| board.kind(pair.a) == board.kind(pair.b));
    twins.filter_map(|pair| Some((pair, best_walk(board, pair.a, pair.b)?))).collect()
}

fn moves_with_costs(board: &Board) -> Vec<(Move, (usize, u32))> {
    let cost = |pair: Move| board.path(pair.a, pair.b).map(|path| (pair, (path.turns(), path.length())));
    board.moves().into_iter().map(|pair| cost(pair).expect("a listed move has a path")).collect()
}

/// Even counts among stones and holes, with ice and any path rule, and no promise of a win.
fn rough_board((rows, cols, kinds): (usize, usize, usize), random: &mut Random) -> Board {
    let pairs = rows * cols * (5 + random.below(6)) / 20;
    let mut cells: Vec<u8> = (0..pairs * 2).map(|tile| (tile / 2 % kinds) as u8 + 1).collect();
    cells.resize(rows * cols, 0);
    random.shuffle(&mut cells);
    let mut board = Board::from_rows(&cells.chunks(cols).collect::<Vec<_>>()).unwrap();
    board.set_path_rule(any_path_rule(random));
    for _ in 0..random.below(rows * cols / 2) {
        let cell = any_cell(rows, cols, random);
        match board.kind(cell) {
            0 => board.set_stone(cell),
            _ => board.set_ice(cell, random.below(2) == 0),
        }
    }
    board
}

#[test]
fn the_reference_cases_hold() {
    for case in cases("terrain") {
        let mut options = options_of(&case["options"]);
        options.on_stuck = Some(OnStuck::Wait);
        let mut game = options.start(|| unreachable!()).unwrap();
        let listed = moves_with_costs(game.board());
        let written = |&(Move { a, b }, (turns, length))| json!([a.row, a.col, b.row, b.col, turns, length]);
        assert_eq!(Value::from_iter(listed.iter().map(written)), case["moves"], "{case}");
        match game.solve(DEFAULT_NODES) {
            Verdict::Winnable(moves) => {
                assert!(case["winnable"] == true && clears(game.board(), &moves, options.gravity), "{case}");
            }
            verdict => assert!(case["winnable"] == false && verdict == Verdict::Unwinnable, "{case}"),
        }
        if let Some(&(first, _)) = listed.first() {
            let before = game.board().clone();
            game.take(first);
            let ice: Vec<_> = game.board().ice().map(|cell| [cell.row, cell.col]).collect();
            assert_eq!(json!({ "board": game.board().to_rows(), "ice": ice }), case["after"], "{case}");
            assert!(game.undo() && game.board() == &before, "{case}");
        }
    }
}

#[test]
fn moves_and_paths_agree_with_the_oracle() {
    let mut random = Random::new(b"moves");
    let sizes = [(1, 9, 2), (4, 5, 2), (7, 7, 6), (9, 10, 12), (2, 50, 12), (50, 3, 20)];
    for round in 0..600 {
        let board = rough_board(sizes[round % sizes.len()], &mut random);
        assert_eq!(moves_with_costs(&board), moves_by_walking(&board), "{board:?}");
    }
}

#[test]
fn why_not_gives_the_real_reason() {
    let (mut random, mut detours, mut boxes) = (Random::new(b"why not"), 0, 0);
    for _ in 0..400 {
        let board = rough_board((6, 6, 1), &mut random);
        let mut unlimited = board.clone();
        unlimited.set_path_rule(PathRule { turns: None, ..board.path_rule() });
        let (a, b) = (any_cell(6, 6, &mut random), any_cell(6, 6, &mut random));
        match &Game::given(board.clone(), Rules::default()).take(Move { a, b })[..] {
            [Effect::Blocked(_, Obstacle::TooManyTurns(route))] => {
                assert_eq!(Some((route.turns(), route.length())), best_walk(&unlimited, a, b));
                assert!(!board.allows_turns(route.turns()));
                detours += 1;
            }
            [Effect::Blocked(_, Obstacle::BoxedIn { tile, walls })] => {
                assert_eq!(best_walk(&unlimited, a, b), None);
                let cells = (0..36).map(|n| Cell::new(n / 6, n % 6)).filter(|&cell| !board.is_passable(cell));
                let touched =
                    cells.filter(|cell| cell != tile && best_walk(&unlimited, *tile, *cell).is_some());
                assert_eq!(walls, &touched.collect::<Vec<_>>());
                boxes += 1;
            }
            _ => {}
        }
    }
    assert!(detours >= 10 && boxes >= 10, "this proves little: {detours} detours, {boxes} boxes");
}

fn can_win(board: &Board, gravity: Gravity, seen: &mut HashSet<Board>) -> bool {
    let is_new = seen.insert(board.clone());
    let wins = |pair| {
        let mut next = board.clone();
        next.play(pair, gravity).unwrap();
        can_win(&next, gravity, seen)
    };
    board.remaining() == 0 || is_new && board.moves().into_iter().any(wins)
}

#[test]
fn no_verdict_is_wrong() {
    let sizes = [(3, 4, 3), (4, 4, 4), (4, 5, 4), (5, 5, 6), (4, 6, 8), (5, 6, 9)];
    for gravity in Gravity::all() {
        let (mut random, mut wins, mut losses) = (Random::new(gravity.name().as_bytes()), 0, 0);
        // Without gravity the search prunes, so it gets the most boards.
        for round in 0..if gravity == Gravity::None { 12_000 } else { 500 } {
            let board = rough_board(sizes[round % sizes.len()], &mut random);
            match solve(&board, gravity, DEFAULT_NODES) {
                Verdict::Winnable(moves) => {
                    assert!(clears(&board, &moves, gravity), "{gravity:?} {board:?}");
                    wins += 1;
                }
                Verdict::Unwinnable => {
                    assert!(!can_win(&board, gravity, &mut HashSet::new()), "{gravity:?} {board:?}");
                    losses += usize::from(!board.moves().is_empty());
                }
                Verdict::Unknown => panic!("undecided: {gravity:?} {board:?}"),
            }
        }
        assert!(wins >= 50 && losses >= 50, "{gravity:?} proves little: {wins} wins, {losses} losses");
    }
}

#[test]
fn ice_cannot_be_picked_and_slides_with_its_tile_until_a_stone_stops_it() {
    let board = json!([[2, 0], [3, 0], [0, 1], [0, 1], [0, 0], [2, 3]]);
    let options = json!({ "board": board, "ice": [[0, 0], [1, 0]], "stones": [[4, 0]], "gravity": "down", "on_stuck": "wait" });
    let mut game = start(options).unwrap();
    let [ice, stone, one] = [(0, 0), (4, 0), (2, 1)].map(|(row, col)| Cell::new(row, col));
    game.click(one);
    assert_eq!((game.click(ice).unwrap(), game.selected()), (vec![Effect::Frozen(ice)], Some(one)));
    assert_eq!(game.click(stone).unwrap(), [Effect::Deselected]);
    game.take(Move::new(one, Cell::new(3, 1)));
    assert_eq!(game.board().to_rows(), [[0, 0], [0, 0], [2, 0], [3, 0], [0, 0], [2, 3]]);
    assert!(game.board().ice().eq([Cell::new(2, 0), Cell::new(3, 0)]) && game.board().stones().eq([stone]));
}

/// The most stones and ice that a seed promises to place, under one path rule.
fn crowded(rows: usize, cols: usize, gravity: Gravity, path_rule: PathRule, seed: usize) -> Option<Options> {
    let cells = rows * cols;
    let stones = (0..=cells / 10).rfind(|stones| (cells - stones).is_multiple_of(2))?;
    let (stones, ice, seed) = (Placement::Count(stones), Placement::Count(cells / 4), Some(seed.to_string()));
    Some(Options {
        rows: Some(rows),
        cols: Some(cols),
        stones,
        ice,
        gravity,
        path_rule,
        seed,
        ..Options::default()
    })
}

#[test]
fn the_seed_places_a_tenth_of_stones_and_a_quarter_of_ice_under_any_rules() {
    let mut random = Random::new(b"deals");
    let gravities: Vec<Gravity> = Gravity::all().collect();
    let hardest = PathRule { ring: false, turns: Some(1) };
    let small = (0..1500).map(|_| (1 + random.below(12), 1 + random.below(12), any_path_rule(&mut random)));
    let thin = (0..130).map(|n| [(1, 50, hardest), (50, 2, hardest)][n % 2]);
    for (round, (rows, cols, rule)) in small.chain(thin).chain([(30, 30, hardest); 2]).enumerate() {
        let Some(options) = crowded(rows, cols, gravities[round % gravities.len()], rule, round) else {
            continue;
        };
        let deal =
            deal_of(options.start(|| unreachable!()).unwrap_or_else(|error| panic!("{options:?}: {error}")));
        assert_eq!(Placement::Count(deal.board.stones().count()), options.stones);
        assert_eq!(Placement::Count(deal.board.ice().count()), options.ice);
        assert!(deal.board.path_rule() == rule && clears(&deal.board, &deal.solution, options.gravity));
    }
}

#[test]
fn every_shuffle_of_a_dealt_game_can_be_cleared_even_after_a_reload() {
    let (mut random, mut moved, mut kept_ice) = (Random::new(b"shuffles"), 0, 0);
    for (round, gravity) in (0..780).zip(Gravity::all().collect::<Vec<_>>().into_iter().cycle()) {
        let options = crowded(8, 8, gravity, any_path_rule(&mut random), round).unwrap();
        let mut game = Options { kinds: Some(4), ..options }.start(|| unreachable!()).unwrap();
        while game.status() != Status::Won {
            game = load(&save(&game)).unwrap();
            game.take(game.moves()[random.below(game.moves().len())]);
            assert!(random.below(6) > 0 || game.status() == Status::Won || game.shuffle());
            let Some(shuffle) = game.log().past().last().unwrap().shuffle.clone() else { continue };
            let (before, after) = (&shuffle.before, &shuffle.after);
            assert!(after.stones().eq(before.stones()) && after.ice().all(|cell| before.has_ice(cell)));
            let Verdict::Winnable(moves) = game.solve(0) else { panic!("no solution: {after:?}") };
            assert!(clears(after, &moves, gravity));
            moved += usize::from(tiles(before) != tiles(after));
            kept_ice += usize::from(after.ice().count() > 0);
        }
    }
    assert!(moved >= 10 && kept_ice >= 100, "this proves little: {moved} moved tiles, {kept_ice} kept ice");
}

#[test]
fn a_given_board_that_no_shuffle_can_clear_says_so_and_autoplay_stops() {
    let mut game = start(json!({ "board": [[1, 0, 2, 2, 1]], "stones": [[0, 1]], "ring": false })).unwrap();
    game.think_through();
    assert_eq!((game.outlook(), game.prospect()), (Outlook::Unwinnable, Prospect::Lost));
    assert!((0..10).any(|_| !game.autoplay()));
    assert_eq!((game.status(), game.board().remaining()), (Status::Stuck, 2));
}

#[test]
fn terrain_that_cannot_be_is_refused_by_name() {
    for (options, code, words) in [
        (json!({ "rows": 4, "cols": 4, "stones": 3 }), ErrorCode::OddTiles, "not 13"),
        (json!({ "rows": 4, "cols": 4, "stones": 17 }), ErrorCode::BadOption, "0–16"),
        (json!({ "rows": 4, "cols": 4, "stones": 2, "ice": 15 }), ErrorCode::BadOption, "0–14"),
        (json!({ "rows": 4, "cols": 4, "stones": [[4, 0], [0, 0]] }), ErrorCode::BadOption, "[4, 0]"),
        (json!({ "board": [[1, 1]], "stones": [[0, 1]] }), ErrorCode::BadOption, "[0, 1]"),
        (json!({ "board": [[1, 1, 0]], "ice": [[0, 2]] }), ErrorCode::BadCell, "[0, 2]"),
        (json!({ "rows": 1, "cols": 3, "stones": [[0, 1]], "ring": false }), ErrorCode::NoDeal, "stones"),
        (json!({ "rows": 2, "cols": 2, "ice": 3 }), ErrorCode::NoDeal, "ice"),
    ] {
        let error = start(options).err().unwrap();
        assert!(error.code() == code && error.to_string().contains(words), "{error}");
    }
}
