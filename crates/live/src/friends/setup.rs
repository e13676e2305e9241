//! What the host chooses for the next race.

use play::game::{Options, Placement};
use play::race::computer::BOARDS;
use play::save;
use rules::board::Gravity;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// One of [`BOARDS`]. Any other is a board that the page deals itself.
    pub size: u8,
    /// None, gravity, or stones.
    pub twist: u8,
    /// Whether a long combo lays ice on a rival's board.
    pub freezes: bool,
}

impl Setup {
    /// The save of a first board.
    pub fn deal(self, seed: String, is_upright: bool) -> Option<String> {
        let [short, long, kinds] = BOARDS.get(usize::from(self.size))?.1.map(|number| number as usize);
        let (rows, cols) = if is_upright { (long, short) } else { (short, long) };
        let options = Options {
            rows: Some(rows),
            cols: Some(cols),
            kinds: Some(kinds),
            gravity: if self.twist == 1 { Gravity::Down } else { Gravity::None },
            stones: Placement::Count(if self.twist == 2 { long - 4 } else { 0 }),
            ..Options::default()
        };
        Some(save::puzzle(&options.start(|| Ok(seed)).ok()?, usize::MAX))
    }
}
