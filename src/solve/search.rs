//! The search: memoised, without recursion, and within a budget.

use rustc_hash::FxHashMap;

use crate::game::{Ending, Moves, Position, Ruleset};

/// The steps that one request may take. A step is one look at one move.
pub const BUDGET: u64 = 24_000_000;

/// What a position costs on top of its moves. This bounds memory, as steps bound time.
const STEPS_A_POSITION: u64 = 24;

/// What a move costs if its piles settle, and it must be told from the others that settle
/// alike.
const STEPS_A_SETTLING: u64 = 12;

/// All that the search learns about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// How many seats after the mover the winner sits. With two players, 1 is cold.
    pub winner: u8,
    /// The moves left when the winner hurries and the others delay.
    pub length: u32,
    /// The least value that no move reaches. It means something only in normal play.
    pub grundy: u32,
    /// How many moves there are.
    pub moves: u32,
    /// How many of the moves give the mover the best result that there is.
    pub best_moves: u32,
}

/// A search ran out of steps.
#[derive(Debug)]
pub struct OverBudget;

/// Solved positions. With any position it holds all that can be reached from there.
#[derive(Default)]
pub struct Memo {
    /// Nearly every position fits in one number, which is quicker to hash and compare.
    small: FxHashMap<u64, Evaluation>,
    large: FxHashMap<Position, Evaluation>,
    /// What it would cost to solve them all afresh.
    steps: u64,
}

/// A position whose moves are being looked at.
struct Frame<'a> {
    position: Position,
    moves: Moves<'a>,
    value: Evaluation,
    /// Where this position's options begin on the shared stack of Grundy values.
    first_option: usize,
}

impl Memo {
    /// What is known of a position, given as its search key.
    pub fn get(&self, position: &Position) -> Option<Evaluation> {
        match position.packed() {
            Some(packed) => self.small.get(&packed).copied(),
            None => self.large.get(position).copied(),
        }
    }

    fn insert(&mut self, position: Position, value: Evaluation) {
        match position.packed() {
            Some(packed) => self.small.insert(packed, value),
            None => self.large.insert(position, value),
        };
    }

    /// Solves all of `positions`, unless a fresh search for them would pass `budget`.
    ///
    /// The memo never holds more than a budget's worth. So success means that a fresh
    /// search would fit too, and a failure counts only once a fresh search has failed:
    /// the outcome never depends on what was asked before.
    pub fn solve(
        &mut self,
        rules: &Ruleset,
        positions: &[Position],
        budget: u64,
    ) -> Result<(), OverBudget> {
        let was_fresh = self.steps == 0;
        if self.extend(rules, positions, budget).is_ok() {
            return Ok(());
        }
        if was_fresh { Err(OverBudget) } else { self.extend(rules, positions, budget) }
    }

    /// Adds positions to those already solved, and forgets everything if that passes
    /// `budget`.
    pub fn extend(
        &mut self,
        rules: &Ruleset,
        positions: &[Position],
        budget: u64,
    ) -> Result<(), OverBudget> {
        let solved = positions.iter().try_for_each(|position| {
            self.search(rules, &rules.search_key(position), budget)
        });
        if solved.is_err() || self.steps > budget {
            *self = Self::default();
            return Err(OverBudget);
        }
        Ok(())
    }

    /// Solves a position and all below it, depth first, on a stack of its own.
    fn search(
        &mut self,
        rules: &Ruleset,
        start: &Position,
        budget: u64,
    ) -> Result<(), OverBudget> {
        if self.get(start).is_some() {
            return Ok(());
        }
        let cost =
            if rules.game.settles() { STEPS_A_SETTLING } else { rules.game.effort() };
        let mut grundies: Vec<u32> = Vec::new();
        let mut stack = vec![Frame::new(rules, start.clone(), 0)];
        self.steps += STEPS_A_POSITION;
        while let Some(frame) = stack.last_mut() {
            if self.steps > budget {
                return Err(OverBudget);
            }

            // Each turn of the loop learns one option's value: from the memo, or by
            // finishing the frame on top. An unknown option gets a frame of its own.
            let option = if let Some(step) = frame.moves.next() {
                // Long positions live on the heap, and take longer to make and to hash.
                self.steps += cost * (1 + step.to.len() as u64 / 5 * 3);
                let Some(known) = self.get(&step.to) else {
                    self.steps += STEPS_A_POSITION;
                    stack.push(Frame::new(rules, step.to, grundies.len()));
                    continue;
                };
                known
            } else {
                let value = Evaluation {
                    grundy: least_absent(&grundies[frame.first_option..]),
                    ..frame.value
                };
                grundies.truncate(frame.first_option);
                self.insert(std::mem::take(&mut frame.position), value);
                stack.pop();
                value
            };

            if let Some(parent) = stack.last_mut() {
                parent.value.consider(option, rules.players as u8);
                grundies.push(option.grundy);
            }
        }
        Ok(())
    }
}

impl<'a> Frame<'a> {
    fn new(rules: &'a Ruleset, position: Position, first_option: usize) -> Self {
        // With no move, the winner is whoever moved last or, in misère play, the one who
        // is stuck.
        let winner = if rules.ending == Ending::LastMoveWins {
            rules.players as u8 - 1
        } else {
            0
        };
        let value = Evaluation {
            winner,
            length: 0,
            grundy: 0,
            moves: 0,
            best_moves: 0,
        };
        Self {
            moves: rules.moves_to_keys(&position),
            position,
            value,
            first_option,
        }
    }
}

impl Evaluation {
    /// Takes one more option into account. Each player prefers the nearest seat, their
    /// own first.
    fn consider(&mut self, option: Self, players: u8) {
        let winner = if option.winner + 1 == players { 0 } else { option.winner + 1 };
        let length = option.length + 1;
        if self.moves == 0 || winner < self.winner {
            self.winner = winner;
            self.length = length;
            self.best_moves = 1;
        } else if winner == self.winner {
            // A mover who wins hurries, and any other delays.
            self.length = if winner == 0 {
                self.length.min(length)
            } else {
                self.length.max(length)
            };
            self.best_moves += 1;
        }
        self.moves += 1;
    }
}

/// The least whole number that is not among these.
fn least_absent(values: &[u32]) -> u32 {
    let mut present = vec![false; values.len()];
    for &value in values {
        if let Some(slot) = present.get_mut(value as usize) {
            *slot = true;
        }
    }
    present.iter().take_while(|&&present| present).count() as u32
}
