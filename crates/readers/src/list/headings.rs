//! Telling titles, headings and the header from the rows of a list.

use super::{Role, Row, is_among, leading_number};

/// What a column of sides may be called. Names on one line mean the same, so two of them make a pair of
/// the list, not a header.
const SIDE_NAMES: &str = "\
word,words,vocabulary,phrase,单词,词汇,词语,生词,短语,词组,汉字,wort,vokabel,mot,palabra
term,terms,术语,名词,begriff,terme
definition,definitions,meaning,meanings,释义,中文释义,中文意思,词义,意思,含义,定义,解释,bedeutung
translation,翻译,译文,übersetzung,traduction
question,questions,问题,题目,算式,frage
answer,answers,答案,antwort
country,国家
capital,首都
front,正面
back,背面,反面
english,en,英文,英语,英文单词,englisch,anglais,inglés
chinese,zh,中文,汉语
german,deutsch,德语
french,français,法语
spanish,español,西班牙语
japanese,日本語,日语";

/// Columns that hold no side.
const OTHER_NAMES: &str = "#,no,no.,nr.,id,number,序号,编号,phonetic,phonetics,pronunciation,ipa,pinyin,音标,拼音,\
pos,part of speech,词性,tag,tags,标签,unit,lesson,单元,note,notes,备注,example,例句,page,页码";

pub fn names_no_side(header: &str) -> bool {
    is_among(header, OTHER_NAMES)
}

fn is_header(row: &Row) -> bool {
    let (mut first, mut others, mut unknown) = (None, 0, 0);
    for cell in row.cells.iter().filter(|cell| !cell.is_empty()) {
        // `English word` names a word.
        let name = cell.rsplit(' ').next().unwrap_or(cell);
        match SIDE_NAMES.split('\n').position(|names| is_among(name, names)) {
            Some(meaning) if first.is_some_and(|first| first != meaning) => return true,
            Some(meaning) => first = Some(meaning),
            None if names_no_side(cell) => others += 1,
            None => unknown += 1,
        }
    }
    // As in `No., Element, Symbol`, but not in `no, 不, unit3`.
    others > 0 && row.filled() > 2 && (first.is_some() || others > 1 || (unknown > 1 && names_a_number(row)))
}

fn names_a_number(row: &Row) -> bool {
    is_among(row.cell(0), "#,no.,nr.,id,序号,编号")
}

/// Such as `Unit 3`, `第三课` or `【动物】`.
pub fn is_heading(text: &str) -> bool {
    let name = text.split(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or("");
    let is_section = is_among(name, "unit,lesson,chapter,module,week,part,list,lektion");
    (is_section && leading_number(text[name.len()..].trim()).is_some())
        || (text.starts_with("第") && text.contains(['课', '章', '元']))
        || text.starts_with(['#', '【'])
        || text.starts_with("//")
        || text.ends_with("词表")
        || text.ends_with("词汇表")
}

pub fn mark(rows: &mut [Row]) {
    let width = rows.iter().map(Row::filled).max().unwrap_or(0);
    let header = rows.iter().take(10).position(|row| row.role == Role::Header || is_header(row));
    // Under rows that are pairs, it is one more pair: `question, answer`.
    let header = header.filter(|&at| {
        rows[at].role == Role::Header
            || rows[..at].iter().all(|row| row.role == Role::Title || row.filled() < width)
    });
    let names = header.map(|at| rows[at].cells.clone());
    let mut has_begun = false;
    for (at, row) in rows.iter_mut().enumerate() {
        let first = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
        let is_alone = row.filled() < 2;
        // A word that lacks its back is in lower case or numbered, as a title seldom is.
        let could_be_title = width > 1
            && !has_begun
            && !first.starts_with(|letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit());
        if row.role == Role::Title {
            continue;
        } else if names.as_ref() == Some(&row.cells) {
            row.role = Role::Header;
        } else if (is_alone && (Some(at) < header || could_be_title || is_heading(first)))
            || (Some(at) < header && row.filled() < width)
        {
            row.role = Role::Title;
        }
        has_begun |= row.role != Role::Title;
    }
}

/// In typed text, `Unit 3: Food` is cut in two like any other line. It is a heading, unless the list is one of
/// units.
pub fn mark_cut_headings(rows: &mut [Row]) {
    let is_cut_heading = |row: &Row| {
        row.filled() == 2
            && row
                .cells
                .iter()
                .find(|cell| !cell.is_empty())
                .is_some_and(|cell| is_heading(cell) && !cell.starts_with('#'))
    };
    if 3 * rows.iter().filter(|row| is_cut_heading(row)).count() <= rows.len() {
        rows.iter_mut().filter(|row| is_cut_heading(row)).for_each(|row| row.role = Role::Title);
    }
}
