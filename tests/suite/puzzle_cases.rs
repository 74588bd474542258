//! Puzzles with particular settings, and those that must be refused.

use serde_json::{Value, json};

use crate::folder::{Folder, list, positions, sheets};
use crate::naive::Naive;
use crate::puzzles::{check, ratio, riddle};

fn first_exercise(lesson: &str) -> Value {
    sheets(lesson, "")[0]["exercises"][0].clone()
}

#[test]
fn each_a_wythoff_has_its_own_ratio() {
    for a in 1..=6 {
        ratio(&first_exercise(&format!(
            "ages: 14\ngame: {{name: a-wythoff, a: {a}}}\nactivities: [ratio]"
        )));
    }
}

#[test]
fn multiples_of_three_and_five_first_fail_at_fifteen() {
    let item = &first_exercise(
        "ages: 12\nactivities:\n  - conjecture: {claim: multiples}",
    )["items"][0];
    assert_eq!(item["examples"], json!([[3, 5], [6, 10], [9, 15], [12, 20]]));
    assert_eq!(item["counterexamples"][0], json!([15, 25]));
    let item = &first_exercise(
        "ages: 12\nactivities:\n  - conjecture: {claim: fibonacci}",
    )["items"][0];
    assert_eq!(positions(&item["counterexamples"])[..2], [[2, 3], [5, 8]]);
}

#[test]
fn a_small_max_does_not_make_a_false_claim_true() {
    let exercise = first_exercise(
        "ages: 12\nactivities:\n  - conjecture: {claim: multiples, max: 20}",
    );
    assert_eq!(exercise["items"][0]["verdict"], "sometimes");
}

#[test]
fn a_message_changes_no_number_of_a_riddle() {
    let with = |message: &str| {
        first_exercise(&format!(
            "ages: 12\nactivities:\n  - riddle: {{count: 5, message: {message}}}"
        ))
    };
    let (short, long) = (with("Hello"), with("\"¡Qué frío hace, Zoë!\""));
    assert_eq!(short["items"], long["items"]);
    for exercise in [short, long] {
        riddle(&Naive::new(&json!({"name": "wythoff"})), &exercise);
    }
}

#[test]
fn blunders_routes_and_mistakes_are_not_always_in_one_place() {
    let sheets = sheets("ages: 12\nactivities: [blunder, maze, robot]", "--versions 20");
    for (exercise, field) in [(0, "blunder"), (1, "route"), (2, "mistake")] {
        let answers: Vec<String> = sheets
            .iter()
            .map(|sheet| sheet["exercises"][exercise]["items"][0][field].to_string())
            .collect();
        assert!(
            answers.iter().all(|answer| 3 * answers
                .iter()
                .filter(|other| *other == answer)
                .count()
                <= 2 * answers.len()),
            "{field}: {answers:?}"
        );
    }
}

#[test]
fn two_named_games_are_summed() {
    let exercise = first_exercise(
        "ages: 16\nactivities:\
         \n  - sums: {games: [chomp, {name: take-away, take: [1, 3, 4]}], count: 6}",
    );
    check(&Naive::new(&exercise["game"]), &exercise);
}

#[test]
fn a_pair_that_cannot_work_is_refused_with_what_would() {
    for (game, kind) in [
        ("nim", "ratio"),
        ("a-wythoff", "zeckendorf"),
        ("wythoff", "nim-sum"),
        ("euclid", "pairs"),
        ("chomp", "match"),
    ] {
        let run = Folder::with(format!("ages: 14\ngame: {game}\nactivities: [{kind}]"))
            .run("check lesson.yaml");
        assert_eq!(
            run.says("does not suit").says("these work: ").says("`maze`").status,
            1
        );
    }
}

#[test]
fn every_puzzle_of_a_riddle_counts_though_a_translation_is_short() {
    let folder =
        Folder::with("activities:\n- riddle: {message: {en: WELL DONE, es: OLÉ}}");
    folder
        .ok("build lesson.yaml --format json --language es")
        .says("`OLÉ` has too few letters");
    let riddle = &folder.sheets("lesson")[0]["exercises"][0];
    let hidden = list(&riddle["slots"]).iter().filter(|slot| slot.is_u64());
    assert_eq!(hidden.count(), list(&riddle["items"]).len());
}

#[test]
fn a_message_with_every_letter_still_has_letters_for_decoys() {
    let riddle = first_exercise(
        "activities:\n- riddle: {message: Pack my box with five dozen liquor jugs}",
    );
    let table = list(&riddle["cipher"]);
    assert!(table.len() > list(&riddle["items"]).len());
    assert!(table.iter().all(|entry| entry[1] != "?"), "{table:?}");
}
