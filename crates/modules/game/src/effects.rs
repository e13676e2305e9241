//! Effects, as much of them as the page needs for words and sounds.

use boundary::output::{self, cells};
use play::game::Effect;
use rules::path::obstacle::Obstacle;
use serde::Serialize;
use tsify::Tsify;

/// A pair's `cells` are in the order of picking.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum EffectReport {
    Selected {
        #[tsify(type = "Cell")]
        cell: [i32; 2],
    },
    Deselected,
    /// A tile under ice was picked.
    Frozen {
        #[tsify(type = "Cell")]
        cell: [i32; 2],
    },
    Different {
        #[tsify(type = "Cell[]")]
        cells: Vec<[i32; 2]>,
    },
    /// Twins whose best route has too many turns.
    Detour {
        #[tsify(type = "Cell[]")]
        cells: Vec<[i32; 2]>,
        turns: u32,
    },
    /// Twins with no route at all.
    Boxed {
        #[tsify(type = "Cell[]")]
        cells: Vec<[i32; 2]>,
    },
    Hinted {
        #[tsify(type = "Cell[]")]
        cells: Vec<[i32; 2]>,
        safe: bool,
    },
    /// A pair is pointed out, unasked.
    Nudged {
        #[tsify(type = "Cell[]")]
        cells: Vec<[i32; 2]>,
    },
    Matched {
        #[tsify(type = "Cell[]")]
        cells: Vec<[i32; 2]>,
        kind: u8,
        combo: u32,
        points: u32,
        time_won_ms: u32,
        /// Where ice thawed, before gravity acted.
        #[tsify(type = "Cell[]")]
        thawed: Vec<[i32; 2]>,
    },
    Shuffled {
        automatic: bool,
    },
    Earned {
        #[tsify(type = "ItemName")]
        item: &'static str,
    },
    Spent {
        #[tsify(type = "ItemName")]
        item: &'static str,
    },
    /// The hammer was taken in hand, or put down.
    Hammer {
        raised: bool,
    },
    Undone,
    Jumped,
    Paused,
    Resumed,
    Won,
    Lost,
}

impl From<&Effect> for EffectReport {
    fn from(effect: &Effect) -> Self {
        match *effect {
            Effect::Selected(cell) => Self::Selected { cell: output::cell(cell) },
            Effect::Deselected => Self::Deselected,
            Effect::Frozen(cell) => Self::Frozen { cell: output::cell(cell) },
            Effect::Different(picks) => Self::Different { cells: cells(&picks) },
            Effect::Blocked(picks, Obstacle::TooManyTurns(ref route)) => {
                Self::Detour { cells: cells(&picks), turns: route.turns() as u32 }
            }
            Effect::Blocked(picks, Obstacle::BoxedIn { .. }) => Self::Boxed { cells: cells(&picks) },
            Effect::Hinted(ref hint) => Self::Hinted { cells: cells(&hint.path.ends()), safe: hint.safe },
            Effect::Nudged(pair) => Self::Nudged { cells: cells(&pair) },
            Effect::Matched { ref matched, points, combo, time_won_ms } => Self::Matched {
                cells: cells(&matched.path.ends()),
                kind: matched.kind,
                combo,
                points,
                time_won_ms,
                thawed: cells(&matched.thawed),
            },
            Effect::Shuffled { automatic, .. } => Self::Shuffled { automatic },
            Effect::Earned(item) => Self::Earned { item: item.name() },
            Effect::Spent(item) => Self::Spent { item: item.name() },
            Effect::Hammer { raised } => Self::Hammer { raised },
            Effect::Unmatched(_) | Effect::Unshuffled(_) | Effect::Unspent(_) => Self::Undone,
            Effect::Jumped => Self::Jumped,
            Effect::Paused => Self::Paused,
            Effect::Resumed => Self::Resumed,
            Effect::Won => Self::Won,
            Effect::Lost => Self::Lost,
        }
    }
}
