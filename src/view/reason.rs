//! Why an answer is right, in a line.

use std::collections::BTreeSet;

use super::context::View;
use super::replies::replies;
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::{Join, Phrase, Text};
use crate::problem::Result;
use crate::solve::Solver;

/// With more moves than this, a cold position is better explained by its pattern.
const FEW_MOVES: usize = 8;

/// Who wins from a position, and why.
pub fn verdict(solver: &Solver, view: &View, position: &Position) -> Result<Text> {
    if view.rules.is_over(position) {
        let winner = view.player(solver.winner(position)?);
        return Ok(view.say("why-over").with("winner", winner).into());
    }
    if view.rules.players > 2 {
        return among_many(solver, view, position);
    }
    if solver.is_cold(position)? {
        return why_cold(solver, view, position);
    }
    let moves = winning_moves(solver, view, position)?;
    Ok(view.say("why-hot").with("moves", moves).into())
}

/// Every winning move as a sentence, or why there is none.
pub fn winning_moves(solver: &Solver, view: &View, position: &Position) -> Result<Text> {
    match &solver.winning_moves(position)?[..] {
        [] if view.rules.is_over(position) => verdict(solver, view, position),
        [] => Ok(Text::paragraph([
            view.say("remark-no-move").into(),
            why_cold(solver, view, position)?,
        ])),
        moves => {
            let steps = view.steps(position, &best_first(view, moves.to_vec()));
            Ok(view.say("why-moves").with("moves", steps).into())
        }
    }
}

/// Winning moves, with those first that finish the game or follow its idea.
pub fn best_first(view: &View, mut moves: Vec<Position>) -> Vec<Position> {
    if moves.len() > 1 {
        let pattern = view.rules.own_idea(view.band).and_then(|idea| idea.pattern);
        moves.sort_by_key(|to| {
            let follows_idea = pattern.as_ref().is_some_and(|pattern| pattern.holds(to));
            (!view.rules.is_over(to), !follows_idea)
        });
    }
    moves
}

/// Why a position is cold: by the game's idea where that is shorter, or else by the
/// replies to its moves. Older pupils get the game's exact rule too.
fn why_cold(solver: &Solver, view: &View, position: &Position) -> Result<Text> {
    let rules = &view.rules;
    let idea = rules.own_idea(view.band).filter(|idea| {
        idea.pattern.as_ref().is_some_and(|pattern| pattern.holds(position))
    });
    let has_many_moves = rules.options(position).nth(FEW_MOVES).is_some();

    let mut sentences: Vec<Text> = vec![view.say("why-cold").into()];
    match idea {
        Some(idea) if has_many_moves => {
            let [breaks, mends] = ["breaks", "mends"].map(|half| idea.say(half));
            let by_idea = Phrase::new("why-cold-idea").with("breaks", breaks);
            sentences.push(view.in_context(by_idea.with("mends", mends)).into());
        }
        _ => sentences.push(replies(solver, view, position)?),
    }
    if let Some(exact) = rules.exact()
        && view.band >= Band::From13
    {
        sentences.push(exact.why(position).into());
    }
    Ok(Text::paragraph(sentences))
}

/// With three or more players, the reason is a game in which everyone does their best.
fn among_many(solver: &Solver, view: &View, position: &Position) -> Result<Text> {
    const MOST_TURNS: usize = 6;
    let mut turns = Vec::new();
    let mut now = position.clone();
    while turns.len() < MOST_TURNS {
        let mut best = Vec::new();
        for to in solver.best_moves(&now)? {
            best.push((solver.value(&to)?.length, to));
        }
        let Some((_, next)) = best.into_iter().min() else { break };
        let mover = view.player(turns.len() % view.rules.players);
        turns.push(
            view.say("why-turn")
                .with("player", mover)
                .with("to", view.name(&next)),
        );
        now = next;
    }
    let winner = solver.winner(position)?;
    Ok(view
        .say("why-winner")
        .with("winner", view.player(winner))
        .with("seat", winner)
        .with("turns", Text::list(Join::Semicolon, turns))
        .with("finished", view.rules.is_over(&now))
        .into())
}

/// The first `most` cold positions of a size that are worth naming, each once for all its
/// mirror images.
pub fn smallest_cold(solver: &Solver, size: Size, most: usize) -> Result<Vec<Position>> {
    let (rules, game) = (&solver.rules, &solver.rules.game);
    let mut cold = BTreeSet::new();
    for position in game.starts(size) {
        if rules.check(&position).is_ok()
            && !rules.is_over(&position)
            && solver.is_cold(&position)?
        {
            let class = game.canonical(&position);
            cold.insert((game.has_idle_part(&class), class.total(), class));
        }
    }
    Ok(cold.into_iter().take(most).map(|(.., class)| class).collect())
}
