//! The lessons and packs that are built in.

use std::collections::BTreeMap;

use super::endings::without_ending;
use super::file::File;
use crate::embedded::{self, LESSONS};
use crate::spelling::same;

/// Every built-in lesson and pack. Each has a name of its own, whatever its folder.
pub fn built_in() -> Vec<File> {
    let file = |(path, bytes): (&str, &[u8])| {
        let file_name = path.rsplit('/').next().unwrap_or(path);
        let mut file = File::alone(path, file_name.trim_end_matches(".yaml"), bytes);
        file.is_built_in = true;
        file
    };
    embedded::tree(&LESSONS, ".yaml").into_iter().map(file).collect()
}

/// The built-in folders that are not a pack's, each with its lessons.
pub fn built_in_folders() -> BTreeMap<String, Vec<File>> {
    let mut folders: BTreeMap<String, Vec<File>> = BTreeMap::new();
    for file in built_in() {
        if let Some((folder, _)) = file.path.split_once('/')
            && !LESSONS.contains(format!("{folder}.yaml"))
        {
            folders.entry(folder.to_owned()).or_default().push(file);
        }
    }
    folders
}

/// The built-in lesson or pack with this name, or this path.
pub fn find_built_in(typed: &str) -> Option<File> {
    let typed = without_ending(typed).unwrap_or(typed);
    built_in().into_iter().find(|file| {
        same(&file.name, typed) || same(file.path.trim_end_matches(".yaml"), typed)
    })
}

/// What a name stands for when it is to be built: a folder's lessons, a lesson or a pack.
pub fn built_in_called(typed: &str) -> Option<Vec<File>> {
    for (name, files) in built_in_folders() {
        if same(&name, typed) {
            return Some(files);
        }
    }
    // A name with an ending is meant as a file of the user's own.
    if without_ending(typed).is_some() {
        return None;
    }
    Some(vec![find_built_in(typed)?])
}
