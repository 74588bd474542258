//! A message that puzzles spell out, and which of its letters a pupil sees. Its numbers
//! are fixed before its language is known.

use std::collections::BTreeMap;
use std::mem;

use super::fill::Fill;
use crate::phrase::Text;

/// A riddle's message and code, in no language yet. Show it only through [`Self::spell`].
#[derive(Clone, Debug, Hash)]
pub struct Cipher {
    pub message: Text,
    /// Each puzzle's answer. No two are the same.
    pub answers: Vec<u64>,
    /// Every number in the code, ascending: the answers, and decoys.
    pub numbers: Vec<u64>,
    /// The puzzles, in the order of their letters in the message.
    pub order: Vec<usize>,
    /// Varies the decoy letters.
    pub shift: usize,
    pub is_first_worked: bool,
    /// Who sees the letters that the puzzles give.
    pub solved: Fill<()>,
}

/// A message in one language.
pub struct Spelling {
    pub words: Vec<Vec<Character>>,
    /// The letter that each number stands for.
    pub code: Vec<(u64, char)>,
}

/// One letter or stop of a message.
pub struct Character {
    /// It is empty where the pupil has to find it.
    pub letter: Fill<char>,
    /// The puzzle that gives this letter, if any does.
    pub puzzle: Option<usize>,
}

impl Cipher {
    /// Spreads the puzzles evenly through the message, and gives the numbers that answer
    /// no puzzle letters of `decoys`.
    pub fn spell(&self, message: &str, decoys: &str) -> Spelling {
        let hidden = self.order.len();
        // A short translation gains exclamation marks, so that every puzzle gives something.
        let mut message = message.trim_end().to_uppercase();
        let padding_from = message.len();
        let padding = self.shortfall(&message);
        message += &"!".repeat(padding);
        let length = letters(&message) + padding;

        let mut words = Vec::new();
        let mut letters_by_answer = BTreeMap::new();
        let mut place = 0;
        let mut characters = Vec::new();
        for (offset, letter) in message.char_indices().chain([(0, ' ')]) {
            if letter.is_whitespace() {
                words
                    .extend((!characters.is_empty()).then(|| mem::take(&mut characters)));
                continue;
            }
            let mut puzzle = None;
            if letter.is_alphanumeric() || offset >= padding_from {
                let turn = (0..hidden).find(|turn| turn * length / hidden == place);
                puzzle = turn.map(|turn| self.order[turn]);
                place += 1;
            }
            if let Some(puzzle) = puzzle {
                letters_by_answer.insert(self.answers[puzzle], letter);
            }
            characters.push(Character { letter: self.shown(letter, puzzle), puzzle });
        }

        // A decoy is no letter of the message, so that a wrong answer always shows. If the
        // message has them all, it is at least none that a puzzle gives.
        let mut spare: Vec<char> =
            decoys.chars().filter(|&one| !message.contains(one)).collect();
        if spare.is_empty() {
            let is_given =
                |decoy: &char| letters_by_answer.values().any(|one| one == decoy);
            spare = decoys.chars().filter(|decoy| !is_given(decoy)).collect();
        }
        let mut decoys = spare.into_iter().cycle().skip(self.shift);
        let mut code = Vec::new();
        for &number in &self.numbers {
            let letter = letters_by_answer.get(&number).copied();
            code.push((number, letter.or_else(|| decoys.next()).unwrap_or('?')));
        }
        Spelling { words, code }
    }

    /// How many more puzzles there are than letters in a message.
    pub fn shortfall(&self, message: &str) -> usize {
        self.order.len().saturating_sub(letters(message))
    }

    /// A pupil sees the letters that no puzzle gives, and that of a worked example.
    fn shown(&self, letter: char, puzzle: Option<usize>) -> Fill<char> {
        match puzzle {
            None => Fill::Given(letter),
            Some(0) if self.is_first_worked => Fill::Given(letter),
            Some(_) => self.solved.clone().map(|()| letter),
        }
    }
}

fn letters(message: &str) -> usize {
    message.chars().filter(|letter| letter.is_alphanumeric()).count()
}
