//! Writes a set of files together or not at all, so that a sheet never lies beside the wrong key.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use crate::problem::{Problem, Result};

/// A file that is ready to be written.
pub struct Output {
    pub name: String,
    pub bytes: Vec<u8>,
    /// How many pages it holds, if it is a PDF.
    pub pages: Option<usize>,
}

/// Waits until no files are being replaced, and keeps any more from starting while it is held.
pub fn pause() -> MutexGuard<'static, ()> {
    static WRITING: Mutex<()> = Mutex::new(());
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts `outputs` in `folder` and takes `outdated` away. If any step fails, all are undone.
pub fn replace(folder: &Path, outputs: &[Output], outdated: &[String]) -> Result<()> {
    let _writing = pause();
    fs::create_dir_all(folder).map_err(|error| failure(folder, &error))?;
    // Renaming is sure and instant only within one file system, so the work is done close by.
    let scratch = tempfile::Builder::new()
        .prefix(".coldpress-")
        .tempdir_in(folder)
        .map_err(|error| failure(folder, &error))?;
    let (new, old) = (
        |name: &str| scratch.path().join(format!("new-{name}")),
        |name: &str| scratch.path().join(format!("old-{name}")),
    );
    for Output { name, bytes, .. } in outputs {
        fs::write(new(name), bytes)
            .map_err(|error| failure(&folder.join(name), &error))?;
    }

    let mut moves: Vec<(PathBuf, PathBuf, &str)> = Vec::new();
    for name in outputs.iter().map(|output| &output.name).chain(outdated) {
        let place = folder.join(name);
        match fs::symlink_metadata(&place) {
            Ok(found) if found.is_dir() => {
                return Err(failure(&place, &io::ErrorKind::IsADirectory.into()));
            }
            Ok(_) => moves.push((place, old(name), name)),
            Err(_) => {}
        }
    }
    moves.extend(
        outputs
            .iter()
            .map(|Output { name, .. }| (new(name), folder.join(name), name.as_str())),
    );
    for (done, (from, to, name)) in moves.iter().enumerate() {
        let Err(error) = fs::rename(from, to) else { continue };
        let stuck = moves[..done]
            .iter()
            .rev()
            .filter(|(from, to, _)| fs::rename(to, from).is_err())
            .count();
        let problem = failure(&folder.join(name), &error);
        return Err(if stuck == 0 {
            problem
        } else {
            let message =
                format!("{} cannot be written: {error}", folder.join(name).display());
            Problem { message, ..problem }.hint(format!(
                "the earlier files are kept in {}",
                scratch.keep().display()
            ))
        });
    }
    Ok(())
}

/// Writes a new file, with any folders that it needs. Returns false if there is one of that name.
pub fn create(path: &Path, bytes: &[u8]) -> Result<bool> {
    let _writing = pause();
    let cannot = |error: io::Error| {
        Problem::error(format!("{} cannot be written: {error}", path.display()))
            .hint("choose another name or folder")
    };
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot)?;
    match fs::File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        file => {
            let written = file.map_err(cannot)?.write_all(bytes);
            written
                .inspect_err(|_| drop(fs::remove_file(path)))
                .map(|()| true)
                .map_err(cannot)
        }
    }
}

fn failure(path: &Path, error: &io::Error) -> Problem {
    let hint = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "free some space, or choose another place with `--out`"
        }
        io::ErrorKind::IsADirectory => {
            "a folder has that name: move it, or choose another place with `--out`"
        }
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
            "a file is in the way: choose another place with `--out`"
        }
        _ => "if it is open in a viewer, close it; or choose another place with `--out`",
    };
    Problem::error(format!(
        "{} cannot be written, so no file was changed: {error}",
        path.display()
    ))
    .hint(hint)
}
