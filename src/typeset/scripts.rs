//! Words in scripts that the body's typeface does not have, such as Greek or Urdu.
//!
//! Typst looks for a font letter by letter, which mixes faces within a name and breaks
//! the joins of Arabic. So each stretch of such words is given one font, by a show rule.

use std::collections::{BTreeMap, BTreeSet};

use unicode_script::{Script, UnicodeScript};

use super::source::string;

/// Whether a character belongs to a script other than the body face's.
pub fn is_foreign(character: char) -> bool {
    // Greek comes first among them.
    character >= '\u{370}'
        && !matches!(
            character.script(),
            Script::Latin
                | Script::Cyrillic
                | Script::Common
                | Script::Inherited
                | Script::Unknown
        )
}

/// Whether a character is a letter that formulas use too.
pub fn is_greek(character: char) -> bool {
    character.script() == Script::Greek
}

/// Whether a character shapes its neighbours, and needs no glyph of its own.
pub fn is_unseen(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Whether a character is part of the foreign word before it: an accent, say, or the
/// Japanese sign for a long vowel.
fn is_attached(character: char) -> bool {
    is_unseen(character)
        || character.script() == Script::Inherited
        || character.script() == Script::Common && character.is_alphabetic()
}

/// Each run of foreign words in a text, with the spaces between them. A lone Greek letter
/// is a symbol, and is left out.
pub fn stretches(text: &str) -> BTreeSet<&str> {
    let mut stretches = BTreeSet::new();
    let mut rest = text;
    while let Some(start) = rest.find(is_foreign) {
        rest = &rest[start..];
        let end = rest.find(|c| !(is_foreign(c) || is_attached(c) || c == ' '));
        let (stretch, later) = rest.split_at(end.unwrap_or(rest.len()));
        let is_symbol =
            |word: &str| word.chars().count() < 2 && word.chars().all(is_greek);
        if !stretch.split(' ').all(is_symbol) {
            stretches.insert(stretch.trim_end());
        }
        rest = later;
    }
    stretches
}

/// A line of Typst that sets each of some stretches in the family that is given for it.
pub fn show_rule(families: &BTreeMap<&str, String>) -> String {
    // None of these is ASCII, so none means anything in a pattern.
    let letters: BTreeSet<char> =
        families.keys().flat_map(|stretch| stretch.chars()).collect();
    let word = format!("[{}]+", String::from_iter(letters).replace(' ', ""));

    let mut rule = "#show regex(".to_owned();
    string(&format!("{word}( +{word})*"), &mut rule);
    rule += "): it => { let family = (";
    for (stretch, family) in families {
        string(stretch, &mut rule);
        rule.push(':');
        string(family, &mut rule);
        rule.push(',');
    }
    rule + ").at(it.text, default: none); \
            if family == none { it } else { text(font: family, it) } }\n"
}

/// Whether a text's first letter is of a script that runs from right to left.
pub fn is_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic());
    first.is_some_and(|letter| {
        let scripts = [Script::Arabic, Script::Hebrew, Script::Syriac, Script::Thaana];
        scripts.contains(&letter.script())
    })
}
