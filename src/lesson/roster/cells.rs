//! A roster's file becomes rows of cells, however it was saved.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible, Sheets, Xlsx, XlsxError};
use unicode_normalization::UnicodeNormalization;

use super::columns::Columns;
use crate::lesson::decode::decode;
use crate::problem::{Place, Problem, Result};

/// No roster is wider or longer than this. Stray cells beyond are left unread.
const MOST_COLUMNS: u32 = 1_000;
const MOST_CELLS: usize = 2_000_000;

pub struct Table {
    /// Those that have something in them.
    pub rows: Vec<Row>,
    /// The name of its sheet, if the workbook has others with something in them.
    pub sheet: Option<String>,
    /// The name of its encoding, if that had to be guessed.
    pub guess: Option<&'static str>,
}

pub struct Row {
    /// As a spreadsheet or an editor numbers it.
    pub number: usize,
    /// Tidied, and without the empty ones at the end.
    pub cells: Vec<String>,
    /// The row as a message shows it.
    pub text: String,
}

impl Row {
    fn new(
        number: usize,
        cells: impl Iterator<Item = String>,
        text: Option<&str>,
    ) -> Option<Self> {
        let mut cells: Vec<String> = cells.map(|cell| tidy(&cell)).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Self {
            number,
            text: text.map_or_else(|| cells.join(" | "), str::to_owned),
            cells,
        })
    }

    pub fn cell(&self, column: Option<usize>) -> Option<&str> {
        self.cells
            .get(column?)
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    /// Where some words stand in this row.
    pub fn place(&self, file: &str, words: &str) -> Place {
        let found = Place::within(
            file.to_owned(),
            &self.text,
            self.text.find(words).unwrap_or(0),
            words.chars().count(),
        );
        Place { line: self.number, ..found }
    }
}

/// A cell without unseen characters, doubled spaces, or the `="…"` that keeps Excel from reading a number.
fn tidy(cell: &str) -> String {
    let is_unseen = |c: &char| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let seen: String = cell
        .nfc()
        .filter(|c| !is_unseen(c))
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    let words = seen.split_whitespace().collect::<Vec<_>>().join(" ");
    let bare = words
        .strip_prefix('=')
        .unwrap_or(&words)
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    bare.filter(|bare| !bare.contains('"'))
        .unwrap_or(&words)
        .trim()
        .to_owned()
}

pub fn read(bytes: &[u8]) -> Result<Table> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return workbook(bytes);
    }
    let resave = |problem: Problem| Problem { hints: vec![RESAVE.into()], ..problem };
    let decoded = decode(bytes).map_err(resave)?;
    if decoded.text.trim_start().starts_with('<') && decoded.text.contains("</") {
        return Err(
            Problem::error("this file is a web page or XML, not a table").hint(RESAVE)
        );
    }
    Ok(Table {
        rows: delimited(&decoded.text),
        sheet: None,
        guess: decoded.guess,
    })
}

const RESAVE: &str =
    "open it in a spreadsheet, and save it as .xlsx or CSV, with no password";

/// The rows of a text, split at whichever separator makes the best heading, or else left whole.
fn delimited(text: &str) -> Vec<Row> {
    // A table that was copied out of a chat or a wiki keeps its fences.
    let text: String = text
        .lines()
        .flat_map(|line| [if line.starts_with("```") { "" } else { line }, "\n"])
        .collect();
    let text = text.as_str();
    let first = text.lines().next().unwrap_or_default().trim_matches('"');
    let declared = first
        .strip_prefix("sep=")
        .and_then(|rest| rest.bytes().next())
        .filter(u8::is_ascii);
    let skipped = usize::from(declared.is_some());
    let opening: String = text.split_inclusive('\n').take(100).collect();
    let score = |&separator: &u8| {
        Columns::find(&split(&opening, separator, skipped)).map(|columns| columns.score())
    };
    // The last of equals is taken.
    let best = declared.or_else(|| b":|;\t,".iter().copied().max_by_key(score));
    match best.filter(|best| score(best).is_some_and(|(_, width)| width > 1)) {
        Some(separator) => split(text, separator, skipped),
        None => (1..)
            .zip(text.lines())
            .skip(skipped)
            .filter_map(|(number, line)| whole(number, line))
            .collect(),
    }
}

/// One line as one cell, in which a comma is part of the name.
fn whole(number: usize, line: &str) -> Option<Row> {
    let cell = line.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let unquoted = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .map(|bare| bare.replace("\"\"", "\""));
    Row::new(
        number,
        [unquoted.unwrap_or_else(|| cell.to_owned())].into_iter(),
        Some(line),
    )
}

fn split(text: &str, separator: u8, skipped: usize) -> Vec<Row> {
    // A quote that follows the separator after a space is still meant as a quote.
    let separator_text = char::from(separator).to_string();
    let text =
        text.replace(&format!("{separator_text} \""), &format!("{separator_text}\""));
    let lines: Vec<&str> = text.lines().collect();
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is before the blank lines that lead up to it.
        let from = usize::try_from(record.position()?.line()).ok()? - 1;
        let index = (from..lines.len()).find(|&index| !lines[index].is_empty())?;
        Row::new(index + 1, record.iter().map(str::to_owned), Some(lines[index]))
    };
    reader.records().flatten().skip(skipped).filter_map(row).collect()
}

/// Cells by row and then column, from 0.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// The first sheet that has a heading, or else the first that has anything.
fn workbook(bytes: &[u8]) -> Result<Table> {
    let unreadable = |why: String| {
        Problem::error(format!("this is not a workbook that can be read ({why})"))
            .hint(RESAVE)
    };
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|error| unreadable(error.to_string()))?;
    let shown = book
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible);
    let shown = shown.filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    let mut sheets: Vec<(String, Vec<Row>)> = Vec::new();
    for name in shown.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let cells = match &mut book {
            Sheets::Xlsx(book) => sparse(book, &name).map_err(|error| error.to_string()),
            _ => book
                .worksheet_range(&name)
                .map(|range| dense(&range))
                .map_err(|error| error.to_string()),
        };
        let row = |(index, mut cells): (u32, BTreeMap<u32, String>)| {
            let width = cells.keys().next_back().map_or(0, |last| last + 1);
            Row::new(
                index as usize + 1,
                (0..width).map(|column| cells.remove(&column).unwrap_or_default()),
                None,
            )
        };
        let rows: Vec<Row> =
            cells.map_err(unreadable)?.into_iter().filter_map(row).collect();
        sheets.extend((!rows.is_empty()).then_some((name, rows)));
    }
    let has_others = sheets.len() > 1;
    let chosen = sheets
        .into_iter()
        .min_by_key(|(_, rows)| Columns::find(rows).is_none())
        .unwrap_or_default();
    Ok(Table {
        rows: chosen.1,
        sheet: has_others.then_some(chosen.0),
        guess: None,
    })
}

fn dense(range: &calamine::Range<Data>) -> Cells {
    let ((top, left), mut cells) = (range.start().unwrap_or_default(), Cells::new());
    for (row, column, value) in range.used_cells().take(MOST_CELLS) {
        cells
            .entry(top + row as u32)
            .or_default()
            .insert(left + column as u32, value.to_string());
    }
    cells
}

/// Cell by cell, since one stray cell in a far corner would make a dense table vast.
fn sparse(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Cells, XlsxError> {
    let (merged, mut cells) = (book.merge_cells_by_sheet_name(sheet)?, Cells::new());
    let (mut reader, mut count) = (book.worksheet_cells_reader(sheet)?, 0);
    while let Some(cell) = reader.next_cell()?.filter(|_| count < MOST_CELLS) {
        let ((row, column), text) =
            (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
        if !text.is_empty() && column < MOST_COLUMNS {
            cells.entry(row).or_default().insert(column, text);
            count += 1;
        }
    }
    // A group's name that is merged down beside its pupils belongs to each of them.
    for region in merged
        .iter()
        .filter(|region| region.start.0 < region.end.0)
        .take(10_000)
    {
        let Some(text) = cells
            .get(&region.start.0)
            .and_then(|row| row.get(&region.start.1))
            .cloned()
        else {
            continue;
        };
        cells
            .range_mut(region.start.0..=region.end.0)
            .for_each(|(_, row)| _ = row.insert(region.start.1, text.clone()));
    }
    Ok(cells)
}
