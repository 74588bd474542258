//! `riddle`: puzzles whose answers spell a message, so that pupils can check themselves.

use std::collections::BTreeSet;

use super::need::Need;
use super::pool::Pool;
use super::sample::{Supply, Wanted};
use super::settings::{DIFFICULTY, EXAMPLE, EXERCISE, SIZED};
use super::standard::{PERSEVERE, STRUCTURE};
use super::{Candidate, Exercise, Form, Kind, Role, Task};
use crate::band::Band;
use crate::game::{Board, Piece, Position};
use crate::phrase::{Phrase, Text};
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Shape};
use crate::sheet::{Blank, Block, Cipher, Fill};

static COUNT: Setting = Setting::new("count", Shape::Number(2, 12), "how many puzzles");
static MESSAGE: Setting = Setting::new("message", Shape::Text, "the message to decode");

pub static RIDDLE: Kind = Kind {
    name: "riddle",
    about: "Solve puzzles to decode a message.",
    role: Role::Exercise,
    youngest: Band::From8,
    needs: &[Need::TwoPlayers],
    settings: &[&[&MESSAGE, &COUNT, &DIFFICULTY, &EXAMPLE], SIZED, EXERCISE],
    standards: &[&PERSEVERE, &STRUCTURE],
    make,
};

const LONGEST_MESSAGE: usize = 60;

/// How many six-letter messages each language has.
const MESSAGES: usize = 8;

/// How a move becomes a number.
#[derive(Clone, Copy)]
enum Measure {
    Taken,
    /// How many squares a chess piece moves.
    Distance,
    Left,
}

/// A position with just one winning move.
struct Puzzle {
    position: Position,
    to: Position,
    answer: u64,
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let own = task.settings.text("message");
    let letters = own.as_ref().map_or(12, |message| {
        message.text.chars().filter(|c| c.is_alphanumeric()).count()
    });
    let least = task.settings.count("count").unwrap_or(2);
    if letters < least || letters > LONGEST_MESSAGE {
        return Err(Problem::error(format!(
            "the message has {letters} letters, and needs from {least} to {LONGEST_MESSAGE}"
        ))
        .hint("each puzzle gives one letter, so change the `message` or the `count`")
        .about(&["message"]));
    }
    // The size of the move is the more natural answer, where it has one and it varies enough.
    task.frame(task.size(task.usual_size())?)?;
    let board = task.rules.game.board();
    let natural = match task.view.look {
        _ if matches!(
            board,
            Board::Rows | Board::Pins | Board::Bins | Board::Lines(_)
        ) =>
        {
            return Err(Problem::error(format!(
                "`riddle` does not suit {}: its moves differ too little in size",
                task.rules
            )));
        }
        _ if matches!(board, Board::Numbers | Board::Steps) => None,
        look if board == Board::Strip
            || matches!(look.piece(), Some(Piece::Queen | Piece::Rook)) =>
        {
            Some(Measure::Distance)
        }
        look if look.piece().is_some()
            || task.view.form() == Form::Rectangle
            || task.rules.game.grows() =>
        {
            None
        }
        _ => Some(Measure::Taken),
    };
    let wanted = Wanted {
        size: task.usual_size(),
        count: letters.min(6),
        least: letters.min(4),
    };
    let supply = |measure: Measure| {
        let supply = |pool: &Pool| {
            Ok(Supply::of(
                "position with an answer of its own",
                puzzles(task, pool, measure, 12)?.len(),
            ))
        };
        task.pool(wanted, supply).map(|found| (measure, found))
    };
    let (measure, (pool, count)) = natural
        .map(supply)
        .filter(Result::is_ok)
        .unwrap_or_else(|| supply(Measure::Left))?;
    let puzzles = puzzles(task, &pool, measure, count)?;
    task.frame_chosen(
        pool.size,
        &puzzles
            .iter()
            .map(|puzzle| puzzle.position.clone())
            .collect::<Vec<_>>(),
    )?;

    let view = &task.view;
    let mut exercise = task.exercise(3 + 3 * count as u64 / 2);
    let measure = ["taken", "distance", "left"][measure as usize];
    exercise
        .prompt(task.say("prompt").with("measure", measure).with("own", own.is_some()));
    let mut cards = Vec::new();
    for Puzzle { position, to, answer } in &puzzles {
        let blank = Blank::Box(
            (view.size.max * view.size.piles as u64).to_string().len(),
            Fill::Answer((*answer).into()),
        );
        let line = Block::line(
            task.say("answer")
                .with("measure", measure)
                .with("blank", Text::Blank(0)),
            vec![blank],
        );
        exercise.brief(*answer);
        let mut item = task.solver.item(position)?;
        item["answer"] = (*answer).into();
        let reason = task
            .say("reason")
            .with("move", view.step(position, to))
            .with("answer", *answer);
        let picture = Block::Figure(
            view.figure(view.scene(position, Fill::Answer(vec![to.clone()]))),
        );
        cards.push(exercise.item(position, item, reason, vec![picture, line]));
    }
    if task.wants_example() {
        exercise.give(&puzzles[0].to);
    }
    task.deal(&mut exercise, cards, 6);

    let stock = match count {
        ..=6 => format!(
            "riddle-message-{}",
            1 + task.ranker.within("message").below(MESSAGES)
        ),
        7..=9 => "riddle-message-long".to_owned(),
        _ => "riddle-message-longest".to_owned(),
    };
    let message = own.map_or_else(|| Phrase::new(stock).into(), Text::from);
    exercise.explain(task.say("solution").with("message", message.clone()));
    exercise.blocks.push(Block::Cipher(cipher(
        task,
        message,
        puzzles.iter().map(|puzzle| puzzle.answer).collect(),
    )));
    exercise.fields.push(("measure", measure.into()));
    Ok(exercise)
}

/// Up to `count` puzzles, no two with the same answer. Those of this difficulty come first.
fn puzzles(
    task: &Task<'_>,
    pool: &Pool,
    measure: Measure,
    count: usize,
) -> Result<Vec<Puzzle>> {
    let hot: Vec<&Candidate> = task
        .fair(pool)
        .into_iter()
        .filter(|candidate| !candidate.is_cold())
        .collect();
    let (mut puzzles, board) = (Vec::<Puzzle>::new(), task.rules.game.board());
    for candidate in task
        .ranked(task.graded(hot.clone(), 12))
        .into_iter()
        .take(600)
        .chain(task.ranked(hot).into_iter().take(600))
    {
        let position = task.face(candidate);
        let [to] = &task.solver.winning_moves(&position)?[..] else { continue };
        let answer = match measure {
            Measure::Taken => {
                board.counters(&position).saturating_sub(board.counters(to))
            }
            Measure::Distance if board == Board::Strip => position.total() - to.total(),
            Measure::Distance => position.taken(to).largest(),
            Measure::Left => to.total(),
        };
        if answer > 0 && puzzles.iter().all(|other| other.answer != answer) {
            puzzles.push(Puzzle { position, to: to.clone(), answer });
        }
        if puzzles.len() == count {
            break;
        }
    }
    Ok(puzzles)
}

/// A code with the answers and as many decoys again, each a near miss of an answer.
fn cipher(task: &Task<'_>, message: Text, answers: Vec<u64>) -> Cipher {
    let mut numbers: BTreeSet<u64> = answers.iter().copied().collect();
    let near = (1..=12).flat_map(|distance: u64| {
        let both_ways = answers.iter().flat_map(move |answer| {
            [answer + distance, answer.saturating_sub(distance).max(1)]
        });
        task.ranker.within("decoys").shuffled(both_ways)
    });
    for decoy in near {
        if numbers.len() < (2 * answers.len()).max(10) {
            numbers.insert(decoy);
        }
    }
    Cipher {
        message,
        numbers: numbers.into_iter().collect(),
        order: task.ranker.within("letters").shuffled(0..answers.len()),
        answers,
        shift: task.ranker.within("decoys").below(26),
        is_first_worked: task.wants_example(),
        solved: Fill::Answer(()),
    }
}
