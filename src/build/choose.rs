//! The first half of a build: who the copies are for, and which questions each has.

use std::sync::Arc;

use super::builder::Builder;
use super::job::{Job, Recipient};
use crate::activity::Orders;
use crate::activity::settings::DIFFICULTY;
use crate::compose::{Class, Member, Vary, Version};
use crate::lesson::keys::{LANGUAGE, LOGO, SEED, VERSIONS};
use crate::lesson::teacher::PROOF;
use crate::lesson::{Lesson, MOST_PUPILS, Pack};
use crate::problem::{Problem, Report, Result};
use crate::spelling::unknown;
use crate::words::Words;

impl Builder {
    /// The roster's pupils, or else as many lettered versions as are asked for.
    pub(super) fn class(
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
        if class.members.len() * lessons.len() > MOST_PUPILS {
            let message = format!(
                "{} books of {} lessons are past the limit of 5,000 sheets in one build",
                class.members.len(),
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
    pub(super) fn choose<'a>(
        &'a self,
        lessons: &'a [Lesson],
        pack: Option<&'a Pack>,
        class: &'a Class<'a>,
        report: &mut Report,
    ) -> Option<Job<'a>> {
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
            let mut made: Vec<Option<Version<'a>>> = Vec::new();
            for (lesson, orders) in lessons.iter().zip(&mut orders) {
                let seed = self.options.seed.or(lesson.settings.get(&SEED)).unwrap_or(0);
                let earlier = made.iter().flatten().next_back();
                let learnt =
                    earlier.map(|version| version.learnt.clone()).unwrap_or_default();
                made.push(Version::new(
                    lesson,
                    seed,
                    audience,
                    orders,
                    learnt,
                    &self.bench,
                    report,
                ));
            }
            versions.push(made.into_iter().collect::<Option<_>>()?);
            self.progress.step();
        }
        let (words, mut recipients) = (words?, Vec::new());
        for &Member { pupil, audience } in &class.members {
            let own = pupil
                .and_then(|pupil| pupil.language.as_ref())
                .map(|code| self.languages.find(code));
            recipients.push(Recipient {
                pupil,
                audience,
                words: report.keep(own.unwrap_or_else(|| Ok(Arc::clone(&words))))?,
            });
        }
        Some(Job {
            lessons,
            pack,
            class,
            versions,
            recipients,
            words,
            options: &self.options,
        })
    }

    /// The language that a lesson says it is in.
    pub(super) fn own_words(&self, lesson: &Lesson) -> Result<Arc<Words>> {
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
}
