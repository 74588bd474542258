//! `--watch`: builds again whenever an input changes.
//!
//! Each build is this same command in a child process, so that one which fails, or whose template
//! has to be stopped, ends only itself. Files are polled by name, which no way of saving upsets.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use super::build::Destination;
use super::{Outcome, tell};
use crate::disk::Snapshot;
use crate::problem::Problem;

const POLL: Duration = Duration::from_millis(150);

/// Tells a child that it is one, and whether the result has been opened.
const ROLE: &str = "COLDPRESS_WATCHED";

pub fn is_wanted(destination: &Destination) -> bool {
    destination.watch && env::var_os(ROLE).is_none()
}

pub fn has_opened() -> bool {
    env::var_os(ROLE).is_some_and(|role| role == "opened")
}

/// Runs until it is interrupted.
pub fn run(uses: impl Fn() -> Vec<PathBuf>) -> Outcome {
    let cannot = |error| {
        Problem::error(format!("a build cannot be started: {error}"))
            .hint("try without `--watch`")
    };
    let (program, mut role) = (env::current_exe().map_err(cannot)?, "first");
    let look = || Snapshot::of(uses());
    loop {
        let seen = look();
        let status = Command::new(&program)
            .args(env::args_os().skip(1))
            .env(ROLE, role)
            .status()
            .map_err(cannot)?;
        match status.code() {
            Some(0) => role = "opened",
            Some(1) => tell("The last good files are kept."),
            _ => tell(format_args!(
                "The build stopped ({status}). The last good files are kept."
            )),
        }
        tell("Watching for changes. Press Ctrl-C to stop.");
        // An editor may save in several steps, so wait for a change, and then for quiet.
        let mut last = seen.clone();
        loop {
            thread::sleep(POLL);
            let now = look();
            if now != seen && now == last {
                break;
            }
            last = now;
        }
        tell("");
    }
}
