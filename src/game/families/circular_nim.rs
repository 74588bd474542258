//! Nim on a ring: take any amounts, at least one counter in all, from `k` neighbouring
//! piles.
//!
//! In Circular Nim (Dufour and Heubach) empty piles keep their place. In Shrinking
//! Circular Nim (Oginuma and Shinoda) they leave after the move, and the ring closes.

use std::sync::Arc;

use crate::band::Band;
use crate::game::moves::{by_rule, emptying};
use crate::game::{Board, Ending, Entry, Finish, Game, Moves, Position, Size};
use crate::phrase::Phrase;
use crate::setting::{Setting, Settings};

static K: Setting<usize> =
    Setting::count("k", 1, 8, "how many neighbouring piles a move may touch");

pub static CIRCULAR_NIM: Entry = Entry {
    name: "circular-nim",
    also: &[],
    about: "In a ring of piles, take what you like from `k` neighbours.",
    youngest: Band::From8,
    settings: &[&K],
    usual: |settings| settings.with(&K, 2),
    make: |settings| Ok(Arc::new(Circular::new(settings, Board::Ring))),
};

pub static SHRINKING_CIRCULAR_NIM: Entry = Entry {
    name: "shrinking-circular-nim",
    about: "The same, but empty piles leave and the ring closes.",
    make: |settings| Ok(Arc::new(Circular::new(settings, Board::ShrinkingRing))),
    ..CIRCULAR_NIM
};

struct Circular {
    k: usize,
    board: Board,
}

impl Circular {
    fn new(settings: &Settings, board: Board) -> Self {
        Self { k: settings.get(&K).unwrap_or(2), board }
    }
}

/// Every way to lower the pile at `first`, and any of the `k - 1` after it.
fn lowerings(ring: Position, first: usize, k: usize) -> impl Iterator<Item = Position> {
    let stretch: Vec<usize> = (0..k).map(|step| (first + step) % ring.len()).collect();
    let emptied = (ring[first] > 0).then(|| emptying(ring.clone(), &stretch));
    // Counts up like an odometer, until the first pile would be whole again.
    std::iter::successors(emptied, move |left| {
        let wheel = stretch
            .iter()
            .rposition(|&pile| left[pile] + u64::from(pile == first) < ring[pile])?;
        let turned = left.with(stretch[wheel], left[stretch[wheel]] + 1);
        Some(emptying(turned, &stretch[wheel + 1..]))
    })
}

/// Whether a move also fits in a stretch of `k` piles that starts before `first`. In a
/// small ring two stretches can hold the same move, and the earlier one has it.
fn fits_earlier(ring: &Position, left: &Position, first: usize, k: usize) -> bool {
    let count = ring.len();
    let is_touched = |pile: usize| left[pile % count] < ring[pile % count];
    (0..first).any(|earlier| {
        is_touched(earlier) && !(k..count).any(|step| is_touched(earlier + step))
    })
}

impl Game for Circular {
    fn board(&self) -> Board {
        self.board
    }

    fn moves(&self, from: &Position) -> Moves<'_> {
        let ring = from.clone();
        let k = self.k.min(ring.len());
        let results = (0..ring.len()).flat_map(move |first| {
            let ring = ring.clone();
            lowerings(ring.clone(), first, k)
                .filter(move |left| !fits_earlier(&ring, left, first, k))
        });
        Box::new(by_rule(0, results))
    }

    fn settles(&self) -> bool {
        self.board == Board::ShrinkingRing
    }

    fn settle(&self, left: &Position) -> Position {
        left.iter().copied().filter(|&pile| pile > 0).collect()
    }

    fn effort(&self) -> u64 {
        2
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![Phrase::new("circular-nim-rule").with("k", self.k)]
    }

    fn notes(&self) -> Vec<Phrase> {
        vec![Phrase::new(if self.settles() {
            "shrinking-circular-nim-note"
        } else {
            "circular-nim-note"
        })]
    }

    fn finish(&self) -> Finish {
        Finish::Cleared
    }

    fn size(&self, band: Band) -> Size {
        let piles = (self.k + 1).max(4);
        Size {
            max: if piles > 5 { 2 } else { band.pick([3, 3, 4, 5, 5]) },
            piles,
        }
    }

    /// The least of the ring's turnings and reflections.
    fn canonical(&self, ring: &Position) -> Position {
        let turnings = |ring: Position| {
            (0..ring.len()).map(move |start| {
                ring[start..].iter().chain(&ring[..start]).copied().collect()
            })
        };
        turnings(ring.clone())
            .chain(turnings(ring.reversed()))
            .min()
            .unwrap_or_default()
    }

    fn secret(&self, ending: Ending, piles: usize) -> Option<Phrase> {
        match (self.k, piles) {
            _ if ending == Ending::LastMoveLoses || self.settles() => None,
            (1, _) => Some(Phrase::new("nim-secret")),
            (2, 4) => Some(Phrase::new("circular-nim-secret-opposite")),
            (k, _) => (k + 1 == piles).then(|| Phrase::new("circular-nim-secret-equal")),
        }
    }
}
