//! What pupils will claim, each with a position that settles it. A claim that happens to
//! be true of the lesson's game is left out.

use super::handout::teacher_section;
use crate::activity::{Candidate, Workbench};
use crate::game::Position;
use crate::lesson::Lesson;
use crate::phrase::{Phrase, Text};
use crate::problem::Result;
use crate::sheet::{Block, Section, TableStyle};
use crate::view::{Form, View};

/// The lesson's own claims and replies, or else the usual ones for a game.
pub fn section(lesson: &Lesson, view: &View, bench: &Workbench) -> Result<Section> {
    let mut rows = Vec::new();
    for (claim, reply) in &lesson.teacher.listen_for {
        rows.push(row(claim.clone(), reply.clone()));
    }
    if rows.is_empty() {
        for Exchange { claim, reply } in usual_exchanges(view, bench)? {
            rows.push(row(claim, reply));
        }
    }
    let table = Block::table(TableStyle::Glossary, rows);
    Ok(teacher_section(Some("guide-listen"), vec![table]))
}

fn row(claim: impl Into<Text>, reply: impl Into<Text>) -> Vec<Text> {
    vec![Phrase::new("quoted").with("text", claim).into(), reply.into()]
}

/// What a pupil says, and what the teacher answers.
struct Exchange {
    claim: Phrase,
    reply: Phrase,
}

impl Exchange {
    fn new(view: &View, key: &str) -> Self {
        Self {
            claim: view.say(format!("claim-{key}")),
            reply: view.say(format!("claim-{key}-reply")),
        }
    }

    /// Gives the reply a position or a move to point to.
    fn citing(self, name: &'static str, example: Text) -> Self {
        Self { reply: self.reply.with(name, example), ..self }
    }
}

fn usual_exchanges(view: &View, bench: &Workbench) -> Result<Vec<Exchange>> {
    let exchange = |key| Exchange::new(view, key);
    if view.rules.players > 2 {
        return Ok(vec![exchange("ganging-up"), exchange("won-once")]);
    }

    // The best examples are small, but take more than one move.
    let pool = bench.pool(&view.rules, view.size)?;
    let mut examples: Vec<&Candidate> = pool
        .candidates
        .iter()
        .filter(|candidate| !candidate.has_idle_part)
        .collect();
    examples.sort_by_key(|candidate| (candidate.is_quick, candidate.class.total()));
    let (mut colds, mut hots) = (Vec::new(), Vec::new());
    for candidate in examples {
        let side = if candidate.is_cold() { &mut colds } else { &mut hots };
        side.push(&candidate.faces[0]);
    }

    let mut exchanges = Vec::new();
    if let Some(cold) = colds.first() {
        exchanges.push(exchange("first-wins").citing("cold", view.name(cold)));
    }
    exchanges.push(exchange("won-once"));
    exchanges.push(exchange("lost-once"));

    if view.form() == Form::Piles
        && let Some(hot) =
            hots.iter().find(|hot| matches!(hot[..], [x, y] if x == y && x > 2))
    {
        let winning = bench.solver(&view.rules).winning_moves(hot)?;
        exchanges.push(
            exchange("equal-piles")
                .citing("hot", view.name(hot))
                .citing("move", view.steps(hot, &winning[..1])),
        );
    }
    if !view.rules.game.board().is_diagram()
        && let Some((cold, hot)) = alike_in_parity(&colds, &hots)
    {
        exchanges.push(
            exchange("odd-even")
                .citing("cold", view.name(cold))
                .citing("hot", view.name(hot)),
        );
    }
    Ok(exchanges)
}

/// A cold position and a hot one whose piles are odd and even in the same places.
fn alike_in_parity<'p>(
    colds: &[&'p Position],
    hots: &[&'p Position],
) -> Option<(&'p Position, &'p Position)> {
    let parity = |position: &Position| -> Vec<u64> {
        position.iter().map(|pile| pile % 2).collect()
    };
    colds.iter().find_map(|&cold| {
        let hot = hots.iter().find(|hot| parity(hot) == parity(cold))?;
        Some((cold, *hot))
    })
}
