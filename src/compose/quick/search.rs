//! Finds the choice of offers that promises most, by what is known of each so far.

use rustc_hash::FxHashMap;

use super::draft::{Stage, Taken};
use super::paper::{Filling, Measured, Room};
use super::step::Step;

/// What each side of paper too many costs a lesson, and each minute too many.
const A_SIDE: i32 = 10_000;
const A_MINUTE: i32 = 40;

/// An offer that has not been made yet is hoped to be this much of the least that has, in
/// its step. Hope gets it tried.
const HOPE: f64 = 0.6;

/// All that is known of the offers, and what a lesson must keep within.
pub struct Search<'a> {
    pub steps: &'a [Step],
    pub sides: usize,
    pub minutes: u64,
    pub room: Room,
    /// Each offer as it last came out.
    pub known: FxHashMap<Taken, Measured>,
    pub failures: Vec<Failure>,
    /// The choices that have been made whole, and so have no more to promise.
    pub made: Vec<Vec<Taken>>,
}

/// An offer that did not work.
pub struct Failure {
    pub taken: Taken,
    /// The offers before it that it could build on. It may yet work after others.
    pub after: Vec<Taken>,
}

/// A choice of offers, and how it adds up.
#[derive(Clone, Default)]
pub struct Choice {
    pub offers: Vec<Taken>,
    worth: i32,
    minutes: u64,
    filling: Filling,
}

impl Search<'_> {
    /// The best choice not yet made. There is none if an essential step has no offer left.
    pub fn best(&self) -> Option<Choice> {
        let mut best = None;
        self.complete(&Choice::default(), &mut Vec::new(), 0, &mut best);
        best
    }

    /// Whether a choice keeps to the paper.
    pub fn fits(&self, choice: &Choice) -> bool {
        choice.filling.turns < self.sides
    }

    /// What a choice is worth, less what it overruns.
    pub fn value(&self, choice: &Choice) -> i32 {
        let sides = (choice.filling.turns + 1).saturating_sub(self.sides);
        let minutes = choice.minutes.saturating_sub(self.minutes);
        choice.worth - A_SIDE * sides as i32 - A_MINUTE * minutes as i32
    }

    /// How some offers add up, and the index of each that starts a new side.
    pub fn add_up(&self, offers: &[Taken]) -> (Choice, Vec<usize>) {
        let (mut choice, mut stages, mut starts) =
            (Choice::default(), Vec::new(), Vec::new());
        for (index, &taken) in offers.iter().enumerate() {
            let turns = choice.filling.turns;
            choice = self.adding(&choice, &mut stages, taken);
            if choice.filling.turns > turns && index > 0 {
                starts.push(index);
            }
        }
        (choice, starts)
    }

    /// Tries every way to go on from a step, but for those that cannot beat the `best`.
    fn complete<'s>(
        &'s self,
        choice: &Choice,
        stages: &mut Vec<&'s Stage>,
        step: usize,
        best: &mut Option<Choice>,
    ) {
        let to_come: i32 = self.steps[step..].iter().filter_map(|step| step.worth).sum();
        if best
            .as_ref()
            .is_some_and(|best| self.value(choice) + to_come <= self.value(best))
        {
            return;
        }
        let Some(Step { worth, offers, .. }) = self.steps.get(step) else {
            if !self.made.contains(&choice.offers) {
                *best = Some(choice.clone());
            }
            return;
        };

        for offer in 0..offers.len() {
            if self.is_doomed(choice, (step, offer)) {
                continue;
            }
            let count = stages.len();
            let longer = self.adding(choice, stages, (step, offer));
            self.complete(&longer, stages, step + 1, best);
            stages.truncate(count);
        }
        if worth.is_some() {
            self.complete(choice, stages, step + 1, best);
        }
    }

    /// A choice with one more offer. Its stage, or one like it, joins `stages`.
    fn adding<'s>(
        &'s self,
        choice: &Choice,
        stages: &mut Vec<&'s Stage>,
        taken: Taken,
    ) -> Choice {
        let step = &self.steps[taken.0];
        let mut longer = choice.clone();
        longer.offers.push(taken);
        longer.worth += step.worth.unwrap_or(0) - step.offers[taken.1].loss;

        let others =
            (0..step.offers.len()).filter_map(|other| self.known.get(&(taken.0, other)));
        let least =
            || others.min_by(|one, other| one.heights[0].total_cmp(&other.heights[0]));
        let (like, share) = match self.known.get(&taken) {
            Some(itself) => (Some(itself), 1.0),
            None => (least(), HOPE),
        };
        if let Some(Measured { stage, heights }) = like {
            stages.push(stage);
            // What could not be laid out says nothing of the next offer's height.
            let heights = heights.map(|all| {
                if share < 1.0 && all.is_infinite() { 0.0 } else { all * share }
            });
            longer.minutes += (stage.exercises[0].minutes as f64 * share) as u64;
            longer.filling = choice.filling.with(stages, heights, self.room);
        }
        longer
    }

    /// Whether an offer has failed after the very offers that this choice builds on.
    fn is_doomed(&self, choice: &Choice, taken: Taken) -> bool {
        let teaches =
            |taken: &&Taken| self.known.get(taken).is_none_or(|one| one.stage.teaches());
        self.failures
            .iter()
            .filter(|failure| failure.taken == taken)
            .any(|failure| {
                let after = failure.after.iter().filter(teaches);
                choice.offers.iter().filter(teaches).eq(after)
            })
    }
}
