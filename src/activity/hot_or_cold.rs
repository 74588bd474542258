//! `hot-or-cold`: go first or second? With three or more players, who wins?

use std::collections::BTreeSet;

use super::sample::Wanted;
use super::settings::{EXAMPLE, EXERCISE, POOLED, SIZED};
use super::standard::{COORDINATES, PATTERNS, PERSEVERE, STRUCTURE, SUBTRACT};
use super::{Exercise, Kind, Role, Task, verdict};
use crate::band::Band;
use crate::game::Position;
use crate::phrase::Text;
use crate::problem::Result;
use crate::sheet::{Blank, Block, Fill};

pub static HOT_OR_COLD: Kind = Kind {
    name: "hot-or-cold",
    about: "Choose to go first or second. With three or more players, name the winner.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[],
    settings: &[POOLED, SIZED, &[&EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &STRUCTURE, &SUBTRACT, &PATTERNS, &COORDINATES],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let positions = match task.literal()? {
        Some(positions) => positions,
        None => choose(task)?,
    };
    let view = &task.view;
    let mut exercise = task.exercise(2 + positions.len() as u64);
    exercise.prompt(task.say("prompt"));
    let mut cards = Vec::new();
    for (index, position) in positions.iter().enumerate() {
        let winner = task.solver.winner(position)?;
        let players = (0..task.rules.players).map(|seat| view.player(seat)).collect();
        let choice = Block::line(
            task.say("choice").with("choice", Text::Blank(0)),
            vec![Blank::Choice(players, Fill::Answer(winner))],
        );
        exercise.brief(view.player(winner));
        let reason = verdict(&task.solver, view, position)?;
        cards.push(exercise.item(
            position,
            task.solver.item(position)?,
            reason,
            vec![view.picture(position), choice],
        ));
        match (task.rules.players, index == 0 && task.wants_example(), winner) {
            (2, true, 0) => task
                .solver
                .winning_moves(position)?
                .iter()
                .for_each(|cold| exercise.give(cold)),
            (2, true, _) => exercise.give(position),
            (2, false, 1) => exercise.ask(position),
            _ => {}
        }
    }
    task.deal(&mut exercise, cards, 4);
    Ok(exercise)
}

fn choose(task: &mut Task<'_>) -> Result<Vec<Position>> {
    let count = if task.rules.players == 2 { task.band.pick([4, 6, 6, 8, 8]) } else { 6 };
    let wanted = Wanted {
        size: task.usual_size(),
        count,
        least: task.band.pick([3, 4, 4, 4, 4]),
    };
    let (pool, count) =
        task.pool(wanted, |pool| Ok(task.balanced_supply(&task.fair(pool))))?;
    let fair = task.fair(&pool);

    // A worked example names the cold positions that it moves to, so the rest avoid them.
    let is_worked = task.wants_example() && task.rules.players == 2;
    let hot = fair.iter().copied().filter(|candidate| {
        is_worked && !candidate.is_cold() && !candidate.has_idle_part
    });
    let worked = hot.min_by_key(|candidate| {
        (
            candidate.hardness / 1000,
            candidate.class.total(),
            task.ranker.rank(&candidate.class),
        )
    });
    let mut given = BTreeSet::new();
    if let Some(worked) = worked {
        given.extend(
            task.solver
                .winning_moves(&worked.faces[0])?
                .iter()
                .map(|cold| task.rules.game.canonical(cold)),
        );
    }
    let positions: Vec<Position> = task
        .balanced(&fair, count, worked, &given)
        .into_iter()
        .map(|candidate| task.face(candidate))
        .collect();
    task.frame_chosen(pool.size, &positions)?;
    Ok(positions)
}
