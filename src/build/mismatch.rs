//! Warnings of where a lesson does not fit its class: a language that its own text lacks, or a
//! group that it names and the roster does not have.

use std::collections::BTreeMap;

use super::job::Job;
use crate::activity::kinds::prose::ANSWER;
use crate::activity::settings::{FOR, NOTE, SUPPORT};
use crate::lesson::Lesson;
use crate::lesson::keys::SCHOOL;
use crate::phrase::TeacherText;
use crate::problem::{Problem, counted};
use crate::setting::{Declaration, Groups, Held};
use crate::spelling::listed;
use crate::words::Words;

/// `written_in` is the language of the lesson's texts that do not say.
pub fn languages(job: &Job<'_>, lesson: &Lesson, written_in: &str) -> Vec<Problem> {
    let in_use: BTreeMap<&str, &Words> = job
        .recipients
        .iter()
        .map(|recipient| &recipient.words)
        .chain([&job.words])
        .map(|words| (words.language.as_str(), &**words))
        .collect();
    let warning = |(code, words): (&str, &Words)| {
        let is_lacking = |written: &&TeacherText| {
            let is_as_written = written.translations.is_empty()
                && (code == written_in || !written.text.contains(char::is_alphabetic));
            !is_as_written && words.translation(written).is_none()
        };
        let lacking: Vec<&TeacherText> =
            texts(lesson, code == job.words.language).filter(is_lacking).collect();
        let opening: String = lacking
            .first()?
            .text
            .trim()
            .lines()
            .next()?
            .chars()
            .take(30)
            .collect();
        let problem = Problem::warning(format!(
            "{} of {} {} no `{code}`, and will be printed as written",
            counted(lacking.len(), "text"),
            lesson.name,
            if lacking.len() == 1 { "has" } else { "have" },
        ));
        Some(
            problem
                .hint(format!(
                    "give each by language, like `{{{written_in}: …, {code}: …}}`"
                ))
                .hint(format!(
                    "if the whole lesson is written in `{code}`, set `language: {code}`"
                ))
                .at(lesson.place_of(&opening)),
        )
    };
    in_use.into_iter().filter_map(warning).collect()
}

fn texts(lesson: &Lesson, is_for_teacher: bool) -> impl Iterator<Item = &TeacherText> {
    let settings = lesson.activities.iter().map(|activity| &activity.request.settings);
    let on_sheet = [&lesson.settings]
        .into_iter()
        .chain(settings)
        .flat_map(|settings| settings.texts());
    let on_sheet = on_sheet.filter(move |(name, _)| {
        let only_teacher_reads = [ANSWER.name, NOTE.name].contains(name);
        *name != SCHOOL.name && (is_for_teacher || !only_teacher_reads)
    });
    let exchanges = lesson
        .teacher
        .listen_for
        .iter()
        .flat_map(|(claim, reply)| [claim, reply]);
    let in_guide = lesson
        .teacher
        .texts
        .texts()
        .map(|(_, written)| written)
        .chain(exchanges);
    on_sheet
        .map(|(_, written)| written)
        .chain(in_guide.filter(move |_| is_for_teacher))
}

pub fn groups(job: &Job<'_>, lesson: &Lesson) -> Vec<Problem> {
    let audiences = &job.class.audiences;
    let mut known: Vec<&str> = audiences
        .iter()
        .filter_map(|audience| audience.stream.as_ref()?.group.as_deref())
        .collect();
    known.sort_unstable();
    known.dedup();
    let warning = |activity: usize, setting: &Declaration| {
        let Groups(names) = Groups::from_value(
            lesson.activities[activity].request.settings.value(setting)?,
        )?;
        let absent = names
            .iter()
            .find(|name| !audiences.iter().any(|audience| audience.answers_to(name)))?;
        let problem = match (job.class.has_roster(), setting.name == FOR.name) {
            (false, true) => Problem::warning(
                "`for` needs a roster, so this activity is printed for everyone",
            ),
            (false, _) => {
                Problem::warning("a list in `support` needs a roster, so nobody gets it")
            }
            _ => Problem::warning(format!(
                "nobody in the roster has the group or difficulty `{absent}`"
            )),
        };
        let hint = match &known[..] {
            [] => "use `--roster FILE`, with a `group` column".to_owned(),
            known => format!("its groups are {}", listed(&known[..known.len().min(20)])),
        };
        Some(lesson.locate(problem.hint(hint).about(&[setting.name]), Some(activity)))
    };
    let all = (0..lesson.activities.len())
        .flat_map(|activity| [warning(activity, &FOR), warning(activity, &SUPPORT)]);
    // With no roster they would all say the same.
    all.flatten()
        .take(if job.class.has_roster() { usize::MAX } else { 1 })
        .collect()
}
