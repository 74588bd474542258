//! Reads a roster that was saved by a spreadsheet.
//!
//! One stray cell in a far corner makes a sheet vast, so every format is read cell by cell
//! into a `Grid`, which has limits.

mod grid;
mod ods;
mod xls;
mod xlsx;
mod xml;

use std::fmt::Display;
use std::io::Cursor;

use zip::ZipArchive;

use self::grid::Grid;
use super::chosen::Chosen;
use super::heading::Heading;
use super::row::Row;
use crate::problem::{Problem, Result};

/// How an archive starts, and how an older Office file does.
const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND: &[u8] = b"\xD0\xCF\x11\xE0";

/// A workbook that is a ZIP archive.
type Archive<'b> = ZipArchive<Cursor<&'b [u8]>>;

/// Is given each visible sheet in turn, with its name.
type Visitor<'v> = &'v mut dyn FnMut(String, Grid);

/// One tab of a workbook.
#[derive(Default)]
pub struct Tab {
    pub name: String,
    pub rows: Vec<Row>,
    /// The number of the first row that was past the limits.
    pub cut_at: Option<usize>,
}

/// Whether some bytes start as a workbook does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND)
}

/// The first visible sheet that has a heading, or else the first of all, and whether any
/// other has something in it.
pub fn likeliest(bytes: &[u8], chosen: &Chosen) -> Result<(Tab, bool)> {
    let mut best: Option<Tab> = None;
    let mut is_headed = false;
    let mut count = 0;
    each_sheet(bytes, &mut |name, grid| {
        if grid.is_empty() {
            return;
        }
        count += 1;
        if is_headed {
            return;
        }
        let tab = Tab {
            name,
            cut_at: grid.cut_at(),
            rows: grid.into_rows(),
        };
        is_headed = Heading::find(&tab.rows, chosen).is_some();
        if is_headed || best.is_none() {
            best = Some(tab);
        }
    })?;
    Ok((best.unwrap_or_default(), count > 1))
}

fn each_sheet(bytes: &[u8], visit: Visitor<'_>) -> Result<()> {
    if bytes.starts_with(COMPOUND) {
        return xls::read(bytes, visit);
    }
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    if archive.index_for_name(ods::CONTENT).is_some() {
        ods::read(archive, visit)
    } else if archive.index_for_name("xl/workbook.bin").is_some() {
        xlsx::read_binary(bytes, visit)
    } else {
        xlsx::read(bytes, archive, visit)
    }
}

fn unreadable(why: impl Display) -> Problem {
    Problem::error(format!("this is not a workbook that can be read ({why})"))
        .hint("open it in a spreadsheet, and save it as .xlsx or CSV, with no password")
}

fn locked() -> Problem {
    Problem::error("this workbook has a password")
        .hint("open it in a spreadsheet, and save a copy that has none")
}
