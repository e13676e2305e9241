//! What a win earns.

use super::Mode;
use crate::game::{Game, Options, Status, Tally};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Win {
    pub time_ms: u32,
    pub score: u32,
    pub assisted: bool,
    /// The key of the record that it competes for, as `mode/size/rules/help`.
    pub record: Option<String>,
    pub level: Option<u32>,
    pub stars: u32,
    /// The date whose Daily it counts as won.
    pub day: Option<String>,
    /// The board whose ghost it may become, such as `level-12` or `daily-2026-12-25`.
    pub ghost: Option<String>,
}

impl Mode {
    /// There is none until the game is won.
    pub fn win(&self, game: &Game) -> Option<Win> {
        if game.status() != Status::Won {
            return None;
        }
        let Tally { assisted, autoplayed, won_before, continued, .. } = game.tally();
        let help = if assisted { "assisted" } else { "alone" };
        let competes = !autoplayed && !won_before && !continued;
        let (ghost, day) = match self {
            Self::Journey(level, _) => (Some(format!("level-{level}")), None),
            Self::Daily(date, _) => (Some(format!("daily-{date}")), Some(date.clone())),
            _ => (None, None),
        };
        Some(Win {
            time_ms: game.elapsed_ms(),
            score: game.totals().score,
            assisted,
            record: self.contest(game).filter(|_| competes).map(|contest| format!("{contest}/{help}")),
            level: if let Self::Journey(level, _) = self { Some(*level) } else { None },
            stars: self.star_rule().map_or(0, |rule| rule.in_reach(game)),
            day: day.filter(|_| !autoplayed),
            ghost: ghost.filter(|_| competes),
        })
    }

    /// Names the games that can fairly be compared with this one.
    fn contest(&self, game: &Game) -> Option<String> {
        match self {
            Self::Relaxed(options) => Some(format!("relaxed/{}", size_and_rules(options, game)?)),
            Self::Countdown { options, .. } => {
                let seconds = game.rules().limits?.time_ms / 1000;
                Some(format!("countdown/{}+{seconds}s", size_and_rules(options, game)?))
            }
            Self::Journey(level, _) => Some(format!("journey/{level}/")),
            Self::Daily(..) => Some("daily//".into()),
            Self::Puzzle(_) | Self::Replay | Self::Guided | Self::Race | Self::Pairs { .. } => None,
        }
    }
}

/// Such as `8x10x8/down+stones-6+no-ring`. A given board or shape has nothing to be compared with.
fn size_and_rules(options: &Options, game: &Game) -> Option<String> {
    if options.board.is_some() || options.shape.is_some() {
        return None;
    }
    let first = game.log().board_at(0);
    // A board is the same size whichever way up it was dealt.
    let (short, long) = (first.rows().min(first.cols()), first.rows().max(first.cols()));
    let mut name = format!("{short}x{long}x{}/{}", options.kinds.unwrap_or(0), game.rules().gravity.name());
    for (terrain, count) in [("stones", first.stones().count()), ("ice", first.ice().count())] {
        if count > 0 {
            name += &format!("+{terrain}-{count}");
        }
    }
    if !first.path_rule().ring {
        name += "+no-ring";
    }
    match first.path_rule().turns {
        Some(2) => {}
        Some(turns) => name += &format!("+turns-{turns}"),
        None => name += "+turns-any",
    }
    Some(name)
}
