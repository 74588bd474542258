//! Puts a pupil's name together from the cells of a row.

use super::columns::Columns;
use super::field::Field;
use super::looks::{is_formula_error, is_part_of};
use super::row::Row;

/// What a row has by way of a name.
pub struct Name {
    /// Empty, if it has none.
    pub text: String,
    /// Whether the table has columns for both halves, and this row fills only one.
    pub is_half: bool,
}

impl Name {
    /// Reads a row's name. A preferred name is used in the rows that have one.
    pub fn of(row: &Row, columns: &Columns<'_>) -> Self {
        let part = |field: Field| {
            let mut cells = columns.cells(row, field);
            // A formula that points at an empty cell gives 0.
            cells.retain(|cell| !is_formula_error(cell) && *cell != "0");
            (!cells.is_empty()).then(|| cells.join(" "))
        };
        let preferred = |field: Field| part(field).filter(|text| !is_blank(text));
        let name = part(Field::Name);
        let first = part(Field::First);
        let last = preferred(Field::PreferredLast).or(part(Field::Last));

        let halves = [Field::Name, Field::First, Field::Last];
        let expected =
            halves.iter().filter(|&&half| columns.column(half).is_some()).count();
        let text = match preferred(Field::PreferredFirst) {
            Some(preferred) => {
                let surname = match (&first, &last, &name) {
                    (None, None, Some(name)) if is_part_of(&preferred, name) => {
                        return Self { text: name.clone(), is_half: false };
                    }
                    (None, None, Some(name)) => Some(surname_in(name)),
                    _ => last.as_deref().or(name.as_deref()),
                };
                with_surname(&preferred, surname)
            }
            None => joined(first.as_deref(), name.as_deref(), last.as_deref()),
        };
        let has_one = [&name, &first, &last].into_iter().flatten().count() == 1;
        let is_half = expected > 1 && has_one && !text.contains(' ');
        Self { text, is_half }
    }
}

/// Whether a cell only stands in for an empty one.
fn is_blank(text: &str) -> bool {
    ["-", "–", "n/a", "none", "null"].contains(&text.to_lowercase().as_str())
}

/// The surname in "Penhale, Robert" or "Robert Penhale".
fn surname_in(name: &str) -> &str {
    match name.split_once(',') {
        Some((surname, _)) => surname,
        None => name.split_once(' ').map_or(name, |(_, surname)| surname),
    }
}

/// A preferred name with a surname after it, unless it is a whole name already.
fn with_surname(preferred: &str, surname: Option<&str>) -> String {
    match surname {
        Some(surname) if !(preferred.contains(' ') && is_part_of(surname, preferred)) => {
            format!("{preferred} {surname}")
        }
        _ => preferred.to_owned(),
    }
}

/// Joins the parts of a name, leaving out any that `name` has already.
///
/// "Name" is the whole name in English, the surname in German, and the first name in
/// Spanish.
fn joined(first: Option<&str>, name: Option<&str>, last: Option<&str>) -> String {
    if let (Some(first), Some(last)) = (first, last) {
        return format!("{first} {last}");
    }
    let words = format!(" {} ", name.unwrap_or_default().replace(',', ""));
    let is_new = |part: &&str| !words.contains(&format!(" {part} "));
    let parts = [first.filter(is_new), name, last.filter(is_new)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A name without the number or bullet that a word processor put before it, if it has one.
pub fn unlisted(name: &str) -> Option<&str> {
    let after_number = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < name.len() {
        after_number.strip_prefix(['.', ')', ' '])?
    } else {
        name.strip_prefix(['•', '·', '▪', '◦', '‣', '☐', '*', '-', '–', '\u{f0b7}'])?
    };
    let rest = rest.trim_start_matches([' ', '-', '–']);
    rest.starts_with(char::is_alphabetic).then_some(rest)
}
