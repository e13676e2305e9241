//! Reading a save. Nothing in it is trusted: every entry and solution is replayed by the rules.

use super::envelope::{self, damaged};
use super::numbers::Reader;
use super::sections::Sections;
use super::{MAX_SOLUTION_MOVES, flag, hint, max_shuffles, part};
use crate::game::{Action, Entry, Game, Log, Shuffle, Tally, Totals};
use rules::board::{Board, Gravity, MAX_KIND, MAX_SIDE, Move, Tile, tile};
use rules::error::Error;
use rules::solve::Verdict;
use rules::{Item, Limits, OnStuck, Rules};

/// Far above any real value, and low enough that no score can overflow.
const MAX_POINTS: u32 = 100_000;
const MAX_SCORE: u32 = 1_000_000_000;

pub fn load(text: &str) -> Result<Game, Error> {
    let (version, bytes) = envelope::open(text)?;
    let input = &mut Reader(&bytes);
    let is_first_version = version == 1;
    let sections = if is_first_version { Sections::default() } else { Sections::read(input)? };

    let flags = input.number("flags", if is_first_version { flag::ALL_OF_VERSION_1 } else { flag::ALL })?;
    let has = |flag| flags & flag != 0;
    let gravity = Gravity::all().nth(input.any("gravity")? as usize).ok_or_else(|| damaged("gravity"))?;
    let mut limit = || input.any("limits");
    let limits = match has(flag::TIMED) {
        true => Some(Limits { time_ms: limit()?, bonus_ms: limit()?, hints: limit()?, shuffles: limit()? }),
        false => None,
    };
    let on_stuck = if has(flag::WAIT) { OnStuck::Wait } else { OnStuck::Shuffle };
    let rules = Rules { gravity, on_stuck, limits, goal: sections.goal, items: has(flag::ITEMS) };
    let tally = Tally {
        played_ms: input.any("tally")?,
        hints: input.any("tally")?,
        shuffles: input.any("tally")?,
        assisted: has(flag::ASSISTED),
        autoplayed: has(flag::AUTOPLAYED),
        won_before: has(flag::WON_BEFORE),
        continued: has(flag::CONTINUED),
    };
    let totals = Totals { score: input.number("score", MAX_SCORE)?, ..sections.carried };
    let (rows, cols) = (input.up_to("board", MAX_SIDE)?, input.up_to("board", MAX_SIDE)?);
    let mut board = Board::filled(rows, cols, 1).map_err(|_| damaged("board"))?;
    board.set_path_rule(sections.path_rule);
    read_cells(input, "board", &mut board)?;
    if is_first_version && board.has_terrain() {
        return Err(damaged("board"));
    }

    let mut game = Game::given(board.clone(), rules);
    game.log = Log::new(board, totals);
    game.tally = tally;
    game.attachments = sections.attachments;
    read_log(input, &mut game, if is_first_version { part::ALL_OF_VERSION_1 } else { part::ALL })?;
    let position = input.up_to("cursor", game.log.position())?;
    let selected = input.up_to("selected", rows * cols)?.checked_sub(1);
    read_solutions(input, &mut game)?;

    game.go_to(position);
    game.selected = selected.map(|index| game.board().cell(index));
    if selected.is_some_and(|index| !tile::can_match(game.board().bytes()[index])) {
        return Err(damaged("selected"));
    }
    input.end("end")?;
    hint::restore(&mut game);
    if has(flag::PAUSED) {
        game.apply(Action::Pause);
    }
    Ok(game)
}

/// Every cell, packed as the board packs it.
fn read_cells(input: &mut Reader, field: &str, board: &mut Board) -> Result<(), Error> {
    for byte in board.bytes_mut() {
        *byte = input.number(field, u8::MAX.into())? as u8;
        if !tile::is_valid(*byte) {
            return Err(damaged(field));
        }
    }
    Ok(())
}

fn read_log(input: &mut Reader, game: &mut Game, known_parts: u32) -> Result<(), Error> {
    let mut shuffles = 0;
    for _ in 0..input.any("turns")? {
        let parts = input.number("turns", known_parts)?;
        let entry = read_entry(input, game, parts)?;
        shuffles += usize::from(entry.shuffle.is_some());
        if shuffles > max_shuffles(game.board()) {
            return Err(damaged("turns"));
        }
        game.record(entry);
    }
    Ok(())
}

pub fn read_entry(input: &mut Reader, game: &Game, parts: u32) -> Result<Entry, Error> {
    let has = |part| parts & part != 0;
    let last_ms = game.log.reached_ms();
    let at_ms = last_ms + input.number("turns", u32::MAX - last_ms)?;
    let mut item =
        |part| has(part).then(|| input.up_to("item", Item::ALL.len() - 1).map(|code| Item::ALL[code]));
    let (spent, earned) = (item(part::SPENT).transpose()?, item(part::EARNED).transpose()?);
    // What each item goes with, and what there may be without one.
    let is_coherent = match (spent, parts & !part::WHOLE_BOARD & !part::SPENT) {
        (None | Some(Item::Shuffle), part::SHUFFLE) | (Some(Item::Hint | Item::Freeze), 0) => true,
        (None | Some(Item::Hammer), _) => has(part::MATCH),
        _ => false,
    };
    if !is_coherent || spent.is_some_and(|item| !game.holds(item)) {
        return Err(damaged(if spent.is_some() { "item" } else { "turns" }));
    }

    let mut entry = Entry { at_ms, spent, earned, ..Entry::default() };
    let mut board = game.board().clone();
    if has(part::MATCH) {
        let picks = input.cells("match", &board)?;
        let take = if spent == Some(Item::Hammer) { rules::hammer } else { rules::play };
        entry.matched = Some(take(&mut board, picks, game.rules.gravity).ok_or_else(|| damaged("match"))?);
        entry.points = input.number("points", MAX_POINTS)?;
    }
    if has(part::SHUFFLE) {
        entry.shuffle = Some(Box::new(read_shuffle(input, board, has(part::WHOLE_BOARD))?));
    }
    Ok(entry)
}

fn read_shuffle(input: &mut Reader, before: Board, is_whole_board: bool) -> Result<Shuffle, Error> {
    let mut after = before.clone();
    if is_whole_board {
        read_cells(input, "shuffle", &mut after)?;
    } else {
        for cell in before.tiles() {
            let kind = input.number("shuffle", MAX_KIND.into())? as u8;
            after.set_tile(cell, Tile { kind, ice: kind > 0 && before.has_ice(cell) });
        }
    }
    let is_fair = before.remaining() >= 2
        && after.counts() == before.counts()
        && after.stones().eq(before.stones())
        && after.ice().all(|cell| before.has_ice(cell));
    if is_fair { Ok(Shuffle { before, after }) } else { Err(damaged("shuffle")) }
}

fn read_solutions(input: &mut Reader, game: &mut Game) -> Result<(), Error> {
    let mut room = MAX_SOLUTION_MOVES;
    game.log.seek(0);
    for _ in 0..input.any("solutions")? {
        let at = input.up_to("solutions", game.log.entries().len())?;
        if at < game.log.position() {
            return Err(damaged("solutions"));
        }
        game.log.seek(at);
        let board = game.log.board();
        let pairs = board.remaining() / 2;
        room = room.checked_sub(pairs.max(1)).ok_or_else(|| damaged("solutions"))?;
        let mut moves = Vec::new();
        for _ in 0..pairs {
            let [a, b] = input.cells("solutions", board)?;
            moves.push(Move::new(a, b));
        }
        if !rules::clears(board, &moves, game.rules.gravity) {
            return Err(damaged("solutions"));
        }
        game.knowledge.learn(at, Verdict::Winnable(moves));
    }
    Ok(())
}
