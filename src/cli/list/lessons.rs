//! `coldpress list lessons`.

use serde_json::json;

use super::listing::Listing;
use crate::lesson::keys::TITLE;
use crate::lesson::{self, File, Lesson, Pack, Plan};
use crate::problem::Report;

/// The packs with their lessons, the lessons that are in none, and then the folders.
pub fn list() -> Result<Listing, Report> {
    let mut packs = Vec::new();
    let mut loose = Vec::new();
    for file in lesson::built_in().iter().filter(|file| !file.path.contains('/')) {
        match read(file)? {
            Plan::Pack(pack) => packs.push(pack),
            Plan::Lesson(lesson) => loose.push(lesson),
        }
    }
    packs.sort_by_key(|pack| pack.ages.youngest);

    let mut listing = Listing::default();
    listing.row(&["NAME", "AGES", "GAME", "TITLE"]);
    for pack in &packs {
        add_pack(&mut listing, pack);
    }
    for lesson in &loose {
        let mut in_packs = packs.iter().flat_map(|pack| &pack.lessons);
        if !in_packs.any(|other| other.name == lesson.name) {
            add_lesson(&mut listing, lesson, None);
        }
    }

    for (name, files) in lesson::built_in_folders() {
        listing.entries.push(json!({"name": name, "kind": "folder"}));
        listing.row(&[&name, "", "(a folder)", ""]);
        for file in &files {
            if let Plan::Lesson(lesson) = read(file)? {
                add_lesson(&mut listing, &lesson, Some(&name));
            }
        }
    }
    Ok(listing)
}

fn read(file: &File) -> Result<Plan, Report> {
    let mut report = Report::default();
    Plan::read(file, &mut report).ok_or(report)
}

fn add_pack(listing: &mut Listing, pack: &Pack) {
    let ages = pack.ages.to_string();
    let title = pack.title.as_ref().map(|title| title.text.as_str());
    listing.entries.push(json!({
        "name": pack.name,
        "kind": "pack",
        "ages": ages,
        "title": title,
    }));
    listing.row(&[&pack.name, &ages, "(a pack)", title.unwrap_or_default()]);

    for lesson in &pack.lessons {
        add_lesson(listing, lesson, Some(&pack.name));
    }
}

/// Adds a lesson, under the pack or folder that it is `within`, if any.
fn add_lesson(listing: &mut Listing, lesson: &Lesson, within: Option<&str>) {
    let ages = lesson.ages.to_string();
    let title = lesson.settings.get(&TITLE).map(|title| title.text);
    listing.entries.push(json!({
        "name": lesson.name,
        "kind": "lesson",
        "in": within,
        "ages": ages,
        "game": lesson.rules.written,
        "title": title,
    }));

    let indent = if within.is_some() { "  " } else { "" };
    let name = format!("{indent}{}", lesson.name);
    listing.row(&[&name, &ages, lesson.rules.entry.name, &title.unwrap_or_default()]);
}
