//! The one type of position that every game shares.

use std::fmt;
use std::ops::Deref;

use serde::{Serialize, Serializer};
use smallvec::SmallVec;

/// A short list of whole numbers: piles, rows of chocolate, or a square of a board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position(SmallVec<[u64; 4]>);

impl Position {
    /// The position with these piles.
    #[inline]
    pub fn new(piles: &[u64]) -> Self {
        // Spelling out the short cases saves a call to copy them, which the search would
        // feel.
        Self(match *piles {
            [x] => SmallVec::from_buf_and_len([x, 0, 0, 0], 1),
            [x, y] => SmallVec::from_buf_and_len([x, y, 0, 0], 2),
            [x, y, z] => SmallVec::from_buf_and_len([x, y, z, 0], 3),
            _ => SmallVec::from_slice(piles),
        })
    }

    /// A copy in which one pile has another size.
    #[inline]
    pub fn with(&self, pile: usize, size: u64) -> Self {
        let mut changed = Self::new(self);
        changed.0[pile] = size;
        changed
    }

    /// The size of a pile, which is 0 for one that is not there.
    pub fn pile(&self, pile: usize) -> u64 {
        self.get(pile).copied().unwrap_or(0)
    }

    /// The size of its largest pile, or 0 if it has none.
    pub fn largest(&self) -> u64 {
        self.iter().copied().max().unwrap_or(0)
    }

    /// All its piles together, or the largest `u64` if that would overflow.
    pub fn total(&self) -> u64 {
        self.iter().fold(0, |total, &pile| total.saturating_add(pile))
    }

    /// The whole position in one number, if its piles are small enough.
    #[inline]
    pub fn packed(&self) -> Option<u64> {
        // By number of piles, the bits that each can have. The last four hold that
        // number.
        const BITS: [u32; 16] = [0, 60, 30, 20, 15, 12, 10, 8, 7, 6, 6, 5, 5, 4, 4, 4];
        let bits = *BITS.get(self.len())?;
        let (packed, all) = self
            .iter()
            .fold((0, 0), |(packed, all), pile| (packed << bits | pile, all | pile));
        (all >> bits == 0).then_some(packed << 4 | self.len() as u64)
    }

    /// A copy with the smallest pile first.
    pub fn sorted(&self) -> Self {
        let mut sorted = Self::new(self);
        sorted.0.sort_unstable();
        sorted
    }

    /// A copy with the last pile first.
    pub fn reversed(&self) -> Self {
        self.iter().rev().copied().collect()
    }

    /// How many each pile loses on the way to `left`. A pile that grows loses none.
    pub fn taken(&self, left: &Self) -> Self {
        self.iter()
            .enumerate()
            .map(|(pile, size)| size.saturating_sub(left.pile(pile)))
            .collect()
    }

    /// The lists that have one more or one fewer in a single pile.
    pub fn neighbours(&self) -> impl Iterator<Item = Self> + '_ {
        self.iter().enumerate().flat_map(move |(pile, &size)| {
            size.checked_sub(1)
                .into_iter()
                .chain([size + 1])
                .map(move |size| self.with(pile, size))
        })
    }
}

impl Deref for Position {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl FromIterator<u64> for Position {
    fn from_iter<I: IntoIterator<Item = u64>>(piles: I) -> Self {
        Self(piles.into_iter().collect())
    }
}

impl<const N: usize> From<[u64; N]> for Position {
    fn from(piles: [u64; N]) -> Self {
        Self::new(&piles)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", &self[..])
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}
