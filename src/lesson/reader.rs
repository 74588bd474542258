//! Checks a YAML tree against tables of settings, reporting every problem that it can.

use super::syntax::quoted;
use super::values;
use super::yaml::{Content, Node, Source, Spot};
use crate::game::settings::POSITIONS;
use crate::game::{Ruleset, catalogue};
use crate::problem::{Problem, Report, Result};
use crate::setting::{Declaration, Nested, Setting, Settings, Shape};
use crate::spelling::{nearest, same, unknown};

/// Each problem's place costs a parse, and nobody reads further than this.
const MOST_PROBLEMS: usize = 25;

static GAME_NAME: Setting<Nested> = Setting::nested("name", "the game");

pub type Entry<'n> = (&'n Node, &'n Node);

/// Where a lesson or an activity, and each of its settings, was written.
#[derive(Clone, Debug, Default)]
pub struct Spots {
    pub whole: Spot,
    settings: Vec<(&'static str, Spot)>,
}

impl Spots {
    /// Takes in the settings of a part, such as `teacher`.
    pub fn add(&mut self, part: &Self) {
        self.settings.extend(&part.settings);
    }

    /// The first of the settings that a problem is about which was written here.
    pub fn of(&self, problem: &Problem) -> Option<Spot> {
        let written = |name: &&str| self.settings.iter().find(|(other, _)| other == name);
        problem.settings.iter().find_map(written).map(|(_, spot)| *spot)
    }
}

/// What was read from one map.
#[derive(Default)]
pub struct Fields<'n> {
    pub settings: Settings,
    pub spots: Spots,
    nodes: Vec<(&'static str, &'n Node)>,
}

impl<'n> Fields<'n> {
    /// What was written for a setting, whether or not it could be read.
    pub fn node(&self, setting: &Declaration) -> Option<&'n Node> {
        self.nodes
            .iter()
            .find(|(other, _)| *other == setting.name)
            .map(|(_, node)| *node)
    }
}

pub struct Reader<'a> {
    pub source: &'a Source,
    pub report: &'a mut Report,
    /// How many errors it has met.
    pub errors: usize,
}

impl Reader<'_> {
    pub fn add(&mut self, problem: Problem, spot: Spot) {
        self.errors += usize::from(problem.is_error);
        match self.errors {
            ..=MOST_PROBLEMS => self.report.add(problem.at(self.source.place(spot))),
            _ => self.report.add(Problem::error(format!(
                "{} has more problems than these",
                self.source.file
            ))),
        }
    }

    pub fn keep<T>(&mut self, result: Result<T>, spot: Spot) -> Option<T> {
        result.map_err(|problem| self.add(problem, spot)).ok()
    }

    /// The entries of a map. Nothing is an empty map, and so many one-line maps in a list are one.
    pub fn entries<'n>(
        &mut self,
        node: &'n Node,
        owner: &str,
        example: &str,
    ) -> Option<Vec<Entry<'n>>> {
        let of_map = |node: &'n Node| match &node.content {
            Content::Map(entries) => {
                Some(entries.iter().map(|(key, value)| (key, value)).collect::<Vec<_>>())
            }
            _ => None,
        };
        let entries = match &node.content {
            Content::Scalar(_, true) => Some(Vec::new()),
            Content::List(members) => members
                .iter()
                .map(of_map)
                .collect::<Option<Vec<_>>>()
                .map(|maps| maps.concat()),
            _ => of_map(node),
        };
        let misshapen = || {
            Problem::error(format!("{owner} takes settings, each as `name: value`"))
                .hint(format!("for example, `{example}`"))
        };
        self.keep(entries.ok_or_else(misshapen), node.spot)
    }

    /// Reads entries against a table. `elsewhere` may say where an unknown key does belong.
    pub fn fields<'n>(
        &mut self,
        entries: &[Entry<'n>],
        table: &[&'static Declaration],
        owner: &str,
        elsewhere: impl Fn(&str) -> Option<String>,
    ) -> Fields<'n> {
        let mut fields = Fields::default();
        for &(key, value) in entries {
            let typed = key.text().unwrap_or("…");
            match table.iter().find(|setting| same(setting.name, typed)) {
                Some(setting) => self.field(&mut fields, setting, key.spot, value),
                None => self.add(
                    unknown_key(typed, value, table, owner, elsewhere(typed)),
                    key.spot,
                ),
            }
        }
        fields
    }

    pub fn field<'n>(
        &mut self,
        fields: &mut Fields<'n>,
        setting: &'static Declaration,
        key: Spot,
        value: &'n Node,
    ) {
        let name = setting.name;
        if fields.node(setting).is_some() {
            return self.add(
                Problem::error(format!("`{name}` is set twice"))
                    .hint("remove the one that you do not want"),
                key,
            );
        }
        let spot = if value.text() == Some("") { key } else { value.spot };
        fields.nodes.push((name, value));
        fields.spots.settings.push((name, spot));
        if matches!(setting.shape, Shape::Text)
            && self.loses_to_comment(name, value, spot)
        {
            return;
        }
        if !matches!(setting.shape, Shape::Nested)
            && let Some(value) = self.keep(values::read(setting, value), spot)
        {
            fields.settings.set_value(setting, value);
        }
    }

    /// In `title: Week #3` YAML sees a comment. That is reported, so that no words are lost unseen.
    fn loses_to_comment(&mut self, name: &str, value: &Node, spot: Spot) -> bool {
        let Some(text) = value.text() else { return false };
        let last_line = text.lines().next_back().unwrap_or_default();
        if !self.source.text.contains(&format!("{last_line} #")) {
            return false;
        }
        let Some(place) = self.source.place(spot) else { return false };
        let typed: String = place.text.chars().skip(place.column - 1).collect();
        let typed = if text.is_empty() {
            typed.split_once(':').map_or("", |(_, rest)| rest.trim_start())
        } else {
            &typed
        };
        let comment = typed
            .strip_prefix(text)
            .and_then(|rest| rest.trim_start().strip_prefix('#'));
        let is_lost = comment
            .is_some_and(|comment| comment.starts_with(|c: char| !c.is_whitespace()));
        if is_lost {
            let problem = Problem::error(format!(
                "YAML drops the `#` in `{name}` and all that follows it"
            ))
            .hint(format!("to print it, write {}", quoted(typed.trim_end())))
            .hint("for a comment, put a space after the `#`");
            self.add(problem, spot);
        }
        is_lost
    }

    /// A game: a name, or a map with its `name` and settings.
    pub fn game(&mut self, node: &Node) -> Option<Ruleset> {
        if let Some(name) = node.text() {
            let entry = self.keep(catalogue::find(name), node.spot)?;
            return self.keep(Ruleset::new(entry, &Settings::default()), node.spot);
        }
        let entries = self.entries(node, "`game`", "game: {name: a-wythoff, a: 2}")?;
        let name = entries
            .iter()
            .find(|(key, _)| key.text().is_some_and(|key| same(key, "name")));
        let nameless = || {
            Problem::error("this game has no `name`")
                .hint("write it like `game: {name: wythoff, last-move: loses}`")
        };
        let &(_, name) = self.keep(name.ok_or_else(nameless), node.spot)?;
        let entry = self.keep(catalogue::find(name.text().unwrap_or("…")), name.spot)?;

        let errors = self.errors;
        let table: Vec<&Declaration> = [&GAME_NAME as &Declaration]
            .into_iter()
            .chain(entry.all_settings())
            .collect();
        let fields =
            self.fields(&entries, &table, &format!("the game `{}`", entry.name), |_| {
                None
            });
        if self.errors > errors {
            return None;
        }
        Ruleset::new(entry, &fields.settings)
            .map_err(|problem| {
                self.add(problem.clone(), fields.spots.of(&problem).unwrap_or(node.spot))
            })
            .ok()
    }

    /// Checks that each list in `positions` is a position of the game.
    pub fn positions(&mut self, fields: &Fields<'_>, rules: &Ruleset) {
        let (Some(positions), Some(Node { content: Content::List(nodes), .. })) =
            (fields.settings.get(&POSITIONS), fields.node(&POSITIONS))
        else {
            return;
        };
        for (position, node) in positions.iter().zip(nodes) {
            let checked = rules.check(position).map_err(|problem| Problem {
                message: format!(
                    "{position} is not a position of {rules}: {}",
                    problem.message
                ),
                ..problem
            });
            self.keep(checked, node.spot.with_length(position.to_string().len()));
        }
    }
}

/// The error for a key that its owner does not have.
pub fn unknown_key(
    typed: &str,
    value: &Node,
    table: &[&Declaration],
    owner: &str,
    belongs: Option<String>,
) -> Problem {
    let names: Vec<&str> = table.iter().map(|setting| setting.name).collect();
    let mut problem = unknown(&format!("a setting of {owner}"), typed, &names);
    if names.is_empty() {
        problem.hints = vec![format!("{owner} has no settings")];
    }
    if let Some(belongs) = belongs {
        problem.hints.insert(0, belongs);
    } else if value.text() == Some("") && nearest(typed, &names).is_none() {
        problem.hints.insert(
            0,
            "inside `{ }` a comma ends the text, so put quotes around any text that has one".into(),
        );
    }
    problem
}
