//! A set of numbers, each on a small card.

use super::canvas::{Canvas, Pen};
use super::{Room, marked_move};
use crate::sheet::Scene;

const GAP: f64 = 1.2;

pub fn draw(scene: &Scene, room: &Room<'_>) -> Canvas {
    let numeral = room.numeral();
    let (width, height) = (
        numeral.width(&scene.frame.max.max(10).to_string()) + 2.6,
        numeral.height() + 4.2,
    );
    let card = |number: &u64| {
        let mut card = Canvas::new(width, height);
        card.rounded(Pen::Grid, (0.2, 0.2), width - 0.4, height - 0.4, 1.4);
        card.label(number, (width / 2.0, height / 2.0), numeral);
        if marked_move(scene).is_some_and(|to| !to.contains(number)) {
            card.line(Pen::Outline, &[(0.6, height - 0.6), (width - 0.6, 0.6)]);
        }
        card
    };
    let (count, fits) =
        (scene.frame.piles as f64, ((room.compact() + GAP) / (width + GAP)).floor());
    let lines = (count / fits.max((count / 8.0).ceil()).max(1.0)).ceil();
    let whole = (count / lines).ceil() * (width + GAP) - GAP;
    let mut cards = Canvas::rows(scene.position.iter().map(card).collect(), GAP, whole);
    if scene.position.is_empty() {
        cards = Canvas::new(width, height);
        cards.rounded(Pen::Dashed, (0.2, 0.2), width - 0.4, height - 0.4, 1.4);
    }
    cards.within(whole, lines * (height + GAP) - GAP)
}
