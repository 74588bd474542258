//! Reads files up to a limit, so that a wrong name cannot fill the memory.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::lesson::Roster;
use crate::problem::{Problem, Result};

/// A file's bytes. One byte past `limit` is read, to show that the file is too large.
pub fn read_past(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The bytes of a class list.
pub fn read_roster(path: &Path) -> Result<Vec<u8>> {
    read_past(path, Roster::LARGEST_FILE).map_err(|error| {
        let file = path.display();
        Problem::error(format!("{file}: this roster cannot be read: {error}"))
            .hint("check its name, and that you may open it")
    })
}
