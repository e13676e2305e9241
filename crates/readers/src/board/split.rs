//! Finding rows and their fields.

use super::source::{Source, Span};
use super::symbol::Symbol;

/// A row's length, and whether it is packed. The rows of one board agree in this.
pub type Shape = (usize, bool);

pub struct Row {
    /// At least one.
    pub fields: Vec<Span>,
    /// Written without separators, a character to a cell.
    pub packed: bool,
    /// Made only of what the lines of a drawn table are made of.
    pub is_rule: bool,
}

impl Row {
    pub fn new(fields: Vec<Span>) -> Self {
        Self { fields, packed: false, is_rule: false }
    }

    pub fn start(&self) -> usize {
        self.fields[0].start
    }

    pub fn len(&self) -> usize {
        self.fields.len()
    }

    pub fn shape(&self) -> Shape {
        (self.len(), self.packed)
    }

    pub fn symbols(&self, source: &Source) -> impl Iterator<Item = Symbol> {
        self.fields.iter().map(|&field| source.symbol(field))
    }

    /// The symbol that fills every field, if one does.
    pub fn only_symbol(&self, source: &Source) -> Option<Symbol> {
        let first = source.symbol(self.fields[0]);
        self.symbols(source).all(|symbol| symbol == first).then_some(first)
    }

    pub fn is_blank(&self) -> bool {
        self.fields.iter().all(|field| field.is_empty())
    }

    pub fn ends_with_separator(&self) -> bool {
        matches!(self.fields[..], [_, .., last] if last.is_empty())
    }

    /// Makes a cell of each character of a row that has one field.
    pub fn unpack(&mut self, source: &Source) {
        if let [field] = self.fields[..]
            && !field.is_empty()
        {
            self.fields = source.characters(field);
            self.packed = true;
        }
    }

    /// Cuts one long row into rows of `cols` cells.
    pub fn wrap(&self, cols: usize) -> Vec<Self> {
        self.fields.chunks(cols).map(|fields| Self { fields: fields.to_vec(), ..*self }).collect()
    }
}

/// Every line that holds something.
pub fn lines(source: &Source) -> Vec<Row> {
    rows_between(source, source.all(), b"\n")
}

pub fn rows_between(source: &Source, span: Span, separators: &[u8]) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in source.cut(span, separators) {
        let text = source.get(line);
        let is_rule =
            text.iter().all(|byte| b"-=+|: ".contains(byte)) && text.iter().any(|b| b"-=".contains(b));
        let Some(mut row) = row(source, line) else { continue };
        row.is_rule = is_rule;
        // A lone number of two digits may be one cell: only the other rows can tell.
        if !matches!(source.get(row.fields[0]), [b'0'..=b'9' | b'-', b'0'..=b'9'] | [_] | []) {
            row.unpack(source);
        }
        rows.push(row);
    }
    rows
}

pub fn row(source: &Source, mut line: Span) -> Option<Row> {
    // In `1 2 3;` the semicolon ends the row, and does not divide it.
    let content = source.trim(line);
    if let [before @ .., last @ (b',' | b';')] = source.get(content)
        && !before.contains(last)
        && before.trim_ascii().iter().any(|byte| b", \t".contains(byte))
    {
        line.end = content.end - 1;
    }
    if let [b'|', .., b'|'] = source.get(content) {
        line = Span { start: content.start + 1, end: content.end - 1 };
    }

    let separator = b";,|\t".iter().find(|separator| source.get(line).contains(separator));
    let mut fields = separator.map_or(Vec::new(), |&separator| source.cut(line, &[separator]));
    for field in &mut fields {
        *field = source.trim(*field);
    }
    // Among spaces, a tab is only more space.
    if separator.is_none_or(|&tab| tab == b'\t' && fields.iter().any(|&field| source.words(field).len() > 1))
    {
        fields = source.words(line);
    }
    // In `1 | A B C` the bar only sets the row's number apart.
    if let (Some(b'|'), &[label, cells]) = (separator, &fields[..])
        && label.len() <= 2
        && source.words(cells).len() > 1
    {
        fields = [vec![label], source.words(cells)].concat();
    }
    (!fields.is_empty()).then_some(Row::new(fields))
}
