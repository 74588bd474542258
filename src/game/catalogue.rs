//! Every game by name, with its settings.

use super::entry::Entry;
use super::families::{
    altered_wythoff, chocolate, chomp, chromatic_nim, circular_nim, coins, custom,
    divisors, end_wythoff, euclid, fibonacci_nim, graph_games, josephus_nim, maharaja,
    many_piles, nim, nimhoff, ordered_nim, reflecting_queen, sharing, splitting,
    take_away, twyst_off, wythoff, wythoff_cousins, zeckendorf,
};
use super::look::Show;
use crate::band::Band;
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

/// The games that make the best first lessons, from the simplest on.
pub static FIRST_LESSONS: &[&Entry] = &[
    &take_away::TAKE_AWAY,
    &nim::NIM,
    &wythoff::WYTHOFF,
    &chomp::CHOMP,
    &splitting::KAYLES,
    &coins::SLIDING_COINS,
    &sharing::EMPTY_AND_DIVIDE,
    &euclid::EUCLID,
];

/// The best game for a class's first lesson.
pub fn first_lesson(band: Band) -> &'static Entry {
    if band == Band::From5 { FIRST_LESSONS[0] } else { USUAL }
}

/// Every game, in the order of the shelves.
pub fn games() -> impl Iterator<Item = &'static Entry> {
    SHELVES.iter().flat_map(|(_, entries)| entries.iter().copied())
}

/// Finds a game by its name or an everyday one, such as "Wythoff's game".
pub fn find(typed: &str) -> Result<&'static Entry> {
    let found = games().find(|entry| {
        entry.also.iter().chain([&entry.name]).any(|name| means(typed, name))
    });
    found.ok_or_else(|| {
        let names: Vec<&str> = games().map(|entry| entry.name).collect();
        unknown("a game that coldpress knows", typed, &names)
            .hint("`coldpress list games` describes them all")
    })
}

/// How a game is to be pictured, if the name that was typed for it says.
pub fn show_of(typed: &str) -> Option<Show> {
    wythoff::QUEEN
        .iter()
        .any(|name| means(typed, name))
        .then_some(Show::Board)
}

/// Whether what was typed is this name, give or take "the" and "'s game".
fn means(typed: &str, name: &str) -> bool {
    let (typed, name) = (fold(typed), fold(name));
    let bare = typed.strip_prefix("the").filter(|_| !name.starts_with("the"));
    let rest = bare.unwrap_or(&typed).strip_prefix(&name);
    rest.is_some_and(|rest| ["", "s", "game", "sgame"].contains(&rest))
}
