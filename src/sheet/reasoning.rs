//! The figures that show a way of reasoning, as plain data.

use super::figure::Scene;
use super::fill::Fill;
use crate::game::{Board, Position};
use crate::phrase::Text;

/// A position, with a branch to each thing that a move from it can leave.
#[derive(Clone, Debug, Hash)]
pub struct Replies {
    pub root: Scene,
    pub branches: Vec<Branch>,
}

/// What one move leaves, and the place to answer it.
#[derive(Clone, Debug, Hash)]
pub struct Branch {
    /// The letter of its item.
    pub label: String,
    pub scene: Scene,
    /// A line to write the reply on, where it cannot be marked on the scene.
    pub written: Option<Fill<Text>>,
}

/// A position with a line between its two halves.
#[derive(Clone, Debug, Hash)]
pub struct Mirror {
    /// The position, with a move marked on one side.
    pub scene: Scene,
    pub halves: Halves,
    /// What is left once the move is copied on the other side.
    pub reply: Fill<Position>,
}

/// How the two halves of a position lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Halves {
    /// Two piles or rows.
    SideBySide,
    /// The piles of a ring, each across from its match.
    Opposite,
    /// The squares of a flat bar, on either side of its poison.
    Flat,
}

impl Halves {
    /// How they lie on a board, if a line can be drawn between them.
    pub fn of(board: Board) -> Option<Self> {
        match board {
            Board::Fixed(2) | Board::Piles | Board::Row | Board::Rows | Board::Pins => {
                Some(Self::SideBySide)
            }
            Board::Ring | Board::ShrinkingRing => Some(Self::Opposite),
            Board::Steps => Some(Self::Flat),
            _ => None,
        }
    }
}
