//! Coins on a strip: slide one down to an empty square. In Welter's game it may jump the
//! others.

use std::sync::Arc;

use crate::band::Band;
use crate::game::moves::by_rule;
use crate::game::{Board, Ending, Entry, Finish, Game, Moves, Position, Size};
use crate::phrase::Phrase;

pub static SLIDING_COINS: Entry = Entry {
    name: "sliding-coins",
    also: &["silver dollar"],
    about: "Slide one coin towards 0, passing no other.",
    youngest: Band::From5,
    settings: &[],
    usual: |settings| settings,
    make: |_| Ok(Arc::new(Coins { jumps: false })),
};

pub static WELTER: Entry = Entry {
    name: "welter",
    also: &[],
    about: "Move one coin to any empty square nearer 0.",
    youngest: Band::From8,
    settings: &[],
    usual: |settings| settings,
    make: |_| Ok(Arc::new(Coins { jumps: true })),
};

struct Coins {
    jumps: bool,
}

impl Game for Coins {
    fn board(&self) -> Board {
        Board::Strip
    }

    fn moves(&self, from: &Position) -> Moves<'_> {
        let from = from.clone();
        let results = (0..from.len()).flat_map(move |coin| {
            let coins = from.clone();
            let lowest = if self.jumps || coin == 0 { 0 } else { coins[coin - 1] + 1 };
            (lowest..coins[coin]).map(move |square| coins.with(coin, square).sorted())
        });
        let has_no_shared_square =
            |to: &Position| to.windows(2).all(|pair| pair[0] < pair[1]);
        Box::new(by_rule(0, results.filter(has_no_shared_square)))
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![Phrase::new(if self.jumps { "welter-rule" } else { "sliding-coins-rule" })]
    }

    fn action(&self, from: &Position, to: &Position) -> Option<Phrase> {
        let only_in = |one: &Position, other: &Position| {
            one.iter().copied().find(|square| !other.contains(square))
        };
        Some(
            Phrase::new("coins-action")
                .with("from", only_in(from, to)?)
                .with("to", only_in(to, from)?),
        )
    }

    /// Jumping, where that is not allowed.
    fn illegal_moves(&self, from: &Position) -> Vec<Position> {
        if self.jumps {
            Vec::new()
        } else {
            Self { jumps: true }
                .moves(from)
                .take(200)
                .map(|step| step.to)
                .collect()
        }
    }

    fn finish(&self) -> Finish {
        Finish::Stuck
    }

    fn size(&self, band: Band) -> Size {
        Size {
            max: band.pick([6, 8, 9, 10, 12]),
            piles: band.pick([2, if self.jumps { 3 } else { 2 }, 3, 3, 4]),
        }
    }

    fn secret(&self, ending: Ending, piles: usize) -> Option<Phrase> {
        match ending {
            Ending::LastMoveLoses => None,
            _ if self.jumps => {
                (2..=4).contains(&piles).then(|| Phrase::new("welter-secret"))
            }
            _ => Some(Phrase::new("sliding-coins-secret")),
        }
    }
}
