//! A saved lesson, pack or roster gives the same questions in every release.
//!
//! Only the fixtures are read here. What `quick` and `new` compose, what the built-in
//! lessons hold and what `list activities` offers are all free to change.

use std::path::Path;
use std::{env, fs};

use crate::catalogue::Suited;
use crate::fixtures;
use crate::folder::{Folder, files_under, list, sheets};
use crate::record::{self, Entry, Unrecorded};

/// The games whose activities are also frozen one to a lesson, where no earlier exercise
/// has used up any position.
const FROZEN_ALONE: [&str; 3] = ["wythoff", "nim", "chomp"];

/// One change of choice can move thousands of lines.
const MOST_FAULTS_SHOWN: usize = 30;

#[track_caller]
fn assert_recorded(record: &str, today: &[Entry]) {
    let unrecorded = match env::var("COLDPRESS_RECORD").as_deref() {
        Ok("1") => Unrecorded::Add,
        _ => Unrecorded::Refuse,
    };
    let path = fixtures::path(&format!("record/{record}.txt"));
    let faults = record::compare(&path, today, unrecorded);
    assert!(
        faults.is_empty(),
        "{} differences from {}:\n{}",
        faults.len(),
        path.display(),
        faults[..faults.len().min(MOST_FAULTS_SHOWN)].join("\n")
    );
}

/// The questions that `build` gives for a file, which may be followed by flags.
fn built(folder: &Folder, arguments: &str) -> Entry {
    folder.ok(&format!("build {arguments} --format json"));
    let file = Path::new(arguments.split(' ').next().unwrap());
    let name = file.file_stem().unwrap().to_str().unwrap();
    Entry::new(arguments, &folder.sheets(name))
}

/// Holds each file in one folder of the fixtures against the record of that name.
#[track_caller]
fn assert_folder_recorded(part: &str) {
    let folder = fixtures::copied(&[part]);
    let today: Vec<Entry> = files_under(&fixtures::path(part))
        .iter()
        .map(|file| built(&folder, &format!("{part}/{file}")))
        .collect();
    assert_recorded(part, &today);
}

fn lesson(Suited { game, band, .. }: &Suited, activities: &str) -> String {
    format!("ages: {band}\ngame: {game}\nactivities: [{activities}]")
}

#[test]
fn copies_of_built_in_lessons_and_packs_keep_their_questions() {
    assert_folder_recorded("built-in");
}

#[test]
fn plans_that_new_wrote_keep_their_questions() {
    assert_folder_recorded("plans");
}

#[test]
fn lessons_with_settings_keep_their_questions() {
    assert_folder_recorded("settings");
}

#[test]
fn rosters_and_flags_keep_their_questions() {
    let folder = fixtures::copied(&["built-in", "rosters", "settings"]);
    let builds = fixtures::rows("builds.txt");
    let today: Vec<Entry> = builds.iter().map(|row| built(&folder, row)).collect();
    assert_recorded("builds", &today);
}

#[test]
fn all_the_activities_of_a_game_together_keep_their_questions() {
    let mut today = Vec::new();
    for suited in fixtures::suited() {
        let lesson = lesson(&suited, &suited.kinds.join(", "));
        let name = format!("{} {}", suited.game, suited.band);
        today.push(Entry::new(&name, &sheets(lesson, "--versions 2 --seed 5")));
    }
    assert_recorded("activities-together", &today);
}

#[test]
fn each_activity_alone_keeps_its_questions() {
    let mut today = Vec::new();
    for suited in fixtures::suited() {
        if !FROZEN_ALONE.contains(&suited.game.as_str()) {
            continue;
        }
        for kind in &suited.kinds {
            let name = format!("{kind} {} {}", suited.game, suited.band);
            today.push(Entry::new(&name, &sheets(lesson(&suited, kind), "")));
        }
    }
    assert_recorded("activities-alone", &today);
}

/// A pack falls back on a built-in lesson, which would tie the record to today's content.
#[test]
fn a_saved_pack_reads_the_saved_lessons_beside_it() {
    let folder = fixtures::copied(&["built-in"]);
    let mut packs = Vec::new();
    for file in files_under(&fixtures::path("built-in")) {
        let text = fs::read_to_string(folder.path(&format!("built-in/{file}"))).unwrap();
        if text.contains("\nlessons:\n") {
            packs.push(file);
        } else {
            folder.write(&format!("built-in/{file}"), "activities: [text: The copy]");
        }
    }

    assert!(packs.len() >= 5);
    for pack in packs {
        folder.ok(&format!("build built-in/{pack} --format json"));
        for sheet in folder.sheets(pack.trim_end_matches(".yaml")) {
            assert_eq!(list(&sheet["exercises"])[0]["text"], "The copy", "{pack}");
        }
    }
}

#[test]
fn a_copy_of_a_built_in_lesson_keeps_its_translations_until_it_is_edited() {
    let files: Vec<String> = files_under(&fixtures::path("built-in"))
        .iter()
        .map(|file| format!("built-in/{file}"))
        .collect();
    let quiz = fs::read_to_string(fixtures::path("built-in/quiz.yaml")).unwrap();

    for language in ["es", "fr", "de"] {
        let folder = fixtures::copied(&["built-in"]);
        let flags = format!("--format json --language {language}");
        folder.ok(&format!("build {} {flags}", files.join(" "))).is_calm();

        folder.write("edited.yaml", quiz.replace("No marks.", "No marks at all."));
        folder
            .ok(&format!("build edited.yaml {flags}"))
            .says(&format!("has no `{language}`"));
    }
}
