//! Whether a maze's stones can be pictures, and how many fit across a page.

use crate::band::Band;
use crate::game::{Board, Look, Size};
use crate::view::View;

/// Whether the game's pictures are about as tall as they are wide.
pub fn is_tall(view: &View) -> bool {
    let has_three_rows = view.look == Look::Counters && view.size.max > 10;
    has_three_rows
        || matches!(
            view.rules.game.board(),
            Board::Ring
                | Board::ShrinkingRing
                | Board::Bins
                | Board::Edges(_)
                | Board::Vertices(_)
        )
}

/// How many stones fit across a page if each has a picture, or 0 if numbers serve better.
///
/// It goes by rough widths in millimetres, and not by the drawings themselves, so that
/// neither the paper nor a better drawing can change a question.
pub fn pictures_across(view: &View) -> usize {
    const PAGE: u64 = 182;
    const MARGINS: u64 = 5;

    let Size { max, piles } = view.size;
    let (piles, is_young) = (piles as u64, view.band <= Band::From8);
    // Each width is so much for each counter, pin or square along it, and a border.
    let width = match (view.look, view.rules.game.board()) {
        (Look::Counters, Board::Ring | Board::ShrinkingRing) if is_young && max <= 5 => {
            11 + 4 * piles + max
        }
        (Look::Counters, Board::Fixed(_) | Board::Piles | Board::Row)
            if is_young && max <= if piles == 1 { 15 } else { 10 } =>
        {
            piles * (max.min(5) * 9 + 16) / 4
        }
        (Look::Chocolate, _) => 1 + max * 9 / 2,
        (Look::Diagram, Board::Pins | Board::Rows) if max <= 7 => 5 * max + 3,
        (Look::Diagram, Board::Pins | Board::Rows) => max * 5 / 2 + 6,
        (Look::Diagram, Board::Strip) if max <= 9 => (max + 1) * 15 / 4 + 1,
        (Look::Diagram, Board::Steps) => (max + 1) * 5 + 4,
        (Look::Diagram, Board::Bins) if max <= 8 => 7 * piles,
        (Look::Diagram, Board::Lines(_)) => 30,
        (Look::Diagram, Board::Edges(_)) if max <= 5 && piles <= 4 => 20 + 2 * max,
        (Look::Diagram, Board::Vertices(_)) if max <= 4 && piles <= 4 => 40,
        _ => return 0,
    };
    (PAGE / (width + MARGINS)) as usize
}
