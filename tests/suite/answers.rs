//! Every activity, on every game and in every band that it suits: each answer is held against the
//! naive solver, and each sheet must typeset.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::folder::{Folder, ask, list, position, positions, sheets};
use crate::naive::{Naive, below};

pub const BANDS: [&str; 5] = ["5-7", "8-10", "11-12", "13-14", "15-18"];

pub static ACTIVITIES: LazyLock<Value> = LazyLock::new(|| ask("list activities"));

/// For each game and band, the kinds that `list activities` says will work.
pub fn catalogue() -> Vec<(String, &'static str, Vec<String>)> {
    let (games, activities) = (ask("list games"), &*ACTIVITIES);
    let mut catalogue = Vec::new();
    for (game, band) in list(&games["games"])
        .iter()
        .flat_map(|game| BANDS.map(|band| (game["name"].as_str().unwrap(), band)))
    {
        let suits = |kind: &&Value| {
            kind["games"][game]
                .as_array()
                .is_some_and(|bands| bands.contains(&json!(band)))
        };
        let kinds = list(&activities["activities"])
            .iter()
            .filter(suits)
            .map(|kind| kind["name"].as_str().unwrap().to_owned());
        let kinds: Vec<String> =
            kinds.filter(|kind| kind != "text" && kind != "page-break").collect();
        if !kinds.is_empty() {
            catalogue.push((game.to_owned(), band, kinds));
        }
    }
    catalogue
}

/// Checks whichever answers an item has.
pub fn check_item(naive: &Naive, item: &Value) {
    let at = position(
        item.get("to")
            .filter(|_| item.get("legal").is_none())
            .unwrap_or(&item["position"]),
    );
    for (field, found) in item.as_object().unwrap() {
        let is_moves = field == "winning_moves" || field == "moves";
        let expected = match field.as_str() {
            "cold" => json!(naive.is_cold(&at)),
            "winning_moves" => json!(naive.winning_moves(&at)),
            "winner" => json!(naive.winner(&at)),
            "legal" => json!(naive.is_move(&at, &position(&item["to"]))),
            "moves" => json!(*naive.moves(&at)),
            "grundy" => json!(naive.grundy(&at)),
            "remoteness" => json!(naive.remoteness(&at)),
            _ => continue,
        };
        assert_eq!(
            if is_moves { json!(naive.results(found)) } else { found.clone() },
            expected,
            "{field} in {item}"
        );
    }
}

pub fn check_exercise(naive: &Naive, exercise: &Value) {
    let items = list(&exercise["items"]);
    let asked: Vec<Vec<u64>> =
        items.iter().map(|item| position(&item["position"])).collect();
    // The naive solver would take too long over the far pairs, which have a check of their own.
    items
        .iter()
        .filter(|item| exercise["kind"] != "ratio" || item["pair"].as_u64() < Some(10))
        .for_each(|item| check_item(naive, item));
    match exercise["kind"].as_str().unwrap() {
        "rules" | "board" | "question" => assert!(items.is_empty()),
        "play" | "hot-or-cold" | "winning-move" | "legal-moves" | "list-moves"
        | "nim-sum" | "repair-chart" => {
            let classes: BTreeSet<_> = asked.iter().map(|at| naive.class(at)).collect();
            assert!(
                items.len() >= 2 && classes.len() == items.len(),
                "an item repeats in {exercise}"
            );
            assert!(
                exercise["kind"] != "winning-move"
                    || items
                        .iter()
                        .all(|item| !positions(&item["winning_moves"]).is_empty())
            );
        }
        "every-reply" => {
            let answered: BTreeSet<_> = items
                .iter()
                .map(|item| naive.result(&position(&item["to"])))
                .collect();
            assert!(naive.is_cold(&asked[0]) && items.len() >= 2);
            assert_eq!(Vec::from_iter(answered), *naive.moves(&asked[0]));
        }
        "chart" => {
            let max = exercise["max"].as_u64().unwrap();
            let is_position = |at: &Vec<u64>| match naive.name() {
                "euclid-grossman" | "empty-and-divide" => !at.contains(&0),
                "antonim" => at[0] != at[1] || at[0] == 0,
                "monotonic-nim" => at.is_sorted(),
                _ => true,
            };
            assert_eq!(
                asked,
                below(&vec![max; asked[0].len()])
                    .into_iter()
                    .filter(is_position)
                    .collect::<Vec<_>>()
            );
        }
        _ => crate::puzzles::check(naive, exercise),
    }
}

fn check_lesson(game: &Value, band: &str, activities: &Value, versions: usize) {
    let lesson = json!({"ages": band, "game": game, "activities": activities});
    let naive = Naive::new(game);
    for sheet in sheets(lesson.to_string(), &format!("--versions {versions}")) {
        assert_eq!(list(&sheet["exercises"]).len(), list(activities).len());
        list(&sheet["exercises"])
            .iter()
            .for_each(|exercise| check_exercise(&naive, exercise));
    }
}

#[test]
fn every_activity_is_right_for_every_game_and_band_that_it_suits() {
    let catalogue = catalogue();
    assert!(catalogue.len() >= 25);
    for (game, band, kinds) in catalogue {
        println!("{game} at {band}");
        check_lesson(&json!({"name": game}), band, &json!(kinds), 6);
    }
}

#[test]
fn answers_are_right_under_other_endings_and_with_more_players() {
    for entry in list(&ask("list games")["games"]) {
        let name = &entry["name"];
        println!("{name}");
        check_lesson(
            &json!({"name": name, "last-move": "loses"}),
            "13",
            &json!(["rules", "play", "hot-or-cold", "winning-move"]),
            3,
        );
        for ending in ["wins", "loses"] {
            check_lesson(
                &json!({"name": name, "last-move": ending, "players": 3}),
                "13",
                &json!(["rules", "play", "hot-or-cold"]),
                3,
            );
        }
    }
}

#[test]
fn answers_are_right_for_games_with_settings_of_their_own() {
    for game in [
        json!({"name": "custom", "steps": [[1, 0], [0, 3]], "slides": [[1, 1], [2, 2]]}),
        json!({"name": "custom", "steps": [[1, -1, 0], [0, 2, -1], [0, 0, 1]]}),
        json!({"name": "custom", "steps": [[2], [5]], "last-move": "loses"}),
        json!({"name": "altered-wythoff", "home": [[2, 0]], "traps": [[1, 2], [3, 3]]}),
        json!({"name": "circular-nim", "k": 3}),
        json!({"name": "a-wythoff", "a": 3}),
        json!({"name": "st-wythoff", "s": 3, "t": 1}),
        json!({"name": "chromatic-nim", "red": [1, 3, 4, 8]}),
        json!({"name": "cut", "cuts": [1, 3]}),
        json!({"name": "slow-nim", "counts": [2]}),
        json!({"name": "hypergraph-nim", "groups": [[1], [2], [3], [1, 3]]}),
        json!({"name": "zeckendorf-game", "columns": 4}),
        json!({"name": "chocolate", "step": 3}),
        json!({"name": "grim", "edges": [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 1], [1, 4]]}),
        json!({"name": "graph-nim", "edges": [[1, 2], [2, 3], [3, 4], [4, 1]]}),
        json!({"name": "tree-nim", "edges": [[1, 2], [2, 3], [3, 4], [3, 5]]}),
    ] {
        println!("{game}");
        let activities = json!([
            "rules",
            "play",
            "legal-moves",
            "winning-move",
            "maze",
            "hot-or-cold"
        ]);
        let naive = Naive::new(&game);
        let lesson =
            json!({"ages": 12, "game": game, "activities": activities}).to_string();
        for sheet in sheets(&lesson, "--versions 3") {
            let items = list(&sheet["exercises"])
                .iter()
                .flat_map(|exercise| list(&exercise["items"]));
            items.for_each(|item| check_item(&naive, item));
        }
        Folder::with(lesson).ok("check lesson.yaml");
    }
}

#[test]
fn charts_of_every_kind_of_value_are_right() {
    for name in ["wythoff", "nim", "take-away", "euclid"] {
        let charts = ["cold", "grundy", "remoteness", "winner"]
            .map(|values| json!({"chart": {"values": values, "max": 11}}));
        check_lesson(&json!({"name": name}), "12", &json!(charts), 1);
        check_lesson(
            &json!({"name": name, "players": 4, "last-move": "loses"}),
            "12",
            &json!(["chart"]),
            1,
        );
    }
}

#[test]
fn every_activity_typesets_for_every_game_and_band_that_it_suits() {
    let settings = &*ACTIVITIES;
    let takes = |kind: &str, setting: &str| {
        list(&settings["activities"]).iter().any(|entry| {
            entry["name"] == kind
                && list(&entry["settings"]).iter().any(|own| own["name"] == setting)
        })
    };
    for (index, (game, band, kinds)) in catalogue().into_iter().enumerate() {
        // The papers and the kinds of help take turns, so that each game meets all of them.
        let help = |kind: &String| {
            let wanted = ["example", "support"]
                .into_iter()
                .filter(|setting| index % 2 == 1 && takes(kind, setting));
            json!({kind: wanted.map(|setting| (setting.to_owned(), json!(true))).collect::<serde_json::Map<_, _>>()})
        };
        let lesson = json!({"ages": band, "game": game, "activities": kinds.iter().map(help).collect::<Vec<_>>()});
        println!("{game} at {band}");
        Folder::with(lesson.to_string())
            .ok(&format!(
                "check lesson.yaml --paper {}",
                ["letter", "a4", "a3"][index % 3]
            ))
            .says("No errors");
    }
}

#[test]
fn literal_positions_at_the_edges_are_keyed() {
    let lesson = "ages: 12\nactivities:\n  - winning-move:\n      positions: [[0, 0], [0, 4], [2, 2], [3, 5], [7, 10], [10, 15]]";
    let sheet = &sheets(lesson, "")[0];
    let counts: Vec<usize> = list(&sheet["exercises"][0]["items"])
        .iter()
        .map(|item| list(&item["winning_moves"]).len())
        .collect();
    assert_eq!(counts, [0, 1, 3, 0, 3, 3]);
    Folder::with(lesson).ok("check lesson.yaml");
}
