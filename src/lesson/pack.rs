//! A pack: lessons in teaching order, to be bound as a book. It overrides nothing in them.

use super::keys::NEWEST_FORMAT;
use super::reader::{Entry, Reader};
use super::yaml::{Content, Node};
use super::{File, Lesson, Plan, ages};
use crate::band::Ages;
use crate::phrase::TeacherText;
use crate::problem::{Problem, Report};
use crate::setting::{Declaration, Nested, Setting};

const MOST_LESSONS: usize = 60;

static LESSONS: Setting<Nested> =
    Setting::nested("lessons", "the lesson files, in order");
static TITLE: Setting<TeacherText> = Setting::text("title", "the title on the cover");
static AGES: Setting<Nested> = Setting::nested("ages", "the ages on the cover");
static FORMAT: Setting<u64> =
    Setting::number("format", 1, NEWEST_FORMAT, "the pack format");

/// Every key of a pack.
pub static KEYS: &[&Declaration] = &[&LESSONS, &TITLE, &AGES, &FORMAT];

pub struct Pack {
    /// The name of the folder that it builds into.
    pub name: String,
    pub title: Option<TeacherText>,
    pub ages: Ages,
    /// Never empty.
    pub lessons: Vec<Lesson>,
}

pub fn read(reader: &mut Reader<'_>, entries: &[Entry<'_>], file: &File) -> Option<Pack> {
    let in_a_lesson = |typed: &str| {
        super::is_known(typed)
            .then(|| format!("a pack overrides nothing, so set `{typed}` in each lesson"))
    };
    let fields = reader.fields(entries, KEYS, "a pack", in_a_lesson);
    let list = fields.node(&LESSONS)?;
    let entries = match &list.content {
        Content::List(entries) if (1..=MOST_LESSONS).contains(&entries.len()) => entries,
        _ => {
            let problem = Problem::error(format!(
                "`lessons` must be a list of 1 to {MOST_LESSONS} lesson files"
            ));
            reader.add(
                problem.hint("write each on a line of its own, such as `- week-1.yaml`"),
                list.spot,
            );
            return None;
        }
    };
    let lessons: Vec<Lesson> = entries
        .iter()
        .filter_map(|entry| lesson(reader, entry, file))
        .collect();
    let ages = match fields.node(&AGES) {
        Some(node) => reader.keep(ages(node), node.spot)?,
        None => Ages {
            youngest: lessons.iter().map(|lesson| lesson.ages.youngest).min()?,
            oldest: lessons.iter().map(|lesson| lesson.ages.oldest).max()?,
        },
    };
    (!lessons.is_empty()).then(|| Pack {
        name: file.name.clone(),
        title: fields.settings.get(&TITLE),
        ages,
        lessons,
    })
}

fn lesson(reader: &mut Reader<'_>, entry: &Node, pack: &File) -> Option<Lesson> {
    let typed = entry.text().unwrap_or("…");
    let file = reader.keep(pack.entry(typed), entry.spot)?;
    let mut report = Report::default();
    let plan = Plan::read_as(&file, false, &mut report);
    let is_broken = report.errors() > 0;
    reader.report.absorb(report);
    if is_broken {
        let problem =
            Problem::error(format!("the lesson `{typed}` of this pack has errors"));
        reader.add(
            problem.hint(format!("mend {}, or take it out of the list", file.path)),
            entry.spot,
        );
    }
    if let Plan::Lesson(lesson) = plan? { Some(*lesson) } else { None }
}
