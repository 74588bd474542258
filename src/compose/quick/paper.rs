//! Shares the stages of a draft among sides of paper, from their measured heights.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

use super::draft::{LEVELS, Stage};
use crate::activity::{Exercise, Scope};
use crate::compose::version::section;
use crate::sheet::Section;

/// How some sections stand on the page, in millimetres.
pub struct Measures {
    /// The height of each, with the gap that follows it.
    pub heights: Vec<f64>,
    /// What those heights may add up to on the first side, under its title.
    pub first_side: f64,
    /// What they may add up to on any other.
    pub later_side: f64,
}

/// Lays sections out to measure them. It gives nothing if they cannot be laid out.
pub type Ruler<'a> = &'a dyn Fn(Vec<Section>) -> Option<Measures>;

/// Measures each different exercise once.
pub struct Paper<'a> {
    ruler: Ruler<'a>,
    /// By the hash of each exercise's blocks.
    heights: RefCell<FxHashMap<u64, f64>>,
    /// The room on the first side and on the others.
    rooms: RefCell<[f64; 2]>,
}

impl<'a> Paper<'a> {
    pub fn new(ruler: Ruler<'a>) -> Self {
        Self {
            ruler,
            heights: RefCell::default(),
            rooms: RefCell::default(),
        }
    }

    /// The index of the first stage of each side, if every stage fits on one.
    pub fn sides(&self, stages: &[Rc<Stage>]) -> Option<Vec<usize>> {
        let heights = self.heights(stages);
        let rooms = *self.rooms.borrow();
        let mut starts = vec![0];
        for index in 0..stages.len() {
            let fits_from = |start: usize| {
                let height = |level: usize| -> f64 {
                    heights[start..=index].iter().map(|each| each[level]).sum()
                };
                (0..LEVELS.len()).all(|level| height(level) <= rooms[start.min(1)])
            };
            let start = starts[starts.len() - 1];
            if fits_from(start) && !must_turn(&stages[..=index], start) {
                continue;
            }
            if index == 0 || !fits_from(index) {
                return None;
            }
            starts.push(index);
        }
        Some(starts)
    }

    /// The greatest height that a stage has at any level.
    pub fn height(&self, stage: &Rc<Stage>) -> f64 {
        self.heights(std::slice::from_ref(stage))[0]
            .iter()
            .copied()
            .fold(0.0, f64::max)
    }

    /// The height of each stage at each level.
    fn heights(&self, stages: &[Rc<Stage>]) -> Vec<Vec<f64>> {
        let mut unmeasured: Vec<(u64, Section)> = Vec::new();
        let mut keys = Vec::new();
        for exercise in stages.iter().flat_map(|stage| &stage.exercises) {
            let section = section(exercise, exercise.is_numbered().then_some(1));
            let key = FxBuildHasher.hash_one(&section.blocks);
            let is_queued = unmeasured.iter().any(|(other, _)| *other == key);
            if !is_queued && !self.heights.borrow().contains_key(&key) {
                unmeasured.push((key, section));
            }
            keys.push(key);
        }
        self.measure(&unmeasured);

        let known = self.heights.borrow();
        let of_stage = |keys: &[u64]| keys.iter().map(|key| known[key]).collect();
        keys.chunks(LEVELS.len()).map(of_stage).collect()
    }

    /// Notes the heights of some sections. One that cannot be laid out fits nowhere.
    fn measure(&self, sections: &[(u64, Section)]) {
        if sections.is_empty() {
            return;
        }
        let (keys, all): (Vec<u64>, Vec<Section>) = sections.iter().cloned().unzip();
        if let Some(Measures { heights, first_side, later_side }) = (self.ruler)(all) {
            self.heights.borrow_mut().extend(keys.into_iter().zip(heights));
            *self.rooms.borrow_mut() = [first_side, later_side];
        } else if let [key] = keys[..] {
            self.heights.borrow_mut().insert(key, f64::INFINITY);
        } else {
            for alone in sections.chunks(1) {
                self.measure(alone);
            }
        }
    }
}

/// Whether the last stage would tell what another, on the side that begins at `start`, is
/// the first to ask.
fn must_turn(stages: &[Rc<Stage>], start: usize) -> bool {
    let last = stages.len() - 1;
    (0..LEVELS.len()).any(|level| {
        let sheet: Vec<&Exercise> =
            stages.iter().map(|stage| &*stage.exercises[level]).collect();
        let tells_the_rule = sheet[last].establishes.rule == Some(Scope::Whole);
        let tells_an_answer = sheet[last].cold.given.iter().any(|cold| {
            let asker = sheet.iter().position(|other| other.cold.asked.contains(cold));
            asker.is_some_and(|asker| (start..last).contains(&asker))
        });
        tells_the_rule && start == 0 || tells_an_answer
    })
}
