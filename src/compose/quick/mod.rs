//! A lesson for an age and a game, for `quick` to build and `new` to save.
//!
//! The `recipe` lists steps, and each step offers activities. A `draft` takes one offer
//! from each, and `fit` cuts it down to the minutes and the `paper`.

mod draft;
mod fit;
mod paper;
mod recipe;
mod step;
#[cfg(test)]
mod tests;
mod wish;

pub use paper::Measures;
pub use wish::Quick;
