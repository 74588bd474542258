//! Settings as tables. Lessons, games and activities each declare theirs once, and the same
//! declaration drives checking, `--set` and `list`.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use crate::phrase::Own;
use crate::problem::{Problem, Result};

/// The largest number that a pile, or any other setting but a seed, can be.
pub const LARGEST: u64 = 1_000_000_000_000_000_000;

#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    pub shape: Shape,
    pub about: &'static str,
}

impl Setting {
    pub const fn new(name: &'static str, shape: Shape, about: &'static str) -> Self {
        Self { name, shape, about }
    }
}

/// What a setting's value must look like.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// A whole number from the first to the second.
    Number(u64, u64),
    Flag,
    Word(&'static [&'static str]),
    /// A teacher's text, or a map of it by language.
    Text,
    /// A list of whole numbers from 1, or one of these words.
    NumbersOr(&'static [&'static str]),
    /// Groups of a roster, by name.
    Groups,
    /// The same, or yes or no for everyone.
    FlagOrGroups,
    /// A list of lists of whole numbers.
    Positions,
    /// A list, which may be empty, of lists of numbers from the first to the second.
    Vectors(i64, i64),
    /// Something with a structure of its own, such as a game, which the owner of the table reads.
    Nested,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(u64),
    Flag(bool),
    Word(&'static str),
    Text(Own),
    Groups(Vec<String>),
    Numbers(Vec<u64>),
    Positions(Vec<Vec<u64>>),
    Vectors(Vec<Vec<i64>>),
}

impl Value {
    pub fn to_json(&self) -> Json {
        match self {
            Self::Number(number) => json!(number),
            Self::Flag(flag) => json!(flag),
            Self::Word(word) => json!(word),
            Self::Text(own) => json!(own.text),
            Self::Groups(groups) => json!(groups),
            Self::Numbers(numbers) => json!(numbers),
            Self::Positions(positions) => json!(positions),
            Self::Vectors(vectors) => json!(vectors),
        }
    }
}

/// The settings that were written, each already checked against its shape.
#[derive(Clone, Debug, Default)]
pub struct Settings(Vec<(&'static str, Value)>);

impl Settings {
    pub fn set(&mut self, name: &'static str, value: Value) {
        self.0.retain(|(other, _)| *other != name);
        self.0.push((name, value));
    }

    pub fn with(mut self, name: &'static str, value: Value) -> Self {
        self.set(name, value);
        self
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0
            .iter()
            .find(|(other, _)| *other == name)
            .map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        if let Value::Number(number) = self.get(name)? { Some(*number) } else { None }
    }

    /// A number whose shape keeps it small enough to count things with.
    pub fn count(&self, name: &str) -> Option<usize> {
        self.number(name).and_then(|number| usize::try_from(number).ok())
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Flag(true))
    }

    pub fn word(&self, name: &str) -> Option<&'static str> {
        if let Value::Word(word) = self.get(name)? { Some(word) } else { None }
    }

    pub fn text(&self, name: &str) -> Option<Own> {
        if let Value::Text(own) = self.get(name)? { Some(own.clone()) } else { None }
    }

    /// Every text that was written, by the name of its setting.
    pub fn texts(&self) -> impl Iterator<Item = (&'static str, &Own)> {
        self.0.iter().filter_map(|(name, value)| {
            if let Value::Text(own) = value { Some((*name, own)) } else { None }
        })
    }

    pub fn groups(&self, name: &str) -> Option<&[String]> {
        if let Value::Groups(groups) = self.get(name)? { Some(groups) } else { None }
    }

    pub fn numbers(&self, name: &str) -> Option<&[u64]> {
        if let Value::Numbers(numbers) = self.get(name)? { Some(numbers) } else { None }
    }

    /// A list of numbers in ascending order and without repeats, unless one is past `most`.
    pub fn distinct_up_to(
        &self,
        name: &'static [&'static str],
        most: usize,
    ) -> Result<Vec<usize>> {
        let numbers: BTreeSet<u64> =
            self.numbers(name[0]).unwrap_or_default().iter().copied().collect();
        match numbers.last().filter(|&&last| last > most as u64) {
            Some(last) => Err(Problem::error(format!(
                "{last} is outside the limits for `{}`",
                name[0]
            ))
            .hint(format!("write numbers from 1 to {most}"))
            .about(name)),
            None => Ok(numbers.into_iter().map(|number| number as usize).collect()),
        }
    }

    pub fn vectors(&self, name: &str) -> &[Vec<i64>] {
        if let Some(Value::Vectors(vectors)) = self.get(name) { vectors } else { &[] }
    }

    pub fn positions(&self, name: &str) -> Option<&[Vec<u64>]> {
        if let Value::Positions(positions) = self.get(name)? {
            Some(positions)
        } else {
            None
        }
    }
}
