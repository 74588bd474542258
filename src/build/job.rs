//! All that one build prints: its lessons, their versions, and who reads each copy.

use std::sync::Arc;

use super::options::Options;
use super::product::{BOOKS, SHEETS};
use crate::activity::Workbench;
use crate::compose::{self, Class, Course, Hints, Version};
use crate::lesson::keys::{COLOUR, PAPER, PRINT_SIZE};
use crate::lesson::{Lesson, Pack, Pupil};
use crate::phrase::Text;
use crate::problem::Result;
use crate::sheet::Handout;
use crate::typeset::{Document, PrintedCopy, Style};
use crate::words::Words;

pub struct Job<'a> {
    pub lessons: &'a [Lesson],
    pub pack: Option<&'a Pack>,
    pub class: &'a Class<'a>,
    /// For each audience, its version of each lesson.
    pub versions: Vec<Vec<Version<'a>>>,
    /// One for each copy.
    pub recipients: Vec<Recipient<'a>>,
    /// The teacher's language.
    pub words: Arc<Words>,
    pub options: &'a Options,
}

/// Whom one copy is printed for.
pub struct Recipient<'a> {
    pub pupil: Option<&'a Pupil>,
    /// The index of the audience whose questions they get.
    pub audience: usize,
    pub words: Arc<Words>,
}

pub struct Documents {
    pub pupils: Document,
    pub keys: Document,
    pub guide: Option<Document>,
}

impl Job<'_> {
    /// Every version of one lesson.
    pub fn versions_of(&self, lesson: usize) -> Vec<&Version<'_>> {
        self.versions.iter().map(|lessons| &lessons[lesson]).collect()
    }

    pub fn documents(&self, bench: &Workbench) -> Result<Documents> {
        let [pupils, keys] =
            if self.pack.is_some() { BOOKS } else { [SHEETS[0], SHEETS[1]] };
        let pupils = self.pupils(pupils, bench)?;
        if let Some(pack) = self.pack {
            let book = Course { pack, lessons: &self.versions[0], bench }
                .teacher_book(&self.versions, self.class)?;
            return Ok(Documents {
                pupils,
                keys: self.for_teacher(keys, vec![book]),
                guide: None,
            });
        }
        let versions = self.versions_of(0);
        let each = compose::keys(&versions, self.class)
            .into_iter()
            .map(|key| vec![key])
            .collect();
        let guide = compose::guide(&versions, bench, Hints::Cards)
            .map_err(|problem| self.lessons[0].locate(problem, Some(0)))?;
        Ok(Documents {
            pupils,
            keys: self.for_teacher(keys, each),
            guide: Some(self.for_teacher(SHEETS[2], vec![vec![guide]])),
        })
    }

    pub fn pupils(&self, name: &'static str, bench: &Workbench) -> Result<Document> {
        // A book is meant for both sides of the paper, so the next must start on a front.
        let is_padded =
            self.options.duplex || self.pack.is_some() && self.recipients.len() > 1;
        let booklet = |Recipient { pupil, audience, words }: &Recipient<'_>| {
            let lessons = &self.versions[*audience];
            let mut handouts = match self.pack {
                Some(pack) => Course { pack, lessons, bench }.pupil_book(*pupil)?,
                None => vec![lessons[0].worksheet(*pupil)],
            };
            handouts
                .iter_mut()
                .rev()
                .take(1)
                .for_each(|last| last.is_padded = is_padded);
            Ok(self.booklet(handouts, words, pupil.and_then(|pupil| pupil.print_size)))
        };
        let copies = self.recipients.iter().map(booklet).collect::<Result<Vec<_>>>()?;
        let title = self.title(
            &copies[0].handouts[0].0,
            self.recipients.len() > 1 || self.class.has_roster(),
        );
        Ok(Document { name, title, copies, is_fitted: true })
    }

    fn for_teacher(&self, name: &'static str, copies: Vec<Vec<Handout>>) -> Document {
        let title = self.title(&copies[0][0], false);
        let copies = copies
            .into_iter()
            .map(|handouts| self.booklet(handouts, &self.words, None))
            .collect();
        Document { name, title, copies, is_fitted: false }
    }

    /// What a viewer calls a file. It is never one pupil's or one version's name.
    fn title(&self, first: &Handout, is_shared: bool) -> String {
        let title: &Text = if is_shared { &first.title } else { &first.bookmark };
        self.words.plain(title)
    }

    fn booklet(
        &self,
        handouts: Vec<Handout>,
        words: &Arc<Words>,
        print_size: Option<u64>,
    ) -> PrintedCopy {
        let styled = |handout: Handout| {
            let style = self.style(handout.lesson.unwrap_or(0), print_size);
            (handout, style)
        };
        PrintedCopy {
            handouts: handouts.into_iter().map(styled).collect(),
            words: Arc::clone(words),
        }
    }

    /// A pupil's own print size beats the flag's, which beats the lesson's.
    pub fn style(&self, lesson: usize, print_size: Option<u64>) -> Style {
        let (Lesson { settings, ages, .. }, options) =
            (&self.lessons[lesson], self.options);
        let paper = options.paper.or(settings.get(&PAPER)).unwrap_or(options.usual_paper);
        let print_size = print_size.or(options.print_size).or(settings.get(&PRINT_SIZE));
        Style::new(paper, ages.band(), print_size, settings.is_on(&COLOUR))
    }
}
