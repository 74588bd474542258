//! One set of questions for a lesson, as a sheet and as its key.

use std::borrow::Cow;
use std::sync::Arc;

use super::class::Audience;
use super::code::code;
use super::handout::{headed, spare_board, teacher_section, title};
use super::prior::prior;
use crate::activity::{
    Exercise, Learnt, Ledger, Orders, Reason, Request, Role, Workbench,
};
use crate::lesson::keys::{Purpose, SHEET, inherited};
use crate::lesson::{Lesson, Pupil};
use crate::phrase::{Phrase, Text};
use crate::problem::{Problem, Report};
use crate::sheet::{Block, Handout, Head, Owner, Section, Start, TableStyle};
use crate::spelling::shortened_to;

/// Making a version stops after so many refusals, since each can take a second or two.
const MOST_REFUSALS: usize = 10;

/// One set of questions for a lesson.
pub struct Version<'a> {
    pub lesson: &'a Lesson,
    pub audience: &'a Audience,
    pub seed: u64,
    /// A hash of the questions, so that a key which does not belong to a sheet shows it.
    pub code: String,
    /// One for each of the lesson's activities that is for this audience.
    pub exercises: Vec<Arc<Exercise>>,
    /// What its pupils know at the end, for the next lesson of a pack.
    pub learnt: Learnt,
}

impl<'a> Version<'a> {
    /// Makes every exercise, in page order, or reports each one that cannot be made. Its
    /// answers avoid the `orders` of earlier versions, and are added to them.
    pub fn new(
        lesson: &'a Lesson,
        seed: u64,
        audience: &'a Audience,
        orders: &mut Orders,
        earlier: Learnt,
        bench: &Workbench,
        report: &mut Report,
    ) -> Option<Self> {
        let requests: Vec<_> = lesson
            .activities
            .iter()
            .filter_map(|activity| audience.tailor(&activity.request))
            .collect();
        let mut ledger = Ledger::new(seed, &audience.salt);
        ledger.orders = std::mem::take(orders);

        let known = prior(lesson, earlier, bench);
        ledger
            .assume(report.keep(known.map_err(|problem| lesson.locate(problem, None)))?);

        // What a later box of rules will tell is known before any question is chosen.
        for request in requests.iter().skip(1) {
            if request.kind.role == Role::Rules
                && let Ok(rules) =
                    bench.make(request, &mut Ledger::new(seed, &audience.salt))
            {
                ledger.tell(&rules.view);
            }
        }

        let mut exercises = Vec::new();
        let mut refusals = 0;
        for request in &requests {
            match bench.make(request, &mut ledger) {
                Ok(exercise) => exercises.push(exercise),
                Err(problem) => {
                    report.add(lesson.locate(problem, Some(request.activity)));
                    refusals += 1;
                }
            }
            if refusals == MOST_REFUSALS {
                break;
            }
        }
        if let Some(problem) = nothing_to_print(lesson, audience, &requests) {
            report.add(lesson.locate(problem, Some(0)));
        }
        let learnt = ledger.learnt();
        *orders = ledger.orders;

        if report.errors() > 0 {
            return None;
        }
        let code = code(&exercises, inherited(&lesson.settings).climbs);
        Some(Self { lesson, audience, seed, code, learnt, exercises })
    }

    /// Each exercise with the number that the sheet gives it, if any.
    pub fn numbered(&self) -> impl Iterator<Item = (Option<usize>, &Exercise)> {
        self.exercises.iter().scan(0, |count, exercise| {
            let is_numbered = exercise.is_numbered();
            *count += usize::from(is_numbered);
            Some((is_numbered.then_some(*count), &**exercise))
        })
    }

    /// The pages that a pupil gets, under their name if it is known.
    pub fn worksheet(&self, pupil: Option<&Pupil>) -> Handout {
        let sections =
            self.sections().into_iter().map(Section::without_answers).collect();
        let name = pupil
            .filter(|pupil| pupil.is_printable)
            .map(|pupil| pupil.name.clone());
        let mut handout = self.handout("worksheet", sections);
        if let Some(name) = &name {
            let named = Phrase::new("pupil-footer")
                .with("name", Text::Name(shortened_to(name, 26)));
            handout.footer = named.with("footer", handout.footer).into();
        }
        if self.lesson.settings.get(&SHEET) == Some(Purpose::Reusable) && pupil.is_none()
        {
            return Handout { is_filled: false, ..handout };
        }
        let bookmark = pupil
            .map_or(handout.bookmark.clone(), |pupil| Text::Name(pupil.name.clone()));
        Handout {
            head: Head::Names(Owner { name, emblem: self.audience.emblem() }),
            bookmark,
            ..handout
        }
    }

    /// The pupil's pages with the answers written in, and then the reasons.
    pub fn key(&self) -> Handout {
        let mut sections = self.sections();
        sections.extend(self.reasons());
        let head = Head::Stamp(self.say("key-label".into()));
        Handout {
            head,
            key_to: Some(self.audience.index),
            ..self.handout("key", sections)
        }
    }

    fn say(&self, key: String) -> Text {
        Phrase::new(key)
            .with("title", title(self.lesson))
            .with("code", self.code.clone())
            .with("seed", self.seed)
            .with("version", self.audience.title())
            .with("mark", self.audience.mark())
            .with("many", self.audience.is_one_of_many)
            .into()
    }

    fn handout(&self, kind: &str, sections: Vec<Section>) -> Handout {
        Handout {
            bookmark: self.say(format!("{kind}-bookmark")),
            footer: self.say(format!("{kind}-footer")),
            spare: self.exercises.iter().find_map(|exercise| spare_board(&exercise.view)),
            ..headed(self.lesson, Head::Plain, sections)
        }
    }

    /// The sheet, answers and all.
    fn sections(&self) -> Vec<Section> {
        let mut sections = Vec::new();
        let mut start = Start::Anywhere;
        for (number, exercise) in self.numbered() {
            if exercise.kind.role == Role::PageBreak {
                if !sections.is_empty() {
                    start = Start::NewPage;
                }
                continue;
            }
            let start = std::mem::take(&mut start);
            sections.push(Section { start, ..section(exercise, number) });
        }
        sections
    }

    /// The key's last pages, which say why each answer is right.
    fn reasons(&self) -> Vec<Section> {
        let mut sections = Vec::new();
        for (number, exercise) in self.numbered() {
            let blocks = reasons(&exercise.reasons());
            if !blocks.is_empty() {
                sections.push(Section {
                    number,
                    heading: exercise.title.clone(),
                    activity: Some(exercise.activity),
                    ..teacher_section(None, blocks)
                });
            }
        }
        if !sections.is_empty() {
            let view = &self.exercises[0].view;
            let blocks = vec![Block::prose(view.say("reasons-intro"))];
            let intro = teacher_section(Some("reasons-title"), blocks);
            sections.insert(0, Section { start: Start::NewPage, ..intro });
        }
        sections
    }
}

/// An exercise as it stands on a sheet, answers and all.
pub fn section(exercise: &Exercise, number: Option<usize>) -> Section {
    Section {
        number,
        heading: exercise.title.clone(),
        blocks: exercise.blocks(),
        framed: exercise.kind.role == Role::Rules,
        activity: Some(exercise.activity),
        ..Section::default()
    }
}

/// The error for a lesson that has activities, but only page breaks or none for an
/// audience.
fn nothing_to_print(
    lesson: &Lesson,
    audience: &Audience,
    requests: &[Cow<'_, Request>],
) -> Option<Problem> {
    let prints = requests.iter().any(|request| request.kind.role != Role::PageBreak);
    if lesson.activities.is_empty() || prints {
        return None;
    }
    let message = "this lesson has nothing to print";
    Some(if requests.len() == lesson.activities.len() {
        Problem::error(message).hint("add an activity, such as `- rules`")
    } else {
        Problem::error(format!("{message} for {}", audience.name))
            .hint("name them in a `for`, or add an activity that has none")
    })
}

/// Reasons as paragraphs, or as a table where each is about something of its own.
pub fn reasons(reasons: &[Reason]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for run in
        reasons.chunk_by(|one, next| one.subject.is_some() == next.subject.is_some())
    {
        if run[0].subject.is_some() {
            blocks.push(Block::table(TableStyle::Plain, run.iter().map(reason_row)));
        } else {
            blocks.extend(run.iter().map(|reason| Block::Prose(reason.text.clone())));
        }
    }
    blocks
}

fn reason_row(reason: &Reason) -> Vec<Text> {
    let mut row = Vec::new();
    if let Some(label) = &reason.label {
        row.push(label.clone().into());
    }
    if let Some(subject) = &reason.subject {
        row.push(Phrase::new("strong").with("text", subject.clone()).into());
    }
    row.push(reason.text.clone());
    row
}
