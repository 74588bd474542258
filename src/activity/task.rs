//! One exercise in the making: its settings, its solver, and the parts that all kinds share.

use std::cell::RefCell;
use std::rc::Rc;

use super::rank::Ranker;
use super::workbench::Account;
use super::{Exercise, Request, Role, View, Workbench};
use crate::band::Band;
use crate::game::{Look, Position, Ruleset, Size};
use crate::phrase::{Phrase, Text};
use crate::problem::{Problem, Result};
use crate::setting::Settings;
use crate::sheet::{Block, Card, Fill};
use crate::solve::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub struct Task<'a> {
    request: &'a Request,
    pub settings: &'a Settings,
    pub rules: &'a Ruleset,
    pub band: Band,
    pub bench: &'a Workbench,
    pub solver: Rc<Solver>,
    /// What the sheet has used of this game so far.
    pub account: &'a Account,
    pub ranker: Ranker,
    pub view: View,
    /// The orders that this exercise's answers have had in the last few versions, and then in this one.
    pub orders: RefCell<Vec<Vec<usize>>>,
}

impl<'a> Task<'a> {
    pub fn new(
        request: &'a Request,
        bench: &'a Workbench,
        account: &'a Account,
        ranker: Ranker,
    ) -> Result<Self> {
        let Request { settings, rules, band, .. } = request;
        let view = View::new(rules, *band, rules.game.size(*band), None)?;
        let solver = bench.solver(rules);
        let orders = RefCell::default();
        let mut task = Self {
            request,
            settings,
            rules,
            band: *band,
            bench,
            solver,
            account,
            ranker,
            view,
            orders,
        };
        task.look_at(task.view.size, request.inherited.word("show"), false)?;
        Ok(task)
    }

    /// The size that the settings ask for, or else `usual`.
    pub fn size(&self, usual: Size) -> Result<Size> {
        let on_a_board = self.show() == Some("board")
            && self.rules.game.looks().iter().any(|look| look.is_board());
        let usual_piles = if on_a_board {
            usual.piles.min(2).max(*self.rules.game.board().piles().start())
        } else {
            usual.piles
        };
        let piles = self.settings.count("piles").unwrap_or(usual_piles);
        self.rules
            .game
            .board()
            .check_piles(piles)
            .map_err(|problem| problem.about(&["piles"]))?;
        // More piles than usual multiply the positions, so each is smaller.
        let usual_max = match piles {
            _ if piles <= usual.piles || self.rules.game.board().is_diagram() => {
                usual.max
            }
            ..=2 => usual.max.min(self.band.pick([5, 7, 10, 12, 15])),
            3 | 4 => usual.max.min(7),
            _ => usual.max.min(3),
        };
        let usual_max = if on_a_board { usual_max.min(20) } else { usual_max };
        Ok(Size {
            max: self.settings.number("max").unwrap_or(usual_max),
            piles,
        })
    }

    /// The game's own size for this band.
    pub fn usual_size(&self) -> Size {
        self.rules.game.size(self.band)
    }

    /// The same, with no pile above `most`. A diagram's numbers are not piles, and it is small already.
    pub fn usual_within(&self, most: u64) -> Size {
        let usual = self.usual_size();
        if self.rules.game.board().is_diagram() {
            usual
        } else {
            Size { max: usual.max.min(most), ..usual }
        }
    }

    pub fn show(&self) -> Option<&'static str> {
        self.settings.word("show").or(self.request.inherited.word("show"))
    }

    /// Whether the sheet is a card or a poster, rather than one pupil's own.
    pub fn is_reusable(&self) -> bool {
        self.request.inherited.word("sheet") == Some("reusable")
    }

    pub fn difficulty(&self) -> Difficulty {
        match self
            .settings
            .word("difficulty")
            .or(self.request.inherited.word("difficulty"))
        {
            Some("easy") => Difficulty::Easy,
            Some("hard") => Difficulty::Hard,
            _ => Difficulty::Medium,
        }
    }

    /// Settles the size of the pictures, and with it their look.
    pub fn frame(&mut self, size: Size) -> Result<()> {
        self.look_at(size, self.show(), self.settings.has("show"))
    }

    /// The same, for a kind that has a look of its own unless the settings name one.
    pub fn frame_as(&mut self, size: Size, show: &'static str) -> Result<()> {
        self.look_at(size, self.show().or(Some(show)), self.settings.has("show"))
    }

    /// Writes positions rather than drawing them, unless the activity itself says how to show them.
    pub fn prefer_numbers(&mut self) -> Result<()> {
        self.look_at(self.view.size, self.settings.word("show").or(Some("numbers")), true)
    }

    fn look_at(&mut self, size: Size, show: Option<&str>, insist: bool) -> Result<()> {
        self.view = match View::new(self.rules, self.band, size, show) {
            Err(_) if !insist => View::new(self.rules, self.band, size, None),
            view => view,
        }?;
        // In a lesson on the board, bare numbers are squares and not piles.
        let piece = self.rules.game.looks().into_iter().find_map(Look::piece);
        if let (Some(piece), Look::Numbers, Some("board"), ..=2) =
            (piece, self.view.look, self.request.inherited.word("show"), size.piles)
        {
            self.view.look = Look::Coordinates(piece);
        }
        Ok(())
    }

    /// Frames the pictures around these positions.
    pub fn frame_around(&mut self, positions: &[Position]) -> Result<()> {
        let max = positions.iter().map(Position::largest).max().unwrap_or(0).max(3);
        self.frame(Size {
            max,
            piles: positions.iter().map(|position| position.len()).fold(1, usize::max),
        })
    }

    /// Frames positions chosen from a pool. The pool's size settles the look, so that all versions
    /// match, but plates need no room for rows that stay empty.
    pub fn frame_chosen(&mut self, pool: Size, positions: &[Position]) -> Result<()> {
        self.frame(pool)?;
        if self.view.look == Look::Counters {
            let largest = positions.iter().map(Position::largest).max().unwrap_or(0);
            self.view.size.max = pool.max.min(largest.next_multiple_of(5));
        }
        Ok(())
    }

    /// The positions that the lesson spells out, if it does, with the pictures framed around them.
    pub fn literal(&mut self) -> Result<Option<Vec<Position>>> {
        let Some(lists) = self.settings.positions("positions") else { return Ok(None) };
        let positions: Vec<Position> =
            lists.iter().map(|list| Position::new(list)).collect();
        let clash = |setting: &'static [&'static str], what: String| {
            Err(Problem::error(format!(
                "`{}` does not agree with `positions`: {what}",
                setting[0]
            ))
            .hint(format!(
                "`positions` are used just as written, so leave `{}` out",
                setting[0]
            ))
            .about(setting))
        };
        let (count, largest) =
            (positions.len(), positions.iter().map(Position::largest).max().unwrap_or(0));
        if self.settings.count("count").is_some_and(|wanted| wanted != count) {
            return clash(&["count"], format!("there are {count}"));
        }
        if self.settings.number("max").is_some_and(|max| max < largest) {
            return clash(&["max"], format!("one has a pile of {largest}"));
        }
        if self
            .settings
            .count("piles")
            .is_some_and(|piles| positions.iter().any(|position| position.len() != piles))
        {
            return clash(&["piles"], "one has another number of piles".into());
        }
        if self.settings.has("difficulty") {
            return clash(&["difficulty"], "there is nothing left to choose".into());
        }
        self.frame_around(&positions)?;
        if let Some(max) = self.settings.number("max") {
            self.frame(Size { max, ..self.view.size })?;
        }
        Ok(Some(positions))
    }

    /// One of this kind's own messages, such as its `prompt`.
    pub fn say(&self, part: &str) -> Phrase {
        self.view.say(format!("{}-{part}", self.request.kind.name))
    }

    /// An exercise with nothing in it yet. Call it once the pictures are framed.
    pub fn exercise(&self, minutes: u64) -> Exercise {
        let kind = self.request.kind;
        let is_exercise = kind.role == Role::Exercise;
        Exercise {
            kind,
            activity: self.request.activity,
            view: self.view.clone(),
            title: is_exercise.then(|| self.say("title").into()),
            blocks: Vec::new(),
            items: Vec::new(),
            fields: Vec::new(),
            reasons: Vec::new(),
            briefs: Vec::new(),
            questions: Vec::new(),
            asks: Vec::new(),
            gives: Vec::new(),
            plays: Vec::new(),
            defines_cold: false,
            minutes,
            teaching: is_exercise.then(|| self.say("teaching")),
            hints: (1..=3)
                .filter(|_| is_exercise)
                .map(|rung| self.say(&format!("hint-{rung}")))
                .collect(),
            note: self.settings.text("note").map(Text::from),
            counters: 0,
            standards: kind
                .standards
                .iter()
                .copied()
                .filter(|standard| standard.is_practised(&self.view))
                .collect(),
        }
    }

    /// Adds a prompt that speaks of cold positions, after saying what they are if the sheet has not.
    pub fn prompt_about_cold(&self, exercise: &mut Exercise, prompt: impl Into<Text>) {
        let meaning =
            (!self.account.knows_cold).then(|| self.view.say("cold-meaning").into());
        exercise.prompt(Text::lines(meaning.into_iter().chain([prompt.into()])));
        exercise.defines_cold = true;
    }

    /// Prints a worked example that is not one of the cards.
    pub fn show_example(&self, exercise: &mut Exercise, reason: impl Into<Text>) {
        exercise
            .blocks
            .push(Block::Aside(self.view.say("example").with("reason", reason).into()));
    }

    /// The other games that the activity names.
    pub fn games(&self) -> &'a [Ruleset] {
        &self.request.games
    }

    pub fn wants_example(&self) -> bool {
        self.settings.flag("example")
    }

    /// Adds the items' cards. With `example`, the first is worked and its reason goes above them.
    pub fn deal(
        &self,
        exercise: &mut Exercise,
        mut cards: Vec<Card>,
        most_across: usize,
    ) {
        let reason = exercise.reasons.iter().find(|reason| reason.label.is_some());
        if let (true, Some(card), Some(reason)) =
            (self.wants_example(), cards.first_mut(), reason)
        {
            card.blocks.iter_mut().for_each(Block::give_answers);
            let worked =
                self.view.say("example-first").with("reason", reason.text.clone());
            exercise.blocks.push(Block::Aside(worked.into()));
        }
        exercise.blocks.push(Block::cards(cards, most_across));
    }

    /// Adds lines to write on: as many as `lines` says, or else `usual`.
    pub fn writing(&self, exercise: &mut Exercise, usual: usize, answer: Option<Text>) {
        let lines = self.settings.count("lines").unwrap_or(usual);
        let starter = self.settings.flag("support").then(|| self.say("starter").into());
        if lines > 0 {
            exercise.blocks.push(Block::Writing {
                lines,
                starter,
                answer: Fill::answer(answer),
            });
        }
    }

    /// Adds what the settings that all kinds share call for.
    pub fn finish(&self, mut exercise: Exercise) -> Exercise {
        let is_exercise = exercise.kind.role == Role::Exercise;
        if is_exercise
            && !exercise
                .blocks
                .iter()
                .any(|block| matches!(block, Block::Writing { .. }))
        {
            self.writing(&mut exercise, 0, None);
        }
        if let (true, Some(hint)) =
            (self.settings.flag("support"), exercise.hints.first())
        {
            let after_prompt = exercise
                .blocks
                .iter()
                .take_while(|block| matches!(block, Block::Prose(_) | Block::Steps(_)))
                .count();
            exercise.blocks.insert(
                after_prompt,
                Block::Aside(
                    self.view.say("support-hint").with("hint", hint.clone()).into(),
                ),
            );
        }
        // Every sheet prints its rules and their ending, even one with no `rules`.
        if is_exercise && !self.account.told.contains(&exercise.view.form()) {
            exercise.blocks.insert(0, Block::Aside(exercise.view.named_rules()));
        }
        if let Some(intro) = self.settings.text("intro") {
            exercise.blocks.insert(0, Block::prose(intro));
        }
        exercise.title = self.settings.text("title").map(Text::from).or(exercise.title);
        if self.settings.flag("challenge") {
            exercise.title = exercise
                .title
                .map(|title| Phrase::new("challenge-title").with("title", title).into());
            (exercise.minutes, exercise.teaching) =
                (0, Some(Phrase::new("challenge-teaching")));
        }
        exercise
    }
}
