//! Which files a build reads, so that they can be watched. It must work on broken lessons too.

use std::path::{Path, PathBuf};

use super::names::is_known;
use super::shelf::{lessons_in, local_file};
use super::source::Source;
use super::yaml::{Content, Node};
use super::{File, decode, mend};
use crate::spelling::same;

/// The lessons that a path stands for, with the lessons and logos that they name.
pub fn uses(path: &Path) -> Vec<PathBuf> {
    let found = |path: &Path| local_file(path).unwrap_or_else(|| path.to_owned());
    let mut files = if path.is_dir() {
        lessons_in(path).unwrap_or_default()
    } else {
        vec![found(path)]
    };
    for key in ["lessons", "logo"] {
        let named: Vec<PathBuf> = files
            .iter()
            .flat_map(|file| named(file, key).unwrap_or_default())
            .collect();
        files.extend(named.iter().map(|path| found(path)));
    }
    files
}

fn named(path: &Path, key: &str) -> Option<Vec<PathBuf>> {
    let file = File::open(path.is_file().then_some(path)?).ok()?;
    let text = mend::mend(&decode::decode(&file.bytes).ok()?.text, is_known);
    let Content::Map(entries) =
        Source { file: String::new(), text }.parse().ok()??.content
    else {
        return None;
    };
    let (_, value) = entries
        .into_iter()
        .find(|(name, _)| name.text().is_some_and(|name| same(name, key)))?;
    let members =
        if let Content::List(members) = value.content { members } else { vec![value] };
    Some(
        members
            .iter()
            .filter_map(Node::text)
            .map(|typed| file.beside(typed))
            .collect(),
    )
}
