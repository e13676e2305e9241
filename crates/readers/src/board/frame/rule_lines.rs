//! The lines of a drawn table, such as `-----` and `|---|---|`.

use crate::board::Notice;
use crate::board::notation::Roles;
use crate::board::source::Source;
use crate::board::split::Row;
use crate::board::symbol::Symbol;

const DASH: Symbol = Symbol::Sign(b'-');

/// Drops them, except for a line of dashes on a board that has dashes among its cells.
pub fn drop(source: &Source, rows: &mut Vec<Row>, roles: &Roles, notices: &mut Vec<Notice>) {
    let has_dash = |row: &&Row| !row.is_rule && row.symbols(source).any(|symbol| symbol == DASH);
    let dashed_shape = rows.iter().rfind(has_dash).map(Row::shape);
    let usual_shape = rows.iter().rfind(|row| !row.is_rule).map(Row::shape);
    let is_wanted = roles.named(DASH).is_some() || roles.notation.keeps_doubtful_lines;
    let mut doubtful = None;
    let mut index = 0;
    rows.retain(|row| {
        index += 1;
        if !row.is_rule {
            return true;
        }
        let is_below_markdown_heads = index == 2 && source.rest_of_line(row.start()).contains(&b'|');
        if row.only_symbol(source) != Some(DASH) || is_below_markdown_heads {
            return false;
        }
        let fits = Some(row.shape()) == usual_shape;
        let is_row = Some(row.shape()) == dashed_shape || (fits && is_wanted);
        if fits && !is_row {
            doubtful.get_or_insert(row.start());
        }
        is_row
    });
    notices.extend(doubtful.map(|at| Notice::PossibleRow { line: source.line(at) }));
}
