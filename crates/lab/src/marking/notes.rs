//! Signs that a mark says more about the file than about the program.

use super::align::Alignment;
use super::answers::Answer;
use super::verdict::Fault;
use super::{Wrong, mark, scores};
use crate::suite::Suite;
use serde::Serialize;
use std::fmt;

/// Text that is mostly something else still holds answers if it has this many.
const LEAST_ANSWERS: usize = 5;
/// Of n guesses, 99 sets in 100 earn less than this over the root of n.
const LUCKY_MARK: usize = 250;

/// The page has a sentence for each `name`, in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum Note {
    NoAnswers,
    /// Most paths do not join their case's tiles.
    OtherEnds,
    /// The yeses and noes fit the cases no better than chance.
    Guesses,
    /// The suite requires paths, and none is given.
    NoPaths,
    EndsEarly {
        answers: usize,
        cases: usize,
    },
    Extra {
        answers: usize,
        cases: usize,
    },
    /// There are this many whole sets of answers.
    Repeated {
        sets: usize,
    },
    /// A student in a class has this many files of answers.
    SeveralFiles {
        files: usize,
    },
    /// A student in a class has no file that could hold answers.
    NoFile,
}

impl Note {
    pub fn suggests_other_suite(self) -> bool {
        matches!(
            self,
            Self::OtherEnds | Self::Guesses | Self::NoPaths | Self::EndsEarly { .. } | Self::Extra { .. }
        )
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAnswers => write!(f, "No answer was found in it."),
            Self::OtherEnds => {
                write!(
                    f,
                    "Many paths join other tiles. Are these answers for other cases, or counted from 1?"
                )
            }
            Self::Guesses => write!(f, "The answers fit no better than guesses. Are they for other cases?"),
            Self::NoPaths => write!(f, "The answers say only yes or no, but these cases require paths."),
            Self::EndsEarly { answers, cases } => {
                write!(f, "The answers end after case {answers} of {cases}. Was the file cut off?")
            }
            Self::Extra { answers, cases } => {
                write!(f, "There are {answers} answers for {cases} cases. The rest were not checked.")
            }
            Self::Repeated { sets } => write!(f, "There are {sets} sets of answers. The last was marked."),
            Self::SeveralFiles { files } => write!(f, "There are {files} files of answers. One was marked."),
            Self::NoFile => write!(f, "No file of answers was handed in."),
        }
    }
}

pub(super) fn notes(suite: &Suite, aligned: &Alignment, wrong: &[Wrong], fits_mistake: bool) -> Vec<Note> {
    let (answers, cases) = (aligned.answers.len(), suite.cases.len());
    let sure = aligned.answers.iter().filter(|entry| entry.is_sure()).count();
    let is_mostly_answers = sure * 2 > answers + aligned.stray.len();
    if sure < LEAST_ANSWERS.min(cases) && !is_mostly_answers && wrong.len() + LEAST_ANSWERS.min(cases) > cases
    {
        return vec![Note::NoAnswers];
    }
    let (mut noes, mut paths, mut elsewhere) = (0, 0, 0);
    for (entry, case) in aligned.answers.iter().zip(&suite.cases) {
        match &entry.answer {
            Some(Answer::No) => noes += 1,
            Some(Answer::Points(points)) => {
                paths += 1;
                elsewhere += usize::from(!case.ends.iter().all(|end| points.contains(end)));
            }
            _ => {}
        }
    }
    let answered = &wrong[..wrong.len() - (cases - answers)];
    let so_far = mark(&scores(&suite.cases[..answers], answered));
    let is_varied = (answers / 5..=answers * 4 / 5).contains(&noes) && answers >= 10;
    let is_chance = so_far < 50 && so_far * so_far * answers < LUCKY_MARK * LUCKY_MARK;

    let fit = match () {
        _ if elsewhere * 2 > paths && !answered.is_empty() => Some(Note::OtherEnds),
        _ if paths == 0 && wrong.iter().any(|it| it.fault == Fault::PathNotGiven) => Some(Note::NoPaths),
        _ if paths == 0 && is_varied && is_chance && !fits_mistake => Some(Note::Guesses),
        _ => None,
    };
    let length = match () {
        _ if answers < cases => Some(Note::EndsEarly { answers, cases }),
        _ if aligned.runs > 1 => Some(Note::Repeated { sets: aligned.runs }),
        _ if aligned.extra > 0 => Some(Note::Extra { answers: answers + aligned.extra, cases }),
        _ => None,
    };
    fit.into_iter().chain(length).collect()
}
