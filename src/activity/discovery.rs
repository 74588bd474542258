//! What a task knows of its game's idea, and of how far the sheet has led up to it.

use super::exercise::Exercise;
use super::task::Task;
use crate::game::{Idea, Position, Ruleset, Size, catalogue};
use crate::phrase::{Join, Phrase, Text};
use crate::problem::{Result, counted};
use crate::setting::Settings;
use crate::view::View;
use crate::view::reason::smallest_cold;

/// How many cold positions stand for the discovery, where the sheet has found too few.
const ASSUMED: usize = 3;

/// How many cold positions of another game are given to compare.
const COMPARED: usize = 3;

impl Task<'_> {
    /// The game's idea, as this age meets it.
    pub fn idea(&self) -> &Idea {
        self.idea.get_or_init(|| self.bench.idea(self.rules, self.band))
    }

    /// The idea's three hints, each telling more than the last.
    fn hints_of_idea(&self) -> Vec<Phrase> {
        let hint =
            |rung: usize| self.view.in_context(self.idea().say(&format!("hint-{rung}")));
        (1..=3).map(hint).collect()
    }

    /// Gives a puzzle the idea's hints, if they are about positions like its own.
    pub fn hint_at_idea(&self, exercise: &mut Exercise) {
        let is_apt =
            self.rules.game.settles() || self.view.size.piles == self.idea().size.piles;
        if self.rules.players == 2 && is_apt {
            exercise.hints = self.hints_of_idea();
        }
    }

    /// How soon the idea wants this class of cold positions to be found.
    pub fn turn_of(&self, class: &Position) -> usize {
        let mut wanted = self.idea().cases.cold.iter();
        let turn = wanted.position(|cold| {
            self.rules.check(cold).is_ok() && self.rules.game.canonical(cold) == *class
        });
        turn.unwrap_or(usize::MAX)
    }

    /// Asks the question that leads to the discovery, after some other words. It may set
    /// the cold positions of another game beside these.
    pub fn ask_about_idea(
        &self,
        exercise: &mut Exercise,
        mut words: Vec<Text>,
    ) -> Result<()> {
        let mut question = self.view.in_context(self.idea().say("ask"));
        if let Some(name) = self.idea().kin {
            let kin = Ruleset::new(catalogue::find(name)?, &Settings::default())?;
            let size = kin.idea(self.band).size;
            let view = View::new(&kin, self.band, size, None)?;
            let further = Size { max: size.max.max(7), ..size };
            let theirs = smallest_cold(&self.bench.solver(&kin), further, COMPARED)?;
            question = question
                .with("kin", view.game_name())
                .with("theirs", view.names(&theirs, Join::And));

            // Where the two games agree throughout, their list is the answer to a chart.
            let known = &self.account.knowledge;
            let is_answer =
                |at: &Position| known.has_charted(at) && known.established.contains(at);
            if theirs.iter().all(is_answer) {
                exercise.give(&theirs);
            }
        }
        words.push(question.into());
        exercise.prompt(Text::paragraph(words));
        Ok(())
    }

    /// The established cold positions that show the idea, the smallest first.
    ///
    /// There must be `fewest`. A lesson that need not climb may have found them in ways
    /// that no exercise records, so it is given the smallest that there are.
    pub fn evidence(&self, fewest: usize) -> Result<Vec<Position>> {
        let known = &self.account.knowledge;
        let mut found =
            self.showing_the_idea(known.established.iter().cloned().collect());
        if found.len() < fewest && (!self.climbs() || known.rule.is_some()) {
            let smallest = smallest_cold(&self.solver, self.idea().size, usize::MAX)?;
            found = self.showing_the_idea(smallest);
            found.truncate(ASSUMED);
        }
        if found.len() < fewest {
            let needed = counted(fewest, "cold position");
            return Err(
                self.cannot_climb(&format!("it needs {needed} to have been found"))
            );
        }
        Ok(found)
    }

    fn showing_the_idea(&self, mut cold: Vec<Position>) -> Vec<Position> {
        cold.retain(|position| !self.rules.is_over(position));
        if let Some(pattern) = &self.idea().pattern {
            cold.retain(|position| pattern.holds(position));
        }
        cold.sort_by_key(|position| {
            (self.rules.game.has_idle_part(position), position.total())
        });
        cold
    }
}
