//! What a lesson on a game is about: its discovery, and the way to it.

use std::sync::Arc;

use super::board::Size;
use super::position::Position;
use crate::phrase::{Phrase, Text};

/// A game's idea, as pupils of one age meet it.
#[derive(Clone)]
pub struct Idea {
    /// The middle of its phrases' names, as in `idea-copy-discovery`. `ideas.ftl` lists
    /// the phrases that every idea has.
    pub words: &'static str,
    /// The numbers that those phrases need.
    pub arguments: Vec<(&'static str, Text)>,
    /// The famous start, which makes a game long enough to lose in an interesting way.
    pub start: Position,
    /// The size of the small games in which the discovery is made.
    pub size: Size,
    pub method: Method,
    /// The rule that pupils can find, if there is one.
    pub pattern: Option<Pattern>,
    /// Two things that pupils will claim, and that are false.
    pub claims: [Claim; 2],
    /// The name of the game that this one varies or disguises, to compare it with.
    pub kin: Option<&'static str>,
    pub cases: Cases,
    /// The usual words that it replaces with its own.
    pub extras: &'static [Extra],
}

/// Words that an idea may have, where the usual ones would not lead to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extra {
    /// `rays`: how to mark the squares that can move to a ring.
    Rays,
    /// `lead-breaks`: a way in to why every move breaks the pattern.
    Breaks,
    /// `lead-mends`: a way in to how it is mended.
    Mends,
}

/// The positions that show an idea, where the smallest would suggest a narrower rule.
#[derive(Clone, Default)]
pub struct Cases {
    /// Cold positions to find before any others, in order.
    pub cold: Vec<Position>,
    /// Whole exercises of small games, where only these will do.
    pub runs: Vec<Vec<Position>>,
    /// A start that only the discovery wins.
    pub rematch: Option<Position>,
}

impl Cases {
    /// Just some cold positions to find first.
    pub fn finding(cold: &[&[u64]]) -> Self {
        Self { cold: positions(cold), ..Self::default() }
    }

    /// Adds an exercise on just these positions.
    pub fn with_run(mut self, run: &[&[u64]]) -> Self {
        self.runs.push(positions(run));
        self
    }

    /// Adds the start of the rematch.
    pub fn with_rematch(self, start: &[u64]) -> Self {
        Self { rematch: Some(Position::new(start)), ..self }
    }
}

fn positions(all: &[&[u64]]) -> Vec<Position> {
    all.iter().map(|numbers| Position::new(numbers)).collect()
}

/// The drawing that finds the cold positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A number track in two colours, for one pile.
    Strip,
    /// A chart of two piles, with rays from each ring.
    Rays,
    /// A line down the middle of a position, to copy moves across.
    Mirror,
    /// Piles split into powers of two.
    Binary,
    /// Every move from one small position, each with its reply.
    Replies,
}

/// A set of cold positions that a child can recognise.
///
/// It need not hold every cold position, but it must be enough to win by: every move from
/// it breaks the pattern, and then some move mends it or wins the game.
#[derive(Clone)]
pub struct Pattern(Arc<dyn Fn(&Position) -> bool + Send + Sync>);

impl Pattern {
    /// The positions that pass this test.
    pub fn new(holds: impl Fn(&Position) -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(holds))
    }

    /// Whether a position has the pattern.
    pub fn holds(&self, position: &Position) -> bool {
        (self.0)(position)
    }
}

/// A wrong claim. It says which positions are cold, so the solver can refute it.
#[derive(Clone, Copy)]
pub struct Claim {
    /// The end of its phrase's name, as in `wrong-equal`.
    pub words: &'static str,
    /// Whether it calls a position cold or hot, if it speaks of it at all.
    pub calls_cold: fn(&Position) -> Option<bool>,
}

impl Claim {
    /// "Going first always wins."
    pub const FIRST_WINS: Self =
        Self { words: "first-wins", calls_cold: |_| Some(false) };

    /// "Going second always wins."
    pub const SECOND_WINS: Self =
        Self { words: "second-wins", calls_cold: |_| Some(true) };

    /// "Leave them all the same."
    pub const EQUAL: Self = Self {
        words: "equal",
        calls_cold: |at| {
            (at.len() > 1 && at.iter().all(|&pile| pile == at[0])).then_some(true)
        },
    };

    /// "Leave the two ends the same."
    pub const EQUAL_ENDS: Self = Self {
        words: "equal-ends",
        calls_cold: |at| (at.len() > 1 && at.first() == at.last()).then_some(true),
    };

    /// "Leave an even number in all."
    pub const EVEN_TOTAL: Self = Self {
        words: "even-total",
        calls_cold: |at| at.total().is_multiple_of(2).then_some(true),
    };

    /// "Leave an odd number in all."
    pub const ODD_TOTAL: Self = Self {
        words: "odd-total",
        calls_cold: |at| (at.total() % 2 == 1).then_some(true),
    };

    /// "Leave two numbers that are 1 apart."
    pub const ONE_APART: Self = Self {
        words: "one-apart",
        calls_cold: |at| matches!(at[..], [x, y] if x.abs_diff(y) == 1).then_some(true),
    };
}

impl Idea {
    /// The idea of a game for which pupils can find no rule: they work out the small cold
    /// positions one by one.
    pub fn without_rule(start: Position, size: Size, method: Method) -> Self {
        Self {
            words: "search",
            arguments: Vec::new(),
            start,
            size,
            method,
            pattern: None,
            claims: [Claim::FIRST_WINS, Claim::EVEN_TOTAL],
            kin: None,
            cases: Cases::default(),
            extras: &[],
        }
    }

    /// Its own words for something, if it has any.
    pub fn extra(&self, extra: Extra) -> Option<Phrase> {
        let part = match extra {
            Extra::Rays => "rays",
            Extra::Breaks => "lead-breaks",
            Extra::Mends => "lead-mends",
        };
        self.extras.contains(&extra).then(|| self.say(part))
    }

    /// One of its phrases, such as its `discovery`.
    pub fn say(&self, part: &str) -> Phrase {
        let mut phrase = Phrase::new(format!("idea-{}-{part}", self.words));
        phrase.arguments.clone_from(&self.arguments);
        phrase
    }
}

#[cfg(test)]
mod tests;
