//! The cells of one sheet, as they are met.

use std::collections::{BTreeMap, BTreeSet};

use calamine::{Data, Dimensions, Sheet, SheetType, SheetVisible};

use crate::lesson::roster::row::{MOST_ROWS, Row};

// No roster is larger than these.
pub const MOST_COLUMNS: u32 = 1_000;
const MOST_CELLS: usize = 3_000_000;
const MOST_MERGES: usize = 10_000;

/// A sheet's cells, and how it shows them. Rows and columns count from 0.
#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<u32, Vec<String>>,
    /// How many cells those rows hold, the empty ones included.
    size: usize,
    /// The first row that there was no room for.
    cut: Option<u32>,
    hidden: BTreeSet<u32>,
    merges: Vec<Dimensions>,
}

impl Grid {
    /// Takes in a cell, unless the grid is full.
    pub fn put(&mut self, row: u32, column: u32, text: String) {
        if text.trim().is_empty() || column >= MOST_COLUMNS || self.is_full() {
            return;
        }
        let is_new_row = !self.rows.contains_key(&row);
        if is_new_row && (self.size >= MOST_CELLS || self.rows.len() >= MOST_ROWS) {
            self.cut = Some(row);
            return;
        }
        let (cells, column) = (self.rows.entry(row).or_default(), column as usize);
        if cells.len() <= column {
            self.size += column + 1 - cells.len();
            cells.resize(column + 1, String::new());
        }
        cells[column] = text;
    }

    /// Notes that a row is hidden, or filtered out.
    pub fn hide(&mut self, row: u32) {
        self.hidden.insert(row);
    }

    /// Notes that some cells are shown as one.
    pub fn merge(&mut self, cells: Dimensions) {
        if self.merges.len() < MOST_MERGES {
            self.merges.push(cells);
        }
    }

    /// Whether it takes no more cells.
    pub fn is_full(&self) -> bool {
        self.cut.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The number of the first row that there was no room for.
    pub fn cut_at(&self) -> Option<usize> {
        self.cut.map(number)
    }

    /// The rows that have something in them.
    pub fn into_rows(mut self) -> Vec<Row> {
        let mut inherited: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
        let mut spread = BTreeSet::new();
        for &Dimensions { start: (top, left), end: (bottom, right) } in &self.merges {
            let column = left as usize;
            let Some(text) = self.rows.get(&top).and_then(|row| row.get(column)).cloned()
            else {
                continue;
            };
            if right > left {
                spread.insert(top);
            }
            // A group's name that is merged down beside its pupils belongs to each of them.
            for (&index, row) in self.rows.range_mut(top..=bottom.max(top)).skip(1) {
                row.resize(row.len().max(column + 1), String::new());
                row[column].clone_from(&text);
                inherited.entry(index).or_default().push(column);
            }
        }

        let row = |(index, cells): (u32, Vec<String>)| {
            let row = Row::new(number(index), cells, None)?;
            Some(Row {
                is_hidden: self.hidden.contains(&index),
                is_banner: spread.contains(&index) && row.filled().count() == 1,
                inherited: inherited.remove(&index).unwrap_or_default(),
                ..row
            })
        };
        self.rows.into_iter().filter_map(row).collect()
    }
}

/// A row's number, as a spreadsheet shows it.
fn number(index: u32) -> usize {
    (index as usize).saturating_add(1)
}

/// Whether a sheet of an Excel workbook is a table that the teacher can see.
pub fn is_shown(sheet: &Sheet) -> bool {
    sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
}

/// What a cell of an Excel workbook says.
pub fn text(value: &Data) -> String {
    match value {
        Data::DateTime(date) if date.is_datetime() => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        _ => value.to_string(),
    }
}
