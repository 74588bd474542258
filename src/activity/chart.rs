//! `chart`: fill a number track or a grid from the corner, by a printed method.

use serde_json::{Value as Json, json};

use super::need::Need;
use super::settings::{EXAMPLE, EXERCISE, MAX, PILES};
use super::standard::{CHARTING, PATTERNS, REGULARITY, STRUCTURE};
use super::{Exercise, Kind, Role, Task, View, verdict};
use crate::band::Band;
use crate::game::{Position, Ruleset, Size};
use crate::phrase::{Join, Phrase, Text, letter};
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Shape};
use crate::sheet::{Block, Cell, CellSize, Figure, Fill, Grid, Mark, Picture};
use crate::solve::Solver;

pub const LARGEST_CHART: u64 = 100;

static VALUES: Setting =
    Setting::new("values", Shape::Word(Values::NAMES), "what each square says");
static GIVEN: Setting = Setting::new(
    "given",
    Shape::Word(&["none", "start", "all"]),
    "how much is filled in",
);
pub static SHOW: Setting =
    Setting::new("show", Shape::Word(&["piles", "board"]), "what a square stands for");

pub static CHART: Kind = Kind {
    name: "chart",
    about: "Fill in a number track or a grid, from the corner outwards.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[Need::Chart],
    settings: &[&[&VALUES, &GIVEN, &MAX, &PILES, &SHOW, &EXAMPLE], EXERCISE],
    standards: &[&STRUCTURE, &REGULARITY, &PATTERNS, &CHARTING],
    make,
};

/// What the squares of a chart say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    Cold,
    Grundy,
    Remoteness,
    Winner,
}

impl Values {
    pub const NAMES: &[&str] = &["cold", "grundy", "remoteness", "winner"];

    /// The values with this name or else the usual ones, if the game has them.
    pub fn of(rules: &Ruleset, name: Option<&str>) -> Result<Self> {
        let usual = if rules.players == 2 { Self::Cold } else { Self::Winner };
        let all = [Self::Cold, Self::Grundy, Self::Remoteness, Self::Winner];
        let values = all
            .into_iter()
            .find(|values| Some(values.name()) == name)
            .unwrap_or(usual);
        let lacks = match values {
            Self::Grundy | Self::Remoteness if !rules.is_normal() => {
                "two players and `last-move: wins`"
            }
            Self::Cold if rules.players > 2 => "two players",
            _ => return Ok(values),
        };
        Err(Problem::error(format!(
            "{rules} has no `{}` values: they need {lacks}",
            values.name()
        ))
        .hint(format!("chart the `{}` values instead", usual.name()))
        .about(&["values"]))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// One square's value. For `Cold`, 1 is cold.
    pub fn at(self, solver: &Solver, position: &Position) -> Result<u64> {
        Ok(match self {
            Self::Cold | Self::Winner => solver.winner(position)? as u64,
            Self::Grundy => solver.value(position)?.grundy.into(),
            Self::Remoteness => solver.value(position)?.length.into(),
        })
    }

    pub fn mark(self, value: u64) -> Mark {
        match (self, value) {
            (Self::Cold, 0) => Mark::Cross,
            (Self::Cold, _) => Mark::Ring,
            (Self::Winner, _) => Mark::Label(letter(value as usize)),
            _ => Mark::Label(value.to_string()),
        }
    }

    pub fn item(self, position: &Position, value: u64) -> Json {
        json!({"position": position, self.name(): if self == Self::Cold { json!(value == 1) } else { json!(value) }})
    }
}

pub fn has_chart(rules: &Ruleset) -> bool {
    Need::Chart.is_met(rules)
}

pub fn check_size(size: Size) -> Result<()> {
    if size.max > LARGEST_CHART {
        return Err(Problem::error(format!(
            "a chart goes up to {LARGEST_CHART}, not {}",
            size.max
        ))
        .hint(format!("use {LARGEST_CHART} or less; a chart to 20 fills a page"))
        .about(&["max"]));
    }
    if size.piles > 2 {
        return Err(Problem::error("a chart shows one or two piles")
            .hint("use 1 or 2")
            .about(&["piles"]));
    }
    Ok(())
}

/// Every square of a chart, with its value.
pub fn squares(
    solver: &Solver,
    size: Size,
    values: Values,
) -> Result<Vec<(Position, u64)>> {
    check_size(size)?;
    let positions = solver
        .rules
        .game
        .board()
        .positions(size)
        .filter(|position| solver.rules.check(position).is_ok());
    let positions: Vec<Position> = positions.collect();
    if solver.rules.exact().is_none() || !matches!(values, Values::Cold | Values::Winner)
    {
        solver.survey(&positions)?;
    }
    positions
        .into_iter()
        .map(|position| Ok((position.clone(), values.at(solver, &position)?)))
        .collect()
}

/// A chart with these marks and its traps. On a board, each home that has a ring has its star too.
pub fn figure(view: &View, cell_size: CellSize, mut cells: Vec<Cell>) -> Figure {
    let square = |at: &Position| (at.pile(0), at.pile(1));
    let has_ring = |home: &Cell| {
        cells.iter().any(|cell| {
            square(&cell.at) == square(&home.at) && cell.mark.get() == Some(&Mark::Ring)
        })
    };
    let mut landmarks = view.landmarks();
    landmarks.retain(|landmark| {
        landmark.mark.get() == Some(&Mark::Trap)
            || view.look.piece().is_some() && has_ring(landmark)
    });
    let void = view
        .rules
        .game
        .board()
        .positions(view.size)
        .filter(|at| view.rules.check(at).is_err());
    cells.extend(
        void.map(|at| Cell { at, mark: Fill::Given(Mark::Void) })
            .chain(landmarks),
    );
    let axes = (view.size.piles == 2 && view.look.piece().is_none())
        .then(|| ["chart-across", "chart-up"].map(|key| view.say(key).into()));
    let alt = view.say("chart-alt").with("max", view.size.max).into();
    Figure {
        picture: Picture::Grid(Grid { size: view.size, cell_size, cells, axes }),
        alt,
    }
}

/// A small finished chart of who wins, for the teacher.
pub fn reference_chart(solver: &Solver, view: &View) -> Result<Figure> {
    let values = Values::of(&view.rules, None)?;
    let cells = squares(solver, view.size, values)?
        .into_iter()
        .map(|(at, value)| Cell { at, mark: Fill::Given(values.mark(value)) });
    Ok(figure(
        view,
        CellSize::Small,
        cells.filter(|cell| cell.mark != Fill::Given(Mark::Cross)).collect(),
    ))
}

/// Frames a task for a chart of the size that its settings ask for, or else up to `max`.
pub fn frame(task: &mut Task<'_>, max: u64) -> Result<Size> {
    let usual = task.usual_size();
    let piles = usual.piles.min(2);
    let size = task.size(Size {
        max: if piles == 1 { usual.max } else { max },
        piles,
    })?;
    // A chart is a board of its own, so it may be larger than one in a card.
    task.frame(Size { max: size.max.min(20), ..size })?;
    task.view.size = size;

    Ok(size)
}

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    let values = Values::of(task.rules, task.settings.word("values"))?;
    let given = task.settings.word("given").unwrap_or("start");
    let usual = match values {
        Values::Cold => {
            task.band.pick([5, 7, 12, 15, 20]).max(task.usual_size().max.min(10))
        }
        _ => task.band.pick([4, 5, 7, 7, 9]),
    };
    let size = frame(task, usual)?;
    let squares = squares(&task.solver, size, values)?;

    let mut exercise = task.exercise(if given == "all" {
        3
    } else {
        (5 + squares.len() as u64 / 12).min(25)
    });
    // The method cannot fill a square whose moves go beyond the chart.
    let leads_off = |at: &Position| {
        task.rules.game.grows()
            && task.rules.options(at).any(|to| to.largest() > size.max)
    };
    let mut cells = Vec::new();
    for (at, value) in &squares {
        let is_given = given == "all"
            || leads_off(at)
            || given == "start" && is_in_worked_corner(task, at)?;
        let mark = Fill::given_if(is_given, values.mark(*value));
        // A reference chart is easier to read with its cold squares alone.
        if given != "all" || mark != Fill::Given(Mark::Cross) {
            cells.push(Cell { at: at.clone(), mark });
        }
        exercise.items.push(values.item(at, *value));
        if task.rules.players == 2 && task.solver.is_cold(at)? {
            if is_given { exercise.give(at) } else { exercise.ask(at) }
        }
    }
    let say = |part: &str| {
        task.say(&format!("{}-{part}", values.name()))
            .with("last", letter(task.rules.players - 1))
    };
    exercise.title =
        Some(say(if given == "all" { "title-given" } else { "title" }).into());
    let meaning = Text::paragraph([task.say("squares"), say("meaning")]);
    if given == "all" {
        exercise.prompt(Text::paragraph([meaning, say("given").into()]));
        exercise.teaching = Some(task.say("teaching-given"));
    } else {
        let edge = squares
            .iter()
            .any(|(at, _)| leads_off(at))
            .then(|| task.say("edge").into());
        exercise.prompt(Text::paragraph([meaning].into_iter().chain(edge)));
        exercise.blocks.push(Block::Steps(
            (1..=3).map(|step| say(&format!("step-{step}")).into()).collect(),
        ));
    }
    exercise.hints = (1..=3).map(|rung| hint(task, values, rung)).collect();
    if task.wants_example() {
        example(task, &mut exercise, values, &squares)?;
    }
    exercise.defines_cold = values == Values::Cold;
    if given == "all" {
        let cell_size =
            if task.is_reusable() { CellSize::Poster } else { CellSize::Reference };
        exercise
            .blocks
            .push(Block::Figure(figure(&task.view, cell_size, cells)));
    } else {
        place(task, &mut exercise, cells);
    }
    explain(task, &mut exercise, values, &squares)?;
    exercise.fields.extend([
        ("values", json!(values.name())),
        ("max", json!(size.max)),
        ("given", json!(given)),
    ]);
    Ok(exercise)
}

/// Adds a chart to be written on. In small type, a small one stands beside its instructions.
pub fn place(task: &Task<'_>, exercise: &mut Exercise, cells: Vec<Cell>) {
    if task.band >= Band::From11
        && task.view.size.piles == 2
        && task.view.size.max <= 8
        && !task.is_reusable()
    {
        let words = std::mem::take(&mut exercise.blocks);
        exercise
            .blocks
            .push(Block::Beside(words, figure(&task.view, CellSize::Pencil, cells)));
    } else {
        exercise.blocks.push(Block::Figure(figure(
            &task.view,
            if task.is_reusable() { CellSize::Poster } else { CellSize::Roomy },
            cells,
        )));
    }
}

fn hint(task: &Task<'_>, values: Values, rung: usize) -> Phrase {
    task.say(&if values == Values::Cold {
        format!("hint-{rung}")
    } else {
        format!("hint-{rung}-values")
    })
}

/// Where the game is over, and the hot squares of the corner that are one move from there.
fn is_in_worked_corner(task: &Task<'_>, at: &Position) -> Result<bool> {
    let rules = task.rules;
    let is_near = at.largest() <= 2 && rules.options(at).any(|to| rules.is_over(&to));
    Ok(rules.is_over(at) || is_near && (rules.players > 2 || !task.solver.is_cold(at)?))
}

/// Works one square near the corner in words.
fn example(
    task: &Task<'_>,
    exercise: &mut Exercise,
    values: Values,
    squares: &[(Position, u64)],
) -> Result<()> {
    let mut nearest: Vec<&(Position, u64)> =
        squares.iter().filter(|(at, _)| !task.rules.is_over(at)).collect();
    nearest.sort_by_key(|(at, _)| (at.largest(), std::cmp::Reverse(at.total())));
    let Some((at, value)) = nearest.first() else { return Ok(()) };
    if task.rules.players == 2 && task.solver.is_cold(at)? {
        exercise.asks.retain(|cold| *cold != task.rules.game.canonical(at));
        exercise.give(at);
    }
    task.show_example(exercise, working(task, values, at, *value)?);
    Ok(())
}

/// How one square gets its value.
fn working(task: &Task<'_>, values: Values, at: &Position, value: u64) -> Result<Text> {
    let name = task.view.name(at);
    if matches!(values, Values::Cold | Values::Winner) {
        return Ok(task
            .view
            .say("about")
            .with("position", name)
            .with("verdict", verdict(&task.solver, &task.view, at)?)
            .into());
    }
    let mut reached = task
        .rules
        .options(at)
        .map(|to| values.at(&task.solver, &to))
        .collect::<Result<Vec<u64>>>()?;
    reached.sort_unstable();
    reached.dedup();
    let working = task
        .say(&format!("{}-working", values.name()))
        .with("position", name)
        .with("value", value);
    Ok(working
        .with("reached", Text::list(Join::And, reached))
        .with("odd", value % 2 == 1)
        .into())
}

fn explain(
    task: &Task<'_>,
    exercise: &mut Exercise,
    values: Values,
    squares: &[(Position, u64)],
) -> Result<()> {
    const MOST_NAMED: usize = 30;
    let live = squares.iter().filter(|(at, _)| !task.rules.is_over(at));
    if task.rules.players == 2 {
        let mut cold = Vec::new();
        for (at, _) in live.clone() {
            if task.solver.is_cold(at)? && task.rules.game.canonical(at) == *at {
                cold.push(at.clone());
            }
        }
        let is_mirrored = cold.iter().any(|at| {
            at.len() == 2
                && at[0] != at[1]
                && task.rules.game.canonical(&at.reversed()) == *at
        });
        let list = task.view.names(&cold[..cold.len().min(MOST_NAMED)], Join::And);
        let summary = task
            .say("summary")
            .with("count", cold.len())
            .with("cold", list)
            .with("mirrored", is_mirrored);
        exercise.explain(Text::paragraph([
            summary.with("more", cold.len() > MOST_NAMED),
            task.say(&format!("{}-why", values.name())),
        ]));
    } else {
        exercise.explain(task.say("winner-why"));
    }
    let corner = live.rev().find(|(at, _)| at.largest() <= 3);
    if let (Some((at, value)), false) = (corner, values == Values::Cold) {
        exercise.explain(working(task, values, at, *value)?);
    }
    Ok(())
}
