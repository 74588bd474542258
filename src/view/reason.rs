//! Why an answer is right, in a line.

use std::collections::{BTreeMap, BTreeSet};

use super::context::View;
use super::form::Form;
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::{Join, Text};
use crate::problem::Result;
use crate::solve::Solver;

/// A cold position is explained by its replies if it has no more moves than this, and they all lead
/// to so few positions.
const MOST_MOVES: usize = 80;
const MOST_TARGETS: usize = 5;

/// Who wins from a position, and why.
pub fn verdict(solver: &Solver, view: &View, position: &Position) -> Result<Text> {
    if view.rules.is_over(position) {
        return Ok(view
            .say("why-over")
            .with("winner", view.player(solver.winner(position)?))
            .into());
    }
    if view.rules.players > 2 {
        return among_many(solver, view, position);
    }
    if solver.is_cold(position)? {
        return why_cold(solver, view, position);
    }
    Ok(view
        .say("why-hot")
        .with("moves", winning_moves(solver, view, position)?)
        .into())
}

/// Every winning move as a sentence, or why there is none.
pub fn winning_moves(solver: &Solver, view: &View, position: &Position) -> Result<Text> {
    match &solver.winning_moves(position)?[..] {
        [] if view.rules.is_over(position) => verdict(solver, view, position),
        [] => Ok(Text::paragraph([
            view.say("remark-no-move").into(),
            why_cold(solver, view, position)?,
        ])),
        moves => Ok(view
            .say("why-moves")
            .with("moves", view.steps(position, moves))
            .into()),
    }
}

fn why_cold(solver: &Solver, view: &View, position: &Position) -> Result<Text> {
    let options: Vec<Position> =
        view.rules.options(position).take(MOST_MOVES + 1).collect();
    let (mut targets, mut is_mirrored) = (BTreeSet::new(), view.form() == Form::Ring);
    for option in &options {
        let replies = solver.winning_moves(option)?;
        let classes: Vec<Position> =
            replies.iter().map(|reply| view.rules.game.canonical(reply)).collect();
        if !classes.iter().any(|class| targets.contains(class)) {
            targets.extend(classes.first().cloned());
        }
        is_mirrored |= !replies
            .iter()
            .any(|reply| targets.contains(reply) || view.rules.is_over(reply));
    }
    let is_symmetric = view.rules.game.board().keeps_its_piles();
    let by_replies = match &options[..] {
        _ if targets.is_empty() => view.say("why-cold-forced"),
        [_, _, ..]
            if is_symmetric
                && options.len() <= MOST_MOVES
                && targets.len() <= MOST_TARGETS =>
        {
            let (ends, live): (Vec<Position>, Vec<Position>) =
                targets.into_iter().partition(|target| view.rules.is_over(target));
            let key =
                if live.is_empty() { "why-cold-finish" } else { "why-cold-replies" };
            view.say(key)
                .with("targets", view.names(&live, Join::Or))
                .with("order", view.mirror_note(is_mirrored))
                .with("ends", !ends.is_empty())
        }
        _ => {
            // The reply that leaves most is the least obvious.
            let mut exchanges = Vec::new();
            for option in &options {
                exchanges.extend(
                    solver
                        .winning_moves(option)?
                        .into_iter()
                        .map(|reply| (option, reply)),
                );
            }
            let (option, reply) = exchanges
                .into_iter()
                .max_by_key(|(_, reply)| reply.total())
                .unwrap_or((position, position.clone()));
            let key =
                if options.len() == 1 { "why-cold-only" } else { "why-cold-example" };
            view.say(key)
                .with("move", view.name(option))
                .with("reply", view.name(&reply))
        }
    };
    let by_rule = view
        .rules
        .exact()
        .filter(|_| view.band >= Band::From13)
        .map(|exact| exact.why(position));
    Ok(Text::paragraph([by_replies].into_iter().chain(by_rule)))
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

/// Every move from a cold position with a reply to it, gathered by where the reply leads.
pub fn replies(solver: &Solver, view: &View, cold: &Position) -> Result<Text> {
    let rules = &view.rules;
    let mut by_target: BTreeMap<Option<Position>, Vec<Position>> = BTreeMap::new();
    let mut seen = BTreeSet::new();
    for option in rules.options(cold) {
        if !seen.insert(rules.game.canonical(&option)) {
            continue;
        }
        let moves = solver.winning_moves(&option)?;
        let reply = moves.iter().min_by_key(|to| (!rules.is_over(to), to.total()));
        let target = reply
            .filter(|to| !rules.is_over(to))
            .map(|to| rules.game.canonical(to));
        by_target.entry(target).or_default().push(option);
    }

    let sentence = |(target, options): (Option<Position>, Vec<Position>)| {
        let sentence = match target {
            Some(target) => view.say("why-reply-leave").with("to", view.name(&target)),
            None => view.say("why-reply-finish"),
        };
        sentence.with("moves", view.names(&options, Join::Or))
    };
    Ok(Text::paragraph(by_target.into_iter().map(sentence)))
}
