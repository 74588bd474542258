//! Says so when a small pool makes versions the same, or nearly.

use std::collections::{BTreeMap, BTreeSet};

use super::Version;
use crate::activity::Exercise;
use crate::game::Position;
use crate::game::settings::POSITIONS;
use crate::lesson::keys::VERSIONS;
use crate::problem::Problem;

/// Versions are nearly alike if they share this many tenths of what was chosen for them.
const NEARLY: usize = 7;

pub fn likeness(versions: &[&Version<'_>]) -> Option<Problem> {
    let mut seen: BTreeMap<String, &Version<'_>> = BTreeMap::new();
    let twins = versions
        .iter()
        .find_map(|version| Some((seen.insert(version.questions(), version)?, version)));
    let name = |version: &Version<'_>| format!("`{}`", version.audience.name);
    let message = match twins {
        Some((one, other)) => {
            format!("versions {} and {} have the same questions", name(one), name(other))
        }
        None => {
            // Neighbours in the list stand for all the pairs, of which there may be millions.
            let chosen: Vec<_> = versions.iter().map(|version| chosen(version)).collect();
            let shared: usize = chosen
                .windows(2)
                .map(|pair| pair[0].intersection(&pair[1]).count())
                .sum();
            let all: usize =
                chosen.windows(2).map(|pair| pair[0].len().max(pair[1].len())).sum();
            (all > 0 && 10 * shared >= NEARLY * all).then(|| {
                format!(
                    "the versions are nearly alike: {}% of their positions are the same, in another order",
                    100 * shared / all
                )
            })?
        }
    };
    let warning = Problem::warning(message)
        .hint("add an activity that chooses its own positions, or raise a `max`");
    Some(versions[0].lesson.locate(warning.about(&[VERSIONS.name]), None))
}

/// What was chosen for each activity, rather than written in the lesson: each item, or else the whole.
fn chosen(version: &Version<'_>) -> BTreeSet<(usize, Vec<Position>)> {
    let is_chosen = |exercise: &&Exercise| {
        exercise.has_briefs()
            && !version.lesson.activities[exercise.activity]
                .request
                .settings
                .has(&POSITIONS)
    };
    let items = |exercise: &Exercise| -> Vec<(usize, Vec<Position>)> {
        let class = |position: &Position| {
            (exercise.activity, vec![exercise.view.rules.game.canonical(position)])
        };
        if exercise.lettered().next().is_none() {
            return vec![(exercise.activity, exercise.positions.clone())];
        }
        exercise.lettered().map(|item| class(&item.position)).collect()
    };
    version
        .numbered()
        .map(|(_, exercise)| exercise)
        .filter(is_chosen)
        .flat_map(items)
        .collect()
}
