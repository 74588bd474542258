//! The game that the teacher plays against a volunteer, to show the rules and to win.

use std::collections::BTreeSet;

use super::version::Version;
use crate::activity::{Candidate, Workbench};
use crate::game::{Position, Size};
use crate::phrase::Phrase;
use crate::problem::Result;
use crate::view::View;
use crate::view::reason::best_first;

/// A game of so many moves shows each rule, and is soon over.
const MOVES: u64 = 5;

/// A teacher can keep an eye on so many cold positions while she plays.
const MOST_TO_LEAVE: usize = 4;

/// So many of the likeliest starts are tried.
const MOST_TRIED: usize = 60;

/// A start from which the teacher wins.
pub struct Demonstration {
    pub start: Position,
    pub first_move: Position,
    /// The classes of cold positions that are enough to win by, whatever the volunteer
    /// does.
    pub to_leave: Vec<Position>,
}

impl Demonstration {
    /// A short game that no version asks about, if there is one.
    pub fn find(
        view: &View,
        versions: &[&Version<'_>],
        bench: &Workbench,
    ) -> Result<Option<Self>> {
        let rules = &view.rules;
        if rules.players > 2 {
            return Ok(None);
        }
        let asked = asked(view, versions);
        let usual = rules.game.size(view.band);
        let size = Size { max: view.size.max.min(usual.max), ..view.size };
        let pool = bench.pool_of_any_length(rules, size)?;

        let mut starts: Vec<&Candidate> = pool.candidates.iter().collect();
        starts.retain(|start| !start.is_cold() && !asked.contains(&start.class));
        starts.sort_by_key(|start| {
            let length = start.depth().abs_diff(MOVES);
            (start.is_trivial(), length, start.class.total())
        });

        let arguer = bench.arguer(rules);
        for start in starts.into_iter().take(MOST_TRIED) {
            let start = &start.faces[..1];
            let Some(to_leave) = arguer.within(start, &BTreeSet::new(), MOST_TO_LEAVE)
            else {
                continue;
            };
            let moves = best_first(view, bench.solver(rules).winning_moves(&start[0])?);
            let first_move = moves.into_iter().find(|to| {
                rules.is_over(to) || to_leave.contains(&rules.game.canonical(to))
            });
            if let Some(first_move) = first_move {
                return Ok(Some(Self { start: start[0].clone(), first_move, to_leave }));
            }
        }
        Ok(None)
    }

    /// What the teacher says and does.
    pub fn teaching(&self, view: &View) -> Phrase {
        view.say("rules-teaching")
            .with("start", view.name(&self.start))
            .with("move", view.step(&self.start, &self.first_move))
    }
}

/// The classes of all the positions of a game that the versions print.
pub fn asked(view: &View, versions: &[&Version<'_>]) -> BTreeSet<Position> {
    let rules = &view.rules;
    versions
        .iter()
        .flat_map(|version| &version.exercises)
        .filter(|exercise| exercise.view.rules.identity == rules.identity)
        .flat_map(|exercise| &exercise.positions)
        .map(|position| rules.game.canonical(position))
        .collect()
}
