//! What is known about winning from each position of a log, and the work of finding out more.
//!
//! Along a run of legal matches, a win from one position is a win from all before it, and a loss is a
//! loss from all after it. A shuffle or a hammer ends such a segment. Each keeps just its latest win and its earliest loss.

use super::log::{Entry, Log};
use super::repair::{Progress, Repair};
use rules::board::{Gravity, Move};
use rules::solve::{Question, Verdict};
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

/// How far the work on a game's outlook has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thought {
    /// There is nothing more to find out.
    Done,
    /// A known solution is being mended.
    Working,
    /// Only a search can tell. The solver is no part of a game, so that a page need not download it to play.
    Search(Question),
}

pub struct Knowledge {
    gravity: Gravity,
    segments: Vec<Segment>,
    /// A position, and the mending of a solution for it, unless that has failed.
    mending: Option<(usize, Option<Box<Repair>>)>,
    /// The position that a search was last asked for.
    asked: Option<usize>,
}

fn pairs(entries: &[Entry]) -> impl Iterator<Item = Move> {
    entries.iter().filter_map(|entry| entry.matched.as_ref()).map(|matched| matched.pair)
}

impl Knowledge {
    pub fn new(gravity: Gravity) -> Self {
        Self { gravity, segments: vec![Segment::default()], mending: None, asked: None }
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
        self.mending = None;
        self.asked = None;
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
    fn open_position(&self, present: usize) -> Option<usize> {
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
        self.open_position(position) != Some(position)
    }

    /// Takes the verdict of the last search, unless its position has left the log or been decided since.
    pub fn accept(&mut self, verdict: Verdict) {
        if let Some(position) = self.asked.filter(|&position| self.outlook(position) == Outlook::Unknown) {
            self.learn(position, verdict);
        }
    }

    /// Mends for up to `steps` moves.
    pub fn think(&mut self, log: &Log, steps: u32) -> Thought {
        let Some(position) = self.open_position(log.position()) else {
            self.mending = None;
            return Thought::Done;
        };
        let begun = self.mending.take().filter(|(at, _)| *at == position);
        let mut repair =
            begun.map_or_else(|| self.repair(log, position, None).map(Box::new), |(_, repair)| repair);
        let thought = match repair.as_mut().map_or(Progress::Failed, |repair| repair.run(steps)) {
            Progress::Working => Thought::Working,
            Progress::Mended(moves) => {
                self.learn(position, Verdict::Winnable(moves));
                return Thought::Working;
            }
            Progress::Failed => {
                (repair, self.asked) = (None, Some(position));
                Thought::Search(Question { board: log.board_at(position), gravity: self.gravity })
            }
        };
        self.mending = Some((position, repair));
        thought
    }

    /// Whether mending shows that a win follows this move from the present position.
    pub fn mends_after(&self, log: &Log, pair: Move) -> bool {
        let repair = self.repair(log, log.position(), Some(pair));
        repair.is_some_and(|mut repair| matches!(repair.run(u32::MAX), Progress::Mended(_)))
    }

    /// Starts to mend the latest known win for a position, or for the one after a `next` move from it.
    fn repair(&self, log: &Log, position: usize, next: Option<Move>) -> Option<Repair> {
        let from = self.latest_win(position)?.at.min(position);
        let strayed = pairs(&log.entries()[from..position]).chain(next).collect();
        Some(Repair::new(log.board_at(from), self.gravity, self.solution(log, from)?.collect(), strayed))
    }
}
