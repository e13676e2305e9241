//! The rules that a level may have to explain. They are read off the level, so it cannot announce one that it lacks.

use super::Level;
use rules::Goal;
use rules::board::Gravity;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    Collect,
    Thaw,
    Combo,
    Clock,
    Items,
    Stones,
    Ice,
    Slide,
    /// The halves of the board slide different ways.
    Halves,
    TwoWay,
    NoRing,
    OneTurn,
    ThreeTurns,
    AnyTurns,
}

impl Level {
    /// All that it has beyond matching pairs until the board is clear.
    pub fn ideas(&self) -> Vec<Idea> {
        let path_rule = self.shape.path_rule();
        let ideas = [
            match self.goal {
                Goal::Clear => None,
                Goal::Collect { .. } => Some(Idea::Collect),
                Goal::Thaw { .. } => Some(Idea::Thaw),
                Goal::Combo { .. } => Some(Idea::Combo),
            },
            self.time_percent.map(|_| Idea::Clock),
            self.items.then_some(Idea::Items),
            (self.shape.stones().count() + self.scatter.stones > 0).then_some(Idea::Stones),
            (self.shape.ice().count() + self.scatter.ice > 0).then_some(Idea::Ice),
            match self.gravity {
                Gravity::None => None,
                Gravity::Down | Gravity::Up | Gravity::Left | Gravity::Right => Some(Idea::Slide),
                Gravity::Outward | Gravity::Inward => Some(Idea::TwoWay),
                _ => Some(Idea::Halves),
            },
            (!path_rule.ring).then_some(Idea::NoRing),
            match path_rule.turns {
                Some(2) => None,
                Some(..2) => Some(Idea::OneTurn),
                Some(_) => Some(Idea::ThreeTurns),
                None => Some(Idea::AnyTurns),
            },
        ];
        ideas.into_iter().flatten().collect()
    }
}
