//! The kinds of exercise. Each turns the solver's facts into blocks for a sheet.
//!
//! An activity states what it needs of a game and never names one, so which pairs work is computed.

mod blunder;
mod board;
mod chart;
mod conjecture;
mod every_reply;
mod examples;
mod exercise;
mod game_tree;
mod hot_or_cold;
mod legal_moves;
mod list_moves;
mod matching;
mod maze;
mod need;
mod nim_sum;
mod pairs;
mod partner;
mod play;
mod pool;
mod prose;
mod rank;
mod ratio;
mod reason;
mod repair_chart;
mod riddle;
mod robot;
mod rules;
mod sample;
mod scenes;
pub mod settings;
mod standard;
mod sums;
mod task;
mod view;
mod winning_move;
mod workbench;
mod zeckendorf;

pub use board::pencil_board;
pub use chart::{Values, has_chart, reference_chart, squares};
pub use exercise::{Exercise, Reason};
use need::Need;
pub use pool::Candidate;
pub use reason::verdict;
pub use standard::Standard;
use task::{Difficulty, Task};
pub use view::{Form, View};
pub use workbench::{Ledger, Orders, Request, Workbench};

use crate::band::Band;
use crate::problem::Result;
use crate::setting::Setting;
use crate::spelling::{same, unknown};

/// Every kind, in the order in which a course would meet them.
pub static KINDS: &[&Kind] = &[
    &rules::RULES,
    &prose::TEXT,
    &prose::QUESTION,
    &prose::PAGE_BREAK,
    &board::BOARD,
    &play::PLAY,
    &legal_moves::LEGAL_MOVES,
    &list_moves::LIST_MOVES,
    &matching::MATCH,
    &hot_or_cold::HOT_OR_COLD,
    &winning_move::WINNING_MOVE,
    &game_tree::GAME_TREE,
    &chart::CHART,
    &blunder::BLUNDER,
    &robot::ROBOT,
    &maze::MAZE,
    &riddle::RIDDLE,
    &partner::PARTNER,
    &every_reply::EVERY_REPLY,
    &repair_chart::REPAIR_CHART,
    &conjecture::CONJECTURE,
    &pairs::PAIRS,
    &ratio::RATIO,
    &zeckendorf::ZECKENDORF,
    &nim_sum::NIM_SUM,
    &sums::SUMS,
];

pub struct Kind {
    pub name: &'static str,
    pub about: &'static str,
    pub role: Role,
    /// The youngest band that it suits.
    pub youngest: Band,
    pub needs: &'static [Need],
    /// Its settings, in groups that kinds can share.
    settings: &'static [&'static [&'static Setting]],
    standards: &'static [&'static Standard],
    make: fn(&mut Task<'_>) -> Result<Exercise>,
}

/// What a kind is to the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Something to do, with a number and hints.
    Exercise,
    Rules,
    Reading,
    PageBreak,
}

impl Kind {
    pub fn settings(&self) -> Vec<&'static Setting> {
        self.settings.concat()
    }
}

pub fn find(typed: &str) -> Result<&'static Kind> {
    KINDS
        .iter()
        .copied()
        .find(|kind| same(kind.name, typed))
        .ok_or_else(|| {
            let names: Vec<&str> = KINDS.iter().map(|kind| kind.name).collect();
            unknown("an activity that coldpress knows", typed, &names)
                .hint("`coldpress list activities` describes them all")
        })
}
