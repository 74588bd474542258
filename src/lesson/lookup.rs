//! Finds the lesson that a pack names, and says what may be meant by a name that is lost.

use std::path::Path;
use std::sync::Arc;

use super::file::{File, portable};
use super::shelf::{built_in, built_in_folders, find_built_in};
use super::store::Store;
use crate::problem::{Problem, Result};
use crate::spelling::nearest;

impl File {
    /// The lesson that this pack names: a file beside it, or else a built-in one.
    pub fn entry(&self, typed: &str) -> Result<Self> {
        let path = self.beside(typed);
        if let Some(found) = self.store.find_lesson(&path) {
            return Self::open(Arc::clone(&self.store), &found);
        }

        let typed = portable(typed);
        find_built_in(&typed).ok_or_else(|| {
            let message =
                format!("this pack lists `{typed}`, but there is no such lesson");
            Problem { message, ..absent(&*self.store, &path) }
                .hint("name each lesson by its path from the pack's own folder")
        })
    }
}

/// The error for a path that leads to no lesson, with the nearest one that does.
pub fn absent(store: &dyn Store, path: &Path) -> Problem {
    let folder = path.parent().unwrap_or(Path::new(""));
    let searched = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };

    let mut names = Vec::new();
    for lesson in store.lessons_in(searched) {
        let as_typed = folder.join(lesson.file_name().unwrap_or_default());
        names.push(as_typed.display().to_string());
    }
    names.extend(built_in().into_iter().map(|file| file.name));
    names.extend(built_in_folders().into_keys());
    let names: Vec<&str> = names.iter().map(String::as_str).collect();

    let typed = path.to_string_lossy();
    let message = format!("there is no file, folder or built-in lesson called `{typed}`");
    match nearest(&typed, &names) {
        Some(name) => Problem::error(message).hint(format!("did you mean `{name}`?")),
        None => Problem::error(message).hint(
            "`coldpress list lessons` names the built-in ones, and `coldpress new NAME` \
             starts your own",
        ),
    }
}
