//! One exercise in the making, with all that its kind may draw on.
//!
//! `frame`, `choose` and `assemble` add the methods for its three stages.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::choose::Ranker;
use super::ladder::Climb;
use super::ledger::Account;
use super::request::Request;
use super::settings::{DIFFICULTY, Difficulty, EXAMPLE, SUPPORT};
use super::workbench::Workbench;
use crate::band::Band;
use crate::game::{Idea, Ruleset};
use crate::phrase::Phrase;
use crate::problem::Result;
use crate::setting::{FlagOrGroups, Settings};
use crate::solve::Solver;
use crate::view::View;

/// A request, while its kind works on it.
pub struct Task<'a> {
    pub request: &'a Request,
    pub settings: &'a Settings,
    pub rules: &'a Ruleset,
    pub band: Band,
    pub bench: &'a Workbench,
    pub solver: Rc<Solver>,
    /// What the sheet has used of this game so far.
    pub account: &'a Account,
    pub ranker: Ranker,
    pub view: View,
    pub(super) idea: OnceCell<Idea>,
    /// The orders that this exercise's answers have had in the last few versions, and
    /// then in this one.
    pub orders: RefCell<Vec<Vec<usize>>>,
}

impl<'a> Task<'a> {
    /// Starts with the game's usual size, in the lesson's look if the game has it.
    pub fn new(
        request: &'a Request,
        bench: &'a Workbench,
        account: &'a Account,
        ranker: Ranker,
    ) -> Result<Self> {
        let Request { settings, rules, band, inherited, .. } = request;
        let size = rules.game.size(*band);
        let mut task = Self {
            request,
            settings,
            rules,
            band: *band,
            bench,
            solver: bench.solver(rules),
            account,
            ranker,
            view: View::new(rules, *band, size, None)?,
            idea: OnceCell::new(),
            orders: RefCell::default(),
        };
        task.frame_if_possible(size, inherited.show)?;
        Ok(task)
    }

    /// The activity's difficulty, or else the lesson's or the pupil's.
    pub fn difficulty(&self) -> Difficulty {
        self.settings
            .get(&DIFFICULTY)
            .or(self.request.inherited.difficulty)
            .unwrap_or_default()
    }

    /// Whether the first item is to be worked for the pupil.
    pub fn wants_example(&self) -> bool {
        let is_first_rung = self.request.kind.climb == Climb::Mixed
            && self.account.knowledge.established.is_empty();
        self.settings
            .get(&EXAMPLE)
            .unwrap_or(is_first_rung && self.is_eased())
    }

    /// Whether this is the easy level of a lesson that climbs. It has fewer items and
    /// fewer cold positions to find, a worked example, and sentence starters.
    pub fn is_eased(&self) -> bool {
        self.climbs() && self.difficulty() == Difficulty::Easy
    }

    /// Whether this pupil gets the first hint and a sentence starter.
    pub fn wants_support(&self) -> bool {
        self.settings.get(&SUPPORT) == Some(FlagOrGroups::Flag(true))
    }

    /// One of this kind's own messages, such as its `prompt`.
    pub fn say(&self, part: &str) -> Phrase {
        self.view.say(format!("{}-{part}", self.request.kind.name))
    }
}
