//! `winning-move`: find a move that wins, or all of them.

use std::collections::BTreeSet;

use super::need::Need;
use super::pool::{Candidate, Pool};
use super::reason::winning_moves;
use super::sample::{Supply, Wanted};
use super::settings::{EXAMPLE, EXERCISE, POOLED, SIZED};
use super::standard::{COORDINATES, PERSEVERE, STRUCTURE, SUBTRACT};
use super::{Exercise, Kind, Role, Task, View};
use crate::band::Band;
use crate::game::{Look, Position};
use crate::phrase::{Join, Phrase, Text};
use crate::problem::Result;
use crate::setting::{Setting, Shape};
use crate::sheet::{Blank, Block, Fill};

static ALL: Setting = Setting::new("all", Shape::Flag, "ask for every winning move");

pub static WINNING_MOVE: Kind = Kind {
    name: "winning-move",
    about: "Find a winning move, or every one.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[Need::TwoPlayers],
    settings: &[POOLED, SIZED, &[&ALL, &EXAMPLE], EXERCISE],
    standards: &[&PERSEVERE, &STRUCTURE, &SUBTRACT, &COORDINATES],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let positions = match task.literal()? {
        Some(positions) => positions,
        None => choose(task)?,
    };
    let solutions = positions
        .iter()
        .map(|position| task.solver.winning_moves(position))
        .collect::<Result<Vec<_>>>()?;
    let caution = solutions.iter().any(Vec::is_empty).then(|| task.say("prompt-none"));
    let (view, wants_all) = (&task.view, task.settings.flag("all"));
    let mut exercise = task.exercise(1 + 2 * positions.len() as u64);
    let prompt = if wants_all {
        vec![task.say("prompt-all")]
    } else {
        vec![task.say("prompt"), how_to_answer(view)]
    };
    exercise.prompt(Text::lines(prompt.into_iter().chain(caution)));
    let mut cards = Vec::new();
    for (index, (position, moves)) in positions.iter().zip(solutions).enumerate() {
        if index == 0 && task.wants_example() {
            moves.iter().for_each(|cold| exercise.give(cold));
        }
        exercise.brief(if wants_all && !moves.is_empty() {
            view.names(&moves, Join::And)
        } else {
            view.brief(&moves)
        });
        let blocks = if wants_all {
            every_move(view, position, &moves)
        } else {
            one_move(view, position, &moves)
        };
        cards.push(exercise.item(
            position,
            task.solver.item(position)?,
            winning_moves(&task.solver, view, position)?,
            blocks,
        ));
    }
    task.deal(&mut exercise, cards, if wants_all { 2 } else { 3 });
    Ok(exercise)
}

/// Tells the pupil how to show a move on the cards of [`one_move`].
pub fn how_to_answer(view: &View) -> Phrase {
    view.say(if view.can_be_marked() { "answer-by-marking" } else { "answer-by-writing" })
}

/// A card's blocks for finding one of `moves`. The key marks the first and mentions the others.
pub fn one_move(view: &View, position: &Position, moves: &[Position]) -> Vec<Block> {
    let marked = Fill::answer(moves.first().map(|first| vec![first.clone()]));
    let mut blocks = vec![Block::Figure(view.figure(view.scene(position, marked)))];
    if !view.is_told_by_marks() {
        blocks.push(Block::Line(view.blank(position.len(), moves.first())));
    }
    let remark = match moves {
        [] => Some(view.say(if view.rules.is_over(position) {
            "remark-over"
        } else {
            "remark-no-move"
        })),
        [_] => None,
        // The pupil marks what goes, so the key must not name what stays.
        [_, others @ ..] if view.is_told_by_marks() && view.look == Look::Diagram => {
            let actions = others.iter().map(|to| view.action(position, to));
            Some(
                view.say("remark-others")
                    .with("others", Text::list(Join::OrElse, actions)),
            )
        }
        [_, others @ ..] => {
            Some(view.say("remark-others").with("others", view.names(others, Join::Or)))
        }
    };
    blocks.push(Block::Remark(Fill::answer(remark.map(Text::from))));
    blocks
}

/// The same for finding them all. One rule serves, since a box for each would tell how many.
fn every_move(view: &View, position: &Position, moves: &[Position]) -> Vec<Block> {
    let answer = if moves.is_empty() {
        view.say("remark-no-move").into()
    } else {
        view.names(moves, Join::Comma)
    };
    let marked =
        if view.look.is_board() { Fill::Answer(moves.to_vec()) } else { Fill::Empty };
    let line = Block::line(
        view.say("answer-leave").with("blank", Text::Blank(0)),
        vec![Blank::Rule(Fill::Answer(answer))],
    );
    vec![Block::Figure(view.figure(view.scene(position, marked))), line]
}

/// Hot positions, easiest first, whose winning moves differ in where they lead and how they go.
fn choose(task: &mut Task<'_>) -> Result<Vec<Position>> {
    fn hot<'p>(task: &Task<'_>, pool: &'p Pool) -> Vec<&'p Candidate> {
        task.fair(pool)
            .into_iter()
            .filter(|candidate| !candidate.is_cold())
            .collect()
    }
    let wants_all = task.settings.flag("all");
    let count = if wants_all { 4 } else { task.band.pick([2, 3, 3, 6, 6]) };
    let wanted = Wanted { size: task.usual_size(), count, least: 2 };
    let (pool, count) =
        task.pool(wanted, |pool| Ok(Supply::of("hot position", hot(task, pool).len())))?;

    let mut shortlist = Vec::new();
    for candidate in task
        .ranked(task.graded(hot(task, &pool), count))
        .into_iter()
        .take(8 * count)
    {
        let position = task.face(candidate);
        shortlist.push((Solution::of(task, &position)?, candidate, position));
    }
    let mut chosen: Vec<(Solution, &Candidate, Position)> = Vec::new();
    while chosen.len() < count && !shortlist.is_empty() {
        let likeness = |(solution, candidate, _): &(Solution, &Candidate, Position)| {
            let alike = |same: &dyn Fn(&Solution) -> bool| {
                chosen.iter().filter(|(other, ..)| same(other)).count()
            };
            let targets = alike(&|other| !other.targets.is_disjoint(&solution.targets));
            let ways = alike(&|other| other.ways == solution.ways);
            let numbers =
                if wants_all { alike(&|other| other.count == solution.count) } else { 0 };
            (
                candidate.has_idle_part,
                task.account.used.contains(&candidate.class),
                targets + ways + 2 * numbers,
            )
        };
        let freshest = (0..shortlist.len())
            .min_by_key(|&index| likeness(&shortlist[index]))
            .unwrap_or(0);
        chosen.push(shortlist.remove(freshest));
    }
    chosen.sort_by_key(|(_, candidate, _)| candidate.hardness / 1000);
    let positions: Vec<Position> =
        chosen.into_iter().map(|(.., position)| position).collect();
    task.frame_chosen(pool.size, &positions)?;
    Ok(positions)
}

/// What the winning moves from a position are like.
struct Solution {
    count: usize,
    targets: BTreeSet<Position>,
    /// For each move, how many piles it changes or, with one pile, how many it takes.
    ways: BTreeSet<u64>,
}

impl Solution {
    fn of(task: &Task<'_>, position: &Position) -> Result<Self> {
        let moves = task.solver.winning_moves(position)?;
        let way = |to: &Position| match &position
            .taken(&task.rules.unsettled(position, to))[..]
        {
            [amount] => *amount,
            amounts => amounts.iter().filter(|&&amount| amount > 0).count() as u64,
        };
        let targets = moves.iter().map(|to| task.rules.game.canonical(to)).collect();
        Ok(Self {
            count: moves.len(),
            targets,
            ways: moves.iter().map(way).collect(),
        })
    }
}
