//! Which of a roster's columns is which.

use std::collections::BTreeMap;

use super::chosen::Chosen;
use super::field::{Field, Meaning, is_second_surname};
use super::row::Row;
use crate::phrase::letter;
use crate::problem::{Problem, Result};
use crate::setting::Choice;
use crate::spelling::{same, shortened};

/// What a column holds is judged from this many rows.
const SAMPLE: usize = 200;

/// A table's heading, the rows under it, and the columns that have been recognised.
pub struct Columns<'r> {
    /// The rows above the heading.
    pub above: &'r [Row],
    pub heading: Option<&'r Row>,
    pub body: &'r [Row],
    /// The columns of each field. The cells of several are joined.
    found: BTreeMap<Field, Vec<usize>>,
}

impl<'r> Columns<'r> {
    /// The columns of a table that has no heading, none of them known yet.
    pub fn unheaded(rows: &'r [Row]) -> Self {
        Self {
            above: &[],
            heading: None,
            body: rows,
            found: BTreeMap::new(),
        }
    }

    /// Takes one row as the heading, and gives each field the column that it names best.
    pub fn under(rows: &'r [Row], index: usize) -> Self {
        let heading = &rows[index];
        let mut columns = Self {
            above: &rows[..index],
            heading: Some(heading),
            ..Self::unheaded(&rows[index + 1..])
        };
        for &(_, field) in Field::NAMED {
            let mut candidates = columns.candidates(field);
            if field != Field::Id {
                candidates.truncate(1);
            }
            columns.set(field, candidates.into_iter().map(|(column, _)| column));
        }
        if let Some(last) = columns.found.get_mut(&Field::Last) {
            last.extend(heading.cells.iter().position(|cell| is_second_surname(cell)));
        }
        columns
    }

    /// The columns whose headings name a field, the surest first.
    pub fn candidates(&self, field: Field) -> Vec<(usize, Meaning)> {
        let cells = self.heading.iter().flat_map(|heading| heading.cells.iter());
        let mut candidates: Vec<(usize, Meaning)> = cells
            .enumerate()
            .filter_map(|(column, cell)| Some((column, Meaning::of(cell)?)))
            .filter(|(_, meaning)| meaning.field == field)
            .collect();
        candidates.sort_by_key(|(_, meaning)| (!meaning.is_usual, meaning.rank));
        candidates
    }

    /// Lets what the teacher has chosen beat what the headings say.
    pub fn obey(&mut self, chosen: &Chosen) -> Result<()> {
        let resolved = chosen.resolve(self.heading, self.width())?;
        if resolved
            .iter()
            .any(|(field, named)| *field == Field::Name && !named.is_empty())
        {
            self.forget_names();
        }
        for (field, named) in &resolved {
            self.found
                .retain(|_, columns| !columns.iter().any(|one| named.contains(one)));
            match field {
                Field::First => self.forget(Field::PreferredFirst),
                Field::Last => self.forget(Field::PreferredLast),
                _ => {}
            }
        }
        for (field, named) in resolved {
            self.set(field, named);
        }
        Ok(())
    }

    /// Refuses a heading that gives two columns the name of one that is to be read.
    pub fn check_twins(&self, chosen: &Chosen, file: &str) -> Result<()> {
        let Some(heading) = self.heading else { return Ok(()) };
        for (&field, columns) in &self.found {
            let Some(name) = heading.cell(columns[0]) else { continue };
            let has_twin = heading.filled().filter(|other| same(other, name)).count() > 1;
            if has_twin && !field.is_evidence() && !chosen.has(field) {
                let flag = format!("--columns {}={}", field.name(), letter(columns[0]));
                return Err(Problem::error(format!(
                    "{file} has two columns called `{name}`"
                ))
                .hint(format!("rename one, or choose by its letter, like `{flag}`"))
                .at(heading.place(file, name)));
            }
        }
        Ok(())
    }

    /// Gives a field these columns, in place of any that it had.
    pub fn set(&mut self, field: Field, columns: impl IntoIterator<Item = usize>) {
        let columns = Vec::from_iter(columns);
        if columns.is_empty() {
            self.forget(field);
        } else {
            self.found.insert(field, columns);
        }
    }

    /// Leaves a field with no column.
    pub fn forget(&mut self, field: Field) {
        self.found.remove(&field);
    }

    /// Leaves every part of the name with no column.
    pub fn forget_names(&mut self) {
        self.found.retain(|field, _| !field.is_name());
    }

    /// The columns of a field, if it has any.
    pub fn of(&self, field: Field) -> &[usize] {
        self.found.get(&field).map_or(&[], Vec::as_slice)
    }

    /// The first column of a field.
    pub fn column(&self, field: Field) -> Option<usize> {
        self.of(field).first().copied()
    }

    /// The field that a column is read as.
    pub fn field(&self, column: usize) -> Option<Field> {
        let mut found = self.found.iter();
        found
            .find(|(_, columns)| columns.contains(&column))
            .map(|(&field, _)| field)
    }

    /// Whether any column gives a name, or part of one.
    pub fn has_name(&self) -> bool {
        self.found.keys().any(|field| field.is_name())
    }

    /// The filled cells that a row has for a field.
    pub fn cells<'a>(&self, row: &'a Row, field: Field) -> Vec<&'a str> {
        self.of(field).iter().filter_map(|&column| row.cell(column)).collect()
    }

    /// The columns that are read as nothing, from left to right.
    pub fn ignored(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&column| self.field(column).is_none())
    }

    /// How many columns the heading and the first rows have.
    pub fn width(&self) -> usize {
        let rows = self.heading.into_iter().chain(self.sample());
        rows.map(|row| row.cells.len()).max().unwrap_or(1)
    }

    /// The first rows, from which the rest are judged.
    pub fn sample(&self) -> impl Iterator<Item = &'r Row> + Clone + use<'r> {
        self.body.iter().take(SAMPLE)
    }

    /// What the first rows have in a column, with `""` for an empty cell.
    pub fn values(&self, column: usize) -> Vec<&'r str> {
        self.sample()
            .map(|row| row.cell(column).unwrap_or_default())
            .collect()
    }

    /// A column's heading, unless it has none.
    pub fn title(&self, column: usize) -> Option<&'r str> {
        self.heading?.cell(column)
    }

    /// A column as a message names it.
    pub fn shown(&self, column: usize) -> String {
        match self.title(column) {
            Some(title) => format!("`{}`", shortened(title)),
            None => format!("column {}", letter(column)),
        }
    }
}
