//! Writing a save: in version 1, which every release opens, unless the game needs more.

use super::numbers::Writer;
use super::sections::Sections;
use super::{MAX_SOLUTION_MOVES, envelope, flag, hint, max_shuffles, part};
use crate::game::{Attachment, Entry, Game, Shuffle, Tally, Totals, Win};
use rules::board::Board;
use rules::error::MAX_TEXT;
use rules::solve::Verdict;
use rules::{Goal, OnStuck, Rules};
use std::ops::Range;

pub fn save(game: &Game) -> String {
    save_within(game, MAX_TEXT)
}

/// A save of at most `limit` characters, if the present board alone fits in that many. To make room
/// it drops the other positions' solutions, the oldest entries, those that could be redone, and last
/// of all the present solution.
pub fn save_within(game: &Game, limit: usize) -> String {
    fit(game, 0..game.log.entries().len(), hint::section(game).as_ref(), limit)
}

/// The game up to its present position. What was taken back is no part of it.
pub fn replay(game: &Game, limit: usize) -> String {
    fit(game, 0..game.log.position(), None, limit)
}

/// The game as it was dealt, for someone else to play.
pub fn puzzle(game: &Game, limit: usize) -> String {
    let mut fresh = Game::given(game.log.board_at(0), Rules { on_stuck: game.on_stuck(), ..game.rules });
    fresh.attachments.clone_from(&game.attachments);
    if let Some(moves) = game.knowledge.solution(&game.log, 0) {
        fresh.knowledge.learn(0, Verdict::Winnable(moves.collect()));
    }
    save_within(&fresh, limit)
}

fn fit(game: &Game, mut kept: Range<usize>, hint: Option<&Attachment>, limit: usize) -> String {
    let position = game.log.position();
    let mut most_wins = usize::MAX;
    loop {
        let text = write(game, kept.clone(), hint, most_wins);
        let shuffles =
            game.log.entries()[kept.clone()].iter().filter(|entry| entry.shuffle.is_some()).count();
        let surplus = shuffles.saturating_sub(max_shuffles(game.board()));
        if text.len() <= limit && surplus == 0 {
            return text;
        }
        let share =
            (kept.len() as u64 * text.len().saturating_sub(limit) as u64 / text.len() as u64) as usize;
        let excess = 1 + share.max(surplus).max(kept.len() / 16);
        if most_wins > 1 {
            most_wins = 1;
        } else if kept.start < position {
            kept.start = position.min(kept.start + excess);
        } else if kept.end > position {
            kept.end = position.max(kept.end.saturating_sub(excess));
        } else {
            return write(game, kept, hint, 0);
        }
    }
}

fn bits(list: &[(u32, bool)]) -> u32 {
    list.iter().map(|&(bit, is_set)| bit * u32::from(is_set)).sum()
}

fn write(game: &Game, kept: Range<usize>, hint: Option<&Attachment>, most_wins: usize) -> String {
    let Game { rules, log, .. } = game;
    let Tally { played_ms, hints, shuffles, assisted, autoplayed, won_before, continued } = game.tally;
    let (first, totals) = (log.board_at(kept.start), log.totals_at(kept.start));
    let flags = bits(&[
        (flag::WAIT, rules.on_stuck == OnStuck::Wait),
        (flag::TIMED, rules.limits.is_some()),
        (flag::PAUSED, game.paused),
        (flag::ASSISTED, assisted),
        (flag::AUTOPLAYED, autoplayed),
        (flag::WON_BEFORE, won_before),
        (flag::CONTINUED, continued),
        (flag::ITEMS, rules.items),
    ]);
    let needs_totals = rules.items || rules.goal != Goal::Clear || totals.items != Totals::default().items;
    let sections = Sections {
        path_rule: first.path_rule(),
        goal: rules.goal,
        carried: if needs_totals { *totals } else { Totals::default() },
        attachments: game.attachments.iter().chain(hint).cloned().collect(),
    };
    let entries = &log.entries()[kept.clone()];
    let fits_version_1 = sections == Sections::default()
        && flags <= flag::ALL_OF_VERSION_1
        && !first.has_terrain()
        && entries.iter().all(|entry| parts(entry) <= part::ALL_OF_VERSION_1);

    let out = &mut Writer::default();
    if !fits_version_1 {
        sections.write(out);
    }
    out.numbers(&[flags, rules.gravity as u32]);
    if let Some(limits) = rules.limits {
        // Time won by dropped matches is kept.
        let time_ms = limits.time_ms.saturating_add(limits.bonus_ms.saturating_mul(totals.matches));
        out.numbers(&[time_ms, limits.bonus_ms, limits.hints, limits.shuffles]);
    }
    out.numbers(&[played_ms, hints, shuffles, totals.score, first.rows() as u32, first.cols() as u32]);
    write_cells(out, &first);

    out.number(entries.len() as u32);
    let mut last_ms = 0;
    for entry in entries {
        write_entry(out, &first, entry, std::mem::replace(&mut last_ms, entry.at_ms));
    }
    out.number((log.position() - kept.start) as u32);
    out.number(game.selected.map_or(0, |cell| first.index(cell) as u32 + 1));

    let wins = wins_to_keep(game, &kept, most_wins);
    out.number(wins.len() as u32);
    for win in wins {
        out.number((win.at - kept.start) as u32);
        win.moves.iter().for_each(|pair| out.cells(&first, [pair.a, pair.b]));
    }
    envelope::seal(if fits_version_1 { 1 } else { 2 }, &out.0)
}

fn write_cells(out: &mut Writer, board: &Board) {
    board.bytes().iter().for_each(|&byte| out.number(byte.into()));
}

fn changes_only_kinds(Shuffle { before, after }: &Shuffle) -> bool {
    before.tiles().all(|cell| after.tile(cell).is_some_and(|tile| tile.ice == before.has_ice(cell)))
}

fn parts(entry: &Entry) -> u32 {
    bits(&[
        (part::MATCH, entry.matched.is_some()),
        (part::SHUFFLE, entry.shuffle.is_some()),
        (part::WHOLE_BOARD, entry.shuffle.as_ref().is_some_and(|shuffle| !changes_only_kinds(shuffle))),
        (part::SPENT, entry.spent.is_some()),
        (part::EARNED, entry.earned.is_some()),
    ])
}

pub fn write_entry(out: &mut Writer, grid: &Board, entry: &Entry, last_ms: u32) {
    let parts = parts(entry);
    out.numbers(&[parts, entry.at_ms - last_ms]);
    for item in [entry.spent, entry.earned].into_iter().flatten() {
        out.number(item as u32);
    }
    if let Some(matched) = &entry.matched {
        out.cells(grid, matched.path.ends());
        out.number(entry.points);
    }
    match entry.shuffle.as_deref() {
        Some(Shuffle { after, .. }) if parts & part::WHOLE_BOARD != 0 => write_cells(out, after),
        Some(Shuffle { after, .. }) => out.0.extend(after.tiles().map(|cell| after.kind(cell))),
        None => {}
    }
}

/// The known wins that fit, in order of position. Those of the present position and the first
/// board matter most, and then the latest.
fn wins_to_keep(game: &Game, kept: &Range<usize>, most: usize) -> Vec<Win> {
    let ends = [game.log.position(), kept.start];
    let positions =
        ends.iter().filter_map(|&end| game.knowledge.latest_win(end)).chain(game.knowledge.wins().rev());
    let mut wins: Vec<Win> = Vec::new();
    let mut room = MAX_SOLUTION_MOVES;
    for win in positions.take(most) {
        // A win beyond the kept entries is stored from the last position that is kept.
        let at = win.at.min(kept.end);
        let Err(place) = wins.binary_search_by_key(&at, |other| other.at) else { continue };
        let Some(moves) = game.knowledge.solution(&game.log, at).filter(|_| at >= kept.start) else {
            continue;
        };
        let win = Win { at, moves: moves.collect() };
        let Some(left) = room.checked_sub(win.moves.len().max(1)) else { break };
        room = left;
        wins.insert(place, win);
    }
    wins
}
