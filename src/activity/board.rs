//! `board`: a board or mat for real counters, or several small ones for a pencil.

use super::settings::{COUNT, EXERCISE, SIZED};
use super::standard::{COORDINATES, PERSEVERE, SUBTRACT};
use super::{Exercise, Kind, Role, Task, View};
use crate::band::Band;
use crate::game::{Board, Look, Position, Size};
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Shape};
use crate::sheet::{
    Block, Card, Cards, CellSize, Figure, Fill, Grid, Outline, Picture, Scene,
};

static COUNTER_MM: Setting =
    Setting::new("counter-mm", Shape::Number(8, 60), "the width of a real counter");

pub static BOARD: Kind = Kind {
    name: "board",
    about: "A board or mat for real counters or, with `count`, small boards for a pencil.",
    role: Role::Exercise,
    youngest: Band::From5,
    needs: &[],
    settings: &[&[&COUNT, &COUNTER_MM], SIZED, EXERCISE],
    standards: &[&PERSEVERE, &SUBTRACT, &COORDINATES],
    make,
};

/// The counters that classrooms most often have.
const USUAL_COUNTER: u64 = 20;

/// The width that both A4 and Letter have for squares, so that paper never changes a board.
const USUAL_WIDTH: u64 = 170;

fn make(task: &mut Task<'_>) -> Result<Exercise> {
    match task.settings.count("count") {
        Some(_) if task.settings.has("counter-mm") => {
            Err(Problem::error("`count` asks for pencil boards, which hold no counters")
                .hint("leave out either `count` or `counter-mm`")
                .about(&["counter-mm"]))
        }
        Some(count) => for_pencil(task, count),
        None if matches!(task.rules.game.board(), Board::Strip | Board::Bins) => {
            for_pieces(task)
        }
        None if task.rules.game.board().is_diagram()
            && task.settings.has("counter-mm") =>
        {
            Err(Problem::error(format!(
                "{} is played with a pencil, not on a mat",
                task.rules
            ))
            .hint("leave `counter-mm` out")
            .about(&["counter-mm"]))
        }
        None if task.rules.game.board().is_diagram() => for_pencil(task, 4),
        None => for_counters(task),
    }
}

/// The size to play at, which the settings may not take beyond what a page can hold.
fn playing_size(task: &mut Task<'_>, on_a_board: u64, as_piles: u64) -> Result<Size> {
    let usual = task.usual_size();
    task.frame_as(
        task.size(task.usual_within(10))?,
        task.rules.game.looks()[0].shown_as(),
    )?;
    let max = match task.view.look {
        Look::Board(_) if task.view.size.piles == 2 => on_a_board,
        _ if task.rules.game.board().is_diagram() => return task.size(usual),
        _ if task.view.size.piles == 1 => usual.max.min(20),
        Look::Rectangle => 12,
        _ => usual.max.min(as_piles),
    };
    let size = task.size(Size { max, ..usual })?;
    if size.max > 25 {
        return Err(too_large(size));
    }
    Ok(size)
}

fn for_counters(task: &mut Task<'_>) -> Result<Exercise> {
    if task.settings.word("show").is_some_and(|show| show == "numbers") {
        return Err(Problem::error("real counters cannot be shown as `numbers`")
            .hint("leave `show` out")
            .about(&["show"]));
    }
    let counter = task.settings.number("counter-mm").unwrap_or(USUAL_COUNTER);
    let across = USUAL_WIDTH / (counter + 3);
    let is_bar = task.rules.game.board() == Board::Bar;
    let size = playing_size(
        task,
        (across - 1).min(12),
        if is_bar { across } else { task.band.pick([5, 10, 10, 10, 10]) },
    )?;
    let size = if size.piles > 2 && !is_bar && !task.settings.has("max") {
        Size { max: size.max.min(5), ..size }
    } else {
        size
    };
    if !task.view.look.is_board() && !is_bar {
        task.view = View { look: Look::Counters, size, ..task.view.clone() };
    }
    task.view.size = size;

    let mut exercise = task.exercise(10);
    exercise.prompt(task.say("prompt"));
    let (picture, counters) = match task.view.look {
        Look::Board(_) => {
            (Picture::Grid(empty_board(&task.view, CellSize::Counter(counter))), 1)
        }
        _ => (mat(task, size, counter), size.max * size.piles as u64),
    };
    exercise.blocks.push(Block::Figure(Figure {
        picture,
        alt: task.say("alt").with("max", size.max).into(),
    }));
    exercise.counters = counters;
    exercise.fields.push(("max", size.max.into()));
    Ok(exercise)
}

fn mat(task: &Task<'_>, size: Size, counter: u64) -> Picture {
    Picture::Mat {
        board: task.rules.game.board(),
        size,
        counter,
        detail: task.rules.game.detail(),
    }
}

/// A strip for coins, or bins for pieces.
fn for_pieces(task: &mut Task<'_>) -> Result<Exercise> {
    let (size, counter) = (
        task.size(task.usual_size())?,
        task.settings.number("counter-mm").unwrap_or(USUAL_COUNTER),
    );
    let is_strip = task.rules.game.board() == Board::Strip;
    let size = if is_strip && !task.settings.has("max") {
        Size { max: 13, ..size }
    } else {
        size
    };
    if size.max > 25 {
        return Err(too_large(size));
    }
    task.frame(size)?;
    let mut exercise = task.exercise(10);
    exercise.counters = if is_strip { size.piles as u64 } else { 12 };
    exercise.prompt(task.say("prompt"));
    let track = Grid {
        size: Size { piles: 1, ..size },
        cell_size: CellSize::Counter(counter),
        cells: Vec::new(),
        axes: None,
    };
    let picture = if is_strip { Picture::Grid(track) } else { mat(task, size, counter) };
    exercise.blocks.push(Block::Figure(Figure {
        picture,
        alt: task.say("alt").with("max", size.max).into(),
    }));
    exercise.fields.push(("max", size.max.into()));
    Ok(exercise)
}

fn too_large(size: Size) -> Problem {
    Problem::error(format!("a board goes up to 25, not {}", size.max))
        .hint("lower `max`")
        .about(&["max"])
}

fn for_pencil(task: &mut Task<'_>, count: usize) -> Result<Exercise> {
    let size = playing_size(task, task.band.pick([5, 7, 7, 7, 7]), 10)?;
    task.frame_as(size, task.rules.game.looks()[0].shown_as())?;
    let mut exercise = task.exercise(2 + 2 * count as u64);
    exercise.prompt(task.say("prompt-pencil").with("marked", task.view.can_be_marked()));
    let view = &task.view;
    let figures: Vec<Figure> = if view.look.is_board() {
        vec![pencil_board(view); count]
    } else {
        let pool = task.bench.pool(task.rules, size)?;
        let mut starts: Vec<_> =
            pool.candidates.iter().filter(|start| !start.is_trivial()).collect();
        starts.sort_by_key(|start| std::cmp::Reverse(start.class.total()));
        starts.truncate((starts.len() / 3).max(count));
        exercise.questions = task
            .ranked(starts)
            .into_iter()
            .cycle()
            .take(count)
            .map(|start| task.face(start))
            .collect();
        let scene = |start: &Position| {
            view.figure(Scene { pencil: true, ..view.scene(start, Fill::Empty) })
        };
        exercise.questions.iter().map(scene).collect()
    };
    if figures.is_empty() {
        return Err(Problem::error("piles this small make no game worth playing")
            .hint("raise `max`")
            .about(&["max"]));
    }
    let cards = figures
        .into_iter()
        .map(|figure| Card { label: None, blocks: vec![Block::Figure(figure)] });
    let outline = if view.look.is_board() { Outline::None } else { Outline::Solid };
    exercise.blocks.push(Block::Cards(Cards {
        cards: cards.collect(),
        most_across: 3,
        outline,
    }));
    exercise.fields.push(("max", size.max.into()));
    Ok(exercise)
}

/// An empty board to play on with a pencil.
pub fn pencil_board(view: &View) -> Figure {
    let alt = view.say("board-alt").with("max", view.size.max).into();
    Figure {
        picture: Picture::Grid(empty_board(view, CellSize::Pencil)),
        alt,
    }
}

fn empty_board(view: &View, cell_size: CellSize) -> Grid {
    Grid {
        size: view.size,
        cell_size,
        cells: view.landmarks(),
        axes: None,
    }
}
