//! A lesson for an age and a game, for `quick` to build and `new` to save.
//!
//! The `recipe` lists steps, and each step offers activities. Those that suit the game
//! make an `outline`, which is then fitted to the minutes and to two sides of paper.

mod outline;
mod recipe;
mod select;
mod step;
#[cfg(test)]
mod tests;
mod wish;

pub use wish::Quick;
