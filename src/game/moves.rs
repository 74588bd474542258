//! Moves, and the ways of moving that several games share.

use super::position::Position;

/// A move, by the position that it leaves.
#[derive(Clone, Debug)]
pub struct Move {
    pub to: Position,
    /// Which sentence of the game's rules allows it.
    pub rule: usize,
}

/// Moves come lazily, since Euclid from (1, 10¹⁸) has 10¹⁸ of them.
pub type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

/// Nim's move, which most games include: take any number from one pile.
pub fn from_one_pile(from: &Position) -> impl Iterator<Item = Position> + use<> {
    let from = from.clone();
    let mut pile = 0;
    let mut left = 0;
    std::iter::from_fn(move || {
        while left == *from.get(pile)? {
            pile += 1;
            left = 0;
        }
        left += 1;
        Some(from.with(pile, left - 1))
    })
}

/// Marks positions as the results of one rule.
pub fn by_rule(
    rule: usize,
    results: impl Iterator<Item = Position>,
) -> impl Iterator<Item = Move> {
    results.map(move |to| Move { to, rule })
}

/// Every way to lower each of these piles by one or more.
pub fn lowering_all(
    from: &Position,
    piles: Vec<usize>,
) -> impl Iterator<Item = Position> + use<> {
    let from = from.clone();
    let first = piles
        .iter()
        .all(|&pile| from[pile] > 0)
        .then(|| emptying(from.clone(), &piles));
    // Counts up like an odometer.
    std::iter::successors(first, move |left| {
        let wheel = piles.iter().rposition(|&pile| left[pile] + 1 < from[pile])?;
        let turned = left.with(piles[wheel], left[piles[wheel]] + 1);
        Some(emptying(turned, &piles[wheel + 1..]))
    })
}

/// What is left when these piles are emptied.
#[inline]
pub fn emptying(from: Position, piles: &[usize]) -> Position {
    piles.iter().fold(from, |left, &pile| left.with(pile, 0))
}

/// Every way to choose `count` of these piles.
pub fn choices(piles: Vec<usize>, count: usize) -> impl Iterator<Item = Vec<usize>> {
    let spare = piles.len().saturating_sub(count);
    let first = (count <= piles.len()).then(|| Vec::from_iter(0..count));
    // The last place that can move up does so, and those after it follow close behind.
    let places = std::iter::successors(first, move |places| {
        let wheel = (0..count).rev().find(|&wheel| places[wheel] < spare + wheel)?;
        let kept = places[..wheel].iter().copied();
        Some(kept.chain(places[wheel] + 1..).take(count).collect())
    });
    places.map(move |places| places.into_iter().map(|place| piles[place]).collect())
}

/// The piles that are not empty.
pub fn stocked(position: &Position) -> Vec<usize> {
    (0..position.len()).filter(|&pile| position[pile] > 0).collect()
}
