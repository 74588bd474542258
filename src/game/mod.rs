//! The games: what a position is, and which moves it allows. Nothing here searches or draws.

mod altered_wythoff;
mod board;
pub mod catalogue;
mod chocolate;
mod chomp;
mod chromatic_nim;
mod circular_nim;
mod coins;
mod custom;
mod divisors;
mod end_wythoff;
mod endless;
mod euclid;
mod fibonacci_nim;
mod graph;
mod graph_games;
mod josephus_nim;
mod look;
mod maharaja;
mod many_piles;
mod moves;
mod nim;
mod nimhoff;
mod ordered_nim;
mod position;
mod reflecting_queen;
mod ruleset;
mod sharing;
mod splitting;
mod symmetry;
mod take_away;
mod twyst_off;
mod wythoff;
mod wythoff_cousins;
mod zeckendorf;

pub use board::{Board, MOST_PILES, Positions, Size};
pub use look::{Detail, Landmark, Look, Piece};
use moves::{by_rule, from_one_pile};
pub use position::Position;
pub use ruleset::{Ending, Ruleset};
pub use splitting::split_between;
pub use symmetry::Symmetries;
pub use zeckendorf::worth;

use crate::band::Band;
use crate::phrase::Phrase;
use crate::problem::Result;

/// A move: the position that it leaves, and which of the game's [`Game::rules`] allows it.
#[derive(Clone, Debug)]
pub struct Move {
    pub to: Position,
    pub rule: usize,
}

/// Moves come lazily, since Euclid from (1, 10¹⁸) has 10¹⁸ of them.
pub type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

/// An impartial game, apart from who wins at the end and how many play.
pub trait Game: Send + Sync {
    fn board(&self) -> Board;

    /// Refuses a position that the board allows but this game does not.
    fn check(&self, _position: &Position) -> Result<()> {
        Ok(())
    }

    /// Every move from a position, each once, with the piles as they stand before they settle.
    fn moves(&self, from: &Position) -> Moves<'_>;

    /// Whether piles close up or merge after a move, so that it cannot be read off pile by pile.
    fn settles(&self) -> bool {
        false
    }

    /// The position that such piles settle into.
    fn settle(&self, left: &Position) -> Position {
        left.clone()
    }

    /// Whether results that differ only in the order of their piles are one move.
    fn is_unordered(&self) -> bool {
        false
    }

    /// For such a game, all of a position that matters to who wins.
    fn essence(&self, position: &Position) -> Position {
        position.sorted()
    }

    /// How many of the solver's steps it takes to make one move, where Nim's takes 1.
    fn effort(&self) -> u64 {
        if self.is_unordered() || self.board().is_diagram() { 3 } else { 1 }
    }

    /// Whether a move can put counters on a pile.
    fn grows(&self) -> bool {
        false
    }

    /// One sentence for each kind of move.
    fn rules(&self) -> Vec<Phrase>;

    /// Moves that show the rules well, from and to. Each is pictured if the settings allow it.
    fn examples(&self) -> &'static [[&'static [u64]; 2]] {
        &[]
    }

    /// Any further sentences that the rules need.
    fn notes(&self) -> Vec<Phrase> {
        Vec::new()
    }

    /// A position in words, where the board's own would not do.
    fn name(&self, _position: &Position) -> Option<Phrase> {
        None
    }

    /// A move in words, where "take 2 from the first pile" would not do.
    fn action(&self, _from: &Position, _to: &Position) -> Option<Phrase> {
        None
    }

    /// What the moves that pupils wrongly think are allowed would leave, if this game has its own.
    fn slips(&self, _from: &Position) -> Vec<Position> {
        Vec::new()
    }

    fn detail(&self) -> Detail {
        Detail::None
    }

    /// The squares that a board of this game marks.
    fn landmarks(&self) -> Vec<(Position, Landmark)> {
        Vec::from_iter(
            (self.finish() == Finish::Cleared)
                .then(|| (Position::default(), Landmark::Home)),
        )
    }

    /// How the table looks when no move is left.
    fn finish(&self) -> Finish;

    /// The size of puzzle that suits a band.
    fn size(&self, band: Band) -> Size;

    /// The lists of a size that puzzles are chosen from, if they are positions.
    fn starts(&self, size: Size) -> Positions {
        self.board().positions(size)
    }

    /// Whether part of a position is out of play, as an empty pile is. That makes a poor puzzle.
    fn has_idle_part(&self, position: &Position) -> bool {
        let counts_counters = !self.board().is_diagram()
            || matches!(self.board(), Board::Edges(_) | Board::Vertices(_));
        counts_counters && position.contains(&0)
    }

    /// Whether it is still itself with only one or two piles.
    fn has_chart(&self) -> bool {
        self.board().can_be_charted()
    }

    /// The ways to picture a position, the usual one first.
    fn looks(&self) -> Vec<Look> {
        match self.board() {
            board if board.is_diagram() => vec![Look::Diagram, Look::Numbers],
            _ if self.has_chart() && !self.grows() => {
                vec![Look::Counters, Look::Numbers, Look::Board(Piece::Counter)]
            }
            _ => vec![Look::Counters, Look::Numbers],
        }
    }

    /// The one position that stands for this one and all its mirror images.
    fn canonical(&self, position: &Position) -> Position {
        if self.board().is_diagram() && !self.is_unordered() {
            position.clone()
        } else {
            position.sorted()
        }
    }

    /// How to win with two players, where a rule is known.
    fn secret(&self, _ending: Ending, _piles: usize) -> Option<Phrase> {
        None
    }

    fn exact(&self) -> Option<&dyn Exact> {
        None
    }
}

/// A rule that answers at any size without a search, for two players when the last move wins.
pub trait Exact {
    fn is_cold(&self, position: &Position) -> bool;

    /// Moves from a position that include all the winning ones.
    fn promising_moves(&self, from: &Position) -> Vec<Position>;

    /// The rule's own reason for calling a position hot or cold.
    fn why(&self, position: &Position) -> Phrase;

    /// The piles added in binary without carrying, where that is the Grundy value.
    fn nim_sum(&self, _position: &Position) -> Option<u64> {
        None
    }

    fn beatty(&self) -> Option<&dyn Beatty> {
        None
    }
}

/// Cold pairs of the form A = ⌊nα⌋ and B = A + an, so that B/A closes in on (a + √(a² + 4)) / 2.
pub trait Beatty {
    /// The `a` by which the gap grows.
    fn step(&self) -> u64;

    fn pair(&self, n: u64) -> (u64, u64);
}

/// What ends a game, which decides how its ending is worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Play always ends with an empty table.
    Cleared,
    /// Play ends when one pile is empty.
    Emptied,
    /// Play ends when the two piles are equal.
    Equal,
    /// Play ends when only the poison is left.
    Poison,
    /// Counters can be left over.
    Stuck,
}
