//! `sums`: two games side by side, won by making their Grundy values equal.

use serde_json::json;

use super::need::Need;
use super::settings::{CHALLENGE, EXAMPLE, FOR, INTRO, LINES, NOTE, SUPPORT, TITLE};
use super::standard::{PERSEVERE, STRUCTURE};
use super::{Exercise, Kind, Role, Task, View};
use crate::band::Band;
use crate::game::{Position, Ruleset, Size, catalogue};
use crate::phrase::{Join, Text};
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Settings, Shape};
use crate::sheet::{Blank, Block, Figure, Fill, Picture};

static GAMES: Setting = Setting::new("games", Shape::Nested, "the two games");
static COUNT: Setting = Setting::new("count", Shape::Number(1, 20), "how many items");
static MAX: Setting = Setting::new("max", Shape::Number(2, 20), "the largest pile");

pub static SUMS: Kind = Kind {
    name: "sums",
    about: "Play two games side by side, using their Grundy values.",
    role: Role::Exercise,
    youngest: Band::From13,
    needs: &[Need::NormalPlay],
    settings: &[&[
        &GAMES, &COUNT, &MAX, &EXAMPLE, &TITLE, &INTRO, &SUPPORT, &FOR, &CHALLENGE,
        &LINES, &NOTE,
    ]],
    standards: &[&PERSEVERE, &STRUCTURE],
    make,
};

/// One of the two games, with its positions and their Grundy values in the order to take them.
struct Side {
    view: View,
    positions: Vec<(Position, u64)>,
}

impl Side {
    /// Values are found by hand, so the positions are small.
    fn new(task: &Task<'_>, rules: &Ruleset, name: &str, piles: usize) -> Result<Self> {
        let usual = match piles {
            _ if rules.game.board().is_diagram() => rules.game.size(Band::From5).max,
            1 => 7,
            2 => 4,
            _ => 3,
        };
        let max = task.settings.number("max").unwrap_or(usual);
        let size = Size { max, piles };
        let (solver, pool) = (task.bench.solver(rules), task.bench.pool(rules, size)?);
        let mut positions = Vec::new();
        for candidate in
            pool.candidates.iter().filter(|candidate| !candidate.has_idle_part)
        {
            let position = task.face(candidate);
            positions.push((position.clone(), solver.value(&position)?.grundy.into()));
        }
        positions.sort_by_key(|(position, _)| task.ranker.within(name).rank(position));
        Ok(Self {
            view: View::new(rules, task.band, size, None)?,
            positions,
        })
    }

    /// The moves that bring a position to this Grundy value.
    fn moves_to(
        &self,
        task: &Task<'_>,
        from: &Position,
        value: u64,
    ) -> Result<Vec<Position>> {
        let (solver, mut moves) = (task.bench.solver(&self.view.rules), Vec::new());
        for to in self.view.rules.options(from) {
            if u64::from(solver.value(&to)?.grundy) == value {
                moves.push(to);
            }
        }
        moves.sort();
        Ok(moves)
    }
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let fewest = |rules: &Ruleset| rules.game.size(Band::From8).piles;
    let sides = match task.games() {
        [_, other] if !other.is_normal() => {
            return Err(Problem::error(format!(
                "`sums` does not suit {other}: it needs two players and `last-move: wins`"
            ))
            .hint("leave those settings out")
            .about(&["games"]));
        }
        [one, other] => [
            Side::new(task, one, "left", fewest(one))?,
            Side::new(task, other, "right", fewest(other))?,
        ],
        _ => {
            let nim = Ruleset::new(catalogue::find("nim")?, &Settings::default())?;
            [
                Side::new(task, task.rules, "left", fewest(task.rules))?,
                Side::new(task, &nim, "right", 1)?,
            ]
        }
    };
    let [left, right] = &sides;
    task.view = left.view.clone();
    let mut exercise = task.exercise(0);
    exercise.prompt(task.say("prompt"));
    exercise.blocks.push(Block::Aside(Text::paragraph(
        [task.say("right").with("game", right.view.game_name()).into()]
            .into_iter()
            .chain(right.view.move_rules()),
    )));

    let mut cards = Vec::new();
    for [(x, first), (y, second)] in choose(task, &sides)? {
        let moves = [left.moves_to(task, x, *second)?, right.moves_to(task, y, *first)?];
        let told = |key: &str, view: &View, from: &Position, moves: &[Position]| {
            (!moves.is_empty()).then(|| {
                [view.names(moves, Join::Or), view.steps(from, moves)]
                    .map(|moves| task.say(key).with("moves", moves))
            })
        };
        let told: Vec<_> = [
            told("on-left", &left.view, x, &moves[0]),
            told("on-right", &right.view, y, &moves[1]),
        ]
        .into_iter()
        .flatten()
        .collect();
        let [short, long] = [0, 1].map(|form| {
            Text::list(Join::OrElse, told.iter().map(|both| both[form].clone()))
        });
        let short = if told.is_empty() { task.say("none").into() } else { short };

        let brief = task
            .view
            .say("brief-sums")
            .with("left", *first)
            .with("right", *second);
        exercise.brief(brief.with("xor", first ^ second).with("moves", short.clone()));

        let alt = task
            .say("alt")
            .with("left", left.view.name(x))
            .with("right", right.view.name(y))
            .into();
        let scenes = [left.view.scene(x, Fill::Empty), right.view.scene(y, Fill::Empty)];
        let values = task
            .say("values")
            .with("left", Text::Blank(0))
            .with("right", Text::Blank(1))
            .with("xor", Text::Blank(2));
        let blocks = vec![
            Block::Figure(Figure { picture: Picture::Sum(scenes), alt }),
            Block::line(
                values,
                [*first, *second, first ^ second]
                    .map(|value| Blank::Box(2, Fill::Answer(value.into())))
                    .into(),
            ),
            Block::line(
                task.say("move").with("blank", Text::Blank(0)),
                vec![Blank::Rule(Fill::Answer(short))],
            ),
        ];
        let reason = task
            .say("reason")
            .with("left", *first)
            .with("right", *second)
            .with("xor", first ^ second)
            .with("moves", long);
        let item = json!({"position": x, "beside": y, "values": [first, second], "xor": first ^ second, "left_moves": moves[0], "right_moves": moves[1]});
        cards.push(exercise.item(x, item, reason, blocks));
    }
    exercise.minutes = 4 + 3 * cards.len() as u64;
    task.deal(&mut exercise, cards, 2);
    exercise.fields.push(("beside", right.view.rules.written.clone()));
    exercise.fields.push((
        "others",
        exercise.items.iter().map(|item| item["beside"].clone()).collect(),
    ));
    Ok(exercise)
}

/// Pairs of positions, balanced between equal values, which are cold, and unequal ones.
fn choose<'s>(
    task: &Task<'_>,
    [left, right]: &'s [Side; 2],
) -> Result<Vec<[&'s (Position, u64); 2]>> {
    let count = task.settings.count("count").unwrap_or(4);
    let mut chosen: Vec<[&(Position, u64); 2]> = Vec::new();
    for is_cold in task.yes_or_no(count) {
        let all = left
            .positions
            .iter()
            .flat_map(|one| right.positions.iter().map(move |other| [one, other]));
        let fresh = all
            .filter(|pair| (pair[0].1 == pair[1].1) == is_cold && !chosen.contains(pair));
        let repeats = |pair: &[&(Position, u64); 2]| {
            chosen
                .iter()
                .map(|other| {
                    2 * usize::from(other[0] == pair[0])
                        + usize::from(other[1] == pair[1])
                })
                .sum::<usize>()
        };
        let short = || {
            Problem::error(format!(
                "these two games have too few small positions for {count} questions"
            ))
            .hint("raise `max`, or lower `count`")
            .about(&["count", "max"])
        };
        chosen.push(fresh.min_by_key(repeats).ok_or_else(short)?);
    }
    Ok(chosen)
}
