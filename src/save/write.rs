//! Writing a save.

use super::{MAX_SOLUTION_MOVES, envelope, flag, max_shuffles};
use crate::board::{Board, EMPTY, Move};
use crate::error::MAX_TEXT;
use crate::game::{Game, OnStuck, Tally, Win};
use std::ops::Range;

pub fn save(game: &Game) -> String {
    save_within(game, MAX_TEXT)
}

/// A save of at most `limit` characters, if the present board alone fits in that many. To make room
/// it drops the other positions' solutions, the oldest turns, those that could be redone, and last
/// of all the present solution.
pub fn save_within(game: &Game, limit: usize) -> String {
    let cursor = game.history.cursor();
    let mut kept = 0..game.history.turns().len();
    let mut most_wins = usize::MAX;
    loop {
        let text = write(game, kept.clone(), most_wins);
        let shuffles =
            game.history.turns()[kept.clone()].iter().filter(|turn| turn.shuffle.is_some()).count();
        let surplus = shuffles.saturating_sub(max_shuffles(game.board()));
        if text.len() <= limit && surplus == 0 {
            return text;
        }
        let share =
            (kept.len() as u64 * text.len().saturating_sub(limit) as u64 / text.len() as u64) as usize;
        let excess = 1 + share.max(surplus).max(kept.len() / 16);
        if most_wins > 1 {
            most_wins = 1;
        } else if kept.start < cursor {
            kept.start = cursor.min(kept.start + excess);
        } else if kept.end > cursor {
            kept.end = cursor.max(kept.end.saturating_sub(excess));
        } else {
            return write(game, kept, 0);
        }
    }
}

/// The game as it was dealt, for someone else to play.
pub fn puzzle(game: &Game) -> String {
    let mut fresh = Game::given(game.history.board_at(0), game.rules);
    if let Some(moves) = game.oracle.solution(&game.history, 0) {
        fresh.oracle.learn(0, crate::solve::Verdict::Winnable(moves.collect()));
    }
    save(&fresh)
}

struct Writer<'a> {
    bytes: Vec<u8>,
    grid: &'a Board,
}

impl Writer<'_> {
    /// LEB128.
    fn number(&mut self, mut value: u32) {
        while value >= 128 {
            self.bytes.push(value as u8 | 128);
            value >>= 7;
        }
        self.bytes.push(value as u8);
    }

    fn numbers(&mut self, values: &[u32]) {
        values.iter().for_each(|&value| self.number(value));
    }

    fn pair(&mut self, pair: Move) {
        self.numbers(&[pair.a, pair.b].map(|cell| self.grid.index(cell) as u32));
    }
}

fn flags(list: &[(u32, bool)]) -> u32 {
    list.iter().map(|&(flag, is_set)| flag * u32::from(is_set)).sum()
}

fn write(game: &Game, kept: Range<usize>, most_wins: usize) -> String {
    let Game { rules, history, .. } = game;
    let Tally { elapsed_ms, hints, shuffles, assisted, autoplayed } = game.tally;
    let first = history.board_at(kept.start);
    let mut out = Writer { bytes: Vec::new(), grid: &first };

    out.number(flags(&[
        (flag::WAIT, rules.on_stuck == OnStuck::Wait),
        (flag::TIMED, rules.limits.is_some()),
        (flag::PAUSED, game.paused),
        (flag::ASSISTED, assisted),
        (flag::AUTOPLAYED, autoplayed),
    ]));
    out.number(rules.gravity as u32);
    if let Some(limits) = rules.limits {
        // Time won by dropped matches is kept.
        let dropped = history.turns()[..kept.start].iter().filter(|turn| turn.matched.is_some()).count();
        let time_ms = limits.time_ms.saturating_add(limits.bonus_ms.saturating_mul(dropped as u32));
        out.numbers(&[time_ms, limits.bonus_ms, limits.hints, limits.shuffles]);
    }
    out.numbers(&[elapsed_ms, hints, shuffles, history.score_at(kept.start)]);
    out.numbers(&[first.rows() as u32, first.cols() as u32]);
    out.bytes.extend(&first.kinds);

    out.number(kept.len() as u32);
    let mut last_ms = 0;
    for turn in &history.turns()[kept.clone()] {
        out.number(flags(&[(flag::MATCH, turn.matched.is_some()), (flag::SHUFFLE, turn.shuffle.is_some())]));
        out.number(turn.at_ms - std::mem::replace(&mut last_ms, turn.at_ms));
        if let Some(matched) = &turn.matched {
            out.pair(matched.pair);
            out.number(turn.points);
        }
        if let Some(shuffle) = &turn.shuffle {
            out.bytes.extend(shuffle.after.kinds.iter().filter(|&&kind| kind != EMPTY));
        }
    }
    out.number((history.cursor() - kept.start) as u32);
    out.number(game.selected.map_or(0, |cell| first.index(cell) as u32 + 1));

    let wins = wins_to_keep(game, &kept, most_wins);
    out.number(wins.len() as u32);
    for win in wins {
        out.number((win.at - kept.start) as u32);
        win.moves.iter().for_each(|&pair| out.pair(pair));
    }
    envelope::seal(&out.bytes)
}

/// The known wins that fit, in order of position. Those of the present position and the first
/// board matter most, and then the latest.
fn wins_to_keep(game: &Game, kept: &Range<usize>, most: usize) -> Vec<Win> {
    let ends = [game.history.cursor(), kept.start];
    let positions =
        ends.iter().filter_map(|&end| game.oracle.latest_win(end)).chain(game.oracle.wins().rev());
    let mut wins: Vec<Win> = Vec::new();
    let mut room = MAX_SOLUTION_MOVES;
    for win in positions.take(most) {
        // A win beyond the kept turns is stored from the last position that is kept.
        let at = win.at.min(kept.end);
        let Err(place) = wins.binary_search_by_key(&at, |other| other.at) else { continue };
        let Some(moves) = game.oracle.solution(&game.history, at).filter(|_| at >= kept.start) else {
            continue;
        };
        let win = Win { at, moves: moves.collect() };
        let Some(left) = room.checked_sub(win.moves.len().max(1)) else { break };
        room = left;
        wins.insert(place, win);
    }
    wins
}
