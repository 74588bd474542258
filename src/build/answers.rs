//! `answers.json`, from the same exercises as the pages.

use serde_json::{Value as Json, json};

use super::job::Job;
use super::output::Output;
use crate::activity::Exercise;
use crate::phrase::Text;
use crate::sheet::Character;
use crate::words::Words;

pub const FILE: &str = "answers.json";

/// One entry for each lesson of each copy, indented down to the items, which have a line each.
pub fn output(job: &Job<'_>) -> Output {
    let mut out = br#"{"format": 1, "sheets": "#.to_vec();
    let sheets = job.recipients.iter().flat_map(|recipient| {
        job.versions[recipient.audience]
            .iter()
            .map(move |version| (recipient, version))
    });
    list(&mut out, 1, sheets, |out, (recipient, version)| {
        let pupil = recipient.pupil;
        let sheet = json!({
            "code": version.code, "lesson": version.lesson.name, "pupil": pupil.map(|pupil| &pupil.name),
            "group": pupil.and_then(|pupil| pupil.group.as_ref()), "version": version.audience.name,
            "language": recipient.words.language, "seed": version.seed,
        });
        open(out, &sheet, "exercises");
        list(out, 2, version.numbered(), |out, (number, exercise)| {
            open(out, &entry(number, exercise, &recipient.words), "items");
            list(out, 3, exercise.items.iter().map(|item| &item.facts), append);
            out.push(b'}');
        });
        out.push(b'}');
    });
    out.extend(b"}\n");
    Output { name: FILE.into(), bytes: out, pages: None }
}

fn append(out: &mut Vec<u8>, value: &Json) {
    // Memory cannot refuse a write.
    let _ = serde_json::to_writer(out, value);
}

/// Writes an object, and leaves it open at one more key.
fn open(out: &mut Vec<u8>, object: &Json, key: &str) {
    append(out, object);
    out.pop();
    out.extend(format!(",\"{key}\":").bytes());
}

fn list<T>(
    out: &mut Vec<u8>,
    depth: usize,
    members: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Vec<u8>, T),
) {
    out.push(b'[');
    for (index, member) in members.into_iter().enumerate() {
        out.extend(if index == 0 { &b"\n"[..] } else { b",\n" });
        out.resize(out.len() + 2 * depth, b' ');
        write(out, member);
    }
    out.push(b']');
}

fn entry(number: Option<usize>, exercise: &Exercise, words: &Words) -> Json {
    let mut entry = json!({"kind": exercise.kind.name, "number": number, "game": exercise.view.rules.written});
    for (name, value) in exercise.fields.iter().chain(&exercise.details) {
        entry[name] = value.clone();
    }
    // A cipher's letters depend on the language, which an exercise does not know.
    if let Some(cipher) = exercise.cipher() {
        let message = words.plain(&cipher.message);
        let spelling = cipher.spell(&message, &words.plain(&Text::key("cipher-decoys")));
        let slot = |slot: &Character| {
            slot.puzzle.map_or(json!(slot.letter), |puzzle| json!(puzzle))
        };
        entry["slots"] = spelling.words.iter().flatten().map(slot).collect();
        (entry["message"], entry["cipher"]) = (message.into(), json!(spelling.code));
    }
    entry
}

/// What tells one printed copy's questions from another's.
#[derive(Debug, PartialEq, Eq, serde::Deserialize)]
pub struct SheetCode {
    pub lesson: String,
    pub version: String,
    pub code: String,
}

/// The sheets in an earlier `answers.json`, if it can be read.
pub fn sheets(bytes: &[u8]) -> Vec<SheetCode> {
    #[derive(Default, serde::Deserialize)]
    struct Answers {
        sheets: Vec<SheetCode>,
    }
    serde_json::from_slice::<Answers>(bytes).unwrap_or_default().sheets
}
