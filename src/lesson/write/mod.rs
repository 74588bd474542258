//! Writes a lesson or a pack as tidy YAML, which reads back as the same value.
//!
//! `keys` says what is written, `layout` where the lines break, and `scalar` when a text
//! needs quotes.

mod keys;
mod layout;
mod scalar;
#[cfg(test)]
mod tests;
