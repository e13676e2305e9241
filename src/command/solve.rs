//! `lianliankan solve`.

use super::files::{named, read_text};
use super::{Outcome, Turns, print_json};
use lab::import::{Import, import};
use lab::position::{self, Position};
use readers::board::{Notation, Notice, Reading};
use rules::board::{Board, Gravity, PathRule};
use rules::error::MAX_TEXT;
use rules::path::Path;
use rules::solve::DEFAULT_NODES;
use rules::solve::Verdict;
use rules::solve::solve;
use serde_json::json;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A board as text, CSV, JSON or an array, or the input of HDU 1175 or POJ 1101; - for the standard input
    file: PathBuf,
    /// Where tiles slide after a match, such as down
    #[arg(long, default_value = "none")]
    gravity: Gravity,
    /// The symbol of an empty cell. With -1, 0 is a tile
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    empty: Option<String>,
    /// The symbol of a stone [default: * and #]
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    stone: Option<String>,
    /// Paths stay on the board
    #[arg(long)]
    no_ring: bool,
    /// The most turns in a path: 1 to 9, or any
    #[arg(long, default_value = "2")]
    turns: Turns,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> Outcome {
    let Arguments { file, gravity, empty, stone, no_ring, turns, json } = arguments;
    let text = read_text(&file, MAX_TEXT).map_err(|error| named(&file, error))?;
    let refusal = match import(&text, &Notation::with_options(empty, stone)) {
        Import::Board(Reading { mut board, notices, .. }) => {
            notices.iter().for_each(|&notice| eprintln!("{}", named(&file, sentence(notice))));
            board.set_path_rule(PathRule { ring: !no_ring, turns: turns.0 });
            return report(out, board, gravity, json);
        }
        Import::JudgeInput(Ok(input)) => {
            if json {
                let answers: Vec<String> = input.queries.iter().map(|&query| input.answer(query)).collect();
                print_json(out, &json!({ "layout": input.layout, "answers": answers }))?;
            } else {
                out.write_all(input.output().as_bytes())?;
            }
            return Ok(true);
        }
        Import::JudgeInput(Err(error)) => error.to_string(),
        Import::Doubtful(error, _) | Import::Refused(error) => error.to_string(),
        Import::Cases => {
            "These are test cases. `lianliankan cases answers --cases FILE` answers them.".into()
        }
        Import::WordList => "This looks like a list of words. The page's maker turns one into a game.".into(),
    };
    Err(named(&file, refusal).into())
}

fn report(out: &mut impl Write, board: Board, gravity: Gravity, as_json: bool) -> Outcome {
    let moves: Vec<Path> = board.moves().iter().filter_map(|pair| board.path(pair.a, pair.b)).collect();
    let (mut played, mut solution) = (board.clone(), Vec::new());
    let (verdict, sentence) = match solve(&board, gravity, DEFAULT_NODES) {
        Verdict::Winnable(pairs) => {
            solution = pairs.into_iter().map(|pair| played.play(pair, gravity)).collect::<Result<_, _>>()?;
            ("winnable", format!("Solution, with gravity {}:", gravity.name()))
        }
        Verdict::Unwinnable => ("unwinnable", "No solution: this board cannot be cleared.".into()),
        Verdict::Unknown => ("unknown", format!("Undecided after searching {DEFAULT_NODES} positions.")),
    };
    if as_json {
        let [moves, solution] =
            [moves, solution].map(|paths| paths.iter().map(position::places).collect::<Vec<_>>());
        let board = Position::from(&board).cells;
        print_json(
            out,
            &json!({ "board": board, "moves": moves, "verdict": verdict, "solution": solution }),
        )?;
        return Ok(true);
    }
    let rows = readers::board::write::rows(&board);
    writeln!(out, "Board, {} x {}:\n{rows}\n\nLegal moves: {}", board.rows(), board.cols(), moves.len())?;
    moves.iter().try_for_each(|path| writeln!(out, "  {}", describe(path)))?;
    writeln!(out, "\n{sentence}")?;
    (1..).zip(&solution).try_for_each(|(number, path)| writeln!(out, "{number:4}. {}", describe(path)))?;
    Ok(true)
}

fn describe(path: &Path) -> String {
    let points: Vec<String> = position::places(path).iter().map(|place| format!("{place:?}")).collect();
    format!("{}  (turns {}, length {})", points.join(" -> "), path.turns(), path.length())
}

fn sentence(notice: Notice) -> String {
    match notice {
        Notice::TrailingSeparator => "The separator that ends every row was not counted as a column.".into(),
        Notice::Title { line } => format!("Line {line} was skipped as a title or note."),
        Notice::PossibleRow { line } => {
            format!("Line {line} was skipped, though it is as wide as the board.")
        }
        Notice::SizeLine { line } => format!("Line {line} was taken as the board's size."),
        Notice::PossibleSize { line } => {
            format!("Line {line} was kept as a row, though it could be the size.")
        }
        Notice::OtherSize { line, rows, cols } => {
            format!("Line {line} declares {rows} x {cols}, but the rows differ.")
        }
        Notice::Labels => "The first row and column were skipped as labels.".into(),
        Notice::NumberedRows => "The first column was kept, though it could be the rows' numbers.".into(),
        Notice::BlankRow { line } => format!("Line {line} has only separators. It was kept as an empty row."),
        Notice::PossibleStone { line } => {
            format!("Line {line}: # started a comment. For a stone, give --stone '#'.")
        }
        Notice::PossibleTile { line } => {
            format!("Line {line}: 0 was read as empty. If it is a tile, give --empty '.'.")
        }
    }
}
