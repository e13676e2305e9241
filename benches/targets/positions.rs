//! The work on which the move generator is compared with BFS, natively and in wasm.

use rules::board::Board;
use rules::board::Cell;
use rules::board::Gravity;
use rules::board::Move;
use rules::deal::Deal;
use rules::deal::Random;
use rules::path::bfs;

/// Every position of some games of random moves.
pub fn games((rows, cols, kinds): (usize, usize, usize), count: u32) -> Vec<Board> {
    let mut random = Random::new(b"moves");
    let game = |seed: u32| {
        let mut board = Deal::new(rows, cols, kinds, Gravity::None, &seed.to_string()).unwrap().board;
        let mut positions = Vec::new();
        while let moves @ [_, ..] = &board.moves()[..] {
            positions.push(board.clone());
            board.play(moves[random.below(moves.len())], Gravity::None).unwrap();
        }
        positions
    };
    (0..count).flat_map(game).collect()
}

pub fn twins(board: &Board) -> Vec<Move> {
    let cells = (0..board.rows() as i32).flat_map(|r| (0..board.cols() as i32).map(move |c| Cell::new(r, c)));
    let tiles: Vec<Cell> = cells.filter(|&cell| board.kind(cell) != 0).collect();
    let pairs =
        tiles.iter().enumerate().flat_map(|(n, &a)| tiles[n + 1..].iter().map(move |&b| Move { a, b }));
    pairs.filter(|pair| board.kind(pair.a) == board.kind(pair.b)).collect()
}

pub fn by_bfs(board: &Board, Move { a, b }: Move) -> bool {
    bfs::find(board, a, b, &mut ()).is_some()
}
