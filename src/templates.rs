//! The templates, words and fonts: those that are built in, and a user's own that
//! replace them file by file.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::embedded::{self, TEMPLATES};
use crate::problem::{Place, Problem};

/// Files by their paths, with `/` between the parts.
#[derive(Clone)]
pub struct Templates(Arc<BTreeMap<String, Template>>);

struct Template {
    bytes: Cow<'static, [u8]>,
    /// Where it came from, unless it is built in.
    origin: Option<PathBuf>,
}

impl Default for Templates {
    fn default() -> Self {
        Self::built_in()
    }
}

impl Templates {
    /// The templates that come with coldpress.
    pub fn built_in() -> Self {
        Self(Arc::new(built_in()))
    }

    /// The built-in templates, with a user's own added or put in their place.
    ///
    /// Messages say that the user's files are in `folder`.
    pub fn with_own(folder: &Path, own: BTreeMap<String, Vec<u8>>) -> Self {
        let mut files = built_in();
        for (path, bytes) in own {
            // A copy that has not been edited is as good as built in.
            if files.get(&path).is_some_and(|file| *file.bytes == *bytes) {
                continue;
            }
            let mut origin = folder.to_owned();
            origin.extend(path.split('/'));
            files.insert(path, Template { bytes: bytes.into(), origin: Some(origin) });
        }
        Self(Arc::new(files))
    }

    /// Whether any file is a user's own.
    pub fn has_own(&self) -> bool {
        self.0.values().any(|file| file.origin.is_some())
    }

    /// A file as it is.
    pub fn bytes(&self, path: &str) -> Option<&Cow<'static, [u8]>> {
        self.0.get(path).map(|file| &file.bytes)
    }

    /// A file as text, without the marks that a Windows editor adds.
    pub fn text(&self, path: &str) -> Option<String> {
        let (text, ..) = encoding_rs::UTF_8.decode(self.bytes(path)?);
        Some(text.replace("\r\n", "\n"))
    }

    /// A warning for each of a user's text files that is not UTF-8.
    pub fn misencoded(&self) -> Vec<Problem> {
        let texts =
            [".typ", ".tera", ".ftl", ".json"].map(|ending| self.paths("", ending));
        let mut warnings = Vec::new();
        for path in texts.into_iter().flatten().filter(|path| self.origin(path).is_some())
        {
            let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&self.0[path].bytes);
            if is_damaged {
                let start = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
                let warning =
                    Problem::warning("this template is not UTF-8, so a letter is lost")
                        .hint("save it again, as UTF-8");
                warnings.push(warning.at(Place::within(
                    self.shown(path),
                    &text,
                    start,
                    1,
                )));
            }
        }
        warnings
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
