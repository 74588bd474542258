//! Reads a whole roster, and says how it was understood.

use super::body::body;
use super::columns::Columns;
use super::pupil::{FindLanguage, Pupil};
use super::row::Row;
use super::table::Table;
use crate::problem::{Problem, Report, Result, counted};
use crate::spelling::listed;

/// Nobody reads further than this.
const MOST_PROBLEMS: usize = 25;

/// The most ignored columns that a summary names.
const MOST_NAMED: usize = 30;

/// A class list that has been read and checked.
pub struct Roster {
    pub pupils: Vec<Pupil>,
    /// How the file was understood, for the teacher to check.
    pub summary: String,
}

impl Roster {
    /// The most bytes that a roster may have.
    pub const LARGEST_FILE: u64 = 20_000_000;

    /// Whether all its pupils have the same group and difficulty.
    pub fn is_uniform(&self) -> bool {
        self.pupils.windows(2).all(|pair| {
            (&pair[0].group, pair[0].difficulty) == (&pair[1].group, pair[1].difficulty)
        })
    }

    /// Reads every row, or reports each that cannot be read. Messages call it `file`.
    pub fn read(
        file: &str,
        bytes: &[u8],
        find_language: FindLanguage<'_>,
        report: &mut Report,
    ) -> Option<Self> {
        let table = report.keep(table(bytes).map_err(|problem| within(file, problem)))?;
        report.extend(table.doubts(file));
        let columns = Columns::find(&table.rows);
        let rows = report.keep(body(&table.rows, columns.as_ref(), file))?;

        let earlier_errors = report.errors();
        let mut pupils = Vec::new();
        for row in rows {
            let pupil = match &columns {
                Some(columns) => Pupil::in_columns(row, columns, file, find_language),
                None => Pupil::listed(row, file),
            };
            match pupil {
                Ok(pupil) => pupils.push(pupil),
                Err(problem) => report.add(in_row(problem, row, file)),
            }
            if report.errors() >= earlier_errors + MOST_PROBLEMS {
                let message = format!("{file} may have more problems than these");
                report.add(Problem::error(message));
                break;
            }
        }
        if report.errors() > earlier_errors {
            return None;
        }

        let how = match &columns {
            Some(columns) => columns_read(&table.rows[columns.row], columns),
            None => "as a bare list of names, since it has no `name` heading".to_owned(),
        };
        let summary =
            format!("Read {} from {file}, {how}.", counted(pupils.len(), "pupil"));
        Some(Self { pupils, summary })
    }
}

fn table(bytes: &[u8]) -> Result<Table> {
    if bytes.len() as u64 > Roster::LARGEST_FILE {
        return Err(Problem::error("this is past the limit of 20 MB for a roster")
            .hint("copy the class into a sheet of its own"));
    }
    Table::read(bytes)
}

/// Starts a problem's message with what it is in.
fn within(what: &str, problem: Problem) -> Problem {
    Problem {
        message: format!("{what}: {}", problem.message),
        ..problem
    }
}

fn in_row(problem: Problem, row: &Row, file: &str) -> Problem {
    within(&format!("row {}", row.number), problem).at(row.place(file, &row.text))
}

/// Which columns were used, and which ignored.
fn columns_read(heading: &Row, columns: &Columns) -> String {
    let used: Vec<&str> = columns.used(heading).collect();
    let ignored: Vec<&str> = columns.ignored(heading).take(MOST_NAMED).collect();

    let mut words = format!("with the columns {}", listed(&used));
    if !ignored.is_empty() {
        words += &format!(" (ignored: {})", listed(&ignored));
    }
    words
}
