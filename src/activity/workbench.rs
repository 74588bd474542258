//! The solvers, pools and unseeded exercises that a whole run shares.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::choose::Pool;
use super::exercise::Exercise;
use super::request::Inherited;
use crate::band::Band;
use crate::game::{Ruleset, Size};
use crate::problem::Result;
use crate::setting::Settings;
use crate::solve::Solver;
use crate::view::Form;

/// By game and size. A refusal is kept too, since it was slow to reach.
type Pools = FxHashMap<(String, Size), Result<Rc<Pool>>>;

/// Where exercises are made. What it remembers saves time, and never changes a result.
#[derive(Default)]
pub struct Workbench {
    solvers: RefCell<FxHashMap<String, Rc<Solver>>>,
    pools: RefCell<Pools>,
    unseeded: RefCell<FxHashMap<Ingredients, Arc<Exercise>>>,
}

/// All that decides an exercise which owes nothing to the seed.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Ingredients {
    /// Its kind and its game.
    pub name: String,
    pub activity: usize,
    pub band: Band,
    pub settings: Settings,
    pub inherited: Inherited,
    pub told: Vec<Form>,
    pub knows_cold: bool,
}

impl Workbench {
    /// The one solver for these rules.
    pub fn solver(&self, rules: &Ruleset) -> Rc<Solver> {
        let make = || Rc::new(Solver::new(rules.clone()));
        let mut solvers = self.solvers.borrow_mut();
        Rc::clone(solvers.entry(rules.identity.clone()).or_insert_with(make))
    }

    /// The positions of one size, graded.
    pub fn pool(&self, rules: &Ruleset, size: Size) -> Result<Rc<Pool>> {
        let make = || Pool::new(&self.solver(rules), size).map(Rc::new);
        let mut pools = self.pools.borrow_mut();
        pools
            .entry((rules.identity.clone(), size))
            .or_insert_with(make)
            .clone()
    }

    /// The exercise that was made from these ingredients before, or else a new one.
    pub(super) fn unseeded(
        &self,
        ingredients: Ingredients,
        make: impl FnOnce() -> Result<Exercise>,
    ) -> Result<Arc<Exercise>> {
        if let Some(known) = self.unseeded.borrow().get(&ingredients) {
            return Ok(Arc::clone(known));
        }
        let exercise = Arc::new(make()?);
        self.unseeded.borrow_mut().insert(ingredients, Arc::clone(&exercise));
        Ok(exercise)
    }
}
