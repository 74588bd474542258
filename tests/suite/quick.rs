//! The lessons that `quick` composes.

use crate::catalogue::{self, Suited};
use crate::folder::{Folder, list, position, positions};

fn kinds(flags: &str, name: &str) -> Vec<String> {
    let folder = Folder::new();
    folder.ok(&format!("quick {flags} --format json"));
    list(&folder.sheets(name)[0]["exercises"])
        .iter()
        .map(|exercise| exercise["kind"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn every_game_fits_two_sides_at_every_age_that_it_suits() {
    for (index, Suited { game, band, .. }) in catalogue::suited().into_iter().enumerate()
    {
        let flags = [
            "--paper letter",
            "--paper a4 --no-counters",
            "--paper a4 --seed 1",
            "--paper letter --no-counters",
        ][index % 4];
        Folder::new()
            .ok(&format!("quick --age {band} --game {game} {flags}"))
            .is_calm()
            .says("worksheet.pdf      2 pages");
    }
}

#[test]
fn pupils_play_first_then_find_check_and_explain() {
    assert_eq!(
        kinds("--age 9", "quick-wythoff-9"),
        [
            "rules",
            "play",
            "hot-or-cold",
            "page-break",
            "maze",
            "question",
            "winning-move"
        ]
    );
}

#[test]
fn where_no_pattern_is_taught_the_puzzles_stay_on_or_near_the_chart() {
    for game in ["maharaja", "altered-wythoff", "reflecting-queen"] {
        for (age, beyond) in [(9, 0), (13, 3)] {
            let folder = Folder::new();
            folder.ok(&format!("quick --age {age} --game {game} --format json"));
            let sheet = &folder.sheets(&format!("quick-{game}-{age}"))[0];
            let of = |kind: &str| {
                list(&sheet["exercises"])
                    .iter()
                    .find(|one| one["kind"] == kind)
                    .unwrap()
            };
            let squares = list(&of("chart")["items"])
                .iter()
                .flat_map(|item| position(&item["position"]));
            let stones = list(&of("maze")["items"][0]["grid"])
                .iter()
                .flat_map(positions)
                .flatten();
            assert!(
                stones.max().unwrap() <= squares.max().unwrap() + beyond,
                "{game} at {age}"
            );
        }
    }
}

#[test]
fn a_cover_lesson_needs_only_pencils() {
    let kinds = kinds("--age 12 --no-counters", "quick-wythoff-12");
    assert!(
        ["rules", "board", "maze", "riddle"]
            .iter()
            .all(|kind| kinds.contains(&kind.to_string()))
            && !kinds.contains(&"play".into()),
        "{kinds:?}"
    );
}

#[test]
fn minutes_size_it() {
    let [short, usual, long] = [20, 45, 100].map(|minutes| {
        kinds(&format!("--age 13 --minutes {minutes}"), "quick-wythoff-13").len()
    });
    assert!(short < usual && usual < long);
}

#[test]
fn paper_and_print_size_do_not_change_its_questions() {
    let (one, other) = (Folder::new(), Folder::new());
    one.ok("quick --age 12 --paper letter");
    other.ok("quick --age 12 --paper a3 --print-size 24");
    assert_eq!(one.sheets("quick-wythoff-12"), other.sheets("quick-wythoff-12"));
}
