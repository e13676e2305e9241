//! What is known about winning from each position of a log, and the work of finding out more.
//!
//! Along a run of legal matches, a win from one position is a win from all before it, and a loss is a
//! loss from all after it. A shuffle or a hammer ends such a segment. Each keeps just its latest win and its earliest loss.

use super::log::{Entry, Log};
use super::repair::{Progress, Repair};
use rules::board::{Gravity, Move};
use rules::solve::{DEFAULT_NODES, Solver, Verdict};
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

/// The positions from a deal, a shuffle or a hammer up to the next.
#[derive(Default)]
struct Segment {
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

pub struct Knowledge {
    gravity: Gravity,
    segments: Vec<Segment>,
    /// The position being worked on.
    job: Option<(usize, Method)>,
    /// The position whose search was last lent to another thread.
    lent: Option<usize>,
}

fn pairs(entries: &[Entry]) -> impl Iterator<Item = Move> {
    entries.iter().filter_map(|entry| entry.matched.as_ref()).map(|matched| matched.pair)
}

impl Knowledge {
    pub fn new(gravity: Gravity) -> Self {
        Self { gravity, segments: vec![Segment::default()], job: None, lent: None }
    }

    fn segment_index(&self, position: usize) -> usize {
        self.segments.partition_point(|segment| segment.start <= position) - 1
    }

    fn segment(&self, position: usize) -> &Segment {
        &self.segments[self.segment_index(position)]
    }

    pub fn outlook(&self, position: usize) -> Outlook {
        let segment = self.segment(position);
        if segment.win.as_ref().is_some_and(|win| position <= win.at) {
            Outlook::Winnable
        } else if segment.lost_from.is_some_and(|lost| lost <= position) {
            Outlook::Unwinnable
        } else {
            Outlook::Unknown
        }
    }

    /// The moves that are known to win from a position.
    pub fn solution(&self, log: &Log, position: usize) -> Option<impl Iterator<Item = Move>> {
        let win = self.latest_win(position)?;
        Some(pairs(log.entries().get(position..win.at)?).chain(win.moves.iter().copied()))
    }

    /// The latest position before this one that is known to be winnable.
    pub fn last_winnable(&self, position: usize) -> Option<usize> {
        let before = position.checked_sub(1)?;
        let segments = &self.segments[..=self.segment_index(before)];
        segments.iter().rev().find_map(|segment| segment.win.as_ref()).map(|win| win.at.min(before))
    }

    /// The latest known win in the segment that holds this position.
    pub fn latest_win(&self, position: usize) -> Option<&Win> {
        self.segment(position).win.as_ref()
    }

    /// The latest known win of each segment.
    pub fn wins(&self) -> impl DoubleEndedIterator<Item = &Win> {
        self.segments.iter().filter_map(|segment| segment.win.as_ref())
    }

    pub fn learn(&mut self, position: usize, verdict: Verdict) {
        let index = self.segment_index(position);
        let segment = &mut self.segments[index];
        match verdict {
            Verdict::Winnable(moves) => segment.win = Some(Win { at: position, moves: moves.into() }),
            Verdict::Unwinnable => segment.lost_from = Some(position),
            Verdict::Unknown => segment.undecided.push(position),
        }
    }

    /// Lets go of whatever was known only through the entries that can be redone.
    pub fn forget_future(&mut self, log: &Log) {
        let present = log.position();
        let relies_on_future = self.latest_win(present).is_some_and(|win| win.at > present);
        let rebased = self.solution(log, present).filter(|_| relies_on_future).map(Iterator::collect);
        if let Some(moves) = rebased {
            self.learn(present, Verdict::Winnable(moves));
        }
        let index = self.segment_index(present);
        self.segments.truncate(index + 1);
        let segment = &mut self.segments[index];
        segment.lost_from.take_if(|lost| *lost > present);
        segment.undecided.retain(|&position| position <= present);
        self.job = None;
        self.lent = None;
    }

    /// Follows an entry that is about to be pushed on the log.
    pub fn follow(&mut self, log: &Log, entry: &Entry) {
        self.forget_future(log);
        let present = log.position();
        if entry.shuffle.is_some() || entry.matched.as_ref().is_some_and(|matched| matched.hammered) {
            self.segments.push(Segment { start: present + 1, ..Segment::default() });
        } else if let Some(Segment { win: Some(win), .. }) = self.segments.last_mut()
            && win.at == present
        {
            match &entry.matched {
                None => win.at += 1,
                Some(matched) if win.moves.front() == Some(&matched.pair) => {
                    win.at += 1;
                    win.moves.pop_front();
                }
                Some(_) => {}
            }
        }
    }

    /// The position worth working on: the present one or, if that is lost, the middle of the
    /// unknown ones before it, so that a rewind goes back no further than it must.
    fn question(&self, present: usize) -> Option<usize> {
        let segment = self.segment(present);
        match self.outlook(present) {
            Outlook::Winnable => None,
            Outlook::Unknown => (!segment.undecided.contains(&present)).then_some(present),
            Outlook::Unwinnable => {
                let low = segment.win.as_ref().map_or(segment.start, |win| win.at + 1);
                let high =
                    segment.undecided.iter().chain(&segment.lost_from).filter(|&&at| at >= low).min()?;
                (low < *high).then(|| (low + high) / 2)
            }
        }
    }

    /// Whether more thought cannot tell more about this position.
    pub fn has_settled(&self, position: usize) -> bool {
        self.question(position) != Some(position)
    }

    /// The position that is being searched, for another thread to search instead. Mending is quick, and stays.
    pub fn lend(&mut self) -> Option<usize> {
        let Some((position, Method::Search(_))) = self.job else { return None };
        self.job = None;
        self.lent = Some(position);
        self.lent
    }

    /// Takes a verdict on the position that was lent, unless that has left the log or been decided since.
    pub fn accept(&mut self, verdict: Verdict) {
        if let Some(position) = self.lent.filter(|&position| self.outlook(position) == Outlook::Unknown) {
            self.learn(position, verdict);
        }
    }

    /// Does about `nodes` positions' worth of work. Tells whether there is more to do.
    pub fn think(&mut self, log: &Log, nodes: u32) -> bool {
        let Some(position) = self.question(log.position()) else {
            self.job = None;
            return false;
        };
        let job = self.job.take();
        let search =
            || Method::Search(Box::new(Solver::new(&log.board_at(position), self.gravity, DEFAULT_NODES)));
        let mut method = match (job, self.latest_win(position)) {
            (Some((at, method)), _) if at == position => method,
            (_, Some(win)) => {
                let strayed = pairs(&log.entries()[win.at..position]).collect();
                let repair = Repair::new(log.board_at(win.at), self.gravity, win.moves.clone(), strayed);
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
        self.question(log.position()).is_some()
    }
}
