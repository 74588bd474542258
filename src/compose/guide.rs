//! The teacher's guide, for any lesson: what to bring, say and listen for, and how to win.

use std::collections::{BTreeMap, BTreeSet};

use super::{Version, headed, how_to_win, listen_for, title};
use crate::activity::settings::FOR;
use crate::activity::{Exercise, Role, Workbench};
use crate::game::{Look, Position, Size};
use crate::lesson::Lesson;
use crate::lesson::keys::MINUTES;
use crate::lesson::teacher::{AIM, HISTORY, NEEDS, NOTES, SCRIPT};
use crate::phrase::{Join, Phrase, TeacherText, Text};
use crate::problem::Result;
use crate::setting::{Groups, Setting};
use crate::sheet::{
    Block, Card, Cards, Handout, Head, Outline, Section, Start, TableStyle,
};
use crate::view::View;

/// The size of class that the count of counters is worked out for.
const CLASS: u64 = 30;

/// How a guide gives its hints. A bound book has no room for cut-outs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hints {
    Cards,
    Table,
}

/// One activity of the lesson, as the first version that has it has it.
#[derive(Clone, Copy)]
struct Stage<'v> {
    number: Option<usize>,
    exercise: &'v Exercise,
    minutes: u64,
}

fn stages<'v>(versions: &[&'v Version<'_>]) -> Vec<Stage<'v>> {
    let mut stages: BTreeMap<usize, Stage<'v>> = BTreeMap::new();
    for version in versions {
        for ((number, exercise), minutes) in version.numbered().zip(timings(version)) {
            stages.entry(exercise.activity).or_insert(Stage {
                number,
                exercise,
                minutes,
            });
        }
    }
    stages.into_values().collect()
}

/// One guide serves all the versions.
pub fn guide(
    versions: &[&Version<'_>],
    bench: &Workbench,
    hints: Hints,
) -> Result<Handout> {
    let (lesson, games, stages) =
        (versions[0].lesson, games(versions)?, stages(versions));
    let own =
        |key: &Setting<TeacherText>| lesson.teacher.texts.get(key).map(Block::prose);
    let minutes = timings(versions[0]);

    let mut sections = vec![section(None, vec![overview(versions, &games)])];
    for view in &games {
        sections.push(how_to_win::section(view, bench, games.len() > 1)?);
    }
    sections
        .extend(own(&SCRIPT).map(|script| section(Some("guide-script"), vec![script])));
    sections.extend(plan(lesson, &stages));

    let mut exchanges: Vec<(Text, Text)> = lesson
        .teacher
        .listen_for
        .iter()
        .map(|(claim, reply)| (claim.clone().into(), reply.clone().into()))
        .collect();
    if exchanges.is_empty() {
        exchanges = listen_for::exchanges(&games[0], bench)?;
    }
    let rows = exchanges.into_iter().map(|(claim, reply)| {
        vec![Phrase::new("quoted").with("text", claim).into(), reply]
    });
    sections.push(section(
        Some("guide-listen"),
        vec![Block::table(TableStyle::Glossary, rows)],
    ));
    sections.extend(own(&NOTES).map(|notes| section(Some("guide-notes"), vec![notes])));
    sections.extend(
        lesson
            .teacher
            .proof
            .clone()
            .map(|name| section(Some("guide-proof"), vec![Block::Proof(name)])),
    );
    sections.extend(
        own(&HISTORY).map(|history| section(Some("guide-history"), vec![history])),
    );
    if hints == Hints::Cards {
        let numbered = stages
            .iter()
            .filter_map(|stage| Some((stage.number?, stage.exercise)));
        sections.extend(standards(numbered, "guide-practised"));
        sections.extend(hint_cards(&stages));
    } else {
        sections.extend(hint_table(&stages));
    }

    let say = |key: &'static str| -> Text {
        Phrase::new(key)
            .with("title", title(lesson))
            .with("youngest", lesson.ages.youngest)
            .with("oldest", lesson.ages.oldest)
            .with("range", lesson.ages.youngest != lesson.ages.oldest)
            .with("minutes", minutes.iter().sum::<u64>())
            .into()
    };
    Ok(Handout {
        bookmark: say("guide-bookmark"),
        footer: say("guide-footer"),
        ..headed(lesson, Head::Caption(say("guide-label")), sections)
    })
}

pub fn section(heading: Option<&'static str>, blocks: Vec<Block>) -> Section {
    Section {
        heading: heading.map(Text::key),
        blocks,
        for_teacher: true,
        ..Section::default()
    }
}

/// Each game of the lesson, seen as the sheet first shows it, at the largest size that it uses.
fn games(versions: &[&Version<'_>]) -> Result<Vec<View>> {
    let exercises = || versions.iter().flat_map(|version| &version.exercises);
    let mut games: Vec<View> = Vec::new();
    for first in exercises()
        .filter(|exercise| matches!(exercise.kind.role, Role::Exercise | Role::Rules))
    {
        let rules = &first.view.rules;
        if games.iter().all(|view| view.rules.identity != rules.identity) {
            let same_game = exercises().filter(|other| {
                other.kind.role == Role::Exercise
                    && other.view.rules.identity == rules.identity
            });
            let sizes: Vec<Size> = same_game.map(|other| other.view.size).collect();
            let count_with =
                |piles: &usize| sizes.iter().filter(|size| size.piles == *piles).count();
            let piles = sizes
                .iter()
                .map(|size| size.piles)
                .max_by_key(count_with)
                .unwrap_or(first.view.size.piles);
            let max = sizes
                .iter()
                .filter(|size| size.piles == piles)
                .map(|size| size.max)
                .max()
                .unwrap_or(0);
            let usual = rules.game.size(first.view.band);
            let max = if piles <= usual.piles { max.max(usual.max) } else { max.max(3) };
            let board = rules.game.board();
            let size = how_to_win::range(
                if board.is_diagram() { usual } else { Size { max, piles } },
                board,
            );
            games.push(if size.piles == first.view.size.piles {
                View { size, ..first.view.clone() }
            } else {
                View::new(rules, first.view.band, size, None)?
            });
        }
    }
    if games.is_empty() {
        games.extend(exercises().next().map(|exercise| exercise.view.clone()));
    }
    Ok(games)
}

/// The rules on the left, and on the right the aim and what to bring.
fn overview(versions: &[&Version<'_>], games: &[View]) -> Block {
    let (version, heading) =
        (&versions[0], |key: &'static str| Block::Subheading(Text::key(key)));
    let own = |key: &Setting<TeacherText>| version.lesson.teacher.texts.get(key);
    let mut left = vec![heading("guide-rules")];
    left.extend(games.iter().map(|view| {
        Block::Prose(if games.len() > 1 {
            view.named_rules()
        } else {
            view.rules_in_brief()
        })
    }));
    left.push(Block::Prose(bring(&games[0], counters(versions))));
    let mut right = vec![heading("guide-aim"), Block::Prose(aim(version))];
    right.extend(
        own(&NEEDS)
            .map(|needs| Block::prose(Phrase::new("guide-needs").with("needs", needs))),
    );
    right.push(Block::prose(games[0].say("guide-words")));
    Block::Columns(vec![left, right])
}

/// The lesson's own aim, or else those of its first two kinds of exercise and its last.
pub fn aim(version: &Version<'_>) -> Text {
    let mut aims: Vec<Phrase> = Vec::new();
    for exercise in version
        .exercises
        .iter()
        .filter(|exercise| exercise.kind.role == Role::Exercise && exercise.minutes > 0)
    {
        let aim = Phrase::new(format!("{}-aim", exercise.kind.name));
        aims.extend((!aims.contains(&aim)).then_some(aim));
    }
    if aims.len() > 3 {
        aims.drain(2..aims.len() - 1);
    }
    let usual = Phrase::new("guide-usual-aim")
        .with("count", aims.len())
        .with("aims", Text::list(Join::And, aims));
    version
        .lesson
        .teacher
        .texts
        .get(&AIM)
        .map_or_else(|| usual.into(), Text::from)
}

pub fn bring(view: &View, counters: u64) -> Text {
    let tables = CLASS.div_ceil(view.rules.players as u64);
    view.say("guide-bring")
        .with("counters", counters)
        .with("total", counters * tables)
        .with("class", CLASS)
        .into()
}

/// The counters that one game needs. A class that has them will set out the puzzles too.
pub fn counters(versions: &[&Version<'_>]) -> u64 {
    let exercises = || versions.iter().flat_map(|version| &version.exercises);
    let to_play = exercises()
        .map(|exercise| exercise.materials.counters)
        .max()
        .unwrap_or(0);
    let puzzles = exercises()
        .filter(|exercise| {
            to_play > 1 && matches!(exercise.view.look, Look::Counters | Look::Chocolate)
        })
        .flat_map(|exercise| &exercise.positions);
    puzzles
        .map(Position::total)
        .filter(|&total| total <= 25)
        .fold(to_play, u64::max)
}

/// The minutes for each activity. If the lesson gives its length, they are scaled to add up to it.
pub fn timings(version: &Version<'_>) -> Vec<u64> {
    let mut minutes: Vec<u64> =
        version.exercises.iter().map(|exercise| exercise.minutes).collect();
    let estimate: u64 = minutes.iter().sum();
    let Some(length) = version.lesson.settings.get(&MINUTES).filter(|_| estimate > 0)
    else {
        return minutes;
    };
    let (mut so_far, mut allotted) = (0, 0);
    for share in &mut minutes {
        so_far += *share;
        *share = (so_far * length + estimate / 2) / estimate - allotted;
        allotted += *share;
    }
    minutes
}

fn plan(lesson: &Lesson, stages: &[Stage<'_>]) -> Option<Section> {
    let mut said = BTreeSet::new();
    let row = |&Stage { number, exercise, minutes }: &Stage<'_>| {
        // The usual advice for a kind is given once.
        let is_repeat = number.is_some()
            && exercise
                .teaching
                .as_ref()
                .is_some_and(|advice| !said.insert(advice.key.clone()));
        let again = exercise.note.is_none().then(|| Text::key("guide-again"));
        let only = lesson.activities[exercise.activity].request.settings.get(&FOR).map(
            |Groups(groups)| {
                Phrase::new("guide-for")
                    .with(
                        "groups",
                        Text::list(Join::And, groups.into_iter().map(Text::Name)),
                    )
                    .into()
            },
        );
        let advice =
            if is_repeat { again } else { exercise.teaching.clone().map(Text::from) };
        let only = only.filter(|_| exercise.kind.role != Role::PageBreak);
        let doing: Vec<Text> =
            [only, advice, exercise.note.clone()].into_iter().flatten().collect();
        let name = exercise.title.clone().unwrap_or_else(|| {
            Phrase::new(format!("{}-stage", exercise.kind.name)).into()
        });
        let stage = Phrase::new("guide-stage")
            .with("name", name)
            .with("number", number.unwrap_or(0));
        (!doing.is_empty()).then(|| {
            vec![
                Phrase::new("guide-minutes").with("minutes", minutes).into(),
                stage.into(),
                Text::paragraph(doing),
            ]
        })
    };
    let rows: Vec<Vec<Text>> = stages.iter().filter_map(row).collect();
    (!rows.is_empty())
        .then(|| section(Some("guide-plan"), vec![Block::table(TableStyle::Ruled, rows)]))
}

/// What the exercises practise. Each comes with the number by which the message `places` refers to it.
pub fn standards<'e>(
    exercises: impl Iterator<Item = (usize, &'e Exercise)>,
    places: &'static str,
) -> Option<Section> {
    // The mathematical practices come first.
    let mut practised: BTreeMap<(bool, &str), BTreeSet<usize>> = BTreeMap::new();
    for (number, standard) in exercises.flat_map(|(number, exercise)| {
        exercise.standards.iter().map(move |standard| (number, standard))
    }) {
        practised
            .entry((!standard.key.starts_with("mp"), standard.key))
            .or_default()
            .insert(number);
    }
    let row = |((_, key), numbers): ((bool, &str), BTreeSet<usize>)| {
        let places = Phrase::new(places)
            .with("count", numbers.len())
            .with("numbers", Text::list(Join::And, numbers));
        vec![
            Phrase::new(format!("standard-{key}-code")).into(),
            Text::paragraph([Phrase::new(format!("standard-{key}")), places]),
        ]
    };
    (!practised.is_empty()).then(|| {
        section(
            Some("guide-standards"),
            vec![Block::table(TableStyle::Glossary, practised.into_iter().map(row))],
        )
    })
}

/// Each different ladder of hints, with the numbers of the exercises that have it.
fn ladders<'v>(stages: &[Stage<'v>]) -> Vec<(&'v Exercise, Vec<usize>)> {
    let keys = |exercise: &Exercise| -> Vec<_> {
        exercise.hints.iter().map(|hint| hint.key.clone()).collect()
    };
    let mut ladders: Vec<(&Exercise, Vec<usize>)> = Vec::new();
    for &Stage { number, exercise, .. } in
        stages.iter().filter(|stage| !stage.exercise.hints.is_empty())
    {
        match ladders.iter_mut().find(|(other, _)| {
            keys(other) == keys(exercise) && other.view.form() == exercise.view.form()
        }) {
            Some((_, numbers)) => {
                numbers.extend(number.filter(|number| !numbers.contains(number)))
            }
            None => ladders.push((exercise, number.into_iter().collect())),
        }
    }
    ladders
}

fn hint_table(stages: &[Stage<'_>]) -> Option<Section> {
    let row = |(exercise, numbers): (&Exercise, Vec<usize>)| {
        let rungs = exercise.hints.iter().zip(1_usize..).map(|(hint, rung)| {
            Phrase::new("guide-rung")
                .with("rung", rung)
                .with("hint", hint.clone())
        });
        vec![
            Phrase::new("guide-hinted")
                .with("numbers", Text::list(Join::Comma, numbers))
                .into(),
            Text::paragraph(rungs),
        ]
    };
    let rows: Vec<Vec<Text>> = ladders(stages).into_iter().map(row).collect();
    (!rows.is_empty()).then(|| {
        section(Some("guide-hint-table"), vec![Block::table(TableStyle::Ruled, rows)])
    })
}

/// The hints as cards. Every page of them is a fresh sheet, to be cut up.
fn hint_cards(stages: &[Stage<'_>]) -> Vec<Section> {
    const LADDERS_A_PAGE: usize = 6;
    let ladders = ladders(stages);
    let cards = |(exercise, numbers): &(&Exercise, Vec<usize>)| -> Vec<Card> {
        let card = |(index, hint): (usize, &Phrase)| {
            let label = Phrase::new("guide-hint")
                .with("numbers", Text::list(Join::Or, numbers.iter().copied().take(6)))
                .with("rung", index + 1);
            Card {
                label: None,
                blocks: vec![Block::prose(label), Block::prose(hint.clone())],
            }
        };
        exercise.hints.iter().enumerate().map(card).collect()
    };
    let page = |ladders: &[(&Exercise, Vec<usize>)]| {
        let cards = Cards {
            cards: ladders.iter().flat_map(cards).collect(),
            most_across: 3,
            outline: Outline::Dashed,
        };
        Section {
            start: Start::NewSheet,
            ..section(
                Some("guide-hints"),
                vec![Block::Prose(Text::key("guide-hints-intro")), Block::Cards(cards)],
            )
        }
    };
    ladders.chunks(LADDERS_A_PAGE).map(page).collect()
}
