//! `play`: games from given starts, with a tally of who won.

use std::collections::BTreeSet;

use super::pool::{Candidate, Pool};
use super::sample::Wanted;
use super::settings::{EXAMPLE, EXERCISE, POOLED, SIZED};
use super::standard::{COORDINATES, PERSEVERE, SUBTRACT};
use super::{Exercise, Kind, Role, Task, verdict};
use crate::band::Band;
use crate::game::{Look, Position};
use crate::phrase::Text;
use crate::problem::Result;
use crate::sheet::{Blank, Block, Fill};

pub static PLAY: Kind = Kind {
    name: "play",
    about: "Play from given starts with a partner, and tally who wins.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[],
    settings: &[POOLED, SIZED, &[&EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &SUBTRACT, &COORDINATES],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let starts = match task.literal()? {
        Some(starts) => starts,
        None => choose(task)?,
    };
    let view = &task.view;
    let mut exercise = task.exercise(3 + 3 * starts.len() as u64);
    exercise.prompt(task.say("prompt"));
    let mut cards = Vec::new();
    for start in &starts {
        let winner = task.solver.winner(start)?;
        exercise
            .plays
            .extend((winner != 0).then(|| task.rules.game.canonical(start)));
        exercise.brief(view.player(winner));
        let tally = |seat: usize| {
            let should =
                Fill::answer((seat == winner).then(|| task.say("should").into()));
            let line = task
                .say("tally")
                .with("player", view.player(seat))
                .with("blank", Text::Blank(0));
            Block::line(line, vec![Blank::Rule(should)])
        };
        let blocks = [view.picture(start)]
            .into_iter()
            .chain((0..task.rules.players).map(tally))
            .collect();
        cards.push(exercise.item(
            start,
            task.solver.item(start)?,
            verdict(&task.solver, view, start)?,
            blocks,
        ));
    }
    if let (true, 2, Some(first)) =
        (task.wants_example(), task.rules.players, starts.first())
    {
        task.solver
            .winning_moves(first)?
            .iter()
            .for_each(|cold| exercise.give(cold));
    }
    exercise.counters = match view.look {
        Look::Board(_) | Look::Coordinates(_) => 1,
        Look::Rectangle | Look::Sides => 0,
        _ => starts
            .iter()
            .map(|start| task.rules.game.board().counters(start))
            .max()
            .filter(|&total| total <= 60)
            .unwrap_or(0),
    };
    task.deal(&mut exercise, cards, 3);
    Ok(exercise)
}

/// Starts that are small enough to set out, and that each player can win some of.
fn choose(task: &mut Task<'_>) -> Result<Vec<Position>> {
    let size = task.usual_within(if task.usual_size().piles == 1 {
        16
    } else {
        task.band.pick([4, 5, 8, 10, 10])
    });
    let wanted = Wanted {
        size,
        count: task.band.pick([2, 3, 3, 3, 3]),
        least: 2,
    };
    let (pool, count) =
        task.pool(wanted, |pool| Ok(task.balanced_supply(&playable(task, pool))))?;
    let starts = task.balanced(&playable(task, &pool), count, None, &BTreeSet::new());
    let starts: Vec<Position> =
        starts.into_iter().map(|start| task.face(start)).collect();
    task.frame_chosen(pool.size, &starts)?;
    Ok(starts)
}

fn playable<'p>(task: &Task<'_>, pool: &'p Pool) -> Vec<&'p Candidate> {
    // With more players, some of them may win only where a pile is empty.
    let is_dull = |start: &Candidate| {
        start.class.total() <= 2 || start.has_idle_part && task.rules.players == 2
    };
    task.fair(pool).into_iter().filter(|start| !is_dull(start)).collect()
}
