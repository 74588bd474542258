//! A set of numbers, each on a small card.

use super::canvas::{Canvas, Pen};
use super::room::Room;
use crate::sheet::Scene;

const GAP: f64 = 1.2;

/// The cards in even rows, with those that a marked move takes struck out.
pub fn draw(scene: &Scene, room: &Room<'_>) -> Canvas {
    let numeral = room.numeral();
    let width = numeral.width(&scene.frame.max.max(10).to_string()) + 2.6;
    let height = numeral.height() + 4.2;
    let card = |number: &u64| {
        let mut card = Canvas::new(width, height);
        card.rounded(Pen::Grid, (0.2, 0.2), width - 0.4, height - 0.4, 1.4);
        card.label(number, (width / 2.0, height / 2.0), numeral);
        if scene.marked_move().is_some_and(|to| !to.contains(number)) {
            card.line(Pen::Outline, &[(0.6, height - 0.6), (width - 0.6, 0.6)]);
        }
        card
    };
    let count = scene.frame.piles as f64;
    let fits = ((room.compact() + GAP) / (width + GAP)).floor();
    let lines = (count / fits.max((count / 8.0).ceil()).max(1.0)).ceil();
    let whole = (count / lines).ceil() * (width + GAP) - GAP;
    let mut cards = Canvas::rows(scene.position.iter().map(card).collect(), GAP, whole);
    if scene.position.is_empty() {
        cards = Canvas::new(width, height);
        cards.rounded(Pen::Dashed, (0.2, 0.2), width - 0.4, height - 0.4, 1.4);
    }
    cards.within(whole, lines * (height + GAP) - GAP)
}
