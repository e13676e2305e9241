//! Whether the game's goal is in reach by matches alone.
//!
//! [`Knowledge`](super::Knowledge) is about clearing the board. That settles a goal to collect or thaw only one way,
//! since either may be met on a board that cannot be cleared, and a combo needs enough pairs besides. What it
//! leaves open goes to a short search, which needs no solver.

use super::{Game, Outlook, Status, Totals, goal};
use rules::board::{Board, Move};
use rules::hash::fnv1a;
use rules::{Goal, Rules};

/// For one search, in cells and moves looked at. It is about a thousand positions of a large level.
const BUDGET: usize = 150_000;

/// A board, and those of the totals that count toward the goal.
#[derive(Clone, PartialEq)]
struct Standing {
    board: Board,
    totals: Totals,
}

/// The outlook from a standing, and the first move of its win.
type Finding = (Outlook, Option<Move>);

/// Depth first, one position at a time, so that it can run between frames.
struct Search {
    start: Standing,
    /// The standings on the way to the one in hand. Each one's last move is being tried, and the rest are to come.
    trail: Vec<(Standing, Vec<Move>)>,
    /// Hashes of boards, in order.
    seen: Vec<u64>,
    work: usize,
}

impl Search {
    fn new(start: Standing, goal: Goal) -> Self {
        let mut search = Self { start: start.clone(), trail: Vec::new(), seen: Vec::new(), work: 0 };
        search.enter(start, goal);
        search
    }

    fn enter(&mut self, standing: Standing, goal: Goal) {
        let board = &standing.board;
        let is_wanted =
            |pair: &Move| matches!(goal, Goal::Collect { kinds, .. } if board.kind(pair.a) <= kinds);
        let (wanted, mut moves): (Vec<_>, Vec<_>) = board.moves().into_iter().partition(is_wanted);
        moves.extend(wanted);
        self.work += moves.len();
        self.trail.push((standing, moves));
    }

    fn step(&mut self, Rules { goal, gravity, .. }: Rules) -> Option<Finding> {
        let Some((standing, moves)) = self.trail.last_mut() else { return Some((Outlook::Unwinnable, None)) };
        let Some(&pair) = moves.last() else {
            self.trail.pop();
            self.trail.last_mut()?.1.pop();
            return None;
        };
        let Standing { mut board, mut totals } = standing.clone();
        totals.add_match(&rules::play(&mut board, [pair.a, pair.b], gravity)?, 0, 0);
        if goal::is_met(goal, &board, &totals) {
            return Some((Outlook::Winnable, self.trail[0].1.last().copied()));
        }
        self.work += board.area();
        let hash = fnv1a(board.bytes());
        match self.seen.binary_search(&hash) {
            Ok(_) => _ = moves.pop(),
            Err(place) => {
                self.seen.insert(place, hash);
                self.enter(Standing { board, totals }, goal);
            }
        }
        (self.work > BUDGET).then_some((Outlook::Unknown, None))
    }
}

/// The searches of one game. They go by standing and not by position, so nothing that is done to the log outdates them.
#[derive(Default)]
pub(super) struct Searches {
    done: Vec<(Standing, Finding)>,
    begun: Option<Search>,
}

impl Game {
    /// Whether the goal can be met by matches alone, as far as is known.
    pub fn goal_outlook(&self) -> Outlook {
        match self.status() {
            Status::Won => Outlook::Winnable,
            Status::Stuck => Outlook::Unwinnable,
            _ => self.finding_at(self.log.position()).map_or(Outlook::Unknown, |(outlook, _)| outlook),
        }
    }

    /// The first move of a known way to the goal.
    pub(super) fn winning_move(&self) -> Option<Move> {
        self.finding_at(self.log.position()).ok()?.1
    }

    /// Whether too few pairs are left for the goal's combo, which no shuffle can mend.
    pub(super) fn lacks_pairs(&self) -> bool {
        self.status() != Status::Won && self.lacks_pairs_at(self.log.position())
    }

    fn lacks_pairs_at(&self, position: usize) -> bool {
        let Goal::Combo { length } = self.rules.goal else { return false };
        let matched_since = self.totals().matches - self.log.totals_at(position).matches;
        self.combo_at(position) + self.board().pairs() as u32 + matched_since < length
    }

    /// The clock never turns back, so a player who goes back cannot count on the combo that they had there.
    fn combo_at(&self, position: usize) -> u32 {
        let counts = position == self.log.position() && matches!(self.rules.goal, Goal::Combo { .. });
        if counts { self.combo().0 } else { 0 }
    }

    /// What is known of the present position or an earlier one, or else what must be searched.
    fn finding_at(&self, position: usize) -> Result<Finding, Box<Standing>> {
        let clearing = self.knowledge.outlook(position);
        if self.lacks_pairs_at(position) {
            return Ok((Outlook::Unwinnable, None));
        } else if clearing == Outlook::Winnable || self.goal() == Goal::Clear {
            return Ok((
                clearing,
                self.knowledge.solution(&self.log, position).and_then(|mut moves| moves.next()),
            ));
        }
        let (combo, thawed) = (self.combo_at(position), self.log.totals_at(position).thawed);
        let standing = Standing {
            board: self.log.board_at(position),
            totals: Totals { combo, thawed, ..Totals::default() },
        };
        let found = self.searches.done.iter().find(|(start, _)| *start == standing);
        found.map(|(_, finding)| *finding).ok_or_else(|| Box::new(standing))
    }

    /// The latest position before the present one from which the goal is known to be in reach.
    pub(super) fn last_in_reach(&self) -> Option<usize> {
        (0..self.log.position()).rev().find(|&at| matches!(self.finding_at(at), Ok((Outlook::Winnable, _))))
    }

    pub(super) fn awaits_search(&self) -> bool {
        self.status() != Status::Won && self.finding_at(self.log.position()).is_err()
    }

    /// Searches from the present position and, until there is a win, from each one before it. Tells whether it had to.
    pub(super) fn search_for_goal(&mut self, steps: u32) -> bool {
        if self.goal() == Goal::Clear || self.status() == Status::Won {
            return false;
        }
        let mut findings = (0..=self.log.position()).rev().map(|at| self.finding_at(at));
        let Some(Err(start)) = findings.find(|found| matches!(found, Err(_) | Ok((Outlook::Winnable, _))))
        else {
            return false;
        };
        let begun = self.searches.begun.take().filter(|search| search.start == *start);
        let mut search = begun.unwrap_or_else(|| Search::new(*start, self.rules.goal));
        match (0..steps).find_map(|_| search.step(self.rules)) {
            Some(finding) => self.searches.done.push((search.start, finding)),
            None => self.searches.begun = Some(search),
        }
        true
    }
}
