//! Bad lessons, each beside the line that it must point at and what it must say.

use crate::folder::Folder;

#[track_caller]
fn refused(lesson: impl AsRef<[u8]>, line: usize, words: &[&str]) {
    let folder = Folder::with(lesson);
    let run = folder.run("build lesson.yaml");
    assert_eq!(run.status, 1, "{}", run.messages);
    run.says(&format!("lesson.yaml:{line}:")).says("hint: ");
    for words in words {
        run.says(words);
    }
    assert_eq!(folder.names(""), ["lesson.yaml"]);
}

#[test]
fn broken_yaml_is_explained() {
    refused(
        "title: Nim: day 1\nactivities: [rules]",
        1,
        &["write `title: \"Nim: day 1\"`"],
    );
    refused("activities:\n  - text: *Bold* start", 2, &["\"*Bold* start\""]);
    refused("activities:\n  - text: \"Hello\" she said", 2, &["'\"Hello\" she said'"]);
    refused("activities:\n  - chart:\n\tmax: 7", 3, &["tab"]);
    refused(
        "activities:\n  - play:\n      positions: [[1, 2]\n  - rules",
        3,
        &["bracket"],
    );
    refused("activities:\n  - chart\n      max: 7", 3, &["end of the line above"]);
    refused("activities:\n  - rules\n  - text: a\u{7}b", 3, &["control character"]);
    refused("activities: [rules]\n---\nactivities: [play]", 3, &["second lesson"]);
    refused("# next week", 1, &["empty"]);
    refused("Dear parents", 1, &["not a lesson"]);
}

#[test]
fn a_misspelling_suggests_the_right_word() {
    refused("game: withoff\nactivities: [rules]", 1, &["did you mean `wythoff`?"]);
    refused("activites: [rules]", 1, &["did you mean `activities`?"]);
    refused("activities:\n  - hot-or-clod", 2, &["did you mean `hot-or-cold`?"]);
    refused("activities:\n  - play:\n      cuont: 3", 3, &["did you mean `count`?"]);
    refused("activities:\n  - chart: {values: grundey}", 2, &["did you mean `grundy`?"]);
}

#[test]
fn no_setting_is_ever_ignored() {
    refused("activities:\n  - play:\n      count: 3\n      count: 4", 4, &["twice"]);
    refused("colour: no\nColor: yes\nactivities: [rules]", 2, &["twice"]);
    refused("activities:\n  - rules: {count: 3}", 2, &["does not apply to `rules`"]);
    refused("players: 3\nactivities: [rules]", 1, &["belongs to the game"]);
    refused(
        "game: {name: nim, a: 2}\nactivities: [rules]",
        1,
        &["not a setting of the game `nim`"],
    );
    refused(
        "activities:\n  - play: {positions: [[1, 2]], count: 3}",
        2,
        &["does not agree"],
    );
    refused("activities:\n  - rules:\n    play:", 3, &["put a dash before it"]);
    refused(
        "activities:\n  - question: {text: Well, why?}",
        2,
        &["a comma ends the text"],
    );
    refused("title: Week #3\nactivities: [rules]", 1, &["\"Week #3\""]);
    refused("format: 3\nactivities: [rules]", 1, &["upgrade"]);
    refused("language: tlh\nactivities: [rules]", 1, &["`en`"]);
}

#[test]
fn an_impossible_request_says_what_is_possible() {
    refused(
        "ages: 9\nactivities:\n  - hot-or-cold:\n      max: 7\n      count: 12",
        5,
        &["only 3 cold pairs", "`max: 10`", "at most 9"],
    );
    refused(
        "game: euclid\nactivities:\n  - every-reply",
        3,
        &["these work:", "`winning-move`"],
    );
    refused(
        "game: chomp\nactivities:\n  - chart",
        3,
        &["one or two piles", "`hot-or-cold`"],
    );
    refused(
        "game: {name: wythoff, last-move: loses}\nactivities:\
         \n  - chart: {values: grundy}",
        3,
        &["`cold`"],
    );
    refused(
        "activities:\n  - play:\n      positions: [[3, 4], [5, 6, 7]]",
        3,
        &["2 piles, not 3"],
    );
    refused(
        "game: chomp\nactivities:\n  - play: {positions: [[2, 3]]}",
        3,
        &["longest first"],
    );
    refused("activities:\n  - every-reply: {positions: [[2, 3]]}", 2, &["is hot"]);
    refused(
        "activities:\n  - board: {show: board, max: 7, counter-mm: 25}",
        2,
        &["`max: 5`"],
    );
    refused("ages: year 4\nactivities: [rules]", 1, &["age in years"]);
}

#[test]
fn impossible_rules_and_positions_are_refused_with_the_reason() {
    let chart = "\nactivities: [chart]";
    refused(
        format!("game:\n  name: custom\n  steps: [[1, -1], [-1, 1]]{chart}"),
        3,
        &["for ever", "[1, -1] and then [-1, 1]"],
    );
    refused(
        format!("game: {{name: custom, slides: [[2, -1], [-4, 2], [1, 1]]}}{chart}"),
        1,
        &["[2, -1] 2 times and then [-4, 2]"],
    );
    refused(format!("game: {{name: custom, steps: [[0, 0]]}}{chart}"), 1, &["for ever"]);
    refused(
        format!("game: {{name: custom, steps: [[1, 0], [1]]}}{chart}"),
        1,
        &["one number for each pile"],
    );
    refused(
        format!("game: {{name: altered-wythoff, traps: [[0, 1]]}}{chart}"),
        1,
        &["both a home and a trap"],
    );
    refused(
        "game: {name: altered-wythoff, traps: [[2, 2]]}\nactivities:\
         \n  - play: {positions: [[2, 2]]}",
        3,
        &["is a trap"],
    );
    refused(
        "game: twyst-off\nactivities:\n  - play: {positions: [[2, 0, 2]]}",
        3,
        &["none can be 0"],
    );
    refused(
        "game: euclid-grossman\nactivities:\n  - play: {positions: [[0, 2]]}",
        3,
        &["ever empty"],
    );
}

#[test]
fn limits_are_named() {
    refused("activities:\n  - chart:\n      max: 4000000000", 3, &["up to 100"]);
    refused(
        "activities:\n  - play: {count: 99999999999999999999999}",
        2,
        &["from 1 to 100"],
    );
    refused(
        format!("activities:\n{}", "  - rules\n".repeat(201)),
        202,
        &["limit of 200"],
    );
    refused(
        "game: {name: wythoff, last-move: loses}\nactivities:\
         \n  - play: {positions: [[9000, 9001]]}",
        3,
        &["solver's limit", "would work"],
    );
    refused(format!("activities: {}", "[".repeat(100_000)), 1, &["nested"]);
    let laughs: String = (1..30)
        .map(|level| format!(", &a{level} [*a{0}, *a{0}, *a{0}]", level - 1))
        .collect();
    refused(format!("activities: [&a0 [rules]{laughs}]"), 1, &["limit"]);
    Folder::with("# padding\n".repeat(100_001))
        .run("build lesson.yaml")
        .says("1 MB");
}

#[test]
fn a_build_that_needs_too_much_memory_is_refused_with_a_size_that_is_not() {
    let folder = Folder::new();
    folder.write("long.yaml", format!("activities:\n{}", "- hot-or-cold\n".repeat(200)));
    let refusal = folder.run("build long.yaml --versions 200");
    refusal.says("making 200 versions of this would take more than the limit of 2 GB");
    assert!(folder.names(".").iter().all(|name| name != "output"));

    // An unknown language stops a build after it is weighed, and before it is typeset.
    let flag = refusal.messages.split('`').nth(1).unwrap();
    let accepted = folder.run(&format!("build long.yaml {flag} --language xx"));
    assert!(flag.starts_with("--versions "), "{flag}");
    assert!(!accepted.says("`xx`").messages.contains("2 GB"));

    let names: Vec<String> = (1..=5_000).map(|pupil| format!("Pupil {pupil}")).collect();
    folder.write("class.csv", format!("name\n{}", names.join("\n")));
    folder
        .run("quick --age 9 --roster class.csv --vary pupil")
        .says("making this for 5000 pupils would take more than the limit of 2 GB")
        .says("at a time would work");
}

#[test]
fn what_cannot_be_printed_is_reported() {
    refused(
        format!("activities:\n  - rules\n  - text: {}", "w".repeat(200)),
        3,
        &["runs out of its space"],
    );
    // No font has a glyph for an unassigned code point.
    refused("activities:\n  - rules\n  - text: a \u{378} b", 3, &["U+0378"]);
}

#[test]
fn a_document_that_is_not_plain_text_is_named() {
    Folder::with("{\\rtf1\\ansi activities}")
        .run("build lesson.yaml")
        .says("rich text")
        .says("plain text");
    Folder::with("PK\u{3}\u{4}...")
        .run("build lesson.yaml")
        .says("word processor");
}

#[test]
fn one_run_reports_every_problem() {
    let run = Folder::with(
        "sead: 1\nactivities:\n  - ruls\n  - play: {count: lots}\n  - chart: {max: 500}",
    )
    .run("check lesson.yaml");
    run.says("lesson.yaml:1:")
        .says("lesson.yaml:3:")
        .says("lesson.yaml:4:")
        .says("lesson.yaml:5:");
}

#[test]
fn a_shortage_in_chomp_is_of_bars_with_so_many_rows() {
    // When the last move loses, a bar is cold only with one square beside the poison.
    let lesson =
        "ages: 9\ngame: {name: chomp, last-move: loses}\nactivities: [hot-or-cold]";
    let run = Folder::with(lesson).run("check lesson.yaml");
    run.says("only 1 cold position exists with at most 2 rows, of up to 6");
}

#[test]
fn yaml_that_only_looks_right_is_explained() {
    refused("activities:\n- hot-or-cold: {count:6}", 2, &["`count: 6`"]);
    refused(
        "activities:\n- hot-or-cold: &few {count: 4}\n- winning-move:\n    <<: *few",
        4,
        &["merging is not supported"],
    );
}
