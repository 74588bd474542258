//! `coldpress list games`.

use serde_json::{Value as Json, json};

use super::listing::{Listing, setting_json, span};
use crate::band::Band;
use crate::game::Entry;
use crate::game::catalogue::{SHELVES, USUAL};
use crate::game::settings::COMMON;
use crate::lesson::wanted;
use crate::setting::{Declaration, Settings};

/// The games under their headings, and then the settings that they all take.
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
    listing
}

fn add_game(listing: &mut Listing, shelf: &str, entry: &'static Entry) {
    let ages = span(&[entry.youngest, Band::From15]);
    let settings: Vec<Json> = entry.all_settings().map(setting_json).collect();
    listing.entries.push(json!({
        "name": entry.name,
        "group": shelf,
        "ages": ages,
        "about": entry.about,
        "settings": settings,
    }));

    listing.row(&[&format!("  {}", entry.name), &ages, entry.about]);
    for setting in entry.settings {
        listing.detail(&describe(setting, &entry.defaults()));
    }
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
