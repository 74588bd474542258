//! What an activity makes: its items, the words around them, and all that the key and the
//! guide say of them.

use std::ops::Range;

use serde_json::Value as Json;

use super::item::{Basis, Item};
use super::kind::{Kind, Role};
use super::ladder::Knowledge;
use super::standard::Standard;
use crate::game::Position;
use crate::phrase::{Phrase, Text, letter};
use crate::sheet::{Block, Cipher};
use crate::view::View;

/// One activity of a lesson, as one version has it.
pub struct Exercise {
    pub kind: &'static Kind,
    /// Which of its lesson's activities it is.
    pub activity: usize,
    pub view: View,
    pub title: Option<Text>,
    pub(super) body: Vec<Part>,
    pub items: Vec<Item>,
    /// Reasons that belong to no item, each with the number of items that come before it.
    pub(super) remarks: Vec<(usize, Reason)>,
    /// The answer to all of it in a few words, if its items have no letters.
    pub summary: Option<Text>,
    /// The positions that it is about. The sheet code is a hash of them.
    pub positions: Vec<Position>,
    /// Further fields of its entry in `answers.json` that say what was asked. The sheet
    /// code is a hash of these too, so a kind can never gain or lose one.
    pub fields: Vec<(&'static str, Json)>,
    /// Further fields of that entry which only describe it.
    pub details: Vec<(&'static str, Json)>,
    pub cold: Colds,
    /// What later exercises may build on, once it is done.
    pub establishes: Knowledge,
    /// For the guide: where the lesson's own positions rest on what it has not established.
    pub leaps: Option<Text>,
    /// Whether it tells pupils what "cold" means.
    pub defines_cold: bool,
    pub minutes: u64,
    /// What the teacher does meanwhile.
    pub teaching: Option<Phrase>,
    /// Hints for any of its items, each telling more than the last.
    pub hints: Vec<Phrase>,
    /// The teacher's own note for the guide.
    pub note: Option<Text>,
    pub materials: Materials,
    pub standards: Vec<&'static Standard>,
}

/// A stretch of an exercise on the page.
#[expect(clippy::large_enum_variant, reason = "nearly every part is a block")]
pub(super) enum Part {
    Block(Block),
    /// The cards of the lettered items among these.
    Cards {
        items: Range<usize>,
        most_across: usize,
    },
}

/// The cold positions that pupils meet in an exercise, as classes.
#[derive(Default)]
pub struct Colds {
    /// Those that they are asked to find.
    pub asked: Vec<Position>,
    /// Those that they are told.
    pub given: Vec<Position>,
    /// Those that they find by play. A later page may build on them.
    pub played: Vec<Position>,
}

/// What an exercise needs besides a pencil, and what it supplies.
#[derive(Default)]
pub struct Materials {
    /// The real counters that one game needs.
    pub counters: u64,
    pub needs_calculator: bool,
    /// Whether it prints a board that a real counter can move on.
    pub has_board: bool,
}

/// Why one answer is right.
#[derive(Clone, PartialEq)]
pub struct Reason {
    pub label: Option<String>,
    /// What the answer is about, such as a position.
    pub subject: Option<Text>,
    pub text: Text,
}

// Making an exercise.
impl Exercise {
    /// Adds a block at the end.
    pub(super) fn push(&mut self, block: Block) {
        self.body.push(Part::Block(block));
    }

    /// Adds a block before the part with this index.
    pub(super) fn insert(&mut self, index: usize, block: Block) {
        self.body.insert(index, Part::Block(block));
    }

    /// Adds the cards of the lettered items that are not yet on the page.
    pub(super) fn push_cards(&mut self, most_across: usize) {
        let printed = self.body.iter().rev().find_map(|part| match part {
            Part::Cards { items, .. } => Some(items.end),
            Part::Block(_) => None,
        });
        let items = printed.unwrap_or(0)..self.items.len();
        self.body.push(Part::Cards { items, most_across });
    }

    /// Adds a paragraph of instructions.
    pub(super) fn prompt(&mut self, text: impl Into<Text>) {
        self.push(Block::prose(text));
    }

    /// Moves all that it has so far into a block that holds other blocks.
    pub(super) fn wrap(&mut self, wrapper: impl FnOnce(Vec<Block>) -> Block) {
        self.body = vec![Part::Block(wrapper(self.blocks()))];
    }

    /// Adds the next item that has a letter and a card.
    pub(super) fn add_lettered(&mut self, item: Item) {
        let label = letter(self.lettered().count()).to_lowercase();
        self.positions.push(item.position.clone());
        self.items.push(Item { label: Some(label), ..item });
    }

    /// Adds a reason that belongs to the whole exercise.
    pub(super) fn explain(&mut self, text: impl Into<Text>) {
        let reason = Reason { label: None, subject: None, text: text.into() };
        self.remarks.push((self.items.len(), reason));
    }

    /// Adds a reason about something that is not one of its items.
    pub(super) fn explain_about(&mut self, subject: Text, text: impl Into<Text>) {
        let reason = Reason {
            label: None,
            subject: Some(subject),
            text: text.into(),
        };
        self.remarks.push((self.items.len(), reason));
    }

    /// Notes that pupils are asked to find a cold position.
    pub(super) fn ask(&mut self, cold: &Position) {
        self.cold.asked.extend(self.secret(cold));
    }

    /// Notes that pupils are told some cold positions.
    pub(super) fn give<'p>(&mut self, colds: impl IntoIterator<Item = &'p Position>) {
        for cold in colds {
            self.cold.given.extend(self.secret(cold));
        }
    }

    /// Notes that pupils are told a cold position, or else are asked to find it.
    pub(super) fn give_or_ask(&mut self, is_given: bool, cold: &Position) {
        if is_given { self.give([cold]) } else { self.ask(cold) }
    }

    /// A cold position's class, unless the game is over there, as the rules tell anyway.
    fn secret(&self, cold: &Position) -> Option<Position> {
        let rules = &self.view.rules;
        (!rules.is_over(cold)).then(|| rules.game.canonical(cold))
    }
}

// Views of a finished exercise.
impl Exercise {
    /// Whether it is something to do, which a sheet gives a number.
    pub fn is_numbered(&self) -> bool {
        self.kind.role == Role::Exercise
    }

    /// Whether its positions are only played, so that any result will do.
    pub fn is_play(&self) -> bool {
        self.items.first().is_some_and(|item| item.basis == Basis::Play)
    }

    /// The items that have a letter and a card.
    pub fn lettered(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.label.is_some())
    }

    /// The letters of its items.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| item.label.as_deref())
    }

    /// The exercise as it stands on a page, answers and all.
    pub fn blocks(&self) -> Vec<Block> {
        let block = |part: &Part| match part {
            Part::Block(block) => block.clone(),
            Part::Cards { items, most_across } => {
                let items = &self.items[items.clone()];
                let lettered = items.iter().filter(|item| item.label.is_some());
                Block::cards(lettered.map(Item::card).collect(), *most_across)
            }
        };
        self.body.iter().map(block).collect()
    }

    /// The code that its items spell a message in, if they do.
    pub fn cipher(&self) -> Option<&Cipher> {
        self.body.iter().find_map(|part| match part {
            Part::Block(Block::Cipher(cipher)) => Some(cipher),
            _ => None,
        })
    }

    /// The reasons that the key gives, in order.
    pub fn reasons(&self) -> Vec<Reason> {
        let mut reasons = Vec::new();
        let mut remarks = self.remarks.iter().peekable();
        for (index, item) in self.items.iter().enumerate() {
            while let Some((_, remark)) = remarks.next_if(|(before, _)| *before <= index)
            {
                reasons.push(remark.clone());
            }
            if let Some(text) = item.reason.clone() {
                let name = || self.view.name(&item.position);
                let subject = Some(item.subject.clone().unwrap_or_else(name));
                reasons.push(Reason { label: item.label.clone(), subject, text });
            }
        }
        reasons.extend(remarks.map(|(_, remark)| remark.clone()));
        reasons
    }

    /// Whether a marking grid has anything to show of it.
    pub fn has_briefs(&self) -> bool {
        self.summary.is_some() || self.lettered().next().is_some()
    }

    /// Its answers for a marking grid: one for each lettered item, or one for all.
    pub fn briefs(&self) -> Vec<Text> {
        let of_items = self.lettered().map(|item| item.brief(&self.view));
        of_items.chain(self.summary.clone()).collect()
    }
}
