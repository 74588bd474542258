//! How a lesson ends: a discussion, and a question that shows who has understood.

use std::cmp::Reverse;

use super::briefing::Briefing;
use super::demonstration::{a_little_beyond, asked};
use super::version::Version;
use crate::activity::{Candidate, Workbench, lucky_guesses};
use crate::band::Band;
use crate::game::Position;
use crate::phrase::{Join, Text};
use crate::problem::Result;
use crate::view::reason::best_first;

/// So many of the smallest hot positions are looked at.
const MOST_TRIED: usize = 300;

/// How long the closing takes, in a lesson that may say how long it is.
pub fn minutes(length: Option<u64>) -> u64 {
    length.map_or(5, |length| (length / 8).clamp(1, 5))
}

/// What the teacher says and does to close the lesson.
pub fn words(
    game: &Briefing,
    versions: &[&Version<'_>],
    bench: &Workbench,
) -> Result<Text> {
    let view = &game.view;
    if view.rules.players > 2 {
        return Ok(view.say("closing-among-many").into());
    }

    let mut sentences = vec![view.say("closing-discussion")];
    // The youngest have no exercise in which to say what they have found.
    if view.band == Band::From5 && game.idea.kin.is_none() {
        let question = view.in_context(game.idea.say("ask"));
        sentences.insert(0, view.say("closing-gather").with("question", question));
    }
    if let Some(start) = check(game, versions, bench)? {
        let moves = best_first(view, bench.solver(&view.rules).winning_moves(&start)?);
        sentences.push(
            view.say("closing-check")
                .with("start", view.name(&start))
                .with("moves", view.names(&moves, Join::Or)),
        );
    }
    Ok(Text::paragraph(sentences))
}

/// A hot position that is new to the class, and that every version has led up to.
pub(super) fn check(
    Briefing { view, demonstration, .. }: &Briefing,
    versions: &[&Version<'_>],
    bench: &Workbench,
) -> Result<Option<Position>> {
    let rules = &view.rules;
    let solver = bench.solver(rules);
    let mut seen = asked(view, versions);
    seen.extend(demonstration.iter().map(|shown| rules.game.canonical(&shown.start)));

    // A square must be on the pupils' own board.
    let size =
        if view.look.is_board() { view.size } else { a_little_beyond(view, view.size) };
    let pool = bench.pool_of_any_length(rules, size)?;
    let mut starts: Vec<&Candidate> = pool.candidates.iter().collect();
    starts.retain(|start| !start.is_cold());
    starts.sort_by_key(|start| start.class.total());

    let is_known =
        |cold: &&Position| versions.iter().all(|one| one.learnt.has_cold(rules, cold));
    let mut ranked = Vec::new();
    for start in starts.into_iter().take(MOST_TRIED) {
        let moves = solver.winning_moves(&start.faces[0])?;
        let Some(known) = moves.iter().filter(is_known).map(Position::total).min() else {
            continue;
        };
        // The last discovery tells most, and one right answer is quickest to check.
        let cannot_be_lost = rules.options(&start.faces[0]).nth(moves.len()).is_none();
        let drawbacks = (
            start.is_quick || cannot_be_lost,
            seen.contains(&start.class),
            start.has_idle_part,
            lucky_guesses(&start.faces[0], &moves),
            Reverse(known),
            moves.len(),
        );
        ranked.push((drawbacks, &start.faces[0]));
    }
    let best = ranked.into_iter().min_by_key(|(drawbacks, _)| *drawbacks);
    Ok(best.map(|(_, start)| start.clone()))
}
