//! OpenDocument spreadsheets, as LibreOffice saves them.
//!
//! calamine would hold every cell up to the furthest, which can take gigabytes, and tells
//! of neither hidden rows nor merged cells. So the XML is read here.

use std::collections::BTreeSet;
use std::mem;

use calamine::Dimensions;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::grid::{Grid, MOST_COLUMNS};
use super::xml::{self, attribute};
use super::{Archive, Visitor, locked};
use crate::problem::{Problem, Result};

/// The file of the archive that holds the sheets.
pub const CONTENT: &str = "content.xml";

const MOST_BYTES: u64 = 100_000_000;

/// Reads an .ods file.
pub fn read(mut archive: Archive<'_>, visit: Visitor<'_>) -> Result<()> {
    if has_password(&mut archive) {
        return Err(locked());
    }
    let mut reader = Reader::default();
    let is_whole = xml::stream(&mut archive, CONTENT, MOST_BYTES, |event| match event {
        Event::Start(element) => reader.start(&element),
        Event::End(element) => reader.end(element.local_name().into_inner(), visit),
        Event::Text(text) => reader.write(&text.xml10_content()),
        Event::GeneralRef(name) => {
            let reference = format!("&{};", name.xml10_content());
            reader.write(&unescape(&reference).unwrap_or_default());
        }
        _ => {}
    })?;
    if !is_whole {
        return Err(Problem::error("this workbook is too large to be a class list")
            .hint("copy the class into a file of its own"));
    }
    Ok(())
}

fn has_password(archive: &mut Archive<'_>) -> bool {
    let mut is_found = false;
    let _ = xml::stream(archive, "META-INF/manifest.xml", MOST_BYTES, |event| {
        is_found |=
            matches!(&event, Event::Start(one) if xml::name(one) == "encryption-data");
    });
    is_found
}

/// How far the reading has got.
#[derive(Default)]
struct Reader {
    /// The style that is being defined, and those that hide a sheet.
    style: String,
    hiding_styles: BTreeSet<String>,
    /// The sheet's name, unless it is hidden.
    sheet: Option<String>,
    grid: Grid,
    row: Run,
    is_row_hidden: bool,
    /// The row's cells so far.
    cells: Vec<(Run, String)>,
    cell: Run,
    /// What the cell holds, if that is not its text.
    value: Option<String>,
    text: String,
    /// Whether the text that is met is the cell's own.
    is_in_paragraph: bool,
    is_in_comment: bool,
}

/// Some rows or cells that are alike, and so are written once.
#[derive(Clone, Copy, Default)]
struct Run {
    start: u32,
    end: u32,
}

impl Run {
    /// The run that follows this one, whose length an attribute may give.
    fn next(self, element: &BytesStart<'_>, length: &str) -> Self {
        Self {
            start: self.end,
            end: self.end.saturating_add(count(element, length)),
        }
    }
}

fn count(element: &BytesStart<'_>, name: &str) -> u32 {
    attribute(element, name)
        .and_then(|count| count.parse().ok())
        .unwrap_or(1)
        .max(1)
}

impl Reader {
    fn start(&mut self, element: &BytesStart<'_>) {
        let get = |name: &str| attribute(element, name);
        match xml::name(element) {
            "style" => self.style = get("name").unwrap_or_default(),
            "table-properties" if get("display").as_deref() == Some("false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "table" => {
                let style = get("style-name");
                let is_hidden =
                    style.is_some_and(|style| self.hiding_styles.contains(&style));
                self.sheet = (!is_hidden).then(|| get("name").unwrap_or_default());
                self.row = Run::default();
            }
            "table-row" => {
                self.row = self.row.next(element, "number-rows-repeated");
                self.is_row_hidden =
                    get("visibility").is_some_and(|how| how != "visible");
                self.cell = Run::default();
            }
            "table-cell" | "covered-table-cell" => self.start_cell(element),
            "annotation" => self.is_in_comment = true,
            "p" => self.is_in_paragraph = true,
            "s" | "tab" | "line-break" => self.write(" "),
            _ => {}
        }
    }

    fn start_cell(&mut self, element: &BytesStart<'_>) {
        self.cell = self.cell.next(element, "number-columns-repeated");
        self.text.clear();
        // A failed formula has the value 0, and its error as its text.
        let number =
            attribute(element, "value").and_then(|value| value.parse::<f64>().ok());
        self.value = number
            .filter(|&number| number != 0.0)
            .map(|number| number.to_string())
            .or_else(|| attribute(element, "date-value"))
            .or_else(|| attribute(element, "boolean-value"))
            .or_else(|| {
                attribute(element, "string-value").filter(|text| !text.is_empty())
            });

        let start = (self.row.start, self.cell.start);
        let rows = count(element, "number-rows-spanned") - 1;
        let columns = count(element, "number-columns-spanned") - 1;
        if rows > 0 || columns > 0 {
            let end = (start.0.saturating_add(rows), start.1.saturating_add(columns));
            self.grid.merge(Dimensions { start, end });
        }
    }

    fn write(&mut self, text: &str) {
        if self.is_in_paragraph && !self.is_in_comment {
            self.text += text;
        }
    }

    fn end(&mut self, name: &str, visit: Visitor<'_>) {
        match name {
            "p" => {
                self.write(" ");
                self.is_in_paragraph = false;
            }
            "annotation" => self.is_in_comment = false,
            "table-cell" => {
                let text = self.value.take().unwrap_or_else(|| mem::take(&mut self.text));
                if !text.trim().is_empty() && self.cell.start < MOST_COLUMNS {
                    self.cells.push((self.cell, text));
                }
            }
            "table-row" => self.end_row(),
            "table" => {
                let grid = mem::take(&mut self.grid);
                if let Some(name) = self.sheet.take() {
                    visit(name, grid);
                }
            }
            _ => {}
        }
    }

    fn end_row(&mut self) {
        let cells = mem::take(&mut self.cells);
        for row in self.row.start..self.row.end {
            if cells.is_empty() || self.grid.is_full() {
                return;
            }
            for (run, text) in &cells {
                for column in run.start..run.end.min(MOST_COLUMNS) {
                    self.grid.put(row, column, text.clone());
                }
            }
            if self.is_row_hidden {
                self.grid.hide(row);
            }
        }
    }
}
