use crate::support::*;
use rules::board::Board;
use rules::board::Gravity;
use rules::board::Move;
use rules::board::PathRule;
use rules::clears;
use rules::deal::Deal;
use rules::deal::Preset;
use rules::deal::{Random, Scatter};
use rules::solve::DEFAULT_NODES;
use rules::solve::Solver;
use rules::solve::Verdict;
use rules::solve::solve;
use std::collections::HashSet;

/// Even counts, spread over the kinds, with no promise of a win. Holes leave the board unsettled.
fn plain_shuffle((rows, cols, kinds): (usize, usize, usize), holes: usize, seed: u32) -> Board {
    let pairs = (rows * cols - holes) / 2;
    let mut cells: Vec<u8> = (0..pairs * 2).map(|tile| (tile / 2 % kinds) as u8 + 1).collect();
    cells.resize(rows * cols, 0);
    Random::new(&seed.to_le_bytes()).shuffle(&mut cells);
    Board::from_rows(&cells.chunks(cols).collect::<Vec<_>>()).unwrap()
}

fn after(board: &Board, pair: Move, gravity: Gravity) -> Board {
    let mut next = board.clone();
    next.play(pair, gravity).unwrap();
    next
}

/// Tries every order of every move.
fn can_win(board: &Board, gravity: Gravity, seen: &mut HashSet<Board>) -> bool {
    board.remaining() == 0
        || seen.insert(board.clone())
            && board.moves().into_iter().any(|pair| can_win(&after(board, pair, gravity), gravity, seen))
}

/// Whether the solver finds a win, which must hold under the real rules. It must not give up.
fn decide(board: &Board, gravity: Gravity) -> bool {
    match solve(board, gravity, DEFAULT_NODES) {
        Verdict::Winnable(moves) => {
            assert!(clears(board, &moves, gravity), "{gravity:?} {board:?}");
            true
        }
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("undecided: {gravity:?} {}x{}", board.rows(), board.cols()),
    }
}

#[test]
fn verdicts_and_traps_match_the_reference_cases() {
    for case in cases("solver") {
        let (board, gravity) = (board_of(&case["board"]), gravity_of(&case));
        assert_eq!(decide(&board, gravity), case["winnable"], "{case}");
        let mut traps: Vec<Move> = case["traps"].as_array().unwrap().iter().map(move_of).collect();
        traps.sort();
        let mut losing = board.moves();
        losing.retain(|&pair| !decide(&after(&board, pair, gravity), gravity));
        assert_eq!(losing, traps, "{case}");
    }
}

/// Stones in some holes, ice on some tiles, and now and then another path rule.
fn add_twists(board: &mut Board, random: &mut Random) {
    let holes = board.rows() * board.cols() - board.remaining();
    let scatter = Scatter { stones: random.below(holes + 1), ice: random.below(4) };
    scatter.lay_on_given(board, random).unwrap();
    let turns = [Some(2), Some(2), Some(2), Some(1), Some(3), None][random.below(6)];
    board.set_path_rule(PathRule { ring: random.below(4) > 0, turns });
}

/// Checks the solver against the exhaustive search, at the start and after a few careless moves.
fn assert_agrees(gravity: Gravity, sizes: &[(usize, usize, usize)], boards: u32) {
    let (mut wins, mut losses) = (0, 0);
    let mut random = Random::new(gravity.name().as_bytes());
    for seed in 0..boards {
        let mut board = plain_shuffle(sizes[random.below(sizes.len())], [0, 0, 2, 5][random.below(4)], seed);
        if seed % 3 == 0 {
            add_twists(&mut board, &mut random);
        }
        for _ in 0..6 {
            let winnable = can_win(&board, gravity, &mut HashSet::new());
            assert_eq!(decide(&board, gravity), winnable, "{gravity:?} {board:?}");
            let moves = board.moves();
            if moves.is_empty() {
                break;
            }
            *if winnable { &mut wins } else { &mut losses } += 1;
            board = after(&board, moves[random.below(moves.len())], gravity);
        }
    }
    assert!(wins >= 20 && losses >= 20, "{gravity:?} proves little: {wins} wins, {losses} losses");
}

#[test]
fn agrees_with_an_exhaustive_search_in_every_mode() {
    for gravity in Gravity::all() {
        assert_agrees(
            gravity,
            &[(2, 5, 4), (3, 4, 5), (4, 4, 6), (5, 4, 7), (4, 6, 9), (5, 5, 10), (5, 6, 11)],
            1200,
        );
    }
}

#[test]
fn agrees_with_an_exhaustive_search_where_partners_must_be_chosen() {
    assert_agrees(Gravity::None, &[(4, 4, 3), (4, 6, 5), (5, 6, 8), (6, 6, 9), (6, 6, 12), (6, 7, 14)], 2000);
}

#[test]
fn never_refutes_a_deal() {
    for (preset, gravity) in Preset::all().flat_map(|preset| Gravity::all().map(move |mode| (preset, mode))) {
        let (rows, cols, kinds) = preset.size();
        for seed in 0..if gravity == Gravity::None { 100 } else { 2 } {
            let board = Deal::new(rows, cols, kinds, gravity, &seed.to_string()).unwrap().board;
            assert!(decide(&board, gravity), "{preset:?} {gravity:?} {seed}");
        }
    }
}

#[test]
fn slicing_does_not_change_the_answer() {
    for gravity in [Gravity::None, Gravity::Down, Gravity::Inward] {
        for (seed, budget) in (0..12).zip([40, 700, 6000].into_iter().cycle()) {
            let board = plain_shuffle(Preset::Shisen.size(), 0, seed);
            let whole = solve(&board, gravity, budget);
            for slice in [1, 16, 1000, u32::MAX] {
                let mut solver = Solver::new(&board, gravity, budget);
                assert_eq!(solver.run(0), None);
                let sliced = (0..budget.div_ceil(slice)).find_map(|_| solver.run(slice));
                assert_eq!(sliced.as_ref(), Some(&whole));
                assert_eq!(solver.run(slice), sliced, "the verdict stays");
            }
        }
    }
}

#[test]
fn a_tiny_budget_gives_unknown() {
    for (preset, gravity) in Preset::all().flat_map(|preset| Gravity::all().map(move |mode| (preset, mode))) {
        let (rows, cols, kinds) = preset.size();
        let board = Deal::new(rows, cols, kinds, gravity, "tiny").unwrap().board;
        for budget in [0, 1, 10] {
            assert_eq!(solve(&board, gravity, budget), Verdict::Unknown);
        }
    }
}

#[test]
fn empty_boards_and_odd_counts_need_no_search() {
    for gravity in Gravity::all() {
        assert_eq!(solve(&Board::from_rows(&[[0, 0]]).unwrap(), gravity, 0), Verdict::Winnable(Vec::new()));
        assert_eq!(solve(&Board::from_rows(&[[1, 1, 1, 2]]).unwrap(), gravity, 0), Verdict::Unwinnable);
    }
}

#[test]
fn clears_the_largest_boards() {
    assert!(decide(&plain_shuffle((50, 50, 1), 1250, 1), Gravity::None), "half empty, with the most moves");
    for (kinds, gravity) in [
        (1, Gravity::None),
        (2, Gravity::Down),
        (42, Gravity::None),
        (42, Gravity::Down),
        (8, Gravity::Inward),
    ] {
        assert!(decide(&plain_shuffle((50, 50, kinds), 0, 1), gravity), "{kinds} {gravity:?}");
    }
}

/// Two crossed pairs in a corner can never be cleared, and around them lie more positions than fit in memory.
fn crossed_in_a_corner(side: usize) -> Board {
    let mut rows = vec![vec![1; side]; side];
    rows[side - 2][..2].copy_from_slice(&[2, 3]);
    rows[side - 1][..2].copy_from_slice(&[3, 2]);
    Board::from_rows(&rows).unwrap()
}

#[test]
fn a_search_that_forgets_or_samples_proves_nothing() {
    for (side, gravity) in [(14, Gravity::Outward), (50, Gravity::Down)] {
        assert_eq!(solve(&crossed_in_a_corner(side), gravity, DEFAULT_NODES), Verdict::Unknown);
    }
}

#[test]
fn a_stranded_tile_proves_a_loss_that_no_search_could() {
    assert_eq!(solve(&crossed_in_a_corner(14), Gravity::Down, DEFAULT_NODES), Verdict::Unwinnable);
}

#[test]
fn wins_do_not_depend_on_how_the_board_is_turned() {
    let mut losses = 0;
    for seed in 0..300 {
        let board = plain_shuffle((7, 10, 20), 0, seed);
        let rows = board.to_rows();
        let turned: Vec<Vec<u8>> =
            (0..10).map(|col| rows.iter().rev().map(|row| row[col]).collect()).collect();
        let turned = Board::from_rows(&turned).unwrap();
        for (gravity, turned_gravity) in [(Gravity::None, Gravity::None), (Gravity::Down, Gravity::Left)] {
            let winnable = decide(&board, gravity);
            assert_eq!(decide(&turned, turned_gravity), winnable, "{gravity:?} {board:?}");
            losses += u32::from(!winnable);
        }
    }
    assert!(losses >= 20, "only {losses} losses");
}
