//! `play`: games from given starts, with a tally of who won.

use crate::activity::choose::{Candidate, Pool, Wanted};
use crate::activity::exercise::Exercise;
use crate::activity::item::{Answer, Basis, Item};
use crate::activity::kind::{Kind, Role};
use crate::activity::ladder::Climb;
use crate::activity::settings::{EXAMPLE, EXERCISE, POOLED, SIZED};
use crate::activity::standard::{COORDINATES, PERSEVERE, SUBTRACT};
use crate::activity::task::Task;
use crate::band::Band;
use crate::game::Position;
use crate::phrase::Text;
use crate::problem::Result;
use crate::sheet::{Blank, Block, Fill};
use crate::view::reason::verdict;

pub static PLAY: Kind = Kind {
    name: "play",
    about: "Play from given starts with a partner, and tally who wins.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[],
    is_seeded: true,
    climb: Climb::Free,
    settings: &[POOLED, SIZED, &[&EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &SUBTRACT, &COORDINATES],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let starts = match task.literal()? {
        Some(starts) => starts,
        None => choose(task)?,
    };
    let mut exercise = task.exercise(3 + 3 * starts.len() as u64);
    exercise.prompt(task.say("prompt"));
    for start in &starts {
        if task.solver.is_cold(start)? {
            exercise.cold.played.push(task.rules.game.canonical(start));
        }
        if task.works_next(&exercise) && task.rules.players == 2 {
            exercise.give(&task.solver.winning_moves(start)?);
        }
        exercise.add_lettered(item(task, start)?);
    }
    exercise.materials.counters = task.view.counters(&starts);
    task.print_cards(&mut exercise, 3);
    Ok(exercise)
}

/// A start, with a line for each player's tally.
fn item(task: &Task<'_>, start: &Position) -> Result<Item> {
    let (view, solver) = (&task.view, &task.solver);
    let winner = solver.winner(start)?;
    let mut item = Item::new(start, Answer::winner(view, winner), solver.outcome(start)?)
        .resting_on(Basis::Play)
        .pictured(view.picture(start))
        .because(verdict(solver, view, start)?);
    for seat in 0..task.rules.players {
        let should = Fill::answer((seat == winner).then(|| task.say("should").into()));
        let words = task
            .say("tally")
            .with("player", view.player(seat))
            .with("blank", Text::Blank(0));
        item = item.with(Block::line(words, vec![Blank::Rule(should)]));
    }
    Ok(item)
}

/// Starts that are small enough to set out, and that each player can win some of.
fn choose(task: &mut Task<'_>) -> Result<Vec<Position>> {
    let most = match task.usual_size().piles {
        1 => 16,
        _ => task.band.pick([4, 5, 8, 10, 10]),
    };
    let wanted = Wanted {
        size: task.usual_within(most),
        count: task.band.pick([2, 3, 3, 3, 3]),
        least: 2,
    };
    let (pool, count) =
        task.pool(wanted, |pool| Ok(task.balanced_supply(&playable(task, pool))))?;
    let starts = task.faces(&task.balanced(&playable(task, &pool), count, None));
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
