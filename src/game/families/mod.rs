//! The games, one file a family. Each file reads as its rule.

pub mod altered_wythoff;
pub mod chocolate;
pub mod chomp;
pub mod chromatic_nim;
pub mod circular_nim;
pub mod coins;
pub mod custom;
pub mod divisors;
pub mod end_wythoff;
pub mod euclid;
pub mod fibonacci_nim;
pub mod graph_games;
pub mod josephus_nim;
pub mod maharaja;
pub mod many_piles;
pub mod nim;
pub mod nimhoff;
pub mod ordered_nim;
mod pile_ideas;
pub mod reflecting_queen;
pub mod sharing;
pub mod splitting;
pub mod take_away;
pub mod twyst_off;
pub mod wythoff;
pub mod wythoff_cousins;
pub mod zeckendorf;
