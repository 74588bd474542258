//! The folders that are built into the binary, so that it works alone and offline.

use include_dir::{Dir, include_dir};

/// Page templates, words and fonts.
pub static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The lessons that build by name.
pub static LESSONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// Each file in `folder` or below it whose name has this ending, by its path with `/` between parts.
pub fn tree(
    folder: &'static Dir<'_>,
    ending: &'static str,
) -> Vec<(&'static str, &'static [u8])> {
    let own = folder
        .files()
        .filter_map(|file| Some((file.path().to_str()?, file.contents())));
    own.filter(|(path, _)| path.ends_with(ending))
        .chain(folder.dirs().flat_map(|inner| tree(inner, ending)))
        .collect()
}
