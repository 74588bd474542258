//! Format 1 is frozen: the same lesson and seed give the same questions in every release.
//!
//! `frozen.txt` records the sheet codes. A line may be added, but may change only to correct a wrong
//! answer or an unfair question. `COLDPRESS_RECORD=1 cargo test frozen` writes the file again.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::answers::catalogue;
use crate::folder::{Folder, ask, list, sheets};

fn codes(sheets: &[Value]) -> String {
    sheets
        .iter()
        .map(|sheet| sheet["code"].as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

fn current() -> BTreeMap<String, String> {
    let (folder, mut all) = (Folder::new(), BTreeMap::new());
    for lesson in list(&ask("list lessons")["lessons"])
        .iter()
        .filter(|entry| entry["kind"] == "lesson")
    {
        let name = lesson["name"].as_str().unwrap();
        folder.ok(&format!("build {name} --format json"));
        all.insert(format!("lesson {name}"), codes(&folder.sheets(name)));
    }
    for (game, band, kinds) in catalogue() {
        let lesson =
            |kinds: &str| format!("ages: {band}\ngame: {game}\nactivities: [{kinds}]");
        all.insert(
            format!("everything {game} {band}"),
            codes(&sheets(lesson(&kinds.join(", ")), "--versions 2 --seed 5")),
        );
        let is_classic = ["wythoff", "nim", "chomp"].contains(&game.as_str());
        for kind in kinds.iter().filter(|_| is_classic) {
            all.insert(
                format!("activity {kind} {game} {band}"),
                codes(&sheets(lesson(kind), "")),
            );
        }
        for flags in
            if is_classic { &["", " --no-counters", " --minutes 90"][..] } else { &[""] }
        {
            folder.ok(&format!("quick --age {band} --game {game} --format json{flags}"));
            all.insert(
                format!("quick {game} {band}{flags}"),
                codes(&folder.sheets(&format!("quick-{game}-{band}"))),
            );
        }
    }
    folder.write(
        "class.csv",
        "name,group,difficulty\nAna,A,\nAna,B,easy\nBen,,hard\nCara,,\n",
    );
    for vary in ["group", "pupil"] {
        folder.ok(&format!("build quiz --format json --roster class.csv --vary {vary}"));
        all.insert(format!("roster by {vary}"), codes(&folder.sheets("quiz")));
    }
    all
}

#[test]
fn the_questions_are_those_that_were_recorded() {
    let current: String = current()
        .iter()
        .map(|(name, codes)| format!("{name}: {codes}\n"))
        .collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/suite/frozen.txt");
    if std::env::var_os("COLDPRESS_RECORD").is_some() {
        std::fs::write(path, &current).unwrap();
    }
    let recorded = std::fs::read_to_string(path).unwrap();
    let only_in = |one: &str, other: &str| -> Vec<String> {
        one.lines()
            .filter(|line| !other.lines().any(|same| same == *line))
            .map(str::to_owned)
            .collect()
    };
    let (was, is) = (only_in(&recorded, &current), only_in(&current, &recorded));
    assert!(was.is_empty() && is.is_empty(), "recorded: {was:#?}\nnow: {is:#?}");
}
