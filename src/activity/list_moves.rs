//! `list-moves`: mark or list all that one move can reach.

use serde_json::json;

use super::sample::Wanted;
use super::settings::{EXAMPLE, EXERCISE, POOLED, SIZED};
use super::standard::{COORDINATES, PERSEVERE, SUBTRACT};
use super::{Candidate, Exercise, Kind, Role, Task};
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::Join;
use crate::problem::{Problem, Result};
use crate::sheet::{Block, Fill, Scene};

pub static LIST_MOVES: Kind = Kind {
    name: "list-moves",
    about: "Mark or list all that one move can reach.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[],
    settings: &[POOLED, SIZED, &[&EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &SUBTRACT, &COORDINATES],
    make,
};

const MOST_MOVES: usize = 60;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    task.frame(Size { max: 5, ..task.size(task.usual_size())? })?;
    let on_a_board = task.view.look.is_board();
    let starts = match task.literal()? {
        Some(starts) => starts,
        None => {
            let usual = task.usual_size();
            let size = if on_a_board && usual.piles > 1 {
                Size { max: 5, ..usual }
            } else {
                task.usual_within(15)
            };
            // Marking squares is quick work, and writing positions is slow.
            let most = if on_a_board || task.settings.has("count") {
                24
            } else {
                task.band.pick([5, 8, 10, 12, 12])
            };
            let wanted = Wanted {
                size,
                count: if on_a_board { 3 } else { 2 },
                least: 2,
            };
            let moves =
                |start: &Position| task.rules.options(start).take(most + 1).count();
            let suits = |start: &Candidate| {
                !start.has_idle_part && (2..=most).contains(&moves(&start.faces[0]))
            };
            let (size, count, mut starts) =
                task.shortlist(wanted, "position with a few moves", suits)?;
            starts.truncate(count);
            task.frame_chosen(size, &starts)?;
            starts
        }
    };
    let view = &task.view;
    let mut exercise = task.exercise(1 + 2 * starts.len() as u64);
    exercise.prompt(task.say("prompt"));
    let mut cards = Vec::new();
    for start in &starts {
        let mut moves: Vec<Position> =
            task.rules.options(start).take(MOST_MOVES + 1).collect();
        if moves.len() > MOST_MOVES {
            return Err(Problem::error(format!(
                "{start} has more than {MOST_MOVES} moves to list"
            ))
            .hint("use a smaller position")
            .about(&["positions"]));
        }
        moves.sort();
        let answer = if moves.is_empty() {
            view.say("remark-over").into()
        } else {
            view.names(&moves, Join::Comma)
        };
        let blocks = if view.look.is_board() {
            vec![Block::Figure(view.figure(Scene {
                dots: true,
                ..view.scene(start, Fill::Answer(moves.clone()))
            }))]
        } else {
            let lines =
                if start.len() == 1 { 1 } else { task.band.pick([2, 3, 3, 3, 3]) };
            vec![
                view.picture(start),
                Block::Writing {
                    lines,
                    starter: None,
                    answer: Fill::Answer(answer.clone()),
                },
            ]
        };
        exercise.brief(answer.clone());
        let reason = task.say("reason").with("count", moves.len()).with("moves", answer);
        cards.push(exercise.item(
            start,
            json!({"position": start, "moves": moves}),
            reason,
            blocks,
        ));
    }
    task.deal(&mut exercise, cards, if view.look.is_board() { 3 } else { 2 });
    Ok(exercise)
}
