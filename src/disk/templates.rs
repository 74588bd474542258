//! Reads a user's folder of templates, and nothing outside it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::problem::{Problem, Result};
use crate::templates::Templates;

/// The kinds of file that a template can use. Anything else in its folder is left unread.
const ENDINGS: [&str; 12] = [
    "typ", "tera", "ftl", "json", "ttf", "otf", "ttc", "otc", "svg", "png", "jpg", "jpeg",
];

const MOST_BYTES: u64 = 200_000_000;
const MOST_ENTRIES: usize = 5_000;

/// The built-in templates, with the files of this folder in place of theirs.
pub fn read_templates(folder: &Path) -> Result<Templates> {
    let mut own = BTreeMap::new();
    let mut size = 0;
    for (name, path) in template_files(folder)? {
        size += fs::metadata(&path).map_or(0, |file| file.len());
        if size > MOST_BYTES {
            return Err(too_much(folder, "200 MB"));
        }
        let bytes = fs::read(&path).map_err(|error| unreadable(&path, &error))?;
        own.insert(name, bytes);
    }
    Ok(Templates::with_own(folder, own))
}

/// Where each file of a user's folder is, by its name among the templates.
pub fn template_files(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let root = folder.canonicalize().map_err(|error| unreadable(folder, &error))?;
    let mut files = BTreeMap::new();
    let mut unsearched = vec![(String::new(), folder.to_owned())];
    let mut entries = 0;

    while let Some((prefix, inner)) = unsearched.pop() {
        for entry in fs::read_dir(&inner).map_err(|error| unreadable(&inner, &error))? {
            let entry = entry.map_err(|error| unreadable(&inner, &error))?;
            entries += 1;
            if entries > MOST_ENTRIES {
                return Err(too_much(folder, "5,000 files"));
            }

            let path = entry.path();
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_hidden = name.starts_with(['.', '~']);
            if is_hidden || !(path.is_dir() || has_known_ending(&path)) {
                continue;
            }
            if !path.canonicalize().is_ok_and(|target| target.starts_with(&root)) {
                return Err(leads_outside(&path));
            }

            if path.is_file() {
                files.insert(format!("{prefix}{name}"), path);
            } else if path.is_dir() && !path.is_symlink() {
                unsearched.push((format!("{prefix}{name}/"), path));
            }
        }
    }
    Ok(files)
}

fn has_known_ending(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

fn leads_outside(link: &Path) -> Problem {
    Problem::error(format!("{} is a link out of the templates' folder", link.display()))
        .hint("a template reads nothing outside its folder, so put a copy there instead")
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    Problem::error(format!("{} cannot be read: {error}", path.display())).hint(
        "`--templates` takes a folder, such as the one that `coldpress templates DIR` \
         writes",
    )
}

fn too_much(folder: &Path, limit: &str) -> Problem {
    let folder = folder.display();
    Problem::error(format!("{folder} is past the limit of {limit} for templates"))
        .hint("keep the templates in a folder of their own")
}
