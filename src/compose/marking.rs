//! The keys for a class, led by a grid of short answers to mark all the versions by.

use std::collections::BTreeMap;
use std::ops::Range;

use super::class::shown;
use super::version::reasons;
use super::{Class, Vary, Version, guide, headed, title};
use crate::activity::{Exercise, Role};
use crate::phrase::{Join, Phrase, Text};
use crate::setting::Choice;
use crate::sheet::{Block, Handout, Head, Line, Section, Table, TableStyle};

/// With more versions than this, each has a row rather than a column.
const MOST_COLUMNS: usize = 5;

/// How many exercises share a table, when each version has a row.
const EXERCISES_ACROSS: usize = 4;

/// A longer grid comes in parts, since laying out one table takes memory for all its rows.
const MOST_ROWS: usize = 150;

/// An exercise of the lesson, as each version that has it has it.
struct Across<'v> {
    number: usize,
    first: &'v Exercise,
    each: Vec<Option<&'v Exercise>>,
}

/// The marking grid, if there are several versions, and the key of each that is not one pupil's own.
pub fn keys(versions: &[&Version<'_>], class: &Class<'_>) -> Vec<Handout> {
    let is_personal = class.vary == Vary::Pupil;
    let (exercises, count) =
        (across(versions), if versions.len() > 1 { versions.len() } else { 0 });
    let part = |first: usize| {
        grid(versions, class, &exercises, first..count.min(first + MOST_ROWS))
    };
    let keys = versions
        .iter()
        .filter(|_| !is_personal || versions.len() == 1)
        .map(|version| version.key());
    (0..count).step_by(MOST_ROWS).map(part).chain(keys).collect()
}

/// The part of the grid that has these `rows` of versions.
fn grid(
    versions: &[&Version<'_>],
    class: &Class<'_>,
    exercises: &[Across<'_>],
    rows: Range<usize>,
) -> Handout {
    let (lesson, is_personal) = (versions[0].lesson, class.vary == Vary::Pupil);
    let intro = [Text::key("grid-intro")]
        .into_iter()
        .chain((!is_personal).then(|| Text::key("grid-intro-keys")));
    let mut blocks = vec![Block::Prose(Text::paragraph(intro))];
    blocks.extend(
        (class.has_roster() && !is_personal)
            .then(|| register(&versions[rows.clone()], class)),
    );

    let is_listed = |exercise: &&Across<'_>| {
        exercise.first.has_briefs() && !(is_personal && exercise.is_common())
    };
    let listed: Vec<&Across<'_>> = exercises.iter().filter(is_listed).collect();
    if versions.len() <= MOST_COLUMNS && !is_personal {
        blocks.extend((!listed.is_empty()).then(|| by_item(versions, &listed)));
    } else if !listed.is_empty() {
        let each = listed.len().div_ceil(listed.len().div_ceil(EXERCISES_ACROSS));
        blocks.extend(
            listed
                .chunks(each)
                .map(|exercises| by_version(versions, class, exercises, rows.clone())),
        );
    }
    let mut sections = vec![guide::section(None, blocks)];
    if is_personal && rows.end == versions.len() {
        sections.extend(common(exercises));
    }
    let say = |key: &'static str| {
        Phrase::new(key)
            .with("title", title(lesson))
            .with("seed", versions[0].seed)
            .into()
    };
    Handout {
        bookmark: say("grid-bookmark"),
        footer: say("grid-footer"),
        ..headed(lesson, Head::Stamp(say("grid-label")), sections)
    }
}

fn across<'v>(versions: &[&'v Version<'_>]) -> Vec<Across<'v>> {
    let mut all: BTreeMap<usize, Across<'v>> = BTreeMap::new();
    for (index, version) in versions.iter().enumerate() {
        for (number, exercise) in version
            .numbered()
            .filter(|(_, exercise)| exercise.kind.role == Role::Exercise)
        {
            let new = || Across {
                number: number.unwrap_or(0),
                first: exercise,
                each: vec![None; versions.len()],
            };
            all.entry(exercise.activity).or_insert_with(new).each[index] = Some(exercise);
        }
    }
    all.into_values().collect()
}

impl Across<'_> {
    fn is_common(&self) -> bool {
        let first = self.first;
        self.each.iter().flatten().all(|other| {
            other.positions == first.positions && other.fields == first.fields
        })
    }

    fn heading(&self) -> Text {
        let title = self.first.title.clone().unwrap_or_else(|| "".into());
        Phrase::new("grid-exercise")
            .with("number", self.number)
            .with("title", title)
            .into()
    }
}

fn strong(text: impl Into<Text>) -> Text {
    Phrase::new("strong").with("text", text).into()
}

fn table(
    style: TableStyle,
    head: Vec<Text>,
    rows: impl Iterator<Item = Vec<Text>>,
) -> Block {
    Block::Table(Table {
        head,
        rows: rows.map(|row| row.into_iter().map(Line::from).collect()).collect(),
        style,
    })
}

/// Which pupils have which version.
fn register(versions: &[&Version<'_>], class: &Class<'_>) -> Block {
    let row = |version: &&Version<'_>| {
        let audience = version.audience;
        let stream = audience.stream.iter().flat_map(|stream| {
            let level = stream.difficulty.map(|level| {
                Phrase::new("difficulty-name").with("difficulty", level.name()).into()
            });
            stream.group.clone().map(Text::Name).into_iter().chain(level)
        });
        let members = class
            .members
            .iter()
            .filter(|member| member.audience == audience.index);
        vec![
            Text::paragraph([strong(audience.mark()), version.code.clone().into()]),
            Text::list(Join::Comma, stream),
            Text::list(
                Join::Semicolon,
                members.filter_map(|member| member.pupil.map(shown)),
            ),
        ]
    };
    table(
        TableStyle::Ruled,
        ["grid-version", "grid-group", "grid-pupils"].map(Text::key).into(),
        versions.iter().map(row),
    )
}

/// A row for each item, and a column for each version.
fn by_item(versions: &[&Version<'_>], exercises: &[&Across<'_>]) -> Block {
    let mut rows = Vec::new();
    for Across { number, each, .. } in exercises {
        let briefs = |exercise: &Option<&Exercise>| {
            exercise.map_or_else(Vec::new, Exercise::briefs)
        };
        let columns: Vec<Vec<Text>> = each.iter().map(briefs).collect();
        let longest =
            each.iter().flatten().max_by_key(|exercise| exercise.labels().count());
        let mut labels = longest.into_iter().flat_map(|exercise| exercise.labels());
        for item in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let mut row =
                vec![strong(format!("{number}{}", labels.next().unwrap_or_default()))];
            row.extend(
                columns
                    .iter()
                    .map(|briefs| briefs.get(item).cloned().unwrap_or("–".into())),
            );
            rows.push(row);
        }
    }
    let head = versions.iter().map(|version| {
        Text::lines([version.audience.mark(), version.code.clone().into()])
    });
    table(
        TableStyle::Items,
        [Text::key("grid-item")].into_iter().chain(head).collect(),
        rows.into_iter(),
    )
}

/// A row for each version, and a column for each exercise.
fn by_version(
    versions: &[&Version<'_>],
    class: &Class<'_>,
    exercises: &[&Across<'_>],
    rows: Range<usize>,
) -> Block {
    let is_personal = class.vary == Vary::Pupil;
    let answers = |exercise: &Exercise| match exercise.labels().next() {
        None => Text::paragraph(exercise.briefs()),
        Some(_) => {
            let items = exercise.labels().zip(exercise.briefs());
            Text::list(
                Join::Items,
                items.map(|(label, brief)| {
                    Text::list(Join::Tie, [format!("{label})").into(), brief])
                }),
            )
        }
    };
    let row = |index: usize| {
        let (version, pupil) =
            (versions[index], class.members[index].pupil.filter(|_| is_personal));
        let name = Text::list(
            Join::Items,
            [
                pupil.map_or_else(|| version.audience.mark(), shown),
                version.code.clone().into(),
            ],
        );
        [name]
            .into_iter()
            .chain(
                exercises
                    .iter()
                    .map(|across| across.each[index].map_or("–".into(), answers)),
            )
            .collect()
    };
    let first = Text::key(if is_personal { "grid-pupil" } else { "grid-version" });
    let head = [first]
        .into_iter()
        .chain(exercises.iter().map(|exercise| exercise.heading()))
        .collect();
    table(TableStyle::Marking, head, rows.map(row))
}

/// The key to each exercise that all the pupils share, and what the others' keys all say alike.
fn common(exercises: &[Across<'_>]) -> Vec<Section> {
    let section = |across: &Across<'_>| {
        let (first, is_common) = (across.first, across.is_common());
        let mut shared = first.reasons();
        if !is_common {
            shared.retain(|reason| reason.subject.is_none());
            shared.retain(|reason| {
                across
                    .each
                    .iter()
                    .flatten()
                    .all(|other| other.reasons().contains(reason))
            });
        }
        let blocks =
            [if is_common { first.blocks() } else { Vec::new() }, reasons(&shared)]
                .concat();
        let heading = first.title.clone();
        (!shared.is_empty()).then(|| Section {
            number: Some(across.number),
            heading,
            activity: Some(first.activity),
            ..guide::section(None, blocks)
        })
    };
    let mut sections: Vec<Section> = exercises.iter().filter_map(section).collect();
    if !sections.is_empty() {
        sections.insert(
            0,
            guide::section(
                Some("grid-same"),
                vec![Block::Prose(Text::key("grid-same-intro"))],
            ),
        );
    }
    sections
}
