//! Says what went wrong on a page in the terms of the lesson that caused it.

use std::collections::BTreeSet;

use super::job::Job;
use crate::problem::{Place, Problem};
use crate::spelling::shortened;
use crate::typeset::{Fault, Origin};

/// Nobody reads further than this many of one kind.
const MOST: usize = 10;

pub fn explain(fault: Fault, job: &Job<'_>) -> Vec<Problem> {
    let locate = |problem: Problem, origin: Origin| match origin.lesson {
        Some(lesson) => job.lessons[lesson].locate(problem, origin.activity),
        None => problem,
    };
    let missing = |letter: char| {
        Problem::error(format!(
            "no font has the character `{letter}` (U+{:04X})",
            u32::from(letter)
        ))
        .hint("use another character, or install a font that has it")
        .at(place_of(&letter.to_string(), job))
    };
    let overflow = |(origin, text): (Origin, Option<String>)| {
        let Some(word) = text
            .as_deref()
            .and_then(|text| text.split_whitespace().max_by_key(|word| word.len()))
        else {
            let problem = Problem::error("something here is too large for the page");
            return locate(
                problem.hint("use smaller positions, less text, a smaller `print-size` or larger paper"),
                origin,
            );
        };
        // A short word could stand anywhere in the file.
        let start: String = word.chars().take(30).collect();
        let problem = Problem::error(format!("`{}` runs out of its space on the page", shortened(word)))
            .hint("shorten it or put spaces in it, or use a smaller `print-size` or larger paper")
            .at(place_of(&start, job).filter(|_| start.len() > 12));
        locate(problem, origin)
    };
    match fault {
        Fault::Problem(problem, origin) => vec![locate(problem, origin)],
        Fault::Missing(letters) => letters.into_iter().take(MOST).map(missing).collect(),
        Fault::Overflow(overflows) => {
            overflows.into_iter().take(MOST).map(overflow).collect()
        }
    }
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

fn place_of(text: &str, job: &Job<'_>) -> Option<Place> {
    let mut pupils = job.recipients.iter().filter_map(|recipient| recipient.pupil);
    let in_roster = || {
        pupils
            .find(|pupil| pupil.place.text.contains(text))
            .map(|pupil| pupil.place.clone())
    };
    job.lessons
        .iter()
        .find_map(|lesson| lesson.place_of(text))
        .or_else(in_roster)
}
