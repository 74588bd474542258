//! What an activity makes: blocks for the page, and all that the key and the guide say of them.

use serde_json::Value as Json;

use super::{Kind, Standard, View};
use crate::game::Position;
use crate::phrase::{Phrase, Text, letter};
use crate::sheet::{Block, Card};

pub struct Exercise {
    pub kind: &'static Kind,
    /// Which of its lesson's activities it is.
    pub activity: usize,
    pub view: View,
    pub title: Option<Text>,
    pub blocks: Vec<Block>,
    /// Its entries in `answers.json`.
    pub items: Vec<Json>,
    /// Further fields of its own entry there.
    pub fields: Vec<(&'static str, Json)>,
    pub reasons: Vec<Reason>,
    /// Its answers in a few words, for a marking grid: one for each lettered item, or one for all.
    pub briefs: Vec<Text>,
    /// The positions that it is about. The sheet code is a hash of them.
    pub questions: Vec<Position>,
    /// The cold positions that it asks pupils to find, and those that it tells them, as classes.
    pub asks: Vec<Position>,
    pub gives: Vec<Position>,
    /// Those that pupils find by play. A later page may build on them.
    pub plays: Vec<Position>,
    /// Whether it tells pupils what "cold" means.
    pub defines_cold: bool,
    pub minutes: u64,
    /// What the teacher does meanwhile.
    pub teaching: Option<Phrase>,
    pub hints: Vec<Phrase>,
    pub note: Option<Text>,
    /// The real counters that one game needs.
    pub counters: u64,
    pub standards: Vec<&'static Standard>,
}

/// Why one answer is right.
#[derive(Clone, PartialEq)]
pub struct Reason {
    pub label: Option<String>,
    /// What the answer is about, such as a position.
    pub subject: Option<Text>,
    pub text: Text,
}

impl Exercise {
    pub fn prompt(&mut self, text: impl Into<Text>) {
        self.blocks.push(Block::prose(text));
    }

    pub fn brief(&mut self, answer: impl Into<Text>) {
        self.briefs.push(answer.into());
    }

    /// The letters of its items.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.reasons.iter().filter_map(|reason| reason.label.as_deref())
    }

    /// Adds a reason that belongs to the whole exercise.
    pub fn explain(&mut self, text: impl Into<Text>) {
        self.reasons
            .push(Reason { label: None, subject: None, text: text.into() });
    }

    /// Adds the next lettered item, and returns its card.
    pub fn item(
        &mut self,
        position: &Position,
        item: Json,
        reason: impl Into<Text>,
        blocks: Vec<Block>,
    ) -> Card {
        let label = letter(self.labels().count()).to_lowercase();
        let subject = Some(self.view.name(position));
        self.reasons.push(Reason {
            label: Some(label.clone()),
            subject,
            text: reason.into(),
        });
        self.items.push(item);
        self.questions.push(position.clone());
        Card { label: Some(label), blocks }
    }

    /// Adds a reason about one thing, which has no card of its own.
    pub fn explain_about(&mut self, subject: Text, text: impl Into<Text>) {
        self.reasons.push(Reason {
            label: None,
            subject: Some(subject),
            text: text.into(),
        });
    }

    pub fn ask(&mut self, cold: &Position) {
        self.asks.extend(self.secret(cold));
    }

    pub fn give(&mut self, cold: &Position) {
        self.gives.extend(self.secret(cold));
    }

    /// A cold position's class, unless the game is over there, which the rules tell anyway.
    fn secret(&self, cold: &Position) -> Option<Position> {
        let rules = &self.view.rules;
        (!rules.is_over(cold)).then(|| rules.game.canonical(cold))
    }
}
