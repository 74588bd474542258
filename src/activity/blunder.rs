//! `blunder`: find the one move in a game that threw the win away.

use serde_json::json;

use super::need::Need;
use super::sample::Wanted;
use super::settings::{EXAMPLE, EXERCISE, MAX, PILES, POOLED};
use super::standard::{ARGUE, PERSEVERE};
use super::{Exercise, Kind, Role, Task};
use crate::band::Band;
use crate::game::Position;
use crate::phrase::{Join, Text};
use crate::problem::{Problem, Result};
use crate::sheet::{Blank, Block, Fill};

pub static BLUNDER: Kind = Kind {
    name: "blunder",
    about: "Find the one move in a game that threw the win away.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::TwoPlayers],
    settings: &[POOLED, &[&MAX, &PILES, &EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &ARGUE],
    make,
};

const MOVES: std::ops::RangeInclusive<usize> = 4..=7;

/// The blunder is one of this many first moves.
const TURNS: usize = 5;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let has_game = |task: &Task<'_>, start: &Position| {
        (0..TURNS).any(|turn| play(task, start, turn).is_some())
    };
    let (count, mut starts) = match task.literal()? {
        Some(starts) => {
            task.solver.survey(&starts)?;
            if let Some(start) = starts.iter().find(|start| !has_game(task, start)) {
                return Err(Problem::error(format!(
                    "no game of 4 to 7 moves with one blunder starts at {start}"
                ))
                .hint("use another position")
                .about(&["positions"]));
            }
            (starts.len(), starts)
        }
        None => {
            let wanted = Wanted {
                size: task.usual_within(20),
                count: task.band.pick([2, 2, 3, 3, 3]),
                least: 1,
            };
            let (_, count, starts) =
                task.shortlist(wanted, "position with a long enough game", |start| {
                    start.faces.iter().all(|face| has_game(task, face))
                })?;
            (count, starts)
        }
    };
    // Each game aims to have its blunder at another turn.
    let turns = task.ranker.within("turns").shuffled(0..TURNS);
    let mut games: Vec<(Vec<Position>, usize)> = Vec::new();
    for item in 0..count {
        let choices =
            if task.settings.has("positions") { 1 } else { starts.len().min(12) };
        let mut turns: Vec<usize> =
            turns.iter().copied().cycle().skip(item).take(TURNS).collect();
        turns.sort_by_key(|turn| games.iter().filter(|(_, other)| other == turn).count());
        let found = turns.into_iter().find_map(|turn| {
            (0..choices)
                .find_map(|index| Some((index, play(task, &starts[index], turn)?, turn)))
        });
        if let Some((index, record, turn)) = found {
            starts.remove(index);
            games.push((record, turn));
        }
    }
    task.frame_around(
        &games
            .iter()
            .flat_map(|(record, _)| record.clone())
            .collect::<Vec<_>>(),
    )?;

    let view = &task.view;
    let mut exercise = task.exercise(2 + 3 * count as u64);
    exercise.prompt(task.say("prompt"));
    let mut cards = Vec::new();
    for (record, turn) in &games {
        let (from, to) = (&record[*turn], &record[turn + 1]);
        let better = task.solver.winning_moves(from)?;
        if cards.is_empty() && task.wants_example() {
            better
                .iter()
                .chain([&record[turn + 2]])
                .for_each(|cold| exercise.give(cold));
        }
        let reason = task
            .say("reason")
            .with("turn", turn + 1)
            .with("from", view.name(from))
            .with("to", view.name(to));
        let reason = reason
            .with("reply", view.name(&record[turn + 2]))
            .with("better", view.steps(from, &better));
        exercise.brief(
            view.say("brief-blunder")
                .with("turn", turn + 1)
                .with("better", view.brief(&better)),
        );
        let answer = Blank::Rule(Fill::Answer(view.names(&better, Join::Or)));
        let blocks = vec![
            view.record(record, true, Fill::Answer(*turn)),
            Block::line(task.say("better").with("blank", Text::Blank(0)), vec![answer]),
        ];
        let item = json!({"position": record[0], "record": record, "blunder": turn, "better": better});
        cards.push(exercise.item(&record[0], item, reason, blocks));
        exercise.questions.extend(record[1..].iter().cloned());
    }
    task.deal(&mut exercise, cards, 1);
    Ok(exercise)
}

/// A whole game from `start` that is perfect but for move `turn`, counted from 0, if there is one.
fn play(task: &Task<'_>, start: &Position, turn: usize) -> Option<Vec<Position>> {
    let mut record = vec![start.clone()];
    while let Some(now) = record.last().filter(|now| !task.rules.is_over(now)) {
        let played = record.len() - 1;
        let value = task.solver.value(now).ok()?;
        let is_winning = value.winner == 0;
        // Missing a win in one would be too plain a blunder.
        if played == *MOVES.end() || played == turn && (!is_winning || value.length < 3) {
            return None;
        }
        let mut options = Vec::new();
        for to in task.rules.options(now) {
            let value = task.solver.value(&to).ok()?;
            if (value.winner == 1) == (is_winning && played != turn) {
                // Aim at six moves in all, which also keeps the blunder from being a win in one.
                let miss = (played + 1 + value.length as usize)
                    .abs_diff(if played < turn { 5.max(turn + 3) } else { 6 });
                options.push((
                    miss.max(1),
                    task.ranker.rank(&[&now[..], &to[..]].concat()),
                    to,
                ));
            }
        }
        record.push(options.into_iter().min()?.2);
    }
    (MOVES.contains(&(record.len() - 1)) && record.len() > turn + 2).then_some(record)
}
