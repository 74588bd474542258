//! One row of a roster, with its cells tidied.

use unicode_normalization::UnicodeNormalization;

use crate::problem::Place;

/// The most rows that are read. A filtered list of a whole district has fewer.
pub const MOST_ROWS: usize = 50_000;

/// A row that has something in it.
pub struct Row {
    /// As a spreadsheet or an editor numbers it.
    pub number: usize,
    /// Tidied, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// The row as a message shows it.
    pub text: String,
    /// Whether the spreadsheet hides it, or filters it out.
    pub is_hidden: bool,
    /// Whether it is one cell, merged across several columns.
    pub is_banner: bool,
    /// The columns whose cells are merged down into it from above.
    pub inherited: Vec<usize>,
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
        Some(Self {
            number,
            cells,
            text,
            is_hidden: false,
            is_banner: false,
            inherited: Vec::new(),
        })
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

/// Names some rows, as "row 3" or "rows 3, 5 to 9". The numbers are in ascending order.
pub fn numbered(numbers: impl IntoIterator<Item = usize>) -> String {
    /// The rest are only counted.
    const MOST_RUNS: usize = 8;

    let numbers = Vec::from_iter(numbers);
    let mut runs = numbers.chunk_by(|one, next| one + 1 == *next);
    let shown = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    };
    let listed: Vec<String> = runs.by_ref().take(MOST_RUNS).map(shown).collect();
    let noun = if numbers.len() == 1 { "row" } else { "rows" };
    match runs.map(<[usize]>::len).sum() {
        0_usize => format!("{noun} {}", listed.join(", ")),
        more => format!("{noun} {} and {more} more", listed.join(", ")),
    }
}

/// The column that a spreadsheet calls by these letters, from 0.
pub fn lettered(letters: &str) -> Option<usize> {
    if !(1..=3).contains(&letters.len())
        || !letters.bytes().all(|c| c.is_ascii_alphabetic())
    {
        return None;
    }
    let digits = letters
        .bytes()
        .map(|c| usize::from(c.to_ascii_uppercase() - b'A') + 1);
    Some(digits.fold(0, |number, digit| 26 * number + digit) - 1)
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
    if cell.is_empty() {
        return String::new();
    }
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
