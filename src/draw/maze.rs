//! A maze of stepping stones, each with a position on it.

use super::canvas::{Canvas, Pen, Point, Type};
use super::room::Room;
use super::token::Direction;
use super::{stone, token};
use crate::phrase::Text;
use crate::sheet::{Maze, Scene};

const GAP: f64 = 2.2;

/// The room between a picture and the edge of its stone.
const PADDING: f64 = 1.2;

/// A maze with its route, or with only the opening steps where the route is not shown.
pub fn draw(maze: &Maze, room: &Room<'_>) -> Canvas {
    let label = room.label();
    let (columns, rows) = (maze.rows[0].len() as f64, maze.rows.len() as f64);
    let words = ["maze-start", "maze-finish"].map(|key| (room.say)(&Text::key(key)));
    // The words stand beside the maze if there is room, and otherwise above and below it.
    let beside = label.width(&words[1]).max(label.width(&words[0])) + 8.0;
    let fits = |face: f64, margin: f64| {
        (face + 2.0 + GAP) * columns + 2.0 * margin <= room.width
    };

    let scenes: Vec<&Scene> = maze.rows.iter().flatten().collect();
    let widest = (room.width - 1.0 + GAP) / columns - GAP - 2.0 * PADDING;
    let pictures =
        if maze.legend.is_some() { stone::pictures(&scenes, widest, room) } else { None };
    let in_line = token::face(scenes[0], Direction::Across, room);
    let way = if fits(in_line.width, 0.0) { Direction::Across } else { Direction::Down };
    let mut face = token::face(scenes[0], way, room);
    if let Some(pictures) = &pictures {
        face = Canvas::new(
            pictures.iter().map(|picture| picture.width).fold(0.0, f64::max),
            pictures.iter().map(|picture| picture.height).fold(0.0, f64::max) + PADDING,
        );
    }

    let (left, top) = if fits(face.width, beside) {
        (beside, 0.5)
    } else {
        (0.5, label.height() + 3.0)
    };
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
    let legend = maze.legend.as_ref().filter(|_| pictures.is_none());
    let mut pictures = pictures.into_iter().flatten();
    for (row, scenes) in maze.rows.iter().enumerate() {
        for (column, scene) in scenes.iter().enumerate() {
            let pen = if route.contains(&(row, column)) { pen } else { Pen::Grid };
            canvas.rounded(pen, corner((row, column)), width, height, 2.6);
            let numbers = || stone::domino(scene, way, (width, height), room);
            canvas.centre(pictures.next().unwrap_or_else(numbers), centre((row, column)));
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
    if let Some(legend) = legend {
        add_legend(&mut canvas, &(room.say)(legend), room);
    }
    canvas
}

/// Writes a sentence under a maze, in lines no wider than it is.
fn add_legend(canvas: &mut Canvas, sentence: &str, room: &Room<'_>) {
    let face = room.label();
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if face.width(line) + face.width(word) < canvas.width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    for line in lines {
        canvas.label(line, (canvas.width / 2.0, canvas.height + face.height()), face);
        canvas.height += 2.0 * face.height();
    }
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
