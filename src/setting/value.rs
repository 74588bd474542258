//! The values that settings have, and the Rust types that they are read as.

use serde_json::{Value as Json, json};

use super::choice::Choice;
use crate::phrase::TeacherText;

/// A value that has been checked against its setting's shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(u64),
    Flag(bool),
    Word(&'static str),
    Text(TeacherText),
    Groups(Vec<String>),
    Numbers(Vec<u64>),
    Positions(Vec<Vec<u64>>),
    Vectors(Vec<Vec<i64>>),
}

impl Value {
    /// The value as `answers.json` and `list` give it. A text loses its translations.
    pub fn to_json(&self) -> Json {
        match self {
            Self::Number(number) => json!(number),
            Self::Flag(flag) => json!(flag),
            Self::Word(word) => json!(word),
            Self::Text(text) => json!(text.text),
            Self::Groups(groups) => json!(groups),
            Self::Numbers(numbers) => json!(numbers),
            Self::Positions(positions) => json!(positions),
            Self::Vectors(vectors) => json!(vectors),
        }
    }
}

/// A type that a setting can hold.
pub trait Held: Sized + 'static {
    /// Gives nothing if the value has another shape.
    fn from_value(value: &Value) -> Option<Self>;

    fn into_value(self) -> Value;
}

/// Groups of a roster, by their names or difficulties.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Groups(pub Vec<String>);

/// Everyone, nobody, or some groups of a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FlagOrGroups {
    Flag(bool),
    Groups(Groups),
}

/// A list of numbers, written out or by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NumbersOr<C> {
    Numbers(Vec<u64>),
    Named(C),
}

impl Held for u64 {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Number(number) = value else { return None };
        Some(*number)
    }

    fn into_value(self) -> Value {
        Value::Number(self)
    }
}

impl Held for usize {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Number(number) = value else { return None };
        Self::try_from(*number).ok()
    }

    fn into_value(self) -> Value {
        Value::Number(self as u64)
    }
}

impl Held for bool {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Flag(flag) = value else { return None };
        Some(*flag)
    }

    fn into_value(self) -> Value {
        Value::Flag(self)
    }
}

impl<C: Choice> Held for C {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Word(word) = value else { return None };
        C::named(word)
    }

    fn into_value(self) -> Value {
        Value::Word(self.name())
    }
}

impl Held for TeacherText {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Text(text) = value else { return None };
        Some(text.clone())
    }

    fn into_value(self) -> Value {
        Value::Text(self)
    }
}

impl Held for Groups {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Groups(names) = value else { return None };
        Some(Self(names.clone()))
    }

    fn into_value(self) -> Value {
        Value::Groups(self.0)
    }
}

impl Held for Vec<u64> {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Numbers(numbers) = value else { return None };
        Some(numbers.clone())
    }

    fn into_value(self) -> Value {
        Value::Numbers(self)
    }
}

impl Held for Vec<Vec<i64>> {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Vectors(vectors) = value else { return None };
        Some(vectors.clone())
    }

    fn into_value(self) -> Value {
        Value::Vectors(self)
    }
}

impl Held for FlagOrGroups {
    fn from_value(value: &Value) -> Option<Self> {
        let flag = bool::from_value(value).map(Self::Flag);
        flag.or_else(|| Groups::from_value(value).map(Self::Groups))
    }

    fn into_value(self) -> Value {
        match self {
            Self::Flag(flag) => flag.into_value(),
            Self::Groups(groups) => groups.into_value(),
        }
    }
}

impl<C: Choice> Held for NumbersOr<C> {
    fn from_value(value: &Value) -> Option<Self> {
        let numbers = Vec::from_value(value).map(Self::Numbers);
        numbers.or_else(|| C::from_value(value).map(Self::Named))
    }

    fn into_value(self) -> Value {
        match self {
            Self::Numbers(numbers) => numbers.into_value(),
            Self::Named(name) => name.into_value(),
        }
    }
}
