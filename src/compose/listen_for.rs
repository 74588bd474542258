//! What pupils will claim, each with a position that settles it. A claim that happens to be true of
//! the lesson's game is left out.

use crate::activity::{Candidate, Workbench};
use crate::game::Position;
use crate::phrase::{Phrase, Text};
use crate::problem::Result;
use crate::view::{Form, View};

/// Claims and their replies.
pub fn exchanges(view: &View, bench: &Workbench) -> Result<Vec<(Text, Text)>> {
    let exchange = |key: &str, dress: &dyn Fn(Phrase) -> Phrase| -> (Text, Text) {
        (
            view.say(format!("claim-{key}")).into(),
            dress(view.say(format!("claim-{key}-reply"))).into(),
        )
    };
    if view.rules.players > 2 {
        return Ok(vec![
            exchange("ganging-up", &|reply| reply),
            exchange("won-once", &|reply| reply),
        ]);
    }
    let (pool, solver) = (bench.pool(&view.rules, view.size)?, bench.solver(&view.rules));
    let mut candidates: Vec<&Candidate> = pool
        .candidates
        .iter()
        .filter(|candidate| !candidate.has_idle_part)
        .collect();
    candidates.sort_by_key(|candidate| (candidate.is_quick, candidate.class.total()));
    let of = |is_cold: bool| {
        candidates
            .iter()
            .filter(move |candidate| candidate.is_cold() == is_cold)
            .map(|candidate| &candidate.faces[0])
    };

    let mut exchanges = Vec::new();
    if let Some(cold) = of(true).next() {
        exchanges
            .push(exchange("first-wins", &|reply| reply.with("cold", view.name(cold))));
    }
    exchanges.push(exchange("won-once", &|reply| reply));
    exchanges.push(exchange("lost-once", &|reply| reply));

    let is_equal_pair =
        |position: &&Position| matches!(position[..], [x, y] if x == y && x > 2);
    if let Some(hot) =
        of(false).find(is_equal_pair).filter(|_| view.form() == Form::Piles)
    {
        let winning = solver.winning_moves(hot)?;
        exchanges.push(exchange("equal-piles", &|reply| {
            reply
                .with("hot", view.name(hot))
                .with("move", view.steps(hot, &winning[..1]))
        }));
    }
    let parity =
        |position: &Position| position.iter().map(|pile| pile % 2).collect::<Vec<u64>>();
    let mixed = of(true).find_map(|cold| {
        Some((cold, of(false).find(|hot| parity(hot) == parity(cold))?))
    });
    if let Some((cold, hot)) = mixed.filter(|_| !view.rules.game.board().is_diagram()) {
        exchanges.push(exchange("odd-even", &|reply| {
            reply.with("cold", view.name(cold)).with("hot", view.name(hot))
        }));
    }
    Ok(exchanges)
}
