//! Reads the sheets of a roster that was saved by a spreadsheet.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetType, SheetVisible, Sheets, Xlsx, XlsxError};

use super::columns::Columns;
use super::row::Row;
use crate::problem::{Problem, Result};

// No roster is larger than these. Whatever lies beyond is left unread.
const MOST_COLUMNS: u32 = 1_000;
const MOST_CELLS: usize = 2_000_000;
const MOST_MERGES: usize = 10_000;

/// Cells by row and then column, from 0.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// One tab of a workbook.
#[derive(Default)]
pub struct Tab {
    pub name: String,
    pub rows: Vec<Row>,
}

/// The sheets that are not hidden and have something in them.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Tab>> {
    let mut book =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;

    let mut sheets = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let cells = match &mut book {
            Sheets::Xlsx(book) => sparse(book, &sheet.name).map_err(unreadable)?,
            _ => dense(&book.worksheet_range(&sheet.name).map_err(unreadable)?),
        };
        let rows = rows(&cells);
        if !rows.is_empty() {
            sheets.push(Tab { name: sheet.name, rows });
        }
    }
    Ok(sheets)
}

/// The first sheet that has a heading, or else the first of all.
pub fn likeliest(sheets: Vec<Tab>) -> Option<Tab> {
    let headed = sheets.iter().position(|sheet| Columns::find(&sheet.rows).is_some());
    sheets.into_iter().nth(headed.unwrap_or(0))
}

fn unreadable(why: impl Display) -> Problem {
    Problem::error(format!("this is not a workbook that can be read ({why})"))
}

fn rows(cells: &Cells) -> Vec<Row> {
    let row = |(&index, cells): (&u32, &BTreeMap<u32, String>)| {
        let (&last, _) = cells.last_key_value()?;
        let texts =
            (0..=last).map(|column| cells.get(&column).map_or("", String::as_str));
        Row::new((index as usize).saturating_add(1), texts, None)
    };
    cells.iter().filter_map(row).collect()
}

/// The cells of a sheet that has been read whole.
fn dense(range: &Range<Data>) -> Cells {
    let (top, left) = range.start().unwrap_or_default();
    let mut cells = Cells::new();
    for (row, column, value) in range.used_cells().take(MOST_CELLS) {
        let row = cells.entry(top + row as u32).or_default();
        row.insert(left + column as u32, value.to_string());
    }
    cells
}

/// Reads cell by cell, since a stray cell in a far corner makes a whole sheet vast.
fn sparse(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Cells, XlsxError> {
    let merges = book.merge_cells_by_sheet_name(sheet)?;
    let mut reader = book.worksheet_cells_reader(sheet)?;
    let mut cells = Cells::new();
    let mut count = 0;
    while let Some(cell) = reader.next_cell()?
        && count < MOST_CELLS
    {
        let (row, column) = cell.get_position();
        let text = Data::from(cell.get_value().clone()).to_string();
        if !text.is_empty() && column < MOST_COLUMNS {
            cells.entry(row).or_default().insert(column, text);
            count += 1;
        }
    }

    // A group's name that is merged down beside its pupils belongs to each of them.
    let tall = merges.iter().filter(|merge| merge.start.0 < merge.end.0);
    for merge in tall.take(MOST_MERGES) {
        let (top, column) = merge.start;
        let (bottom, _) = merge.end;
        if let Some(text) = cells.get(&top).and_then(|row| row.get(&column)).cloned() {
            for (_, row) in cells.range_mut(top..=bottom) {
                row.insert(column, text.clone());
            }
        }
    }
    Ok(cells)
}
