//! Which line answers which case, when a program has printed more than answers.

use super::answers::Entry;
use crate::suite::Suite;

/// The most lines whose place is settled by what makes most answers right. Were there no limit, a program
/// could print both yes and no, and have the better one picked.
const MOST_CHOICES: usize = 3;
/// Where a guess of yes or no can be right, such a choice must make this many of ten answers right.
const LEAST_TENTHS: usize = 8;

pub struct Alignment<'a> {
    /// In the order of the cases. There may be fewer.
    pub answers: Vec<&'a Entry>,
    pub stray: Vec<&'a Entry>,
    /// How many more answers there are than cases.
    pub extra: usize,
    /// How many whole sets of answers follow one another, as when output is appended. The last one counts.
    pub runs: usize,
}

/// `is_right` tells whether an entry is a right answer to the case with an index.
pub fn align<'a>(
    entries: &'a [Entry],
    suite: &Suite,
    is_right: impl Fn(&Entry, usize) -> bool,
) -> Alignment<'a> {
    let count = suite.cases.len();
    let has_enough_sure = entries.iter().filter(|entry| entry.is_sure()).count() >= count;
    let mut is_answer: Vec<bool> = entries
        .iter()
        .map(|entry| {
            entries.len() == count || if has_enough_sure { entry.is_sure() } else { entry.answer.is_some() }
        })
        .collect();

    // With too many answers, some may be debug lines. With too few, some unreadable lines may be answers.
    let found = is_answer.iter().filter(|&&is_answer| is_answer).count();
    let runs =
        if found > count && found.is_multiple_of(count) && count > MOST_CHOICES { found / count } else { 1 };
    let most = (found / runs).abs_diff(count).min(MOST_CHOICES).min(count.div_ceil(30));
    let (right, changes) = best_changes(entries, &is_answer, found > count, most, count, is_right);
    if suite.paths || right * 10 >= count * LEAST_TENTHS {
        changes.into_iter().for_each(|index| is_answer[index] = !is_answer[index]);
    }

    let (mut answers, mut stray) = (Vec::new(), Vec::new());
    for (entry, is_answer) in entries.iter().zip(is_answer) {
        if is_answer { &mut answers } else { &mut stray }.push(entry);
    }
    let extra = answers.len().saturating_sub(count);
    answers.drain(..(runs - 1) * count);
    answers.truncate(count);
    Alignment { answers, stray, extra, runs }
}

/// Up to `most` entries to take out of the answers (`drops`) or to put among them, so that most are right;
/// and how many then are.
fn best_changes(
    entries: &[Entry],
    is_answer: &[bool],
    drops: bool,
    most: usize,
    count: usize,
    is_right: impl Fn(&Entry, usize) -> bool,
) -> (usize, Vec<usize>) {
    // For each number of changes so far: the most right answers, and the changes that give them.
    let mut best: Vec<(usize, Vec<usize>)> = vec![(0, Vec::new())];
    let mut answers_before = 0;
    for (index, entry) in entries.iter().enumerate().filter(|_| most > 0) {
        let before = best.clone();
        for (changes, (right, _)) in best.iter_mut().enumerate().filter(|_| is_answer[index]) {
            let case = if drops { answers_before - changes } else { answers_before + changes };
            *right += usize::from(case < count && is_right(entry, case));
        }
        for (changes, (right, mut changed)) in before.into_iter().enumerate().take(most) {
            changed.push(index);
            match best.get_mut(changes + 1) {
                _ if is_answer[index] != drops => {}
                Some(known) if known.0 < right => *known = (right, changed),
                Some(_) => {}
                None => best.push((right, changed)),
            }
        }
        answers_before += usize::from(is_answer[index]);
    }
    // The fewest changes that do as well.
    best.into_iter().rev().max_by_key(|(right, _)| *right).unwrap_or_default()
}
