//! Marking a program's answers to a suite.

mod align;
pub mod answers;
pub mod class;
mod diagnosis;
pub mod files;
pub mod notes;
pub mod verdict;

use super::mistake::{Harm, Mistake};
use super::position::{self, Place};
use super::suite::{Case, Category, Suite};
use answers::{Answer, Entry};
use notes::Note;
use serde::Serialize;
use verdict::Fault;

/// The most bytes of answers that are read.
pub const MOST_BYTES: usize = 8_000_000;
const MOST_QUOTED: usize = 120;
const MOST_STRAY: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub summary: Summary,
    pub wrong: Vec<Wrong>,
    /// The first few lines that are not answers. `stray_count` counts them all.
    pub stray: Vec<Line>,
    pub stray_count: usize,
    /// How many more answers there are than cases.
    pub extra: usize,
}

/// One student's line in the class's table.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// From 0 to 100. See [`mark`].
    pub mark: usize,
    pub right: usize,
    pub count: usize,
    /// Those that the suite has.
    pub categories: Vec<Score>,
    pub mistake: Option<Mistake>,
    /// Why the mark may not be the program's.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub name: Category,
    pub right: usize,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Wrong {
    /// From 1.
    pub case: usize,
    pub category: Category,
    pub ends: [Place; 2],
    pub fault: Fault,
    /// Where the path goes wrong.
    pub cell: Option<Place>,
    pub given: Option<Line>,
    pub points: Vec<Place>,
    pub expected: String,
}

impl Report {
    pub fn is_all_right(&self) -> bool {
        self.wrong.is_empty() && self.extra == 0
    }
}

pub fn check(suite: &Suite, text: &str) -> Report {
    let judge = |entry: &Entry, index: usize| match &entry.answer {
        Some(answer) => verdict::judge(&suite.cases[index], answer, suite.paths),
        None => Err((Fault::Unreadable, None)),
    };
    let entries = answers::entries(text);
    let aligned = align::align(&entries, suite, |entry, index| judge(entry, index).is_ok());

    let mut wrong = Vec::new();
    for (index, case) in suite.cases.iter().enumerate() {
        let entry = aligned.answers.get(index).copied();
        let Err((fault, cell)) = entry.map_or(Err((Fault::Missing, None)), |entry| judge(entry, index))
        else {
            continue;
        };
        let points = match entry.and_then(|entry| entry.answer.as_ref()) {
            Some(Answer::Points(points)) => points.iter().copied().map(position::place).collect(),
            _ => Vec::new(),
        };
        wrong.push(Wrong {
            case: index + 1,
            category: case.category,
            ends: case.ends.map(position::place),
            fault,
            cell: cell.map(position::place),
            given: entry.map(quote),
            points,
            expected: suite.answer_line(case),
        });
    }
    let mut summary = summarise(suite, &wrong, aligned.answers.len());
    summary.notes = notes::notes(suite, &aligned, &wrong, summary.mistake.is_some());
    Report {
        summary,
        wrong,
        stray: aligned.stray.iter().copied().take(MOST_STRAY).map(quote).collect(),
        stray_count: aligned.stray.len(),
        extra: aligned.extra,
    }
}

/// The answers to `count` cases once `pasted` has gone into a field, which then holds `joined`. A new set of answers
/// takes the place of the old, and a few lines only mend it.
pub fn after_paste<'a>(count: usize, joined: &'a str, pasted: &'a str) -> &'a str {
    let answers_in = |text| answers::entries(text).iter().filter(|entry| entry.answer.is_some()).count();
    let added = answers_in(pasted);
    if added >= count || (added * 2 >= count && answers_in(joined) > count) { pasted } else { joined }
}

fn quote(entry: &Entry) -> Line {
    let letters = entry.text.trim().chars().take(MOST_QUOTED);
    Line {
        line: entry.line,
        text: letters.map(|letter| if letter.is_control() { ' ' } else { letter }).collect(),
    }
}

/// `wrong` holds the wrong answers to these cases.
fn scores(cases: &[Case], wrong: &[Wrong]) -> Vec<Score> {
    let score = |name| {
        let count = cases.iter().filter(|case| case.category == name).count();
        Score { name, right: count - wrong.iter().filter(|wrong| wrong.category == name).count(), count }
    };
    Category::ALL.into_iter().map(score).filter(|score| score.count > 0).collect()
}

fn summarise(suite: &Suite, wrong: &[Wrong], answered: usize) -> Summary {
    let categories = scores(&suite.cases, wrong);
    // A classic mistake misses a path or finds a worse one, so other faults say nothing about it.
    let mut harms = vec![Harm::None; answered];
    for wrong in wrong {
        match wrong.fault {
            Fault::MissedPath => harms[wrong.case - 1] = Harm::MissedPath,
            Fault::MoreTurns | Fault::Longer => harms[wrong.case - 1] = Harm::WorsePath,
            _ => {}
        }
    }
    let count = suite.cases.len();
    let mistake = diagnosis::diagnose(suite, &harms);
    Summary {
        mark: mark(&categories),
        right: count - wrong.len(),
        count,
        categories,
        mistake,
        notes: Vec::new(),
    }
}

/// The share of the pairs with a path that are right, less the share of the others that are wrong.
///
/// So always saying no, or always yes, earns nothing. It is rounded down: 100 means that all are right.
fn mark(scores: &[Score]) -> usize {
    let sum = |has_path: bool| {
        let group = scores
            .iter()
            .filter(|score| has_path != matches!(score.name, Category::Kinds | Category::Blocked));
        let (right, count) =
            group.fold((0, 0), |sum, score| (sum.0 + score.right as u64, sum.1 + score.count as u64));
        if count == 0 { (1, 1) } else { (right, count) }
    };
    let ((joined_right, joined), (apart_right, apart)) = (sum(true), sum(false));
    (100 * (joined_right * apart).saturating_sub((apart - apart_right) * joined) / (joined * apart)) as usize
}
