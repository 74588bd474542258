//! `rematch`: one more game, from a start that the discovery wins.

use std::cmp::Reverse;

use super::winning_move::{every_move, one_move};
use crate::activity::choose::{Supply, Wanted};
use crate::activity::exercise::Exercise;
use crate::activity::kind::{Kind, Role};
use crate::activity::ladder::Climb;
use crate::activity::need::Need;
use crate::activity::settings::{EXERCISE, POSITIONS, SIZED};
use crate::activity::standard::{PERSEVERE, STRUCTURE};
use crate::activity::task::Task;
use crate::band::Band;
use crate::game::Position;
use crate::phrase::{Join, Text};
use crate::problem::{Problem, Result};
use crate::sheet::Block;

pub static REMATCH: Kind = Kind {
    name: "rematch",
    about: "Plan a first move with the discovery, and play the game out.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[Need::TwoPlayers],
    is_seeded: true,
    climb: Climb::Together,
    settings: &[&[&POSITIONS], SIZED, EXERCISE],
    standards: &[&PERSEVERE, &STRUCTURE],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let starts = match task.literal()? {
        Some(starts) => starts,
        None => vec![choose(task)?],
    };

    let mut exercise = task.exercise(5);
    for start in &starts {
        let moves = task.solver.winning_moves(start)?;
        if moves.is_empty() {
            return Err(Problem::error(format!("{start} has no winning move to plan"))
                .hint(
                    "a rematch starts from a hot position; `coldpress solve` tells which",
                )
                .about(&[POSITIONS.name]));
        }
        let facts = task.solver.outcome(start)?;
        let (item, prompt) = if task.is_deepened() && task.is_within_reach(&moves) {
            (every_move(task, start, &moves, facts)?, task.say("prompt-all"))
        } else {
            let prompt = task.say("prompt").with("marked", task.view.is_told_by_marks());
            (one_move(task, start, &moves, facts)?, prompt)
        };
        let mut words = vec![Block::prose(prompt)];
        words.extend(item.question.clone());
        if let Some(picture) = item.picture.clone() {
            exercise.push(Block::Beside(words, picture));
        }
        exercise.items.push(item);
    }
    let answers = exercise.items.iter().map(|item| item.brief(&task.view));
    exercise.summary = Some(Text::list(Join::Semicolon, answers));
    exercise.materials.counters = task.view.counters(&starts);
    exercise.hints = task.hints_of_idea();
    exercise.positions = starts;
    Ok(exercise)
}

/// A fresh start that needs nothing new, and whose game lasts longest.
fn choose(task: &mut Task<'_>) -> Result<Position> {
    let wanted = Wanted { size: task.usual_within(20), count: 1, least: 1 };
    let (pool, _) = task.pool(wanted, |pool| {
        let hot = task.fair(pool).into_iter().filter(|one| !one.is_cold());
        Ok(Supply::of("hot position", hot.count()))
    })?;

    let mut starts = task.ranked(task.fair(&pool));
    starts.retain(|start| !start.is_cold());
    starts.sort_by_cached_key(|start| {
        let is_used = task.account.used.contains(&start.class);
        // The hard level looks for every winning move, so there had better be several.
        let has_one_answer = task.is_deepened()
            && task
                .solver
                .winning_moves(&start.faces[0])
                .is_ok_and(|all| all.len() == 1);
        (start.is_trivial(), start.rung, is_used, has_one_answer, Reverse(start.depth()))
    });
    let start = task.face(starts[0]);
    task.frame_chosen(pool.size, std::slice::from_ref(&start))?;
    Ok(start)
}
