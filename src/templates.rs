//! The templates, words and fonts: those that are built in, and a user's own that replace them
//! file by file.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use crate::embedded::{self, TEMPLATES};
use crate::problem::{Problem, Result};

/// The kinds of file that a template can use. Anything else in its folder is left unread.
const ENDINGS: [&str; 10] =
    ["typ", "tera", "ftl", "json", "ttf", "otf", "svg", "png", "jpg", "jpeg"];

const MOST_BYTES: u64 = 200_000_000;
const MOST_ENTRIES: usize = 5_000;

/// Files by their paths, with `/` between the parts. Nothing is read after it is made.
#[derive(Clone)]
pub struct Templates(Arc<BTreeMap<String, Template>>);

struct Template {
    bytes: Cow<'static, [u8]>,
    /// Where it came from, unless it is built in.
    origin: Option<PathBuf>,
}

impl Templates {
    pub fn built_in() -> Self {
        Self(Arc::new(built_in()))
    }

    pub fn with_own(folder: &Path) -> Result<Self> {
        let mut files = built_in();
        let mut size = 0;
        for (name, path) in own_files(folder)? {
            size += fs::metadata(&path).map_or(0, |file| file.len());
            if size > MOST_BYTES {
                return Err(too_much(folder, "200 MB"));
            }
            let bytes = fs::read(&path).map_err(|error| unreadable(&path, &error))?;
            // A copy that has not been edited is as good as built in.
            if files.get(&name).is_none_or(|file| *file.bytes != *bytes) {
                files.insert(name, Template { bytes: bytes.into(), origin: Some(path) });
            }
        }
        Ok(Self(Arc::new(files)))
    }

    pub fn bytes(&self, path: &str) -> Option<&Cow<'static, [u8]>> {
        self.0.get(path).map(|file| &file.bytes)
    }

    /// A file as text, without the marks that a Windows editor adds.
    pub fn text(&self, path: &str) -> Option<String> {
        let (text, ..) = encoding_rs::UTF_8.decode(self.bytes(path)?);
        Some(text.replace("\r\n", "\n"))
    }

    /// The paths that start and end like this, in order.
    pub fn paths<'a>(
        &'a self,
        start: &'a str,
        ending: &'a str,
    ) -> impl Iterator<Item = &'a str> {
        self.0
            .keys()
            .map(String::as_str)
            .filter(move |path| path.starts_with(start) && path.ends_with(ending))
    }

    /// The names of the typeset proofs.
    pub fn proofs(&self) -> Vec<&str> {
        self.paths("words/en/proofs/", ".typ")
            .filter_map(|path| path.rsplit('/').next()?.strip_suffix(".typ"))
            .collect()
    }

    /// The user's own files that are run, and so could run for ever.
    pub fn own_code(&self) -> Vec<&Path> {
        self.paths("", ".typ")
            .chain(self.paths("", ".tera"))
            .filter_map(|path| self.origin(path))
            .collect()
    }

    /// Where a file is, if it is the user's own.
    pub fn origin(&self, path: &str) -> Option<&Path> {
        self.0.get(path)?.origin.as_deref()
    }

    /// A file as messages name it.
    pub fn shown(&self, path: &str) -> String {
        self.origin(path).map_or_else(
            || format!("the built-in {path}"),
            |origin| origin.display().to_string(),
        )
    }
}

fn built_in() -> BTreeMap<String, Template> {
    let file = |(path, bytes): (&str, &'static [u8])| {
        (path.into(), Template { bytes: bytes.into(), origin: None })
    };
    embedded::tree(&TEMPLATES, "").into_iter().map(file).collect()
}

/// Each file in a user's folder, by its name among the templates. A link must stay in the folder.
pub fn own_files(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let root = folder.canonicalize().map_err(|error| unreadable(folder, &error))?;
    let (mut files, mut folders, mut entries) =
        (Vec::new(), vec![(String::new(), folder.to_owned())], 0);
    while let Some((within, inner)) = folders.pop() {
        for entry in fs::read_dir(&inner).map_err(|error| unreadable(&inner, &error))? {
            let path = entry.map_err(|error| unreadable(&inner, &error))?.path();
            let name =
                path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
            entries += 1;
            if entries > MOST_ENTRIES {
                return Err(too_much(folder, "5,000 files"));
            }
            if name.starts_with(['.', '~'])
                || !path.is_dir() && !ENDINGS.iter().any(|known| ending == *known)
            {
                continue;
            }
            if !path.canonicalize().is_ok_and(|target| target.starts_with(&root)) {
                return Err(Problem::error(format!(
                    "{} is a link out of the templates' folder",
                    path.display()
                ))
                .hint("a template reads nothing outside its folder, so put a copy there instead"));
            }
            if path.is_file() {
                files.push((format!("{within}{name}"), path));
            } else if path.is_dir() && !path.is_symlink() {
                folders.push((format!("{within}{name}/"), path));
            }
        }
    }
    files.sort();
    Ok(files)
}

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    Problem::error(format!("{} cannot be read: {error}", path.display()))
        .hint("`--templates` takes a folder, such as the one that `coldpress templates DIR` writes")
}

fn too_much(folder: &Path, limit: &str) -> Problem {
    Problem::error(format!(
        "{} is past the limit of {limit} for templates",
        folder.display()
    ))
    .hint("keep the templates in a folder of their own")
}
