//! A second solver, which shares nothing with the first. `naive_rules` has its games.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::folder::positions;
use crate::naive_rules::UNORDERED;

pub type Position = Vec<u64>;

pub struct Naive {
    pub game: Value,
    name: String,
    pub sets: OnceCell<Vec<Vec<usize>>>,
    pub symmetries: OnceCell<Vec<Vec<usize>>>,
    pub players: usize,
    pub is_misere: bool,
    moves: RefCell<FxHashMap<Position, Rc<Vec<Position>>>>,
    values: RefCell<FxHashMap<(&'static str, Position), u64>>,
}

/// Every list that is nowhere larger than `top`.
pub fn below(top: &[u64]) -> Vec<Position> {
    top.iter().fold(vec![vec![]], |lists, &most| {
        lists
            .iter()
            .flat_map(|list| (0..=most).map(move |next| [&list[..], &[next]].concat()))
            .collect()
    })
}

impl Naive {
    pub fn new(game: &Value) -> Self {
        let players = game["players"].as_u64().unwrap_or(2) as usize;
        let is_misere = game
            .get("last-move")
            .map_or(game["name"] == "bachet", |ending| ending == "loses");
        Self {
            game: game.clone(),
            name: game["name"].as_str().unwrap().into(),
            sets: OnceCell::new(),
            symmetries: OnceCell::new(),
            players,
            is_misere,
            moves: RefCell::default(),
            values: RefCell::default(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn setting(&self, name: &str, usual: u64) -> u64 {
        self.game[name].as_u64().unwrap_or(usual)
    }

    /// The positions that one move can leave, in ascending order.
    pub fn moves(&self, from: &[u64]) -> Rc<Vec<Position>> {
        if let Some(known) = self.moves.borrow().get(from) {
            return known.clone();
        }
        let mut moves = self.options(from);
        moves.sort();
        moves.dedup();
        self.moves
            .borrow_mut()
            .entry(from.to_vec())
            .or_insert(Rc::new(moves))
            .clone()
    }

    /// One way of writing what a move leaves. A shrinking ring and unordered piles have
    /// several.
    pub fn result(&self, to: &[u64]) -> Position {
        if self.name() == "shrinking-circular-nim" || UNORDERED.contains(&self.name()) {
            self.class(to)
        } else {
            to.to_vec()
        }
    }

    /// What each of a list of moves leaves, written one way and in ascending order.
    pub fn results(&self, moves: &Value) -> Vec<Position> {
        let mut results: Vec<Position> =
            positions(moves).iter().map(|to| self.result(to)).collect();
        assert!(positions(moves).is_sorted());
        results.sort();
        results
    }

    pub fn is_move(&self, from: &[u64], to: &[u64]) -> bool {
        self.moves(from).contains(&self.result(to))
    }

    /// A value that follows from the same value of each option.
    fn fold(
        &self,
        what: &'static str,
        from: &[u64],
        combine: &dyn Fn(Vec<u64>) -> u64,
    ) -> u64 {
        if let Some(&known) = self.values.borrow().get(&(what, from.to_vec())) {
            return known;
        }
        let value = combine(
            self.moves(from)
                .iter()
                .map(|to| self.fold(what, to, combine))
                .collect(),
        );
        self.values.borrow_mut().insert((what, from.to_vec()), value);
        value
    }

    pub fn winner(&self, from: &[u64]) -> u64 {
        let players = self.players as u64;
        let stuck = if self.is_misere { 0 } else { players - 1 };
        self.fold("winner", from, &|options| {
            options
                .iter()
                .map(|winner| (winner + 1) % players)
                .min()
                .unwrap_or(stuck)
        })
    }

    pub fn is_cold(&self, from: &[u64]) -> bool {
        self.winner(from) == 1
    }

    pub fn winning_moves(&self, from: &[u64]) -> Vec<Position> {
        self.moves(from)
            .iter()
            .filter(|to| self.is_cold(to))
            .cloned()
            .collect()
    }

    pub fn grundy(&self, from: &[u64]) -> u64 {
        self.fold("grundy", from, &|options| {
            (0..).find(|value| !options.contains(value)).unwrap()
        })
    }

    pub fn remoteness(&self, from: &[u64]) -> u64 {
        self.fold("remoteness", from, &|options| {
            let quickest_win = options.iter().filter(|&&moves| moves % 2 == 0).min();
            quickest_win.or(options.iter().max()).map_or(0, |moves| moves + 1)
        })
    }
}
