//! `text`, `question` and `page-break`: the teacher's own words, and where the pages turn.

use serde_json::json;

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
use crate::view::reason::verdict;
use crate::view::replies::replies;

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
        Some(words) => ask_own(task, &mut exercise, words, &positions)?,
        None if task.settings.has(&ANSWER) => {
            return Err(Problem::error("this `question` has no `text`")
                .hint("add the question itself: `text: Who wins?`"));
        }
        None if positions.is_empty() => ask_strategy(task, &mut exercise)?,
        None => {
            exercise.prompt(task.say("prompt-positions"));
            verdicts(task, &positions)?
        }
    };
    show_positions(task, &mut exercise, positions)?;
    task.writing(&mut exercise, task.band.pick([2, 3, 4, 4, 6]), Some(answer));
    Ok(exercise)
}

/// Asks the teacher's own question, and returns the answer for the key.
fn ask_own(
    task: &Task<'_>,
    exercise: &mut Exercise,
    words: TeacherText,
    positions: &[Position],
) -> Result<Text> {
    let answer = task.settings.get(&ANSWER);
    exercise.title = Some(task.say("title-own").into());
    // Only the teacher knows what their question practises.
    exercise.standards.clear();
    exercise.fields.push(("text", json!(words.text)));
    exercise
        .details
        .push(("answer", json!(answer.as_ref().map(|answer| &answer.text))));
    exercise.prompt(words);

    let answer = match answer {
        Some(answer) => Text::from(answer),
        None if positions.is_empty() => task.say("open").into(),
        None => return verdicts(task, positions),
    };
    exercise.explain(answer.clone());
    Ok(answer)
}

/// Who wins each of some positions, and why.
fn verdicts(task: &Task<'_>, positions: &[Position]) -> Result<Text> {
    let view = &task.view;
    let mut sentences = Vec::new();
    for position in positions {
        let verdict = verdict(&task.solver, view, position)?;
        let about = view.say("about").with("position", view.name(position));
        sentences.push(about.with("verdict", verdict));
    }
    Ok(Text::paragraph(sentences))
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

/// The model answer to "How do you win?": what to leave, and why that wins.
fn strategy(task: &Task<'_>) -> Result<Text> {
    /// So many show a pattern, and fit in a sentence.
    const MOST_NAMED: usize = 3;

    let (solver, view) = (&task.solver, &task.view);
    let pool = task.bench.pool(task.rules, view.size)?;
    let mut smallest = pool.to_leave(solver)?;
    smallest.truncate(MOST_NAMED);
    let Some(first) = smallest.first() else { return Ok(task.say("open").into()) };

    let names = view.names(&smallest, Join::Or);
    if task.rules.players > 2 {
        return Ok(task.say("answer").with("positions", names).into());
    }
    let idea = task.rules.idea_for(task.band, view.size.piles);
    if idea.pattern.is_some() {
        let parts = ["discovery", "breaks", "mends"];
        return Ok(Text::paragraph(parts.map(|part| view.in_context(idea.say(part)))));
    }
    Ok(task
        .say("answer-replies")
        .with("positions", names)
        .with("first", view.name(first))
        .with("replies", replies(solver, view, first)?)
        .into())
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
