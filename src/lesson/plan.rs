//! Lessons and packs as checked values, which can say where each part was written.

use super::reader::Spots;
use super::source::Source;
use super::teacher::Teacher;
use crate::activity::Request;
use crate::band::Ages;
use crate::game::Ruleset;
use crate::phrase::TeacherText;
use crate::problem::{Place, Problem};
use crate::setting::Settings;
use crate::sheet::Logo;

/// What one file holds, and one build makes.
pub enum Plan {
    Lesson(Box<Lesson>),
    Pack(Pack),
}

/// Lessons in teaching order, to be bound as a book. It overrides nothing in them.
#[derive(Clone)]
pub struct Pack {
    /// The name of the folder that it builds into.
    pub name: String,
    pub title: Option<TeacherText>,
    pub ages: Ages,
    /// The format that it states, if any.
    pub format: Option<u64>,
    /// Never empty.
    pub lessons: Vec<Lesson>,
}

/// A lesson that has been read and checked.
#[derive(Clone)]
pub struct Lesson {
    /// The name of the folder that it builds into.
    pub(crate) name: String,
    pub(crate) ages: Ages,
    pub(crate) rules: Ruleset,
    pub(crate) language: Option<String>,
    pub(crate) settings: Settings,
    pub(crate) logo: Option<Logo>,
    pub(crate) teacher: Teacher,
    pub(crate) activities: Vec<Activity>,
    /// The text that it was read from, unless it was made as a value.
    pub(super) source: Option<Source>,
    pub(super) spots: Spots,
}

/// One member of a lesson's `activities`.
#[derive(Clone)]
pub struct Activity {
    pub request: Request,
    pub(super) spots: Spots,
}

impl Lesson {
    /// Attaches the place of the setting that a problem is about, or else of its
    /// activity. A lesson with no file has no places.
    pub(crate) fn locate(&self, problem: Problem, activity: Option<usize>) -> Problem {
        let Some(source) = &self.source else { return problem };
        let spot = match activity.and_then(|index| self.activities.get(index)) {
            Some(Activity { spots, .. }) => spots.of(&problem).or(Some(spots.whole)),
            None => self.spots.of(&problem),
        };
        problem.at(spot.and_then(|spot| source.place(spot)))
    }

    /// Where some words first stand in the lesson's file.
    pub(crate) fn place_of(&self, text: &str) -> Option<Place> {
        self.source.as_ref()?.place_of(text)
    }
}
