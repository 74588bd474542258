//! This computer: its files, its locale and its fonts.
//!
//! Nothing else in the crate touches them, and `clippy.toml` sees to that. The rest takes
//! bytes and gives bytes, so that it can run where there is no disk.

#![expect(clippy::disallowed_methods, reason = "this is the one place for them")]

mod lessons;
mod read;
mod save;
mod system;
mod templates;
mod watch;
mod write;

pub use lessons::{are_copies, find_lessons, open_lesson};
pub use read::read_roster;
pub use save::save;
pub use system::options;
pub use templates::{read_templates, template_files};
pub use watch::{Snapshot, lesson_files};
pub use write::{create, pause, replace};
