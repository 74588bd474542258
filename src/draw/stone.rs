//! What is on the stones of a maze: small pictures, or numbers as on a domino.

use super::canvas::{Canvas, Pen, Point, Type};
use super::room::Room;
use super::token::Direction;
use super::{chocolate, graph, scene, token};
use crate::game::{Board, Look};
use crate::sheet::Scene;

/// The least side of a square of chocolate that can be counted at a glance.
const LEAST_SQUARE: f64 = 4.5;

/// The sizes to try a picture at, as parts of its size on a card.
const ZOOMS: [f64; 8] = [1.2, 1.1, 1.0, 0.9, 0.85, 0.8, 0.75, 0.7];

/// A taller picture is drawn smaller if it can be.
const TALLEST: f64 = 15.0;

/// A picture of each position, as large as fits this width, unless none is legible.
pub fn pictures(scenes: &[&Scene], width: f64, room: &Room<'_>) -> Option<Vec<Canvas>> {
    let type_size = if room.large { room.type_size } else { room.type_size.min(12.0) };
    let mut smallest = None;
    for zoom in ZOOMS {
        let room = &Room { snug: width, type_size, zoom, ..*room };
        let pictures: Vec<Canvas> = scenes.iter().map(|one| picture(one, room)).collect();
        if pictures.iter().any(|picture| picture.width > width) {
            continue;
        }
        if pictures.iter().all(|picture| picture.height <= TALLEST) {
            return Some(pictures);
        }
        smallest = Some(pictures);
    }
    smallest
}

fn picture(one: &Scene, room: &Room<'_>) -> Canvas {
    match (one.look, one.board) {
        (Look::Chocolate, _) => chocolate::bar(one, LEAST_SQUARE * room.zoom.max(1.0)),
        (_, Board::Lines(_)) => graph::token(one, 6.0 * room.zoom),
        _ => scene::draw(one, room),
    }
}

/// A position's numbers, sharing a stone of this size. The lines between them run from
/// edge to edge, so that none can be read as a 1.
pub fn domino(
    one: &Scene,
    way: Direction,
    (width, height): Point,
    room: &Room<'_>,
) -> Canvas {
    if !token::is_domino(one) || one.position.is_empty() {
        return token::face(one, way, room);
    }
    let numeral = Type { bold: false, ..room.numeral() };
    let count = one.position.len() as f64;
    let at = |along: f64, across: f64| {
        if way == Direction::Down {
            (width * across, height * along / count)
        } else {
            (width * along / count, height * across)
        }
    };

    let mut canvas = Canvas::new(width, height);
    for (index, pile) in one.position.iter().enumerate() {
        let along = index as f64;
        canvas.label(pile, at(along + 0.5, 0.5), numeral);
        if index > 0 {
            canvas.line(Pen::Fine, &[at(along, 0.0), at(along, 1.0)]);
        }
    }
    canvas
}
