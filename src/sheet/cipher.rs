//! A message that puzzles spell out. Its numbers are fixed before its language is known.

use super::Fill;
use crate::phrase::Text;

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
    pub solved: Fill<()>,
}

/// A message in one language.
pub struct Spelling {
    pub words: Vec<Vec<Character>>,
    pub code: Vec<(u64, char)>,
}

pub struct Character {
    pub letter: char,
    /// The puzzle that gives this letter. The others are printed.
    pub puzzle: Option<usize>,
}

impl Cipher {
    /// Spreads the puzzles evenly through the message, and gives the other numbers letters of `decoys`.
    pub fn spell(&self, message: &str, decoys: &str) -> Spelling {
        let message = message.to_uppercase();
        let letters = message.chars().filter(|c| c.is_alphanumeric()).count();
        let hidden = self.order.len().min(letters);
        let mut index = 0;
        let mut slot = |letter: char| {
            let turn = (0..hidden).find(|turn| {
                letter.is_alphanumeric() && turn * letters / hidden == index
            });
            index += usize::from(letter.is_alphanumeric());
            Character { letter, puzzle: turn.map(|turn| self.order[turn]) }
        };
        let words: Vec<Vec<Character>> = message
            .split_whitespace()
            .map(|word| word.chars().map(&mut slot).collect())
            .collect();

        // A decoy is never a letter of the message, so a wrong answer always shows.
        let decoys: Vec<char> =
            decoys.chars().filter(|&decoy| !message.contains(decoy)).collect();
        let mut decoys = decoys.iter().copied().cycle().skip(self.shift);
        let mut letter_for = |number: u64| {
            let slot = words.iter().flatten().find(|slot| {
                slot.puzzle.is_some_and(|puzzle| self.answers[puzzle] == number)
            });
            slot.map(|slot| slot.letter).or_else(|| decoys.next()).unwrap_or('?')
        };
        let code = self
            .numbers
            .iter()
            .map(|&number| (number, letter_for(number)))
            .collect();
        Spelling { words, code }
    }
}
