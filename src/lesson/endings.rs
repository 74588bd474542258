//! What lesson files are called, and what their builds are called after them.

use std::path::{Path, PathBuf};

/// The endings that lessons have. Notepad likes to add its own.
const ENDINGS: [&str; 4] = [".yaml", ".yml", ".yaml.txt", ".yml.txt"];

/// A name less its ending, if that is a lesson's.
pub fn without_ending(name: &str) -> Option<&str> {
    ENDINGS.iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// Whether a path ends as a lesson's does.
pub fn is_lesson(path: &Path) -> bool {
    without_ending(&path.to_string_lossy()).is_some()
}

/// What may be meant by a path whose ending could have been left out, likeliest first.
pub fn with_endings(path: &Path) -> impl Iterator<Item = PathBuf> {
    ["", ".txt"].into_iter().chain(ENDINGS).map(move |ending| {
        let mut longer = path.as_os_str().to_owned();
        longer.push(ending);
        longer.into()
    })
}

/// The name of the folder that the lesson at this path builds into.
pub fn build_name(path: &Path) -> String {
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = without_ending(&file_name).unwrap_or(&stem);

    // A folder must not be `..`, or end as Windows forbids.
    match name.trim_end_matches(['.', ' ']) {
        "" => "lesson".to_owned(),
        name => name.to_owned(),
    }
}
