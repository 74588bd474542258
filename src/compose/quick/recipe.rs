//! The steps of a quick lesson, for each age and each idea.
//!
//! Pupils play the famous start, go small, and draw the idea's method. They say what they
//! have found, use it in a puzzle, explain it, and play again. The numbers are what each
//! step is worth, from 1 to 100: when the lesson is too long, the least goes first.

use super::step::{Offer, Step, offer};
use super::wish::Quick;
use crate::activity::Need;
use crate::activity::kinds::blunder::BLUNDER;
use crate::activity::kinds::chart::CHART;
use crate::activity::kinds::conjecture::CONJECTURE;
use crate::activity::kinds::hot_or_cold::HOT_OR_COLD;
use crate::activity::kinds::legal_moves::LEGAL_MOVES;
use crate::activity::kinds::maze::MAZE;
use crate::activity::kinds::mirror::MIRROR;
use crate::activity::kinds::nim_sum::NIM_SUM;
use crate::activity::kinds::pairs::PAIRS;
use crate::activity::kinds::play::{PENCIL, PLAY};
use crate::activity::kinds::prose::QUESTION;
use crate::activity::kinds::ratio::RATIO;
use crate::activity::kinds::rematch::REMATCH;
use crate::activity::kinds::reply_tree::REPLY_TREE;
use crate::activity::kinds::riddle::RIDDLE;
use crate::activity::kinds::robot::ROBOT;
use crate::activity::kinds::rules::RULES;
use crate::activity::kinds::say_it::SAY_IT;
use crate::activity::kinds::trap::TRAP;
use crate::activity::kinds::why::WHY;
use crate::activity::kinds::winning_move::WINNING_MOVE;
use crate::activity::settings::POSITIONS;
use crate::band::Band;
use crate::game::{Idea, Look, Method, Show, Size};

const LEARN: &str = "The rules, with pictures.";
const TRY: &str = "Play first. With no `positions`, it is the game's famous start.";
const SMALL: &str = "Go small: each item rests on those before it.";
const METHOD: &str = "A way to find the cold positions.";
const SAY: &str = "Say the pattern. From here on, items may follow from it.";
const RATIO_STEP: &str = "Find the number behind the pattern.";
const USE: &str = "Use the discovery, in a puzzle that marks itself.";
const EXPLAIN: &str = "Explain why it works.";
const AGAIN: &str = "Play again, and win.";
const MORE: &str = "More for the quickest.";
const LONGER: &str = "For a longer lesson.";

/// A lesson that says it is longer than this is offered more puzzles.
const LONG: u64 = 45;

/// Every step that the lesson might have, in order.
pub fn steps(quick: &Quick, idea: &Idea) -> Vec<Step> {
    let recipe = Recipe { quick, idea, band: quick.band() };
    let mut steps = vec![Step::essential(LEARN, [offer(&RULES)]), recipe.play()];
    if quick.rules.players > 2 {
        steps.extend(recipe.among_many());
        return steps;
    }

    steps.extend(recipe.discover());
    steps.extend(recipe.say());
    steps.push(recipe.puzzle());
    steps.extend(recipe.explain());
    if quick.minutes.is_some_and(|minutes| minutes > LONG) {
        steps.extend(recipe.longer());
    }
    steps.push(Step::optional(AGAIN, 62, [offer(&REMATCH)]));
    steps.push(recipe.challenge());
    steps
}

/// The typeset proof of the discovery, for the guide to a lesson that asks for one.
pub fn proof(quick: &Quick) -> Option<&'static str> {
    let proofs = [(Need::Golden, "cold-pairs"), (Need::NimSum, "nim")];
    let (_, proof) = proofs.into_iter().find(|(need, _)| need.is_met(&quick.rules))?;
    (quick.band() == Band::From15).then_some(proof)
}

struct Recipe<'a> {
    quick: &'a Quick,
    idea: &'a Idea,
    band: Band,
}

impl Recipe<'_> {
    /// The famous start: with counters where they can show it, and otherwise on copies.
    fn play(&self) -> Step {
        let rules = &self.quick.rules;
        let mut offers = Vec::new();
        let is_set_out = self.quick.counters
            && self.quick.show != Some(Show::Board)
            && rules.game.looks()[0] == Look::Counters;
        if !is_set_out {
            let on_copies = || offer(&PLAY).with(&PENCIL, true);
            offers.push(on_copies());
            // A board for a pencil is large, and that of a younger class is smaller.
            let smaller = rules.idea(Band::From8).start;
            if self.band > Band::From8 && smaller.len() == self.idea.start.len() {
                offers.push(on_copies().with(&POSITIONS, vec![smaller]));
            }
        }
        offers.push(offer(&PLAY));
        let smaller = if self.quick.counters { 58 } else { 75 };
        Step::optional(TRY, 90, offers).shrinking_at(smaller)
    }

    /// Small games, and then the idea's method.
    fn discover(&self) -> Vec<Step> {
        let sorting = |count| offer(&HOT_OR_COLD).count(count);
        let mut small = vec![offer(&HOT_OR_COLD), sorting(6), sorting(4), sorting(3)];
        if self.may_use_numbers() {
            small.insert(1, offer(&HOT_OR_COLD).in_numbers());
        }
        small.push(sorting(2));
        let climb = Step::essential(SMALL, small).shrinking_at(52);

        match self.idea.method {
            // A chart begins with the smallest games anyway.
            Method::Strip | Method::Rays => vec![
                Step::optional(SMALL, self.band.pick([66, 66, 35, 20, 20]), [sorting(3)]),
                self.chart(),
            ],
            Method::Mirror => {
                let offers =
                    [offer(&MIRROR), offer(&MIRROR).count(2), offer(&REPLY_TREE)];
                vec![climb, Step::optional(METHOD, 80, offers).shrinking_at(40)]
            }
            Method::Replies => {
                vec![climb, Step::optional(METHOD, 80, [offer(&REPLY_TREE)])]
            }
            // Its table tells the rule, so it comes once pupils have tried to say it.
            Method::Binary => vec![climb],
        }
    }

    /// The chart or the strip. That of a variant must reach the place where it differs.
    fn chart(&self) -> Step {
        let Size { max, piles } = self.idea.size;
        let mut offers = vec![offer(&CHART).max(max)];
        let smaller = self.band.pick([5, 5, 7, 7, 7]);
        if piles == 2 && self.idea.kin.is_none() && smaller < max {
            offers.push(offer(&CHART).max(smaller));
        }
        Step::essential(METHOD, offers).shrinking_at(10)
    }

    /// The discovery in words, and what an older class finds beyond it. The youngest only
    /// say it aloud.
    fn say(&self) -> Vec<Step> {
        let mut offers = vec![offer(&SAY_IT)];
        // A variant is compared with the game that it varies, which a table would not do.
        if self.band == Band::From11 && self.idea.kin.is_none() && self.quick.sides() > 1
        {
            offers.insert(0, offer(&PAIRS).count(7));
        }
        let mut steps = vec![Step::optional(SAY, 85, offers)];
        if self.idea.method == Method::Binary {
            steps.push(Step::optional(METHOD, 80, [offer(&NIM_SUM)]));
        }
        if self.band == Band::From13 {
            steps.push(Step::optional(RATIO_STEP, 82, [offer(&RATIO)]));
        }
        steps
    }

    /// A puzzle whose verb suits the idea and the age.
    fn puzzle(&self) -> Step {
        let maze = [offer(&MAZE), offer(&MAZE).rows(3)];
        let blunder = [offer(&BLUNDER).count(2)];
        let mut riddle = [offer(&RIDDLE), offer(&RIDDLE).count(4)];
        if self.may_use_numbers() {
            riddle = riddle.map(Offer::in_numbers);
        }

        let is_young = self.band <= Band::From8;
        let mut offers = match self.idea.method {
            _ if self.band == Band::From5 => maze.to_vec(),
            Method::Strip => [&blunder[..], &maze].concat(),
            Method::Rays | Method::Binary if !is_young => [riddle, maze].concat(),
            Method::Mirror if !is_young => [&blunder[..], &maze].concat(),
            Method::Rays | Method::Binary | Method::Mirror | Method::Replies => {
                maze.to_vec()
            }
        };
        offers.push(offer(&WINNING_MOVE).count(self.band.pick([2, 3, 3, 3, 3])));
        Step::optional(USE, 60, offers).shrinking_at(25)
    }

    /// Why the discovery wins. Where there is no pattern, a tree of replies is the reason.
    fn explain(&self) -> Option<Step> {
        let worth = self.band.pick([50, 56, 64, 56, 84]);
        let offers = match (&self.idea.pattern, self.idea.method) {
            (None, Method::Replies) => return None,
            (None, _) => vec![offer(&WHY)],
            (Some(_), _) if self.band == Band::From15 => {
                vec![offer(&WHY), offer(&WHY).lines(3)]
            }
            (Some(_), _) => vec![offer(&WHY)],
        };
        Some(Step::optional(EXPLAIN, worth, offers).shrinking_at(30))
    }

    fn challenge(&self) -> Step {
        let mut offers = vec![offer(&TRAP)];
        if self.band == Band::From5 {
            offers = vec![offer(&WINNING_MOVE).count(2)];
        } else if self.band >= Band::From13 {
            offers.insert(0, offer(&CONJECTURE).count(2));
        }
        let offers: Vec<Offer> = offers.into_iter().map(Offer::challenge).collect();
        Step::optional(MORE, 45, offers).shrinking_at(15)
    }

    fn longer(&self) -> Vec<Step> {
        let offers = [
            vec![offer(&WINNING_MOVE)],
            vec![offer(&ROBOT), offer(&LEGAL_MOVES)],
            vec![offer(&CONJECTURE), offer(&REPLY_TREE)],
            vec![offer(&HOT_OR_COLD)],
        ];
        let step = |(offers, worth)| Step::optional(LONGER, worth, offers);
        offers.into_iter().zip([12, 10, 8, 6]).map(step).collect()
    }

    /// Among three or more nothing is cold, so pupils find who wins from each start.
    fn among_many(&self) -> Vec<Step> {
        let sorting = [offer(&HOT_OR_COLD), offer(&HOT_OR_COLD).count(3)];
        let chart = offer(&CHART).max(self.idea.size.max.min(7));
        vec![
            Step::optional(METHOD, 80, [chart]),
            Step::essential(USE, sorting).shrinking_at(50),
            Step::optional(EXPLAIN, 60, [offer(&QUESTION), offer(&QUESTION).lines(2)]),
        ]
    }

    /// Whether numerals will do for pictures. A diagram's numbers do not describe it.
    fn may_use_numbers(&self) -> bool {
        let looks = self.quick.rules.game.looks();
        self.band >= Band::From11 && !matches!(looks[0], Look::Diagram | Look::Chocolate)
    }
}
