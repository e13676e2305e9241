//! Races. Each side plays its own [`Game`](crate::game::Game) on the same first board, and a race only reads
//! their logs, at a time that it is given. So it does not care where a side's actions come from: a finger, a
//! link or the computer. See docs/races.md.

mod answer;
pub mod challenge;
pub mod computer;
pub mod duel;
mod run;
mod standing;

pub use answer::Answered;
pub use run::{Help, Run};
pub use standing::{Outcome, Progress, Standing};

/// Times are shown, compared and sent in whole steps of this.
pub const TIME_STEP_MS: u32 = 100;

/// One short line, with nothing in it that could reorder the sentence around it.
pub fn tidy_name(name: &str, longest: usize) -> String {
    let is_shown = |letter: &char| !matches!(letter, '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown: String = name.chars().filter(is_shown).collect();
    let short: String = shown.trim().chars().take(longest).collect();
    short.trim_end().into()
}
