//! Typst, set up once for all the documents of a run. It sees the templates and nothing
//! else: no other files, no packages, no network and no clock.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::FxHashMap;
use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, World, WorldExt};
use typst_as_lib::conversions::IntoFileId;
use typst_as_lib::file_resolver::FileResolver;
use typst_as_lib::{TypstEngine, TypstWorld};
use typst_layout::PagedDocument;

use crate::problem::{Place, Problem, Result};
use crate::sheet::Logo;
use crate::templates::Templates;

/// How many documents the cache outlives. A key reuses much of its sheet's layout.
const CACHE_AGE: usize = 4;

/// Typst, with its fonts and the files that it may read.
pub struct Engine {
    typst: TypstEngine,
    templates: Templates,
}

/// The templates by Typst's numbers for them, each parsed when it is first needed.
struct Files {
    templates: Templates,
    paths: FxHashMap<FileId, (String, OnceLock<Source>)>,
    logos: Logos,
}

/// The lessons' pictures, which join the templates as they are met.
#[derive(Clone, Default)]
pub struct Logos(Arc<Mutex<FxHashMap<FileId, Bytes>>>);

impl Logos {
    /// Lets documents name this logo.
    pub fn add(&self, logo: &Logo) {
        if let Ok(mut logos) = self.0.lock() {
            logos.insert(
                logo.name.as_str().into_file_id(),
                Bytes::new(Arc::clone(&logo.bytes)),
            );
        }
    }
}

impl FileResolver for Files {
    fn resolve_binary(&self, id: FileId) -> FileResult<Cow<'_, Bytes>> {
        if let Some((path, _)) = self.paths.get(&id)
            && let Some(bytes) = self.templates.bytes(path)
        {
            return Ok(Cow::Owned(Bytes::new(bytes.clone())));
        }
        let logos = self.logos.0.lock().map_err(|_| outside())?;
        logos.get(&id).cloned().map(Cow::Owned).ok_or_else(outside)
    }

    fn resolve_source(&self, id: FileId) -> FileResult<Cow<'_, Source>> {
        let (path, source) = self.paths.get(&id).ok_or_else(outside)?;
        Ok(Cow::Borrowed(source.get_or_init(|| {
            Source::new(id, self.templates.text(path).unwrap_or_default())
        })))
    }
}

fn outside() -> FileError {
    let message = "there is no such file among the templates, and nothing outside their \
                   folder can be used";
    FileError::Other(Some(message.into()))
}

impl Engine {
    /// Sets Typst up with these fonts and no others.
    pub fn new(templates: &Templates, logos: &Logos, fonts: Vec<Font>) -> Self {
        // Typst numbers files as it meets them, so they are met here, in an order that no
        // thread can change.
        let paths = templates
            .paths("", "")
            .map(|path| (path.into_file_id(), (path.into(), OnceLock::new())));
        let files = Files {
            templates: templates.clone(),
            paths: paths.collect(),
            logos: logos.clone(),
        };
        let typst = TypstEngine::builder().fonts(fonts).add_file_resolver(files).build();
        Self { typst, templates: templates.clone() }
    }

    /// Lays out what the template with this path has made.
    pub fn compile(&self, template: &str, text: &str) -> Result<PagedDocument> {
        let main = Source::new(template.into_file_id(), text.to_owned());
        let shared = self.typst.world_builder(main.id()).build();
        let world = Compilation {
            shared: shared.map_err(|error| Problem::error(error.to_string()))?,
            main,
        };
        let output = typst::compile(&world).output;
        typst::comemo::evict(CACHE_AGE);
        output.map_err(|errors| failure(&errors).at(self.place(&world, &errors[0])))
    }

    /// Where an error is: in one of the user's own files if any led to it.
    fn place(&self, world: &Compilation<'_>, error: &SourceDiagnostic) -> Option<Place> {
        let trace = error.trace.iter().map(|step| step.span.into());
        let mut first_built_in = None;
        for span in [error.span].into_iter().chain(trace) {
            let Some(id) = span.id() else { continue };
            let Some(range) = world.range(span) else { continue };
            let Ok(source) = world.source(id) else { continue };
            let mut paths = self.templates.paths("", "");
            let Some(path) = paths.find(|path| path.into_file_id() == id) else {
                continue;
            };

            let file = self.templates.shown(path);
            let place = Place::within(file, source.text(), range.start, range.len());
            if id == world.main.id() {
                if let Some(place) = self.before_tera(&place.text) {
                    return Some(place);
                }
            } else if self.templates.origin(path).is_some() {
                return Some(place);
            } else {
                first_built_in.get_or_insert(place);
            }
        }
        first_built_in
    }

    /// The line of a user's Tera template that has become this line of a document. Tera
    /// keeps no map, so it is the one that has most in common with it.
    fn before_tera(&self, rendered: &str) -> Option<Place> {
        let mut best = None;
        // A bracket or two in common proves nothing.
        let mut most = 3;
        for path in self.templates.paths("", ".tera") {
            if self.templates.origin(path).is_none() {
                continue;
            }
            let template = self.templates.text(path).unwrap_or_default();
            for (index, line) in template.lines().enumerate() {
                let shared = surviving_length(line, rendered);
                if shared >= most {
                    most = shared;
                    best = Some(Place {
                        file: self.templates.shown(path),
                        line: index + 1,
                        column: 1,
                        length: line.len(),
                        text: line.into(),
                    });
                }
            }
        }
        best
    }
}

/// How much of a template's line is outside Tera's tags, if all of that is in the
/// `rendered` line, and otherwise 0. Tera leaves such text as it was.
fn surviving_length(line: &str, rendered: &str) -> usize {
    let mut length = 0;
    for piece in line.split("{{").flat_map(|piece| piece.split("{%")) {
        let piece = piece.rsplit_once("}}").map_or(piece, |(_, after)| after);
        let piece = piece.rsplit_once("%}").map_or(piece, |(_, after)| after).trim();
        if !rendered.contains(piece) {
            return 0;
        }
        length += piece.len();
    }
    length
}

/// One document among the shared files. Several can be compiled at once, even from one
/// template.
struct Compilation<'a> {
    shared: TypstWorld<'a>,
    main: Source,
}

impl World for Compilation<'_> {
    fn library(&self) -> &LazyHash<Library> {
        self.shared.library()
    }

    fn book(&self) -> &LazyHash<FontBook> {
        self.shared.book()
    }

    fn main(&self) -> FileId {
        self.main.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if id == self.main.id() { Ok(self.main.clone()) } else { self.shared.source(id) }
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.shared.file(id)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.shared.font(index)
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}

/// The first of Typst's errors, with its hints.
pub fn failure(errors: &[SourceDiagnostic]) -> Problem {
    let Some(error) = errors.first() else {
        return Problem::error("the page cannot be typeset");
    };
    let mut problem =
        Problem::error(format!("the page cannot be typeset: {}", error.message));
    for hint in &error.hints {
        problem = problem.hint(hint.v.as_str());
    }
    problem
}
