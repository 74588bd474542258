//! Two sets of pictures with room between them for lines: in rows if they fit, or else in
//! columns.

use super::canvas::{Canvas, Pen, Point};
use super::room::Room;
use super::scene;
use crate::sheet::Matching;

const BETWEEN: f64 = 20.0;
const GAP: f64 = 2.0;
const PADDING: f64 = 1.8;

fn framed(picture: Canvas) -> Canvas {
    let mut card =
        Canvas::new(picture.width + 2.0 * PADDING, picture.height + 2.0 * PADDING);
    card.rounded(Pen::Grid, (0.2, 0.2), card.width - 0.4, card.height - 0.4, 2.2);
    card.place(picture, (PADDING, PADDING));
    card
}

/// Both sets of cards, and the lines between them that are to be shown.
pub fn draw(matching: &Matching, room: &Room<'_>) -> Canvas {
    let count = matching.partners.len() as f64;
    let span = room.width - 11.0;
    let share = Room { snug: span / count - GAP - 2.0 * PADDING, ..*room };
    let sides = matching.sides.each_ref().map(|side| {
        side.iter()
            .map(|picture| framed(scene::draw(picture, &share)))
            .collect::<Vec<_>>()
    });
    let [first, second] = sides.each_ref().map(|side| (side[0].width, side[0].height));
    let in_rows = (first.0.max(second.0) + 1.0) * count <= room.width;
    // Work along and between the sides, and turn the result if they stand in columns.
    let turn = |(along, between): Point| {
        if in_rows { (along, between) } else { (between, along) }
    };
    let (first, second) = (turn(first), turn(second));
    let pitch = if in_rows {
        (span / count).max(first.0.max(second.0) + 1.0).min(60.0)
    } else {
        first.0.max(second.0) + GAP
    };
    let dot = |side: usize, index: usize| {
        turn((pitch * (index as f64 + 0.5), first.1 + 2.5 + BETWEEN * side as f64))
    };

    let (width, height) = turn((pitch * count, first.1 + second.1 + BETWEEN + 5.0));
    let mut canvas = Canvas::new(width, height);
    for (side, pictures) in sides.into_iter().enumerate() {
        let between = if side == 0 {
            first.1 / 2.0
        } else {
            first.1 + BETWEEN + 5.0 + second.1 / 2.0
        };
        for (index, picture) in pictures.into_iter().enumerate() {
            canvas.centre(picture, turn((pitch * (index as f64 + 0.5), between)));
            canvas.circle(Pen::Black, dot(side, index), 0.9);
        }
    }
    for (index, partner) in matching.partners.iter().enumerate() {
        if let Some(&other) = partner.get() {
            canvas.line(
                if partner.is_answer() { Pen::Answer } else { Pen::Grid },
                &[dot(0, index), dot(1, other)],
            );
        }
    }
    canvas
}
