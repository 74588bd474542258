//! Where a build goes, and what happens to it there.

use std::path::{self, Path, PathBuf};

use clap::Args;

use super::{summary, watch};
use crate::build::{Format, Made};
use crate::disk;
use crate::problem::{Problem, Report};

// The flags of the commands that write a build.
#[derive(Args)]
pub struct Destination {
    /// Each lesson gets a folder of its own in here
    #[arg(long, value_name = "DIR", default_value = "output")]
    out: PathBuf,
    /// What to write
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub format: Format,
    /// Build again whenever a lesson, the roster or a template changes, until Ctrl-C
    #[arg(long)]
    watch: bool,
    /// Open the result in your usual viewer
    #[arg(long)]
    open: bool,
}

impl Destination {
    /// Whether this process is to watch, and leave the building to its children.
    pub fn is_watched(&self) -> bool {
        self.watch && !watch::is_child()
    }

    /// Writes a lesson's files, and says what they are.
    pub fn write(&self, made: &Made, report: &mut Report) -> Option<String> {
        let folder = disk::save(made, &self.out, report)?;
        if self.open && !watch::has_opened() {
            open(&folder.join(&made.outputs[0].name), report);
        }
        Some(summary::written(made, &folder))
    }
}

/// Shows a file in the user's usual viewer.
fn open(file: &Path, report: &mut Report) {
    // A name that starts with a dash must not look like a flag to the viewer.
    let absolute = path::absolute(file).unwrap_or_else(|_| file.to_owned());
    if let Err(error) = opener::open(absolute) {
        let message = format!("{} could not be opened: {error}", file.display());
        report.add(Problem::warning(message).hint("open it yourself"));
    }
}
