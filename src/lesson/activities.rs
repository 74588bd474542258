//! Reads a lesson's list of activities, in each of the ways that people write one.

use super::reader::{Entry, Reader};
use super::values::is_language;
use super::yaml::{Content, Node};
use super::{Activity, keys};
use crate::activity::kinds::sums::GAMES;
use crate::activity::settings::GAME;
use crate::activity::{self, KINDS, Kind, Request};
use crate::band::Band;
use crate::game::{Ruleset, catalogue};
use crate::problem::Problem;
use crate::setting::Settings;
use crate::spelling::{listed, same};

pub const MOST_ACTIVITIES: usize = 200;

/// What activities take from their lesson. The game or the band is missing if it could not be read.
pub struct Parent<'a> {
    pub rules: Option<&'a Ruleset>,
    pub band: Option<Band>,
    pub settings: &'a Settings,
}

/// The activities that could be read. The others are reported.
pub fn read(reader: &mut Reader<'_>, list: &Node, parent: &Parent<'_>) -> Vec<Activity> {
    let nothing = Node {
        spot: list.spot,
        content: Content::Scalar(String::new(), true),
    };
    let written: Vec<Vec<Entry<'_>>> = match &list.content {
        Content::Scalar(_, true) => Vec::new(),
        Content::Scalar(..) => vec![vec![(list, &nothing)]],
        // The dashes were left out.
        Content::Map(entries) => entries
            .iter()
            .map(|(name, settings)| vec![(name, settings)])
            .collect(),
        Content::List(members) => {
            let entries = |member| match member {
                &Node { content: Content::Map(ref entries), .. }
                    if !entries.is_empty() =>
                {
                    entries.iter().map(|(key, value)| (key, value)).collect()
                }
                _ => vec![(member, &nothing)],
            };
            // A dash with nothing after it is a line that was never filled in.
            members
                .iter()
                .filter(|member| member.text() != Some(""))
                .map(entries)
                .collect()
        }
    };
    if written.is_empty() {
        reader.add(
            Problem::error("`activities` is empty")
                .hint("list at least one under it, such as `- rules`"),
            list.spot,
        );
    }
    if let Some(extra) = written.get(MOST_ACTIVITIES) {
        let problem = Problem::error(format!(
            "this is past the limit of {MOST_ACTIVITIES} activities in a lesson"
        ));
        reader.add(problem.hint("split it into several lessons"), extra[0].0.spot);
        return Vec::new();
    }
    let mut activities: Vec<Activity> = written
        .iter()
        .filter_map(|entries| one(reader, entries, parent))
        .collect();
    activities
        .iter_mut()
        .enumerate()
        .for_each(|(index, activity)| activity.request.activity = index);
    activities
}

/// The first entry names the activity. Any after it are settings that were indented too little.
fn one(
    reader: &mut Reader<'_>,
    entries: &[Entry<'_>],
    parent: &Parent<'_>,
) -> Option<Activity> {
    let errors = reader.errors;
    let (&(name, value), outdented) = entries.split_first()?;
    let kind = reader.keep(activity::find(name.text().unwrap_or("…")), name.spot)?;
    let (table, owner) = (kind.settings(), format!("`{}`", kind.name));

    let shorthand = table.iter().find(|setting| setting.name == "text").filter(|_| {
        match &value.content {
            Content::Scalar(text, _) => !text.is_empty(),
            Content::Map(entries) => {
                entries.iter().all(|(key, _)| is_language(key)) && !entries.is_empty()
            }
            Content::List(_) => true,
        }
    });
    let example = format!(
        "{}: {{{}: {}}}",
        kind.name,
        if kind.name == "rules" { "piles" } else { "max" },
        7
    );
    let mut settings = if shorthand.is_some() {
        Vec::new()
    } else {
        reader.entries(value, &owner, &example)?
    };
    settings.extend(outdented);
    let mut fields =
        reader.fields(&settings, &table, &owner, |typed| elsewhere(kind, typed));
    if let Some(text) = shorthand {
        reader.field(&mut fields, text, name.spot, value);
    }
    fields.spots.whole = name.spot;

    let games = fields
        .node(&GAMES)
        .map_or(Some(Vec::new()), |node| two_games(reader, node))?;
    let rules = match fields.node(&GAME) {
        _ if !games.is_empty() => games[0].clone(),
        Some(game) => reader.game(game)?,
        None => parent.rules?.clone(),
    };
    reader.positions(&fields, &rules);
    let request = Request {
        activity: 0,
        kind,
        rules,
        games,
        band: parent.band?,
        settings: fields.settings,
        inherited: keys::inherited(parent.settings),
    };
    (reader.errors == errors).then_some(Activity { request, spots: fields.spots })
}

fn two_games(reader: &mut Reader<'_>, node: &Node) -> Option<Vec<Ruleset>> {
    if let Content::List(games) = &node.content
        && games.len() == 2
    {
        return games
            .iter()
            .map(|game| reader.game(game))
            .collect::<Vec<_>>()
            .into_iter()
            .collect();
    }
    reader.add(
        Problem::error("`games` must be a list of two games")
            .hint("write it like `games: [wythoff, nim]`"),
        node.spot,
    );
    None
}

/// Where a key belongs, if it is known but not one of this kind's.
fn elsewhere(kind: &Kind, typed: &str) -> Option<String> {
    if let Ok(other) = activity::find(typed) {
        return Some(format!(
            "to start a new activity, put a dash before it: `- {}`",
            other.name
        ));
    }
    let takes_it =
        |other: &&&Kind| other.settings().iter().any(|setting| same(setting.name, typed));
    let takers: Vec<&str> =
        KINDS.iter().filter(takes_it).map(|other| other.name).collect();
    if !takers.is_empty() {
        return Some(format!(
            "it does not apply to `{}`, only to {}",
            kind.name,
            listed(&takers)
        ));
    }
    in_game(typed).or_else(|| {
        let key = keys::KEYS.iter().find(|key| same(key.name, typed))?;
        Some(format!(
            "`{}` is for the whole lesson, so put it at the start of a line",
            key.name
        ))
    })
}

/// Says so if a key is a setting of some game.
pub fn in_game(typed: &str) -> Option<String> {
    let mut settings = catalogue::games()
        .flat_map(|entry| entry.all_settings().map(|setting| (entry.name, setting.name)));
    let (game, setting) = settings.find(|(_, setting)| same(setting, typed))?;
    Some(format!(
        "`{setting}` belongs to the game: `game: {{name: {game}, {setting}: …}}`"
    ))
}
