//! Actions as short methods, each of which tells whether the game allowed it.

use play::game::{Action, Effect, Game, Hint};
use rules::board::Cell;
use rules::board::Move;

pub trait Play {
    fn act(&mut self, action: Action) -> bool;
    fn click(&mut self, cell: Cell) -> Option<Vec<Effect>>;
    fn hint(&mut self) -> Option<Hint>;

    /// Picks both cells, and gives the effects of the second pick.
    fn take(&mut self, pair: Move) -> Vec<Effect> {
        self.click(pair.a);
        self.click(pair.b).unwrap_or_default()
    }

    fn shuffle(&mut self) -> bool {
        self.act(Action::Shuffle)
    }

    fn undo(&mut self) -> bool {
        self.act(Action::Undo)
    }

    fn redo(&mut self) -> bool {
        self.act(Action::Redo)
    }

    fn autoplay(&mut self) -> bool {
        self.act(Action::Autoplay)
    }
}

impl Play for Game {
    fn act(&mut self, action: Action) -> bool {
        self.apply(action).is_some()
    }

    fn click(&mut self, cell: Cell) -> Option<Vec<Effect>> {
        self.apply(Action::Pick(cell))
    }

    fn hint(&mut self) -> Option<Hint> {
        self.apply(Action::Hint).and_then(|_| self.last_hint().cloned())
    }
}
