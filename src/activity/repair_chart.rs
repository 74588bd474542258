//! `repair-chart`: find the mistakes in a finished chart.
//!
//! In a symmetric game each mistake is made on both sides of the diagonal, so that symmetry alone
//! reveals none. The two count as one.

use std::collections::BTreeSet;

use serde_json::json;

use super::chart::{self, Values};
use super::need::Need;
use super::sample::Wanted;
use super::settings::{COUNT, DIFFICULTY, EXAMPLE, EXERCISE, MAX, PILES};
use super::standard::{ARGUE, CHARTING, PATTERNS, STRUCTURE};
use super::{Exercise, Kind, Role, Task, verdict};
use crate::band::Band;
use crate::phrase::{Join, Text};
use crate::problem::Result;
use crate::sheet::{Cell, Fill, Mark};

pub static REPAIR_CHART: Kind = Kind {
    name: "repair-chart",
    about: "Find the mistakes in a finished chart.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::TwoPlayers, Need::Chart],
    settings: &[&[&COUNT, &DIFFICULTY, &MAX, &PILES, &chart::SHOW, &EXAMPLE], EXERCISE],
    standards: &[&ARGUE, &STRUCTURE, &PATTERNS, &CHARTING],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let size = chart::frame(task, task.band.pick([5, 7, 10, 12, 12]))?;
    chart::check_size(size)?;
    let wanted = Wanted {
        size,
        count: task.band.pick([2, 3, 3, 4, 4]),
        least: 2,
    };
    let (pool, count) =
        task.pool(wanted, |pool| Ok(task.balanced_supply(&task.fair(pool))))?;
    let errors = task.balanced(&task.fair(&pool), count, None, &BTreeSet::new());
    task.view.size = pool.size;

    let mut exercise = task.exercise(3 + 2 * count as u64);
    let is_mirrored = pool.is_mirrored();
    task.prompt_about_cold(
        &mut exercise,
        Text::paragraph([
            task.view.say("chart-squares"),
            task.say("prompt").with("count", count).with("mirrored", is_mirrored),
        ]),
    );
    let mut cells = Vec::new();
    for (at, value) in chart::squares(&task.solver, pool.size, Values::Cold)? {
        let error = errors.iter().position(|error| error.faces.contains(&at));
        if (value == 1) != error.is_some() {
            cells.push(Cell { at: at.clone(), mark: Fill::Given(Mark::Ring) });
        }
        match error {
            Some(index) => cells.push(Cell {
                at,
                mark: Fill::given_if(index == 0 && task.wants_example(), Mark::Flag),
            }),
            None if value == 1 => exercise.give(&at),
            None => {}
        }
    }
    for (index, error) in errors.iter().enumerate() {
        let at = &error.faces[0];
        let reason = task
            .say(if error.is_cold() { "missing" } else { "extra" })
            .with("verdict", verdict(&task.solver, &task.view, at)?);
        if index == 0 && task.wants_example() {
            task.show_example(
                &mut exercise,
                task.view
                    .say("about")
                    .with("position", task.view.name(at))
                    .with("verdict", reason.clone()),
            );
        } else if error.is_cold() {
            exercise.ask(at);
        }
        exercise.explain_about(task.view.name(at), reason);
        exercise.items.push(
            json!({"position": at, "cold": error.is_cold(), "squares": error.faces}),
        );
        exercise.questions.push(at.clone());
    }
    exercise.brief(task.view.names(&exercise.questions, Join::And));
    chart::place(task, &mut exercise, cells);
    exercise.fields.push(("max", pool.size.max.into()));
    Ok(exercise)
}
