//! `pairs`: continue the table of cold pairs and their gaps, crossing off a strip of numbers.

use serde_json::json;

use super::need::Need;
use super::settings::{EXAMPLE, EXERCISE};
use super::standard::{CONTINUE, REGULARITY, SEQUENCES, STRUCTURE, TWO_PATTERNS};
use super::{Exercise, Kind, Role, Task};
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::{Phrase, Text};
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Shape};
use crate::sheet::{Block, Figure, Fill, Line, Picture, Table, TableStyle};

static COUNT: Setting = Setting::new("count", Shape::Number(5, 30), "how many pairs");

pub static PAIRS: Kind = Kind {
    name: "pairs",
    about: "Continue the table of cold pairs and their gaps.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::TwoPlayers, Need::TwoPiles],
    settings: &[&[&COUNT, &EXAMPLE], EXERCISE],
    standards: &[&STRUCTURE, &REGULARITY, &CONTINUE, &TWO_PATTERNS, &SEQUENCES],
    make,
};

/// Pairs that are printed, to start from.
const GIVEN: usize = 3;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let pairs = find(
        task,
        task.settings
            .count("count")
            .unwrap_or(task.band.pick([5, 6, 10, 10, 12])),
    )?;
    let (gap, last) = (|pair: &Position| pair[1] - pair[0], &pairs[pairs.len() - 1]);
    task.frame(Size { max: last[1], piles: 2 })?;
    let view = &task.view;
    let mut exercise = task.exercise(4 + pairs.len() as u64 / 2);
    task.prompt_about_cold(&mut exercise, task.say("prompt"));

    let given = GIVEN + usize::from(task.wants_example());
    let reason = |pair: &Position| -> Phrase {
        task.say("reason")
            .with("x", pair[0])
            .with("y", pair[1])
            .with("gap", gap(pair))
    };
    if task.wants_example() {
        task.show_example(&mut exercise, reason(&pairs[GIVEN]));
    }
    let digits = last[1].to_string().len().max(2);
    let mut rows = Vec::new();
    for (index, pair) in pairs.iter().enumerate() {
        let cell = |is_given: bool, number: u64| {
            Line::cell(digits, Fill::given_if(is_given, number.into()))
        };
        let is_given = index < given;
        rows.push(vec![
            cell(is_given, pair[0]),
            cell(is_given, pair[1]),
            cell(index == 0 || is_given && task.wants_example(), gap(pair)),
        ]);
        if is_given {
            exercise.give(pair)
        } else {
            exercise.ask(pair)
        }
        if index >= GIVEN {
            exercise.explain_about(view.name(pair), reason(pair));
        }
        exercise
            .items
            .push(json!({"position": pair, "cold": true, "gap": gap(pair)}));
    }
    let head = ["smaller", "larger", "gap"].map(|key| task.say(key).into()).into();
    exercise
        .blocks
        .push(Block::Table(Table { head, rows, style: TableStyle::Across }));

    // The strip stops at a round number, so that its length tells nothing.
    let first = pairs[0][0].min(1);
    let crossing = |number: u64| {
        pairs
            .iter()
            .position(|pair| pair.contains(&number))
            .map_or(Fill::Empty, |index| Fill::given_if(index < given, ()))
    };
    let end = (last[0] + 2).next_multiple_of(10);
    let alt = task.say("alt").with("first", first).with("last", end).into();
    exercise.blocks.push(Block::Figure(Figure {
        picture: Picture::Strip(first, (first..=end).map(crossing).collect()),
        alt,
    }));
    exercise.prompt(task.say("question"));
    let rule: Text =
        task.say("rule").with("step", gap(&pairs[1]) - gap(&pairs[0])).into();
    exercise.explain(rule.clone());
    task.writing(&mut exercise, 2, Some(rule));
    exercise.questions = pairs;
    Ok(exercise)
}

/// The first cold pairs, if each starts with the smallest unused number and the gaps grow evenly.
fn find(task: &Task<'_>, count: usize) -> Result<Vec<Position>> {
    const WIDEST_STEP: u64 = 100;
    let rules = task.rules;
    let unsuited = || {
        Problem::error(format!(
            "`pairs` does not suit {rules}: it needs cold pairs whose gaps grow by equal steps"
        ))
    };
    let is_cold = |pair: &Position| -> Result<bool> {
        let mirror = pair.reversed();
        Ok(rules.check(pair).is_ok()
            && rules.game.canonical(pair) == rules.game.canonical(&mirror)
            && task.solver.is_cold(pair)?)
    };
    let mut pairs: Vec<Position> = Vec::new();
    let home = Position::from([0, 0]);
    let mut smaller =
        u64::from(rules.check(&home).is_err() || task.solver.is_cold(&home)?);
    while pairs.len() < count {
        let gaps: Vec<u64> = pairs.iter().map(|pair| pair[1] - pair[0]).collect();
        let possible = match gaps[..] {
            [] => 0..=WIDEST_STEP,
            [only] => only + 1..=only + WIDEST_STEP,
            [first, second, ..] => {
                first + gaps.len() as u64 * (second - first)
                    ..=first + gaps.len() as u64 * (second - first)
            }
        };
        let mut found = None;
        for pair in possible.map(|gap| Position::from([smaller, smaller + gap])) {
            if is_cold(&pair)? && !rules.is_over(&pair) {
                found = Some(pair);
                break;
            }
        }
        pairs.push(found.ok_or_else(unsuited)?);
        while pairs.iter().any(|pair| pair.contains(&smaller)) {
            smaller += 1;
        }
    }
    Ok(pairs)
}
