//! `--open`: shows a file in the user's usual viewer.

use std::io;
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::problem::Problem;

/// A launcher that has not failed after so many looks has become the viewer.
const LOOKS: usize = 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

/// Opens a file, or warns that nothing could.
pub fn show(file: &Path) -> Option<Problem> {
    // A name that starts with a dash must not look like a flag to the viewer.
    let absolute = path::absolute(file).unwrap_or_else(|_| file.to_owned());
    if open::commands(absolute)
        .into_iter()
        .any(|one| launch(one).is_ok_and(|ran| ran))
    {
        return None;
    }
    let message = format!("{} could not be opened in any viewer", file.display());
    Some(Problem::warning(message).hint("open it yourself"))
}

/// Starts a launcher, and says whether it went well.
fn launch(mut command: Command) -> io::Result<bool> {
    // In a group of its own, the viewer outlives the Ctrl-C that ends `--watch`.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);

    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut launcher = command.spawn()?;
    for _ in 0..LOOKS {
        if let Some(status) = launcher.try_wait()? {
            return Ok(status.success());
        }
        thread::sleep(BETWEEN_LOOKS);
    }
    Ok(true)
}
