//! The teacher's guide, for any lesson: which sections it has, and in what order.

use super::briefing::{self, Briefing};
use super::class::Class;
use super::handout::{headed, teacher_section, title};
use super::hints::{self, Hints};
use super::version::Version;
use super::{how_to_win, listen_for, materials, plan, standards};
use crate::activity::Workbench;
use crate::lesson::Lesson;
use crate::lesson::teacher::{AIM, HISTORY, NEEDS, NOTES, SCRIPT};
use crate::phrase::{Phrase, TeacherText, Text};
use crate::problem::Result;
use crate::setting::Setting;
use crate::sheet::{Block, Handout, Head, Section};

/// The one guide that serves all the versions of a lesson.
pub fn guide(
    versions: &[&Version<'_>],
    class: &Class<'_>,
    bench: &Workbench,
    hints: Hints,
) -> Result<Handout> {
    let lesson = versions[0].lesson;
    let games = briefing::games(versions, bench)?;
    let stages = plan::stages(versions);

    let mut sections = vec![overview(versions, class, &games)];
    sections.extend(how_to_win::sections(&games, bench)?);
    sections.extend(written(lesson, &SCRIPT, "guide-script"));
    sections.extend(plan::section(versions, &stages, &games, bench)?);
    sections.extend(listen_for::section(lesson, &games[0], bench)?);
    sections.extend(how_to_win::whole_rules(&games));
    sections.extend(written(lesson, &NOTES, "guide-notes"));
    if let Some(proof) = lesson.teacher.proof.clone() {
        sections.push(teacher_section(Some("guide-proof"), vec![Block::Proof(proof)]));
    }
    sections.extend(written(lesson, &HISTORY, "guide-history"));
    match hints {
        Hints::Cards => {
            let numbered = stages
                .iter()
                .filter_map(|stage| Some((stage.number?, stage.exercise)));
            sections.extend(standards::section(numbered, "guide-practised"));
            sections.extend(hints::cards(&stages));
        }
        // A book lists the standards once, for all its lessons.
        Hints::Table => sections.extend(hints::table(&stages)),
    }

    let say = |key: &'static str| -> Text {
        Phrase::new(key)
            .with("title", title(lesson))
            .with("youngest", lesson.ages.youngest)
            .with("oldest", lesson.ages.oldest)
            .with("range", lesson.ages.youngest != lesson.ages.oldest)
            .with("minutes", plan::minutes(versions[0]))
            .into()
    };
    Ok(Handout {
        bookmark: say("guide-bookmark"),
        footer: say("guide-footer"),
        ..headed(lesson, Head::Caption(say("guide-label")), sections)
    })
}

/// A section of the teacher's own words, if the lesson has them.
fn written(
    lesson: &Lesson,
    setting: &Setting<TeacherText>,
    heading: &'static str,
) -> Option<Section> {
    let text = lesson.teacher.texts.get(setting)?;
    Some(teacher_section(Some(heading), vec![Block::prose(text)]))
}

/// The rules and what to bring, and any aim that the lesson states.
fn overview(versions: &[&Version<'_>], class: &Class<'_>, games: &[Briefing]) -> Section {
    let mut blocks = Vec::new();
    let texts = &versions[0].lesson.teacher.texts;
    if let Some(aim) = texts.get(&AIM) {
        blocks.push(Block::prose(Phrase::new("guide-own-aim").with("aim", aim)));
    }
    if let Some(needs) = texts.get(&NEEDS) {
        blocks.push(Block::prose(Phrase::new("guide-needs").with("needs", needs)));
    }

    for Briefing { view, .. } in games {
        let rules =
            if games.len() > 1 { view.named_rules() } else { view.rules_in_brief() };
        blocks.push(Block::Prose(rules));
    }
    let counters = materials::counters(versions);
    let mut bring = vec![materials::bring(&games[0].view, counters, class)];
    if materials::outgrows(versions, counters) {
        bring.push(Text::key("guide-bring-larger"));
    }
    blocks.push(Block::Prose(Text::paragraph(bring)));
    teacher_section(None, blocks)
}
