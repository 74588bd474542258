//! How likely a pupil is to find a winning move with no understanding.

use crate::game::Position;

/// How many of the commonest guesses win from a position that has these winning moves:
/// "take as little as you can", and "make them all the same".
pub fn lucky_guesses(from: &Position, moves: &[Position]) -> usize {
    let takes_little =
        |to: &Position| to.len() == from.len() && from.taken(to).largest() <= 1;
    let is_level = |to: &Position| to.len() > 1 && to.iter().all(|&pile| pile == to[0]);
    usize::from(moves.iter().any(takes_little)) + usize::from(moves.iter().any(is_level))
}
