//! `coldpress list`, with a file for each thing that it lists.

mod activities;
mod command;
mod games;
mod lessons;
mod listing;

pub use command::List;
