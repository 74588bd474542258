//! The steps of a quick lesson, for each age.
//!
//! It has one discovery, which of the positions are cold. Pupils play, then find, then check
//! themselves, then explain. Only a challenge goes far beyond what they have found.

use super::Quick;
use crate::band::Band;

/// A lesson of the usual length, or shorter, keeps to two sides.
const USUAL_MINUTES: u64 = 60;

/// One stage of the lesson.
pub struct Step {
    /// Its comment in the YAML.
    pub purpose: &'static str,
    /// When the lesson is too long, the steps with the lowest worth go first. 0 never goes.
    pub worth: u8,
    /// Activities that would serve: the best first, and the larger of two alike.
    pub choices: Vec<String>,
}

fn step(purpose: &'static str, worth: u8, choices: &[&str]) -> Step {
    Step {
        purpose,
        worth,
        choices: choices.iter().map(|&yaml| yaml.to_owned()).collect(),
    }
}

fn turn() -> Step {
    step("The second side may build on what the first has found.", 0, &["page-break"])
}

const RULES: &str = "The rules, with pictures.";
const PLAY: &str = "Play first.";
const FIND: &str = "Then find out who should win.";
const USE: &str = "Use the discovery.";
const CHECK: &str = "A puzzle that marks itself.";
const EXPLAIN: &str =
    "Explain. Give it a `text` and an `answer` to ask your own question.";
const MORE: &str = "More for the quickest.";
const LONGER: &str = "For a longer lesson.";

pub struct Recipe<'a> {
    pub quick: &'a Quick,
    /// Whether an activity can be made for the game.
    pub suits: &'a dyn Fn(&str) -> bool,
}

impl Recipe<'_> {
    pub fn steps(&self) -> Vec<Step> {
        let mut steps = vec![step(RULES, 0, &["rules"]), self.play()];
        steps.extend(match self.band() {
            Band::From5 => youngest(),
            Band::From8 if self.is_on_a_board() => self.young_on_a_board(),
            Band::From8 => young(),
            _ => self.older(),
        });
        if self.quick.minutes.is_some_and(|minutes| minutes > USUAL_MINUTES) {
            steps.extend(longer());
        }
        steps
    }

    fn band(&self) -> Band {
        self.quick.ages.band()
    }

    fn piles(&self) -> usize {
        self.quick.rules.game.size(self.band()).piles
    }

    /// Whether a piece moves on a board, so that a position cannot be tried with counters.
    fn is_on_a_board(&self) -> bool {
        self.piles() == 2 && self.quick.rules.game.looks()[0].is_board()
    }

    fn play(&self) -> Step {
        let choices: &[&str] = match (self.quick.counters, self.band()) {
            (true, _) if self.is_on_a_board() => {
                &["play: {max: 5}", "play: {count: 2, max: 5}", "play"]
            }
            (true, _) => &["play", "play: {count: 2}"],
            (false, Band::From5 | Band::From8) => {
                &["board: {count: 4}", "board: {count: 2}"]
            }
            (false, _) => &["board: {count: 3, max: 5}", "board: {count: 2}"],
        };
        step(PLAY, 0, choices)
    }

    /// The chart is just large enough to hold the maze.
    fn young_on_a_board(&self) -> Vec<Step> {
        let maze = |max: u64| format!("maze: {{rows: 3, max: {max}}}");
        let max = (7..=9).find(|&max| (self.suits)(&maze(max))).unwrap_or(7);
        vec![
            step(
                MORE,
                2,
                &["hot-or-cold: {count: 3, max: 5, show: numbers, challenge: yes}"],
            ),
            turn(),
            step(FIND, 0, &[&format!("chart: {{max: {max}}}")]),
            step(
                CHECK,
                3,
                &[
                    &maze(max),
                    &format!("hot-or-cold: {{count: 3, max: {max}, show: numbers}}"),
                ],
            ),
            step(EXPLAIN, 4, &["question: {lines: 2}", "question: {lines: 1}"]),
        ]
    }

    fn older(&self) -> Vec<Step> {
        const SORTING: [&str; 3] = [
            "hot-or-cold: {count: 6}",
            "hot-or-cold: {count: 3}",
            "hot-or-cold: {count: 2}",
        ];
        let find: &[&str] = match self.piles() {
            1 => &["chart", SORTING[1]],
            2 => &[
                "chart: {max: 7}",
                "chart: {max: 6}",
                SORTING[0],
                SORTING[1],
                SORTING[2],
            ],
            _ => &SORTING,
        };
        let mut steps = vec![step(FIND, 0, find), turn()];
        steps.extend(self.checks());
        steps.push(step(EXPLAIN, 4, &["question: {lines: 2}", "question: {lines: 1}"]));
        steps.push(step(
            MORE,
            2,
            &[
                "hot-or-cold: {count: 3, difficulty: hard, show: numbers, challenge: yes}",
                "hot-or-cold: {count: 3, difficulty: hard, challenge: yes}",
            ],
        ));
        steps
    }

    /// Puzzles stay near a chart, unless the pupils have a pattern that carries it on.
    fn checks(&self) -> [Step; 2] {
        let is_youngest = self.band() == Band::From11;
        let is_charted = self.piles() == 2 && (self.suits)("chart: {max: 7}");
        let (maze, riddle): (&[&str], &[&str]) =
            if is_charted && (is_youngest || !(self.suits)("pairs")) {
                (
                    &[
                        "maze: {rows: 4, max: 10}",
                        "maze: {rows: 3, max: 10}",
                        "hot-or-cold: {count: 3, max: 10, show: numbers}",
                    ],
                    &[
                        "riddle: {count: 4, max: 10, show: numbers}",
                        "winning-move: {count: 3, max: 10, show: numbers}",
                    ],
                )
            } else if is_youngest {
                (
                    &[
                        "maze: {rows: 4, max: 10}",
                        "maze: {rows: 4}",
                        "maze: {rows: 3}",
                        "hot-or-cold",
                    ],
                    &[
                        "riddle: {count: 4, max: 10, show: numbers}",
                        "riddle: {count: 4, show: numbers}",
                        "winning-move: {show: numbers}",
                    ],
                )
            } else {
                (
                    &[
                        "pairs",
                        "nim-sum",
                        "maze: {rows: 4}",
                        "maze: {rows: 3}",
                        "hot-or-cold",
                    ],
                    &[
                        "riddle: {show: numbers}",
                        "riddle: {count: 4, show: numbers}",
                        "winning-move: {count: 3}",
                    ],
                )
            };
        [step(USE, 5, maze), step(CHECK, 3, riddle)]
    }
}

fn youngest() -> Vec<Step> {
    vec![
        step(
            FIND,
            0,
            &["hot-or-cold", "hot-or-cold: {count: 3}", "hot-or-cold: {count: 2}"],
        ),
        turn(),
        step(CHECK, 3, &["maze", "maze: {rows: 3}", "hot-or-cold: {count: 4}"]),
        step(EXPLAIN, 4, &["question", "question: {lines: 1}"]),
        step(MORE, 2, &["winning-move: {count: 2, difficulty: hard, challenge: yes}"]),
    ]
}

fn young() -> Vec<Step> {
    let find = [
        "hot-or-cold",
        "hot-or-cold: {count: 4}",
        "hot-or-cold: {count: 6, show: numbers}",
        "hot-or-cold: {count: 3, show: numbers}",
        "hot-or-cold: {count: 3}",
    ];
    let more = [
        "winning-move: {difficulty: hard, challenge: yes}",
        "winning-move: {difficulty: hard, show: numbers, challenge: yes}",
        "hot-or-cold: {count: 3, difficulty: hard, show: numbers, challenge: yes}",
        "winning-move: {count: 2, difficulty: hard, challenge: yes}",
    ];
    vec![
        step(FIND, 0, &find),
        turn(),
        step(CHECK, 3, &["maze", "maze: {rows: 4}", "chart: {max: 5}"]),
        step(EXPLAIN, 4, &["question", "question: {lines: 2}"]),
        step(MORE, 2, &more),
    ]
}

fn longer() -> [Step; 6] {
    [
        step(LONGER, 0, &["page-break"]),
        step(LONGER, 1, &["blunder", "list-moves"]),
        step(LONGER, 1, &["robot", "legal-moves"]),
        step(LONGER, 1, &["conjecture"]),
        step(LONGER, 1, &["ratio", "every-reply"]),
        step(LONGER, 1, &["repair-chart", "winning-move"]),
    ]
}
