//! From a recipe to a lesson: tries each offer on the game, and fits what is left.

use super::outline::{Outline, Slot, Timed};
use super::recipe::Recipe;
use super::step::{Offer, Step};
use super::wish::Quick;
use crate::activity::settings::SHOW;
use crate::activity::{Ledger, Workbench};
use crate::band::Band;
use crate::game::Show;
use crate::lesson::Lesson;
use crate::problem::{Problem, Result};

impl Quick {
    /// Composes the lesson. `sides` says how many sides of paper a trial lesson takes, or
    /// nothing if it cannot be laid out.
    pub fn lesson(
        &self,
        bench: &Workbench,
        sides: impl Fn(&Lesson) -> Option<usize>,
    ) -> Result<Lesson> {
        let suits = |offer: &Offer| self.try_out(offer, bench).is_ok();
        let mut outline = Outline::new(self.empty_lesson());
        for step in (Recipe { quick: self, suits: &suits }).steps() {
            if let Some(slot) = self.slot(&step, bench)? {
                outline.push(slot);
            }
        }

        if let Some(minutes) = self.minutes {
            outline.fit_minutes(minutes);
        }
        outline.fit_two_sides(&sides);
        Ok(outline.lesson())
    }

    /// A step with those of its offers that suit the game, if any do.
    fn slot(&self, step: &Step, bench: &Workbench) -> Result<Option<Slot>> {
        let mut suited = Vec::new();
        let mut first_problem = None;
        for offer in step.offers.iter().filter(|offer| self.is_legible(offer)) {
            match self.try_out(offer, bench) {
                Ok(timed) => suited.push(timed),
                Err(problem) => first_problem = first_problem.or(Some(problem)),
            }
        }

        if !suited.is_empty() {
            return Ok(Some(Slot::new(step, suited)));
        }
        match first_problem {
            Some(problem) if step.worth.is_none() => Err(self.no_lesson(&problem)),
            _ => Ok(None),
        }
    }

    /// A young child needs to see a diagram, which bare numbers do not describe.
    fn is_legible(&self, offer: &Offer) -> bool {
        let needs_picture =
            self.band() <= Band::From8 && self.rules.game.board().is_diagram();
        !needs_picture || offer.settings.get(&SHOW) != Some(Show::Numbers)
    }

    /// Makes an activity on its own, to learn whether it suits and how long it takes.
    fn try_out(&self, offer: &Offer, bench: &Workbench) -> Result<Timed> {
        let request = self.empty_lesson().request(offer.kind, offer.settings.clone());
        let exercise = bench.attempt(&request, &mut Ledger::new(0, "A"))?;
        Ok(Timed { offer: offer.clone(), minutes: exercise.minutes })
    }

    fn no_lesson(&self, cause: &Problem) -> Problem {
        let Self { rules, ages, .. } = self;
        let cause = &cause.message;
        Problem::error(format!("{rules} makes no lesson for ages {ages}: {cause}"))
            .hint("try other settings, or a game from `coldpress list games`")
    }
}
