//! A class's files: whose each is, and the table of their marks.

use super::files::{self, Kind};
use super::notes::Note;
use super::{Report, Summary, check};
use crate::mistake::Mistake;
use crate::suite::Suite;
use crate::suite::file::{Form, form_of};
use readers::csv::{self, Field};
use serde::Serialize;

/// A folder with more files of answers than this is a group of students.
const MOST_TRIES: usize = 3;

#[derive(Default)]
pub struct Class {
    files: Vec<File>,
}

struct File {
    path: String,
    kind: Kind,
    /// Of a text that was read.
    summary: Option<Summary>,
    has_answers: bool,
    is_blank: bool,
}

/// One student.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    /// A folder, or a loose file.
    pub name: String,
    /// The file that was marked or could not be read, counted from 0 in the order of adding.
    pub file: Option<usize>,
    /// With none, the student has no mark and is left out of the mean.
    pub summary: Option<Summary>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The files and hidden folders that no row stands for.
    pub passed_over: Vec<String>,
    pub marked: usize,
    /// In tenths of a mark.
    pub mean: usize,
    pub full_marks: usize,
    /// With how many students make each, the commonest first.
    pub mistakes: Vec<(Mistake, usize)>,
    /// Most of the class seems to have answered other cases.
    pub doubts_suite: bool,
}

impl Class {
    /// Marks a file, if it may hold answers. It has no `text` if it was not read, or could not be.
    pub fn add(&mut self, suite: &Suite, path: &str, text: Option<&str>) -> Option<Report> {
        let kind = if text.is_some_and(|text| is_handed_out(suite, text)) {
            Kind::Project
        } else {
            files::kind(path)
        };
        let report = text.filter(|_| kind == Kind::MayHoldAnswers).map(|text| check(suite, text));
        let summary = report.as_ref().map(|report| report.summary.clone());
        let has_answers = summary.as_ref().is_some_and(|summary| summary.notes != [Note::NoAnswers]);
        let is_blank = text.is_some_and(|text| text.trim().is_empty());
        self.files.push(File { path: path.into(), kind, summary, has_answers, is_blank });
        report
    }

    /// The students, in the order of their first files, except for those who are `removed`.
    pub fn table(&self, removed: &[String]) -> Table {
        let is_work = |&index: &usize| !matches!(self.files[index].kind, Kind::Litter | Kind::Hidden);
        let mut work: Vec<usize> = (0..self.files.len()).filter(is_work).collect();
        let top = self.common_folder(&work);
        // A README beside the folder that holds the whole class must not make that folder a student.
        work.retain(|&index| {
            self.files[index].kind != Kind::Project || files::folder(&self.files[index].path) != top
        });
        let mut rows = Vec::new();
        self.find_students(&work, self.common_folder(&work).len(), top.len(), &mut rows);

        let mut passed_over: Vec<String> = Vec::new();
        let mut has_row = vec![false; self.files.len()];
        rows.iter().filter_map(|row| row.file).for_each(|index| has_row[index] = true);
        for (file, _) in
            self.files.iter().zip(has_row).filter(|(file, has_row)| !has_row && file.kind != Kind::Litter)
        {
            let path = files::hidden_part(&file.path).unwrap_or(&file.path);
            let name = path.strip_prefix(top).unwrap_or(path);
            if passed_over.last().is_none_or(|last| last != name) {
                passed_over.push(name.into());
            }
        }
        rows.retain(|row| !removed.contains(&row.name));
        Table::new(rows, passed_over)
    }

    fn common_folder(&self, indexes: &[usize]) -> &str {
        files::common_folder(indexes.iter().map(|&index| self.files[index].path.as_str()))
    }

    /// `group` holds the files in and below a folder, whose path has the length `depth`. Names leave out
    /// the first `top` bytes of a path.
    fn find_students(&self, group: &[usize], depth: usize, top: usize, rows: &mut Vec<Row>) {
        let mut entries: Vec<(&str, Vec<usize>)> = Vec::new();
        for &index in group {
            let path = &self.files[index].path;
            let entry = &path[..path[depth..].find('/').map_or(path.len(), |slash| depth + slash + 1)];
            match entries.iter_mut().rfind(|(known, _)| *known == entry) {
                Some((_, inside)) => inside.push(index),
                None => entries.push((entry, vec![index])),
            }
        }
        for (entry, inside) in &entries {
            match entry.strip_suffix('/') {
                Some(folder) if self.is_one_students(inside) => rows.push(self.row(&folder[top..], inside)),
                Some(_) => self.find_students(inside, entry.len(), top, rows),
                None if self.stands_for_student(inside[0], group) => {
                    rows.push(self.row(&entry[top..], inside))
                }
                None => {}
            }
        }
    }

    fn with_answers(&self, indexes: &[usize]) -> Vec<usize> {
        indexes.iter().copied().filter(|&index| self.files[index].has_answers).collect()
    }

    /// A folder is one student's if it has one file of answers at most, or a few beside an `answers.txt`.
    fn is_one_students(&self, inside: &[usize]) -> bool {
        let tries = self.with_answers(inside);
        let folder = self.common_folder(&tries);
        let is_main = |&index: &usize| {
            let path = &self.files[index].path;
            files::has_plain_name(path) && files::folder(path) == folder
        };
        tries.len() <= 1 || (tries.len() <= MOST_TRIES && tries.iter().any(is_main))
    }

    /// A loose file does, unless it is part of a project, or is such as `li.pdf` beside `li.txt`.
    fn stands_for_student(&self, index: usize, group: &[usize]) -> bool {
        let owner = |index: usize| {
            let path = &self.files[index].path;
            (files::folder(path), files::stem_and_ending(path).0)
        };
        let has_answered =
            || group.iter().any(|&other| self.files[other].has_answers && owner(other) == owner(index));
        self.files[index].has_answers || (self.files[index].kind != Kind::Project && !has_answered())
    }

    fn row(&self, name: &str, own: &[usize]) -> Row {
        let rank = |&index: &usize| {
            let File { path, kind, summary, has_answers, .. } = &self.files[index];
            let mark = summary.as_ref().map(|summary| summary.mark);
            (*has_answers, files::has_plain_name(path), *kind == Kind::MayHoldAnswers, mark)
        };
        let best = own
            .iter()
            .copied()
            .filter(|&index| self.files[index].kind != Kind::Project)
            .rev()
            .max_by_key(rank);
        let (summary, mut notes) = match best.map(|index| &self.files[index]) {
            // An empty file is a program that printed nothing. Other text may be anything.
            Some(File { summary: Some(summary), has_answers, is_blank, .. }) => {
                ((*has_answers || *is_blank).then(|| summary.clone()), summary.notes.clone())
            }
            Some(File { kind: Kind::MayHoldAnswers, .. }) => (None, Vec::new()),
            _ => (None, vec![Note::NoFile]),
        };
        let count = self.with_answers(own).len();
        notes.extend((count > 1).then_some(Note::SeveralFiles { files: count }));
        Row { name: name.into(), file: best, summary, notes }
    }
}

/// Whether a text is the cases themselves. As JSON they come with their answers, which a student may replace.
fn is_handed_out(suite: &Suite, text: &str) -> bool {
    match form_of(text) {
        Some(Form::Plain) => true,
        Some(Form::Json) => text.lines().eq(suite.json().lines()),
        None => false,
    }
}

impl Table {
    fn new(rows: Vec<Row>, passed_over: Vec<String>) -> Self {
        let summaries = || rows.iter().filter_map(|row| row.summary.as_ref());
        let count = |has: &dyn Fn(&Summary) -> bool| summaries().filter(|summary| has(summary)).count();
        let (marked, total) = (summaries().count(), summaries().map(|summary| summary.mark).sum::<usize>());
        let mut mistakes: Vec<(Mistake, usize)> = Vec::new();
        for mistake in Mistake::ALL {
            let students = count(&|summary| summary.mistake == Some(mistake));
            mistakes.insert(mistakes.partition_point(|&(_, more)| more >= students), (mistake, students));
        }
        mistakes.retain(|&(_, students)| students > 0);
        let doubtful = count(&|summary| summary.notes.iter().any(|note| note.suggests_other_suite()));
        Self {
            marked,
            mean: (10 * total + marked / 2) / marked.max(1),
            full_marks: count(&|summary| summary.mark == 100),
            doubts_suite: doubtful >= 2 && doubtful * 2 > marked,
            mistakes,
            passed_over,
            rows,
        }
    }

    /// `heads` name the student, the mark, the right answers, each category that the suite has, and the
    /// note. `notes` has a text for each row.
    pub fn csv(&self, heads: &[String], notes: &[String]) -> String {
        let mut top = heads.to_vec();
        // The totals go in the heads, since a spreadsheet would read 7/10 as a date.
        if let Some(Summary { count, categories, .. }) = self.rows.iter().find_map(|row| row.summary.as_ref())
        {
            let totals = [count].into_iter().chain(categories.iter().map(|score| &score.count));
            top.iter_mut().skip(2).zip(totals).for_each(|(head, total)| *head += &format!(" ({total})"));
        }
        let mut lines = vec![top.into_iter().map(Field::Text).collect()];
        for (Row { name, summary, .. }, note) in self.rows.iter().zip(notes) {
            let mut line = vec![Field::Text(name.clone())];
            if let Some(Summary { mark, right, categories, .. }) = summary {
                let numbers = [mark, right].into_iter().chain(categories.iter().map(|score| &score.right));
                line.extend(numbers.copied().map(Field::Number));
            }
            line.resize(heads.len() - 1, Field::Empty);
            line.push(Field::Text(note.clone()));
            lines.push(line);
        }
        csv::write(&lines)
    }
}
