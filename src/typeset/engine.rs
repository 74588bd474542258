//! Typst, set up once for all the documents of a run. It sees the templates and nothing else: no
//! other files, no packages, no network and no clock.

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
        let template = self
            .paths
            .get(&id)
            .and_then(|(path, _)| self.templates.bytes(path))
            .cloned()
            .map(Bytes::new);
        template
            .or_else(|| self.logos.0.lock().ok()?.get(&id).cloned())
            .map(Cow::Owned)
            .ok_or_else(outside)
    }

    fn resolve_source(&self, id: FileId) -> FileResult<Cow<'_, Source>> {
        let (path, source) = self.paths.get(&id).ok_or_else(outside)?;
        Ok(Cow::Borrowed(source.get_or_init(|| {
            Source::new(id, self.templates.text(path).unwrap_or_default())
        })))
    }
}

fn outside() -> FileError {
    FileError::Other(Some(
        "there is no such file among the templates, and nothing outside their folder can be used".into(),
    ))
}

impl Engine {
    pub fn new(templates: &Templates, logos: &Logos, fonts: Vec<Font>) -> Self {
        // Typst numbers files as it meets them, so they are met here, in an order that no thread can change.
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
        let spans = [error.span]
            .into_iter()
            .chain(error.trace.iter().map(|step| step.span.into()));
        let places = spans.filter_map(|span| {
            let (id, range) = (span.id()?, world.range(span)?);
            let path =
                self.templates.paths("", "").find(|path| path.into_file_id() == id)?;
            let place = Place::within(
                self.templates.shown(path),
                world.source(id).ok()?.text(),
                range.start,
                range.len(),
            );
            if id == world.main.id() {
                return self.before_tera(place).map(|place| (false, place));
            }
            Some((self.templates.origin(path).is_none(), place))
        });
        places
            .min_by_key(|(is_built_in, _)| *is_built_in)
            .map(|(_, place)| place)
    }

    /// The line of a user's Tera template that has become this line of a document.
    fn before_tera(&self, place: Place) -> Option<Place> {
        let own = self
            .templates
            .paths("", ".tera")
            .filter(|path| self.templates.origin(path).is_some());
        let lines = own.flat_map(|path| {
            let text = self.templates.text(path).unwrap_or_default();
            let line = |(line, text): (usize, &str)| Place {
                file: self.templates.shown(path),
                line,
                column: 1,
                length: text.len(),
                text: text.into(),
            };
            (1..).zip(text.lines()).map(line).collect::<Vec<_>>()
        });
        // Tera leaves what is between its tags as it was.
        let shared = |line: &Place| {
            let pieces = line.text.split("{{").flat_map(|piece| piece.split("{%"));
            let pieces = pieces.map(|piece| {
                piece.rsplit("}}").next().and_then(|piece| piece.rsplit("%}").next())
            });
            let pieces: Vec<&str> = pieces.flatten().map(str::trim).collect();
            if pieces.iter().all(|piece| place.text.contains(piece)) {
                pieces.concat().len()
            } else {
                0
            }
        };
        lines.max_by_key(shared).filter(|line| shared(line) > 2)
    }
}

/// One document among the shared files. Several can be compiled at once, even from one template.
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

pub fn failure(errors: &[SourceDiagnostic]) -> Problem {
    let message = errors.first().map_or("", |error| error.message.as_str());
    let hints = errors.iter().take(1).flat_map(|error| &error.hints);
    let problem = Problem::error(format!("the page cannot be typeset: {message}"));
    hints.fold(problem, |problem, hint| problem.hint(hint.v.as_str()))
}
