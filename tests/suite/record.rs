//! A record of the questions that fixtures give, which can grow but never change.
//!
//! It is text. Each fixture has a heading, a line for each sheet with its code, and a
//! line for each numbered exercise with its positions:
//!
//! ```text
//! == plans/nim-8-10.yaml
//! sheet 1: K7Q2
//! 1.1 play: 3,3 1,2
//! 1.2 legal-moves: 4,5 to 4,1; 2,6 to 1,5
//! ```

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::folder::list;

const HEADING: &str = "== ";

/// The questions of one fixture.
pub struct Entry {
    fixture: String,
    lines: Vec<Line>,
}

/// What a sheet or an exercise holds, under a label that says which it is.
struct Line {
    label: String,
    content: String,
}

/// What to do with a fixture that the record does not have.
#[derive(Clone, Copy, PartialEq)]
pub enum Unrecorded {
    Refuse,
    Add,
}

impl Entry {
    /// Takes the questions from the sheets of an `answers.json`.
    pub fn new(fixture: &str, sheets: &[Value]) -> Self {
        let mut lines = Vec::new();
        for (place, sheet) in (1..).zip(sheets) {
            let code = terse(&sheet["code"]);
            lines.push(Line {
                label: format!("sheet {place}"),
                content: match sheet["pupil"].as_str() {
                    Some(pupil) => format!("{code} for {pupil}"),
                    None => code,
                },
            });

            for exercise in list(&sheet["exercises"]) {
                let Some(number) = exercise["number"].as_u64() else { continue };
                lines.push(Line {
                    label: format!("{place}.{number} {}", terse(&exercise["kind"])),
                    content: questions(exercise),
                });
            }
        }
        Self { fixture: fixture.to_owned(), lines }
    }

    fn content(&self, label: &str) -> Option<&str> {
        let line = self.lines.iter().find(|line| line.label == label)?;
        Some(&line.content)
    }

    /// A message for each line that is not the same in a newer entry.
    fn changes(&self, newer: &Self) -> Vec<String> {
        let added = newer.lines.iter().filter(|line| self.content(&line.label).is_none());
        let mut changes = Vec::new();
        for Line { label, .. } in self.lines.iter().chain(added) {
            let was = self.content(label).unwrap_or("(absent)");
            let now = newer.content(label).unwrap_or("(absent)");
            if was != now {
                let fixture = &self.fixture;
                changes.push(format!("{fixture}, {label}\n  was: {was}\n  now: {now}"));
            }
        }
        changes
    }

    fn text(&self) -> String {
        let mut text = format!("{HEADING}{}\n", self.fixture);
        for Line { label, content } in &self.lines {
            text += &format!("{label}: {content}\n");
        }
        text + "\n"
    }
}

/// The fields of an item, beside its `position`, that are part of what a pupil is asked.
///
/// They are named kind by kind, since `answers.json` may gain fields. Answers are left
/// out, since a wrong one must be free to change.
fn asked_fields(kind: &str) -> &'static [&'static str] {
    match kind {
        "blunder" => &["record"],
        "conjecture" => &["claim"],
        "every-reply" | "legal-moves" => &["to"],
        "match" => &["board"],
        "maze" => &["grid"],
        "repair-chart" => &["squares"],
        "robot" => &["replies"],
        "sums" => &["beside"],
        _ => &[],
    }
}

/// The positions of an exercise, on one line.
fn questions(exercise: &Value) -> String {
    let kind = exercise["kind"].as_str().unwrap();
    let fields = asked_fields(kind);
    let written = |item: &Value| {
        let mut words = terse(&item["position"]);
        for field in fields {
            words += &format!(" {field} {}", terse(&item[field]));
        }
        words
    };
    let items: Vec<String> = list(&exercise["items"]).iter().map(written).collect();

    match &items[..] {
        [] if kind == "board" => format!("up to {}", exercise["max"]),
        [] => "no items".to_owned(),
        // A chart has every square, so its ends say enough.
        [first, .., last] if kind == "chart" => {
            format!("{} squares from {first} to {last}", items.len())
        }
        _ => items.join(if fields.is_empty() { " " } else { "; " }),
    }
}

/// JSON with little punctuation: `[3, 5]` is `3,5`, and a list of those is `(3,5 1,2)`.
fn terse(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(members) => {
            let parts: Vec<String> = members.iter().map(terse).collect();
            if members.first().is_some_and(Value::is_number) {
                parts.join(",")
            } else {
                format!("({})", parts.join(" "))
            }
        }
        other => other.to_string(),
    }
}

fn parse(record: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    for line in record.lines().filter(|line| !line.is_empty()) {
        if let Some(fixture) = line.strip_prefix(HEADING) {
            entries.push(Entry { fixture: fixture.to_owned(), lines: Vec::new() });
        } else {
            let (label, content) = line.split_once(": ").unwrap();
            let line = Line { label: label.into(), content: content.into() };
            entries.last_mut().unwrap().lines.push(line);
        }
    }
    entries
}

/// Holds today's questions against the record at `path`, and says how they differ.
///
/// New fixtures are added only if all the recorded ones agree, since a binary that has
/// drifted is no witness.
pub fn compare(path: &Path, today: &[Entry], unrecorded: Unrecorded) -> Vec<String> {
    let mut text = fs::read_to_string(path).unwrap();
    let recorded = parse(&text);

    let mut faults = Vec::new();
    for was in &recorded {
        match today.iter().find(|now| now.fixture == was.fixture) {
            Some(now) => faults.extend(was.changes(now)),
            None => faults.push(format!("{} is recorded, but is gone", was.fixture)),
        }
    }

    let is_new = |now: &&Entry| recorded.iter().all(|was| was.fixture != now.fixture);
    let new = today.iter().filter(is_new);
    if unrecorded == Unrecorded::Add && faults.is_empty() {
        text.extend(new.map(Entry::text));
        fs::write(path, text).unwrap();
    } else {
        let hint = "is not recorded: `COLDPRESS_RECORD=1` adds it, if nothing else fails";
        faults.extend(new.map(|entry| format!("{} {hint}", entry.fixture)));
    }
    faults
}

mod tests {
    use serde_json::json;

    use super::*;
    use crate::folder::Folder;

    const RECORD: &str = "== old\nsheet 1: AAAA\n1.1 legal-moves: 3,5 to 1,5\n\n";

    /// A fixture of one sheet, whose one exercise has these items.
    fn entry(fixture: &str, code: &str, items: Value) -> Entry {
        let exercise = json!({"kind": "legal-moves", "number": 1, "items": items});
        Entry::new(fixture, &[json!({"code": code, "exercises": [exercise]})])
    }

    fn unchanged(fixture: &str) -> Entry {
        entry(fixture, "AAAA", json!([{"position": [3, 5], "to": [1, 5]}]))
    }

    /// The faults that are found against `RECORD`, and the record afterwards.
    fn held(today: &[Entry], unrecorded: Unrecorded) -> (Vec<String>, String) {
        let folder = Folder::new();
        folder.write("record.txt", RECORD);
        let faults = compare(&folder.path("record.txt"), today, unrecorded);
        (faults, String::from_utf8(folder.read("record.txt")).unwrap())
    }

    #[test]
    fn a_new_fixture_fails_until_it_is_added_at_the_end() {
        let today = [unchanged("new"), unchanged("old")];

        let (faults, record) = held(&today, Unrecorded::Refuse);
        assert!(faults.len() == 1 && faults[0].starts_with("new is not recorded"));
        assert_eq!(record, RECORD);

        let (faults, record) = held(&today, Unrecorded::Add);
        assert!(faults.is_empty());
        assert_eq!(record, format!("{RECORD}{}", RECORD.replace("old", "new")));
    }

    #[test]
    fn a_change_is_named_and_never_recorded() {
        let moved = entry("old", "BBBB", json!([{"position": [3, 5], "to": [2, 5]}]));
        let (faults, record) = held(&[moved, unchanged("new")], Unrecorded::Add);
        assert_eq!(faults[0], "old, sheet 1\n  was: AAAA\n  now: BBBB");
        assert_eq!(
            faults[1],
            "old, 1.1 legal-moves\n  was: 3,5 to 1,5\n  now: 3,5 to 2,5"
        );
        assert_eq!(record, RECORD);
    }

    #[test]
    fn a_recorded_fixture_can_neither_lose_a_line_nor_gain_one() {
        let empty = json!({"code": "AAAA", "exercises": []});
        let today = Entry::new("old", &[empty.clone(), empty]);
        let (faults, record) = held(&[today], Unrecorded::Add);
        assert_eq!(
            faults,
            [
                "old, 1.1 legal-moves\n  was: 3,5 to 1,5\n  now: (absent)",
                "old, sheet 2\n  was: (absent)\n  now: AAAA",
            ]
        );
        assert_eq!(record, RECORD);
    }

    #[test]
    fn a_fixture_that_is_gone_fails_and_keeps_its_lines() {
        let (faults, record) = held(&[], Unrecorded::Add);
        assert_eq!(faults, ["old is recorded, but is gone"]);
        assert_eq!(record, RECORD);
    }

    #[test]
    fn a_field_that_an_item_gains_is_no_change() {
        let items = json!([{"position": [3, 5], "to": [1, 5], "grid": [], "step": 2}]);
        let (faults, _) = held(&[entry("old", "AAAA", items)], Unrecorded::Refuse);
        assert!(faults.is_empty(), "{faults:?}");
    }
}
