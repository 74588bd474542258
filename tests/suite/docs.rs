//! The manual against the product.

use crate::folder::{Folder, ask, list};

const PAGES: [&str; 7] = [
    include_str!("../../README.md"),
    include_str!("../../docs/start.md"),
    include_str!("../../docs/lessons.md"),
    include_str!("../../docs/courses.md"),
    include_str!("../../docs/games.md"),
    include_str!("../../docs/classes.md"),
    include_str!("../../docs/templates.md"),
];

fn fenced<'p>(page: &'p str, kind: &'p str) -> impl Iterator<Item = &'p str> {
    page.split("```")
        .filter_map(move |block| block.strip_prefix(kind)?.strip_prefix('\n'))
}

/// A folder with the files that the manual supposes.
fn teachers_folder() -> Folder {
    let folder = Folder::new();
    folder.write(
        "class.csv",
        fenced(include_str!("../../docs/classes.md"), "csv").next().unwrap(),
    );
    folder.write(
        "crest.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#,
    );
    folder
}

#[test]
fn every_lesson_in_the_manual_builds() {
    let lessons: Vec<&str> = PAGES.iter().flat_map(|page| fenced(page, "yaml")).collect();
    assert!(lessons.len() >= 5);
    for lesson in lessons {
        let folder = teachers_folder();
        folder.write("lesson.yaml", lesson);
        let roster = if lesson.contains("for: ") { "--roster class.csv" } else { "" };
        folder.ok(&format!("check lesson.yaml {roster}")).is_calm();
    }
}

#[test]
fn every_command_in_the_manual_runs() {
    let mut count = 0;
    for page in PAGES {
        let folder = teachers_folder();
        for line in page.lines().filter_map(|line| line.strip_prefix("    coldpress ")) {
            folder.ok(&line.replace("class.xlsx", "class.csv"));
            count += 1;
        }
    }
    assert!(count >= 12);
}

#[test]
fn the_templates_in_the_manual_change_the_page() {
    let page = include_str!("../../docs/templates.md");
    let folder = Folder::with("activities: [rules]");
    let printed = |flags: &str| {
        folder.ok(&format!("build lesson.yaml --format svg {flags}"));
        folder.read("output/lesson/worksheet-1.svg")
    };
    for (kind, file) in [("tera", "worksheet.typ.tera"), ("ftl", "words/en/page.ftl")] {
        folder.write(&format!("{kind}/{file}"), fenced(page, kind).next().unwrap());
        assert!(printed(&format!("--templates {kind}")) != printed(""));
    }
}

#[test]
fn the_manual_names_every_game_and_each_of_its_settings() {
    let page = include_str!("../../docs/games.md");
    for game in list(&ask("list games")["games"]) {
        let names = list(&game["settings"])
            .iter()
            .chain([game])
            .map(|named| named["name"].as_str().unwrap());
        names.for_each(|name| assert!(page.contains(&format!("`{name}")), "{name}"));
    }
}
