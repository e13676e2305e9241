//! What is known about winning from each position of a history, and the work of finding out more.
//!
//! Between two shuffles, a win from one position is a win from all before it, and a loss is a loss
//! from all after it. So each such stretch keeps just its latest win and its earliest loss.

use super::history::{History, Turn};
use super::repair::{Progress, Repair};
use crate::board::{Gravity, Move};
use crate::solve::{DEFAULT_NODES, Solver, Verdict};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Winnable,
    Unwinnable,
    Unknown,
}

/// Moves that clear the board from position `at`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub at: usize,
    pub moves: VecDeque<Move>,
}

/// The positions from a deal or shuffle up to the next shuffle.
#[derive(Default)]
struct Stretch {
    start: usize,
    win: Option<Win>,
    lost_from: Option<usize>,
    /// Positions on which the solver spent its whole budget.
    undecided: Vec<usize>,
}

enum Method {
    Repair(Box<Repair>),
    Search(Box<Solver>),
}

pub struct Oracle {
    gravity: Gravity,
    stretches: Vec<Stretch>,
    /// The position being worked on.
    job: Option<(usize, Method)>,
}

fn pairs(turns: &[Turn]) -> impl Iterator<Item = Move> {
    turns.iter().filter_map(|turn| turn.matched.as_ref()).map(|matched| matched.pair)
}

impl Oracle {
    pub fn new(gravity: Gravity) -> Self {
        Self { gravity, stretches: vec![Stretch::default()], job: None }
    }

    fn stretch_index(&self, position: usize) -> usize {
        self.stretches.partition_point(|stretch| stretch.start <= position) - 1
    }

    fn stretch(&self, position: usize) -> &Stretch {
        &self.stretches[self.stretch_index(position)]
    }

    pub fn outlook(&self, position: usize) -> Outlook {
        let stretch = self.stretch(position);
        if stretch.win.as_ref().is_some_and(|win| position <= win.at) {
            Outlook::Winnable
        } else if stretch.lost_from.is_some_and(|lost| lost <= position) {
            Outlook::Unwinnable
        } else {
            Outlook::Unknown
        }
    }

    /// The moves that are known to win from a position.
    pub fn solution(&self, history: &History, position: usize) -> Option<impl Iterator<Item = Move>> {
        let win = self.latest_win(position)?;
        Some(pairs(history.turns().get(position..win.at)?).chain(win.moves.iter().copied()))
    }

    /// The latest position before this one that is known to be winnable.
    pub fn last_winnable(&self, position: usize) -> Option<usize> {
        let before = position.checked_sub(1)?;
        let stretches = &self.stretches[..=self.stretch_index(before)];
        stretches.iter().rev().find_map(|stretch| stretch.win.as_ref()).map(|win| win.at.min(before))
    }

    /// The latest known win in the stretch that holds this position.
    pub fn latest_win(&self, position: usize) -> Option<&Win> {
        self.stretch(position).win.as_ref()
    }

    /// The latest known win of each stretch.
    pub fn wins(&self) -> impl DoubleEndedIterator<Item = &Win> {
        self.stretches.iter().filter_map(|stretch| stretch.win.as_ref())
    }

    pub fn learn(&mut self, position: usize, verdict: Verdict) {
        let index = self.stretch_index(position);
        let stretch = &mut self.stretches[index];
        match verdict {
            Verdict::Winnable(moves) => stretch.win = Some(Win { at: position, moves: moves.into() }),
            Verdict::Unwinnable => stretch.lost_from = Some(position),
            Verdict::Unknown => stretch.undecided.push(position),
        }
    }

    /// Lets go of whatever was known only through the turns that can be redone.
    pub fn forget_future(&mut self, history: &History) {
        let cursor = history.cursor();
        let relies_on_future = self.latest_win(cursor).is_some_and(|win| win.at > cursor);
        let rebased = self.solution(history, cursor).filter(|_| relies_on_future).map(Iterator::collect);
        if let Some(moves) = rebased {
            self.learn(cursor, Verdict::Winnable(moves));
        }
        let index = self.stretch_index(cursor);
        self.stretches.truncate(index + 1);
        let stretch = &mut self.stretches[index];
        stretch.lost_from.take_if(|lost| *lost > cursor);
        stretch.undecided.retain(|&position| position <= cursor);
        self.job = None;
    }

    /// Follows a turn that is about to be pushed on the history.
    pub fn follow(&mut self, history: &History, turn: &Turn) {
        self.forget_future(history);
        let cursor = history.cursor();
        if turn.shuffle.is_some() {
            self.stretches.push(Stretch { start: cursor + 1, ..Stretch::default() });
        } else if let Some(Stretch { win: Some(win), .. }) = self.stretches.last_mut()
            && let Some(matched) = &turn.matched
            && win.at == cursor
            && win
                .moves
                .front()
                .is_some_and(|next| Move::new(next.a, next.b) == Move::new(matched.pair.a, matched.pair.b))
        {
            win.at += 1;
            win.moves.pop_front();
        }
    }

    /// The position worth working on: the present one or, if that is lost, the middle of the
    /// unknown ones before it, so that a rewind goes back no further than it must.
    fn question(&self, cursor: usize) -> Option<usize> {
        let stretch = self.stretch(cursor);
        match self.outlook(cursor) {
            Outlook::Winnable => None,
            Outlook::Unknown => (!stretch.undecided.contains(&cursor)).then_some(cursor),
            Outlook::Unwinnable => {
                let low = stretch.win.as_ref().map_or(stretch.start, |win| win.at + 1);
                let high =
                    stretch.undecided.iter().chain(&stretch.lost_from).filter(|&&at| at >= low).min()?;
                (low < *high).then(|| (low + high) / 2)
            }
        }
    }

    /// Whether more thought cannot tell more about this position.
    pub fn has_settled(&self, position: usize) -> bool {
        self.question(position) != Some(position)
    }

    /// Does about `nodes` positions' worth of work. Tells whether there is more to do.
    pub fn think(&mut self, history: &History, nodes: u32) -> bool {
        let Some(position) = self.question(history.cursor()) else {
            self.job = None;
            return false;
        };
        let job = self.job.take();
        let search = || {
            Method::Search(Box::new(Solver::new(&history.board_at(position), self.gravity, DEFAULT_NODES)))
        };
        let mut method = match (job, self.latest_win(position)) {
            (Some((at, method)), _) if at == position => method,
            (_, Some(win)) => {
                let strayed = pairs(&history.turns()[win.at..position]).collect();
                let repair = Repair::new(history.board_at(win.at), self.gravity, win.moves.clone(), strayed);
                Method::Repair(Box::new(repair))
            }
            (_, None) => search(),
        };
        let verdict = match &mut method {
            Method::Search(solver) => solver.run(nodes),
            Method::Repair(repair) => {
                match (0..nodes).map(|_| repair.step()).find(|step| !matches!(step, Progress::Working)) {
                    Some(Progress::Mended(moves)) => Some(Verdict::Winnable(moves)),
                    Some(_) => {
                        method = search();
                        None
                    }
                    None => None,
                }
            }
        };
        match verdict {
            Some(verdict) => self.learn(position, verdict),
            None => self.job = Some((position, method)),
        }
        self.question(history.cursor()).is_some()
    }
}
