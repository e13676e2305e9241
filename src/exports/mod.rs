//! The public JavaScript functions. See docs/interface.md.

mod handle;
mod trace;

use boundary::options::{self, fresh_seed};
use boundary::output::{self, SolveResult};
use boundary::{args, given_board, list, to_js};
use handle::{AnyGame, Handle};
use play::modes::{Mode, Session};
use rules::error::Error;
use rules::solve::{self as solver, DEFAULT_NODES, Question, Verdict};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Options")]
    pub type AnyOptions;

    #[wasm_bindgen(typescript_type = "{ nodes?: number }")]
    pub type AnyBudget;
}

/// Starts a game. With no options, it is a random `medium` deal.
#[wasm_bindgen]
pub fn new_game(options: Option<AnyOptions>) -> Result<Handle, Error> {
    let given = options.map_or(JsValue::UNDEFINED, JsValue::from);
    let (mut options, pairs) = (options::read(&given)?, list::options(&given, list::read)?);
    options.board = given_board::read(&given)?.map(|(board, _)| board);
    Ok(Session::new(Mode::Puzzle(None), pairs.start(&options, fresh_seed)?).into())
}

/// Picks a cell, as a tap would.
#[wasm_bindgen(unchecked_return_type = "ClickResult")]
pub fn click(
    game: &AnyGame,
    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
) -> Result<JsValue, Error> {
    game.dispatch("pick", Some([args::coordinate("row", row)?, args::coordinate("col", col)?]))
}

/// A legal move, which keeps the game winnable whenever a win is known. Clears the selection.
#[wasm_bindgen(unchecked_return_type = "Hint | null")]
pub fn hint(game: &AnyGame) -> Result<JsValue, Error> {
    if let Some(Question { board, gravity }) = Question::from_bytes(&game.ask_for_bytes("search")?) {
        game.tell("accept", &solver::solve(&board, gravity, DEFAULT_NODES))?;
    }
    let hint = game.dispatch("hint", None)?;
    if hint.is_null() {
        game.act("deselect")?;
    }
    Ok(hint)
}

/// Deals the remaining tiles again, so that they can be cleared. Tells whether it did.
#[wasm_bindgen]
pub fn shuffle(game: &AnyGame) -> Result<bool, Error> {
    game.act("shuffle")
}

/// Takes back a match or a shuffle. Tells whether it did.
#[wasm_bindgen]
pub fn undo(game: &AnyGame) -> Result<bool, Error> {
    game.act("undo")
}

/// Repeats what was last taken back. Tells whether it did.
#[wasm_bindgen]
pub fn redo(game: &AnyGame) -> Result<bool, Error> {
    game.act("redo")
}

/// Stops the clock and hides the tiles. Tells whether it did.
#[wasm_bindgen]
pub fn pause(game: &AnyGame) -> Result<bool, Error> {
    game.act("pause")
}

/// Ends a pause. Tells whether it did.
#[wasm_bindgen]
pub fn resume(game: &AnyGame) -> Result<bool, Error> {
    game.act("resume")
}

/// Goes back to the first board, with the clock and the score at zero. It always does.
#[wasm_bindgen]
pub fn restart(game: &AnyGame) -> Result<bool, Error> {
    game.act("restart")
}

/// A copy of the present position.
#[wasm_bindgen(unchecked_return_type = "State")]
pub fn state(game: &AnyGame) -> Result<JsValue, Error> {
    game.ask("state")
}

/// Every legal move, in reading order.
#[wasm_bindgen(unchecked_return_type = "Move[]")]
pub fn moves(game: &AnyGame) -> Result<JsValue, Error> {
    Ok(to_js(&output::moves(&game.position()?.board.moves())))
}

/// Whether the position can be cleared with no shuffle. `nodes` caps the positions searched.
#[wasm_bindgen(unchecked_return_type = "SolveResult")]
pub fn solve(game: &AnyGame, budget: Option<AnyBudget>) -> Result<JsValue, Error> {
    let nodes = match &args::fields(&budget.map_or(JsValue::UNDEFINED, JsValue::from), &["nodes"])?[0] {
        Some(nodes) => args::count("nodes", nodes)?,
        None => DEFAULT_NODES,
    };
    let mut verdict = Verdict::from_bytes(&game.ask_for_bytes("known")?);
    if verdict == Verdict::Unknown {
        let Question { board, gravity } = game.position()?;
        verdict = solver::solve(&board, gravity, nodes);
        // Hints could not have found this out by themselves.
        if nodes > DEFAULT_NODES {
            game.tell("learn", &verdict)?;
        }
    }
    Ok(to_js(&SolveResult::from(verdict)))
}

/// The whole game as text, which `load` reads in this release and every later one.
#[wasm_bindgen(unchecked_return_type = "string")]
pub fn save(game: &AnyGame) -> Result<JsValue, Error> {
    game.ask("save")
}

/// A game from the text that `save` gave.
#[wasm_bindgen]
pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Result<Handle, Error> {
    Session::open(Mode::Puzzle(None), Some(&args::text("text", text)?), fresh_seed).map(Handle::from)
}
