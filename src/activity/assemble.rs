//! The parts of an exercise that all kinds share: its title and hints, a worked example,
//! its cards, and lines to write on.

use super::exercise::{Colds, Exercise, Materials, Part};
use super::kind::Role;
use super::ladder::Knowledge;
use super::settings::{CHALLENGE, EXAMPLE, INTRO, LINES, NOTE, SUPPORT, TITLE};
use super::task::Task;
use crate::band::Band;
use crate::phrase::{Phrase, Text};
use crate::sheet::{Block, Fill};

impl Task<'_> {
    /// An exercise with nothing in it yet. Call it once the pictures are framed.
    pub fn exercise(&self, minutes: u64) -> Exercise {
        let kind = self.request.kind;
        let mut standards = kind.standards.to_vec();
        standards.retain(|standard| standard.is_practised(&self.view));
        let mut exercise = Exercise {
            kind,
            activity: self.request.activity,
            view: self.view.clone(),
            title: None,
            body: Vec::new(),
            items: Vec::new(),
            remarks: Vec::new(),
            summary: None,
            positions: Vec::new(),
            fields: Vec::new(),
            details: Vec::new(),
            cold: Colds::default(),
            establishes: Knowledge::default(),
            leaps: None,
            defines_cold: false,
            minutes,
            teaching: None,
            hints: Vec::new(),
            note: self.settings.get(&NOTE).map(Text::from),
            materials: Materials::default(),
            standards,
        };
        if kind.role == Role::Exercise {
            exercise.title = Some(self.say("title").into());
            exercise.teaching = Some(self.say("teaching"));
            exercise.hints =
                (1..=3).map(|rung| self.say(&format!("hint-{rung}"))).collect();
        }
        exercise
    }

    /// Adds a prompt that speaks of cold positions, after saying what they are if the
    /// sheet has not.
    pub fn prompt_about_cold(&self, exercise: &mut Exercise, prompt: impl Into<Text>) {
        let mut lines = vec![prompt.into()];
        if !self.account.knows_cold {
            lines.insert(0, self.view.say("cold-meaning").into());
        }
        exercise.prompt(Text::lines(lines));
        exercise.defines_cold = true;
    }

    /// Prints a worked example that is not one of the cards.
    pub fn show_example(&self, exercise: &mut Exercise, reason: impl Into<Text>) {
        let example = self.view.say("example").with("reason", reason);
        exercise.push(Block::Aside(example.into()));
    }

    /// Whether the next lettered item of an exercise is the one that is worked.
    pub fn works_next(&self, exercise: &Exercise) -> bool {
        self.wants_example() && exercise.lettered().next().is_none()
    }

    /// Prints the lettered items that are not yet on the page, as cards. With `example`,
    /// the very first is worked and its reason goes above them.
    pub fn print_cards(&self, exercise: &mut Exercise, most_across: usize) {
        let is_cards = |part: &Part| matches!(part, Part::Cards { .. });
        if self.wants_example()
            && !exercise.body.iter().any(is_cards)
            && let Some(first) =
                exercise.items.iter_mut().find(|item| item.label.is_some())
            && let Some(reason) = first.reason.clone()
        {
            first.is_given = true;
            // The youngest could not read a reason that they had not asked for.
            if self.band > Band::From5 || self.settings.has(&EXAMPLE) {
                let worked = self.view.say("example-first").with("reason", reason);
                exercise.push(Block::Aside(worked.into()));
            }
        }
        exercise.push_cards(most_across);
    }

    /// Whether written answers are begun for this pupil.
    pub fn wants_starter(&self) -> bool {
        self.wants_support() || self.is_eased() && !self.settings.has(&SUPPORT)
    }

    /// The opening words of an answer, for a pupil who wants them.
    pub fn starter(&self) -> Option<Text> {
        self.wants_starter().then(|| self.say("starter").into())
    }

    /// Adds lines to write on: as many as `lines` says, or else `usual`.
    pub fn writing(&self, exercise: &mut Exercise, usual: usize, answer: Option<Text>) {
        let lines = self.settings.get(&LINES).unwrap_or(usual);
        if lines > 0 {
            let answer = Fill::answer(answer);
            exercise.push(Block::Writing { lines, starter: self.starter(), answer });
        }
    }

    /// Adds what the settings that all kinds share call for.
    pub(super) fn finish(&self, mut exercise: Exercise) -> Exercise {
        if exercise.kind.role == Role::Exercise {
            let is_writing =
                |part: &Part| matches!(part, Part::Block(Block::Writing { .. }));
            if !exercise.body.iter().any(is_writing) {
                self.writing(&mut exercise, 0, None);
            }
            if self.wants_support() {
                self.add_first_hint(&mut exercise);
            }
            // Every sheet prints its rules and their ending, even one with no `rules`.
            if !self.account.told.contains(&exercise.view.form()) {
                exercise.insert(0, Block::Aside(exercise.view.named_rules()));
            }
        }
        if let Some(intro) = self.settings.get(&INTRO) {
            exercise.insert(0, Block::prose(intro));
        }
        if let Some(title) = self.settings.get(&TITLE) {
            exercise.title = Some(title.into());
        }
        if self.settings.is_on(&CHALLENGE) {
            let flagged =
                |title| Phrase::new("challenge-title").with("title", title).into();
            exercise.title = exercise.title.map(flagged);
            exercise.teaching = Some(Phrase::new("challenge-teaching"));
            exercise.minutes = 0;
        }
        exercise
    }

    /// Prints the first hint after the instructions.
    fn add_first_hint(&self, exercise: &mut Exercise) {
        let Some(hint) = exercise.hints.first() else { return };
        let hint = self.view.say("support-hint").with("hint", hint.clone());
        let is_instruction =
            |part: &&Part| matches!(part, Part::Block(Block::Prose(_) | Block::Steps(_)));
        let place = exercise.body.iter().take_while(is_instruction).count();
        exercise.insert(place, Block::Aside(hint.into()));
    }
}
