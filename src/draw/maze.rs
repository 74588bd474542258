//! A maze of stepping stones, each with a position on it.

use super::canvas::{Canvas, Pen, Point, Type};
use super::room::Room;
use super::token;
use super::token::Direction;
use crate::phrase::Text;
use crate::sheet::Maze;

const GAP: f64 = 2.2;

/// A maze with its route, or with only the opening steps where the route is not shown.
pub fn draw(maze: &Maze, room: &Room<'_>) -> Canvas {
    let label = room.label();
    let (columns, rows) = (maze.rows[0].len() as f64, maze.rows.len() as f64);
    let words = ["maze-start", "maze-finish"].map(|key| (room.say)(&Text::key(key)));
    // The words stand beside the maze if there is room, and otherwise above and below it.
    let beside = label.width(&words[1]).max(label.width(&words[0])) + 8.0;
    let fits = |way: Direction, margin: f64| {
        (token::face(&maze.rows[0][0], way, room).width + 2.0 + GAP) * columns
            + 2.0 * margin
            <= room.width
    };
    let way =
        if fits(Direction::Across, 0.0) { Direction::Across } else { Direction::Down };
    let (left, top) =
        if fits(way, beside) { (beside, 0.5) } else { (0.5, label.height() + 3.0) };
    let face = token::face(&maze.rows[0][0], way, room);
    let across = ((room.width - 2.0 * left + GAP) / columns)
        .min(face.width + 11.0)
        .max(face.width + 1.0 + GAP);
    let down = (face.height + 1.5).max(8.0) + GAP;
    let mut canvas =
        Canvas::new(2.0 * left + across * columns - GAP, 2.0 * top + down * rows - GAP);
    let (width, height) = (across - GAP, down - GAP);
    let corner = |(row, column): (usize, usize)| {
        (left + across * column as f64, top + down * row as f64)
    };
    let centre = |cell: (usize, usize)| -> Point {
        (corner(cell).0 + width / 2.0, corner(cell).1 + height / 2.0)
    };

    let route = maze.route.get().unwrap_or(&maze.opening);
    let pen = if maze.route.is_answer() { Pen::Answer } else { Pen::Outline };
    for (row, scenes) in maze.rows.iter().enumerate() {
        for (column, scene) in scenes.iter().enumerate() {
            let pen = if route.contains(&(row, column)) { pen } else { Pen::Grid };
            canvas.rounded(pen, corner((row, column)), width, height, 2.6);
            canvas.centre(token::face(scene, way, room), centre((row, column)));
        }
    }
    for step in route.windows(2) {
        let (from, to) = (centre(step[0]), centre(step[1]));
        let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        let (wide, tall) = if step[0].0 == step[1].0 { (GAP, 3.0) } else { (3.0, GAP) };
        canvas.rectangle(Pen::Black, (x - wide / 2.0, y - tall / 2.0), wide, tall);
    }

    let ends = [centre((0, 0)), centre((maze.rows.len() - 1, maze.rows[0].len() - 1))];
    if left == beside {
        name_ends_beside(&mut canvas, &words, ends, left, label);
    } else {
        name_ends_above_and_below(&mut canvas, &words, ends, label);
    }
    canvas
}

/// Writes "start" and "finish" in margins of this width, each with an arrow.
fn name_ends_beside(
    canvas: &mut Canvas,
    [start, finish]: &[String; 2],
    [first, last]: [Point; 2],
    margin: f64,
    label: Type,
) {
    let (left, right) = (margin, canvas.width - margin);
    canvas.arrow(Pen::Outline, (left - 5.5, first.1), (left - 0.8, first.1));
    canvas.arrow(Pen::Outline, (right + 1.0, last.1), (right + 5.7, last.1));
    canvas.label(start, (left - 7.0 - label.width(start) / 2.0, first.1), label);
    canvas.label(finish, (right + 7.0 + label.width(finish) / 2.0, last.1), label);
}

/// Writes "start" over the first stone and "finish" under the last.
fn name_ends_above_and_below(
    canvas: &mut Canvas,
    [start, finish]: &[String; 2],
    [first, last]: [Point; 2],
    label: Type,
) {
    let head = label.height() / 2.0 + 0.6;
    let foot = canvas.height - label.height() / 2.0 - 0.8;
    let left = first.0.max(label.width(start) / 2.0);
    let right = last.0.min(canvas.width - label.width(finish) / 2.0);
    canvas.label(start, (left, head), label);
    canvas.label(finish, (right, foot), label);
}
