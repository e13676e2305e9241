//! The tagged sections that begin a save of version 2. Each is written only if the game needs it.
//!
//! A section with an even tag changes the rules, so a reader must know it. One with an odd tag is an
//! [`Attachment`], which a game carries from save to save unread.

use super::envelope::damaged;
use super::numbers::{Reader, Writer};
use crate::game::{Attachment, Totals};
use rules::Goal;
use rules::board::{MAX_KIND, MAX_TURN_LIMIT, PathRule};
use rules::error::{Error, ErrorCode};

const PATH_RULE: u32 = 2;
const GOAL: u32 = 4;
const CARRIED: u32 = 6;

/// Far above any real count, and low enough that none can overflow.
const MAX_COUNT: u32 = 1_000_000;

#[derive(Default, PartialEq)]
pub struct Sections {
    pub path_rule: PathRule,
    pub goal: Goal,
    /// What dropped entries had added up to, besides the score.
    pub carried: Totals,
    pub attachments: Vec<Attachment>,
}

/// The totals that the section holds, in its order.
fn carried_fields(totals: &mut Totals) -> [&mut u32; 9] {
    let Totals { best_combo, thawed, items: [a, b, c, d], items_earned, freezes, last_freeze_ms, .. } =
        totals;
    [last_freeze_ms, freezes, best_combo, thawed, items_earned, a, b, c, d]
}

impl Sections {
    pub fn write(&self, out: &mut Writer) {
        let mut section = |tag, bytes: &[u8]| {
            out.numbers(&[tag, bytes.len() as u32]);
            out.0.extend(bytes);
        };
        let mut numbers = |tag, values: &[u32]| {
            let mut body = Writer::default();
            body.numbers(values);
            section(tag, &body.0);
        };
        if self.path_rule != PathRule::CLASSIC {
            numbers(PATH_RULE, &[self.path_rule.ring.into(), self.path_rule.turns.unwrap_or(0).into()]);
        }
        match self.goal {
            Goal::Clear => {}
            Goal::Thaw { ice } => numbers(GOAL, &[0, ice]),
            Goal::Collect { kinds, tiles } => numbers(GOAL, &[1, tiles, kinds.into()]),
            Goal::Combo { length } => numbers(GOAL, &[2, length]),
        }
        if self.carried != Totals::default() {
            numbers(CARRIED, &carried_fields(&mut { self.carried }).map(|field| *field));
        }
        for Attachment { tag, bytes } in &self.attachments {
            section(*tag, bytes);
        }
        out.number(0);
    }

    pub fn read(input: &mut Reader) -> Result<Self, Error> {
        const FIELD: &str = "sections";
        let mut sections = Self::default();
        while let tag @ 1.. = input.any(FIELD)? {
            let body = &mut Reader(input.bytes(FIELD)?);
            match tag {
                PATH_RULE => {
                    let ring = body.number(FIELD, 1)? == 1;
                    let turns = body.number(FIELD, MAX_TURN_LIMIT.into())? as u8;
                    sections.path_rule = PathRule { ring, turns: (turns > 0).then_some(turns) };
                }
                GOAL => {
                    sections.goal = match (body.any(FIELD)?, body.number(FIELD, MAX_COUNT)?) {
                        (0, ice) => Goal::Thaw { ice },
                        (1, tiles) => {
                            Goal::Collect { tiles, kinds: body.number(FIELD, MAX_KIND.into())? as u8 }
                        }
                        (2, length) => Goal::Combo { length },
                        _ => return Err(damaged(FIELD)),
                    }
                }
                CARRIED => {
                    let [last_freeze_ms, counts @ ..] = carried_fields(&mut sections.carried);
                    *last_freeze_ms = body.any(FIELD)?;
                    for count in counts {
                        *count = body.number(FIELD, MAX_COUNT)?;
                    }
                }
                _ if tag % 2 == 1 => {
                    sections
                        .attachments
                        .push(Attachment { tag, bytes: std::mem::take(&mut body.0).to_vec() });
                }
                _ => return Err(ErrorCode::NewerSave.with(&[&format_args!("2.{tag}")])),
            }
            body.end(FIELD)?;
        }
        Ok(sections)
    }
}
