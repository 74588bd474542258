//! The steps of a quick lesson, for each age.
//!
//! It has one discovery, which of the positions are cold. Pupils play, then find, then
//! check themselves, then explain. Only a challenge goes far beyond what they have found.

use super::step::{Offer, Step, offer};
use super::wish::Quick;
use crate::activity::kinds::blunder::BLUNDER;
use crate::activity::kinds::board::BOARD;
use crate::activity::kinds::chart::CHART;
use crate::activity::kinds::conjecture::CONJECTURE;
use crate::activity::kinds::every_reply::EVERY_REPLY;
use crate::activity::kinds::hot_or_cold::HOT_OR_COLD;
use crate::activity::kinds::legal_moves::LEGAL_MOVES;
use crate::activity::kinds::list_moves::LIST_MOVES;
use crate::activity::kinds::maze::MAZE;
use crate::activity::kinds::nim_sum::NIM_SUM;
use crate::activity::kinds::pairs::PAIRS;
use crate::activity::kinds::play::PLAY;
use crate::activity::kinds::prose::QUESTION;
use crate::activity::kinds::ratio::RATIO;
use crate::activity::kinds::repair_chart::REPAIR_CHART;
use crate::activity::kinds::riddle::RIDDLE;
use crate::activity::kinds::robot::ROBOT;
use crate::activity::kinds::rules::RULES;
use crate::activity::kinds::winning_move::WINNING_MOVE;
use crate::band::Band;

/// A lesson of the usual length, or shorter, keeps to two sides.
const USUAL_MINUTES: u64 = 60;

const LEARN: &str = "The rules, with pictures.";
const TRY: &str = "Play first.";
const FIND: &str = "Then find out who should win.";
const TURN: &str = "The second side may build on what the first has found.";
const USE: &str = "Use the discovery.";
const CHECK: &str = "A puzzle that marks itself.";
const EXPLAIN: &str =
    "Explain. Give it a `text` and an `answer` to ask your own question.";
const MORE: &str = "More for the quickest.";
const LONGER: &str = "For a longer lesson.";

/// What the steps depend on.
pub struct Recipe<'a> {
    pub quick: &'a Quick,
    /// Whether an activity can be made for the game.
    pub suits: &'a dyn Fn(&Offer) -> bool,
}

impl Recipe<'_> {
    /// Every step that the lesson might have, in order.
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step::essential(LEARN, [offer(&RULES)]), self.play()];
        steps.extend(match self.quick.band() {
            Band::From5 => youngest(),
            Band::From8 if self.quick.is_on_a_board() => self.young_on_a_board(),
            Band::From8 => young(),
            _ => self.older(),
        });
        if self.quick.minutes.is_some_and(|minutes| minutes > USUAL_MINUTES) {
            steps.extend(longer());
        }
        steps
    }

    fn play(&self) -> Step {
        let play = || offer(&PLAY);
        let board = || offer(&BOARD);

        let offers = if self.quick.counters && self.quick.is_on_a_board() {
            vec![play().max(5), play().count(2).max(5), play()]
        } else if self.quick.counters {
            vec![play(), play().count(2)]
        } else if self.quick.band() <= Band::From8 {
            vec![board().count(4), board().count(2)]
        } else {
            vec![board().count(3).max(5), board().count(2)]
        };
        Step::essential(TRY, offers)
    }

    /// The chart is just large enough to hold the maze.
    fn young_on_a_board(&self) -> Vec<Step> {
        let maze = |max| offer(&MAZE).rows(3).max(max);
        let max = (7..=9).find(|&max| (self.suits)(&maze(max))).unwrap_or(7);
        let sorting = |max| offer(&HOT_OR_COLD).count(3).max(max).in_numbers();
        vec![
            Step::optional(MORE, 2, [sorting(5).challenge()]),
            Step::page_break(TURN),
            Step::essential(FIND, [offer(&CHART).max(max)]),
            Step::optional(CHECK, 3, [maze(max), sorting(max)]),
            explain_briefly(),
        ]
    }

    fn older(&self) -> Vec<Step> {
        let chart = || offer(&CHART);
        let sorting = |count| offer(&HOT_OR_COLD).count(count);

        let find = match self.quick.piles() {
            1 => vec![chart(), sorting(3)],
            2 => vec![chart().max(7), chart().max(6), sorting(6), sorting(3), sorting(2)],
            _ => vec![sorting(6), sorting(3), sorting(2)],
        };
        let puzzles = self.puzzles();
        let more =
            [sorting(3).hard().in_numbers().challenge(), sorting(3).hard().challenge()];
        vec![
            Step::essential(FIND, find),
            Step::page_break(TURN),
            Step::optional(USE, 5, puzzles.to_use),
            Step::optional(CHECK, 3, puzzles.to_check),
            explain_briefly(),
            Step::optional(MORE, 2, more),
        ]
    }

    /// Puzzles stay near a chart, unless the pupils have a pattern that carries it on.
    fn puzzles(&self) -> Puzzles {
        let is_youngest = self.quick.band() == Band::From11;
        let is_charted = self.quick.piles() == 2 && (self.suits)(&offer(&CHART).max(7));

        if is_charted && (is_youngest || !(self.suits)(&offer(&PAIRS))) {
            Puzzles::near_the_chart()
        } else if is_youngest {
            Puzzles::small()
        } else {
            Puzzles::from_a_pattern()
        }
    }
}

/// What older pupils do with their discovery.
struct Puzzles {
    to_use: Vec<Offer>,
    to_check: Vec<Offer>,
}

impl Puzzles {
    fn near_the_chart() -> Self {
        Self {
            to_use: vec![
                offer(&MAZE).rows(4).max(10),
                offer(&MAZE).rows(3).max(10),
                offer(&HOT_OR_COLD).count(3).max(10).in_numbers(),
            ],
            to_check: vec![
                offer(&RIDDLE).count(4).max(10).in_numbers(),
                offer(&WINNING_MOVE).count(3).max(10).in_numbers(),
            ],
        }
    }

    fn small() -> Self {
        Self {
            to_use: vec![
                offer(&MAZE).rows(4).max(10),
                offer(&MAZE).rows(4),
                offer(&MAZE).rows(3),
                offer(&HOT_OR_COLD),
            ],
            to_check: vec![
                offer(&RIDDLE).count(4).max(10).in_numbers(),
                offer(&RIDDLE).count(4).in_numbers(),
                offer(&WINNING_MOVE).in_numbers(),
            ],
        }
    }

    fn from_a_pattern() -> Self {
        Self {
            to_use: vec![
                offer(&PAIRS),
                offer(&NIM_SUM),
                offer(&MAZE).rows(4),
                offer(&MAZE).rows(3),
                offer(&HOT_OR_COLD),
            ],
            to_check: vec![
                offer(&RIDDLE).in_numbers(),
                offer(&RIDDLE).count(4).in_numbers(),
                offer(&WINNING_MOVE).count(3),
            ],
        }
    }
}

fn explain_briefly() -> Step {
    Step::optional(EXPLAIN, 4, [offer(&QUESTION).lines(2), offer(&QUESTION).lines(1)])
}

fn youngest() -> Vec<Step> {
    let sorting = || offer(&HOT_OR_COLD);
    vec![
        Step::essential(FIND, [sorting(), sorting().count(3), sorting().count(2)]),
        Step::page_break(TURN),
        Step::optional(
            CHECK,
            3,
            [offer(&MAZE), offer(&MAZE).rows(3), sorting().count(4)],
        ),
        Step::optional(EXPLAIN, 4, [offer(&QUESTION), offer(&QUESTION).lines(1)]),
        Step::optional(MORE, 2, [offer(&WINNING_MOVE).count(2).hard().challenge()]),
    ]
}

fn young() -> Vec<Step> {
    let find = [
        offer(&HOT_OR_COLD),
        offer(&HOT_OR_COLD).count(4),
        offer(&HOT_OR_COLD).count(6).in_numbers(),
        offer(&HOT_OR_COLD).count(3).in_numbers(),
        offer(&HOT_OR_COLD).count(3),
    ];
    let check = [offer(&MAZE), offer(&MAZE).rows(4), offer(&CHART).max(5)];
    let more = [
        offer(&WINNING_MOVE).hard().challenge(),
        offer(&WINNING_MOVE).hard().in_numbers().challenge(),
        offer(&HOT_OR_COLD).count(3).hard().in_numbers().challenge(),
        offer(&WINNING_MOVE).count(2).hard().challenge(),
    ];
    vec![
        Step::essential(FIND, find),
        Step::page_break(TURN),
        Step::optional(CHECK, 3, check),
        Step::optional(EXPLAIN, 4, [offer(&QUESTION), offer(&QUESTION).lines(2)]),
        Step::optional(MORE, 2, more),
    ]
}

fn longer() -> Vec<Step> {
    vec![
        Step::page_break(LONGER),
        Step::optional(LONGER, 1, [offer(&BLUNDER), offer(&LIST_MOVES)]),
        Step::optional(LONGER, 1, [offer(&ROBOT), offer(&LEGAL_MOVES)]),
        Step::optional(LONGER, 1, [offer(&CONJECTURE)]),
        Step::optional(LONGER, 1, [offer(&RATIO), offer(&EVERY_REPLY)]),
        Step::optional(LONGER, 1, [offer(&REPAIR_CHART), offer(&WINNING_MOVE)]),
    ]
}
