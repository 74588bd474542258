//! `hot-or-cold`: go first or second? With three or more players, who wins?

use crate::activity::choose::{Candidate, Wanted, Worked};
use crate::activity::exercise::Exercise;
use crate::activity::item::{Answer, Item};
use crate::activity::kind::{Kind, Role};
use crate::activity::ladder::Climb;
use crate::activity::settings::{EXAMPLE, EXERCISE, POOLED, SIZED};
use crate::activity::standard::{COORDINATES, PATTERNS, PERSEVERE, STRUCTURE, SUBTRACT};
use crate::activity::task::Task;
use crate::band::Band;
use crate::game::Position;
use crate::phrase::Text;
use crate::problem::Result;
use crate::view::reason::verdict;

pub static HOT_OR_COLD: Kind = Kind {
    name: "hot-or-cold",
    about: "Choose to go first or second. With three or more players, name the winner.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[],
    is_seeded: true,
    climb: Climb::Mixed,
    settings: &[POOLED, SIZED, &[&EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &STRUCTURE, &SUBTRACT, &PATTERNS, &COORDINATES],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let positions = match task.literal()? {
        Some(positions) => positions,
        None => choose(task)?,
    };
    let (view, solver) = (&task.view, &task.solver);
    let mut exercise = task.exercise(2 + positions.len() as u64);
    exercise.prompt(task.say("prompt"));
    for position in &positions {
        if task.rules.players == 2 {
            let is_worked = task.works_next(&exercise);
            if solver.is_cold(position)? {
                exercise.give_or_ask(is_worked, position);
            } else if is_worked {
                exercise.give(&solver.winning_moves(position)?);
            }
        }
        let answer = Answer::winner(view, solver.winner(position)?);
        exercise.add_lettered(
            Item::new(position, answer, solver.outcome(position)?)
                .pictured(view.picture(position))
                .asking(view, task.say("choice").with("choice", Text::Blank(0)))
                .because(verdict(solver, view, position)?),
        );
    }
    task.print_cards(&mut exercise, 4);
    Ok(exercise)
}

fn choose(task: &mut Task<'_>) -> Result<Vec<Position>> {
    let wanted = Wanted {
        size: task.usual_size(),
        count: if task.rules.players == 2 { task.band.pick([4, 6, 6, 8, 8]) } else { 6 },
        least: task.band.pick([3, 4, 4, 4, 4]),
    };
    let (pool, count) =
        task.pool(wanted, |pool| Ok(task.balanced_supply(&task.fair(pool))))?;
    let fair = task.fair(&pool);
    let chosen = if pool.is_within_reach {
        task.climbing(&fair, count)
    } else {
        task.balanced(&fair, count, worked(task, &fair)?)
    };
    let positions = task.faces(&chosen);
    task.frame_chosen(pool.size, &positions)?;
    Ok(positions)
}

/// The plainest hot position, if an example is wanted. Working it names the cold
/// positions that it moves to, so the other items avoid those.
fn worked<'p>(task: &Task<'_>, fair: &[&'p Candidate]) -> Result<Option<Worked<'p>>> {
    if !task.wants_example() || task.rules.players > 2 {
        return Ok(None);
    }
    let hot = fair.iter().filter(|one| !one.is_cold() && !one.has_idle_part);
    let plainest = hot
        .min_by_key(|one| (one.depth(), one.class.total(), task.ranker.rank(&one.class)));
    let Some(&candidate) = plainest else { return Ok(None) };
    let moves = task.solver.winning_moves(&candidate.faces[0])?;
    let gives = moves.iter().map(|cold| task.rules.game.canonical(cold)).collect();
    Ok(Some(Worked { candidate, gives }))
}
