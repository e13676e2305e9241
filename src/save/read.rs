//! Reading a save. Nothing in it is trusted: every turn and solution is replayed by the rules.

use super::envelope::{self, damaged};
use super::{MAX_SOLUTION_MOVES, flag, max_shuffles};
use crate::board::{Board, EMPTY, Gravity, MAX_KIND, MAX_SIDE, Move};
use crate::error::Error;
use crate::game::{Game, History, Limits, OnStuck, Rules, Shuffle, Tally, Turn};
use crate::rules;
use crate::solve::Verdict;

/// Far above any real value, and low enough that no score can overflow.
const MAX_POINTS: u32 = 100_000;
const MAX_SCORE: u32 = 1_000_000_000;

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self, field: &str, max: u32) -> Result<u32, Error> {
        let mut value = 0u64;
        for shift in (0..35).step_by(7) {
            let Some(&byte) = self.0.split_off_first() else { break };
            value |= u64::from(byte & 127) << shift;
            if byte < 128 && value <= max.into() {
                return Ok(value as u32);
            } else if byte < 128 {
                break;
            }
        }
        Err(damaged(field))
    }

    fn any(&mut self, field: &str) -> Result<u32, Error> {
        self.number(field, u32::MAX)
    }

    fn up_to(&mut self, field: &str, max: usize) -> Result<usize, Error> {
        Ok(self.number(field, max as u32)? as usize)
    }

    fn pair(&mut self, field: &str, board: &Board) -> Result<Move, Error> {
        let mut cell = || self.up_to(field, board.kinds.len() - 1).map(|index| board.cell(index));
        Ok(Move { a: cell()?, b: cell()? })
    }

    /// New kinds for the occupied cells of `shape`.
    fn kinds(&mut self, field: &str, mut shape: Board) -> Result<Board, Error> {
        for kind in shape.kinds.iter_mut().filter(|kind| **kind != EMPTY) {
            *kind = self.number(field, MAX_KIND.into())? as u8;
        }
        Ok(shape)
    }
}

pub fn load(text: &str) -> Result<Game, Error> {
    let bytes = envelope::open(text)?;
    let input = &mut Reader(&bytes);

    let flags = input.number("flags", flag::ALL)?;
    let has = |flag| flags & flag != 0;
    let gravity = Gravity::all().nth(input.any("gravity")? as usize).ok_or_else(|| damaged("gravity"))?;
    let mut limit = || input.any("limits");
    let limits = match has(flag::TIMED) {
        true => Some(Limits { time_ms: limit()?, bonus_ms: limit()?, hints: limit()?, shuffles: limit()? }),
        false => None,
    };
    let on_stuck = if has(flag::WAIT) { OnStuck::Wait } else { OnStuck::Shuffle };
    let tally = Tally {
        elapsed_ms: input.any("tally")?,
        hints: input.any("tally")?,
        shuffles: input.any("tally")?,
        assisted: has(flag::ASSISTED),
        autoplayed: has(flag::AUTOPLAYED),
    };
    let score = input.number("score", MAX_SCORE)?;
    let (rows, cols) = (input.up_to("board", MAX_SIDE)?, input.up_to("board", MAX_SIDE)?);
    let board = input.kinds("board", Board::filled(rows, cols, 1).map_err(|_| damaged("board"))?)?;

    let mut game = Game::given(board.clone(), Rules { gravity, on_stuck, limits });
    game.history = History::new(board, score);
    game.tally = tally;
    let mut shuffles = 0;
    for _ in 0..input.any("turns")? {
        let turn = read_turn(input, &game)?;
        shuffles += usize::from(turn.shuffle.is_some());
        if shuffles > max_shuffles(game.board()) {
            return Err(damaged("turns"));
        }
        game.record(turn);
    }
    let cursor = input.up_to("cursor", game.history.cursor())?;
    let selected = input.up_to("selected", rows * cols)?.checked_sub(1);
    read_solutions(input, &mut game)?;

    game.history.seek(cursor);
    game.selected = selected.map(|index| game.board().cell(index));
    if game.selected.is_some_and(|cell| game.board().kind(cell) == EMPTY) {
        return Err(damaged("selected"));
    }
    if !input.0.is_empty() {
        return Err(damaged("end"));
    }
    if has(flag::PAUSED) {
        game.pause();
        game.take_effects();
    }
    Ok(game)
}

fn read_turn(input: &mut Reader, game: &Game) -> Result<Turn, Error> {
    let parts = input.number("turns", flag::MATCH | flag::SHUFFLE)?;
    let last_ms = game.history.reached_ms();
    let at_ms = last_ms + input.number("turns", u32::MAX - last_ms)?;
    let mut turn = Turn { matched: None, shuffle: None, at_ms, points: 0 };
    let mut board = game.board().clone();
    if parts & flag::MATCH != 0 {
        let pair = input.pair("match", &board)?;
        turn.matched =
            Some(rules::play(&mut board, pair, game.rules.gravity).ok_or_else(|| damaged("match"))?);
        turn.points = input.number("points", MAX_POINTS)?;
    }
    if parts & flag::SHUFFLE != 0 {
        let after = input.kinds("shuffle", board.clone())?;
        if board.remaining() < 2 || after.counts() != board.counts() {
            return Err(damaged("shuffle"));
        }
        turn.shuffle = Some(Box::new(Shuffle { before: board, after }));
    }
    if parts == 0 { Err(damaged("turns")) } else { Ok(turn) }
}

fn read_solutions(input: &mut Reader, game: &mut Game) -> Result<(), Error> {
    let mut room = MAX_SOLUTION_MOVES;
    game.history.seek(0);
    for _ in 0..input.any("solutions")? {
        let at = input.up_to("solutions", game.history.turns().len())?;
        if at < game.history.cursor() {
            return Err(damaged("solutions"));
        }
        game.history.seek(at);
        let board = game.history.board();
        let pairs = board.remaining() / 2;
        room = room.checked_sub(pairs.max(1)).ok_or_else(|| damaged("solutions"))?;
        let moves = (0..pairs).map(|_| input.pair("solutions", board)).collect::<Result<Vec<_>, _>>()?;
        if !rules::clears(board, &moves, game.rules.gravity) {
            return Err(damaged("solutions"));
        }
        game.oracle.learn(at, Verdict::Winnable(moves));
    }
    Ok(())
}
