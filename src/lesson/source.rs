//! The text of a lesson's file, and the places in it that messages point at.

use crate::problem::Place;

/// The text of a YAML file.
#[derive(Clone, Debug)]
pub struct Source {
    /// Its path, as messages give it.
    pub file: String,
    pub text: String,
}

impl Source {
    /// The stretch from a line and column to the end of that line.
    pub fn place_at(&self, line: usize, column: usize) -> Place {
        let last = self.text.lines().count().max(1);
        let (line, column) =
            if line > last { (last, 1) } else { (line.max(1), column.max(1)) };

        let text = self.text.lines().nth(line - 1).unwrap_or_default().to_owned();
        let length = (text.trim_end().chars().count() + 1).saturating_sub(column);
        let file = self.file.clone();
        Place { file, line, column, length, text }
    }

    /// Where some text first stands.
    pub fn place_of(&self, text: &str) -> Option<Place> {
        let start = self.text.find(text)?;
        Some(Place::within(self.file.clone(), &self.text, start, text.chars().count()))
    }
}
