//! What a win earns.

use super::Mode;
use crate::game::{Game, Options, Status, Tally};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reward {
    /// The key of the record that the win competes for, as `mode/size/rules/help`.
    pub record: Option<String>,
    pub stars: u32,
    /// Whether it counts as its date's Daily won.
    pub day: bool,
}

impl Mode {
    /// There is none until the game is won.
    pub fn reward(&self, game: &Game) -> Option<Reward> {
        let Tally { assisted, autoplayed, won_before, continued, .. } = game.tally();
        let help = if assisted { "assisted" } else { "alone" };
        let competes = !autoplayed && !won_before && !continued;
        (game.status() == Status::Won).then(|| Reward {
            record: self.contest(game).filter(|_| competes).map(|contest| format!("{contest}/{help}")),
            stars: self.level().map_or(0, |level| level.stars(game)),
            day: matches!(self, Self::Daily(_)) && !autoplayed,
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
            Self::Journey(level) => Some(format!("journey/{}/", level.number)),
            Self::Daily(_) => Some("daily//".into()),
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
