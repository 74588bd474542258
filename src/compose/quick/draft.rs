//! Makes the exercises of a lesson in order, each from what those before it establish.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::step::{Offer, Step};
use crate::activity::{Difficulty, Exercise, Ledger, Workbench};
use crate::lesson::Lesson;
use crate::problem::Result;

/// A lesson must work, and fit, at each of these.
pub const LEVELS: [Difficulty; 3] =
    [Difficulty::Medium, Difficulty::Easy, Difficulty::Hard];

/// An offer, by the index of its step and its index there.
pub type Taken = (usize, usize);

/// One step, with an offer that works after the steps before it.
pub struct Stage {
    pub taken: Taken,
    /// What it makes at each of the [`LEVELS`].
    pub exercises: Vec<Arc<Exercise>>,
    /// The sheet at each level, once it has this exercise.
    ledgers: Vec<Ledger>,
}

impl Stage {
    /// Whether later stages may build on it.
    pub fn teaches(&self) -> bool {
        self.exercises.iter().any(|exercise| !exercise.establishes.is_empty())
    }
}

/// Makes drafts of one lesson. Drafts that begin alike share the work.
pub struct Drafter<'a> {
    pub empty_lesson: Lesson,
    pub steps: Vec<Step>,
    bench: &'a Workbench,
    /// The last stage of each sequence of offers that has been tried.
    tried: RefCell<FxHashMap<Vec<Taken>, Result<Rc<Stage>>>>,
}

impl<'a> Drafter<'a> {
    pub fn new(empty_lesson: Lesson, steps: Vec<Step>, bench: &'a Workbench) -> Self {
        Self {
            empty_lesson,
            steps,
            bench,
            tried: RefCell::default(),
        }
    }

    /// The offer with these indices.
    pub fn offer(&self, (step, offer): Taken) -> &Offer {
        &self.steps[step].offers[offer]
    }

    /// The stage that an offer makes after some others, if it works at every level.
    pub fn after(&self, earlier: &[Rc<Stage>], taken: Taken) -> Result<Rc<Stage>> {
        let mut path: Vec<Taken> = earlier.iter().map(|stage| stage.taken).collect();
        path.push(taken);
        let make = || self.make(earlier.last(), taken).map(Rc::new);
        self.tried.borrow_mut().entry(path).or_insert_with(make).clone()
    }

    fn make(&self, last: Option<&Rc<Stage>>, taken: Taken) -> Result<Stage> {
        let Offer { kind, settings, .. } = self.offer(taken);
        let mut request = self.empty_lesson.request(kind, settings.clone());
        let mut ledgers = match last {
            Some(stage) => stage.ledgers.clone(),
            None => vec![Ledger::new(0, "A"); LEVELS.len()],
        };

        let mut exercises = Vec::new();
        for (level, ledger) in LEVELS.into_iter().zip(&mut ledgers) {
            request.inherited.difficulty = Some(level);
            exercises.push(self.bench.attempt(&request, ledger)?);
        }
        Ok(Stage { taken, exercises, ledgers })
    }
}
