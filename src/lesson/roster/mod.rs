//! A class list, as schools export them: CSV, TSV, a workbook, or bare names.
//!
//! `table` turns the bytes into rows, through `text` or `workbook`. `columns` finds the
//! heading, `body` picks out the rows that are pupils, and `pupil` reads each of those.

mod body;
mod columns;
mod pupil;
mod read;
mod row;
mod table;
mod text;
mod workbook;

pub use body::MOST_PUPILS;
pub use pupil::Pupil;
pub use read::Roster;
