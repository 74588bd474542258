//! Packs, and the course that ships.

use serde_json::Value;

use crate::answers::check_item;
use crate::folder::{Folder, ask, list};
use crate::naive::Naive;

fn shipped(kind: &str) -> Vec<Value> {
    list(&ask("list lessons")["lessons"])
        .iter()
        .filter(|entry| entry["kind"] == kind)
        .cloned()
        .collect()
}

fn name(entry: &Value) -> &str {
    entry["name"].as_str().unwrap()
}

/// A pack of two lessons, in a folder of its own.
fn term() -> Folder {
    let folder = Folder::new();
    folder.write(
        "term/pack.yaml",
        "title: Autumn\nlessons:\n  - one.yaml\n  - weeks\\two.yaml\n",
    );
    folder.write("term/one.yaml", "ages: 9\nactivities: [rules, play, hot-or-cold]");
    folder.write(
        "term/weeks/two.yaml",
        "ages: 12\nseed: 4\ngame: nim\nshow: board\n\
         activities: [rules, play, winning-move]",
    );
    folder
}

#[test]
fn every_shipped_lesson_builds_alone_without_a_warning_on_a4_and_letter() {
    let lessons = shipped("lesson");
    assert!(lessons.len() > 40);
    let names: Vec<&str> = lessons.iter().map(name).collect();

    for paper in ["a4", "letter"] {
        let run = Folder::new().ok(&format!("check {} --paper {paper}", names.join(" ")));
        run.is_calm();
        for lesson in &lessons {
            let opening = format!("No errors in {} (", name(lesson));
            let (_, after) = run.messages.split_once(&opening).unwrap();
            let verdict = after.lines().next().unwrap();
            if lesson["in"].as_str().is_some_and(|pack| pack.starts_with("ages-")) {
                assert!(verdict.contains("has 2 pages"), "{opening}{verdict}");
            }
        }
    }
}

#[test]
fn every_shipped_pack_builds_without_a_warning_and_its_answers_are_right() {
    for (pack, paper) in shipped("pack")
        .iter()
        .flat_map(|pack| [(name(pack), "a4"), (name(pack), "letter")])
    {
        let folder = Folder::new();
        folder.ok(&format!("build {pack} --paper {paper}")).is_calm();
        assert_eq!(
            folder.names(&format!("output/{pack}")),
            ["answers.json", "pupil-book.pdf", "reprint", "teacher-book.pdf"]
        );
        for exercise in folder
            .sheets(pack)
            .iter()
            .filter(|_| paper == "a4")
            .flat_map(|sheet| list(&sheet["exercises"]))
        {
            let naive = Naive::new(&exercise["game"]);
            let is_small = |item: &&Value| {
                list(&item["position"]).iter().all(|pile| pile.as_u64() < Some(45))
            };
            for item in list(&exercise["items"]).iter().filter(is_small) {
                check_item(&naive, item);
            }
        }
    }
}

#[test]
fn the_maths_circle_builds_by_name() {
    let folder = Folder::new();
    folder.ok("build maths-circle").is_calm().says("A3");
    assert!(folder.names("output").contains(&"circle-poster".to_owned()));
}

#[test]
fn a_lesson_is_the_same_in_a_pack_as_alone_and_editing_one_changes_no_other() {
    let folder = term();
    folder
        .ok("build term/pack.yaml term/weeks/two.yaml")
        .says("pupil-book.pdf");
    let before = folder.sheets("pack");
    assert_eq!(before[1], folder.sheets("two")[0]);
    folder.write(
        "term/one.yaml",
        "ages: 9\nactivities: [rules, {hot-or-cold: {game: nim}}]",
    );
    folder
        .ok("build term/pack.yaml --format json")
        .says("the questions differ");
    let after = folder.sheets("pack");
    assert!(before[0] != after[0] && before[1]["code"] == after[1]["code"]);
}

#[test]
fn a_missing_or_broken_entry_is_named() {
    let folder = term();
    folder.write(
        "term/pack.yaml",
        "lessons:\n  - onee.yaml\n  - weeks/two.yaml\n  - pack.yaml\
         \n  - take-from-both\n",
    );
    folder.write("term/weeks/two.yaml", "activities: [rools]");
    let run = folder.run("build term/pack.yaml");
    run.says("`onee.yaml`").says("pack.yaml:2:").says(
        "did you mean `term/one.yaml`?"
            .replace('/', std::path::MAIN_SEPARATOR_STR)
            .as_str(),
    );
    run.says("two.yaml:1:")
        .says("`weeks/two.yaml` of this pack has errors")
        .says("this is a pack, where a lesson is needed");
    assert!(
        run.status == 1
            && !run.messages.contains("pack.yaml:5:")
            && !folder.path("output").exists()
    );
}

#[test]
fn a_pack_overrides_nothing() {
    let folder = term();
    folder.write("term/pack.yaml", "seed: 3\nlessons: [one.yaml]");
    assert_eq!(folder.run("build term/pack.yaml").says("overrides nothing").status, 1);
}

#[test]
fn a_lesson_that_spoils_a_later_one_is_named() {
    let folder = term();
    folder.write("term/one.yaml", "activities:\n  - chart: {given: all}");
    folder.write("term/weeks/two.yaml", "activities: [hot-or-cold]");
    folder
        .ok("check term/pack.yaml")
        .says("gives away")
        .says("(`hot-or-cold`) of two asks about later");
}
