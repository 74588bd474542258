//! The questions that can be asked of a game, and whether its rule or the search answers
//! each.

use std::cell::RefCell;

use super::refusal::refusal;
use super::search::{BUDGET, Evaluation, Memo};
use crate::game::{Position, Ruleset};
use crate::problem::Result;

/// The budget for what is nice to know, but not worth a wait.
const SMALL_BUDGET: u64 = BUDGET / 4;

/// Who wins a position. Its fields are those of `answers.json` and `solve --json`.
#[derive(serde::Serialize)]
#[serde(untagged)]
pub enum Outcome {
    BetweenTwo { position: Position, cold: bool, winning_moves: Vec<Position> },
    AmongMany { position: Position, winner: usize },
}

/// Answers every question about one set of rules, and remembers what it has searched.
pub struct Solver {
    pub rules: Ruleset,
    memo: RefCell<Memo>,
}

impl Solver {
    /// A solver that has searched nothing yet.
    pub fn new(rules: Ruleset) -> Self {
        Self { rules, memo: RefCell::default() }
    }

    /// Searches many positions as one request, so that together they have one budget.
    pub fn survey(&self, positions: &[Position]) -> Result<()> {
        let solved = self.memo.borrow_mut().solve(&self.rules, positions, BUDGET);
        solved.map_err(|_| refusal(&self.rules, positions))
    }

    /// What the search finds, whether or not there is an exact rule.
    pub fn value(&self, position: &Position) -> Result<Evaluation> {
        loop {
            if let Some(value) = self.memo.borrow().get(&self.rules.search_key(position))
            {
                return Ok(value);
            }
            self.survey(std::slice::from_ref(position))?;
        }
    }

    /// How many seats after the mover the winner sits.
    pub fn winner(&self, position: &Position) -> Result<usize> {
        match self.rules.exact() {
            Some(exact) => Ok(usize::from(exact.is_cold(position))),
            None => Ok(usize::from(self.value(position)?.winner)),
        }
    }

    /// Whether the player about to move loses against best play.
    pub fn is_cold(&self, position: &Position) -> Result<bool> {
        Ok(self.winner(position)? != 0)
    }

    /// Every move that gives the mover the best result there is, in ascending order.
    pub fn best_moves(&self, from: &Position) -> Result<Vec<Position>> {
        let winner = usize::from(self.value(from)?.winner);
        let mut best = Vec::new();
        for to in self.rules.options(from) {
            // After the move, seats are counted from the next player.
            let seat = usize::from(self.value(&to)?.winner) + 1;
            if seat % self.rules.players == winner {
                best.push(to);
            }
        }
        best.sort();
        Ok(best)
    }

    /// Every move after which the mover still wins, in ascending order.
    pub fn winning_moves(&self, from: &Position) -> Result<Vec<Position>> {
        let Some(exact) = self.rules.exact() else {
            return if self.is_cold(from)? {
                Ok(Vec::new())
            } else {
                self.best_moves(from)
            };
        };
        let mut moves = exact.promising_moves(from);
        moves.retain(|to| exact.is_cold(to));
        moves.sort();
        moves.dedup();
        Ok(moves)
    }

    /// The Grundy value and the remoteness, each where it is defined and within easy
    /// reach.
    pub fn measures(&self, position: &Position) -> (Option<u64>, Option<u64>) {
        if !self.rules.is_normal() {
            return (None, None);
        }
        let exact = self.rules.exact();
        let budget = match exact {
            // A position with so many moves has millions more below it.
            Some(_) if self.rules.options(position).nth(5_000).is_some() => 0,
            Some(_) => SMALL_BUDGET,
            None => BUDGET,
        };
        let mut memo = self.memo.borrow_mut();
        let solved = memo.solve(&self.rules, std::slice::from_ref(position), budget);
        match solved.ok().and(memo.get(&self.rules.search_key(position))) {
            Some(value) => (Some(value.grundy.into()), Some(value.length.into())),
            None => (exact.and_then(|exact| exact.nim_sum(position)), None),
        }
    }

    /// Who wins a position, and with two players by which moves.
    pub fn outcome(&self, position: &Position) -> Result<Outcome> {
        let position = position.clone();
        if self.rules.players > 2 {
            return Ok(Outcome::AmongMany { winner: self.winner(&position)?, position });
        }
        Ok(Outcome::BetweenTwo {
            cold: self.is_cold(&position)?,
            winning_moves: self.winning_moves(&position)?,
            position,
        })
    }
}
