//! What a class's tries add up to.

use crate::names::Spelling;
use crate::roster;
use play::course::pairs_score;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// As many as one sitting can mend.
const MOST_TO_REVISE: usize = 20;
/// A single pair is revised among others.
const AROUND_ONE: usize = 4;

/// One go at some edition. With no answer, it only says that the pupil is of the class.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Try {
    pub name: String,
    /// The identities of the rows that were known at the first try.
    pub known: Vec<u32>,
    pub missed: Vec<u32>,
    /// How many rows that edition had.
    pub count: usize,
    pub seconds: Option<u32>,
}

impl Try {
    fn answers(&self) -> usize {
        self.known.len() + self.missed.len()
    }

    fn score(&self) -> usize {
        pairs_score(self.known.len(), self.count)
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Class {
    /// The identity of each row of the list as it is now.
    pub rows: Vec<u32>,
    /// The earliest first.
    pub tries: Vec<Try>,
    /// The class list, as it was pasted.
    pub roster: String,
    /// A name, and the one that the teacher has said it stands for.
    pub same: Vec<[String; 2]>,
    /// Names that the teacher has said are two pupils.
    pub apart: Vec<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Pupil {
    pub name: String,
    /// The other names that their tries came under.
    pub aliases: Vec<String>,
    pub score: usize,
    pub known: usize,
    pub count: usize,
    pub seconds: Option<u32>,
    pub is_finished: bool,
    pub tries: usize,
    pub best: usize,
    /// For each row of the present list, whether it was known, if it was asked.
    pub marks: Vec<Option<bool>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Missed {
    /// Its place in the present list.
    pub row: usize,
    pub missed: usize,
    pub asked: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub pupils: Vec<Pupil>,
    pub average: usize,
    pub most_missed: Vec<Missed>,
    /// The places of the rows for a revision activity.
    pub revision: Vec<usize>,
    /// The class list.
    pub listed: Vec<String>,
    /// Those on it who have not handed in, under their name or one that is on offer for it.
    pub missing: Vec<String>,
    /// Those who have handed in and are neither on it nor on offer.
    pub unlisted: Vec<String>,
    /// Names that may be one pupil, each with the one to keep first.
    pub offers: Vec<Vec<String>>,
}

impl Class {
    /// `decomposed` gives a text in Unicode's form NFKD.
    pub fn table(&self, decomposed: &dyn Fn(&str) -> String) -> Table {
        let mut listed = roster::read(&self.roster);
        let mut names = Vec::new();
        for one in &self.tries {
            let (group, name) =
                (if one.answers() > 0 { &mut names } else { &mut listed }, self.meant(&one.name));
            if !group.contains(name) {
                group.push(name.clone());
            }
        }
        let pupils = Vec::from_iter(names.iter().map(|name| self.pupil(name)));
        listed.retain(|name| self.meant(name) == name);
        let others = Vec::from_iter(names.iter().filter(|name| !listed.contains(name)).cloned());
        let offers = self.offers(&listed, &others, decomposed);

        let is_offered = |name: &String| offers.iter().any(|offer| offer.contains(name));
        let missing =
            listed.iter().filter(|name| !names.contains(name) && !is_offered(name)).cloned().collect();
        let has_roster = !self.roster.trim().is_empty();
        let unlisted = others.into_iter().filter(|name| has_roster && !is_offered(name)).collect();
        let most_missed = self.most_missed(&pupils);
        let total: usize = pupils.iter().map(|pupil| pupil.score).sum();
        let (average, revision) = (pairs_score(total, 100 * pupils.len()), self.revision(&most_missed));
        Table { pupils, average, most_missed, revision, listed, missing, unlisted, offers }
    }

    fn meant<'a>(&'a self, name: &'a String) -> &'a String {
        // Each choice was made on the names that the earlier ones had left.
        self.same.iter().fold(name, |name, [from, to]| if from == name { to } else { name })
    }

    /// The first finished try counts, since later ones follow a look at the answers. Failing that, the fullest.
    fn pupil(&self, name: &String) -> Pupil {
        let tries = Vec::from_iter(
            self.tries.iter().filter(|one| one.answers() > 0 && self.meant(&one.name) == name),
        );
        let left = |one: &Try| one.count.saturating_sub(one.answers());
        let first =
            tries.iter().fold(tries[0], |first, &one| if left(one) < left(first) { one } else { first });
        let mut aliases = Vec::new();
        for one in &tries {
            if one.name != *name && !aliases.contains(&one.name) {
                aliases.push(one.name.clone());
            }
        }
        let marks = [(&first.known, true), (&first.missed, false)];
        let marks = BTreeMap::from_iter(
            marks.into_iter().flat_map(|(rows, mark)| rows.iter().map(move |row| (row, mark))),
        );
        Pupil {
            name: name.clone(),
            aliases,
            score: first.score(),
            known: first.known.len(),
            count: first.count,
            seconds: first.seconds,
            is_finished: left(first) == 0,
            tries: tries.len(),
            best: tries.iter().map(|one| one.score()).max().unwrap_or(0),
            marks: self.rows.iter().map(|row| marks.get(row).copied()).collect(),
        }
    }

    /// Two names of the class list are never offered as one.
    fn offers(
        &self,
        listed: &[String],
        others: &[String],
        decomposed: &dyn Fn(&str) -> String,
    ) -> Vec<Vec<String>> {
        let names = [listed, others].concat();
        let spellings = Vec::from_iter(names.iter().map(|name| Spelling::of(&decomposed(name))));
        let may_be_one = |one: usize, other: usize| {
            spellings[one].is_like(&spellings[other])
                && !self.apart.iter().any(|two| two.contains(&names[one]) && two.contains(&names[other]))
        };
        let mut is_offered = vec![false; names.len()];
        let mut offers = Vec::new();
        for at in 0..names.len() {
            let mut offer = vec![at];
            for other in listed.len().max(at + 1)..names.len() {
                // `Amy` is like `Amy 1` and like `Amy 2`, but they are two pupils.
                if !is_offered[at] && !is_offered[other] && offer.iter().all(|&one| may_be_one(one, other)) {
                    is_offered[other] = true;
                    offer.push(other);
                }
            }
            if offer.len() > 1 {
                offers.push(offer.into_iter().map(|at| names[at].clone()).collect());
            }
        }
        offers
    }

    fn most_missed(&self, pupils: &[Pupil]) -> Vec<Missed> {
        let count = |row: usize, mark| pupils.iter().filter(|pupil| pupil.marks[row] == Some(mark)).count();
        let rows = (0..self.rows.len()).map(|row| (row, count(row, false), count(row, true)));
        let rows = rows.map(|(row, missed, known)| Missed { row, missed, asked: missed + known });
        let mut rows = Vec::from_iter(rows.filter(|row| row.missed > 0));
        rows.sort_unstable_by_key(|row| (Reverse(row.missed), row.asked, row.row));
        rows
    }

    fn revision(&self, most_missed: &[Missed]) -> Vec<usize> {
        let mut rows = Vec::from_iter(most_missed.iter().take(MOST_TO_REVISE).map(|missed| missed.row));
        if let [only] = rows[..] {
            rows.extend((only + 1..self.rows.len()).chain(0..only).take(AROUND_ONE - 1));
        }
        rows
    }
}
