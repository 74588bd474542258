//! The saved lessons and rosters in `tests/fixtures/format-1`, whose README says what
//! each part is for.

use std::fs;
use std::path::{Path, PathBuf};

use crate::catalogue::Suited;
use crate::folder::{Folder, files_under};

/// Where a file or folder of the fixtures is.
pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/format-1")
        .join(name)
}

/// A folder to work in, which holds copies of these folders of fixtures.
pub fn copied(parts: &[&str]) -> Folder {
    let folder = Folder::new();
    for part in parts {
        for file in files_under(&path(part)) {
            let name = format!("{part}/{file}");
            folder.write(&name, fs::read(path(&name)).unwrap());
        }
    }
    folder
}

/// The rows of a table among the fixtures, without its comments and empty lines.
pub fn rows(table: &str) -> Vec<String> {
    let text = fs::read_to_string(path(table)).unwrap();
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(str::to_owned)
        .collect()
}

/// Each game and band of release 0.1, with the kinds of activity that suited them.
pub fn suited() -> Vec<Suited> {
    let read = |row: &String| {
        let (subject, kinds) = row.split_once(": ").unwrap();
        let (game, band) = subject.split_once(' ').unwrap();
        Suited {
            game: game.to_owned(),
            band: band.to_owned(),
            kinds: kinds.split(' ').map(str::to_owned).collect(),
        }
    };
    rows("activities.txt").iter().map(read).collect()
}
