//! The smallest argument that settles a position, as the cold positions that it needs.
//!
//! A position is hot if one move leaves a cold one, and cold if every move has such a
//! reply. So an argument is a set of cold positions that holds a reply to every move from
//! each of its members. Mirror images count once, and the end of the game is free.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Solver;
use crate::game::Position;

/// Every argument of up to this many cold positions is tried, so a count this low is the
/// least that there is.
const EXACT: usize = 4;

/// No longer argument is followed to its end.
const LONGEST: usize = 40;

/// Nobody would answer more moves than this from one position.
const MOST_MOVES: usize = 200;

/// A class of cold positions, by its place in [`Replies::classes`].
type Class = usize;

/// Classes of which an argument must hold at least one, the smallest first.
type Demand = Rc<[Class]>;

/// Finds arguments for one set of two-player rules, and remembers the replies it meets.
pub struct Arguer {
    solver: Rc<Solver>,
    replies: RefCell<Replies>,
}

#[derive(Default)]
struct Replies {
    classes: Vec<Position>,
    numbers: FxHashMap<Position, Class>,
    /// For each class, a demand for each move. It is `None` if there are too many.
    demands: FxHashMap<Class, Option<Rc<[Demand]>>>,
}

impl Arguer {
    /// An arguer that takes its facts from this solver.
    pub fn new(solver: Rc<Solver>) -> Self {
        Self { solver, replies: RefCell::default() }
    }

    /// The fewest cold positions besides `known` that settle all of `positions`, if
    /// `most` are enough.
    pub fn within(
        &self,
        positions: &[Position],
        known: &BTreeSet<Position>,
        most: usize,
    ) -> Option<Vec<Position>> {
        let search = self.search(known);
        let open = search.opening(positions)?;
        let found =
            (0..=most).find_map(|room| search.smallest(&open, &mut Vec::new(), room))?;
        Some(self.positions(&found))
    }

    /// The cold positions besides `known` that settle all of `positions`, the smallest
    /// first. Past [`EXACT`] they are those of a short argument, but perhaps not of the
    /// shortest. There are none to give if it is too long to follow.
    pub fn needed(
        &self,
        positions: &[Position],
        known: &BTreeSet<Position>,
    ) -> Option<Vec<Position>> {
        self.within(positions, known, EXACT).or_else(|| {
            let search = self.search(known);
            Some(self.positions(&search.greedy(search.opening(positions)?)?))
        })
    }

    fn search(&self, known: &BTreeSet<Position>) -> Search<'_> {
        let mut known: Vec<Class> =
            known.iter().map(|class| self.number(class)).collect();
        known.sort_unstable();
        Search { arguer: self, known }
    }

    fn positions(&self, classes: &[Class]) -> Vec<Position> {
        let replies = self.replies.borrow();
        let mut positions: Vec<Position> =
            classes.iter().map(|&class| replies.classes[class].clone()).collect();
        positions.sort_by_key(size);
        positions
    }

    fn number(&self, class: &Position) -> Class {
        let Replies { classes, numbers, .. } = &mut *self.replies.borrow_mut();
        *numbers.entry(class.clone()).or_insert_with(|| {
            classes.push(class.clone());
            classes.len() - 1
        })
    }

    /// Adds what a position demands, unless the end of the game settles it. Fails if it
    /// is beyond the solver.
    fn add_demand(&self, position: &Position, demands: &mut Vec<Demand>) -> Option<()> {
        let rules = &self.solver.rules;
        let mut targets = self.solver.winning_moves(position).ok()?;
        if targets.is_empty() {
            targets.push(position.clone());
        }
        if targets.iter().any(|target| rules.is_over(target)) {
            return Some(());
        }

        let mut classes: Vec<Position> =
            targets.iter().map(|target| rules.game.canonical(target)).collect();
        classes.sort_by_key(size);
        classes.dedup();
        let demand: Demand = classes.iter().map(|class| self.number(class)).collect();
        if !demands.contains(&demand) {
            demands.push(demand);
        }
        Some(())
    }

    /// What an argument must also hold, if it holds this class.
    fn demands(&self, class: Class) -> Option<Rc<[Demand]>> {
        if let Some(known) = self.replies.borrow().demands.get(&class) {
            return known.clone();
        }
        let cold = self.replies.borrow().classes[class].clone();
        let demands = self.demands_afresh(&cold);
        self.replies.borrow_mut().demands.insert(class, demands.clone());
        demands
    }

    fn demands_afresh(&self, cold: &Position) -> Option<Rc<[Demand]>> {
        let options: Vec<Position> =
            self.solver.rules.options(cold).take(MOST_MOVES + 1).collect();
        if options.len() > MOST_MOVES {
            return None;
        }
        let mut demands = Vec::new();
        for option in &options {
            self.add_demand(option, &mut demands)?;
        }
        Some(demands.into())
    }
}

/// The order in which a pupil would meet positions.
fn size(position: &Position) -> (u64, Position) {
    (position.total(), position.clone())
}

/// One search for an argument.
struct Search<'a> {
    arguer: &'a Arguer,
    /// The classes that cost nothing, ascending.
    known: Vec<Class>,
}

impl Search<'_> {
    /// What the positions themselves demand, less what is known.
    fn opening(&self, positions: &[Position]) -> Option<Vec<Demand>> {
        let mut open = Vec::new();
        for position in BTreeSet::from_iter(positions) {
            self.arguer.add_demand(position, &mut open)?;
        }
        open.retain(|demand| !self.is_met(demand, &[]));
        Some(open)
    }

    fn is_met(&self, demand: &Demand, chosen: &[Class]) -> bool {
        demand.iter().any(|class| {
            chosen.contains(class) || self.known.binary_search(class).is_ok()
        })
    }

    /// The demands that are open once `class`, the last of `chosen`, has been added.
    fn after(
        &self,
        open: &[Demand],
        class: Class,
        chosen: &[Class],
    ) -> Option<Vec<Demand>> {
        let own = self.arguer.demands(class)?;
        let unmet = open.iter().chain(own.iter()).filter(|one| !self.is_met(one, chosen));
        Some(unmet.cloned().collect())
    }

    /// Completes `chosen` with at most `room` more classes, if that can be done.
    fn smallest(
        &self,
        open: &[Demand],
        chosen: &mut Vec<Class>,
        room: usize,
    ) -> Option<Vec<Class>> {
        let Some(tightest) = open.iter().min_by_key(|demand| demand.len()) else {
            return Some(chosen.clone());
        };
        let room = room.checked_sub(1)?;
        tightest.iter().find_map(|&class| {
            chosen.push(class);
            let rest = self.after(open, class, chosen);
            let found = rest.and_then(|rest| self.smallest(&rest, chosen, room));
            chosen.pop();
            found
        })
    }

    /// Meets each demand with its smallest class, the tightest demand first.
    fn greedy(&self, mut open: Vec<Demand>) -> Option<Vec<Class>> {
        let mut chosen = Vec::new();
        while let Some(tightest) = open.iter().min_by_key(|demand| demand.len()) {
            if chosen.len() == LONGEST {
                return None;
            }
            let class = tightest[0];
            chosen.push(class);
            open = self.after(&open, class, &chosen)?;
        }
        Some(chosen)
    }
}
