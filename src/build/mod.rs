//! The pipeline from end to end: a lesson in, and its files out.

mod answers;
mod faults;
pub mod files;
mod made;
mod mismatch;
mod options;
mod pages;
mod set;
mod single;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::slice;
use std::sync::Arc;

pub use made::Made;
pub use options::{Format, Options};
use pages::Printer;
use set::{Reader, Set};
pub use single::plan;

use crate::activity::settings::DIFFICULTY;
use crate::activity::{Orders, Workbench};
use crate::compose::{self, Class, Vary, Version};
use crate::lesson::keys::{LANGUAGE, LOGO, SEED, VERSIONS};
use crate::lesson::teacher::PROOF;
use crate::lesson::{Lesson, MOST_PUPILS, Pack, Plan, Roster};
use crate::problem::{Problem, Report, Result};
use crate::progress::Progress;
use crate::spelling::unknown;
use crate::templates::Templates;
use crate::typeset::Press;
use crate::words::{Languages, Words};
use crate::workers;

/// The documents of a lesson and of a pack, as their files and templates are named.
const SHEETS: [&str; 3] = ["worksheet", "answer-key", "teacher-guide"];
const BOOKS: [&str; 2] = ["pupil-book", "teacher-book"];

/// What all the lessons of one run share.
pub struct Builder {
    bench: Workbench,
    templates: Templates,
    languages: Languages,
    press: Press,
    roster: Option<Roster>,
    options: Options,
    pub progress: Progress,
}

impl Builder {
    pub fn new(options: Options) -> Result<Self> {
        let templates = options
            .templates
            .as_deref()
            .map_or_else(|| Ok(Templates::built_in()), Templates::with_own)?;
        Ok(Self {
            bench: Workbench::default(),
            languages: Languages::new(templates.clone()),
            press: Press::new(&templates, options.give_up)?,
            templates,
            roster: None,
            options,
            progress: Progress::default(),
        })
    }

    /// Reads a roster, for whose pupils all that follows is made, and says how it was understood.
    pub fn enrol(&mut self, path: &Path, report: &mut Report) -> Option<&str> {
        let language =
            |typed: &str| self.languages.find(typed).map(|words| words.language.clone());
        let mut roster = Roster::read(path, &language, report)?;
        for pupil in &mut roster.pupils {
            let Some(letter) = self.press.unprintable(&pupil.name) else { continue };
            let message = format!(
                "row {}: no font on this computer has `{letter}` (U+{:04X}), so that name's line is left blank",
                pupil.place.line,
                u32::from(letter)
            );
            let warning = Problem::warning(message)
                .hint("write the name in by hand, or install a font that has it");
            report.add(warning.at(pupil.place.clone()));
            pupil.is_printable = false;
        }
        Some(&self.roster.insert(roster).summary)
    }

    /// Makes the files of a lesson or a pack, unless `report` has or gains an error.
    pub fn make(&self, plan: &Plan, report: &mut Report) -> Option<Made> {
        match plan {
            Plan::Lesson(lesson) => self.make_lesson(lesson, report),
            Plan::Pack(pack) => self.make_all(&pack.lessons, Some(pack), report),
        }
    }

    pub fn make_lesson(&self, lesson: &Lesson, report: &mut Report) -> Option<Made> {
        self.make_all(slice::from_ref(lesson), None, report)
    }

    fn make_all(
        &self,
        lessons: &[Lesson],
        pack: Option<&Pack>,
        report: &mut Report,
    ) -> Option<Made> {
        let class = self.class(lessons, pack.is_some(), report)?;
        let (press, is_typeset) = (&self.press, self.options.format != Format::Json);
        let warm_up = || is_typeset.then(|| press.warm_up());
        let set = std::thread::scope(|scope| {
            let _meanwhile = workers::spawn(scope, &warm_up);
            self.set(lessons, pack, &class, report)
        })?;
        for (index, lesson) in lessons.iter().enumerate() {
            let written_in = report.keep(self.own_words(lesson))?;
            report.extend(mismatch::languages(&set, lesson, &written_in.language));
            report.extend(mismatch::groups(&set, lesson));
            report.extend(compose::likeness(&set.versions_of(index)));
        }
        if !is_typeset {
            return Some(Made::new(&set, Vec::new(), answers::output(&set)));
        }
        let (printed, answers) = self.printer().print(
            &set,
            report.keep(set.documents(&self.bench))?,
            report,
        )?;
        Some(Made::new(&set, printed, answers))
    }

    /// The roster's pupils, or else as many lettered versions as are asked for.
    fn class(
        &self,
        lessons: &[Lesson],
        is_pack: bool,
        report: &mut Report,
    ) -> Option<Class<'_>> {
        let own =
            |lesson: &Lesson| lesson.settings.get(&VERSIONS).filter(|&count| count > 1);
        for lesson in lessons
            .iter()
            .filter(|lesson| own(lesson).is_some() && self.options.versions.is_none())
        {
            let warning = match &self.roster {
                Some(roster) if self.options.vary == Vary::Group && roster.is_uniform() => {
                    Problem::warning("a roster decides the versions, and this one has no groups, so all its pupils have the same")
                        .hint("give it a `group` column, or use `--vary pupil`")
                }
                None if is_pack => Problem::warning("a book holds only version A of this lesson")
                    .hint("build the lesson alone for the others, or make several books with `--versions`"),
                _ => continue,
            };
            report.add(lesson.locate(warning.about(&[VERSIONS.name]), None));
        }
        let sets_difficulty =
            lessons.iter().any(|lesson| lesson.settings.has(&DIFFICULTY));
        let class = match &self.roster {
            Some(roster) => Class::of(&roster.pupils, self.options.vary, sets_difficulty),
            None => Class::lettered(
                self.options
                    .versions
                    .or(own(&lessons[0]).filter(|_| !is_pack))
                    .unwrap_or(1) as usize,
            ),
        };
        if class.seats.len() * lessons.len() > MOST_PUPILS {
            let message = format!(
                "{} books of {} lessons are past the limit of 5,000 sheets in one build",
                class.seats.len(),
                lessons.len()
            );
            report.add(
                Problem::error(message)
                    .hint("split the roster, or build the lessons one by one"),
            );
            return None;
        }
        Some(class)
    }

    /// Chooses every version's questions.
    fn set<'a>(
        &'a self,
        lessons: &'a [Lesson],
        pack: Option<&'a Pack>,
        class: &'a Class<'a>,
        report: &mut Report,
    ) -> Option<Set<'a>> {
        for lesson in lessons {
            report.keep(self.own_words(lesson));
            report.extend(self.unknown_proof(lesson));
            let damage =
                lesson.logo.as_ref().and_then(|logo| self.press.add_logo(logo).err());
            report.extend(
                damage.map(|problem| lesson.locate(problem.about(&[LOGO.name]), None)),
            );
        }
        let words = report.keep(self.options.language.as_ref().map_or_else(
            || self.own_words(&lessons[0]),
            |flag| self.languages.find(flag),
        ));
        let (mut versions, mut orders) =
            (Vec::new(), vec![Orders::default(); lessons.len()]);
        self.progress.begin("choosing questions", class.audiences.len());
        for audience in &class.audiences {
            // Only letters come in an order that a new version cannot disturb.
            if class.has_roster() {
                orders.iter_mut().for_each(Orders::clear);
            }
            let version = |(lesson, orders): (&'a Lesson, &mut Orders)| {
                let seed = self.options.seed.or(lesson.settings.get(&SEED)).unwrap_or(0);
                Version::new(lesson, seed, audience, orders, &self.bench, report)
            };
            let made: Vec<Option<Version<'a>>> =
                lessons.iter().zip(&mut orders).map(version).collect();
            versions.push(made.into_iter().collect::<Option<_>>()?);
            self.progress.step();
        }
        let (words, mut readers) = (words?, Vec::new());
        for &seat in &class.seats {
            let own = seat
                .pupil
                .and_then(|pupil| pupil.language.as_ref())
                .map(|code| self.languages.find(code));
            readers.push(Reader {
                seat,
                words: report.keep(own.unwrap_or_else(|| Ok(Arc::clone(&words))))?,
            });
        }
        Some(Set {
            lessons,
            pack,
            class,
            versions,
            readers,
            words,
            options: &self.options,
        })
    }

    /// The language that a lesson says it is in.
    fn own_words(&self, lesson: &Lesson) -> Result<Arc<Words>> {
        let words = self.languages.find(lesson.language.as_deref().unwrap_or("en"));
        words.map_err(|problem| lesson.locate(problem.about(&[LANGUAGE.name]), None))
    }

    fn unknown_proof(&self, lesson: &Lesson) -> Option<Problem> {
        let names = self.templates.proofs();
        let typed = lesson
            .teacher
            .proof
            .as_deref()
            .filter(|typed| !names.contains(typed))?;
        Some(lesson.locate(
            unknown("a proof that coldpress has", typed, &names).about(&[PROOF.name]),
            None,
        ))
    }

    fn printer(&self) -> Printer<'_> {
        Printer {
            press: &self.press,
            format: self.options.format,
            progress: &self.progress,
        }
    }
}
