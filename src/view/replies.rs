//! The replies that show a position to be cold, in words.

use std::collections::{BTreeMap, BTreeSet};

use super::context::View;
use crate::game::Position;
use crate::phrase::{Join, Text};
use crate::problem::Result;
use crate::solve::Solver;

/// So many different moves are each named, with their reply.
const MOST_NAMED: usize = 14;

/// Of more moves than that, only the replies' ends are named. There may be so many.
const MOST_ENDS: usize = 8;

/// No more moves than this are looked at.
const MOST_MOVES: usize = 200;

/// Where a reply leads: to a class of cold positions, or to the end of the game.
type End = Option<Position>;

/// How to answer every move from a cold position.
pub fn replies(solver: &Solver, view: &View, cold: &Position) -> Result<Text> {
    let rules = &view.rules;
    let mut moves: Vec<Position> = rules.options(cold).take(MOST_MOVES + 1).collect();
    let is_all = moves.len() <= MOST_MOVES;
    let count = moves.len();
    let mut seen = BTreeSet::new();
    moves.retain(|to| seen.insert(rules.game.canonical(to)));

    let by_end = gather(solver, view, &moves)?;
    if is_all && moves.len() <= MOST_NAMED {
        let mut sentences = move_by_move(view, by_end);
        if moves.len() < count {
            sentences.push(view.say("why-reply-mirrored").into());
        }
        return Ok(Text::paragraph(sentences));
    }

    let ends: Vec<Position> = by_end.keys().flatten().cloned().collect();
    let sentence = view
        .say("why-reply-ends")
        .with("finishes", by_end.contains_key(&None))
        .with("count", ends.len())
        .with("ends", view.names(&ends[..ends.len().min(MOST_ENDS)], Join::Or))
        .with("more", !is_all || ends.len() > MOST_ENDS);
    Ok(sentence.into())
}

/// Sorts moves by where their replies lead. A reply finishes the game if it can, or else
/// follows the game's idea, and leads where others do.
fn gather(
    solver: &Solver,
    view: &View,
    moves: &[Position],
) -> Result<BTreeMap<End, Vec<Position>>> {
    let rules = &view.rules;
    let pattern = rules.own_idea(view.band).and_then(|idea| idea.pattern);
    let mut by_end: BTreeMap<End, Vec<Position>> = BTreeMap::new();
    for from in moves {
        let end = |to: &Position| (!rules.is_over(to)).then(|| rules.game.canonical(to));
        let best = solver.winning_moves(from)?.into_iter().min_by_key(|to| {
            let follows_idea = pattern.as_ref().is_some_and(|pattern| pattern.holds(to));
            (
                !rules.is_over(to),
                !follows_idea,
                !by_end.contains_key(&end(to)),
                to.total(),
            )
        });
        by_end
            .entry(best.as_ref().and_then(end))
            .or_default()
            .push(from.clone());
    }
    Ok(by_end)
}

/// A sentence for each end, that names the moves which lead to it.
fn move_by_move(view: &View, by_end: BTreeMap<End, Vec<Position>>) -> Vec<Text> {
    let mut sentences = Vec::new();
    for (end, moves) in by_end {
        let sentence = match end {
            Some(to) => view.say("why-reply-leave").with("to", view.name(&to)),
            None => view.say("why-reply-finish"),
        };
        sentences.push(sentence.with("moves", view.names(&moves, Join::Or)).into());
    }
    sentences
}
