//! Compares the numbers in a text with those in its translation, however each language
//! writes them.

use std::collections::BTreeSet;

/// How a language writes numbers.
struct Notation {
    language: &'static str,
    thousands_marks: &'static [char],
    /// The word of "by 3 and 3", where a language gives the size of a step twice.
    step_word: Option<&'static str>,
    /// The words for each number from 1 up, with `/` between words for the same one.
    words: &'static str,
}

const NO_BREAK_SPACES: &[char] = &['\u{a0}', '\u{202f}'];

static NOTATIONS: [Notation; 4] = [
    Notation {
        language: "en",
        thousands_marks: &[','],
        step_word: None,
        words: "one/first two/second three/third four five six seven eight nine ten",
    },
    Notation {
        language: "es",
        thousands_marks: NO_BREAK_SPACES,
        step_word: Some("en"),
        words: "uno/primero dos/segundo tres cuatro cinco seis siete ocho nueve diez",
    },
    Notation {
        language: "fr",
        thousands_marks: NO_BREAK_SPACES,
        step_word: Some("en"),
        // Sides 1 and 2 of a sheet have names of their own.
        words: "premier/recto deux/verso trois quatre cinq six sept huit neuf dix",
    },
    Notation {
        language: "de",
        thousands_marks: NO_BREAK_SPACES,
        step_word: None,
        words: "eins/erste zwei/zweite drei vier fünf sechs sieben acht neun zehn",
    },
];

#[derive(PartialEq)]
enum Token {
    /// In digits, with a point for its decimal mark and no mark for thousands.
    Number(String),
    /// In lower case.
    Word(String),
    Mark(char),
}

/// A text as numbers, words and marks.
struct Reading {
    notation: &'static Notation,
    tokens: Vec<Token>,
}

impl Reading {
    fn new(text: &str, language: &str) -> Self {
        let Some(notation) = NOTATIONS.iter().find(|known| known.language == language)
        else {
            panic!("add to `NOTATIONS` how `{language}` writes numbers");
        };

        let mut tokens = Vec::new();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            if first.is_ascii_digit() {
                tokens.push(Token::Number(take_number(&mut rest, notation)));
            } else if first.is_alphabetic() {
                let word = take_while(&mut rest, char::is_alphabetic);
                tokens.push(Token::Word(word.to_lowercase()));
            } else {
                rest = &rest[first.len_utf8()..];
                if !first.is_whitespace() {
                    tokens.push(Token::Mark(first));
                }
            }

            if let [.., step @ Token::Number(_), Token::Word(word), again] = &tokens[..]
                && step == again
                && notation.step_word == Some(word)
            {
                tokens.truncate(tokens.len() - 2);
            }
        }
        Self { notation, tokens }
    }

    /// The numbers that are written in digits, in order.
    fn numbers(&self) -> Vec<&str> {
        let mut numbers = Vec::new();
        for token in &self.tokens {
            if let Token::Number(number) = token {
                numbers.push(number.as_str());
            }
        }
        numbers
    }

    fn times_in_digits(&self, number: &str) -> usize {
        self.numbers().iter().filter(|&&other| other == number).count()
    }

    fn times_in_words(&self, number: &str) -> usize {
        let mut named = (1..).zip(self.notation.words.split(' '));
        let Some((_, words)) = named.find(|(value, _)| number.parse() == Ok(*value))
        else {
            return 0;
        };
        let words: Vec<Token> =
            words.split('/').map(|word| Token::Word(word.into())).collect();
        self.tokens.iter().filter(|token| words.contains(token)).count()
    }

    /// Each two numbers that stand together in English, as in "(3, 5)" or "3 and 5".
    fn neighbours(&self) -> Vec<[&str; 2]> {
        let links = [Token::Mark(','), Token::Word("and".into())];
        let mut neighbours = Vec::new();
        for three in self.tokens.windows(3) {
            if let [Token::Number(one), link, Token::Number(next)] = three
                && links.contains(link)
            {
                neighbours.push([one.as_str(), next.as_str()]);
            }
        }
        neighbours
    }
}

fn take_while<'t>(rest: &mut &'t str, belongs: fn(char) -> bool) -> &'t str {
    let end = rest.find(|c| !belongs(c)).unwrap_or(rest.len());
    let (taken, after) = rest.split_at(end);
    *rest = after;
    taken
}

fn take_number(rest: &mut &str, notation: &Notation) -> String {
    let mut number = take_while(rest, |c| c.is_ascii_digit()).to_owned();
    while let Some(mark) = rest.chars().next() {
        let mut after = &rest[mark.len_utf8()..];
        let digits = take_while(&mut after, |c| c.is_ascii_digit());
        if digits.len() == 3 && notation.thousands_marks.contains(&mark) {
            number += digits;
        } else if !digits.is_empty() && ['.', ','].contains(&mark) {
            number += &format!(".{digits}");
        } else {
            break;
        }
        *rest = after;
    }
    number
}

/// How the numbers of a translation differ from those of its English.
///
/// A sentence may be turned round, so most numbers may come in any order. Those of a
/// position or a list must keep theirs.
pub fn differences(english: &str, translated: &str, language: &str) -> BTreeSet<String> {
    let english = Reading::new(english, "en");
    let translated = Reading::new(translated, language);
    let mut faults = BTreeSet::new();

    for (one, other, verb) in
        [(&english, &translated, "lacks"), (&translated, &english, "adds")]
    {
        for number in one.numbers() {
            let matched = other.times_in_digits(number) + other.times_in_words(number);
            if one.times_in_digits(number) > matched {
                faults.insert(format!("{verb} {number}"));
            }
        }
    }

    let neighbours = english.neighbours();
    let in_order = translated.numbers();
    for pair in &neighbours {
        let wanted = neighbours.iter().filter(|other| *other == pair).count();
        if in_order.windows(2).filter(|other| other == pair).count() < wanted {
            faults.insert(format!("lacks ({})", pair.join(", ")));
        }
    }
    faults
}

#[test]
fn a_language_may_write_the_same_numbers_in_its_own_way() {
    for (english, translated, language) in [
        ("1.618, 2.5 or 65,537", "1,618; 2,5 oder 65\u{a0}537", "de"),
        ("Take one or two.", "Nimm 1 oder 2.", "de"),
        ("On side 2, count in 3s.", "Au verso, compte de 3 en 3.", "fr"),
        ("Take 2 from 16 and 20.", "Del 16 y el 20, quita 2.", "es"),
    ] {
        assert_eq!(differences(english, translated, language), BTreeSet::new());
    }
}

#[test]
fn a_number_that_is_changed_lost_or_out_of_place_is_found() {
    for (english, german, fault) in [
        ("Take 4.", "Nimm 5.", "adds 5"),
        ("Take 4, then 4.", "Nimm 4.", "lacks 4"),
        ("Take 2.", "Nimm drei.", "lacks 2"),
        ("About 1,618.", "Etwa 1,618.", "lacks 1618"),
        ("Leave (3, 5).", "Lass (5, 3).", "lacks (3, 5)"),
        ("1 and 2, or 4 and 7", "1 und 7, oder 4 und 2", "lacks (4, 7)"),
    ] {
        assert!(differences(english, german, "de").contains(fault), "{german}");
    }
}
