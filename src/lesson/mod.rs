//! Lessons, packs and rosters: what they hold, and how they are read and checked.
//!
//! A file's bytes become a tree in `parse`, and `read` and `pack` check the tree against
//! the tables in `keys`. The result is the plain values of `plan`.

mod activities;
mod assignments;
mod decode;
pub mod keys;
mod logo;
mod mend;
mod names;
mod pack;
mod parse;
mod plan;
mod read;
mod reader;
mod roster;
mod schema;
mod shelf;
mod source;
mod syntax;
pub mod teacher;
mod uses;
mod values;
mod yaml;

pub use assignments::game;
pub use plan::{Lesson, Pack, Plan};
pub use roster::{MOST_PUPILS, Pupil, Roster};
pub use schema::schema;
pub use shelf::{File, built_in, built_in_folders, find, find_built_in};
pub use uses::uses;
pub use values::{number, wanted};
