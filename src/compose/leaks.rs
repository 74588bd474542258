//! Finds where a sheet gives away a cold position that it also asks for.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::Version;
use crate::activity::Exercise;
use crate::problem::Problem;

/// An exercise and where it stands.
struct Placed<'a> {
    lesson: usize,
    activity: usize,
    number: Option<usize>,
    exercise: &'a Exercise,
}

/// A warning for each exercise that gives an answer before it is asked for, or on the same page.
/// `sheets` are read in order, and `pages` says which pages an activity of one of them is on.
pub fn leaks<'v>(
    sheets: &'v [Version<'_>],
    pages: impl Fn(usize, usize) -> RangeInclusive<usize>,
) -> Vec<Problem> {
    let mut all = Vec::new();
    for (lesson, sheet) in sheets.iter().enumerate() {
        let placed = |(number, exercise): (_, &'v Exercise)| Placed {
            lesson,
            activity: exercise.activity,
            number,
            exercise,
        };
        all.extend(sheet.numbered().map(placed));
    }
    let leak = |giver: &Placed<'_>| {
        let (asker, cold) = giver.exercise.cold.given.iter().find_map(|cold| {
            let same_game = || {
                all.iter().filter(|other| {
                    other.exercise.view.rules.identity
                        == giver.exercise.view.rules.identity
                })
            };
            let is_earlier = |other: &Placed<'_>| {
                pages(other.lesson, other.activity).end()
                    < pages(giver.lesson, giver.activity).start()
            };
            // Once it has been met on an earlier page it is a discovery, and may be built on.
            let was_played = same_game().any(|other| {
                other.exercise.cold.played.contains(cold) && is_earlier(other)
            });
            let first =
                same_game().find(|other| other.exercise.cold.asked.contains(cold))?;
            (!is_earlier(first) && !was_played).then_some((first, cold))
        })?;
        let name = |placed: &Placed<'_>| {
            let kind = placed.exercise.kind.name;
            let name = placed.number.map_or_else(
                || format!("`{kind}`"),
                |number| format!("exercise {number} (`{kind}`)"),
            );
            if placed.lesson == giver.lesson {
                name
            } else {
                format!("{name} of {}", sheets[placed.lesson].lesson.name)
            }
        };
        let (asking, hint) =
            match (asker.lesson, asker.activity).cmp(&(giver.lesson, giver.activity)) {
                Ordering::Less => (
                    format!("{} asks about on the same page", name(asker)),
                    "put a `- page-break` between them",
                ),
                Ordering::Equal => (
                    "it also asks about".to_owned(),
                    "raise `max` or lower `count`, so that it has others to ask about",
                ),
                Ordering::Greater => (
                    format!("{} asks about later", name(asker)),
                    "ask first and tell on a later page, or raise `max`",
                ),
            };
        let warning = Problem::warning(format!(
            "{} gives away that {cold} is cold, which {asking}",
            name(giver)
        ))
        .hint(hint);
        Some(sheets[giver.lesson].lesson.locate(warning, Some(giver.activity)))
    };
    all.iter().filter_map(leak).collect()
}
