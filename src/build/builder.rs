//! The steps of a build, in order, and what all the lessons of one run share.

use super::choose::is_varied;
use super::made::Made;
use super::options::{Format, Options};
use super::printer::Printer;
use super::twins::Twins;
use super::{answers, mismatch};
use crate::activity::Workbench;
use crate::compose::Version;
use crate::lesson::{Lesson, Pack, Plan, Roster};
use crate::problem::{Problem, Report, Result};
use crate::progress::Progress;
use crate::templates::Templates;
use crate::typeset::Press;
use crate::words::Languages;
use crate::{compose, workers};

/// What all the lessons of one run share.
pub struct Builder {
    pub(super) bench: Workbench,
    pub(super) templates: Templates,
    pub(super) languages: Languages,
    pub(super) press: Press,
    pub(super) roster: Option<Roster>,
    pub(super) options: Options,
    twins: Twins,
    pub progress: Progress,
}

impl Builder {
    /// Loads the templates, ready to build any number of lessons.
    pub fn new(options: Options) -> Result<Self> {
        let templates = options.templates.clone();
        Ok(Self {
            bench: Workbench::default(),
            languages: Languages::new(templates.clone()),
            press: Press::new(&templates, options.give_up, options.system_fonts)?,
            templates,
            roster: None,
            options,
            twins: Twins::default(),
            progress: Progress::default(),
        })
    }

    /// Reads a roster, for whose pupils all that follows is made.
    pub fn enrol(&mut self, file: &str, bytes: &[u8]) -> Result<&Roster, Report> {
        let language =
            |typed: &str| self.languages.find(typed).map(|words| words.language.clone());
        let mut roster = Roster::read(file, bytes, &self.options.columns, &language)?;
        for pupil in &mut roster.pupils {
            let Some(letter) = self.press.unprintable(&pupil.name) else { continue };
            let message = format!(
                "row {}: no font on this computer has `{letter}` (U+{:04X}), so that \
                 name's line is left blank",
                pupil.place.line,
                u32::from(letter)
            );
            let warning = Problem::warning(message)
                .hint("write the name in by hand, or install a font that has it");
            roster.doubts.push(warning.at(pupil.place.clone()));
            pupil.is_printable = false;
        }
        Ok(self.roster.insert(roster))
    }

    /// Makes the files of a lesson or a pack, unless `report` has or gains an error.
    pub fn make(&self, plan: &Plan, report: &mut Report) -> Option<Made> {
        match plan {
            Plan::Lesson(lesson) => self.make_lesson(lesson, report),
            Plan::Pack(pack) => {
                let pack = pack.overridden(&self.options.keys);
                self.make_all(&pack.lessons, Some(&pack), report)
            }
        }
    }

    /// Makes the files of one lesson, unless `report` has or gains an error.
    pub fn make_lesson(&self, lesson: &Lesson, report: &mut Report) -> Option<Made> {
        self.make_all(&[lesson.overridden(&self.options.keys)], None, report)
    }

    fn make_all(
        &self,
        lessons: &[Lesson],
        pack: Option<&Pack>,
        report: &mut Report,
    ) -> Option<Made> {
        let class = self.class(lessons, pack.is_some(), report)?;

        // Typst starts up while the questions are being chosen.
        let is_typeset = self.options.format != Format::Json;
        let press = &self.press;
        let warm_up = || {
            if is_typeset {
                press.warm_up();
            }
        };
        let job = std::thread::scope(|scope| {
            let _meanwhile = workers::spawn(scope, &warm_up);
            self.choose(lessons, pack, &class, report)
        })?;

        for (index, lesson) in lessons.iter().enumerate() {
            let written_in = report.keep(self.own_words(lesson))?;
            report.extend(mismatch::languages(&job, lesson, &written_in.language));
            report.extend(mismatch::riddles(&job, index));
            report.extend(mismatch::groups(&job, lesson));
            report.extend(compose::likeness(&job.versions_of(index)));
            report.extend(compose::futility(&job.versions[0][index], &self.bench));
        }

        let is_varied = |version: &Version<'_>| is_varied(version.lesson, pack);
        report.extend(compose::repeats(&job.versions[0], is_varied));
        report.extend(self.twins.check(&job));
        report.extend(self.templates.misencoded());

        if !is_typeset {
            return Some(Made::new(&job, Vec::new(), answers::output(&job)));
        }
        let documents = report.keep(job.documents(&self.bench))?;
        let (printed, answers) = self.printer().print(&job, documents, report)?;
        Some(Made::new(&job, printed, answers))
    }

    /// A printer for the format that was asked for.
    pub(super) fn printer(&self) -> Printer<'_> {
        Printer {
            press: &self.press,
            format: self.options.format,
            progress: &self.progress,
        }
    }
}
