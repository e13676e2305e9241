//! Where a rival's combo lays ice: only where a way to clear the board is left.

use play::game::Game;
use rules::board::{Board, Cell, Gravity, Move};
use rules::deal::{Deal, Random};
use rules::solve::Verdict;

const MOST_TILES: usize = 2;
const TILES_TRIED: usize = 16;
/// Random games are played to find a win until they have taken about this many tiles.
const TILES_PLAYED: usize = 2000;

/// The board with one or two more tiles under ice, and the moves that clear it. It depends on the game alone, so every
/// device finds the same. There is none if no win is found, or if no tile can be spared.
pub fn lay(game: &Game) -> Option<Deal> {
    let (mut board, gravity) = (game.board().clone(), game.rules().gravity);
    let random = &mut Random::new(board.bytes());
    let solution = match game.known_verdict() {
        Verdict::Winnable(moves) => moves,
        _ => {
            (0..=TILES_PLAYED / board.remaining().max(40)).find_map(|_| play_out(&board, gravity, random))?
        }
    };
    let mut tiles: Vec<Cell> = board.tiles().filter(|&tile| !board.has_ice(tile)).collect();
    random.shuffle(&mut tiles);
    // Ice is felt most on a tile that could be taken now.
    let (free, buried): (Vec<Cell>, Vec<Cell>) =
        tiles.iter().partition(|&&tile| game.moves().iter().any(|pair| pair.a == tile || pair.b == tile));
    let mut laid = 0;
    for tile in free.into_iter().take(TILES_TRIED / 2).chain(buried).take(TILES_TRIED) {
        board.set_ice(tile, true);
        let is_spared = rules::clears(&board, &solution, gravity);
        board.set_ice(tile, is_spared);
        laid += usize::from(is_spared);
        if laid == MOST_TILES {
            break;
        }
    }
    (laid > 0).then_some(Deal { board, solution })
}

fn play_out(first: &Board, gravity: Gravity, random: &mut Random) -> Option<Vec<Move>> {
    let (mut board, mut played) = (first.clone(), Vec::new());
    while board.remaining() > 0 {
        let moves = board.moves();
        let pair = *moves.get(random.below(moves.len()))?;
        rules::remove(&mut board, pair, gravity);
        played.push(pair);
    }
    Some(played)
}
