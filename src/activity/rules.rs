//! `rules`: the rules in a frame, with a picture of each kind of move.

use super::examples::{arrows, examples};
use super::settings::{FOR, GAME, INTRO, NOTE, PILES, SHOW, TITLE};
use super::{Exercise, Kind, Role, Task, View};
use crate::band::Band;
use crate::game::{Look, Position, Size};
use crate::phrase::{Join, Phrase, Text, letter};
use crate::problem::Result;
use crate::sheet::{Block, Figure, Fill, Picture};

pub static RULES: Kind = Kind {
    name: "rules",
    about: "The rules, with a picture of each kind of move.",
    role: Role::Rules,
    youngest: Band::From5,
    needs: &[],
    settings: &[&[&GAME, &TITLE, &INTRO, &PILES, &SHOW, &FOR, &NOTE]],
    standards: &[],
    make,
};

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let usual = task.size(task.usual_size())?;
    // Rules are easier to read from a picture than from numerals, at any age.
    let usual_look = task.rules.game.looks()[0].shown_as();
    task.frame_as(Size { max: 4, ..usual }, usual_look)?;
    let landmarks = task
        .rules
        .game
        .landmarks()
        .iter()
        .map(|(square, _)| square.largest())
        .fold(0, u64::max);
    let max = match task.view.look {
        Look::Board(_) if usual.piles == 1 => 9,
        Look::Board(_) => (landmarks + 2).clamp(4, 9),
        Look::Chocolate => 5,
        _ if task.rules.game.board().is_diagram() => {
            task.rules.game.size(Band::From8).max
        }
        _ if usual.piles > 3 => 3,
        _ if usual.piles > 2 || task.band == Band::From5 && usual.piles > 1 => 5,
        _ => 10,
    };
    // Some moves need room: there is no taking 12 from a pile of 10.
    let mut size = Size {
        max,
        piles: if task.view.look == Look::Chocolate {
            usual.piles.max(3)
        } else {
            usual.piles
        },
    };
    let mut shown = examples(task, size)?;
    while shown.iter().any(Option::is_none) && size.max < usual.max {
        size.max = (size.max * 2).min(usual.max);
        shown = examples(task, size)?;
    }
    task.frame_as(size, usual_look)?;

    let view = &task.view;
    let mut exercise = task.exercise(5);
    let sentences = view.move_rules();
    let is_among_many = task.rules.players > 2;
    if is_among_many {
        exercise.blocks.push(table(view));
    }
    if let Some((from, arrows)) =
        if view.look.is_board() { arrows(task, size)? } else { None }
    {
        let moving = sentences.into_iter().chain(view.notes());
        let words: Vec<Text> = if is_among_many {
            moving.collect()
        } else {
            [view.turns()]
                .into_iter()
                .chain(moving)
                .chain([view.ending()])
                .collect()
        };
        let board = view.figure(view.scene(&from, Fill::Given(arrows)));
        let words = words.into_iter().map(Block::Prose);
        // A track is long and low, so it goes under the words.
        if size.piles == 1 {
            exercise.blocks.extend(words.chain([Block::Figure(board)]));
        } else {
            exercise.blocks.push(Block::Beside(words.collect(), board));
        }
    } else {
        let opening = [view.turns(), view.ending()];
        if !is_among_many {
            exercise.prompt(if task.band == Band::From5 {
                Text::lines(opening)
            } else {
                Text::paragraph(opening)
            });
        }
        for (sentence, example) in sentences.into_iter().zip(&shown) {
            exercise.blocks.push(match example {
                Some((from, to)) => pictured(view, sentence, from, to),
                None => Block::Prose(sentence),
            });
        }
        exercise.blocks.extend(view.notes().into_iter().map(Block::Prose));
    }
    demonstrate(task, Size { piles: usual.piles, ..size }, &mut exercise)?;
    exercise.view.size = usual;
    Ok(exercise)
}

/// A rule beside a move by it. A move that is more than taking counters is told in words too.
fn pictured(view: &View, rule: Text, from: &Position, to: &Position) -> Block {
    let game = &view.rules.game;
    let caption =
        game.action(from, to)
            .filter(|_| view.band > Band::From5)
            .map(|action| {
                Block::Small(
                    view.dress(Phrase::new("rules-example").with("move", action)).into(),
                )
            });
    let is_marked = view.look != Look::Counters || !game.is_unordered() || !game.grows();
    Block::Beside(
        [Block::Prose(rule)].into_iter().chain(caption).collect(),
        view.change(from, to, is_marked),
    )
}

/// With three or more: who sits where, who wins, and whom each would rather see win.
fn table(view: &View) -> Block {
    let players = view.rules.players;
    let wishes = |seat: usize| {
        let order = Text::list(
            Join::Then,
            (seat..seat + players).map(|other| letter(other % players)),
        );
        view.say("rules-wishes")
            .with("player", letter(seat))
            .with("order", order)
    };
    // The pattern is plain from the first three.
    let words =
        [Text::paragraph([view.turns(), view.ending()]), Text::lines((0..3).map(wishes))];
    Block::Beside(
        words.map(Block::Prose).into(),
        Figure {
            picture: Picture::Table(players),
            alt: view.say("rules-table-alt").into(),
        },
    )
}

/// A first game for the teacher to play against a volunteer, and win.
fn demonstrate(task: &Task<'_>, size: Size, exercise: &mut Exercise) -> Result<()> {
    let pool = task
        .bench
        .pool(task.rules, Size { max: size.max.min(task.usual_size().max), ..size })?;
    let hot = pool
        .candidates
        .iter()
        .filter(|candidate| !candidate.is_cold() && !candidate.is_trivial());
    let start = hot
        .min_by_key(|candidate| candidate.hardness.abs_diff(5_000))
        .map(|candidate| &candidate.faces[0]);
    let teaching = match (task.rules.players, start) {
        (2, Some(start)) => {
            let first_move = task.solver.winning_moves(start)?.pop().unwrap_or_default();
            task.say("teaching")
                .with("start", task.view.name(start))
                .with("move", task.view.step(start, &first_move))
        }
        _ => task.say("teaching-plain"),
    };
    exercise.teaching = Some(teaching);
    Ok(())
}
