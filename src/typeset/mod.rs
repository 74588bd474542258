//! Handouts become pages: Tera, then Typst, then PDF or pictures. The only user of either.
//!
//! The copies for a class differ mostly in their pictures and names. So each different page is laid
//! out once with slots for those, each different insert is set once, and copies are stamped from both.

mod data;
mod engine;
mod fit;
mod fonts;
mod inserts;
mod inspect;
mod pages;
mod run;
mod source;
mod stamp;
mod style;
mod timer;

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use engine::{Engine, Logos};
use fonts::Fonts;
pub use fonts::{SystemFont, SystemFonts};
use inserts::Drawn;
pub use inspect::Edge;
use inspect::{Findings, inspect};
pub use pages::Pages;
use serde_json::Value as Json;
use source::SourceTemplates;
pub use style::Style;
pub use timer::GiveUp;
use timer::Timer;
use typst_layout::PagedDocument;

use crate::problem::{Problem, Result};
use crate::progress::Progress;
use crate::sheet::{Handout, Logo};
use crate::templates::Templates;
use crate::words::Words;

/// What one file holds.
pub struct Document {
    /// The name of its template and its file.
    pub name: &'static str,
    pub title: String,
    pub copies: Vec<PrintedCopy>,
    /// Whether gaps are narrowed where that saves a page, rather than as each style says.
    pub is_fitted: bool,
}

/// Handouts in one language whose pages are numbered straight through: a pupil's copy, say.
pub struct PrintedCopy {
    pub handouts: Vec<(Handout, Style)>,
    pub words: Arc<Words>,
}

/// How a booklet fell on its pages.
pub struct Layout {
    pub pages: usize,
    pub edges: Vec<Edge>,
    /// For each handout, whether fitting narrowed its gaps.
    pub tight: Vec<bool>,
}

/// Which lesson of the build, and which of its activities, something comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub lesson: Option<usize>,
    pub activity: Option<usize>,
}

/// Why pages could not be made.
#[derive(Debug)]
pub enum Fault {
    Problem(Problem, Origin),
    /// No font has these characters.
    Missing(BTreeSet<char>),
    /// What sticks out: some words, or else a figure.
    Overflow(Vec<(Origin, Option<String>)>),
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem, Origin::default())
    }
}

/// The templates and fonts, loaded once for all the documents of a run.
pub struct Press {
    templates: Templates,
    sources: SourceTemplates,
    fonts: Fonts,
    /// Started when first needed, since `--format json` never needs it.
    engine: OnceLock<Engine>,
    logos: Logos,
    drawn: Drawn,
    timer: Timer,
}

/// What one run of Typst made.
struct Compiled {
    document: PagedDocument,
    edges: Vec<Edge>,
    borrowed: BTreeSet<char>,
}

impl Press {
    /// If a user's template runs on, `give_up` is told. It must end the process, since Typst cannot be stopped.
    pub fn new(
        templates: &Templates,
        give_up: Option<GiveUp>,
        system_fonts: Option<SystemFonts>,
    ) -> Result<Self> {
        Ok(Self {
            templates: templates.clone(),
            sources: SourceTemplates::new(templates)?,
            fonts: Fonts::new(templates, system_fonts),
            engine: OnceLock::new(),
            logos: Logos::default(),
            drawn: Drawn::default(),
            timer: Timer::new(templates, give_up),
        })
    }

    /// The first character of some text that no font on this computer has.
    pub fn unprintable(&self, text: &str) -> Option<char> {
        // Joiners and variation selectors shape their neighbours, and need no glyph.
        let is_unseen = |c: char| {
            c.is_ascii() || matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
        };
        text.chars().find(|&c| !is_unseen(c) && !self.fonts.have(c))
    }

    /// Does the work that any first document would start with, so that it can be done meanwhile.
    pub fn warm_up(&self) {
        let imports = "#import \"page.typ\"\n#import \"inserts.typ\"";
        let _ = self
            .timer
            .time(0, || self.engine().compile("document.typ.tera", imports));
    }

    /// Takes in a logo for documents to use, unless it is damaged.
    pub fn add_logo(&self, logo: &Logo) -> Result<()> {
        self.logos.add(logo);
        let trial = self.engine().compile(
            "inserts.typ.tera",
            &format!(
                "#set document(title: \"logo\")\n#image(\"{}\", width: 9mm, height: 9mm, alt: \"logo\")",
                logo.name
            ),
        );
        trial
            .and_then(|document| pages::pdf(&document))
            .map(drop)
            .map_err(|problem| {
                let why = problem.message.split_once(": ").map_or("", |(_, why)| why);
                Problem::error(format!("this logo cannot be used: {why}"))
                    .hint("save it again, as a PNG")
            })
    }

    fn engine(&self) -> &Engine {
        self.engine.get_or_init(|| {
            Engine::new(&self.templates, &self.logos, self.fonts.bundled().to_vec())
        })
    }

    pub fn typeset(
        &self,
        document: &Document,
        progress: &Progress,
    ) -> Result<Pages, Fault> {
        run::Run { press: self, document, progress }.pages()
    }

    /// Runs a template on some data, and checks the pages. `handouts` are those that it holds.
    fn compile(
        &self,
        template: &str,
        data: &Json,
        handouts: &[&Handout],
    ) -> Result<Compiled, Fault> {
        let path = format!("{template}.typ.tera");
        let source = self.timer.time(0, || self.sources.render(&path, data))?;
        let lay_out = |engine: &Engine| {
            self.timer
                .time(source.len(), || engine.compile(&path, &source))
                .map(|document| (inspect(&document), document))
        };
        let (mut findings, mut document) = lay_out(self.engine())?;
        let borrowed = std::mem::take(&mut findings.missing);
        if !borrowed.is_empty() {
            let fonts = [self.fonts.bundled(), &self.fonts.covering(&borrowed)].concat();
            (findings, document) =
                lay_out(&Engine::new(&self.templates, &self.logos, fonts))?;
        }
        let Findings { missing, overflows, edges } = findings;
        if !missing.is_empty() {
            return Err(Fault::Missing(missing));
        }
        if !overflows.is_empty() {
            let origin = |edge: Edge| {
                Some(Origin {
                    lesson: handouts.get(edge.handout)?.lesson,
                    activity: edge.activity,
                })
            };
            let found = overflows.into_iter().map(|found| {
                (found.edge.and_then(origin).unwrap_or_default(), found.text)
            });
            return Err(Fault::Overflow(found.collect()));
        }
        Ok(Compiled { document, edges, borrowed })
    }
}
