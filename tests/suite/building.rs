//! What `build` writes, and what it leaves alone.

use serde_json::json;

use crate::folder::{Folder, list, sheets};

const FILES: [&str; 4] =
    ["answer-key.pdf", "answers.json", "teacher-guide.pdf", "worksheet.pdf"];
const LESSON: &str = "ages: 12\nactivities: [rules, hot-or-cold, winning-move]";

fn contents(folder: &Folder) -> Vec<Vec<u8>> {
    FILES
        .iter()
        .map(|name| folder.read(&format!("output/lesson/{name}")))
        .collect()
}

#[test]
fn the_first_lesson_is_two_pages_on_each_paper() {
    for paper in ["a4", "letter", "a3"] {
        let folder = Folder::new();
        folder
            .ok(&format!("build take-from-both --paper {paper}"))
            .is_calm()
            .says("worksheet.pdf      2 pages");
        let mut names = folder.names("output/take-from-both");
        names.retain(|name| name != "reprint");
        assert_eq!(names, FILES);
    }
}

#[test]
fn the_same_lesson_gives_the_same_tagged_bytes() {
    let (one, other) = (Folder::with(LESSON), Folder::with(LESSON));
    one.ok("build lesson.yaml");
    other.ok("build lesson.yaml");
    assert!(contents(&one) == contents(&other));
    let pdf =
        String::from_utf8_lossy(&one.read("output/lesson/worksheet.pdf")).into_owned();
    assert!(pdf.contains("/StructTreeRoot") && pdf.contains("pdfuaid:part"));
}

#[test]
fn another_version_leaves_the_earlier_ones_as_they_were() {
    let (four, five) = (sheets(LESSON, "--versions 4"), sheets(LESSON, "--versions 5"));
    assert_eq!(four, five[..4]);
    assert_eq!(
        five.iter()
            .map(|sheet| sheet["version"].as_str().unwrap())
            .collect::<String>(),
        "ABCDE"
    );
    assert!((1..5).all(|index| five[index]["exercises"] != five[0]["exercises"]
        && five[index]["code"] != five[0]["code"]));
}

#[test]
fn only_the_seed_changes_the_questions() {
    assert_eq!(
        sheets(LESSON, ""),
        sheets(LESSON, "--paper letter --print-size 24 --seed 0")
    );
    assert_ne!(sheets(LESSON, "")[0]["code"], sheets(LESSON, "--seed 1")[0]["code"]);
    assert_eq!(
        sheets(format!("seed: 5\n{LESSON}"), "--seed 1"),
        sheets(LESSON, "--seed 1")
    );
}

#[test]
fn an_edit_changes_neither_earlier_exercises_nor_other_games() {
    let exercises = |count: u64| {
        let activities = json!([
            "play",
            {"hot-or-cold": {"count": count}},
            {"winning-move": {"game": "nim"}},
        ]);
        let lesson = json!({"ages": 12, "activities": activities});
        sheets(lesson.to_string(), "")[0]["exercises"].clone()
    };
    let (before, after) = (exercises(4), exercises(9));
    assert!(before[0] == after[0] && before[1] != after[1] && before[2] == after[2]);
}

#[test]
fn a_failed_build_loses_nothing() {
    let folder = Folder::with(LESSON);
    folder.ok("build lesson.yaml");
    let before = contents(&folder);
    folder.write("lesson.yaml", "activities: [rools]");
    assert_eq!(folder.run("build lesson.yaml").status, 1);
    assert!(contents(&folder) == before);
}

#[test]
fn files_are_replaced_together_or_not_at_all() {
    let folder = Folder::with(LESSON);
    folder.ok("build lesson.yaml");
    let sheet = folder.read("output/lesson/worksheet.pdf");
    std::fs::remove_file(folder.path("output/lesson/teacher-guide.pdf")).unwrap();
    folder.write("output/lesson/teacher-guide.pdf/in-the-way", "");
    assert_eq!(
        folder
            .run("build lesson.yaml --seed 9")
            .says("teacher-guide.pdf cannot be written")
            .status,
        1
    );
    assert!(folder.read("output/lesson/worksheet.pdf") == sheet);
    assert_eq!(folder.names("output/lesson"), FILES);
}

#[test]
fn new_questions_are_announced_and_other_files_are_left_alone() {
    let folder = Folder::with(LESSON);
    folder.write("output/lesson/my-notes.txt", "mine");
    folder.ok("build lesson.yaml").is_calm();
    folder.ok("build lesson.yaml --versions 2").is_calm();
    folder.ok("build lesson.yaml --seed 2").says("the questions differ");
    assert_eq!(folder.read("output/lesson/my-notes.txt"), b"mine");
}

#[test]
fn pictures_of_pages_that_are_gone_go_too() {
    let folder = Folder::with("activities: [rules, page-break, play]");
    folder.ok("build lesson.yaml --format png");
    assert!(folder.read("output/lesson/worksheet-2.png").starts_with(b"\x89PNG"));
    folder.write("lesson.yaml", "activities: [rules]");
    folder.ok("build lesson.yaml --format png");
    assert!(!folder.path("output/lesson/worksheet-2.png").exists());
}

#[test]
fn old_pictures_go_even_after_a_gap_and_are_named_beside_a_new_key() {
    let folder = Folder::with("activities: [rules, page-break, play, page-break, chart]");
    folder.ok("build lesson.yaml --format svg");
    std::fs::remove_file(folder.path("output/lesson/worksheet-1.svg")).unwrap();
    folder.write("lesson.yaml", "activities: [play]");
    folder.ok("build lesson.yaml --format svg");
    assert!(!folder.path("output/lesson/worksheet-3.svg").exists());

    folder
        .ok("build lesson.yaml --seed 5")
        .says("still have the earlier questions: `answer-key-1.svg`");
}

#[cfg(unix)]
#[test]
fn a_rebuild_keeps_permissions_and_clears_up_after_one_that_was_killed() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with(LESSON);
    let answers = folder.path("output/lesson/answers.json");
    folder.ok("build lesson.yaml --format json");
    fs::set_permissions(&answers, Permissions::from_mode(0o400)).unwrap();
    folder.write("output/lesson/.coldpress-AbC123/worksheet.pdf", "half");

    folder.ok("build lesson.yaml --format json");
    assert_eq!(fs::metadata(answers).unwrap().permissions().mode() & 0o777, 0o400);
    assert_eq!(folder.names("output/lesson"), ["answers.json"]);
}

#[test]
fn a_folder_builds_its_good_lessons_and_a_local_name_wins() {
    let folder = Folder::new();
    folder.write("term/one.yaml", LESSON);
    folder.write("term/two.yml", "activities: [rools]");
    folder.write("term/._one.yaml", "\0\0");
    assert_eq!(folder.run("build term --format json").says("1 of 2 lessons").status, 1);
    assert_eq!(folder.names("output"), ["one"]);
    folder.write("take-from-both.yaml", "activities: [rules]");
    folder.ok("build take-from-both --format json");
    assert_eq!(list(&folder.sheets("take-from-both")[0]["exercises"]).len(), 1);
}

#[test]
fn a_large_chart_is_tiled_across_pages() {
    Folder::with("ages: 15\nactivities:\n  - chart: {max: 35}")
        .ok("check lesson.yaml")
        .says("4 pages");
}

#[test]
fn the_library_loads_and_builds() {
    let folder = Folder::with(LESSON);
    let built = coldpress::Lesson::load(folder.path("lesson.yaml"))
        .unwrap()
        .build(folder.path("out"))
        .unwrap();
    assert!(
        built.warnings.is_empty()
            && built.files.len() == 4
            && built.files.iter().all(|file| file.is_file())
    );
    assert!(coldpress::Lesson::load(folder.path("absent.yaml")).is_err());
}
