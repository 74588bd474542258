//! The columns that a teacher names herself, as in `name=Pupil,group=C`.

use super::field::{Field, Meaning};
use super::row::{Row, lettered};
use crate::phrase::letter;
use crate::problem::{Problem, Result};
use crate::setting::Choice;
use crate::spelling::{fold, same, shortened, unknown};

/// What stands for no column at all.
const NONE: &str = "none";

/// Some fields, each with the heading or letter that was typed for it.
#[derive(Clone, Debug, Default)]
pub struct Chosen(Vec<(Field, String)>);

impl Chosen {
    /// Reads pairs of `field=column`, with commas between them.
    pub fn parse(typed: &str) -> Result<Self> {
        let mut pairs: Vec<(Field, String)> = Vec::new();
        for piece in typed.split(',') {
            let Some((name, column)) = piece.split_once('=') else {
                // A heading may have a comma in it.
                let Some((_, heading)) = pairs.last_mut() else {
                    return Err(Problem::error("there is no `=` in it")
                        .hint("write it like `name=Pupil,group=C`"));
                };
                *heading += &format!(",{piece}");
                continue;
            };
            let field = field(name)?;
            if pairs.iter().any(|(other, _)| *other == field) {
                let message = format!("`{}` is given twice", field.name());
                return Err(Problem::error(message)
                    .hint("to join two columns, write it like `name=A+B`"));
            }
            pairs.push((field, column.trim().to_owned()));
        }
        Ok(Self(pairs))
    }

    /// Whether the teacher has named no column.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether she has said which column a field is in, or that it has none.
    pub(super) fn has(&self, field: Field) -> bool {
        self.0.iter().any(|(other, _)| *other == field)
    }

    /// Whether she has said where the names are, or any part of them.
    pub(super) fn has_name(&self) -> bool {
        self.0.iter().any(|(field, typed)| field.is_name() && !is_none(typed))
    }

    /// Whether she has named a column past the first by its letter.
    pub(super) fn needs_columns(&self) -> bool {
        let mut parts = self.0.iter().flat_map(|(_, typed)| typed.split('+'));
        parts.any(|part| {
            part.len() == 1 && lettered(part).is_some_and(|column| column > 0)
        })
    }

    /// How many of the headings that she typed are in a row.
    pub(super) fn found_in(&self, row: &Row) -> usize {
        let parts = self.0.iter().flat_map(|(_, typed)| typed.split('+'));
        parts.filter(|part| headed(part, row).is_some()).count()
    }

    /// The columns of each field, in a table of this width.
    pub(super) fn resolve(
        &self,
        heading: Option<&Row>,
        width: usize,
    ) -> Result<Vec<(Field, Vec<usize>)>> {
        let by_heading = |typed: &str| headed(typed, heading?);
        let column = |typed: &str| {
            by_heading(typed)
                .or(lettered(typed.trim()).filter(|&column| column < width))
                .ok_or_else(|| no_such_column(typed, heading, width))
        };

        let mut resolved = Vec::new();
        for (field, typed) in &self.0 {
            let columns = match by_heading(typed) {
                Some(column) => vec![column],
                None if is_none(typed) => Vec::new(),
                None => typed.split('+').map(column).collect::<Result<_>>()?,
            };
            resolved.push((*field, columns));
        }
        Ok(resolved)
    }
}

/// The field that has this name, or this heading.
fn field(typed: &str) -> Result<Field> {
    let names: Vec<&str> = Field::NAMED.iter().map(|(name, _)| *name).collect();
    let named = Field::NAMED.iter().find(|(name, _)| same(name, typed));
    named
        .map(|&(_, field)| field)
        .or(Meaning::of(typed).map(|meaning| meaning.field))
        .ok_or_else(|| unknown("something that a column can give", typed.trim(), &names))
}

fn is_none(typed: &str) -> bool {
    typed.is_empty() || same(typed, NONE)
}

/// The column with this heading. One letter is never a heading, since a group may be `A`.
fn headed(typed: &str, heading: &Row) -> Option<usize> {
    if fold(typed).len() < 2 {
        return None;
    }
    heading.cells.iter().position(|cell| same(cell, typed))
}

fn no_such_column(typed: &str, heading: Option<&Row>, width: usize) -> Problem {
    let letters = format!("or give a letter from A to {}", letter(width - 1));
    match heading {
        Some(heading) => {
            let known: Vec<&str> = heading.filled().take(30).collect();
            unknown("one of its columns", typed.trim(), &known).hint(letters)
        }
        None => Problem::error(format!("no row has the heading `{}`", shortened(typed)))
            .hint(format!("check its spelling, {letters}")),
    }
}
