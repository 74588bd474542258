//! `say-it`: list the cold positions found so far, and state their pattern.
//!
//! From here on the sheet may ask anything that the pattern settles. Where the game
//! varies another, the question is how the two compare.

use serde_json::json;

use super::mirror::MIRROR;
use crate::activity::exercise::Exercise;
use crate::activity::item::{Answer, Basis, Item};
use crate::activity::kind::{Kind, Role};
use crate::activity::ladder::{Climb, Scope};
use crate::activity::need::Need;
use crate::activity::settings::EXERCISE;
use crate::activity::standard::{PATTERNS, REGULARITY, STRUCTURE};
use crate::activity::task::Task;
use crate::band::Band;
use crate::game::{Idea, Ruleset, catalogue};
use crate::phrase::{Join, Phrase, Text};
use crate::problem::Result;
use crate::setting::Settings;
use crate::view::View;
use crate::view::reason::smallest_cold;

pub static SAY_IT: Kind = Kind {
    name: "say-it",
    about: "List the cold positions found so far, and state their pattern.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::TwoPlayers],
    is_seeded: false,
    climb: Climb::Free,
    settings: &[EXERCISE],
    standards: &[&STRUCTURE, &REGULARITY, &PATTERNS],
    make,
};

/// A pattern shows in no fewer positions than this.
const FEWEST: usize = 2;

/// So many fit on a line.
const MOST_LISTED: usize = 4;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    // The easy level finds fewer, and a mirror shows the pattern without finding any.
    let has_help = task.is_eased() || task.account.count(&MIRROR) > 0;
    let found = task.evidence(if has_help { 1 } else { FEWEST })?;
    let listed = &found[..found.len().min(MOST_LISTED)];
    task.frame_around(listed)?;

    let (view, idea) = (&task.view, task.idea());
    let mut exercise = task.exercise(5);
    task.prompt_about_cold(&mut exercise, task.say("prompt"));
    let facts = json!({"position": listed[0], "cold": true, "examples": found});
    let item = Item::new(&listed[0], Answer::AllOf(listed.to_vec()), facts)
        .resting_on(Basis::Positions(listed.to_vec()))
        .asking(view, Text::Blank(0));
    for block in item.question.clone() {
        exercise.push(block);
    }
    exercise.items.push(item);

    exercise.prompt(question(task, idea)?);
    let discovery: Text = view.in_context(idea.say("discovery")).into();
    let cold = task.say("reason").with("cold", view.names(&found, Join::And));
    exercise.explain(Text::paragraph([cold.into(), discovery.clone()]));
    task.writing(&mut exercise, task.band.pick([2, 2, 2, 2, 3]), Some(discovery));

    exercise.positions = listed.to_vec();
    exercise.hints = task.hints_of_idea();
    if idea.pattern.is_some() {
        exercise.establishes.rule = Some(Scope::Pattern);
    }
    Ok(exercise)
}

/// The idea's own question, which may set the cold positions of another game beside these.
fn question(task: &Task<'_>, idea: &Idea) -> Result<Phrase> {
    let mut question = task.view.in_context(idea.say("ask"));
    if let Some(name) = idea.kin {
        let kin = Ruleset::new(catalogue::find(name)?, &Settings::default())?;
        let size = kin.idea(task.band).size;
        let view = View::new(&kin, task.band, size, None)?;
        let theirs = smallest_cold(
            &task.bench.solver(&kin),
            size,
            task.band.pick([2, 2, 3, 3, 3]),
        )?;
        question = question
            .with("kin", view.game_name())
            .with("theirs", view.names(&theirs, Join::And));
    }
    Ok(question)
}
