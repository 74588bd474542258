//! Where exercises are made: the solvers and pools that a build shares, and what a sheet has used.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::pool::Pool;
use super::rank::Ranker;
use super::{Exercise, Form, KINDS, Kind, Role, Task, View};
use crate::band::Band;
use crate::game::{Position, Ruleset, Size};
use crate::problem::{Problem, Result};
use crate::setting::Settings;
use crate::solve::Solver;
use crate::spelling::listed;

/// One activity, as a lesson asks for it.
#[derive(Clone)]
pub struct Request {
    /// Which of its lesson's activities it is.
    pub activity: usize,
    pub kind: &'static Kind,
    pub rules: Ruleset,
    /// The games that `games` names.
    pub games: Vec<Ruleset>,
    pub band: Band,
    pub settings: Settings,
    /// The lesson's own `show` and `difficulty`, which hold wherever they can.
    pub inherited: Settings,
}

impl Request {
    /// The activity with no settings.
    pub fn plain(kind: &'static Kind, rules: &Ruleset, band: Band) -> Self {
        Self {
            activity: 0,
            kind,
            rules: rules.clone(),
            games: Vec::new(),
            band,
            settings: Settings::default(),
            inherited: Settings::default(),
        }
    }
}

/// What one sheet has shown so far. Each game has its own account, so an edit to an exercise can
/// change only later exercises in the same game.
pub struct Ledger {
    ranker: Ranker,
    accounts: FxHashMap<String, Account>,
    pub orders: Orders,
}

/// For each exercise, the orders that its answers have had in the last few versions.
pub type Orders = FxHashMap<String, Vec<Vec<usize>>>;

/// The kinds that choose nothing, so that every version can share them.
const FIXED: [&str; 5] = ["rules", "text", "question", "chart", "pairs"];

const ORDERS_KEPT: usize = 8;

#[derive(Default)]
pub struct Account {
    kinds: Vec<&'static str>,
    /// The forms in which the rules are told somewhere on the sheet.
    pub told: Vec<Form>,
    pub knows_cold: bool,
    pub used: BTreeSet<Position>,
    pub asked: BTreeSet<Position>,
    pub given: BTreeSet<Position>,
}

impl Ledger {
    pub fn new(seed: u64, version: &str) -> Self {
        Self {
            ranker: Ranker::new(seed).within(version),
            accounts: FxHashMap::default(),
            orders: Orders::default(),
        }
    }

    /// Notes that the sheet tells these rules, so that no exercise need repeat them.
    pub fn tell(&mut self, view: &View) {
        self.accounts
            .entry(view.rules.identity.clone())
            .or_default()
            .told
            .push(view.form());
    }
}

/// By game and size. A refusal is kept too, since it was slow to reach.
type Pools = FxHashMap<(String, Size), Result<Rc<Pool>>>;

#[derive(Default)]
pub struct Workbench {
    solvers: RefCell<FxHashMap<String, Rc<Solver>>>,
    pools: RefCell<Pools>,
    /// Exercises that owe nothing to the seed, by all that they do depend on.
    fixed: RefCell<FxHashMap<String, Arc<Exercise>>>,
}

impl Workbench {
    pub fn solver(&self, rules: &Ruleset) -> Rc<Solver> {
        let mut solvers = self.solvers.borrow_mut();
        Rc::clone(
            solvers
                .entry(rules.identity.clone())
                .or_insert_with(|| Rc::new(Solver::new(rules.clone()))),
        )
    }

    pub fn pool(&self, rules: &Ruleset, size: Size) -> Result<Rc<Pool>> {
        let make = || Pool::new(&self.solver(rules), size).map(Rc::new);
        self.pools
            .borrow_mut()
            .entry((rules.identity.clone(), size))
            .or_insert_with(make)
            .clone()
    }

    /// Makes the next exercise of a sheet. One that cannot work is refused with those that can.
    pub fn make(&self, request: &Request, ledger: &mut Ledger) -> Result<Arc<Exercise>> {
        self.attempt(request, ledger).map_err(|problem| {
            let Request { kind, rules, band, .. } = request;
            if problem.settings.iter().any(|setting| request.settings.has(setting))
                || self.suits(kind, rules, *band)
            {
                return problem;
            }
            let exercises = KINDS.iter().filter(|kind| {
                kind.role == Role::Exercise && self.suits(kind, rules, *band)
            });
            let names: Vec<&str> = exercises.map(|kind| kind.name).collect();
            problem.hint(format!(
                "for {rules} at ages {}, these work: {}",
                band.ages(),
                listed(&names)
            ))
        })
    }

    /// Whether a kind makes a good exercise for this game and band with no settings.
    pub fn suits(&self, kind: &'static Kind, rules: &Ruleset, band: Band) -> bool {
        kind.role == Role::Reading
            || self
                .attempt(&Request::plain(kind, rules, band), &mut Ledger::new(0, "A"))
                .is_ok()
    }

    /// The same as [`Self::make`], without looking for what else would work.
    pub fn attempt(
        &self,
        request: &Request,
        ledger: &mut Ledger,
    ) -> Result<Arc<Exercise>> {
        let Request { kind, rules, band, .. } = request;
        if let Some(need) = kind.needs.iter().find(|need| !need.is_met(rules)) {
            return Err(Problem::error(format!(
                "`{}` does not suit {rules}: it needs {}",
                kind.name,
                need.describe()
            )));
        }
        if *band < kind.youngest {
            return Err(Problem::error(format!(
                "`{}` is for ages {} and up",
                kind.name,
                kind.youngest.ages().youngest
            )));
        }
        let account = ledger.accounts.entry(rules.identity.clone()).or_default();
        let earlier = account.kinds.iter().filter(|&&name| name == kind.name).count();
        let name = format!("{} {} {earlier}", kind.name, rules.identity);
        let recipe = FIXED.contains(&kind.name).then(|| {
            let Request { activity, settings, inherited, .. } = request;
            format!(
                "{name} {activity} {band:?} {settings:?} {inherited:?} {:?} {}",
                account.told, account.knows_cold
            )
        });
        let known = recipe
            .as_ref()
            .and_then(|recipe| self.fixed.borrow().get(recipe).cloned());
        let exercise = match known {
            Some(exercise) => exercise,
            None => {
                let mut task =
                    Task::new(request, self, account, ledger.ranker.within(&name))?;
                let orders = ledger.orders.entry(name).or_default();
                task.orders
                    .get_mut()
                    .extend(orders.drain(..).rev().take(ORDERS_KEPT).rev());
                let exercise = (kind.make)(&mut task)?;
                let exercise = Arc::new(task.finish(exercise));
                *orders = task.orders.into_inner();
                self.fixed
                    .borrow_mut()
                    .extend(recipe.map(|recipe| (recipe, Arc::clone(&exercise))));
                exercise
            }
        };

        account.kinds.push(kind.name);
        if matches!(kind.role, Role::Exercise | Role::Rules) {
            account.told.push(exercise.view.form());
        }
        account.knows_cold |= exercise.defines_cold;
        account.used.extend(
            exercise
                .questions
                .iter()
                .map(|position| rules.game.canonical(position)),
        );
        account.asked.extend(exercise.asks.iter().cloned());
        account.given.extend(exercise.gives.iter().cloned());
        Ok(exercise)
    }
}
