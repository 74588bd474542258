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

/// The smallest positions that it is good to leave.
fn strategy(task: &Task<'_>) -> Result<Text> {
    let pool = task.bench.pool(task.rules, task.view.size)?;
    // Among many, the place to leave is one that the last player round the table wins.
    let last = task.rules.players - 1;
    let mut good: Vec<_> =
        pool.candidates.iter().filter(|one| one.winner == last).collect();
    if good.is_empty() {
        return Ok(task.say("open").into());
    }
    good.sort_by_key(|candidate| (candidate.has_idle_part, candidate.class.total()));
    let smallest: Vec<Position> = good
        .iter()
        .take(3)
        .map(|candidate| candidate.faces[0].clone())
        .collect();
    Ok(task
        .say("answer")
        .with("positions", task.view.names(&smallest, Join::Or))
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
