//! The rules for fair puzzles, over many seeded versions.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::catalogue::{self, Suited};
use crate::folder::{Folder, list, position, positions, sheets};
use crate::naive::Naive;

/// The items of one activity, in each of many versions.
fn versions(game: &str, ages: &str, activity: Value, count: usize) -> Vec<Vec<Value>> {
    let lesson = json!({"ages": ages, "game": game, "activities": [activity]});
    let sheets = sheets(lesson.to_string(), &format!("--versions {count}"));
    sheets
        .iter()
        .map(|sheet| list(&sheet["exercises"][0]["items"]).to_vec())
        .collect()
}

#[test]
fn answers_are_balanced_and_no_blind_rule_does_well() {
    for Suited { game, band, kinds } in catalogue::suited() {
        for (kind, field) in [("hot-or-cold", "cold"), ("legal-moves", "legal")] {
            if !kinds.iter().any(|suited| suited == kind) {
                continue;
            }
            let answers = |items: &Vec<Value>| {
                items.iter().map(|item| item[field] == true).collect::<Vec<bool>>()
            };
            let sheets: Vec<Vec<bool>> =
                versions(&game, &band, json!(kind), 60).iter().map(answers).collect();
            for answers in &sheets {
                let yes = answers.iter().filter(|&&answer| answer).count();
                assert!(
                    (answers.len()..=2 * answers.len()).contains(&(3 * yes)),
                    "{kind} in {game} at {band}: {answers:?}"
                );
            }
            let blind_rules: [fn(usize) -> bool; 6] = [
                |_| true,
                |_| false,
                |at| at % 2 == 0,
                |at| at % 2 == 1,
                |at| at < 2,
                |at| at >= 2,
            ];
            for rule in blind_rules {
                let marks: Vec<bool> = sheets
                    .iter()
                    .flat_map(|answers| {
                        answers.iter().enumerate().map(|(at, &answer)| answer == rule(at))
                    })
                    .collect();
                assert!(
                    3 * marks.iter().filter(|&&mark| mark).count() <= 2 * marks.len(),
                    "{kind} in {game} at {band}"
                );
            }
        }
    }
}

#[test]
fn hot_items_are_near_misses_and_none_is_trivial() {
    let naive = Naive::new(&json!({"name": "wythoff"}));
    for item in versions("wythoff", "12", json!("hot-or-cold"), 30).concat() {
        let at = position(&item["position"]);
        assert!(!at.contains(&0) && naive.remoteness(&at) > 1, "{item}");
        let near = crate::naive::below(&[at[0] + 2, at[1] + 2])
            .into_iter()
            .filter(|other| at[0].abs_diff(other[0]) + at[1].abs_diff(other[1]) <= 2);
        assert!(near.into_iter().any(|other| naive.is_cold(&other)), "{item}");
    }
}

#[test]
fn winning_moves_vary() {
    let sheets = versions("wythoff", "12", json!({"winning-move": {"count": 6}}), 20);
    let only_diagonal = |item: &Value| {
        positions(&item["winning_moves"]).iter().all(|to| {
            to.iter()
                .zip(position(&item["position"]))
                .all(|(after, before)| *after < before)
        })
    };
    for items in &sheets {
        let targets: BTreeSet<u64> = items
            .iter()
            .flat_map(|item| positions(&item["winning_moves"]))
            .map(|to| to[0].min(to[1]))
            .collect();
        assert!(targets.len() >= 3 && items.iter().any(only_diagonal), "{items:?}");
    }
}

#[test]
fn harder_means_longer_best_play() {
    let naive = Naive::new(&json!({"name": "wythoff"}));
    let length = |difficulty: &str| -> u64 {
        let items = versions(
            "wythoff",
            "12",
            json!({"winning-move": {"difficulty": difficulty}}),
            10,
        )
        .concat();
        items
            .iter()
            .map(|item| naive.remoteness(&position(&item["position"])))
            .sum()
    };
    assert!(length("easy") < length("medium") && length("medium") < length("hard"));
}

#[test]
fn a_later_exercise_prefers_positions_that_the_sheet_has_not_used() {
    let naive = Naive::new(&json!({"name": "wythoff"}));
    for sheet in
        sheets("ages: 13\nactivities: [winning-move, winning-move]", "--versions 10")
    {
        let items = list(&sheet["exercises"])
            .iter()
            .flat_map(|exercise| list(&exercise["items"]));
        let classes: Vec<_> =
            items.map(|item| naive.class(&position(&item["position"]))).collect();
        assert_eq!(BTreeSet::from_iter(&classes).len(), classes.len());
    }
}

#[test]
fn a_max_that_was_left_out_grows_to_supply_the_count() {
    let items = &versions("wythoff", "9", json!({"hot-or-cold": {"count": 12}}), 1)[0];
    assert_eq!(items.len(), 12);
    assert_eq!(items.iter().flat_map(|item| position(&item["position"])).max(), Some(10));
}

#[test]
fn beyond_the_search_items_come_from_the_exact_rule() {
    for item in
        &versions("nim", "16", json!({"hot-or-cold": {"max": 1_000_000_000_000_u64}}), 1)
            [0]
    {
        assert_eq!(
            item["cold"],
            position(&item["position"]).iter().fold(0, |sum, pile| sum ^ pile) == 0
        );
    }
}

#[test]
fn a_leak_is_avoided_where_it_can_be() {
    let lesson =
        "ages: 12\nactivities:\n  - every-reply: {positions: [[3, 5]]}\n  - hot-or-cold";
    for sheet in sheets(lesson, "--versions 20") {
        assert!(
            list(&sheet["exercises"][1]["items"])
                .iter()
                .all(|item| item["position"] != json!([3, 5])
                    && item["position"] != json!([5, 3]))
        );
    }
}

#[test]
fn a_leak_that_cannot_be_avoided_names_both_exercises() {
    let (ask, give) = (
        "  - hot-or-cold: {positions: [[2, 1], [2, 3]]}\n",
        "  - every-reply: {positions: [[1, 2]]}\n",
    );
    let check = |activities: &[&str]| {
        Folder::with(format!("ages: 12\nactivities:\n{}", activities.concat()))
            .ok("check lesson.yaml")
    };
    check(&[give, "  - page-break\n", ask])
        .says("exercise 1 (`every-reply`) gives away")
        .says("exercise 2 (`hot-or-cold`) asks about later");
    check(&[ask, give]).says("on the same page");
    check(&[ask, "  - page-break\n", give]).is_calm();
}
