//! A list is often part of a document, with front matter, rules, prose, and examples under its words.
//!
//! These are told by the document's own layout before any line is cut, so that they cannot sway the cut.

use super::entry::{begins_with_notes, has_column_mark, is_entry};
use super::names::{self, Name};
use super::numbering::after_numbering;
use super::split::is_comment;
use super::stacked::{self, Sign};
use super::text::{ASIDE, cut, has, is_among, lines, pieces, share};
use super::{markup, script};

/// Whether a trimmed line seems to hold two sides, by whatever separator.
pub fn looks_like_pair(line: &str) -> bool {
    const MARKS: [&str; 11] = ["\t", "|", "=", "→", " - ", " – ", " — ", "——", ": ", "：", "  "];
    let line = after_numbering(line).unwrap_or(line);
    let parts = |mark| cut(line, mark).is_some_and(|(front, back)| front.len() <= 60 && !back.is_empty());
    MARKS.into_iter().any(parts) || script::is_mixed(line) || is_entry(line) || has_column_mark(line)
}

pub fn has_heading(text: &str) -> bool {
    lines(text).any(|line| line.starts_with("# ") || line.starts_with("## ") || line.starts_with("###"))
}

/// The line without its number, bullet, or the mark of a quotation or a definition.
pub fn item(line: &str) -> &str {
    let line = line.strip_prefix("> ").or(line.strip_prefix(": ")).unwrap_or(line);
    after_numbering(line).unwrap_or(line)
}

/// Such as `Meaning:` or `Q2:`, without its number, and the text after it.
pub fn label(line: &str) -> Option<(&str, &str)> {
    let line = item(line);
    let (name, rest) = line.split_at(line.find([':', '：']).filter(|&at| at <= 24)?);
    let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    (!name.is_empty() && !rest.starts_with("://"))
        .then(|| (name, rest.trim_start_matches([':', '：']).trim()))
}

/// The labels that come back, as the fronts of a list do not.
pub fn repeated_labels(text: &str) -> Vec<&str> {
    let all: Vec<_> = lines(text).take(300).filter_map(label).collect();
    let mut repeated = Vec::new();
    for (name, first) in &all {
        let others = all.iter().filter(|(other, value)| other == name && value != first).count();
        if !repeated.contains(name) && (others > 1 || (others == 1 && names::exactly(name).is_some())) {
            repeated.push(*name);
        }
    }
    repeated
}

/// A row of one symbol across the page.
fn is_divider(line: &str) -> bool {
    line.len() > 2
        && line.starts_with(['-', '=', '*', '_', '%', '~'])
        && line.bytes().all(|byte| byte == line.as_bytes()[0])
}

/// How many lines at the top are a note's or a web page's settings.
fn front_matter(all: &[&str]) -> usize {
    let is_setting =
        |line: &&str| label(line).is_some_and(|(name, _)| is_among(name, "title,layout,tags,date,aliases"));
    let end = all.iter().skip(1).take(30).position(|line| *line == "---").filter(|_| all[0] == "---");
    let has_more = |end: &usize| all[end + 2..].iter().any(|line| !line.is_empty());
    end.filter(|&end| all[1..=end].iter().any(is_setting)).filter(has_more).map_or(0, |end| end + 2)
}

/// Front matter, dividers, pictures and anchors become blank lines, and an underlined heading gains its `#`.
fn without_furniture(text: &str) -> String {
    let all: Vec<_> = pieces(text, "\n").map(str::trim).collect();
    let (matter, is_document) = (front_matter(&all), has_heading(text));
    let has_few_dividers = share(&mut lines(text), &mut is_divider) <= 25;
    let is_furniture = |line: &str| {
        let is_markup = ["![", "<a ", "<br"].iter().any(|start| line.starts_with(start));
        let is_address = |rest: &str| rest.starts_with('(') && rest.ends_with(')') && !has(rest, " ");
        let is_all_markup = line.ends_with(['>', ']']) || pieces(line, "]").last().is_some_and(is_address);
        is_divider(line) || (is_document && is_markup && is_all_markup)
    };
    let mut plain = String::new();
    for (at, line) in pieces(text, "\n").enumerate() {
        if at >= matter && !is_furniture(all[at]) {
            // One under the last pair of a group has another pair above, and is seldom as long as its line.
            let is_underline = |next: &&str| {
                is_divider(next) && next.starts_with(['=', '-']) && next.len() >= all[at].chars().count()
            };
            let is_heading = has_few_dividers
                && (at == 0 || all[at - 1].is_empty())
                && all.get(at + 1).is_some_and(is_underline)
                && !(line.is_empty() || is_comment(line) || line.contains(['\t', '|']) || has(all[at], "  "));
            plain += if is_heading { "# " } else { "" };
            plain += line;
        }
        plain.push('\n');
    }
    plain
}

/// Lines such as `Q: Who? A: Me`, with a tab in place of their labels.
pub fn without_labels(text: String) -> String {
    let second = lines(&text)
        .find_map(label)
        .and_then(|(_, rest)| cut(rest, ":")?.0.rsplit([' ', '\t', '|', ',', ';']).next());
    let Some(mark) = second
        .filter(|name| script::of(name).is_some() && repeated_labels(&text).len() == 1)
        .map(|name| [name, ":"].concat())
    else {
        return text;
    };
    let sides = |line| {
        let (front, back) = cut(label(line)?.1, &mark)?;
        Some([front.trim_end_matches([' ', '\t', '|', ',', ';', '-']), back].join("\t"))
    };
    if share(&mut lines(&text), &mut |line| sides(line).is_some()) < 80 {
        return text;
    }
    pieces(&text, "\n").map(|line| sides(line).unwrap_or(line.into())).collect::<Vec<_>>().join("\n")
}

/// The text with an [`ASIDE`] before each line that only remarks on the list. Lines keep their numbers.
pub fn with_asides(text: String) -> String {
    // A spreadsheet's cell may hold a document of its own.
    if [",\"", ";\"", "\t\""].iter().any(|mark| has(&text, mark)) && !markup::has_table(&text) {
        return text;
    }
    let text = without_furniture(&text);
    if matches!(stacked::sign(&text), Some(Sign::Outline { .. } | Sign::Labels(_))) {
        return text;
    }
    let labels = repeated_labels(&text);
    let remark = |line| label(line).map(|(name, _)| name).filter(|name| labels.contains(name));
    let is_indented = |line: &str| line.starts_with([' ', '\t', '　']);
    let is_item = |line: &str| after_numbering(line.trim()).is_some();
    let body = || pieces(&text, "\n").filter(|line| !line.trim().is_empty() && !is_comment(line));
    let at_margin =
        || body().filter(|line| !is_indented(line) && !line.starts_with("> ") && remark(line).is_none());
    let is_of_pairs = share(&mut at_margin().take(300), &mut |line| looks_like_pair(line.trim())) >= 50;
    // `note` and `type` may be words of the list, even twice.
    let has_many_remarks = share(&mut body().take(300), &mut |line| remark(line.trim()).is_some()) >= 25;
    let is_of_items =
        has_heading(&text) && share(&mut body(), &mut |line| is_item(line) || is_indented(line)) > 66;
    let (mut marked, mut is_under_pair, mut above) = (String::new(), false, "");
    for whole in pieces(&text, "\n") {
        let line = whole.trim();
        let is_sentence = line.ends_with(['.', '。']);
        // The senses of a word may be listed under it.
        let is_sense = is_indented(whole)
            && begins_with_notes(item(line))
            && !["a.", "/", "["].iter().any(|start| item(line).starts_with(start));
        if is_of_pairs && is_sense && !above.is_empty() && !is_comment(above) {
            marked.insert_str(marked.trim_end().len(), &[" ", item(line)].concat());
            marked.push('\n');
            continue;
        }
        let is_aside = if line.is_empty() || is_comment(line) {
            false
        } else if is_indented(whole) || line.starts_with("> ") || remark(line).is_some() {
            let is_named = remark(line).and_then(names::exactly) == Some(Name::Other);
            let is_example = is_sentence
                && line.starts_with(|letter: char| letter.is_ascii_uppercase())
                && label(line).is_none();
            let is_remark =
                remark(line).is_some() || is_example || (item(line) != line && !looks_like_pair(item(line)));
            is_of_pairs
                && is_under_pair
                && ((is_named && has_many_remarks)
                    || (is_remark && (is_indented(whole) || line.starts_with("> "))))
        } else {
            is_under_pair = looks_like_pair(line);
            let may_be_back = is_item(above) && !looks_like_pair(above);
            let is_prose = !is_under_pair || (is_sentence && line.len() > 60);
            let introduces = is_of_pairs
                && above.starts_with('#')
                && is_sentence
                && !is_under_pair
                && has(line, " ")
                && !has(line, ",");
            !is_item(line) && (introduces || (is_of_items && is_prose && !may_be_back))
        };
        marked.extend(if is_aside { [ASIDE, line, "\n"] } else { ["", whole, "\n"] });
        above = if line.is_empty() { above } else { line };
    }
    marked
}
