//! Where a build goes, and what happens to it there.

use std::path::PathBuf;

use clap::Args;

use super::{summary, viewer, watch};
use crate::build::{Format, Made};
use crate::disk;
use crate::problem::Report;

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
            report.extend(viewer::show(&folder.join(&made.outputs[0].name)));
        }
        Some(summary::written(made, &folder))
    }
}
