//! A message that puzzles spell out, and which of its letters a pupil sees. Its numbers
//! are fixed before its language is known.

use std::collections::BTreeMap;

use super::fill::Fill;
use crate::phrase::Text;

/// A riddle's message and code, in no language yet. Show it only through [`Self::spell`].
#[derive(Clone, Debug)]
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
        let message = message.to_uppercase();
        let length = message.chars().filter(|letter| letter.is_alphanumeric()).count();
        let hidden = self.order.len().min(length);

        let mut words = Vec::new();
        let mut letters_by_answer = BTreeMap::new();
        let mut place = 0;
        for word in message.split_whitespace() {
            let mut characters = Vec::new();
            for letter in word.chars() {
                let mut puzzle = None;
                if letter.is_alphanumeric() {
                    let turn = (0..hidden).find(|turn| turn * length / hidden == place);
                    puzzle = turn.map(|turn| self.order[turn]);
                    place += 1;
                }
                if let Some(puzzle) = puzzle {
                    letters_by_answer.insert(self.answers[puzzle], letter);
                }
                characters.push(Character { letter: self.shown(letter, puzzle), puzzle });
            }
            words.push(characters);
        }

        // A decoy is never a letter of the message, so a wrong answer always shows.
        let decoys = decoys.chars().filter(|&decoy| !message.contains(decoy));
        let mut decoys = decoys.cycle().skip(self.shift);
        let mut code = Vec::new();
        for &number in &self.numbers {
            let letter = letters_by_answer.get(&number).copied();
            code.push((number, letter.or_else(|| decoys.next()).unwrap_or('?')));
        }
        Spelling { words, code }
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
