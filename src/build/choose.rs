//! The first half of a build: who the copies are for, and which questions each has.

use std::sync::Arc;

use super::budget::Budget;
use super::builder::Builder;
use super::job::{Job, Recipient};
use super::product::Product;
use crate::activity::Orders;
use crate::compose::{Class, Member, Vary, Version};
use crate::lesson::keys::{LANGUAGE, LOGO, SEED, VERSIONS, inherited};
use crate::lesson::teacher::PROOF;
use crate::lesson::{Lesson, MOST_PUPILS, Pack};
use crate::problem::{Problem, Report, Result};
use crate::spelling::unknown;
use crate::words::Words;

/// Whether a lesson avoids the questions of those before it. Format 1 cannot.
pub fn is_varied(lesson: &Lesson, pack: Option<&Pack>) -> bool {
    inherited(&lesson.settings).climbs || pack.and_then(|pack| pack.format) >= Some(2)
}

impl Builder {
    /// The roster's pupils, or else as many lettered versions as are asked for.
    pub(super) fn class(
        &self,
        lessons: &[Lesson],
        is_pack: bool,
        report: &mut Report,
    ) -> Option<Class<'_>> {
        for lesson in lessons {
            if let Some(warning) = self.ignored_versions(lesson, is_pack) {
                report.add(lesson.locate(warning.about(&[VERSIONS.name]), None));
            }
        }

        let class = if let Some(roster) = &self.roster {
            Class::of(&roster.pupils, self.options.vary, lessons)
        } else {
            let in_lesson =
                if is_pack { None } else { lessons[0].settings.get(&VERSIONS) };
            Class::lettered(self.options.versions.or(in_lesson).unwrap_or(1) as usize)
        };

        if class.members.len() * lessons.len() > MOST_PUPILS {
            let message = format!(
                "{} books of {} lessons are past the limit of 5,000 sheets in one build",
                class.members.len(),
                lessons.len()
            );
            let most = MOST_PUPILS / lessons.len();
            let hint =
                format!("make at most {most} at a time, or build the lessons one by one");
            report.add(Problem::error(message).hint(hint));
            return None;
        }
        Some(class)
    }

    /// A warning if a lesson asks for versions that this build will not make.
    fn ignored_versions(&self, lesson: &Lesson, is_pack: bool) -> Option<Problem> {
        let asks_for_many = lesson.settings.get(&VERSIONS).is_some_and(|count| count > 1);
        if !asks_for_many || self.options.versions.is_some() {
            return None;
        }
        match &self.roster {
            Some(roster) if self.options.vary == Vary::Group && roster.is_uniform() => {
                let message = "a roster decides the versions, and this one has no \
                               groups, so all its pupils have the same";
                let hint = "give it a `group` column, or use `--vary pupil`";
                Some(Problem::warning(message).hint(hint))
            }
            None if is_pack => {
                let message = "a book holds only version A of this lesson";
                let hint = "build the lesson alone for the others, or make several books \
                            with `--versions`";
                Some(Problem::warning(message).hint(hint))
            }
            _ => None,
        }
    }

    /// Chooses every version's questions.
    pub(super) fn choose<'a>(
        &'a self,
        lessons: &'a [Lesson],
        pack: Option<&'a Pack>,
        class: &'a Class<'a>,
        report: &mut Report,
    ) -> Option<Job<'a>> {
        for lesson in lessons {
            self.check_resources(lesson, report);
        }
        let words = report.keep(match &self.options.language {
            Some(flag) => self.languages.find(flag),
            None => self.own_words(&lessons[0]),
        });

        // An unknown language must not hide what is wrong with the questions.
        let versions = self.versions(lessons, pack, class, report)?;
        let words = words?;

        let mut recipients = Vec::new();
        for &Member { pupil, audience } in &class.members {
            let words = match pupil.and_then(|pupil| pupil.language.as_ref()) {
                Some(code) => report.keep(self.languages.find(code))?,
                None => Arc::clone(&words),
            };
            recipients.push(Recipient { pupil, audience, words });
        }

        Some(Job {
            product: if pack.is_some() { Product::Course } else { Product::Lesson },
            lessons,
            pack,
            class,
            versions,
            recipients,
            words,
            options: &self.options,
        })
    }

    /// For each audience, its version of each lesson.
    fn versions<'a>(
        &self,
        lessons: &'a [Lesson],
        pack: Option<&Pack>,
        class: &'a Class<'a>,
        report: &mut Report,
    ) -> Option<Vec<Vec<Version<'a>>>> {
        self.progress.begin("choosing questions", class.audiences.len());
        let mut all = Vec::new();
        let mut orders = vec![Orders::default(); lessons.len()];
        let mut budget = Budget::new(class, pack.is_some(), self.options.format);
        for audience in &class.audiences {
            // Every lesson is tried, so that all their errors are reported at once.
            let mut versions: Vec<Option<Version<'a>>> = Vec::new();
            for (lesson, orders) in lessons.iter().zip(&mut orders) {
                // Only letters come in an order that a new version cannot disturb.
                if class.has_roster() {
                    orders.clear();
                }
                let seed = self.options.seed.or(lesson.settings.get(&SEED)).unwrap_or(0);
                let earlier = versions.iter().flatten().next_back();
                let mut learnt =
                    earlier.map(|version| version.learnt.clone()).unwrap_or_default();
                if is_varied(lesson, pack) {
                    for version in versions.iter().flatten() {
                        learnt.avoid(&version.exercises);
                    }
                }
                let version = Version::new(
                    lesson,
                    seed,
                    audience,
                    orders,
                    learnt,
                    &self.bench,
                    report,
                );
                if let Some(version) = &version {
                    report.keep(budget.add(version))?;
                }
                versions.push(version);
            }
            all.push(versions.into_iter().collect::<Option<_>>()?);
            report.keep(budget.check())?;
            self.progress.step();
        }
        Some(all)
    }

    /// Reports a language, proof or logo that a lesson names and that cannot be used.
    fn check_resources(&self, lesson: &Lesson, report: &mut Report) {
        report.keep(self.own_words(lesson));

        let proofs = self.templates.proofs();
        if let Some(typed) = lesson.teacher.proof.as_deref()
            && !proofs.contains(&typed)
        {
            let problem = unknown("a proof that coldpress has", typed, &proofs);
            report.add(lesson.locate(problem.about(&[PROOF.name]), None));
        }

        if let Some(logo) = &lesson.logo
            && let Err(problem) = self.press.add_logo(logo)
        {
            report.add(lesson.locate(problem.about(&[LOGO.name]), None));
        }
    }

    /// The language that a lesson says it is in.
    pub(super) fn own_words(&self, lesson: &Lesson) -> Result<Arc<Words>> {
        let words = self.languages.find(lesson.language.as_deref().unwrap_or("en"));
        words.map_err(|problem| lesson.locate(problem.about(&[LANGUAGE.name]), None))
    }
}
