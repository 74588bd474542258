//! The terms in which a recipe is written: steps, and the activities that they offer.

use crate::activity::Kind;
use crate::activity::kinds::maze::ROWS;
use crate::activity::settings::{CHALLENGE, COUNT, LINES, MAX, SHOW};
use crate::game::Show;
use crate::setting::{Held, Setting, Settings};

/// One stage of a lesson.
#[derive(Clone)]
pub struct Step {
    /// Its comment in a saved lesson.
    pub purpose: &'static str,
    /// What it adds to the lesson. With no worth, it may not be left out.
    pub worth: Option<i32>,
    /// Activities that would serve, the best first.
    pub offers: Vec<Offer>,
}

impl Step {
    /// A step without which there is no lesson.
    pub fn essential(purpose: &'static str, offers: impl Into<Vec<Offer>>) -> Self {
        Self { purpose, worth: None, offers: offers.into() }
    }

    /// A step that is left out if the game, the minutes or the paper do not allow it.
    pub fn optional(
        purpose: &'static str,
        worth: i32,
        offers: impl Into<Vec<Offer>>,
    ) -> Self {
        Self { purpose, worth: Some(worth), offers: offers.into() }
    }
}

/// A kind of activity with its settings, such as `offer(&PLAY).count(2).max(5)`.
#[derive(Clone)]
pub struct Offer {
    pub kind: &'static Kind,
    pub settings: Settings,
    /// How much less it is worth than its step's best offer.
    pub loss: i32,
}

/// An activity with no settings yet.
pub fn offer(kind: &'static Kind) -> Offer {
    Offer { kind, settings: Settings::default(), loss: 0 }
}

impl Offer {
    /// Adds any setting. The methods below are short for the common ones.
    pub fn with<T: Held>(mut self, setting: &Setting<T>, value: T) -> Self {
        self.settings.set(setting, value);
        self
    }

    /// Makes it worth this much less.
    pub fn losing(self, loss: i32) -> Self {
        Self { loss: self.loss + loss, ..self }
    }

    pub fn count(self, count: usize) -> Self {
        self.with(&COUNT, count)
    }

    pub fn max(self, max: u64) -> Self {
        self.with(&MAX, max)
    }

    pub fn rows(self, rows: usize) -> Self {
        self.with(&ROWS, rows)
    }

    pub fn lines(self, lines: usize) -> Self {
        self.with(&LINES, lines)
    }

    pub fn in_numbers(self) -> Self {
        self.with(&SHOW, Show::Numbers)
    }

    pub fn challenge(self) -> Self {
        self.with(&CHALLENGE, true)
    }
}
