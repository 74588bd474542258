//! Arguments and the terminal. Results go to standard output, and messages to standard error.

mod bar;
mod build;
mod chart;
mod check;
mod choices;
mod completions;
mod list;
mod new;
mod quick;
mod schema;
mod solve;
mod summary;
mod templates;
mod watch;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::disk;
use crate::problem::{Problem, Report};

/// Printable worksheets, answer keys and teacher's guides for Wythoff's game and its relatives
#[derive(Parser)]
#[command(
    name = "coldpress",
    version,
    arg_required_else_help = true,
    max_term_width = 100
)]
#[command(after_help = "Examples:
  coldpress quick --age 9           a sheet, key and guide, with nothing to write
  coldpress build ages-8-10         a built-in course, as two books
  coldpress new week-1 --age 12     a lesson of your own to edit
  coldpress solve wythoff 7 10      who wins, and how")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Quick(quick::Quick),
    Build(build::Build),
    New(new::New),
    Check(check::Check),
    Solve(solve::Solve),
    Chart(chart::Chart),
    List(list::List),
    Templates(templates::Templates),
    Schema(schema::Schema),
    Completions(completions::Completions),
}

/// The settings of a game that a command names.
#[derive(Args)]
struct GameSettings {
    /// Change a rule, such as last-move=loses or players=3 (see `coldpress list games`)
    #[arg(long = "set", value_name = "KEY=VALUE")]
    set: Vec<String>,
}

/// A command's errors. An empty report means that they have been printed already.
type Outcome = Result<(), Report>;

/// The exit status that shells expect after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Runs the command line.
pub fn run() -> ExitCode {
    let command = Cli::parse().command;
    // Without a handler the process just ends, which is no reason not to start.
    let _ = ctrlc::set_handler(|| {
        let _paused = disk::pause();
        tell(
            "\nInterrupted. No file is half written: each lesson has all its earlier files, or all its new ones.",
        );
        std::process::exit(INTERRUPTED);
    });
    let outcome = match command {
        Command::Quick(command) => command.run(),
        Command::Build(command) => command.run(),
        Command::New(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Solve(command) => command.run(),
        Command::Chart(command) => command.run(),
        Command::List(command) => command.run(),
        Command::Templates(command) => command.run(),
        Command::Schema(command) => command.run(),
        Command::Completions(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(report) => {
            tell_problems(&report);
            ExitCode::FAILURE
        }
    }
}

/// Prints a result. A reader that has gone away, as `head` does, is no error.
fn print(result: impl Display) -> Outcome {
    match writeln!(io::stdout().lock(), "{result}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Problem::error(format!("the result cannot be written: {error}")).into())
        }
        _ => Ok(()),
    }
}

fn tell(message: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{message}");
}

fn tell_problems(report: &Report) {
    if !report.is_empty() {
        tell(format_args!("{report}\n"));
    }
}

/// Rows of text with their columns lined up.
fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter(|row| column + 1 < row.len())
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let cells: Vec<String> = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$}", width(column)))
            .collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
