//! Why an answer is right, in a line.

use std::collections::{BTreeMap, BTreeSet};

use super::context::View;
use super::form::Form;
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::{Join, Phrase, Text};
use crate::problem::Result;
use crate::solve::Solver;

/// A cold position is explained by its replies if it has no more moves than this, and
/// they all lead to so few positions.
const MOST_MOVES: usize = 80;
const MOST_TARGETS: usize = 5;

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
        moves => Ok(view
            .say("why-moves")
            .with("moves", view.steps(position, moves))
            .into()),
    }
}

/// Why a position is cold: by the replies to its moves, and for older pupils by the
/// game's exact rule too.
fn why_cold(solver: &Solver, view: &View, position: &Position) -> Result<Text> {
    let options: Vec<Position> =
        view.rules.options(position).take(MOST_MOVES + 1).collect();
    let targets = Targets::find(solver, view, &options)?;
    let can_list = view.rules.game.board().keeps_its_piles()
        && (2..=MOST_MOVES).contains(&options.len())
        && targets.classes.len() <= MOST_TARGETS;

    let by_replies = if targets.classes.is_empty() {
        view.say("why-cold-forced")
    } else if can_list {
        targets.in_words(view)
    } else {
        one_exchange(solver, view, position, &options)?
    };

    let mut sentences = vec![by_replies];
    if let Some(exact) = view.rules.exact()
        && view.band >= Band::From13
    {
        sentences.push(exact.why(position));
    }
    Ok(Text::paragraph(sentences))
}

/// A few cold positions, one of which can be reached after any move.
struct Targets {
    classes: BTreeSet<Position>,
    /// Whether some reply reaches only a mirror image of one.
    is_mirrored: bool,
}

impl Targets {
    fn find(solver: &Solver, view: &View, options: &[Position]) -> Result<Self> {
        let rules = &view.rules;
        let mut classes = BTreeSet::new();
        let mut is_mirrored = view.form() == Form::Ring;
        for option in options {
            let replies = solver.winning_moves(option)?;
            let reached: Vec<Position> =
                replies.iter().map(|reply| rules.game.canonical(reply)).collect();
            if !reached.iter().any(|class| classes.contains(class)) {
                classes.extend(reached.first().cloned());
            }
            if !replies
                .iter()
                .any(|reply| classes.contains(reply) || rules.is_over(reply))
            {
                is_mirrored = true;
            }
        }
        Ok(Self { classes, is_mirrored })
    }

    fn in_words(self, view: &View) -> Phrase {
        let (ends, live): (Vec<Position>, Vec<Position>) = self
            .classes
            .into_iter()
            .partition(|target| view.rules.is_over(target));
        let key = if live.is_empty() { "why-cold-finish" } else { "why-cold-replies" };
        view.say(key)
            .with("targets", view.names(&live, Join::Or))
            .with("order", view.mirror_note(self.is_mirrored))
            .with("ends", !ends.is_empty())
    }
}

/// One move from a cold position and its reply, to stand for them all.
fn one_exchange(
    solver: &Solver,
    view: &View,
    position: &Position,
    options: &[Position],
) -> Result<Phrase> {
    let mut exchanges = Vec::new();
    for option in options {
        for reply in solver.winning_moves(option)? {
            exchanges.push((option, reply));
        }
    }
    // The reply that leaves most is the least obvious.
    let (option, reply) = exchanges
        .into_iter()
        .max_by_key(|(_, reply)| reply.total())
        .unwrap_or((position, position.clone()));
    let key = if options.len() == 1 { "why-cold-only" } else { "why-cold-example" };
    Ok(view
        .say(key)
        .with("move", view.name(option))
        .with("reply", view.name(&reply)))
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
