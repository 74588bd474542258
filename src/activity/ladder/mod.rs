//! The ladder: how far each item reaches beyond what the pupil has established.
//!
//! An item's **step** is the number of cold positions in the smallest argument that
//! settles it, leaving out those that are established. `measure` finds every item's step,
//! in either format. In format 2, `reach` also keeps a pool to what can be climbed.

mod knowledge;
mod measure;
mod reach;

pub use knowledge::{Knowledge, Scope};
pub use reach::{Climb, Reach};
