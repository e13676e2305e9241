//! One round: its board's shape, and what each of its tiles shows.

use super::{List, MAX_PER_ROUND};
use crate::game::{Attachment, Game, Log};
use crate::save::numbers::{Reader, Writer};
use rules::board::{Board, Cell, EMPTY};
use rules::error::Error;
use rules::hash::fnv1a;

/// Of its section in a save.
const TAG: u32 = 1;
/// Texts of up to this width fit four abreast on a phone. A letter counts 1, and a Chinese character 2.
const SHORT_TEXT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub count: u32,
    /// For each kind from 1 on, its row of the list, and the texts of its front and its back.
    pub kinds: Vec<(u32, [String; 2])>,
}

impl Round {
    pub fn new(list: &List, rows: &[usize], number: u32, count: u32) -> Self {
        let mut kinds = Vec::new();
        for &row in rows {
            let [front, back] = &list.pairs()[row];
            kinds.push((row as u32, [front.text.clone(), back.text.clone()]));
        }
        Self { number, count, kinds }
    }

    /// A narrow board, since text is wide. Cells to spare are emptied from the end, except those `kept`.
    pub fn shape(&self, stones: usize, kept: &[Cell]) -> Result<Board, Error> {
        let cells = 2 * self.kinds.len() + stones;
        let width = |text: &String| (text.len() + text.chars().count()) / 2;
        let is_short = self.kinds.iter().all(|(_, texts)| texts.iter().all(|text| width(text) <= SHORT_TEXT));
        let cols = match cells {
            ..=4 | 8 => 2,
            22.. => 4,
            12.. if is_short => 4,
            _ => 3,
        };
        let mut shape = Board::filled(cells.div_ceil(cols), cols, 1)?;
        // The last row's two ends go first, which leaves the board balanced.
        let area = shape.area();
        for index in [area - 1, area - cols].into_iter().chain((0..area).rev()) {
            if shape.remaining() > cells && !kept.contains(&shape.cell(index)) {
                shape.set(shape.cell(index), EMPTY);
            }
        }
        Ok(shape)
    }

    pub fn attach_to(&self, game: &mut Game) {
        let mut out = Writer::default();
        out.numbers(&[self.number, self.count]);
        for (row, texts) in &self.kinds {
            out.number(*row);
            for text in texts {
                out.number(text.len() as u32);
                out.0.extend(text.as_bytes());
            }
        }
        game.attachments.push(Attachment { tag: TAG, bytes: out.0 });
    }

    /// There is none in an ordinary game, or if a save's section does not fit its board.
    pub fn of(game: &Game) -> Option<Self> {
        const FIELD: &str = "faces";
        let input = &mut Reader(&game.attachments.iter().find(|attachment| attachment.tag == TAG)?.bytes);
        let mut round =
            Self { number: input.any(FIELD).ok()?, count: input.any(FIELD).ok()?, kinds: Vec::new() };
        while !input.0.is_empty() && round.kinds.len() < MAX_PER_ROUND {
            let row = input.any(FIELD).ok()?;
            let mut text = || str::from_utf8(input.bytes(FIELD).ok()?).ok().map(String::from);
            round.kinds.push((row, [text()?, text()?]));
        }
        let board = game.log().board_at(0);
        board.tiles().all(|cell| usize::from(board.kind(cell)) <= round.kinds.len()).then_some(round)
    }

    /// Each tile's text, in rows.
    pub fn faces(&self, game: &Game) -> Vec<Vec<Option<String>>> {
        let (board, fronts) = (game.board(), Fronts::of(game.log()));
        let mut rows = vec![Vec::new(); board.rows()];
        for cell in (0..board.area()).map(|index| board.cell(index)) {
            let text = board.tile(cell).map(|tile| {
                self.kinds[usize::from(tile.kind) - 1].1[usize::from(fronts.is_back(tile.kind, cell))].clone()
            });
            rows[cell.row as usize].push(text);
        }
        rows
    }
}

/// Where each kind's front lies, or lay when it was matched. Its other tile is the back.
///
/// The rules cannot tell the two apart, so this follows them through the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fronts(pub [Option<Cell>; MAX_PER_ROUND]);

impl Fronts {
    pub fn of(log: &Log) -> Self {
        let mut fronts = Self([None; MAX_PER_ROUND]);
        let board = log.board_at(0);
        fronts.choose(&board);
        let mut is_matched = [false; MAX_PER_ROUND];
        for entry in log.past() {
            if let Some(matched) = &entry.matched {
                for (kind, (front, is_matched)) in (1..).zip(fronts.0.iter_mut().zip(&mut is_matched)) {
                    *is_matched |= kind == matched.kind;
                    for slide in matched.slides.iter().filter(|_| !*is_matched) {
                        if *front == Some(board.cell(slide.from.into())) {
                            *front = Some(board.cell(slide.to.into()));
                        }
                    }
                }
            }
            if let Some(shuffle) = &entry.shuffle {
                fronts.choose(&shuffle.after);
            }
        }
        fronts
    }

    /// On a board just dealt or shuffled, a bit of its hash makes a kind's first tile the front, or its last.
    fn choose(&mut self, board: &Board) {
        let bits = fnv1a(board.bytes()) >> 24;
        for (kind, front) in (1..).zip(&mut self.0) {
            let mut twins = board.tiles().filter(|&cell| board.kind(cell) == kind);
            *front = twins.nth((bits >> kind & 1) as usize).or(*front);
        }
    }

    pub fn is_back(&self, kind: u8, cell: Cell) -> bool {
        self.0.get(usize::from(kind).wrapping_sub(1)).is_some_and(|&front| front != Some(cell))
    }
}
