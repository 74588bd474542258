//! A roster's bytes become rows of cells, however they were saved.

use super::row::Row;
use super::{text, workbook};
use crate::lesson::decode::decode;
use crate::problem::{Problem, Result};

/// How workbooks start: as a ZIP archive, or as an older Office file.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

const RESAVE: &str =
    "open it in a spreadsheet, and save it as .xlsx or CSV, with no password";

/// A roster's rows, and what had to be guessed to get them.
pub struct Table {
    /// Those that have something in them.
    pub rows: Vec<Row>,
    /// The name of its sheet, if the workbook has others with something in them.
    chosen_sheet: Option<String>,
    /// The name of its encoding, if that had to be guessed.
    guessed_encoding: Option<&'static str>,
}

impl Table {
    /// Reads a workbook or a text, whatever its file is called.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let is_workbook =
            WORKBOOK_SIGNATURES.iter().any(|start| bytes.starts_with(start));
        let table = if is_workbook { Self::workbook(bytes) } else { Self::text(bytes) };
        table.map_err(|problem| Problem { hints: vec![RESAVE.into()], ..problem })
    }

    fn workbook(bytes: &[u8]) -> Result<Self> {
        let sheets = workbook::sheets(bytes)?;
        let has_others = sheets.len() > 1;
        let sheet = workbook::likeliest(sheets).unwrap_or_default();
        Ok(Self {
            rows: sheet.rows,
            chosen_sheet: has_others.then_some(sheet.name),
            guessed_encoding: None,
        })
    }

    fn text(bytes: &[u8]) -> Result<Self> {
        let decoded = decode(bytes)?;
        if decoded.text.trim_start().starts_with('<') && decoded.text.contains("</") {
            return Err(Problem::error("this file is a web page or XML, not a table"));
        }
        Ok(Self {
            rows: text::rows(&decoded.text),
            chosen_sheet: None,
            guessed_encoding: decoded.guess,
        })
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
        doubts
    }
}
