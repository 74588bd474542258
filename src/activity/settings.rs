//! The settings that several kinds share.

use crate::game::MOST_PILES;
use crate::setting::{LARGEST, Setting, Shape};

/// The most items in one exercise.
pub const MOST_ITEMS: u64 = 100;

pub static GAME: Setting =
    Setting::new("game", Shape::Nested, "a game other than the lesson's");
pub static TITLE: Setting = Setting::new("title", Shape::Text, "the heading");
pub static INTRO: Setting =
    Setting::new("intro", Shape::Text, "words before the instructions");
pub static NOTE: Setting =
    Setting::new("note", Shape::Text, "a note for the teacher's guide");
pub static COUNT: Setting =
    Setting::new("count", Shape::Number(1, MOST_ITEMS), "how many items");
pub static MAX: Setting =
    Setting::new("max", Shape::Number(1, LARGEST), "the largest pile");
pub static PILES: Setting =
    Setting::new("piles", Shape::Number(1, MOST_PILES as u64), "how many piles");
pub static DIFFICULTY: Setting = Setting::new(
    "difficulty",
    Shape::Word(&["easy", "medium", "hard"]),
    "how hard the items are",
);
pub static SHOW: Setting = Setting::new(
    "show",
    Shape::Word(&["piles", "board", "numbers", "picture"]),
    "how positions are drawn",
);
pub static POSITIONS: Setting =
    Setting::new("positions", Shape::Positions, "the very positions to use");
pub static EXAMPLE: Setting =
    Setting::new("example", Shape::Flag, "work the first item, with its reason");
pub static SUPPORT: Setting = Setting::new(
    "support",
    Shape::FlagOrGroups,
    "print the first hint and a sentence starter",
);
pub static FOR: Setting =
    Setting::new("for", Shape::Groups, "print it only for these groups of a roster");
pub static CHALLENGE: Setting =
    Setting::new("challenge", Shape::Flag, "mark it as more for those who finish");
pub static LINES: Setting =
    Setting::new("lines", Shape::Number(0, 60), "lines to write on");

/// What every numbered exercise takes.
pub static EXERCISE: &[&Setting] =
    &[&GAME, &TITLE, &INTRO, &SUPPORT, &FOR, &CHALLENGE, &LINES, &NOTE];

/// What an exercise takes if it draws positions of a size.
pub static SIZED: &[&Setting] = &[&MAX, &PILES, &SHOW];

/// What an exercise takes if it chooses its items from a pool.
pub static POOLED: &[&Setting] = &[&COUNT, &DIFFICULTY, &POSITIONS];
