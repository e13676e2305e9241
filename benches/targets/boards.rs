//! The boards on which the solver is measured and tuned.

use play::game::{Action, Game, Options, Placement};
use rules::board::Board;
use rules::board::Gravity;
use rules::deal::Preset;
use rules::deal::Random;

/// A kind of board. The same seed gives the same board.
#[derive(Clone, Copy)]
pub struct Setup {
    pub preset: Preset,
    pub gravity: Gravity,
    /// Turned to suit a phone.
    pub upright: bool,
    /// With 8 stones and 16 tiles under ice.
    pub terrain: bool,
}

impl Setup {
    pub fn size(self) -> (usize, usize, usize) {
        let (rows, cols, kinds) = self.preset.size();
        if self.upright { (cols, rows, kinds) } else { (rows, cols, kinds) }
    }

    fn stones_and_ice(self) -> (usize, usize) {
        if self.terrain { (8, 16) } else { (0, 0) }
    }

    /// Even counts in any order, with no promise of a win.
    pub fn plain_shuffle(self, seed: &str) -> Board {
        let (stones, ice) = self.stones_and_ice();
        let board = Some(plain_shuffle(self.size(), stones, seed));
        self.start(
            seed,
            Options {
                board,
                stones: Placement::Count(stones),
                ice: Placement::Count(ice),
                ..Options::default()
            },
        )
        .board()
        .clone()
    }

    /// A dealt game, of which a third has been played at random.
    pub fn third_played(self, seed: &str) -> Game {
        let ((rows, cols, kinds), (stones, ice)) = (self.size(), self.stones_and_ice());
        let options = Options {
            rows: Some(rows),
            cols: Some(cols),
            kinds: Some(kinds),
            stones: Placement::Count(stones),
            ice: Placement::Count(ice),
            ..Options::default()
        };
        let (mut game, mut random) = (self.start(seed, options), Random::new(seed.as_bytes()));
        for _ in 0..game.board().remaining() / 6 {
            let pair = game.moves()[random.below(game.moves().len())];
            for cell in [pair.a, pair.b] {
                game.apply(Action::Pick(cell)).unwrap();
            }
        }
        game
    }

    fn start(self, seed: &str, options: Options) -> Game {
        Options { gravity: self.gravity, ..options }.start(|| Ok(seed.into())).unwrap()
    }
}

pub fn plain_shuffle((rows, cols, kinds): (usize, usize, usize), holes: usize, seed: &str) -> Board {
    let mut cells: Vec<u8> = (0..rows * cols - holes).map(|tile| (tile / 2 % kinds) as u8 + 1).collect();
    cells.resize(rows * cols, 0);
    Random::new(seed.as_bytes()).shuffle(&mut cells);
    Board::from_rows(&cells.chunks(cols).collect::<Vec<_>>()).unwrap()
}
