//! Says what went wrong on a page in the terms of the lesson that caused it.

use std::collections::BTreeSet;

use super::job::Job;
use crate::problem::{Place, Problem};
use crate::spelling::shortened;
use crate::typeset::{Fault, Origin};

/// Nobody reads further than this many of one kind.
const MOST: usize = 10;

/// The errors to report for a fault, each placed in its lesson or roster if it can be.
pub fn explain(fault: Fault, job: &Job<'_>) -> Vec<Problem> {
    match fault {
        Fault::Problem(problem, origin) => vec![locate(problem, origin, job)],
        Fault::Missing(letters) => letters
            .into_iter()
            .take(MOST)
            .map(|letter| missing(letter, job))
            .collect(),
        Fault::Overflow(overflows) => overflows
            .into_iter()
            .take(MOST)
            .map(|(origin, text)| locate(overflow(text.as_deref(), job), origin, job))
            .collect(),
    }
}

fn locate(problem: Problem, origin: Origin, job: &Job<'_>) -> Problem {
    match origin.lesson {
        Some(lesson) => job.lessons[lesson].locate(problem, origin.activity),
        None => problem,
    }
}

fn missing(letter: char, job: &Job<'_>) -> Problem {
    let code = u32::from(letter);
    Problem::error(format!("no font has the character `{letter}` (U+{code:04X})"))
        .hint("use another character, or install a font that has it")
        .at(place_of(&letter.to_string(), job))
}

/// Blames the longest word of the text that sticks out, if it is text.
fn overflow(text: Option<&str>, job: &Job<'_>) -> Problem {
    let words = text.unwrap_or_default().split_whitespace();
    let Some(word) = words.max_by_key(|word| word.len()) else {
        return Problem::error("something here is too large for the page").hint(
            "use smaller positions, less text, a smaller `print-size` or larger paper",
        );
    };

    // A short word could stand anywhere in the file.
    let start: String = word.chars().take(30).collect();
    let place = if start.len() > 12 { place_of(&start, job) } else { None };
    let hint = "shorten it or put spaces in it, or use a smaller `print-size` or larger \
                paper";
    Problem::error(format!("`{}` runs out of its space on the page", shortened(word)))
        .hint(hint)
        .at(place)
}

/// A warning if any characters were set in one of this computer's fonts.
pub fn borrowed(letters: &BTreeSet<char>, job: &Job<'_>) -> Option<Problem> {
    let place = place_of(&letters.first()?.to_string(), job);
    let message = format!(
        "the bundled font lacks `{}`, so one from this computer was used",
        shortened(&String::from_iter(letters))
    );
    Some(
        Problem::warning(message)
            .hint("check how it looks: another computer may print it differently")
            .at(place),
    )
}

/// Where some text was typed: in a lesson, or else in the roster.
fn place_of(text: &str, job: &Job<'_>) -> Option<Place> {
    if let Some(place) = job.lessons.iter().find_map(|lesson| lesson.place_of(text)) {
        return Some(place);
    }
    let mut pupils = job.recipients.iter().filter_map(|recipient| recipient.pupil);
    let pupil = pupils.find(|pupil| pupil.place.text.contains(text))?;
    Some(pupil.place.clone())
}
