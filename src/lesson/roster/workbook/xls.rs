//! Excel's format until 2003. calamine reads the cells, but not which rows are hidden.
//!
//! The numbers of the records are from Microsoft's specification, [MS-XLS].

use std::io::{Cursor, Read};
use std::iter;

use calamine::{Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::grid::{self, Grid};
use super::{Visitor, locked, unreadable};
use crate::problem::{Problem, Result};

/// calamine holds every cell from the first to the last, and then copies them.
const MOST_CELLS: usize = 3_000_000;

const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const END: u16 = 0x000A;

/// The byte of a row's record that says whether it is hidden, and the bit.
const ROW_FLAGS: usize = 12;
const HIDDEN: u8 = 0x20;

/// Reads an .xls file.
pub fn read(bytes: &[u8], visit: Visitor<'_>) -> Result<()> {
    let stream = workbook_stream(bytes)?;
    let starts: Vec<usize> = records(&stream)
        .filter(|(kind, _)| *kind == SHEET)
        .filter_map(|(_, data)| Some(u32::from_le_bytes(*data.first_chunk()?) as usize))
        .collect();

    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let mut book = Xls::new_with_options(Cursor::new(bytes), options).map_err(refusal)?;

    for (sheet, start) in book.sheets_metadata().to_vec().into_iter().zip(starts) {
        if !grid::is_shown(&sheet) {
            continue;
        }
        let mut grid = Grid::default();
        let range = book.worksheet_range(&sheet.name).map_err(refusal)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put(top + row as u32, left + column as u32, grid::text(value));
        }
        for cells in book.merge_cells_by_sheet_name(&sheet.name).map_err(refusal)? {
            grid.merge(cells);
        }
        for row in hidden_rows(stream.get(start..).unwrap_or_default()) {
            grid.hide(row.into());
        }
        visit(sheet.name, grid);
    }
    Ok(())
}

fn refusal(error: XlsError) -> Problem {
    match error {
        XlsError::Password => locked(),
        XlsError::CellLimitExceeded { .. } => Problem::error(
            "this workbook has a cell far outside its table",
        )
        .hint("press Ctrl-End to find it and delete it, or save the file as .xlsx"),
        _ => unreadable(error),
    }
}

/// The part of the file that holds the records.
fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    // A newer workbook with a password is wrapped in the older format.
    if file.is_stream("EncryptedPackage") {
        return Err(locked());
    }
    let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    file.open_stream(name)
        .and_then(|mut part| part.read_to_end(&mut stream))
        .map_err(unreadable)?;
    Ok(stream)
}

/// The hidden rows of the sheet whose records start here.
fn hidden_rows(sheet: &[u8]) -> impl Iterator<Item = u16> {
    records(sheet)
        .filter(|(kind, _)| *kind == ROW)
        .filter(|(_, data)| data.get(ROW_FLAGS).is_some_and(|flags| flags & HIDDEN != 0))
        .map(|(_, data)| u16::from_le_bytes([data[0], data[1]]))
}

/// The kind and the data of each record, up to the one that ends this part.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    iter::from_fn(move || {
        let (kind, rest) = bytes.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        bytes = rest;
        Some((u16::from_le_bytes(*kind), data))
    })
    .take_while(|(kind, _)| *kind != END)
}
