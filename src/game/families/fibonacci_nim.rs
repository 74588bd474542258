//! Fibonacci Nim: take from 1 up to the limit. The next limit is twice the take,
//! capped at what is left. A fresh pile of n has the limit n − 1.

use std::sync::Arc;

use crate::band::Band;
use crate::game::moves::by_rule;
use crate::game::{Board, Ending, Entry, Finish, Game, Moves, Position, Positions, Size};
use crate::phrase::Phrase;

pub static FIBONACCI_NIM: Entry = Entry {
    name: "fibonacci-nim",
    also: &[],
    about: "From one pile, take at most twice what was last taken.",
    youngest: Band::From8,
    settings: &[],
    usual: |settings| settings,
    make: |_| Ok(Arc::new(Fibonacci)),
};

struct Fibonacci;

fn after_taking(counters: u64, amount: u64) -> Position {
    [counters - amount, (2 * amount).min(counters - amount)].into()
}

impl Game for Fibonacci {
    fn board(&self) -> Board {
        Board::Limit
    }

    fn moves(&self, from: &Position) -> Moves<'_> {
        let counters = from[0];
        Box::new(by_rule(
            0,
            (1..=from[1]).rev().map(move |amount| after_taking(counters, amount)),
        ))
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![Phrase::new("fibonacci-nim-rule")]
    }

    fn notes(&self) -> Vec<Phrase> {
        vec![Phrase::new("fibonacci-nim-note")]
    }

    fn action(&self, from: &Position, to: &Position) -> Option<Phrase> {
        Some(Phrase::new("fibonacci-nim-action").with("amount", from[0] - to[0]))
    }

    /// Taking one too many, or forgetting to double.
    fn illegal_moves(&self, from: &Position) -> Vec<Position> {
        let (counters, limit) = (from[0], from[1]);
        let mut results = Vec::new();
        if limit < counters {
            results.push(after_taking(counters, limit + 1));
        }
        results.push([counters - limit, limit].into());
        results
    }

    fn examples(&self) -> &'static [[&'static [u64]; 2]] {
        &[[&[10, 4], &[7, 6]]]
    }

    fn finish(&self) -> Finish {
        Finish::Cleared
    }

    fn size(&self, band: Band) -> Size {
        Size { max: band.pick([8, 13, 18, 20, 34]), piles: 2 }
    }

    /// Fresh piles, and the limits that play can bring.
    fn starts(&self, size: Size) -> Positions {
        let limits = |counters: u64| {
            (1..=counters).filter(move |limit| limit % 2 == 0 || limit + 1 >= counters)
        };
        Box::new((1..=size.max).flat_map(move |counters| {
            limits(counters).map(move |limit| [counters, limit].into())
        }))
    }

    fn secret(&self, ending: Ending, _piles: usize) -> Option<Phrase> {
        (ending == Ending::LastMoveWins).then(|| Phrase::new("fibonacci-nim-secret"))
    }
}
