//! `coldpress list`.

use clap::{Args, ValueEnum};
use serde_json::{Value as Json, json};

use super::{Outcome, bar, columns, print};
use crate::activity::{KINDS, Kind, Workbench};
use crate::band::Band;
use crate::game::Ruleset;
use crate::game::catalogue::{self, SHELVES, USUAL};
use crate::game::settings::COMMON;
use crate::lesson::keys::TITLE;
use crate::lesson::{self, File, Lesson, Plan, wanted};
use crate::problem::{Report, Result};
use crate::progress::Progress;
use crate::setting::{Declaration, Settings};
use crate::workers;

/// List the games, activities or built-in lessons, and the ages that they suit
#[derive(Args)]
#[command(after_help = "Examples:
  coldpress list games
  coldpress list activities
  coldpress list lessons --json")]
pub struct List {
    #[arg(value_enum, ignore_case = true)]
    what: Shelf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Shelf {
    Games,
    Activities,
    Lessons,
}

/// A list as JSON entries, and as rows for the terminal.
#[derive(Default)]
struct Listing {
    entries: Vec<Json>,
    rows: Vec<Vec<String>>,
}

impl List {
    pub fn run(self) -> Outcome {
        let (name, listing) = match self.what {
            Shelf::Games => ("games", games()),
            Shelf::Activities => ("activities", activities()?),
            Shelf::Lessons => ("lessons", lessons()?),
        };
        if self.json {
            print(json!({name: listing.entries}))
        } else {
            print(columns(&listing.rows))
        }
    }
}

fn setting_json(setting: &Declaration) -> Json {
    json!({"name": setting.name, "about": setting.about, "values": wanted(setting.shape).replace('`', "")})
}

/// "5-18", for bands that run without a gap.
fn span(bands: &[Band]) -> String {
    let ends = bands.first().zip(bands.last());
    ends.map(|(first, last)| format!("{}-{}", first.ages().youngest, last.ages().oldest))
        .unwrap_or_default()
}

fn games() -> Listing {
    let mut listing = Listing::default();
    listing.rows.push(["GAME", "AGES", "A MOVE"].map(String::from).into());
    let describe = |setting: &Declaration, defaults: &Settings| {
        let usual = defaults.value(setting).map(|value| {
            format!(" (usually {})", value.to_json().to_string().replace('"', ""))
        });
        format!("{}: {}{}", setting.name, setting.about, usual.unwrap_or_default())
    };
    for (shelf, entry, is_first) in SHELVES.iter().flat_map(|(shelf, entries)| {
        entries
            .iter()
            .enumerate()
            .map(move |(place, entry)| (shelf, entry, place == 0))
    }) {
        listing.rows.extend(is_first.then(|| vec![format!("\n{shelf}")]));
        let ages = span(&[entry.youngest, Band::From15]);
        let settings: Vec<Json> = entry.all_settings().map(setting_json).collect();
        listing
            .entries
            .push(json!({"name": entry.name, "group": shelf, "ages": ages, "about": entry.about, "settings": settings}));
        listing
            .rows
            .push(vec![format!("  {}", entry.name), ages, entry.about.into()]);
        listing.rows.extend(entry.settings.iter().map(|setting| {
            vec![
                String::new(),
                String::new(),
                format!("  {}", describe(setting, &entry.defaults())),
            ]
        }));
    }
    listing.rows.push(vec!["\nEvery game also takes:".into()]);
    listing.rows.extend(COMMON.iter().copied().map(|setting| {
        vec![format!(
            "  {}: {}",
            describe(setting, &USUAL.defaults()),
            wanted(setting.shape)
        )]
    }));
    listing
}

fn activities() -> Result<Listing> {
    let mut listing = Listing::default();
    let games: Vec<Ruleset> = catalogue::games()
        .map(|entry| Ruleset::new(entry, &Settings::default()))
        .collect::<Result<_>>()?;
    listing
        .rows
        .push(["ACTIVITY", "AGES", "WHAT IT IS"].map(String::from).into());
    // Finding out means making every exercise, so the games are tried side by side.
    let progress = Progress::default();
    progress.begin("trying each game", games.len());
    let try_game = |game: usize| {
        let bands = suited_bands(&games[game]);
        progress.step();
        bands
    };
    let tried = bar::showing(&progress, || workers::map(games.len(), try_game));
    for (index, kind) in KINDS.iter().enumerate() {
        let suited: Vec<(&Ruleset, Vec<Band>)> = games
            .iter()
            .zip(&tried)
            .map(|(rules, bands)| (rules, bands[index].clone()))
            .collect();
        let ages = span(&[kind.youngest, Band::From15]);
        let by_game: serde_json::Map<String, Json> = suited
            .iter()
            .filter(|(_, bands)| !bands.is_empty())
            .map(|(rules, bands)| {
                (
                    rules.entry.name.to_owned(),
                    bands.iter().map(|band| band.ages().to_string()).collect(),
                )
            })
            .collect();
        let settings: Vec<Json> = kind.settings().into_iter().map(setting_json).collect();
        listing.entries.push(json!({"name": kind.name, "ages": ages, "about": kind.about, "games": by_game, "settings": settings}));
        listing.rows.push(vec![kind.name.into(), ages, kind.about.into()]);
        let names: Vec<&str> =
            kind.settings().iter().map(|setting| setting.name).collect();
        let details = [
            format!("  games: {}", suits(kind, &suited)),
            format!("  settings: {}", names.join(", ")),
        ];
        listing.rows.extend(
            details
                .into_iter()
                .filter(|_| !names.is_empty())
                .map(|detail| vec![String::new(), String::new(), detail]),
        );
    }
    Ok(listing)
}

/// For each kind, the bands in which it suits a game.
fn suited_bands(rules: &Ruleset) -> Vec<Vec<Band>> {
    let bench = Workbench::default();
    let bands = |kind: &&'static Kind| {
        Band::ALL
            .into_iter()
            .filter(|&band| {
                band >= rules.entry.youngest && bench.suits(kind, rules, band)
            })
            .collect()
    };
    KINDS.iter().map(bands).collect()
}

/// Which games a kind suits, by naming those that it does or those that it does not.
fn suits(kind: &Kind, suited: &[(&Ruleset, Vec<Band>)]) -> String {
    let (mut all_ages, mut some_ages, mut never) = (Vec::new(), Vec::new(), Vec::new());
    for (rules, bands) in suited {
        let possible = Band::ALL
            .into_iter()
            .filter(|&band| band >= kind.youngest.max(rules.entry.youngest));
        match bands.len() {
            0 => never.push(rules.entry.name.to_owned()),
            count if count == possible.count() => {
                all_ages.push(rules.entry.name.to_owned())
            }
            _ => some_ages.push(format!("{} at {}", rules.entry.name, span(bands))),
        }
    }
    match (&never[..], &some_ages[..]) {
        ([], []) => "all".to_owned(),
        _ if all_ages.len() <= never.len() => [all_ages, some_ages].concat().join(", "),
        ([], _) => format!("all, but only {}", some_ages.join(", ")),
        (_, []) => format!("all but {}", never.join(", ")),
        _ => format!("all but {}; and only {}", never.join(", "), some_ages.join(", ")),
    }
}

/// Each pack or folder with its lessons under it, and then the lessons that are in none.
fn lessons() -> Result<Listing, Report> {
    let mut listing = Listing::default();
    listing
        .rows
        .push(["NAME", "AGES", "GAME", "TITLE"].map(String::from).into());
    let read = |file: &File| {
        let mut report = Report::default();
        Plan::read(file, &mut report).ok_or(report)
    };
    let mut plans: Vec<Plan> = lesson::built_in()
        .iter()
        .filter(|file| !file.path.contains('/'))
        .map(read)
        .collect::<Result<_, _>>()?;
    plans.sort_by_key(|plan| {
        if let Plan::Pack(pack) = plan { pack.ages.youngest } else { u64::MAX }
    });
    for plan in &plans {
        match plan {
            Plan::Pack(pack) => {
                let (ages, title) = (
                    pack.ages.to_string(),
                    pack.title.as_ref().map(|title| title.text.clone()),
                );
                listing
                    .entries
                    .push(json!({"name": pack.name, "kind": "pack", "ages": ages, "title": title}));
                listing.rows.push(vec![
                    pack.name.clone(),
                    ages,
                    "(a pack)".into(),
                    title.unwrap_or_default(),
                ]);
                pack.lessons
                    .iter()
                    .for_each(|lesson| listing.add_lesson(lesson, Some(&pack.name)));
            }
            Plan::Lesson(lesson)
                if listing.entries.iter().all(|entry| entry["name"] != *lesson.name) =>
            {
                listing.add_lesson(lesson, None)
            }
            Plan::Lesson(_) => {}
        }
    }
    for (name, files) in lesson::built_in_folders() {
        listing.entries.push(json!({"name": name, "kind": "folder"}));
        listing.rows.push(vec![
            name.clone(),
            String::new(),
            "(a folder)".into(),
            String::new(),
        ]);
        for file in &files {
            if let Plan::Lesson(lesson) = read(file)? {
                listing.add_lesson(&lesson, Some(&name));
            }
        }
    }
    Ok(listing)
}

impl Listing {
    fn add_lesson(&mut self, lesson: &Lesson, within: Option<&str>) {
        let (ages, title) = (
            lesson.ages.to_string(),
            lesson.settings.get(&TITLE).map(|title| title.text),
        );
        self.entries.push(json!({"name": lesson.name, "kind": "lesson", "in": within, "ages": ages, "game": lesson.rules.written, "title": title}));
        let name = format!("{}{}", if within.is_some() { "  " } else { "" }, lesson.name);
        self.rows.push(vec![
            name,
            ages,
            lesson.rules.entry.name.into(),
            title.unwrap_or_default(),
        ]);
    }
}
