//! What commands say. Results go to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::problem::{Problem, Report};

/// A command's errors. An empty report means that they have been printed already.
pub type Outcome = Result<(), Report>;

/// Prints a result. A reader that has gone away, as `head` does, is no error.
pub fn print(result: impl Display) -> Outcome {
    match writeln!(io::stdout().lock(), "{result}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Problem::error(format!("the result cannot be written: {error}")).into())
        }
        _ => Ok(()),
    }
}

/// Prints a message. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{message}");
}

/// Prints any errors and warnings, with a blank line after them.
pub fn tell_problems(report: &Report) {
    if !report.is_empty() {
        tell(format_args!("{report}\n"));
    }
}
