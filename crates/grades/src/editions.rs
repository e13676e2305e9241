//! Following an activity's rows through an edit.
//!
//! A teacher may correct a cell, paste the list again or open a mended workbook, so rows are known by their texts.

use serde::Deserialize;
use std::collections::BTreeSet;

/// A front and a back.
pub type Texts = [String; 2];

/// A list as it was once handed out.
#[derive(Clone, Debug, Deserialize)]
pub struct Edition {
    /// Each row's identity. In a first edition, that is its place.
    pub rows: Vec<u32>,
    /// There are none if it is known only from a later edition's link.
    pub texts: Vec<Texts>,
}

/// The identity of each row of a list, if it is a new edition of these, the oldest first. It is one when half its rows
/// are unchanged and most are recognised. So next week's nouns are another activity, though their articles are the same.
pub fn follow(editions: &[Edition], list: &[Texts]) -> Option<Vec<u32>> {
    // A row that was left out may come back.
    let (mut old, mut seen) = (Vec::new(), BTreeSet::new());
    for (&row, texts) in editions.iter().rev().flat_map(|edition| edition.rows.iter().zip(&edition.texts)) {
        if seen.insert(row) {
            old.push((row, folded(texts)));
        }
    }
    let new = Vec::from_iter(list.iter().map(folded));
    let size = list.len().max(editions.last()?.rows.len());
    let mut found = vec![None; new.len()];
    let mut is_taken = vec![false; old.len()];
    let mut pair_up = |is_same: &dyn Fn(&Texts, &Texts) -> bool| {
        for (row, texts) in found.iter_mut().zip(&new).filter(|(row, _)| row.is_none()) {
            if let Some(at) = (0..old.len()).find(|&at| !is_taken[at] && is_same(&old[at].1, texts)) {
                (*row, is_taken[at]) = (Some(old[at].0), true);
            }
        }
        found.iter().flatten().count()
    };

    pair_up(&|old, new| old == new);
    if 2 * pair_up(&|old, new| old[0] == new[1] && old[1] == new[0]) < size {
        return None;
    }
    for side in 0..2 {
        let is_rare = |text: &String| {
            old.iter().filter(|(_, texts)| texts[side] == *text).count() == 1
                && new.iter().filter(|texts| texts[side] == *text).count() == 1
        };
        pair_up(&|old, new| old[side] == new[side] && is_rare(&new[side]));
    }
    if 2 * pair_up(&is_respelt) <= size {
        return None;
    }
    let mut unused = editions.iter().flat_map(|edition| &edition.rows).max()? + 1..;
    found.into_iter().map(|row| row.or_else(|| unused.next())).collect()
}

fn folded(texts: &Texts) -> Texts {
    texts.each_ref().map(|text| text.split_whitespace().collect::<String>().to_lowercase())
}

/// Whether each side keeps half its letters at its two ends. Other figures make another question.
fn is_respelt(old: &Texts, new: &Texts) -> bool {
    let figures = |text: &str| Vec::from_iter(text.bytes().filter(u8::is_ascii_digit));
    old.iter().zip(new).all(|(old, new)| {
        let start = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
        let end = old.chars().rev().zip(new.chars().rev()).take_while(|(a, b)| a == b).count();
        2 * (start + end) >= old.chars().count().max(new.chars().count()) && figures(old) == figures(new)
    })
}
