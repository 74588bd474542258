//! Which documents a build prints.

/// The documents of a lesson and of a pack, as their files and templates are named.
pub const SHEETS: [&str; 3] = ["worksheet", "answer-key", "teacher-guide"];
pub const BOOKS: [&str; 2] = ["pupil-book", "teacher-book"];
