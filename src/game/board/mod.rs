//! The kinds of board. Each states its facts, checks its positions and lists them once,
//! for all its games.
//!
//! Every match on a board here names every board, so a new one does not compile until it
//! has answered each question.

#![deny(clippy::wildcard_enum_match_arm)]

mod check;
mod facts;
mod listing;

pub use facts::{Board, Equipment, MOST_PILES, MoveSize};
pub use listing::{Positions, Size};
