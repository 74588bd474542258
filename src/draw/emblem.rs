//! The shapes that mark groups. None is better than another.

use std::f64::consts::TAU;

use super::canvas::{Canvas, Pen, Point};
use super::piece;
use super::room::Room;
use crate::sheet::Emblem;

/// A group's shape, with a number beside it once the shapes have run out.
pub fn draw(emblem: Emblem, room: &Room<'_>) -> Canvas {
    let radius = if room.large { room.numeral().height() * 0.7 } else { 2.7 };
    let mut canvas = Canvas::new(2.0 * radius, 2.0 * radius);
    let centre = (radius, radius);
    let at = |(x, y): Point| (radius * (1.0 + x), radius * (1.0 + y));
    let regular = |sides: u8, drop: f64| -> Vec<Point> {
        let angles = (0..sides).map(|corner| TAU * f64::from(corner) / f64::from(sides));
        angles.map(|angle| at((angle.sin(), drop - angle.cos()))).collect()
    };
    match emblem.shape() {
        "circle" => canvas.circle(Pen::Black, centre, radius * 0.85),
        "triangle" => {
            canvas.polygon(Pen::Black, &[(0.0, -0.85), (0.95, 0.8), (-0.95, 0.8)].map(at))
        }
        "square" => {
            canvas.rectangle(Pen::Black, at((-0.75, -0.75)), radius * 1.5, radius * 1.5)
        }
        "star" => piece::star(&mut canvas, at((0.0, 0.08)), radius),
        "diamond" => canvas.polygon(
            Pen::Black,
            &[(0.0, -1.0), (0.7, 0.0), (0.0, 1.0), (-0.7, 0.0)].map(at),
        ),
        "hexagon" => canvas.polygon(Pen::Black, &regular(6, 0.0)),
        "pentagon" => canvas.polygon(Pen::Black, &regular(5, 0.08)),
        _ => {
            canvas.rectangle(Pen::Black, at((-0.3, -0.9)), radius * 0.6, radius * 1.8);
            canvas.rectangle(Pen::Black, at((-0.9, -0.3)), radius * 1.8, radius * 0.6);
        }
    }
    if emblem.round() > 1 {
        let width = room.numeral().width(&emblem.round().to_string()) + 1.0;
        canvas.label(
            emblem.round(),
            (canvas.width + width / 2.0, radius),
            room.numeral(),
        );
        canvas.width += width;
    }
    canvas
}
