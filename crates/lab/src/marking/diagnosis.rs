//! Naming the classic mistake that a program's wrong answers fit.

use crate::mistake::{Harm, Mistake};
use crate::suite::{Case, Suite};
use crate::{cost, faulty};
use rules::board::Direction;
use rules::path::Path;

/// Only the first cases are looked at, and fewer on large boards, so that the answer comes at once.
const MOST_CELLS: usize = 25_000;
/// Of the cases that the program or the mistake gets wrong, both must get this share wrong in the same way.
const LEAST_FIT: f32 = 0.8;

/// `harms` has an entry for each case that was answered.
pub fn diagnose(suite: &Suite, harms: &[Harm]) -> Option<Mistake> {
    let sample = (MOST_CELLS / suite.cases.first()?.board.area()).max(30);
    let answered = suite.cases.iter().zip(harms.iter().copied()).take(sample);
    let (right, wrong): (Vec<_>, Vec<_>) = answered.partition(|&(_, harm)| harm == Harm::None);
    if wrong.is_empty() {
        return None;
    }
    let fit = |mistake: Mistake, style: Style| {
        let differs = |&&(case, harm): &&(&Case, Harm)| harm != harm_with(mistake, style, case, suite.paths);
        let allowed = ((1.0 - LEAST_FIT) * wrong.len() as f32 + 0.01) as usize;
        let unexplained = wrong.iter().filter(differs).take(allowed + 1).count();
        if unexplained > allowed {
            return 0.0;
        }
        (wrong.len() - unexplained) as f32 / (wrong.len() + right.iter().filter(differs).count()) as f32
    };
    let mut best = (LEAST_FIT - f32::EPSILON, None);
    for mistake in Mistake::ALL {
        for style in styles(mistake) {
            let fit = fit(mistake, style);
            if fit > best.0 {
                best = (fit, Some(mistake));
            }
            if fit == 1.0 {
                return best.1;
            }
        }
    }
    best.1
}

/// What some mistakes get wrong depends on how the rest of the program is written.
#[derive(Clone, Copy)]
struct Style {
    /// In which the directions are tried.
    order: [Direction; 4],
    prunes: bool,
}

fn styles(mistake: Mistake) -> Vec<Style> {
    let fours = (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| Direction::ALL[digits >> shift & 3]));
    let orders = fours.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)));
    match mistake {
        Mistake::MarkNotUndone => {
            orders.flat_map(|order| [true, false].map(|prunes| Style { order, prunes })).collect()
        }
        Mistake::VisitPerCell | Mistake::FifoOrder => {
            orders.map(|order| Style { order, prunes: true }).collect()
        }
        _ => vec![Style { order: Direction::ALL, prunes: true }],
    }
}

fn harm_with(mistake: Mistake, style: Style, case: &Case, requires_path: bool) -> Harm {
    let Some(best) = &case.path else { return Harm::None };
    match answer_with(mistake, style, case) {
        None => Harm::MissedPath,
        Some(found) if requires_path && cost(&found) > cost(best) => Harm::WorsePath,
        Some(_) => Harm::None,
    }
}

fn answer_with(
    mistake: Mistake,
    Style { order, prunes }: Style,
    Case { board, ends, .. }: &Case,
) -> Option<Path> {
    match mistake {
        Mistake::VisitPerCell => faulty::bfs_marking_cells(board, *ends, order, &mut ()),
        Mistake::MarkNotUndone => faulty::dfs_keeping_marks(board, *ends, order, prunes, &mut ()),
        Mistake::FifoOrder => faulty::first_arrival(board, *ends, order, &mut ()),
        _ => mistake.trace(board, *ends).path,
    }
}
