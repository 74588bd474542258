//! A roster's bytes become rows of cells, however they were saved.

use super::chosen::Chosen;
use super::quotes::Runaway;
use super::row::{MOST_ROWS, Row, numbered};
use super::{text, workbook};
use crate::lesson::decode::decode;
use crate::problem::{Problem, Result};

const RESAVE: &str = "open it in a spreadsheet, and save it as .xlsx or CSV";

/// What is typed for "the same as above".
const DITTO: [&str; 4] = ["\"", "”", "''", "〃"];

/// A roster's rows, and what had to be guessed to get them.
#[derive(Default)]
pub struct Table {
    /// Those that have something in them.
    pub rows: Vec<Row>,
    /// The name of its sheet, if the workbook has others with something in them.
    chosen_sheet: Option<String>,
    /// The name of its encoding, if that had to be guessed.
    guessed_encoding: Option<&'static str>,
    runaways: Vec<Runaway>,
    /// The number of the first row that was too far down to be read.
    cut_at: Option<usize>,
}

impl Table {
    /// Reads a workbook or a text, whatever its file is called.
    pub fn read(bytes: &[u8], chosen: &Chosen) -> Result<Self> {
        let mut table = if workbook::is_workbook(bytes) {
            Self::workbook(bytes, chosen)?
        } else {
            Self::text(bytes, chosen)
                .map_err(|problem| Problem { hints: vec![RESAVE.into()], ..problem })?
        };
        table.follow_dittos();
        Ok(table)
    }

    fn workbook(bytes: &[u8], chosen: &Chosen) -> Result<Self> {
        let (tab, has_others) = workbook::likeliest(bytes, chosen)?;
        Ok(Self {
            rows: tab.rows,
            chosen_sheet: has_others.then_some(tab.name),
            cut_at: tab.cut_at,
            ..Self::default()
        })
    }

    fn text(bytes: &[u8], chosen: &Chosen) -> Result<Self> {
        let decoded = decode(bytes)?;
        if decoded.text.trim_start().starts_with('<') && decoded.text.contains("</") {
            return Err(Problem::error("this file is a web page or XML, not a table"));
        }
        let text::Split { mut rows, runaways } = text::rows(&decoded.text, chosen);
        let cut_at = rows.get(MOST_ROWS).map(|row| row.number);
        rows.truncate(MOST_ROWS);
        Ok(Self {
            rows,
            guessed_encoding: decoded.guess,
            runaways,
            cut_at,
            ..Self::default()
        })
    }

    /// Puts in place of each ditto mark what stands above it.
    fn follow_dittos(&mut self) {
        for index in 1..self.rows.len() {
            let (above, below) = self.rows.split_at_mut(index);
            for (column, cell) in below[0].cells.iter_mut().enumerate() {
                if DITTO.contains(&cell.as_str()) {
                    *cell = above[index - 1].cell(column).unwrap_or_default().to_owned();
                }
            }
        }
    }

    /// Warnings of what had to be guessed.
    pub fn doubts(&self, file: &str) -> Vec<Problem> {
        let mut doubts = Vec::new();
        if let Some(encoding) = self.guessed_encoding {
            let accented = self.rows.iter().find_map(|row| {
                let cell = row.filled().find(|cell| !cell.is_ascii())?;
                Some(row.place(file, cell))
            });
            let message = format!("{file} is not UTF-8, so it was read as {encoding}");
            let hint = "if a name looks wrong, save the roster as .xlsx or as CSV UTF-8";
            doubts.push(Problem::warning(message).hint(hint).at(accented));
        }
        if let Some(sheet) = &self.chosen_sheet {
            let message =
                format!("{file} has several sheets, and only `{sheet}` was read");
            let hint = "to use another, move it to the front";
            doubts.push(Problem::warning(message).hint(hint));
        }
        if let Some(row) = self.cut_at {
            let message = format!("{file} is too large to be read from row {row} on");
            let hint =
                "if any pupil is that far down, copy the class into a file of its own";
            doubts.push(Problem::warning(message).hint(hint));
        }
        doubts.extend(self.open_quotes(file, false));
        doubts.extend(self.open_quotes(file, true));
        doubts
    }

    /// One warning for the quotation marks that close on a later line, or for those that
    /// never do.
    fn open_quotes(&self, file: &str, do_close: bool) -> Option<Problem> {
        let runaways =
            self.runaways.iter().filter(|one| one.closes_on.is_some() == do_close);
        let first = runaways.clone().next()?;
        let rows = numbered(runaways.map(|one| one.line));
        let warning = match first.closes_on {
            Some(end) => Problem::warning(format!(
                "{rows}: a quotation mark runs over several lines, which were read as one \
                 cell"
            ))
            .hint(format!("if pupils are listed between it and line {end}, remove it")),
            None => Problem::warning(format!(
                "{rows}: a quotation mark is never closed, so it was ignored"
            ))
            .hint("close it, or remove it"),
        };
        let row = self.rows.iter().find(|row| row.number == first.line);
        Some(warning.at(row.map(|row| row.place(file, "\""))))
    }
}
