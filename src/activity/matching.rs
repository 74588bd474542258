//! `match`: join piles to squares of the board, and find that the two are one game.

use serde_json::json;

use super::need::Need;
use super::sample::Wanted;
use super::settings::{COUNT, EXAMPLE, EXERCISE, MAX, POSITIONS};
use super::standard::{CHARTING, STRUCTURE};
use super::{Exercise, Kind, Role, Task, View};
use crate::band::Band;
use crate::game::{Position, Size};
use crate::phrase::{Join, Text};
use crate::problem::{Problem, Result};
use crate::sheet::{Block, Figure, Fill, Matching, Picture};

pub static MATCH: Kind = Kind {
    name: "match",
    about: "Join piles to squares of the board, and find that they are one game.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[Need::TwoPiles],
    settings: &[&[&COUNT, &MAX, &POSITIONS, &EXAMPLE], EXERCISE],
    standards: &[&STRUCTURE, &CHARTING],
    make,
};

/// The most pictures on one side of a figure, and the largest board among them.
const MOST_ACROSS: usize = 4;
const LARGEST: u64 = 10;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let unsuited = || {
        Problem::error(format!(
            "`match` needs two or more positions, each of two piles up to {LARGEST}"
        ))
        .hint("change the setting, or leave it out")
        .about(&["positions", "max", "count"])
    };
    let (size, positions) = match task.literal()? {
        None if task.settings.number("max").is_some_and(|max| max > LARGEST) => {
            return Err(unsuited());
        }
        Some(positions) => (task.view.size, positions),
        None => {
            let wanted = Wanted {
                size: Size { max: 4, piles: 2 },
                count: task.band.pick([3, 4, 4, 4, 4]),
                least: 3,
            };
            // Unequal piles show which number goes across.
            let (size, count, mut positions) =
                task.shortlist(wanted, "position", |start| {
                    start.class[0] != start.class[1] && !start.has_idle_part
                })?;
            positions.truncate(count);
            (size, positions)
        }
    };
    if size.max > LARGEST
        || positions.len() < 2
        || positions.iter().any(|position| position.len() != 2)
    {
        return Err(unsuited());
    }
    let board = View::new(task.rules, task.band, size, Some("board"))?;
    task.view = View::new(task.rules, task.band, size, Some("piles"))?;
    let piles = &task.view;

    let mut exercise = task.exercise(3 + positions.len() as u64);
    exercise.prompt(board.say("match-prompt"));
    let reason = |position: &Position| {
        board
            .say("match-reason")
            .with("x", position[0])
            .with("y", position[1])
    };
    if task.wants_example() {
        task.show_example(&mut exercise, reason(&positions[0]));
    }
    let mut places = Vec::new();
    let each = positions.len().div_ceil(positions.len().div_ceil(MOST_ACROSS));
    for (group, positions) in positions.chunks(each).enumerate() {
        let order = scrambled(task, group, positions.len());
        let squares: Vec<Position> =
            order.iter().map(|&index| positions[index].clone()).collect();
        let mut partners = Vec::new();
        for (index, position) in positions.iter().enumerate() {
            let partner = order.iter().position(|&other| other == index).unwrap_or(index);
            partners.push(Fill::given_if(
                task.wants_example() && group + index == 0,
                partner,
            ));
            places.push(group * each + partner + 1);
            exercise
                .items
                .push(json!({"position": position, "board": group * each + partner}));
            exercise.explain_about(piles.name(position), reason(position));
        }
        let alt = task
            .say("alt")
            .with("piles-list", piles.names(positions, Join::Comma))
            .with("squares", board.names(&squares, Join::Comma));
        let sides = [piles.tokens(positions), board.tokens(&squares)];
        exercise.blocks.push(Block::Figure(Figure {
            picture: Picture::Matching(Matching { sides, partners }),
            alt: alt.into(),
        }));
    }
    exercise.brief(
        board
            .say("brief-match")
            .with("order", Text::list(Join::Comma, places)),
    );
    exercise.prompt(board.say("match-question"));
    let answer: Text = task.say("answer").into();
    exercise
        .explain(Text::paragraph([answer.clone()].into_iter().chain(board.move_rules())));
    task.writing(&mut exercise, 2, Some(answer));
    exercise.questions = positions;
    Ok(exercise)
}

/// An order in which at most one picture stands opposite its partner.
fn scrambled(task: &Task<'_>, group: usize, count: usize) -> Vec<usize> {
    let order = |attempt: usize| {
        task.ranker.within(&format!("{group} {attempt}")).shuffled(0..count)
    };
    let is_scrambled = |order: &Vec<usize>| {
        order
            .iter()
            .enumerate()
            .filter(|(place, index)| place == *index)
            .count()
            <= 1
    };
    (0..8)
        .map(order)
        .find(is_scrambled)
        .unwrap_or_else(|| (0..count).rev().collect())
}
