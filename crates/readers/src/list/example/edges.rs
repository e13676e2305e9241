//! The ways to tell where a side begins and ends, and those of them that hold in an example.
//!
//! Counting words is none of them. It fits any example, and cuts every longer phrase short.

use crate::list::document::item;
use crate::list::script::{self, Script};
use crate::list::text::{cut, has_open_bracket, meet_in_word, next_line, pieces};

/// How many letters beside a side are tried as its mark, from the likeliest.
const MARK_LENGTHS: [usize; 6] = [12, 6, 4, 3, 2, 1];
const OPENERS: [char; 5] = ['(', '（', '[', '【', '/'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start<'a> {
    /// At the first thing that is no bullet or number.
    Next,
    /// After a mark, of which so many are passed over.
    After(&'a str, usize),
    AfterLast(&'a str),
    /// At the first letter in this script, or the bracket before it.
    InScript(Script),
}

impl<'a> Start<'a> {
    /// Those that find a side that is so many bytes into a text, from the likeliest.
    pub fn all(text: &'a str, at: usize, is_mark: &dyn Fn(&str) -> bool) -> Vec<Self> {
        let before = &text[..at];
        let bare = before.trim_end_matches(' ');
        let last = |count: usize| bare.char_indices().rev().nth(count - 1).map(|(from, _)| &before[from..]);
        let mut all = vec![Self::Next];
        for mark in ["\t", "\n"]
            .into_iter()
            .chain(MARK_LENGTHS.into_iter().filter_map(last).filter(|mark| is_mark(mark)))
            .chain(["  "])
        {
            all.push(Self::After(mark, pieces(before, mark).count().saturating_sub(2)));
            all.push(Self::AfterLast(mark));
        }
        all.extend(text[at..].chars().find_map(script::of_letter).map(Self::InScript));
        all.retain(|start| start.rest_of(text).is_some_and(|rest| rest.len() == text.len() - at));
        all
    }

    /// The text from there on.
    pub fn rest_of(self, text: &str) -> Option<&str> {
        let start = match self {
            Self::Next => 0,
            Self::After(mark, passed) => nth(text, mark, passed)?[1],
            Self::AfterLast(mark) => last(next_line(text).0, mark)?[1],
            Self::InScript(own) => {
                let at = text.find(|letter| script::of_letter(letter) == Some(own))?;
                text[..at].trim_end_matches(OPENERS).len()
            }
        };
        let rest = text[start..].trim_start_matches(' ');
        let line = next_line(rest).0;
        let has_bullet = matches!(self, Self::Next | Self::After("\n", _));
        Some(if has_bullet { &rest[line.trim_end().len() - item(line.trim_end()).len()..] } else { rest })
    }
}

/// A side also ends where its cell or line does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End<'a> {
    Cell,
    /// Before a mark, of which so many are passed over.
    Before(&'a str, usize),
    BeforeLast(&'a str),
    /// After a mark that is the side's own, as the full stop of a sentence is.
    Through(&'a str),
    /// Before the first letter in this script, or the bracket before it.
    BeforeScript(Script),
}

impl<'a> End<'a> {
    /// Those that find the side that a text begins with, which is so many bytes long.
    pub fn all(text: &'a str, length: usize, is_mark: &dyn Fn(&str) -> bool) -> Vec<Self> {
        let Some((side, after)) = first_cell(text).split_at_checked(length) else { return Vec::new() };
        let spaces = after.len() - after.trim_start_matches(' ').len();
        let first = |count: usize| {
            let (at, last) = after[spaces..].char_indices().nth(count - 1)?;
            Some(&after[..spaces + at + last.len_utf8()])
        };
        let mut all = vec![Self::Cell];
        // After a sign, words that other lines share are chance: `big; large` and `great; large`.
        let has_sign = first(1).is_some_and(|mark| script::of(mark).is_none());
        let is_mark = |mark: &&str| is_mark(mark) && !(has_sign && script::of(mark).is_some());
        for mark in ["  "].into_iter().chain(MARK_LENGTHS.into_iter().filter_map(first).filter(is_mark)) {
            all.extend([Self::Before(mark, pieces(side, mark).count() - 1), Self::BeforeLast(mark)]);
        }
        all.extend([". ", "? ", "。", "？", ")", "）", "]"].map(Self::Through));
        all.extend(after.chars().find_map(script::of_letter).map(Self::BeforeScript));
        all.retain(|end| {
            end.side_of(text).len() == length && (*end == Self::Cell || !after.trim().is_empty())
        });
        all
    }

    /// The side that a text begins with.
    pub fn side_of(self, text: &str) -> &str {
        let cell = first_cell(text);
        let end = match self {
            Self::Cell => None,
            Self::Before(mark, passed) => outer_places(cell, mark)
                .nth(passed)
                .or_else(|| nth(cell, mark, passed))
                .map(|[start, _]| start),
            Self::Through(". ") => places(cell, ". ")
                .find(|&[start, _]| !ends_in_abbreviation(&cell[..start]))
                .map(|[_, end]| end),
            Self::Through(mark) => nth(cell, mark, 0).map(|[_, end]| end),
            Self::BeforeLast(mark) => last(cell, mark).map(|[start, _]| start),
            Self::BeforeScript(own) => cell
                .find(|letter| script::of_letter(letter) == Some(own))
                .map(|at| cell[..at].trim_end_matches(OPENERS).len()),
        };
        cell[..end.unwrap_or(cell.len())].trim_end()
    }
}

/// The start and end of each such mark in a text.
fn places(text: &str, mark: &str) -> impl Iterator<Item = [usize; 2]> {
    let mut end = 0;
    std::iter::from_fn(move || {
        end = text.len() - cut(&text[end..], mark)?.1.len();
        Some([end - mark.len(), end])
    })
}

/// Those that no bracket encloses, as one does the inner brackets of `(Ca(OH)2)`.
fn outer_places(text: &str, mark: &str) -> impl Iterator<Item = [usize; 2]> {
    places(text, mark).filter(|&[start, _]| !has_open_bracket(&text[..start]))
}

/// The place of a mark, after so many others. The spaces round it may have been left out.
fn nth(text: &str, mark: &str, passed: usize) -> Option<[usize; 2]> {
    let find = |mark: &str| places(text, mark).nth(passed);
    let bare = Some(mark.trim_matches(' ')).filter(|bare| !bare.is_empty() && script::of(bare).is_none());
    find(mark).or_else(|| find(bare?).filter(|&[start, end]| !meet_in_word(&text[..start], &text[end..])))
}

fn last(text: &str, mark: &str) -> Option<[usize; 2]> {
    outer_places(text, mark).last().or_else(|| places(text, mark).last())
}

/// Such as `e.g` or `U.S`, without its last stop.
fn ends_in_abbreviation(text: &str) -> bool {
    matches!(text.as_bytes(), [.., b'.', last] if last.is_ascii_alphabetic())
}

fn first_cell(text: &str) -> &str {
    &text[..text.bytes().take_while(|byte| !b"\t\n".contains(byte)).count()]
}
