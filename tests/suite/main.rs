//! The product as its users meet it. One binary, since each takes seconds to link.

#![allow(clippy::disallowed_methods, clippy::unwrap_used)]

mod answers;
mod bad_input;
mod building;
mod catalogue;
mod classes;
mod commands;
mod damage;
mod docs;
mod drawing;
mod fairness;
mod family;
mod fixtures;
mod folder;
mod frozen;
mod ladder;
mod languages;
mod methods;
mod naive;
mod naive_rules;
mod numbers;
mod own_look;
mod packs;
mod picture;
mod puzzles;
mod quick;
mod record;
mod reprint;
mod rosters;
mod saving;
mod stamping;
mod steps;
mod theory;
mod translations;
mod watching;
