//! The folders that are built into the binary, so that it works alone and offline.

use include_dir::{Dir, include_dir};

/// Page templates, words and fonts.
pub static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The lessons that build by name.
pub static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// Each file in `folder` or below it whose name has this ending, by its path with `/`
/// between parts.
pub fn tree(
    folder: &'static Dir<'_>,
    ending: &'static str,
) -> Vec<(&'static str, &'static [u8])> {
    let mut files = Vec::new();
    for file in folder.files() {
        if let Some(path) = file.path().to_str()
            && path.ends_with(ending)
        {
            files.push((path, file.contents()));
        }
    }
    for inner in folder.dirs() {
        files.extend(tree(inner, ending));
    }
    files
}
