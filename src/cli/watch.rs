//! `--watch`: builds again whenever an input changes.
//!
//! Each build is this same command in a child process, so that one which fails, or whose
//! template has to be stopped, ends only itself. Files are polled by name, which no way
//! of saving upsets.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use super::terminal::{Outcome, tell};
use crate::disk::Snapshot;
use crate::problem::Problem;

const POLL: Duration = Duration::from_millis(150);

/// The variable that tells a child that it is one, and its two values.
const ROLE: &str = "COLDPRESS_WATCHED";
const FIRST: &str = "first";
const OPENED: &str = "opened";

/// Whether a watcher started this process.
pub fn is_child() -> bool {
    env::var_os(ROLE).is_some()
}

/// Whether an earlier child has succeeded, and so has opened the result if asked to.
pub fn has_opened() -> bool {
    env::var_os(ROLE).is_some_and(|role| role == OPENED)
}

/// Builds whenever a file that `uses` lists changes, until it is interrupted.
pub fn run(uses: impl Fn() -> Vec<PathBuf>) -> Outcome {
    let cannot = |error| {
        Problem::error(format!("a build cannot be started: {error}"))
            .hint("try without `--watch`")
    };
    let program = env::current_exe().map_err(cannot)?;

    let mut role = FIRST;
    loop {
        let built_from = Snapshot::of(uses());
        let status = Command::new(&program)
            .args(env::args_os().skip(1))
            .env(ROLE, role)
            .status()
            .map_err(cannot)?;
        match status.code() {
            Some(0) => role = OPENED,
            Some(1) => tell("The last good files are kept."),
            _ => tell(format_args!(
                "The build stopped ({status}). The last good files are kept."
            )),
        }

        tell("Watching for changes. Press Ctrl-C to stop.");
        wait_for_change(&built_from, &uses);
        tell("");
    }
}

/// An editor may save in several steps, so this waits for a change and then for quiet.
fn wait_for_change(built_from: &Snapshot, uses: impl Fn() -> Vec<PathBuf>) {
    let mut last = built_from.clone();
    loop {
        thread::sleep(POLL);
        let now = Snapshot::of(uses());
        if now != *built_from && now == last {
            return;
        }
        last = now;
    }
}
