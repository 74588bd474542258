//! Every game by name, with its settings.

use super::entry::Entry;
use super::families::{
    altered_wythoff, chocolate, chomp, chromatic_nim, circular_nim, coins, custom,
    divisors, end_wythoff, euclid, fibonacci_nim, graph_games, josephus_nim, maharaja,
    many_piles, nim, nimhoff, ordered_nim, reflecting_queen, sharing, splitting,
    take_away, twyst_off, wythoff, wythoff_cousins, zeckendorf,
};
use crate::problem::Result;
use crate::spelling::{fold, unknown};

/// The games under their headings. The classroom classics come first.
pub static SHELVES: &[(&str, &[&Entry])] = &[
    (
        "Classroom classics",
        &[
            &wythoff::WYTHOFF,
            &nim::NIM,
            &take_away::TAKE_AWAY,
            &take_away::BACHET,
            &chomp::CHOMP,
            &euclid::EUCLID,
        ],
    ),
    ("Your own", &[&custom::CUSTOM]),
    (
        "Wythoff's relatives",
        &[
            &wythoff::A_WYTHOFF,
            &maharaja::MAHARAJA,
            &altered_wythoff::ALTERED_WYTHOFF,
            &reflecting_queen::REFLECTING_QUEEN,
            &wythoff_cousins::CONNELL,
            &wythoff_cousins::R_WYTHOFF,
            &wythoff_cousins::E_WYTHOFF,
            &wythoff_cousins::W_WYTHOFF,
            &wythoff_cousins::F_WYTHOFF,
            &wythoff_cousins::T_WYTHOFF,
            &wythoff_cousins::ST_WYTHOFF,
            &chromatic_nim::CHROMATIC_NIM,
            &twyst_off::TWYST_OFF,
            &end_wythoff::END_WYTHOFF,
        ],
    ),
    (
        "Nim's relatives",
        &[
            &many_piles::MOORE_NIM,
            &many_piles::EXACT_NIM,
            &many_piles::SLOW_NIM,
            &many_piles::HYPERGRAPH_NIM,
            &ordered_nim::ANTONIM,
            &ordered_nim::MONOTONIC_NIM,
            &nimhoff::NIMHOFF,
            &circular_nim::CIRCULAR_NIM,
            &circular_nim::SHRINKING_CIRCULAR_NIM,
            &josephus_nim::JOSEPHUS_NIM,
        ],
    ),
    (
        "Splitting",
        &[
            &splitting::KAYLES,
            &splitting::GRUNDYS_GAME,
            &splitting::CUT,
            &sharing::EMPTY_AND_DIVIDE,
            &sharing::DELETE_NIM,
        ],
    ),
    (
        "Numbers",
        &[
            &fibonacci_nim::FIBONACCI_NIM,
            &zeckendorf::ZECKENDORF_GAME,
            &divisors::DIVISORS,
            &euclid::EUCLID_GROSSMAN,
        ],
    ),
    (
        "Coins and chocolate",
        &[
            &coins::SLIDING_COINS,
            &coins::WELTER,
            &chomp::DIET_CHOMP,
            &chocolate::CHOCOLATE,
        ],
    ),
    ("Graphs", &[&graph_games::GRIM, &graph_games::GRAPH_NIM, &graph_games::TREE_NIM]),
];

/// The game of a lesson that names none.
pub static USUAL: &Entry = &wythoff::WYTHOFF;

/// Every game, in the order of the shelves.
pub fn games() -> impl Iterator<Item = &'static Entry> {
    SHELVES.iter().flat_map(|(_, entries)| entries.iter().copied())
}

/// Finds a game by its name or an everyday one, such as "Wythoff's game".
pub fn find(typed: &str) -> Result<&'static Entry> {
    let folded = fold(typed);
    let answers_to = |name: &&str| {
        let name = fold(name);
        let bare = folded
            .strip_prefix("the")
            .filter(|_| !name.starts_with("the"))
            .unwrap_or(&folded);
        bare.strip_prefix(&name)
            .is_some_and(|rest| ["", "s", "game", "sgame"].contains(&rest))
    };
    let found =
        games().find(|entry| entry.also.iter().chain([&entry.name]).any(answers_to));
    found.ok_or_else(|| {
        let names: Vec<&str> = games().map(|entry| entry.name).collect();
        unknown("a game that coldpress knows", typed, &names)
            .hint("`coldpress list games` describes them all")
    })
}
