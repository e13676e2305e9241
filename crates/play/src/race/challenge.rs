//! The short form of a challenge: `llc<version>.<body>.<checksum>`. See docs/formats.md.
//!
//! A save spends most of its length on the board, its solution and the cells of each match. This form names
//! the deal instead, and a match by its place among the legal moves.

use super::{Answered, Help, TIME_STEP_MS, tidy_name};
use crate::game::{Entry, Game};
use crate::save::envelope::{self, damaged};
use crate::save::numbers::{Reader, Writer};
use crate::save::{self, part, read_entry, write_entry};
use rules::Goal;
use rules::board::Move;
use rules::error::{Error, ErrorCode};
use rules::hash::fnv1a;

const PREFIX: &str = "llc";
const SAVE_PREFIX: &str = "llk";
const LATEST_VERSION: u32 = 2;
pub const LONGEST_NAME: usize = 20;
const HELP: [Option<Help>; 3] = [None, Some(Help::Assisted), Some(Help::Autoplayed)];

/// What a challenge says besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// The sender's. It may be empty.
    pub name: String,
    /// Whatever the page needs to deal the first board again.
    pub deal: String,
    pub answered: Option<Answered>,
}

/// The run that led to the game's present position. Only an answer needs version 2.
pub fn write(heading: &Heading, game: &Game) -> String {
    let out = &mut Writer::default();
    write_text(out, &tidy_name(&heading.name, LONGEST_NAME));
    write_text(out, &heading.deal);
    let finish_ms = heading.answered.as_ref().and_then(|answered| answered.finish_ms);
    out.number(finish_ms.map_or(0, |time_ms| time_ms / TIME_STEP_MS + 1));
    if let Some(Answered { name, done, help, .. }) = &heading.answered {
        write_text(out, &tidy_name(name, LONGEST_NAME));
        out.numbers(&[*done, help_code(*help)]);
    }
    let (entries, mut board) = (game.log().past(), game.log().board_at(0));
    out.numbers(&[help_code(Help::of(game.tally())), fingerprint(board.bytes()), entries.len() as u32]);

    let step_ms = time_step_ms(game);
    let mut last_ms = 0;
    for entry in entries {
        let at_ms = entry.at_ms - entry.at_ms % step_ms;
        match plain_match(entry).and_then(|pair| board.moves().iter().position(|&legal| legal == pair)) {
            Some(place) => out.numbers(&[place as u32 + 1, (at_ms - last_ms) / step_ms]),
            None => {
                out.number(0);
                write_entry(out, &board, &Entry { at_ms, ..entry.clone() }, last_ms);
            }
        }
        entry.redo(&mut board);
        last_ms = at_ms;
    }
    let version = if heading.answered.is_some() { 2 } else { 1 };
    envelope::seal(version, &out.0).replacen(SAVE_PREFIX, PREFIX, 1)
}

fn write_text(out: &mut Writer, text: &str) {
    out.number(text.len() as u32);
    out.0.extend(text.as_bytes());
}

fn read_text<'a>(input: &mut Reader<'a>, field: &str) -> Result<&'a str, Error> {
    str::from_utf8(input.bytes(field)?).map_err(|_| damaged(field))
}

fn help_code(help: Option<Help>) -> u32 {
    HELP.iter().position(|&listed| listed == help).unwrap_or_default() as u32
}

fn read_help(input: &mut Reader, field: &str) -> Result<Option<Help>, Error> {
    Ok(HELP[input.up_to(field, HELP.len() - 1)?])
}

/// A challenge that has been checked as far as it can be without its board.
pub struct Challenge {
    pub heading: Heading,
    rest: Vec<u8>,
}

impl Challenge {
    /// It ignores what a chat message ran into the end of the text.
    pub fn read(text: &str) -> Result<Self, Error> {
        let sealed = [SAVE_PREFIX, text.strip_prefix(PREFIX).ok_or(ErrorCode::NotASave)?].concat();
        let (version, bytes) = envelope::open(envelope::trim(&sealed))?;
        if version > LATEST_VERSION {
            return Err(ErrorCode::NewerSave.with(&[&version]));
        }
        let input = &mut Reader(&bytes);
        let (name, deal) =
            (tidy_name(read_text(input, "name")?, LONGEST_NAME), read_text(input, "deal")?.into());
        let answers = input.number("answers", u32::MAX / TIME_STEP_MS + 1)?;
        let finish_ms = answers.checked_sub(1).map(|steps| steps * TIME_STEP_MS);
        let answered = if version == 1 {
            finish_ms.map(|_| Answered { finish_ms, ..Answered::default() })
        } else {
            const FIELD: &str = "challenger";
            let name = tidy_name(read_text(input, FIELD)?, LONGEST_NAME);
            Some(Answered { name, finish_ms, done: input.any(FIELD)?, help: read_help(input, FIELD)? })
        };
        Ok(Self { heading: Heading { name, deal, answered }, rest: input.0.to_vec() })
    }

    /// Plays its moves, by the rules, on the fresh game that its heading names. They earn no points.
    pub fn ghost(&self, mut game: Game) -> Result<Game, Error> {
        let input = &mut Reader(&self.rest);
        let help = read_help(input, "help")?;
        if input.any("board")? != fingerprint(game.board().bytes()) {
            return Err(damaged("board"));
        }
        let mut shuffles = 0;
        for _ in 0..input.any("turns")? {
            let entry = match input.up_to("match", game.moves().len())?.checked_sub(1) {
                Some(place) => read_plain_match(input, &game, game.moves()[place])?,
                None => {
                    let parts = input.number("turns", part::ALL)?;
                    read_entry(input, &game, parts)?
                }
            };
            shuffles += usize::from(entry.shuffle.is_some());
            if shuffles > save::max_shuffles(game.board()) {
                return Err(damaged("turns"));
            }
            game.record(entry);
        }
        input.end("end")?;
        game.tally.played_ms = game.log().reached_ms();
        game.tally.assisted = help.is_some();
        game.tally.autoplayed = help == Some(Help::Autoplayed);
        Ok(game)
    }
}

/// A match that came with no shuffle and no item.
fn plain_match(entry: &Entry) -> Option<Move> {
    match entry {
        Entry { matched: Some(matched), shuffle: None, spent: None, earned: None, .. } => Some(matched.pair),
        _ => None,
    }
}

fn read_plain_match(input: &mut Reader, game: &Game, pair: Move) -> Result<Entry, Error> {
    let (last_ms, step_ms) = (game.log().reached_ms(), time_step_ms(game));
    let at_ms = last_ms + step_ms * input.number("turns", (u32::MAX - last_ms) / step_ms)?;
    let matched = rules::play(&mut game.board().clone(), [pair.a, pair.b], game.rules().gravity);
    Ok(Entry { at_ms, matched, ..Entry::default() })
}

/// Rounded times could make or break a combo, so they stay exact where that is the goal.
fn time_step_ms(game: &Game) -> u32 {
    if matches!(game.rules().goal, Goal::Combo { .. }) { 1 } else { TIME_STEP_MS }
}

/// Two bytes' worth, to tell that the deal came out as it did for the sender.
fn fingerprint(board: &[u8]) -> u32 {
    (fnv1a(board) >> 50) as u32
}
