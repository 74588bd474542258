//! Which files a lesson or a pack names. This must work on broken lessons too.

use std::path::PathBuf;

use super::file::File;
use super::names::is_known;
use super::source::Source;
use super::yaml::{Content, Node};
use super::{decode, mend};
use crate::spelling::same;

impl File {
    /// The paths that this file gives under one of its top keys, alone or in a list.
    pub fn paths_under(&self, key: &str) -> Vec<PathBuf> {
        let Some(value) = self.value_of(key) else { return Vec::new() };
        let members = match value.content {
            Content::List(members) => members,
            _ => vec![value],
        };
        let typed = members.iter().filter_map(Node::text);
        typed.map(|typed| self.beside(typed)).collect()
    }

    fn value_of(&self, key: &str) -> Option<Node> {
        let decoded = decode::decode(&self.bytes).ok()?;
        let text = mend::mend(&decoded.text, is_known);
        let root = Source { file: String::new(), text }.parse().ok()??;
        let Content::Map(entries) = root.content else { return None };

        let is_key = |name: &Node| name.text().is_some_and(|name| same(name, key));
        let (_, value) = entries.into_iter().find(|(name, _)| is_key(name))?;
        Some(value)
    }
}
