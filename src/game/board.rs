//! The kinds of board. Each validates and lists its positions once, for all its games.

use std::ops::RangeInclusive;

use super::Position;
use crate::problem::{Problem, Result, counted};
use crate::setting::LARGEST;

/// The most piles, or rows of chocolate, in any position.
pub const MOST_PILES: usize = 16;

/// The same, where a position is a list of numbers or where moves make more piles.
const MOST_PARTS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    /// Exactly this many piles. Two are also a square on a chessboard.
    Fixed(usize),
    /// Any number of piles.
    Piles,
    /// Piles in a row that closes up, so that none is empty.
    Row,
    /// Piles in a ring, clockwise.
    Ring,
    /// A ring that closes up, so that no pile is empty.
    ShrinkingRing,
    /// Rows of chocolate, longest first.
    Bar,
    /// One pile, and the most that may be taken from it.
    Limit,
    /// Rows of counters, which moves split.
    Rows,
    /// Unbroken rows of pins.
    Pins,
    /// How many pieces are worth 1, 2, 3, 5, 8…
    Bins,
    /// The squares that coins stand on, ascending.
    Strip,
    /// A stepped bar: the squares left of the poison, the rows above it, and the columns right of it.
    Steps,
    /// A set of numbers.
    Numbers,
    /// Counters on each of this many edges.
    Edges(usize),
    /// 1 or 0 for whether each of this many edges is there.
    Lines(usize),
    /// Counters on each of this many vertices.
    Vertices(usize),
}

impl Board {
    /// Its variant in a message, if it has a diagram of its own rather than plates or a bar.
    pub fn diagram(self) -> Option<&'static str> {
        Some(match self {
            Self::Fixed(_)
            | Self::Piles
            | Self::Row
            | Self::Ring
            | Self::ShrinkingRing
            | Self::Bar => {
                return None;
            }
            Self::Limit => "limit",
            Self::Rows => "rows",
            Self::Pins => "pins",
            Self::Bins => "bins",
            Self::Strip => "strip",
            Self::Steps => "steps",
            Self::Numbers => "numbers",
            Self::Edges(_) => "edges",
            Self::Lines(_) => "lines",
            Self::Vertices(_) => "vertices",
        })
    }

    pub fn is_diagram(self) -> bool {
        self.diagram().is_some()
    }

    /// How many numbers a position can have, while anything is left.
    pub fn piles(self) -> RangeInclusive<usize> {
        match self {
            Self::Fixed(count)
            | Self::Edges(count)
            | Self::Lines(count)
            | Self::Vertices(count) => count..=count,
            Self::Limit => 2..=2,
            Self::Steps => 3..=3,
            Self::Ring => 3..=MOST_PILES,
            Self::Rows | Self::Pins | Self::Numbers => 1..=MOST_PARTS,
            _ => 1..=MOST_PILES,
        }
    }

    pub fn is_ring(self) -> bool {
        matches!(self, Self::Ring | Self::ShrinkingRing)
    }

    /// Whether the last move leaves no piles at all, rather than empty ones.
    fn closes_up(self) -> bool {
        matches!(
            self,
            Self::Row
                | Self::ShrinkingRing
                | Self::Bar
                | Self::Rows
                | Self::Pins
                | Self::Numbers
        )
    }

    /// What one number of a position is called in a message.
    pub fn part(self) -> &'static str {
        match self {
            Self::Bar | Self::Rows | Self::Pins => "row",
            Self::Bins => "column",
            Self::Strip => "coin",
            Self::Limit | Self::Steps | Self::Numbers => "number",
            Self::Edges(_) | Self::Lines(_) => "edge",
            _ => "pile",
        }
    }

    /// Whether every move leaves as many numbers as there were, so that each can have a box.
    pub fn keeps_its_piles(self) -> bool {
        !self.closes_up() && !matches!(self, Self::Bins | Self::Lines(_))
    }

    /// Whether one or two of its piles make a track or a grid.
    pub fn can_be_charted(self) -> bool {
        matches!(self, Self::Fixed(..=2) | Self::Piles)
    }

    /// The real counters that it takes to set a position out.
    pub fn counters(self, position: &Position) -> u64 {
        match self {
            Self::Limit => position[0],
            Self::Strip => position.len() as u64,
            Self::Steps | Self::Numbers | Self::Lines(_) => 0,
            _ => position.total(),
        }
    }

    /// Refuses a number of piles that this board cannot have.
    pub fn check_piles(self, piles: usize) -> Result<()> {
        let (range, part) = (self.piles(), self.part());
        if range.contains(&piles) {
            return Ok(());
        }
        let wanted = if range.start() == range.end() {
            counted(*range.end(), part)
        } else {
            format!("{} to {} {part}s", range.start(), range.end())
        };
        let hint = match self {
            Self::Limit => "give the counters and then the limit; a fresh pile of 10 is 10 9".to_owned(),
            Self::Steps => {
                "give the squares to the left, the rows above, and the columns to the right".to_owned()
            }
            Self::Edges(_) | Self::Lines(_) => {
                "give one number for each of its `edges`, in their order".to_owned()
            }
            Self::Vertices(last) => {
                format!("its `edges` join the vertices 1 to {last}, and each needs a number")
            }
            _ => format!("give {wanted}, or choose another game"),
        };
        Err(Problem::error(format!("this game is played with {wanted}, not {piles}"))
            .hint(hint))
    }

    /// Refuses a list of numbers that is no position on this board.
    pub fn check(self, position: &Position) -> Result<()> {
        if !self.closes_up() || !position.is_empty() {
            self.check_piles(position.len())?;
        }
        if position.largest() > LARGEST {
            return Err(Problem::error(format!(
                "{} is past the limit of 10^18",
                position.largest()
            ))
            .hint("use a smaller number"));
        }
        let repeats = || position.sorted().windows(2).any(|pair| pair[0] == pair[1]);
        let (flaw, hint) = match self {
            Self::Bar if position.contains(&0) || !position.iter().rev().is_sorted() => (
                "a chocolate bar has no empty row, and none that is longer than the one before",
                "list the rows longest first, counting any poison square",
            ),
            Self::Numbers if position.iter().any(|&number| number < 2) => (
                "this game has no number below 2",
                "a fresh game is the divisors of a number, without 1",
            ),
            Self::Numbers if repeats() => ("a number stands twice", "list each once"),
            _ if self.closes_up() && position.contains(&0) => (
                "in this game an empty pile goes, so none can be 0",
                "leave the empty piles out",
            ),
            Self::Limit if position[1] > position[0] => (
                "the limit is more than the counters that are left",
                "a limit is capped at the pile, so lower it",
            ),
            Self::Strip if repeats() => {
                ("two coins cannot share a square", "give each coin a square of its own")
            }
            Self::Strip if !position.is_sorted() => {
                ("the coins are out of order", "list their squares in ascending order")
            }
            Self::Lines(_) if position.largest() > 1 => {
                ("an edge is there or it is not", "give 1 or 0 for each edge")
            }
            _ => return Ok(()),
        };
        Err(Problem::error(flaw).hint(hint))
    }

    /// Every list of a size that has this board's shape, in ascending order. A bar may have fewer rows.
    pub fn positions(self, Size { max, piles }: Size) -> Positions {
        // Counts like an odometer. On a bar, a wheel turns no further than the one before it.
        let least = u64::from(self.closes_up() && self != Self::Bar);
        let limit = move |list: &Position, pile: usize| match self {
            Self::Bar | Self::Limit if pile > 0 => list[pile - 1],
            Self::Strip => max.saturating_sub((piles - 1 - pile) as u64),
            Self::Lines(_) => 1,
            _ => max,
        };
        // On a strip, each coin starts just after the one before.
        let rest = move |after: Option<u64>| {
            (after.map_or(0, |square| square + 1)..)
                .map(move |square| if self == Self::Strip { square } else { least })
        };
        let next = move |list: &Position| {
            let wheel = (0..piles).rev().find(|&pile| list[pile] < limit(list, pile))?;
            let turned = list[..wheel].iter().copied().chain([list[wheel] + 1]);
            Some(turned.chain(rest(Some(list[wheel] + 1))).take(piles).collect())
        };
        let first = Some(rest(None).take(piles).collect::<Position>())
            .filter(|first| first.largest() <= max);
        let lists = std::iter::successors(first, next);
        match self {
            Self::Bar => Box::new(
                lists
                    .skip(1)
                    .map(|rows| rows.iter().copied().filter(|&row| row > 0).collect()),
            ),
            _ => Box::new(lists),
        }
    }
}

pub type Positions = Box<dyn Iterator<Item = Position>>;

/// How large the positions of an exercise are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The largest pile.
    pub max: u64,
    pub piles: usize,
}
