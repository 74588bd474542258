//! What a pupil has established about one game.

use std::collections::BTreeSet;

use crate::game::{Position, Size};

/// All that a pupil may build on. Playing adds nothing to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Knowledge {
    /// The classes of the cold positions that have been needed, charted or told.
    pub established: BTreeSet<Position>,
    /// The size of the last chart on this sheet.
    pub chart: Option<Size>,
    /// How much is covered by a rule that the pupil has stated.
    pub rule: Option<Scope>,
}

/// How much of a game a rule settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    /// The positions that have the pattern of the game's idea, or can move to it.
    Pattern,
    /// Every position.
    Whole,
}

impl Knowledge {
    /// Whether it is nothing at all.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether a position has a square on the sheet's chart.
    pub fn has_charted(&self, position: &Position) -> bool {
        self.chart.is_some_and(|chart| {
            position.len() == chart.piles && position.largest() <= chart.max
        })
    }

    /// Adds what a later exercise has established.
    pub fn absorb(&mut self, other: &Self) {
        self.established.extend(other.established.iter().cloned());
        self.chart = other.chart.or(self.chart);
        self.rule = self.rule.max(other.rule);
    }
}
