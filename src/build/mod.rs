//! The pipeline from end to end: a lesson in, and its files out.

mod answers;
mod budget;
mod builder;
mod choose;
mod faults;
#[cfg(test)]
mod in_memory;
mod job;
mod made;
mod mismatch;
mod options;
mod output;
mod printer;
mod product;
mod reprint;
mod ruler;
mod single;
#[cfg(test)]
mod tests;
mod twins;

pub use builder::Builder;
pub use made::Made;
pub use options::{Format, Options};
pub use output::Output;
pub use product::Product;
pub use reprint::REPRINT;
pub use ruler::quick_lesson;
