//! The settings that several kinds share.

pub use crate::game::settings::{MAX, PILES, POSITIONS, SHOW};
use crate::phrase::TeacherText;
use crate::setting::{Choice, Declaration, FlagOrGroups, Groups, Nested, Setting};

/// How hard the items of an exercise are, among those of its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Choice for Difficulty {
    const NAMED: &[(&str, Self)] =
        &[("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];
}

pub static GAME: Setting<Nested> =
    Setting::nested("game", Nested::Game, "a game other than the lesson's");
pub static TITLE: Setting<TeacherText> = Setting::text("title", "the heading");
pub static INTRO: Setting<TeacherText> =
    Setting::text("intro", "words before the instructions");
pub static NOTE: Setting<TeacherText> =
    Setting::text("note", "a note for the teacher's guide");
pub static COUNT: Setting<usize> = Setting::count("count", 1, 100, "how many items");
pub static DIFFICULTY: Setting<Difficulty> =
    Setting::choice("difficulty", "how hard the items are");
pub static EXAMPLE: Setting<bool> =
    Setting::flag("example", "work the first item, with its reason");
pub static SUPPORT: Setting<FlagOrGroups> =
    Setting::flag_or_groups("support", "print the first hint and a sentence starter");
pub static FOR: Setting<Groups> =
    Setting::groups("for", "print it only for these groups of a roster");
pub static CHALLENGE: Setting<bool> =
    Setting::flag("challenge", "mark it as more for those who finish");
pub static LINES: Setting<usize> = Setting::count("lines", 0, 60, "lines to write on");

/// What every numbered exercise takes.
pub static EXERCISE: &[&Declaration] =
    &[&GAME, &TITLE, &INTRO, &SUPPORT, &FOR, &CHALLENGE, &LINES, &NOTE];

/// What an exercise takes if it draws positions of a size.
pub static SIZED: &[&Declaration] = &[&MAX, &PILES, &SHOW];

/// What an exercise takes if it chooses its items from a pool.
pub static POOLED: &[&Declaration] = &[&COUNT, &DIFFICULTY, &POSITIONS];
