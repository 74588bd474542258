//! Every game by name, with its settings.

use std::sync::Arc;

use super::{
    Game, altered_wythoff, chocolate, chomp, chromatic_nim, circular_nim, coins, custom,
    divisors, end_wythoff, euclid, fibonacci_nim, graph_games, josephus_nim, maharaja,
    many_piles, nim, nimhoff, ordered_nim, reflecting_queen, sharing, splitting,
    take_away, twyst_off, wythoff, wythoff_cousins, zeckendorf,
};
use crate::band::Band;
use crate::problem::{Problem, Result};
use crate::setting::{Setting, Settings, Shape, Value};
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

pub fn games() -> impl Iterator<Item = &'static Entry> {
    SHELVES.iter().flat_map(|(_, entries)| entries.iter().copied())
}

/// The settings that every game takes.
pub static COMMON: [Setting; 2] = [
    Setting::new("last-move", Shape::Word(&["wins", "loses"]), "what the last move does"),
    Setting::new("players", Shape::Number(2, 8), "how many play"),
];

#[derive(Clone, Copy)]
pub struct Entry {
    pub name: &'static str,
    /// Everyday names that mean this game.
    pub also: &'static [&'static str],
    pub about: &'static str,
    /// The youngest band that it suits.
    pub youngest: Band,
    pub settings: &'static [Setting],
    /// Adds the values of the settings that a lesson leaves out.
    pub usual: fn(Settings) -> Settings,
    pub make: fn(&Settings) -> Result<Arc<dyn Game>>,
}

impl Entry {
    /// What an entry has unless it says otherwise.
    pub const PLAIN: Self = Self {
        name: "",
        also: &[],
        about: "",
        youngest: Band::From8,
        settings: &[],
        usual: |settings| settings,
        make: |_| Err(Problem::error("this game has no rules")),
    };

    pub fn all_settings(&self) -> impl Iterator<Item = &'static Setting> + use<> {
        self.settings.iter().chain(&COMMON)
    }

    pub fn defaults(&self) -> Settings {
        (self.usual)(
            Settings::default()
                .with("last-move", Value::Word("wins"))
                .with("players", Value::Number(2)),
        )
    }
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
