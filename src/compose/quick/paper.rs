//! Shares the stages of a lesson among sides of paper, by their measured heights.

use std::rc::Rc;

use super::draft::{LEVELS, Stage};
use crate::activity::Scope;
use crate::compose::version::section;
use crate::sheet::Section;

/// How some sections stand on the page, in millimetres.
pub struct Measures {
    /// The height of each, with the gap that follows it. One that cannot be laid out has
    /// an infinite height.
    pub heights: Vec<f64>,
    pub room: Room,
}

/// What heights may add up to on a side.
#[derive(Clone, Copy, Default)]
pub struct Room {
    /// Under the title.
    pub first_side: f64,
    pub later_side: f64,
}

/// Lays sections out to measure them.
pub type Ruler<'a> = &'a dyn Fn(Vec<Section>) -> Measures;

/// A stage, with its height at each level.
#[derive(Clone)]
pub struct Measured {
    pub stage: Rc<Stage>,
    pub heights: [f64; LEVELS.len()],
}

/// Measures some stages.
pub fn measure(stages: &[Rc<Stage>], ruler: Ruler<'_>) -> (Vec<Measured>, Room) {
    let exercises = stages.iter().flat_map(|stage| &stage.exercises);
    let sections = exercises.map(|one| section(one, one.is_numbered().then_some(1)));
    let Measures { heights, room } = ruler(sections.collect());

    let (heights, _) = heights.as_chunks();
    let measured = |(stage, &heights)| Measured { stage: Rc::clone(stage), heights };
    (stages.iter().zip(heights).map(measured).collect(), room)
}

/// How far some stages have filled the paper.
#[derive(Clone, Copy, Default)]
pub struct Filling {
    /// How many sides are full.
    pub turns: usize,
    /// The index of the first stage on the side that is being filled.
    start: usize,
    /// How much of that side is taken, at each level.
    taken: [f64; LEVELS.len()],
}

impl Filling {
    /// The filling once the last of `stages` is added, with these heights. A stage that
    /// is too tall for any side takes two.
    pub fn with(
        self,
        stages: &[&Stage],
        heights: [f64; LEVELS.len()],
        room: Room,
    ) -> Self {
        let taken = std::array::from_fn(|level| self.taken[level] + heights[level]);
        let limit = if self.turns == 0 { room.first_side } else { room.later_side };
        if taken.iter().all(|&taken| taken <= limit) && !must_turn(stages, self.start) {
            return Self { taken, ..self };
        }
        let is_too_tall = heights.iter().any(|&height| height > room.later_side);
        Self {
            turns: self.turns + 1 + usize::from(is_too_tall),
            start: stages.len() - 1,
            taken: heights,
        }
    }
}

/// Whether the last stage would tell what another, on the side that begins at `start`, is
/// the first to ask.
fn must_turn(stages: &[&Stage], start: usize) -> bool {
    let last = stages.len() - 1;
    (0..LEVELS.len()).any(|level| {
        let teller = &stages[last].exercises[level];
        let tells_the_rule = teller.establishes.rule == Some(Scope::Whole);
        let tells_an_answer = teller.cold.given.iter().any(|cold| {
            let asks = |stage: &&Stage| stage.exercises[level].cold.asked.contains(cold);
            stages
                .iter()
                .position(asks)
                .is_some_and(|asker| (start..last).contains(&asker))
        });
        tells_the_rule && start == 0 || tells_an_answer
    })
}
