//! Reading and checking lessons, packs and rosters.

mod activities;
mod decode;
pub mod keys;
mod logo;
mod mend;
mod pack;
mod reader;
mod roster;
mod schema;
mod shelf;
mod syntax;
pub mod teacher;
mod uses;
mod values;
mod yaml;

use activities::Parent;
use keys::{
    ACTIVITIES, AGES, FORMAT, GAME, KEYS, LANGUAGE, LOGO, NEWEST_FORMAT, TEACHER,
};
pub use pack::Pack;
use reader::{Entry, Fields, Reader, Spots};
pub use roster::{MOST_PUPILS, Pupil, Roster};
pub use schema::schema;
pub use shelf::{File, built_in, built_in_folders, find, find_built_in};
pub use teacher::Teacher;
pub use uses::uses;
pub use values::{number, wanted};
use yaml::{Content, Node, Source};

use crate::activity::{KINDS, Request};
use crate::band::{Ages, Band};
use crate::game::{Ruleset, catalogue};
use crate::problem::{Place, Problem, Report, Result};
use crate::setting::{Declaration, Settings};
use crate::sheet::Logo;
use crate::spelling::{fold, same};

/// A lesson plan that has been read and checked.
#[derive(Clone)]
pub struct Lesson {
    /// The name of the folder that it builds into.
    pub(crate) name: String,
    pub(crate) ages: Ages,
    pub(crate) rules: Ruleset,
    pub(crate) language: Option<String>,
    pub(crate) settings: Settings,
    pub(crate) logo: Option<Logo>,
    pub(crate) teacher: Teacher,
    pub(crate) activities: Vec<Activity>,
    source: Source,
    spots: Spots,
}

#[derive(Clone)]
pub struct Activity {
    pub request: Request,
    spots: Spots,
}

/// What a file holds.
pub enum Plan {
    Lesson(Box<Lesson>),
    Pack(Pack),
}

impl Plan {
    /// Reads as much of a file as it can. If `report` gains an error, the result is fit only for
    /// finding more.
    pub fn read(file: &File, report: &mut Report) -> Option<Self> {
        Self::read_as(file, true, report)
    }

    fn read_as(file: &File, may_be_pack: bool, report: &mut Report) -> Option<Self> {
        let mut source = Source { file: file.path.clone(), text: String::new() };
        let in_file = |problem: Problem| Problem {
            message: format!("{}: {}", file.path, problem.message),
            ..problem
        };
        let decoded = report.keep(decode::decode(&file.bytes).map_err(in_file))?;
        source.text = mend::mend(&decoded.text, is_known);
        if let Some(encoding) = decoded.guess {
            let accented = source
                .text
                .matches(|c: char| !c.is_ascii())
                .next()
                .and_then(|letter| source.place_of(letter));
            let guess = Problem::warning(format!(
                "{} is not UTF-8, so it was read as {encoding}",
                file.path
            ));
            report.add(
                guess
                    .hint("if a letter looks wrong on the sheet, save the file as UTF-8")
                    .at(accented),
            );
        }
        let root = source.parse().and_then(|root| {
            root.ok_or_else(|| {
                no_activities("this lesson is empty").at(source.place_at(1, 1))
            })
        });
        let root = report.keep(root)?;

        let mut reader = Reader { source: &source, report, errors: 0 };
        let Content::Map(entries) = &root.content else {
            reader.add(
                no_activities("this is not a lesson: it has no `activities:` line"),
                root.spot,
            );
            return None;
        };
        let entries: Vec<_> = entries.iter().map(|(key, value)| (key, value)).collect();
        let has = |name: &str| {
            entries
                .iter()
                .find(|(key, _)| key.text().is_some_and(|key| same(key, name)))
        };
        match has("lessons").filter(|_| has("activities").is_none()) {
            Some(_) if may_be_pack => {
                pack::read(&mut reader, &entries, file).map(Self::Pack)
            }
            Some((key, _)) => {
                reader.add(
                    Problem::error("this is a pack, where a lesson is needed")
                        .hint("name its lessons one by one"),
                    key.spot,
                );
                None
            }
            None => Lesson::from_entries(&mut reader, &entries, &root, file)
                .map(|lesson| Self::Lesson(Box::new(lesson))),
        }
    }
}

impl Lesson {
    /// The same as [`Plan::read`], for a file that must be a lesson.
    pub(crate) fn read(file: &File, report: &mut Report) -> Option<Self> {
        if let Plan::Lesson(lesson) = Plan::read_as(file, false, report)? {
            Some(*lesson)
        } else {
            None
        }
    }

    fn from_entries(
        reader: &mut Reader<'_>,
        entries: &[Entry<'_>],
        root: &Node,
        file: &File,
    ) -> Option<Self> {
        let fields = reader.fields(entries, KEYS, "a lesson", elsewhere);
        if fields
            .settings
            .get(&FORMAT)
            .is_some_and(|format| format > NEWEST_FORMAT)
        {
            let newer = Problem::error(format!(
                "this lesson is in a newer format than {NEWEST_FORMAT}"
            ))
            .hint("upgrade coldpress")
            .about(&[FORMAT.name]);
            reader.add(newer.clone(), fields.spots.of(&newer)?);
            return None;
        }
        if fields.node(&ACTIVITIES).is_none() && reader.errors == 0 {
            reader.add(no_activities("this lesson has no `activities`"), root.spot);
        }
        Self::from_fields(reader, fields, file)
    }

    fn from_fields(
        reader: &mut Reader<'_>,
        mut fields: Fields<'_>,
        file: &File,
    ) -> Option<Self> {
        let ages = match fields.node(&AGES) {
            Some(node) => reader.keep(ages(node), node.spot),
            None => Some(Band::From8.ages()),
        };
        let rules = match fields.node(&GAME) {
            Some(node) => reader.game(node),
            None => Ruleset::new(catalogue::USUAL, &Settings::default()).ok(),
        };
        let teacher = fields
            .node(&TEACHER)
            .and_then(|node| teacher::read(reader, node, &mut fields.spots))
            .unwrap_or_default();
        let inherited = Parent {
            rules: rules.as_ref(),
            band: ages.map(Ages::band),
            settings: &fields.settings,
        };
        let activities = fields
            .node(&ACTIVITIES)
            .map(|node| activities::read(reader, node, &inherited))
            .unwrap_or_default();
        let logo = fields
            .node(&LOGO)
            .and_then(|node| reader.keep(logo::read(file, node), node.spot));
        Some(Self {
            name: file.name.clone(),
            logo,
            ages: ages?,
            rules: rules?,
            language: fields
                .node(&LANGUAGE)
                .map(|node| node.text().unwrap_or("…").to_owned()),
            settings: fields.settings,
            teacher,
            activities,
            source: reader.source.clone(),
            spots: fields.spots,
        })
    }

    /// Attaches the place of the setting that a problem is about, or else of its activity.
    pub(crate) fn locate(&self, problem: Problem, activity: Option<usize>) -> Problem {
        let own = activity
            .and_then(|index| self.activities.get(index))
            .map(|activity| &activity.spots);
        let spot = own.map_or_else(
            || self.spots.of(&problem),
            |own| Some(own.of(&problem).unwrap_or(own.whole)),
        );
        problem.at(spot.and_then(|spot| self.source.place(spot)))
    }

    /// Where some words first stand in the file.
    pub(crate) fn place_of(&self, text: &str) -> Option<Place> {
        self.source.place_of(text)
    }
}

fn no_activities(message: &str) -> Problem {
    Problem::error(message).hint(
        "a lesson needs `activities:` with a list under it; `coldpress new NAME` writes one to start from",
    )
}

/// A game as the command line gives it: a name, and settings as `KEY=VALUE` with YAML values.
pub fn game(name: &str, assignments: &[String]) -> Result<Ruleset> {
    let entry = catalogue::find(name)?;
    let table: Vec<&Declaration> = entry.all_settings().collect();
    let mut settings = Settings::default();
    for assignment in assignments {
        let malformed = || {
            Problem::error(format!("`--set {assignment}` cannot be read"))
                .hint("write it like `--set last-move=loses` or `--set 'take=[1, 3, 4]'`")
        };
        let (key, value) = assignment.split_once('=').ok_or_else(malformed)?;
        let node = Source { file: String::new(), text: value.to_owned() }
            .parse()
            .ok()
            .flatten()
            .ok_or_else(malformed)?;
        let unknown = || {
            reader::unknown_key(
                key,
                &node,
                &table,
                &format!("the game `{}`", entry.name),
                None,
            )
        };
        let setting = table
            .iter()
            .find(|setting| same(setting.name, key))
            .ok_or_else(unknown)?;
        if settings.has(setting) {
            return Err(Problem::error(format!("`{}` is set twice", setting.name))
                .hint("remove the one that you do not want"));
        }
        settings.set_value(setting, values::read(setting, &node)?);
    }
    Ruleset::new(entry, &settings)
}

fn ages(node: &Node) -> Result<Ages> {
    match &node.content {
        Content::List(members) => Ages::parse(
            &members
                .iter()
                .map(|age| age.text().unwrap_or("…"))
                .collect::<Vec<_>>()
                .join("-"),
        ),
        _ => Ages::parse(node.text().unwrap_or("…")),
    }
}

/// Every setting that any activity takes.
fn activity_settings() -> impl Iterator<Item = &'static Declaration> {
    KINDS.iter().flat_map(|kind| kind.settings())
}

/// Whether a word is a key or an activity, anywhere in a lesson.
fn is_known(word: &str) -> bool {
    static NAMES: std::sync::LazyLock<std::collections::BTreeSet<String>> =
        std::sync::LazyLock::new(|| {
            let of_games = catalogue::games().flat_map(|entry| entry.all_settings());
            let settings = KEYS
                .iter()
                .copied()
                .chain(pack::KEYS.iter().copied())
                .chain(teacher::KEYS.iter().copied())
                .chain(teacher::EXCHANGE.iter().copied())
                .chain(of_games)
                .chain(activity_settings());
            let names = settings
                .map(|setting| setting.name)
                .chain(KINDS.iter().map(|kind| kind.name))
                .chain(["name"]);
            names.map(fold).collect()
        });
    word.len() < 40 && NAMES.contains(&fold(word))
}

/// Where a key belongs, if it is known but not one of a lesson's own.
fn elsewhere(typed: &str) -> Option<String> {
    if let Some(setting) = teacher::KEYS.iter().find(|setting| same(setting.name, typed))
    {
        return Some(format!("`{}` belongs under `teacher:`, indented", setting.name));
    }
    let in_activity = activity_settings().find(|setting| same(setting.name, typed));
    activities::in_game(typed).or(in_activity
        .map(|setting| format!("`{}` belongs under an activity, indented", setting.name)))
}
