//! `coldpress list games`.

use serde_json::{Value as Json, json};

use super::listing::{Listing, setting_json, span};
use crate::band::Band;
use crate::game::Entry;
use crate::game::catalogue::{FIRST_LESSONS, SHELVES, USUAL};
use crate::game::settings::COMMON;
use crate::lesson::wanted;
use crate::setting::{Declaration, Settings};

/// The games under their headings, the settings that they all take, and where to begin.
pub fn list() -> Listing {
    let mut listing = Listing::default();
    listing.row(&["GAME", "AGES", "A MOVE"]);
    for (shelf, entries) in SHELVES {
        listing.row(&[&format!("\n{shelf}")]);
        for entry in *entries {
            add_game(&mut listing, shelf, entry);
        }
    }

    listing.row(&["\nEvery game also takes:"]);
    for setting in COMMON {
        let description = describe(setting, &USUAL.defaults());
        listing.row(&[&format!("  {description}: {}", wanted(setting.shape))]);
    }

    listing.row(&["\nThe best first lessons"]);
    for entry in FIRST_LESSONS {
        listing.row(&[&format!("  {}", entry.name), &ages(entry), &teaches(entry)]);
    }
    listing
}

fn add_game(listing: &mut Listing, shelf: &str, entry: &'static Entry) {
    let ages = ages(entry);
    let settings: Vec<Json> = entry.all_settings().map(setting_json).collect();
    listing.entries.push(json!({
        "name": entry.name,
        "group": shelf,
        "ages": ages,
        "about": entry.about,
        "settings": settings,
        "teaches": entry.teaches,
        "first_lesson": FIRST_LESSONS.iter().any(|first| first.name == entry.name),
    }));

    listing.row(&[&format!("  {}", entry.name), &ages, entry.about]);
    listing.detail(&teaches(entry));
    for setting in entry.settings {
        listing.detail(&describe(setting, &entry.defaults()));
    }
}

fn ages(entry: &Entry) -> String {
    span(&[entry.taught_from, Band::From15])
}

fn teaches(entry: &Entry) -> String {
    format!("It teaches {}.", entry.teaches)
}

/// A setting's name and meaning, with its usual value if it has one.
fn describe(setting: &Declaration, defaults: &Settings) -> String {
    let mut description = format!("{}: {}", setting.name, setting.about);
    if let Some(value) = defaults.value(setting) {
        let usual = value.to_json().to_string().replace('"', "");
        description += &format!(" (usually {usual})");
    }
    description
}
