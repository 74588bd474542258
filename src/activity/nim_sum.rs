//! `nim-sum`: balance the piles in binary.

use std::collections::BTreeSet;

use super::need::Need;
use super::sample::Wanted;
use super::settings::{EXAMPLE, EXERCISE, MAX, PILES, POOLED};
use super::standard::{REGULARITY, STRUCTURE};
use super::{Exercise, Kind, Role, Task, reason};
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::{Join, Text};
use crate::problem::{Problem, Result};
use crate::sheet::{Blank, Block, Fill, Line, Table, TableStyle};

pub static NIM_SUM: Kind = Kind {
    name: "nim-sum",
    about: "Balance the piles in binary.",
    role: Role::Exercise,
    youngest: Band::From11,
    needs: &[Need::NimSum],
    settings: &[POOLED, &[&MAX, &PILES, &EXAMPLE], EXERCISE],
    standards: &[&STRUCTURE, &REGULARITY],
    make,
};

/// Ten columns of binary fit across a page.
const LARGEST: u64 = 1023;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let positions = match task.literal()? {
        Some(positions) => positions,
        None => {
            let wanted = Wanted {
                size: Size { max: task.band.pick([7, 7, 7, 15, 15]), piles: 3 },
                count: 3,
                least: 2,
            };
            let (pool, count) =
                task.pool(wanted, |pool| Ok(task.balanced_supply(&task.fair(pool))))?;
            let chosen = task.balanced(&task.fair(&pool), count, None, &BTreeSet::new());
            let positions =
                chosen.into_iter().map(|candidate| task.face(candidate)).collect();
            task.frame(pool.size)?;
            positions
        }
    };
    let view = &task.view;
    if view.size.max > LARGEST || view.size.piles > 8 {
        return Err(Problem::error(format!(
            "`nim-sum` takes up to 8 piles of up to {LARGEST}"
        ))
        .hint("use smaller piles")
        .about(&["positions", "max", "piles"]));
    }
    let places: Vec<u64> =
        (0..=view.size.max.ilog2().max(1)).rev().map(|bit| 1 << bit).collect();
    let mut exercise = task.exercise(3 + 3 * positions.len() as u64);
    exercise.prompt(task.say("prompt"));
    let mut cards = Vec::new();
    for position in &positions {
        let sum = task
            .rules
            .exact()
            .and_then(|exact| exact.nim_sum(position))
            .unwrap_or(0);
        let moves = task.solver.winning_moves(position)?;
        let answer = if moves.is_empty() {
            task.say("balanced").into()
        } else {
            view.names(&moves[..1], Join::Or)
        };
        let others = (moves.len() > 1).then(|| {
            view.say("remark-others")
                .with("others", view.names(&moves[1..], Join::Or))
                .into()
        });
        let blocks = vec![
            Block::Table(table(task, position, &places, sum)),
            Block::line(
                view.say("answer-leave").with("blank", Text::Blank(0)),
                vec![Blank::Rule(Fill::Answer(answer))],
            ),
            Block::Remark(Fill::answer(others)),
        ];
        let odd: Vec<u64> =
            places.iter().copied().filter(|place| sum & place != 0).collect();
        let columns = task
            .say("reason")
            .with("count", odd.len())
            .with("columns", Text::list(Join::And, odd));
        let how = (!moves.is_empty())
            .then(|| reason::winning_moves(&task.solver, view, position))
            .transpose()?;
        exercise.brief(view.brief(&moves));
        let mut item = task.solver.item(position)?;
        item["nim_sum"] = sum.into();
        cards.push(exercise.item(
            position,
            item,
            Text::paragraph([columns.into()].into_iter().chain(how)),
            blocks,
        ));
    }
    task.deal(&mut exercise, cards, 3);
    Ok(exercise)
}

/// A row of ticks for each pile, and a last row for the columns that are odd.
fn table(task: &Task<'_>, position: &Position, places: &[u64], sum: u64) -> Table {
    let digits = task.view.size.max.to_string().len();
    let row = |label: Line, number: u64| {
        let tick = |place: &u64| {
            Line::cell(digits, Fill::answer((number & place != 0).then(|| "✓".into())))
        };
        [label].into_iter().chain(places.iter().map(tick)).collect()
    };
    let piles = position
        .iter()
        .map(|&pile| row(Line::cell(digits, Fill::Given(pile.into())), pile));
    let rows = piles.chain([row(Text::from(task.say("odd")).into(), sum)]).collect();
    Table {
        head: ["".into()]
            .into_iter()
            .chain(places.iter().map(|&place| place.into()))
            .collect(),
        rows,
        style: TableStyle::Down,
    }
}
