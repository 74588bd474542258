//! However a lesson was saved or typed, it gives the same sheet.

use crate::folder::{Folder, sheets};

const CLEAN: &str = "title: Crème brûlée
ages: 11-12
game: wythoff
seed: 3
colour: no
activities:
  - rules
  - hot-or-cold:
      count: 4
  - winning-move:
      count: 2
      max: 12
  - text: Déjà vu
";

#[track_caller]
fn assert_same(lesson: impl AsRef<[u8]>) {
    assert_eq!(sheets(lesson, ""), sheets(CLEAN, ""));
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn any_encoding_and_line_ending_will_do() {
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    assert_same(&marked);
    assert_same(utf_16(&marked, u16::to_le_bytes));
    assert_same(utf_16(&marked, u16::to_be_bytes));
    assert_same(utf_16(CLEAN, u16::to_le_bytes));
    assert_same(
        marked
            .chars()
            .flat_map(|c| u32::from(c).to_le_bytes())
            .collect::<Vec<u8>>(),
    );
    assert_same(CLEAN.replace('\n', "\r"));
    assert_same(CLEAN.trim_end());
    assert_same(format!("{CLEAN}\u{1a}"));
    assert_same(CLEAN.replace('é', "e\u{301}"));
}

#[test]
fn a_guessed_encoding_is_mentioned() {
    let latin: Vec<u8> = CLEAN.chars().map(|c| c as u8).collect();
    assert_same(&latin);
    Folder::with(latin)
        .ok("build lesson.yaml --format json")
        .says("windows-1252")
        .says("lesson.yaml:1:10");
}

#[test]
fn names_and_numbers_may_be_typed_as_people_do() {
    for (clean, typed) in [
        ("ages: 11-12", "Ages: 11 – 12"),
        ("ages: 11-12", "ages: 11 to 12"),
        ("ages: 11-12", "ages: [11, 12]"),
        ("game: wythoff", "GAME: Wythoff’s Game"),
        ("game: wythoff", "game: {name: Corner the Queen}"),
        ("seed: 3", "seed: \"3\""),
        ("seed: 3", "seed : “3”"),
        ("seed: 3", "seed:3"),
        ("seed: 3", "seed: 3.0  # lucky"),
        ("colour: no", "color: FALSE"),
        ("hot-or-cold", "Hot or cold"),
        ("winning-move", "winning_move"),
        ("      count: 4", "    count: 4"),
        ("      count: 2\n      max: 12", "      - count: 2\n      - max: 12"),
        ("- rules", "-rules"),
        ("- rules", "- rules:"),
        ("- text: Déjà vu", "- text: {text: Déjà vu}"),
        ("- text: Déjà vu", "- text: {en: Déjà vu, fr: Jamais vu}"),
    ] {
        println!("{typed}");
        assert_same(CLEAN.replace(clean, typed));
    }
}

#[test]
fn a_word_processors_punctuation_is_undone() {
    assert_same(CLEAN.replace("  ", "\u{a0}\u{a0}").replace(": ", ":\u{a0}"));
    assert_same(CLEAN.replace("- ", "– "));
    assert_same(CLEAN.replace("- ", "•\t"));
    assert_same(CLEAN.replace('\n', " \n\t\n"));
    assert_same(format!("---\n{CLEAN}---\n"));
    assert_same(format!("```yaml\n{CLEAN}```\n"));
}

#[test]
fn a_block_of_text_is_left_as_typed() {
    let sheet = &sheets(
        "activities:\n  - text: |\n      • rules\n      count:3\n  – rules\n",
        "",
    )[0];
    assert_eq!(sheet["exercises"][0]["text"], "• rules\ncount:3\n");
    assert_eq!(sheet["exercises"][1]["kind"], "rules");
}

#[test]
fn notepads_extra_ending_is_forgiven() {
    let folder = Folder::new();
    folder.write("week.yaml.txt", CLEAN);
    folder.ok("build week.yaml --format json");
    assert_eq!(folder.sheets("week")[0]["lesson"], "week");
}

#[test]
fn words_that_yaml_would_drop_are_never_lost_unseen() {
    for (line, mend) in [
        ("title: Week # 3", "\"Week # 3\""),
        ("title: &Co Maths", "\"&Co Maths\""),
        ("title:\n  en: Week # 3", "\"Week # 3\""),
    ] {
        Folder::with(format!("{line}\nactivities: [rules]"))
            .ok("check lesson.yaml")
            .says("YAML drops")
            .says(mend);
    }
    Folder::with("title: Week 3  # a comment\nactivities: [rules]")
        .ok("check lesson.yaml")
        .is_calm();
}

#[test]
fn age_is_ages() {
    let [one, other] = ["age", "ages"]
        .map(|key| sheets(format!("{key}: 13\nactivities: [winning-move]"), ""));
    assert_eq!(one, other);
    assert_ne!(one, sheets("activities: [winning-move]", ""));
}

#[test]
fn a_block_of_text_may_start_with_a_tab() {
    Folder::with("activities:\n  - text: |\n      \tPasted words.")
        .ok("check lesson.yaml")
        .is_calm();
}
