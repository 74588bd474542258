//! The marks that carry a sentence's structure through Fluent.
//!
//! Fluent works on strings, so structure travels through it as control characters, which
//! are taken out of a teacher's text.

use fluent_bundle::{FluentArgs, FluentValue};

/// Stands on both sides of bold words.
const BOLD: char = '\u{1}';
/// Stands on both sides of words that are kept on one line.
const WHOLE: char = '\u{2}';
/// Stands on both sides of the index of a blank.
pub const BLANK: char = '\u{3}';
/// Starts a new line in the same paragraph.
pub const NEW_LINE: char = '\u{4}';
const NEW_PARAGRAPH: char = '\u{5}';

/// A longer name may break across lines.
const LONGEST_WHOLE: usize = 20;

/// A stretch of a sentence that is all set the same way.
#[derive(Clone, Debug, PartialEq)]
pub enum Run {
    Words { text: String, bold: bool, whole: bool },
    Blank(usize),
    NewParagraph,
}

/// The source of an `.ftl` file, with marks for its `**` and ` // `.
pub fn from_markup(source: &str) -> String {
    source
        .replace("**", &BOLD.to_string())
        .replace(" // ", &NEW_LINE.to_string())
}

/// Marks some words to stay on one line, if they are short enough.
pub fn kept_whole(words: String) -> String {
    if words.len() <= LONGEST_WHOLE { format!("{WHOLE}{words}{WHOLE}") } else { words }
}

/// Splits a sentence at its marks.
pub fn runs(marked: &str) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut words = String::new();
    let mut bold = false;
    let mut whole = false;
    let mut in_blank = false;
    // One more mark ends the last run.
    for c in marked.chars().chain([BOLD]) {
        if !matches!(c, BOLD | WHOLE | BLANK | NEW_PARAGRAPH) {
            words.push(if c == NEW_LINE { '\n' } else { c });
            continue;
        }
        let text = std::mem::take(&mut words);
        if in_blank {
            runs.extend(text.parse().map(Run::Blank));
        } else if !text.is_empty() {
            runs.push(Run::Words { text, bold, whole });
        }
        match c {
            BOLD => bold = !bold,
            WHOLE => whole = !whole,
            BLANK => in_blank = !in_blank,
            _ => runs.push(Run::NewParagraph),
        }
    }
    runs
}

/// A teacher's text, with its line breaks kept and a blank line starting a paragraph.
pub fn as_typed(text: &str) -> String {
    let mut marked = String::new();
    let mut gap = None;
    for line in text.trim().lines() {
        if line.trim().is_empty() {
            gap = Some(NEW_PARAGRAPH);
            continue;
        }
        marked.extend(gap);
        gap = Some(NEW_LINE);
        let line: String =
            line.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        marked += &with_positions_whole(&line);
    }
    marked
}

/// Marks each position in a line, such as (3, 5), to stay on one line.
fn with_positions_whole(line: &str) -> String {
    let mut marked = String::new();
    for piece in line.split_inclusive(')') {
        if let Some(open) = piece.rfind('(')
            && piece.ends_with(')')
            && piece[open..].contains(',')
        {
            marked += &piece[..open];
            marked += &kept_whole(piece[open..].to_owned());
        } else {
            marked += piece;
        }
    }
    marked
}

/// The messages' `CAP`: gives a capital to the first letter after any marks.
pub fn capitalise<'a>(
    positional: &[FluentValue<'a>],
    _: &FluentArgs<'_>,
) -> FluentValue<'a> {
    let Some(FluentValue::String(text)) = positional.first() else {
        return positional.first().cloned().unwrap_or(FluentValue::Error);
    };
    let (marks, words) = text.split_at(text.find(|c: char| !c.is_control()).unwrap_or(0));
    let mut letters = words.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{marks}{first}{}", letters.as_str()).into()
}
