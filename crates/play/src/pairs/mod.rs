//! A teacher's own pairs: parting a list into rounds, and what each tile of a round shows.
//!
//! The two tiles of a pair have one kind, so the rules know nothing of any of this.

mod answer;
mod attempt;
mod conflicts;
mod drill;
mod options;
mod plan;
mod review;
mod round;
mod senses;
mod worksheet;

pub use answer::{Answer, answers, settle_answer};
pub use attempt::{Attempt, Grade, Stage};
pub use conflicts::Conflicts;
pub use drill::{DealtRound, Drill};
pub use options::{PairOptions, deal};
pub use plan::{DEFAULT_PER_ROUND, MAX_PER_ROUND, plan};
pub use readers::pairs::{List, MAX_PAIRS, Side};
pub use review::{Card, Deck};
pub use round::{Fronts, Round};
pub use senses::Senses;
pub use worksheet::{Exercise, worksheet};
