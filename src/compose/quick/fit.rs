//! Cuts a lesson down until it fits its minutes and its paper, losing as little as it can.

use std::rc::Rc;

use super::draft::{Choices, Drafter, Stage};
use super::paper::{Paper, Ruler};
use super::recipe;
use super::step::Offer;
use super::wish::Quick;
use crate::activity::Workbench;
use crate::activity::kinds::prose::PAGE_BREAK;
use crate::compose::closing;
use crate::lesson::Lesson;
use crate::problem::{Problem, Result};
use crate::setting::Settings;

const TURN: &str = "A new side may build on what the last one found.";

/// One way to make a lesson shorter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cut {
    loss: u8,
    step: usize,
    /// The step's choice before the cut, and after it.
    from: usize,
    to: Option<usize>,
}

impl Quick {
    /// Composes the lesson. `ruler` measures its exercises.
    pub fn lesson(&self, bench: &Workbench, ruler: Ruler<'_>) -> Result<Lesson> {
        let idea = bench.idea(&self.rules, self.band());
        let steps = recipe::steps(self, &idea);
        let mut lesson = self.empty_lesson();
        lesson.teacher.proof = recipe::proof(self).map(str::to_owned);

        let fitter = Fitter {
            quick: self,
            drafter: Drafter::new(lesson, steps, bench),
            paper: Paper::new(ruler),
        };
        let stages = fitter.fit().map_err(|problem| self.no_lesson(&problem))?;
        Ok(fitter.lesson(&stages))
    }

    fn no_lesson(&self, cause: &Problem) -> Problem {
        let Self { rules, ages, .. } = self;
        let cause = &cause.message;
        Problem::error(format!("{rules} makes no lesson for ages {ages}: {cause}"))
            .hint("try other settings, or a game from `coldpress list games`")
    }
}

struct Fitter<'a> {
    quick: &'a Quick,
    drafter: Drafter<'a>,
    paper: Paper<'a>,
}

impl Fitter<'_> {
    /// Makes the cheapest cuts until the lesson fits, or until none is left. A large cut
    /// may free more than was needed, so the others are then undone where they can be.
    fn fit(&self) -> Result<Vec<Rc<Stage>>> {
        let mut choices: Choices = vec![Some(0); self.drafter.steps.len()];
        let mut stages = self.drafter.draft(&choices)?;
        let mut made = Vec::new();
        while !self.fits(&stages) {
            let mut cuts = self.cuts(&stages).into_iter();
            let next =
                cuts.find_map(|cut| Some((cut, self.after(cut, &choices, &stages)?)));
            let Some((cut, shorter)) = next else { return Ok(stages) };
            choices[cut.step] = cut.to;
            stages = shorter;
            made.push(cut);
        }

        for cut in made.into_iter().rev() {
            let mut restored = choices.clone();
            restored[cut.step] = Some(cut.from);
            if let Ok(longer) = self.drafter.draft(&restored)
                && keeps(&longer, &stages)
                && self.fits(&longer)
            {
                (choices, stages) = (restored, longer);
            }
        }
        Ok(stages)
    }

    fn fits(&self, stages: &[Rc<Stage>]) -> bool {
        self.is_in_time(stages)
            && self
                .paper
                .sides(stages)
                .is_some_and(|sides| sides.len() <= self.quick.sides())
    }

    fn is_in_time(&self, stages: &[Rc<Stage>]) -> bool {
        let Some(allowed) = self.quick.minutes else { return true };
        // A class can be hurried by about a tenth.
        minutes(stages) + closing::minutes(Some(allowed)) <= allowed * 11 / 10
    }

    /// Every cut that could be made, the cheapest first.
    fn cuts(&self, stages: &[Rc<Stage>]) -> Vec<Cut> {
        let mut cuts = Vec::new();
        for &Stage { step, offer: from, .. } in stages.iter().map(|stage| &**stage) {
            let recipe = &self.drafter.steps[step];
            for to in from + 1..recipe.offers.len() {
                cuts.push(Cut { loss: recipe.shrinkage, step, from, to: Some(to) });
            }
            if let Some(loss) = recipe.worth {
                cuts.push(Cut { loss, step, from, to: None });
            }
        }
        cuts.sort();
        cuts
    }

    /// The lesson after a cut, if that helps, and takes no other step with it.
    fn after(
        &self,
        cut: Cut,
        choices: &Choices,
        stages: &[Rc<Stage>],
    ) -> Option<Vec<Rc<Stage>>> {
        let mut choices = choices.clone();
        choices[cut.step] = cut.to;
        let shorter = self.drafter.draft(&choices).ok()?;

        let (cut_stage, others): (Vec<_>, Vec<_>) =
            stages.iter().cloned().partition(|stage| stage.step == cut.step);
        if !keeps(&shorter, &others) {
            return None;
        }
        let helps = match shorter.iter().find(|stage| stage.step == cut.step) {
            _ if !self.is_in_time(stages) => minutes(&shorter) < minutes(stages),
            Some(smaller) => {
                self.paper.height(smaller) < self.paper.height(&cut_stage[0])
            }
            None => cut.to.is_none(),
        };
        helps.then_some(shorter)
    }

    /// The lesson that some stages make, with a page break before each new side.
    fn lesson(&self, stages: &[Rc<Stage>]) -> Lesson {
        let starts = self.paper.sides(stages).unwrap_or_default();
        let mut lesson = self.drafter.empty_lesson.clone();
        for (index, stage) in stages.iter().enumerate() {
            if index > 0 && starts.contains(&index) {
                lesson.add(&PAGE_BREAK, Settings::default(), Some(TURN));
            }
            let Offer { kind, settings } = self.drafter.offer(stage);
            let purpose = self.drafter.steps[stage.step].purpose;
            lesson.add(kind, settings.clone(), Some(purpose));
        }
        lesson
    }
}

/// Whether a draft has every step of another.
fn keeps(draft: &[Rc<Stage>], other: &[Rc<Stage>]) -> bool {
    other
        .iter()
        .all(|kept| draft.iter().any(|stage| stage.step == kept.step))
}

fn minutes(stages: &[Rc<Stage>]) -> u64 {
    stages.iter().map(|stage| stage.exercises[0].minutes).sum()
}
