//! `partner`: find the pile that makes a pair cold. It may be the smaller.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::need::Need;
use super::pool::Pool;
use super::sample::{Supply, Wanted};
use super::settings::{COUNT, EXAMPLE, EXERCISE, MAX};
use super::standard::{REGULARITY, STRUCTURE};
use super::{Exercise, Kind, Role, Task, verdict};
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::{Join, Text};
use crate::problem::{Problem, Result};
use crate::sheet::{Block, Fill};

pub static PARTNER: Kind = Kind {
    name: "partner",
    about: "Find the pile that makes a pair cold.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::TwoPlayers, Need::TwoPiles],
    settings: &[&[&COUNT, &MAX, &EXAMPLE], EXERCISE],
    standards: &[&STRUCTURE, &REGULARITY],
    make,
};

const LARGEST: u64 = 1_000;

/// A number with more partners than this makes no puzzle.
const MOST_PARTNERS: usize = 4;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    if task.settings.number("max").is_some_and(|max| max > LARGEST) {
        return Err(Problem::error(format!("`partner` goes up to {LARGEST}"))
            .hint("lower `max`")
            .about(&["max"]));
    }
    let size = Size { max: task.band.pick([5, 10, 20, 25, 30]), piles: 2 };
    let wanted = Wanted {
        size,
        count: task.band.pick([3, 4, 6, 8, 8]),
        least: 3,
    };
    let (pool, count) = task
        .pool(wanted, |pool| Ok(Supply::of("cold position", pairs(task, pool)?.len())))?;
    let pairs = task.jumbled(pairs(task, &pool)?[..count].to_vec(), |(pair, _)| {
        usize::from(pair[0] < pair[1])
    });
    task.frame(pool.size)?;

    let view = &task.view;
    let mut exercise = task.exercise(2 + count as u64);
    task.prompt_about_cold(&mut exercise, task.say("prompt").with("max", pool.size.max));
    let mut cards = Vec::new();
    for (pair, partners) in &pairs {
        let mut line = view.blank(2, Some(pair));
        line.text = view.name_of(vec![
            view.say("strong").with("text", pair[0]).into(),
            Text::Blank(1),
        ]);
        let others: Vec<u64> = partners
            .iter()
            .copied()
            .filter(|&partner| partner != pair[1])
            .collect();
        let remark = (!others.is_empty()).then(|| {
            view.say("remark-others")
                .with("others", Text::list(Join::Or, others))
                .into()
        });
        if cards.is_empty() && task.wants_example() {
            exercise.give(pair)
        } else {
            exercise.ask(pair)
        }
        let reason = task
            .say("reason")
            .with("count", partners.len())
            .with("x", pair[0])
            .with("partners", Text::list(Join::Or, partners.iter().copied()));
        let reason = Text::paragraph([reason.into(), verdict(&task.solver, view, pair)?]);
        exercise.brief(Text::list(Join::Or, partners.iter().copied()));
        let item = json!({"position": pair, "cold": true, "partners": partners});
        cards.push(exercise.item(
            pair,
            item,
            reason,
            vec![Block::Line(line), Block::Remark(Fill::answer(remark))],
        ));
    }
    task.deal(&mut exercise, cards, 4);
    exercise.fields.push(("max", pool.size.max.into()));
    Ok(exercise)
}

/// Cold pairs with different first piles, each with all that pile's partners. Where either pile
/// would make as good a question, the smaller and the larger take turns to come first.
fn pairs(task: &Task<'_>, pool: &Pool) -> Result<Vec<(Position, Vec<u64>)>> {
    let (mut usable, mut firsts) = (BTreeMap::new(), BTreeSet::new());
    let mut cold = task.fair(pool);
    cold.retain(|candidate| candidate.is_cold() && !candidate.has_idle_part);
    for candidate in cold.iter().take(300) {
        let mut ways = Vec::new();
        for pair in &candidate.faces {
            let partners = partners(task, pair, pool.size.max)?;
            if partners.len() <= MOST_PARTNERS
                && !firsts.contains(&pair[0])
                && (ways.is_empty() || partners.len() == 1)
            {
                firsts.insert(pair[0]);
                ways.push((pair.clone(), partners));
            }
        }
        usable.insert(&candidate.class, ways);
    }
    let ranked = task
        .ranked(cold)
        .into_iter()
        .filter_map(|candidate| usable.get(&candidate.class))
        .filter(|ways| !ways.is_empty());
    Ok(ranked
        .enumerate()
        .map(|(index, ways)| ways[index % ways.len()].clone())
        .collect())
}

fn partners(task: &Task<'_>, pair: &Position, max: u64) -> Result<Vec<u64>> {
    let mut partners = Vec::new();
    for other in (0..=max).map(|partner| pair.with(1, partner)) {
        if task.rules.check(&other).is_ok()
            && !task.rules.is_over(&other)
            && task.solver.is_cold(&other)?
        {
            partners.push(other[1]);
        }
    }
    Ok(partners)
}
