//! The assignment on one page, to print or to post.

use super::statement::statement;
use super::{Language, sample};
use crate::suite::{Case, Suite};
use rules::board::Ground;

pub fn handout(suite: &Suite, language: Language) -> String {
    let words = statement(suite, language);
    let sample = sample(suite);
    let section = |(heading, text): (&str, &str)| format!("<h2>{heading}</h2>\n<p>{text}</p>\n");
    let listing =
        |caption, text| format!("<figure><figcaption>{caption}</figcaption><pre>{text}</pre></figure>");
    let mut body: String = words.sections.iter().map(|(heading, text)| section((heading, text))).collect();
    body += &format!(
        "<h2>{}</h2>\n<div class=\"example\">\n{}\n{}\n{}\n</div>\n",
        words.example,
        listing(words.sections[1].0, sample.cases_text()),
        listing(words.sections[2].0, sample.answers_text()),
        picture(&sample.cases[0])
    );
    body += &section(words.marking);
    let lang = if language == Language::Zh { "zh-CN" } else { "en" };
    include_str!("files/handout.html")
        .replace("{lang}", lang)
        .replace("{title}", words.title)
        .replace("{body}", &body)
}

/// The board and its path, ten units to a cell.
fn picture(Case { board, path, .. }: &Case) -> String {
    let (width, height) = (10 * board.cols() + 20, 10 * board.rows() + 20);
    let mut svg = format!(
        r#"<svg viewBox="-15 -15 {width} {height}" aria-hidden="true" font-size="5" text-anchor="middle">"#
    );
    let points = path
        .iter()
        .flat_map(|path| path.points())
        .map(|point| format!("{},{} ", 10 * point.col, 10 * point.row));
    svg += &format!(r##"<polyline points="{}" fill="none" stroke="#e07800"/>"##, points.collect::<String>());
    for cell in (0..board.area()).map(|index| board.cell(index)) {
        let (x, y) = (10 * cell.col, 10 * cell.row);
        let (fill, text) = match board.kind(cell) {
            _ if board.ground(cell) == Ground::Stone => ("#7b8683", String::new()),
            0 => ("none", String::new()),
            kind => ("#fdf3d8", format!(r#"<text x="{x}" y="{}">{kind}</text>"#, y + 2)),
        };
        svg += &format!(
            r##"<rect x="{}" y="{}" width="8" height="8" rx="1.5" fill="{fill}" stroke="#c9d6d1" stroke-width=".4"/>{text}"##,
            x - 4,
            y - 4
        );
    }
    svg + "</svg>"
}
