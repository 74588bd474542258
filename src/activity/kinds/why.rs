//! `why`: convince a doubter that the discovery always wins.
//!
//! With a pattern, the argument has two halves: every move breaks it, and one move mends
//! it. With none, it is one cold position and a reply to each of its moves.

use serde_json::json;

use crate::activity::exercise::Exercise;
use crate::activity::item::{Answer, Item};
use crate::activity::kind::{Kind, Role};
use crate::activity::ladder::Climb;
use crate::activity::need::Need;
use crate::activity::settings::{EXERCISE, LINES};
use crate::activity::standard::{ARGUE, PROOF};
use crate::activity::task::Task;
use crate::band::Band;
use crate::game::Position;
use crate::phrase::Text;
use crate::problem::Result;
use crate::sheet::{Block, Fill};
use crate::view::replies::replies;

pub static WHY: Kind = Kind {
    name: "why",
    about: "Convince a doubter that the discovery always wins.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::TwoPlayers],
    is_seeded: false,
    climb: Climb::Free,
    settings: &[EXERCISE],
    standards: &[&ARGUE, &PROOF],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let found = task.evidence(1)?;
    let comfortable = task.band.pick([4, 6, 12, 15, 15]);
    let is_small = |cold: &&Position| task.rules.options(cold).nth(comfortable).is_none();
    let start = found.iter().rfind(is_small).unwrap_or(&found[0]);
    task.frame_around(std::slice::from_ref(start))?;

    let mut exercise = task.exercise(task.band.pick([5, 6, 7, 8, 12]));
    let has_said_it = !task.climbs() || task.account.knowledge.rule.is_some();
    let answer = if task.idea().pattern.is_some() && has_said_it {
        if task.band == Band::From15 {
            exercise.title = Some(task.say("title-proof").into());
        }
        in_two_halves(task, &mut exercise)
    } else {
        move_by_move(task, &mut exercise, start)?
    };
    let facts = json!({"position": start, "cold": true});
    exercise.items.push(Item::new(start, Answer::Open(answer), facts));
    exercise.positions.push(start.clone());
    Ok(exercise)
}

/// Asks why every move breaks the pattern and how to mend it, and returns both answers.
fn in_two_halves(task: &Task<'_>, exercise: &mut Exercise) -> Text {
    let lines = task.settings.get(&LINES).unwrap_or(task.band.pick([2, 2, 2, 2, 4]));
    let mut halves = Vec::new();
    for half in ["breaks", "mends"] {
        let answer: Text = task.view.in_context(task.idea().say(half)).into();
        let starter = task.say(&format!("starter-{half}")).into();
        exercise.prompt(task.say(&format!("prompt-{half}")));
        exercise.push(Block::Writing {
            lines,
            starter: task.wants_starter().then_some(starter),
            answer: Fill::Answer(answer.clone()),
        });
        halves.push(answer);
    }
    halves.push(task.say("conclusion").into());

    let answer = Text::paragraph(halves);
    exercise.explain(answer.clone());
    answer
}

/// Asks for a reply to every move from one cold position, and returns them.
fn move_by_move(
    task: &Task<'_>,
    exercise: &mut Exercise,
    start: &Position,
) -> Result<Text> {
    let view = &task.view;
    exercise.prompt(task.say("prompt").with("start", view.name(start)));
    exercise.give([start]);
    exercise.hints =
        (1..=3).map(|rung| task.say(&format!("hint-{rung}-moves"))).collect();

    let answer = replies(&task.solver, view, start)?;
    exercise.explain_about(view.name(start), answer.clone());
    task.writing(exercise, task.band.pick([2, 2, 3, 3, 4]), Some(answer.clone()));
    Ok(answer)
}
