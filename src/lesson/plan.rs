//! Lessons and packs as checked values, which can say where each part was written.

use super::keys;
use super::reader::Spots;
use super::source::Source;
use super::teacher::Teacher;
use crate::activity::{Kind, Request};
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

/// A lesson that is ready to build.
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
    /// Whether coldpress supplied it, so that a later release may change what it holds.
    pub(crate) is_built_in: bool,
    /// The text that it was read from, unless it was made as a value.
    pub(super) source: Option<Source>,
    pub(super) spots: Spots,
}

/// One member of a lesson's `activities`.
#[derive(Clone)]
pub struct Activity {
    pub request: Request,
    /// A line to write above it. Reading a file keeps none.
    pub(super) comment: Option<&'static str>,
    pub(super) spots: Spots,
}

impl Pack {
    /// This pack, with other values for some keys of its lessons. A title is its own.
    pub(crate) fn overridden(&self, keys: &Settings) -> Self {
        let for_lessons = keys.clone().without(&keys::TITLE);
        Self {
            title: keys.get(&keys::TITLE).or_else(|| self.title.clone()),
            lessons: self
                .lessons
                .iter()
                .map(|one| one.overridden(&for_lessons))
                .collect(),
            ..self.clone()
        }
    }
}

impl Lesson {
    /// This lesson, with other values for some of its keys.
    pub(crate) fn overridden(&self, keys: &Settings) -> Self {
        let mut lesson = self.clone();
        lesson.settings.override_with(keys);
        for activity in &mut lesson.activities {
            activity.request.inherited = keys::inherited(&lesson.settings);
        }
        lesson
    }

    /// A lesson of coldpress's own making, with no file and no activities yet.
    pub(crate) fn new(
        name: &str,
        ages: Ages,
        rules: Ruleset,
        settings: Settings,
    ) -> Self {
        Self {
            name: name.to_owned(),
            ages,
            rules,
            language: None,
            settings,
            logo: None,
            teacher: Teacher::default(),
            activities: Vec::new(),
            is_built_in: true,
            source: None,
            spots: Spots::default(),
        }
    }

    /// What an activity on the lesson's own game would ask for, if it came next.
    pub(crate) fn request(&self, kind: &'static Kind, settings: Settings) -> Request {
        Request {
            activity: self.activities.len(),
            settings,
            inherited: keys::inherited(&self.settings),
            ..Request::plain(kind, &self.rules, self.ages.band())
        }
    }

    /// Adds an activity at the end. Its settings must be ones that its kind takes.
    pub(crate) fn add(
        &mut self,
        kind: &'static Kind,
        settings: Settings,
        comment: Option<&'static str>,
    ) {
        let request = self.request(kind, settings);
        self.activities
            .push(Activity { request, comment, spots: Spots::default() });
    }

    /// Every text that the lesson holds, for pupils or for the teacher.
    pub(crate) fn texts_mut(&mut self) -> Vec<&mut TeacherText> {
        let mut texts = Vec::from_iter(self.settings.texts_mut());
        for activity in &mut self.activities {
            texts.extend(activity.request.settings.texts_mut());
        }
        texts.extend(self.teacher.texts.texts_mut());
        for (claim, reply) in &mut self.teacher.listen_for {
            texts.extend([claim, reply]);
        }
        texts
    }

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
