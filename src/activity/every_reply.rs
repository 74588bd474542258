//! `every-reply`: answer each move from a cold position, which is a first proof.

use serde_json::json;

use super::need::Need;
use super::pool::{Candidate, Pool};
use super::reason::winning_moves;
use super::sample::{Supply, Wanted};
use super::settings::{EXAMPLE, EXERCISE, POOLED, SIZED};
use super::standard::{ARGUE, PROOF, SUBTRACT};
use super::winning_move::{how_to_answer, one_move};
use super::{Difficulty, Exercise, Form, Kind, Role, Task, View};
use crate::band::Band;
use crate::game::{Look, Position};
use crate::phrase::Text;
use crate::problem::{Problem, Result};
use crate::sheet::{Blank, Block, Fill};

pub static EVERY_REPLY: Kind = Kind {
    name: "every-reply",
    about: "Answer each move from a cold position: a first proof.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[Need::TwoPlayers],
    settings: &[POOLED, SIZED, &[&EXAMPLE], EXERCISE],
    standards: &[&ARGUE, &PROOF, &SUBTRACT],
    make,
};

/// The most moves that anyone would want to answer.
const MOST_MOVES: usize = 40;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let starts = match task.literal()? {
        Some(starts) => starts,
        None => choose(task)?,
    };
    let options: Vec<Vec<Position>> = starts
        .iter()
        .map(|start| moves_to_answer(task, start))
        .collect::<Result<_>>()?;
    let total: usize = options.iter().map(Vec::len).sum();
    task.frame_around(&[&starts[..], &options.concat()].concat())?;
    if total > 6
        && matches!(task.view.look, Look::Counters | Look::Board(_))
        && task.band >= Band::From11
    {
        task.prefer_numbers()?;
    }

    let view = &task.view;
    let mut exercise = task.exercise(3 + total as u64);
    for (index, (start, options)) in starts.iter().zip(&options).enumerate() {
        let prompt = task
            .say("prompt")
            .with("start", view.name(start))
            .with("count", options.len());
        let how =
            if is_told_in_words(view) { task.say("how") } else { how_to_answer(view) };
        let prompt = Block::Prose(if task.band == Band::From5 {
            Text::lines([prompt, how])
        } else {
            Text::paragraph([prompt, how])
        });
        // A bar, a rectangle or a ring is easier seen than named.
        exercise.blocks.push(match view.look {
            look if matches!(look, Look::Chocolate | Look::Rectangle | Look::Diagram)
                || view.form() == Form::Ring =>
            {
                Block::Beside(
                    vec![prompt],
                    view.figure(view.scene(start, Default::default())),
                )
            }
            _ => prompt,
        });
        exercise.give(start);
        let mut cards = Vec::new();
        for to in options {
            let replies = task.solver.winning_moves(to)?;
            exercise.brief(view.brief(&replies));
            let item = json!({"position": start, "to": to, "winning_moves": replies});
            cards.push(exercise.item(
                to,
                item,
                winning_moves(&task.solver, view, to)?,
                reply(view, to, &replies),
            ));
        }
        let across = if is_told_in_words(view) && start.len() > 1 { 2 } else { 4 };
        if index == 0 {
            task.deal(&mut exercise, cards, across);
        } else {
            exercise.blocks.push(Block::cards(cards, across));
        }
        exercise.explain(task.say("conclusion").with("start", view.name(start)));
    }
    exercise.questions.extend(starts);
    Ok(exercise)
}

/// For the young, "I take 2 from both piles" means more than the 0 and 0 that it leaves.
fn is_told_in_words(view: &View) -> bool {
    view.band == Band::From8
        && view.look == Look::Counters
        && view.size.piles <= 2
        && view.can_be_marked()
}

fn reply(view: &View, position: &Position, replies: &[Position]) -> Vec<Block> {
    let mut blocks = one_move(view, position, replies);
    if is_told_in_words(view) {
        let taken = Fill::answer(replies.first().map(|to| view.taken(position, to)));
        let line = Block::line(
            view.say("answer-take").with("blank", Text::Blank(0)),
            vec![Blank::Rule(taken)],
        );
        blocks.splice(1.., [line]);
    }
    blocks
}

/// The moves from a start, in a tidy order: by the piles that they change, and then by how much.
fn moves_to_answer(task: &Task<'_>, start: &Position) -> Result<Vec<Position>> {
    let mut options: Vec<_> = task.rules.moves(start).take(MOST_MOVES + 1).collect();
    let flaw = match options.len() {
        _ if !task.solver.is_cold(start)? => {
            "is hot, so some move from it has no good reply"
        }
        0 => "has no moves to answer",
        1..=MOST_MOVES => {
            options.sort_by_key(|step| {
                let taken = start.taken(&task.rules.unsettled(start, &step.to));
                (
                    step.rule,
                    taken.iter().map(|&amount| amount == 0).collect::<Vec<_>>(),
                    taken,
                )
            });
            return Ok(options.into_iter().map(|step| step.to).collect());
        }
        _ => "has too many moves to answer",
    };
    Err(Problem::error(format!("{start} {flaw}"))
        .hint(format!("`every-reply` takes cold positions with up to {MOST_MOVES} moves, and `coldpress solve` tells which are cold"))
        .about(&["positions"]))
}

fn choose(task: &Task<'_>) -> Result<Vec<Position>> {
    let is_ambitious =
        task.settings.has("count") || task.difficulty() == Difficulty::Hard;
    let comfortable = task.band.pick([4, 6, 12, 15, 15]);
    let moves = |candidate: &Candidate| {
        task.rules.options(&candidate.faces[0]).take(MOST_MOVES + 1).count()
    };
    // In misère play a move can end the game, and then there is nothing to reply.
    let has_replies = |candidate: &Candidate| {
        task.rules
            .options(&candidate.faces[0])
            .all(|to| !task.rules.is_over(&to))
    };
    let provable = |pool: &'_ Pool| {
        let most = if is_ambitious { MOST_MOVES } else { 2 * comfortable };
        let cold = task.fair(pool).into_iter().filter(|candidate| candidate.is_cold());
        let cold = cold
            .filter(|candidate| {
                (2..=most).contains(&moves(candidate)) && has_replies(candidate)
            })
            .collect();
        task.ranked(cold)
            .into_iter()
            .map(|candidate| {
                (moves(candidate), candidate.class.clone(), task.face(candidate))
            })
            .collect::<Vec<_>>()
    };
    let wanted = Wanted { size: task.usual_size(), count: 1, least: 1 };
    let (pool, count) = task.pool(wanted, |pool| {
        Ok(Supply::of("cold position with a choice of moves", provable(pool).len()))
    })?;

    let aim = match task.difficulty() {
        Difficulty::Easy => 2..=comfortable / 2,
        Difficulty::Medium => comfortable / 2..=comfortable,
        Difficulty::Hard => comfortable + 1..=2 * comfortable,
    };
    let mut starts = provable(&pool);
    // Giving away a start that the sheet has already asked about may be a leak.
    starts.sort_by_key(|(moves, class, face)| {
        let miss =
            aim.start().saturating_sub(*moves) + 2 * moves.saturating_sub(*aim.end());
        (
            task.account.given.contains(class),
            miss,
            task.account.asked.contains(class),
            face.total() / 4,
        )
    });
    starts.truncate(count);
    starts.sort_by_key(|(moves, ..)| *moves);
    Ok(starts.into_iter().map(|(.., face)| face).collect())
}
