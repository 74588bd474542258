//! The solver: who wins, by which moves, and how soon.
//!
//! It answers from a game's exact rule where there is one, and otherwise by search.

mod argument;
mod refusal;
mod search;
mod solver;
#[cfg(test)]
mod tests;

pub use argument::Arguer;
pub use solver::Solver;
