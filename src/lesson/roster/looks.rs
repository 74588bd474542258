//! What the text of a cell looks like, whatever its heading says.

use std::collections::BTreeSet;

use crate::spelling::fold;

/// Whether a word is in a list that has spaces between its members.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|member| member == word)
}

/// Whether more than half of some things pass a test.
pub fn mostly<T>(things: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (mut passed, mut all) = (0, 0);
    for thing in things {
        passed += usize::from(test(thing));
        all += 1;
    }
    2 * passed > all
}

/// The words of a text, each as `fold` gives it.
pub fn words(text: &str) -> Vec<String> {
    let pieces = text.split(|c: char| c.is_whitespace() || ",:/".contains(c));
    pieces.map(fold).filter(|word| !word.is_empty()).collect()
}

/// Whether a text has a digit in it.
pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Whether a text could be somebody's name, or part of it.
pub fn is_name(text: &str) -> bool {
    let starts_well = text.starts_with(char::is_alphabetic)
        && (text.contains(' ') || !text.starts_with(char::is_lowercase));
    starts_well
        && text.chars().count() > 1
        && text.split(' ').count() <= 6
        && !has_digit(text)
        && !text.contains(['@', ':', '/'])
}

/// Whether a text could be a first name and a surname.
pub fn is_whole_name(text: &str) -> bool {
    let capitals = text.split(' ').filter(|word| !word.starts_with(char::is_lowercase));
    is_name(text) && capitals.count() > 1
}

/// Whether the cells of a column could be the names of different people.
pub fn are_names(cells: &[&str]) -> bool {
    let different: BTreeSet<&&str> = cells.iter().collect();
    mostly(cells, |cell| is_name(cell)) && 4 * different.len() >= 3 * cells.len()
}

/// Whether every word of `part` is a word of `whole`.
pub fn is_part_of(part: &str, whole: &str) -> bool {
    let whole = words(whole);
    words(part).iter().all(|word| whole.contains(word))
}

/// Whether a cell is what a spreadsheet shows for a failed formula, in any language:
/// `#N/A`, `#DIV/0!`, `#¿NOMBRE?` or `Err:502`, say.
pub fn is_formula_error(cell: &str) -> bool {
    if let Some(number) = cell.strip_prefix("Err:") {
        return number.parse::<u16>().is_ok();
    }
    let Some(word) = cell.strip_prefix('#') else { return false };
    let is_marked =
        word.ends_with(['!', '?']) || word.contains(['/', '_']) || word == "NV";
    is_marked && !word.contains(|c: char| c.is_lowercase() || c == ' ')
}
