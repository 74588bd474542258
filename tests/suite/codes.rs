//! A sheet is never taken for another: its code, its version's name, and its folder.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::folder::{Folder, list, sheets};

const BUILD: &str = "build lesson.yaml --format json";

/// Pairs of activities that ask different things of the same positions.
const EDITS: [[&str; 2]; 4] = [
    ["riddle: {message: WELL DONE}", "riddle: {message: GOOD WORK}"],
    ["chart: {piles: 1, game: nim}", "chart: {piles: 2, game: nim}"],
    [
        "winning-move: {positions: [[2, 2]]}",
        "winning-move: {positions: [[2, 2]], all: yes}",
    ],
    [
        "hot-or-cold: {positions: [[1, 2], [1, 3]]}",
        "hot-or-cold: {positions: [[1, 2], [1, 3]], example: yes}",
    ],
];

#[test]
fn an_edit_that_leaves_a_format_1_code_as_it_was_is_announced() {
    let spanish = [
        "question: {text: {en: Why, es: Por qué}}",
        "question: {text: {en: Why, es: Cómo}}",
    ];
    for [before, after] in EDITS.into_iter().chain([spanish]) {
        let folder = Folder::with(format!("activities:\n- {before}"));
        let build = || folder.ok(&format!("{BUILD} --language es"));
        build();
        assert!(!build().messages.contains("differ"), "{before}");
        folder.write("lesson.yaml", format!("activities:\n- {after}"));
        build().says("but the code is the same");
    }
}

#[test]
fn in_format_2_such_an_edit_changes_the_code() {
    for edit in EDITS {
        let [before, after] = edit.map(|activity| {
            let lesson = format!(
                "format: 2\nages: 12\nknows-rule: yes\nactivities:\n- {activity}"
            );
            sheets(lesson, "")[0]["code"].clone()
        });
        assert_ne!(before, after, "{edit:?}");
    }
}

#[test]
fn two_pupils_whose_codes_match_by_chance_are_named() {
    let folder = Folder::with("ages: 12\nactivities: [hot-or-cold, winning-move]");
    folder.write("class.csv", "name\nQuin Novak\nHana Haddad 3");
    folder
        .ok(&format!("{BUILD} --roster class.csv --vary pupil"))
        .says("have different questions, but both are sheet");
}

#[test]
fn different_sheets_never_share_a_versions_name() {
    for (roster, flags) in [
        ("name,difficulty\nAna,medium\nBen,", ""),
        ("name,group,difficulty\nAna,A,easy\nBen,\"A, easy\",", ""),
        ("name\nSam\nSam\nSam (2)", "--vary pupil"),
    ] {
        let folder = Folder::with("difficulty: hard\nactivities: [hot-or-cold]");
        folder.write("class.csv", roster);
        let build = || folder.ok(&format!("{BUILD} --roster class.csv {flags}"));
        build();
        assert!(!build().messages.contains("differ"), "{roster}");

        let sheets = folder.sheets("lesson");
        let names = sheets.iter().map(|sheet| sheet["version"].as_str().unwrap());
        assert_eq!(names.collect::<BTreeSet<_>>().len(), sheets.len(), "{roster}");
    }
}

#[test]
fn a_key_that_is_replaced_by_other_versions_is_announced() {
    let folder = Folder::with("activities: [hot-or-cold]");
    folder.write("class.csv", "name,group\nAna,Red\nBen,Blue");
    folder.ok(BUILD);
    folder
        .ok(&format!("{BUILD} --roster class.csv"))
        .says("these files replace the key to sheet");
}

#[test]
fn twin_packs_are_one_only_if_their_lessons_are() {
    let folder = Folder::new();
    for class in ["a", "b"] {
        folder.write(&format!("{class}/term.yaml"), "lessons: [week.yaml]");
        folder.write(&format!("{class}/week.yaml"), "activities: [play]");
    }
    let both = "check a/term.yaml b/term.yaml";
    folder.ok(both);
    folder.write("b/week.yaml", "activities: [rules]");
    assert_eq!(folder.run(both).says("would both build into").status, 1);
}

#[test]
fn a_pack_of_two_lessons_with_one_name_builds_again_calmly() {
    let folder = Folder::new();
    folder.write("pack.yaml", "lessons: [a/week.yaml, b/week.yaml]");
    folder.write("a/week.yaml", "activities: [hot-or-cold]");
    folder.write("b/week.yaml", "game: nim\nactivities: [hot-or-cold]");
    folder.ok("build pack.yaml --format json");
    folder.ok("build pack.yaml --format json").is_calm();
}

#[test]
fn a_format_2_pack_does_not_repeat_itself_and_a_format_1_pack_is_warned() {
    let folder = Folder::new();
    for week in ["one", "two", "three"] {
        let lesson = "ages: 12\nactivities:\n- winning-move: {count: 4, max: 15}";
        folder.write(&format!("{week}.yaml"), lesson);
    }
    let build = |format: u32| {
        let pack = format!("format: {format}\nlessons: [one.yaml, two.yaml, three.yaml]");
        folder.write(&format!("term-{format}.yaml"), pack);
        let run = folder.ok(&format!("build term-{format}.yaml --format json"));
        let asked = |sheet: &Value| {
            let items = list(&sheet["exercises"][0]["items"]).iter();
            items.map(|item| item["position"].to_string()).collect::<Vec<_>>()
        };
        let sheets = folder.sheets(&format!("term-{format}"));
        (run, sheets.iter().flat_map(asked).collect::<BTreeSet<_>>().len())
    };

    let (run, different) = build(1);
    run.says("`two` repeats 4 of its 4 questions from `one`");
    assert_eq!(different, 4);
    let (run, different) = build(2);
    run.is_calm();
    assert_eq!(different, 12);
}
