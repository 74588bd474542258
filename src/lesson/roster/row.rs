//! One row of a roster, with its cells tidied.

use unicode_normalization::UnicodeNormalization;

use crate::problem::Place;

/// A row that has something in it.
pub struct Row {
    /// As a spreadsheet or an editor numbers it.
    pub number: usize,
    /// Tidied, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// The row as a message shows it.
    pub text: String,
}

impl Row {
    /// A row of these cells, unless all are empty. `line` is its line in a text file.
    pub fn new(
        number: usize,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
        line: Option<&str>,
    ) -> Option<Self> {
        let mut cells: Vec<String> =
            cells.into_iter().map(|cell| tidy(cell.as_ref())).collect();
        let last = cells.iter().rposition(|cell| !cell.is_empty())?;
        cells.truncate(last + 1);

        let text = line.map_or_else(|| joined(&cells), str::to_owned);
        Some(Self { number, cells, text })
    }

    /// What a cell holds, unless it is empty.
    pub fn cell(&self, column: usize) -> Option<&str> {
        let cell = self.cells.get(column)?;
        (!cell.is_empty()).then_some(cell)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether its cells are fenced as a workbook's are, so that no comma has split one.
    pub fn is_fenced(&self) -> bool {
        self.text == joined(&self.cells)
    }

    /// Where some words stand in this row.
    pub fn place(&self, file: &str, words: &str) -> Place {
        let start = self.text.find(words).unwrap_or(0);
        let found = Place::within(file.into(), &self.text, start, words.chars().count());
        Place { line: self.number, ..found }
    }
}

/// A line without the spaces and separators that empty columns leave at its ends.
pub fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';')
}

/// What is between a pair of quotation marks that enclose the whole text.
pub fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix('"')?.strip_suffix('"')
}

fn joined(cells: &[String]) -> String {
    cells.join(" | ")
}

/// A cell without unseen characters, doubled spaces or quotation marks around it.
fn tidy(cell: &str) -> String {
    let seen: String = cell
        .nfc()
        .filter(|&c| !is_unseen(c))
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    let words = seen.split_whitespace().collect::<Vec<_>>().join(" ");

    // An export writes `="…"` to keep Excel from reading a number.
    match unquoted(words.strip_prefix('=').unwrap_or(&words)) {
        Some(bare) if !bare.contains('"') => bare.trim().to_owned(),
        _ => words,
    }
}

/// Soft hyphens, spaces of no width, and marks of direction or byte order.
fn is_unseen(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{200b}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{feff}'
    )
}
