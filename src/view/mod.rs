//! How a game appears to a reader: its look, and the words and pictures for its
//! positions, moves and reasons.

pub mod chart;
mod context;
mod form;
pub mod reason;
pub mod replies;
mod rulebook;
mod scenes;
pub mod trace;
mod wording;

pub use context::View;
pub use form::Form;
