//! `text`, `question` and `page-break`: the teacher's own words, and where the pages turn.

use std::collections::BTreeSet;

use serde_json::json;

use crate::activity::choose::{Candidate, Pool};
use crate::activity::exercise::Exercise;
use crate::activity::kind::{Kind, Role};
use crate::activity::ladder::Climb;
use crate::activity::settings::{EXERCISE, FOR, NOTE, POSITIONS, SHOW, TITLE};
use crate::activity::standard::{ARGUE, PROOF};
use crate::activity::task::Task;
use crate::band::Band;
use crate::game::Position;
use crate::phrase::{Join, TeacherText, Text};
use crate::problem::{Problem, Result};
use crate::setting::Setting;
use crate::sheet::{Block, Card};
use crate::solve::Solver;
use crate::view::reason::verdict;

pub static WORDS: Setting<TeacherText> = Setting::text("text", "the words to print");
pub static ANSWER: Setting<TeacherText> =
    Setting::text("answer", "the answer, for the key");

pub static TEXT: Kind = Kind {
    name: "text",
    about: "Your own words, to be read.",
    role: Role::Reading,
    youngest: Band::From5,
    needs: &[],
    is_seeded: false,
    climb: Climb::Free,
    settings: &[&[&WORDS, &TITLE, &FOR, &NOTE]],
    standards: &[],
    make: text,
};

pub static QUESTION: Kind = Kind {
    name: "question",
    about: "Your own question, with lines to write on. With no text, it asks for a strategy.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[],
    is_seeded: false,
    climb: Climb::Free,
    settings: &[&[&WORDS, &ANSWER, &POSITIONS, &SHOW], EXERCISE],
    standards: &[&ARGUE, &PROOF],
    make: question,
};

pub static PAGE_BREAK: Kind = Kind {
    name: "page-break",
    about: "Starts a new page.",
    role: Role::PageBreak,
    youngest: Band::From5,
    needs: &[],
    is_seeded: false,
    climb: Climb::Free,
    settings: &[&[&FOR]],
    standards: &[],
    make: |task| Ok(task.exercise(0)),
};

fn text(task: &mut Task<'_>) -> Result<Exercise> {
    let Some(words) = task.settings.get(&WORDS) else {
        return Err(Problem::error("`text` has no words to print")
            .hint("write them after it: `- text: Some words`"));
    };
    let mut exercise = task.exercise(0);
    exercise.fields.push(("text", json!(words.text)));
    exercise.prompt(words);
    Ok(exercise)
}

fn question(task: &mut Task<'_>) -> Result<Exercise> {
    let positions = task.literal()?.unwrap_or_default();
    if positions.is_empty() {
        task.frame(task.size(task.usual_size())?)?;
    }

    let mut exercise = task.exercise(task.band.pick([5, 6, 7, 8, 10]));
    let answer = match task.settings.get(&WORDS) {
        Some(words) => ask_own(task, &mut exercise, words),
        None if positions.is_empty() && !task.settings.has(&ANSWER) => {
            ask_strategy(task, &mut exercise)?
        }
        None => {
            return Err(Problem::error("this `question` has no `text`")
                .hint("add the question itself: `text: Who wins?`"));
        }
    };
    show_positions(task, &mut exercise, positions)?;
    task.writing(&mut exercise, task.band.pick([2, 3, 4, 4, 6]), Some(answer));
    Ok(exercise)
}

/// Asks the teacher's own question, and returns the answer for the key.
fn ask_own(task: &Task<'_>, exercise: &mut Exercise, words: TeacherText) -> Text {
    let answer = task.settings.get(&ANSWER);
    exercise.title = Some(task.say("title-own").into());
    // Only the teacher knows what their question practises.
    exercise.standards.clear();
    exercise.fields.push(("text", json!(words.text)));
    exercise
        .details
        .push(("answer", json!(answer.as_ref().map(|answer| &answer.text))));
    exercise.prompt(words);

    let answer = answer.map_or_else(|| task.say("open").into(), Text::from);
    exercise.explain(answer.clone());
    answer
}

/// Asks "How do you win?", and returns a model answer.
fn ask_strategy(task: &Task<'_>, exercise: &mut Exercise) -> Result<Text> {
    let (rules, view) = (task.rules, &task.view);
    exercise.prompt(task.say("prompt"));
    let answer = strategy(task)?;
    let mut reason = vec![answer.clone()];
    if rules.players == 2
        && let Some(secret) = rules.game.secret(rules.ending, view.size.piles)
    {
        reason.push(view.in_context(secret).into());
    }
    exercise.explain(Text::paragraph(reason));
    Ok(answer)
}

/// The model answer to "How do you win?".
fn strategy(task: &Task<'_>) -> Result<Text> {
    let pool = task.bench.pool(task.rules, task.view.size)?;
    let smallest = smallest_to_leave(&task.solver, &pool)?;
    if smallest.is_empty() {
        return Ok(task.say("open").into());
    }
    Ok(task
        .say("answer")
        .with("positions", task.view.names(&smallest, Join::Or))
        .into())
}

/// The smallest positions of a pool that a winning move leaves.
///
/// Being cold is not enough: no split leaves a single row, for instance.
fn smallest_to_leave(solver: &Solver, pool: &Pool) -> Result<Vec<Position>> {
    /// So many show a pattern, and fit in a sentence.
    const MOST_NAMED: usize = 3;

    let mut left = BTreeSet::new();
    for candidate in pool.candidates.iter().filter(|candidate| !candidate.is_cold()) {
        let moves = solver.winning_moves(&candidate.faces[0])?;
        left.extend(moves.iter().map(|to| solver.rules.game.canonical(to)));
    }

    let mut good: Vec<&Candidate> = pool.candidates.iter().collect();
    good.retain(|candidate| left.contains(&candidate.class));
    good.sort_by_key(|candidate| (candidate.has_idle_part, candidate.class.total()));
    good.truncate(MOST_NAMED);
    Ok(good.iter().map(|candidate| candidate.faces[0].clone()).collect())
}

/// Pictures the positions that a question is about, and tells the teacher who wins each.
fn show_positions(
    task: &Task<'_>,
    exercise: &mut Exercise,
    positions: Vec<Position>,
) -> Result<()> {
    let view = &task.view;
    for position in &positions {
        exercise
            .explain_about(view.name(position), verdict(&task.solver, view, position)?);
    }
    let card = |position: &Position| Card {
        label: None,
        blocks: vec![Block::Figure(view.picture(position))],
    };
    match &positions[..] {
        [] => {}
        [only] => exercise.wrap(|words| Block::Beside(words, view.picture(only))),
        several => exercise.push(Block::cards(several.iter().map(card).collect(), 4)),
    }
    exercise.positions = positions;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::activity::choose::Lengths;
    use crate::game::{Ruleset, catalogue};
    use crate::setting::Settings;

    #[test]
    fn a_model_answer_names_only_cold_positions_that_a_move_can_leave() {
        for entry in catalogue::games() {
            let rules = Ruleset::new(entry, &Settings::default()).unwrap();
            let solver = Solver::new(rules.clone());
            let size = rules.game.size(entry.youngest);
            let pool = Pool::new(&solver, size, Lengths::Full).unwrap();
            let starts = rules.game.starts(size).filter(|at| rules.check(at).is_ok());
            let results: BTreeSet<Position> = starts
                .flat_map(|start| rules.options(&start))
                .map(|to| rules.result(&to))
                .collect();

            let named = smallest_to_leave(&solver, &pool).unwrap();
            assert!(!named.is_empty(), "{rules} names nothing");
            for position in named {
                assert!(solver.is_cold(&position).unwrap(), "{rules}: {position} is hot");
                let is_left = results.contains(&rules.result(&position));
                assert!(is_left, "{rules}: no move leaves {position}");
            }
        }
    }
}
