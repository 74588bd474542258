//! YAML as a tree of strings, each of which can find its place. The only user of
//! `serde_yaml`.
//!
//! `serde_yaml`'s own tree turns `1.10` into 1.1, keeps the last of two equal keys and
//! forgets lines. So one pass finds the shapes, a second reads every scalar as it was
//! typed, and a place is found, when one is needed, by replaying the parse and failing at
//! the node in question.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::source::Source;
use super::syntax::{self, TOO_MUCH_HINT};
use crate::problem::{Place, Problem, Result};
use crate::spelling::same;

/// Bounds on what aliases and brackets can expand to.
const MOST_NODES: usize = 100_000;
const MOST_TEXT: usize = 4_000_000;
const DEEPEST: usize = 60;

/// A value in a YAML file.
#[derive(Clone, Debug)]
pub struct Node {
    pub spot: Spot,
    pub content: Content,
}

/// What a node holds.
#[derive(Clone, Debug)]
pub enum Content {
    Scalar {
        /// As it was typed.
        text: String,
        /// Whether YAML takes it to mean nothing, as it does `~`, `null` and a gap.
        is_null: bool,
    },
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

/// Which node of its document this is, and how many characters it has if it is a scalar.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    index: usize,
    length: Option<usize>,
}

impl Spot {
    /// This spot, with so many characters marked in a message.
    pub fn with_length(self, length: usize) -> Self {
        Self { length: Some(length), ..self }
    }
}

/// A key of a map, and its value.
pub type KeyValue<'n> = (&'n Node, &'n Node);

impl Node {
    /// The text of a scalar, as it was typed.
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    /// The text of a scalar, or else a stand-in that names nothing and can be quoted.
    pub fn word(&self) -> &str {
        self.text().unwrap_or("…")
    }

    /// Whether YAML takes it to mean nothing.
    pub fn is_null(&self) -> bool {
        matches!(self.content, Content::Scalar { is_null: true, .. })
    }

    /// What a map holds. Any other node holds nothing.
    pub fn key_values(&self) -> Vec<KeyValue<'_>> {
        let Content::Map(map) = &self.content else { return Vec::new() };
        map.iter().map(|(key, value)| (key, value)).collect()
    }

    /// The first key of a map that is this name, however it was typed.
    pub fn find(&self, name: &str) -> Option<KeyValue<'_>> {
        self.key_values().into_iter().find(|(key, _)| same(key.word(), name))
    }
}

impl Source {
    /// The one document in the file, or none if there are only comments.
    pub fn parse(&self) -> Result<Option<Node>> {
        self.check_depth()?;
        let walk = Walk::default();
        let mut found = None;
        let passes = serde_yaml::Deserializer::from_str(&self.text)
            .zip(serde_yaml::Deserializer::from_str(&self.text));
        for (first, second) in passes {
            let mut node = Shapes(&walk)
                .deserialize(first)
                .map_err(|error| self.explain(&error))?;
            Scalars(&mut node)
                .deserialize(second)
                .map_err(|error| self.explain(&error))?;
            if node.is_null() {
                continue;
            }
            if found.is_some() {
                return Err(Problem::error(
                    "a second lesson starts here, after a `---` line",
                )
                .hint("remove the `---`, or give each lesson a file of its own")
                .at(self.place(node.spot)));
            }
            found = Some(node);
        }
        Ok(found)
    }

    /// Where a node stands in the file.
    pub fn place(&self, spot: Spot) -> Option<Place> {
        let walk = Walk { stop_at: Some(spot.index), ..Walk::default() };
        let mut documents = serde_yaml::Deserializer::from_str(&self.text);
        let at = documents
            .find_map(|document| Shapes(&walk).deserialize(document).err())?
            .location()?;
        let place = self.place_at(at.line(), at.column());
        let is_quoted = place
            .text
            .chars()
            .nth(place.column - 1)
            .is_some_and(|c| c == '"' || c == '\'');
        let length = spot
            .length
            .map_or(place.length, |length| length + 2 * usize::from(is_quoted));
        Some(Place { length, ..place })
    }

    fn explain(&self, error: &serde_yaml::Error) -> Problem {
        let place = match error.location() {
            Some(at) if at.line() == 1 && at.column() == 1 && at.index() > 0 => {
                let before = self.text.get(..at.index()).unwrap_or_default();
                self.place_at(before.matches('\n').count() + 1, 1)
            }
            Some(at) => self.place_at(at.line(), at.column()),
            None => self.place_at(1, 1),
        };
        syntax::explain(self, &error.to_string(), place)
    }

    /// The parser's time grows with the square of the depth of brackets, so they are counted first.
    fn check_depth(&self) -> Result<()> {
        let mut depth: usize = 0;
        for (index, line) in self.text.lines().enumerate() {
            for c in line.chars() {
                depth = match c {
                    '[' | '{' => depth + 1,
                    ']' | '}' => depth.saturating_sub(1),
                    _ => depth,
                };
                if depth > 10 * DEEPEST {
                    return Err(Problem::error(too_deep())
                        .hint(TOO_MUCH_HINT)
                        .at(self.place_at(index + 1, 1)));
                }
            }
        }
        Ok(())
    }
}

fn too_deep() -> String {
    format!("this is nested past the limit of {DEEPEST} levels")
}

/// The state of one pass over a file.
#[derive(Default)]
struct Walk {
    nodes: Cell<usize>,
    text: Cell<usize>,
    depth: Cell<usize>,
    stop_at: Option<usize>,
}

/// The first pass, which finds the lists and maps.
#[derive(Clone, Copy)]
struct Shapes<'a>(&'a Walk);

/// Refuses whatever it meets, so that the parser says where that was.
struct Stop(String);

impl Visitor<'_> for Stop {
    type Value = Content;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<'de> DeserializeSeed<'de> for Shapes<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        let walk = self.0;
        let index = walk.nodes.replace(walk.nodes.get() + 1);
        let depth = walk.depth.replace(walk.depth.get() + 1);
        let content = if walk.stop_at == Some(index) {
            parser.deserialize_any(Stop(String::new()))
        } else if index > MOST_NODES || walk.text.get() > MOST_TEXT {
            parser.deserialize_any(Stop(format!(
                "«this expands past the limit of {MOST_NODES} values or 4 MB»"
            )))
        } else if depth > DEEPEST {
            parser.deserialize_any(Stop(format!("«{}»", too_deep())))
        } else {
            parser.deserialize_any(self)
        }?;
        walk.depth.set(depth);
        Ok(Node { spot: Spot { index, length: None }, content })
    }
}

macro_rules! any_scalar {
    ($($visit:ident($kind:ty)),*) => {
        $(fn $visit<E>(self, _: $kind) -> Result<Content, E> {
            Ok(Content::Scalar { text: String::new(), is_null: false })
        })*
    };
}

impl<'de> Visitor<'de> for Shapes<'_> {
    type Value = Content;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or a map")
    }

    any_scalar!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E>(self, text: &str) -> Result<Content, E> {
        self.0.text.set(self.0.text.get() + text.len());
        Ok(Content::Scalar { text: String::new(), is_null: false })
    }

    fn visit_unit<E>(self) -> Result<Content, E> {
        Ok(Content::Scalar { text: String::new(), is_null: true })
    }

    fn visit_none<E: de::Error>(self) -> Result<Content, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Content, A::Error> {
        std::iter::from_fn(|| list.next_element_seed(self).transpose())
            .collect::<Result<_, _>>()
            .map(Content::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Content, A::Error> {
        std::iter::from_fn(|| map.next_entry_seed(self, self).transpose())
            .collect::<Result<_, _>>()
            .map(Content::Map)
    }
}

/// The second pass, which fills in the text of each scalar.
struct Scalars<'a>(&'a mut Node);

impl<'de> DeserializeSeed<'de> for Scalars<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        match &self.0.content {
            // An empty file has no scalar to read.
            Content::Scalar { is_null: true, .. } => {
                parser.deserialize_str(self).or(Ok(()))
            }
            Content::Scalar { .. } => parser.deserialize_str(self),
            Content::List(_) => parser.deserialize_seq(self),
            Content::Map(_) => parser.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Scalars<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the same as before")
    }

    fn visit_str<E>(self, typed: &str) -> Result<(), E> {
        if let Content::Scalar { text, .. } = &mut self.0.content {
            typed.clone_into(text);
            self.0.spot.length = Some(typed.chars().count());
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let Content::List(members) = &mut self.0.content else { return Ok(()) };
        members
            .iter_mut()
            .try_for_each(|member| list.next_element_seed(Scalars(member)).map(drop))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Content::Map(key_values) = &mut self.0.content else { return Ok(()) };
        key_values.iter_mut().try_for_each(|(key, value)| {
            map.next_entry_seed(Scalars(key), Scalars(value)).map(drop)
        })
    }
}
