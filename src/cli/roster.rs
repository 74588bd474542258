//! `coldpress roster`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::choices::chosen;
use super::columns::columns;
use super::terminal::{Outcome, print, tell_problems};
use crate::build::{Builder, Options};
use crate::disk;
use crate::lesson::{self, Chosen};
use crate::problem::Report;

/// What `--columns` does, wherever it is offered.
pub const COLUMNS_HELP: &str = "Say which column is which, by its heading or its letter

The fields are name, first, last, preferred-first, preferred-last, group, difficulty, \
language, print-size, role, status and id. `name=A+B` joins two columns, and \
`difficulty=none` ignores one.";

/// Show how a class list is read, and build nothing
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress roster class.xlsx
  coldpress roster export.csv --columns name=Pupil,group=Set
  coldpress roster export.csv --columns first=B,last=A --json")]
pub struct Roster {
    /// A class list (CSV, TSV, a workbook or bare names)
    file: PathBuf,
    /// Say which column is which, by its heading or its letter
    #[arg(long, value_name = "FIELD=COLUMN,…", value_parser = chosen)]
    #[arg(long_help = COLUMNS_HELP)]
    columns: Option<Chosen>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Roster {
    pub fn run(self) -> Outcome {
        let options = Options {
            columns: self.columns.unwrap_or_default(),
            ..disk::options()
        };
        let mut builder = Builder::new(options)?;
        let roster = enrol(&mut builder, &self.file)?;
        if self.json {
            return print(roster.to_json());
        }
        print(format_args!("{}\n\n{}", roster.overview(), columns(&roster.table())))
    }
}

/// Gives a builder the class list in a file, and prints any doubts about it.
pub fn enrol<'b>(
    builder: &'b mut Builder,
    path: &Path,
) -> Result<&'b lesson::Roster, Report> {
    let roster = builder.enrol(&path.to_string_lossy(), &disk::read_roster(path)?)?;
    let mut doubts = Report::default();
    doubts.extend(roster.doubts.iter().cloned());
    tell_problems(&doubts);
    Ok(roster)
}
