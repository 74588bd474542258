//! Names as people type them: forgiving case and punctuation, and suggesting what was
//! meant.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;

/// A name with only its letters and digits, so that `Hot or cold` matches `hot-or-cold`.
pub fn fold(name: &str) -> String {
    let letters = name
        .nfkd()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase);
    letters.collect::<String>().replace("color", "colour")
}

/// Whether two names differ only in how they were typed.
pub fn same(one: &str, other: &str) -> bool {
    fold(one) == fold(other)
}

/// The known name that a misspelt one is nearest to, if any is near.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed: String = fold(typed).chars().take(60).collect();
    let near = |name: &&'a str| {
        let folded = fold(name);
        let distance = strsim::damerau_levenshtein(&typed, &folded);
        let begins = typed.len() >= 3
            && (folded.starts_with(&typed) || typed.starts_with(&folded));
        (begins || distance <= (folded.len() / 3).max(1)).then_some((distance, *name))
    };
    known.iter().filter_map(near).min().map(|(_, name)| name)
}

/// The error for a name that is not one of `known`. `what` is a noun with its article.
pub fn unknown(what: &str, typed: &str, known: &[&str]) -> Problem {
    let problem = Problem::error(format!("`{}` is not {what}", shortened(typed)));
    match nearest(typed, known) {
        Some(name) => problem.hint(format!("did you mean `{name}`?")),
        None => problem.hint(format!("choose from {}", listed(known))),
    }
}

/// Names in backquotes, with commas between.
pub fn listed(names: &[&str]) -> String {
    names
        .iter()
        .map(|name| format!("`{name}`"))
        .collect::<Vec<_>>()
        .join(", ")
}

/// The first few different texts, in backquotes, and how many more there are.
pub fn some_of<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 4;

    let mut seen = BTreeSet::new();
    let mut different = texts.into_iter().filter(|text| seen.insert(*text));
    let first: Vec<String> = different
        .by_ref()
        .take(MOST)
        .map(|text| format!("`{}`", shortened(text)))
        .collect();
    match different.count() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}

/// As much of a user's text as a message should repeat.
pub fn shortened(text: &str) -> String {
    shortened_to(text, 50)
}

/// A text cut off after so many letters, with `…` if any were lost.
pub fn shortened_to(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
