//! A lesson becomes its sheets, their keys and the teacher's guide.

mod book;
mod class;
mod closing;
mod demonstration;
mod futility;
mod guide;
mod handout;
mod hints;
mod how_to_win;
mod leaks;
mod likeness;
mod listen_for;
mod marking;
mod materials;
mod plan;
mod prior;
mod quick;
mod standards;
mod version;

pub use book::Course;
pub use class::{Class, Member, Vary};
pub use futility::futility;
pub use guide::guide;
pub use hints::Hints;
pub use leaks::leaks;
pub use likeness::likeness;
pub use marking::keys;
pub use quick::{Measures, Quick};
pub use version::Version;
