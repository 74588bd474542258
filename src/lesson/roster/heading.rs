//! Finds the row that is a roster's heading.

use std::collections::BTreeSet;

use super::chosen::Chosen;
use super::field::{Field, Meaning};
use super::looks::{is_among, is_name};
use super::row::Row;
use crate::spelling::fold;

/// A heading is looked for this far down, below any titles.
const DEEPEST: usize = 40;

/// Headings that are also somebody's surname.
const SURNAMES: &str = "child kind schuler learner last first";

/// A row that could be the heading.
#[derive(Clone, Copy)]
pub struct Heading {
    /// Which of the rows it is.
    pub index: usize,
    pub score: Score,
}

/// How good a heading a row makes. An earlier field counts for more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// How many of its cells the teacher has named.
    chosen: usize,
    /// How many fields it names by their usual headings.
    usual: usize,
    /// How many it names at all.
    fields: usize,
    pub width: usize,
}

impl Heading {
    /// The row that names the most fields, if any names the pupils.
    pub fn find(rows: &[Row], chosen: &Chosen) -> Option<Self> {
        // The last of equals is taken, so search upwards to get the highest.
        (0..rows.len().min(DEEPEST))
            .rev()
            .filter_map(|index| Self::at(index, rows, chosen))
            .max_by_key(|heading| heading.score)
    }

    fn at(index: usize, rows: &[Row], chosen: &Chosen) -> Option<Self> {
        let row = &rows[index];
        let mut fields: BTreeSet<Field> = BTreeSet::new();
        let mut usual = BTreeSet::new();
        let mut name_column = None;
        for (column, cell) in row.cells.iter().enumerate() {
            let Some(meaning) = Meaning::of(cell) else { continue };
            if meaning.field.is_evidence() {
                continue;
            }
            if meaning.field.is_name() {
                name_column.get_or_insert(column);
            }
            if meaning.is_usual {
                usual.insert(meaning.field);
            }
            fields.insert(meaning.field);
        }

        let score = Score {
            chosen: chosen.found_in(row),
            usual: usual.len(),
            fields: fields.len(),
            width: row.cells.len(),
        };
        if score.chosen == 0 {
            let column = name_column?;
            let is_pupils_row = fields.len() == 1 && is_a_value(index, column, rows);
            if is_pupils_row || is_a_form(index, column, rows) {
                return None;
            }
        }
        Some(Self { index, score })
    }
}

/// Whether the one known word in a row is a pupil's role or surname, and not a heading.
fn is_a_value(index: usize, column: usize, rows: &[Row]) -> bool {
    let row = &rows[index];
    let word = fold(&row.cells[column]);
    if row.cells.len() == 1 {
        return index > 0 && !word.contains("name");
    }

    let says_it_too = |other: &Row| {
        other.cells != row.cells
            && other.cell(column).is_some_and(|cell| fold(cell) == word)
    };
    let mut neighbours = rows[index.saturating_sub(2)..].iter().take(5);
    let is_like_this = |above: &Row| {
        above.cells.len() == row.cells.len() && above.cell(column).is_some_and(is_name)
    };
    let is_surname =
        is_among(SURNAMES, &word) && index > 0 && rows[..index].iter().all(is_like_this);
    is_surname || !word.contains("name") && neighbours.any(says_it_too)
}

/// Whether a row is filled in like a form, as `Name: | Mrs Ellery` is above a list.
fn is_a_form(index: usize, column: usize, rows: &[Row]) -> bool {
    let row = &rows[index];
    row.cells[column].ends_with(':')
        && row.cell(column + 1).is_some_and(|next| !next.ends_with(':'))
        && rows
            .get(index + 1)
            .is_some_and(|next| next.cells.len() != row.cells.len())
}
