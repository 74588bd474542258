//! `text`, `question` and `page-break`: the teacher's own words, and where the pages turn.

use serde_json::json;

use super::settings::{EXERCISE, FOR, NOTE, POSITIONS, SHOW, TITLE};
use super::standard::{ARGUE, PROOF};
use super::{Exercise, Kind, Role, Task, verdict};
use crate::band::Band;
use crate::game::Position;
use crate::phrase::{Join, Text};
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Shape};
use crate::sheet::{Block, Card};

static WORDS: Setting = Setting::new("text", Shape::Text, "the words to print");
static ANSWER: Setting = Setting::new("answer", Shape::Text, "the answer, for the key");

pub static TEXT: Kind = Kind {
    name: "text",
    about: "Your own words, to be read.",
    role: Role::Reading,
    youngest: Band::From5,
    needs: &[],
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
    settings: &[&[&FOR]],
    standards: &[],
    make: |task| Ok(task.exercise(0)),
};

fn text(task: &mut Task<'_>) -> Result<Exercise> {
    let missing = || {
        Problem::error("`text` has no words to print")
            .hint("write them after it: `- text: Some words`")
    };
    let words = task.settings.text("text").ok_or_else(missing)?;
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
    let mut secret = None;
    let answer = match (task.settings.text("text"), task.settings.text("answer")) {
        (Some(words), answer) => {
            exercise.title = Some(task.say("title-own").into());
            // Only the teacher knows what their question practises.
            exercise.standards.clear();
            exercise.fields.extend([
                ("text", json!(words.text)),
                ("answer", json!(answer.as_ref().map(|answer| &answer.text))),
            ]);
            exercise.prompt(words);
            answer.map_or_else(|| task.say("open").into(), Text::from)
        }
        (None, None) if positions.is_empty() => {
            exercise.prompt(task.say("prompt"));
            secret = task.rules.game.secret(task.rules.ending, task.view.size.piles);
            strategy(task)?
        }
        (None, _) => {
            return Err(Problem::error("this `question` has no `text`")
                .hint("add the question itself: `text: Who wins?`"));
        }
    };
    let secret = secret
        .filter(|_| task.rules.players == 2)
        .map(|rule| task.view.dress(rule).into());
    exercise.explain(Text::paragraph([answer.clone()].into_iter().chain(secret)));
    let mut cards = Vec::new();
    for position in &positions {
        let reason = verdict(&task.solver, &task.view, position)?;
        exercise.explain_about(task.view.name(position), reason);
        cards.push(Card {
            label: None,
            blocks: vec![task.view.picture(position)],
        });
    }
    if let ([position], Some(prompt)) = (&positions[..], exercise.blocks.last().cloned())
    {
        let figure = task.view.figure(task.view.scene(position, Default::default()));
        exercise.blocks = vec![Block::Beside(vec![prompt], figure)];
    } else if !cards.is_empty() {
        exercise.blocks.push(Block::cards(cards, 4));
    }
    exercise.questions = positions;
    task.writing(&mut exercise, task.band.pick([2, 3, 4, 4, 6]), Some(answer));
    Ok(exercise)
}

/// A model answer to "How do you win?", from the smallest cold positions.
fn strategy(task: &Task<'_>) -> Result<Text> {
    let pool = task.bench.pool(task.rules, task.view.size)?;
    // Among many, the place to leave is one that the last player round the table wins.
    let good = pool
        .candidates
        .iter()
        .filter(|candidate| candidate.winner == task.rules.players - 1);
    let mut good: Vec<&_> = good.collect();
    good.sort_by_key(|candidate| (candidate.has_idle_part, candidate.class.total()));
    let good: Vec<Position> = good
        .iter()
        .take(3)
        .map(|candidate| candidate.faces[0].clone())
        .collect();
    if good.is_empty() {
        return Ok(task.say("open").into());
    }
    Ok(task
        .say("answer")
        .with("positions", task.view.names(&good, Join::Or))
        .into())
}
