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
use crate::sheet::{Blank, Block, Fill};
use crate::view::reason::{best_first, verdict};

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
    let mut prompt = vec![task.say("prompt")];
    if task.is_deepened() {
        prompt.push(task.say("deeper").with("marked", view.can_be_marked()));
    }
    exercise.prompt(Text::paragraph(prompt));
    for position in &positions {
        if task.rules.players == 2 {
            let is_worked = task.works_next(&exercise);
            if solver.is_cold(position)? {
                exercise.give_or_ask(is_worked, position);
            } else if is_worked {
                exercise.give(&solver.winning_moves(position)?);
            }
        }
        exercise.add_lettered(item(task, position)?);
    }
    task.print_cards(&mut exercise, 4);
    hint_at_smallest(task, &mut exercise);
    Ok(exercise)
}

/// A position, and the choice of who wins it. The hard level must give the move too.
fn item(task: &Task<'_>, position: &Position) -> Result<Item> {
    let (view, solver) = (&task.view, &task.solver);
    let answer = Answer::winner(view, solver.winner(position)?);
    let item = Item::new(position, answer, solver.outcome(position)?)
        .pictured(view.picture(position))
        .asking(view, task.say("choice").with("choice", Text::Blank(0)))
        .because(verdict(solver, view, position)?);
    if !task.is_deepened() {
        return Ok(item);
    }

    let mut moves = best_first(view, solver.winning_moves(position)?);
    moves.truncate(1);
    if view.can_be_marked() {
        return Ok(item.pictured(view.picture_to_mark(position, &moves)));
    }
    let written = Fill::answer(moves.first().map(|to| view.name(to)));
    Ok(item.with(Block::line(Text::Blank(0), vec![Blank::Rule(written)])))
}

/// Gives hints that lead to the smallest cold position of the exercise, if it has one.
fn hint_at_smallest(task: &Task<'_>, exercise: &mut Exercise) {
    let Some(cold) = exercise.cold.asked.iter().min_by_key(|cold| cold.total()) else {
        return;
    };
    let cold = task.view.name(cold);
    let hint = |rung| task.say(&format!("hint-{rung}-cold")).with("cold", cold.clone());
    exercise.hints = (1..=3).map(hint).collect();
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
