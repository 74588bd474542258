//! Leaves out the rows that are not pupils, and keeps the reason for each.
//!
//! A spare sheet does less harm than a child with none. So a row is left out only on
//! good evidence, and one that is merely odd is kept, with a warning.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::Columns;
use super::field::{Field, Meaning};
use super::labels::{has_title, is_label, may_be_label};
use super::looks::{is_formula_error, mostly};
use super::name::{Name, unlisted};
use super::row::{Row, numbered};
use super::standing::Standing;
use crate::problem::Problem;
use crate::setting::Choice;
use crate::spelling::{same, some_of};

/// Why a row has no sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Title,
    Heading,
    OtherTable,
    Hidden,
    NoName,
    Label,
    Role,
    Status,
    Repeat,
}

impl Choice for Reason {
    const NAMED: &[(&str, Self)] = &[
        ("above the heading", Self::Title),
        ("the heading again", Self::Heading),
        ("in another table", Self::OtherTable),
        ("hidden", Self::Hidden),
        ("no name", Self::NoName),
        ("not a name", Self::Label),
        ("not a pupil", Self::Role),
        ("has left", Self::Status),
        ("listed already", Self::Repeat),
    ];
}

/// A row, and the name in it.
pub struct Entry<'r> {
    pub row: &'r Row,
    pub name: Name,
}

/// The rows under a heading, as they are sorted.
pub struct Sieve<'r, 'c> {
    columns: &'c Columns<'r>,
    file: &'c str,
    pub kept: Vec<Entry<'r>>,
    pub left_out: Vec<(Entry<'r>, Reason)>,
    pub doubts: Vec<Problem>,
}

impl<'r, 'c> Sieve<'r, 'c> {
    /// Sorts every row.
    pub fn sort(columns: &'c Columns<'r>, file: &'c str) -> Self {
        let entry = |row| Entry { row, name: Name::of(row, columns) };
        let mut sieve = Self {
            columns,
            file,
            kept: columns.body.iter().map(entry).collect(),
            left_out: Vec::new(),
            doubts: Vec::new(),
        };
        sieve.hidden();
        sieve.headings();
        sieve.nameless();
        sieve.bullets();
        sieve.labels();
        sieve.standing(Field::Role, Reason::Role);
        sieve.standing(Field::Status, Reason::Status);
        sieve.repeats();
        sieve.oddities();
        sieve
    }

    /// Leaves out the rows that pass a test, and returns them.
    fn remove(
        &mut self,
        reason: Reason,
        mut test: impl FnMut(&Entry<'r>) -> bool,
    ) -> Vec<&'r Row> {
        let removed: Vec<Entry<'r>> =
            self.kept.extract_if(.., |entry| test(entry)).collect();
        let rows = removed.iter().map(|entry| entry.row).collect();
        self.left_out.extend(removed.into_iter().map(|entry| (entry, reason)));
        rows
    }

    /// Does so unless every row passes, since then that is just how this list is written.
    fn remove_unless_all(
        &mut self,
        reason: Reason,
        test: impl Fn(&Entry<'r>) -> bool,
    ) -> Vec<&'r Row> {
        if self.kept.iter().all(&test) { Vec::new() } else { self.remove(reason, test) }
    }

    /// The rows that are still kept and pass a test.
    fn find(&self, test: impl Fn(&Entry<'r>) -> bool) -> Vec<&'r Row> {
        self.kept
            .iter()
            .filter(|entry| test(entry))
            .map(|entry| entry.row)
            .collect()
    }

    /// Gives one warning about some rows, if there are any.
    fn warn(&mut self, rows: &[&Row], what: &str, hint: &str) {
        let Some(first) = rows.first() else { return };
        let message = format!("{}: {what}", numbered(rows.iter().map(|row| row.number)));
        let place = first.place(self.file, &first.text);
        self.doubts.push(Problem::warning(message).hint(hint).at(place));
    }

    fn hidden(&mut self) {
        let rows = self.remove(Reason::Hidden, |entry| entry.row.is_hidden);
        let hint = "to print for them too, clear the filter or unhide them, and save";
        self.warn(&rows, "hidden in the spreadsheet, so left out", hint);
    }

    /// An export may repeat its heading on every page, or go on with a different table.
    fn headings(&mut self) {
        let columns = self.columns;
        let Some(heading) = columns.heading else { return };
        let read: Vec<usize> = (0..heading.cells.len())
            .filter(|&column| columns.field(column).is_some())
            .collect();
        let repeats = |row: &Row, column: usize| {
            row.cell(column)
                .is_some_and(|cell| same(cell, &heading.cells[column]))
        };
        self.remove(Reason::Heading, |entry| {
            read.iter().all(|&one| repeats(entry.row, one))
        });

        let title = Name::of(heading, columns).text;
        let is_heading = |entry: &&Entry<'_>| {
            let known = entry.row.filled().filter_map(Meaning::of).count();
            entry.name.text == title && known > 0 && entry.row.cells.len() > 1
        };
        let Some(start) = self.kept.iter().find(is_heading).map(|entry| entry.row) else {
            return;
        };
        self.remove(Reason::OtherTable, |entry| entry.row.number >= start.number);
        let what = "another table starts here, and was left out";
        self.warn(&[start], what, "to print for it too, give it the same columns");
    }

    fn nameless(&mut self) {
        let columns = self.columns;
        let is_comment = |entry: &Entry<'_>| {
            let first = entry.row.cell(0).unwrap_or_default();
            let after = first.strip_prefix('#').filter(|_| !is_formula_error(first));
            after.is_some_and(|after| !after.starts_with(|c: char| c.is_ascii_digit()))
        };
        self.remove_unless_all(Reason::Label, is_comment);

        // A class may be listed by numbers, to keep it anonymous.
        let has_letters =
            |entry: &Entry<'_>| entry.name.text.contains(char::is_alphabetic);
        let is_by_number =
            mostly(&self.kept, |entry| entry.name.text.parse::<u64>().is_ok());
        let mut rows = self.remove(Reason::NoName, |entry| {
            entry.name.text.is_empty() || !has_letters(entry) && !is_by_number
        });

        let is_read = |row: &Row, field: Field| {
            let cells = columns.cells(row, field);
            cells
                .iter()
                .any(|cell| cell.contains(char::is_alphanumeric) && *cell != "0")
        };
        rows.retain(|row| {
            let mut fields = Field::NAMED.iter().filter(|(_, field)| !field.is_name());
            fields.any(|&(_, field)| is_read(row, field))
                && !row.filled().any(is_formula_error)
                && !row.filled().next().is_some_and(is_label)
        });
        self.warn(
            &rows,
            "there is no name, so no sheet",
            "fill it in, or remove the row",
        );
    }

    fn bullets(&mut self) {
        if !mostly(&self.kept, |entry| unlisted(&entry.name.text).is_some()) {
            return;
        }
        for entry in &mut self.kept {
            if let Some(name) = unlisted(&entry.name.text) {
                entry.name.text = name.to_owned();
            }
        }
    }

    fn labels(&mut self) {
        // A class may be listed as "Pupil 1", "Pupil 2" and so on, or by its tables.
        let stem = |entry: &Entry<'_>| {
            let name = entry.name.text.to_lowercase();
            name.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned()
        };
        let mut stems: BTreeMap<String, usize> = BTreeMap::new();
        for entry in &self.kept {
            *stems.entry(stem(entry)).or_default() += 1;
        }
        let count = self.kept.len();
        self.remove_unless_all(Reason::Label, |entry| {
            is_label(&entry.name.text) && (count == 1 || 2 * stems[&stem(entry)] <= count)
        });

        if !mostly(&self.kept, |entry| entry.row.is_banner) {
            self.remove(Reason::Label, |entry| entry.row.is_banner);
        }
        let usual = self.usual_columns();
        self.remove(Reason::Label, |entry| {
            let is_thin = entry.name.is_half || lacks_most(entry.row, &usual);
            is_thin && may_be_label(&entry.name.text)
        });
    }

    /// The columns that most rows fill, of those that a teacher does not fill for us.
    fn usual_columns(&self) -> Vec<usize> {
        let is_theirs =
            |&column: &usize| self.columns.field(column).is_none_or(Field::is_evidence);
        (0..self.columns.width())
            .filter(is_theirs)
            .filter(|&column| {
                mostly(&self.kept, |entry| entry.row.cell(column).is_some())
            })
            .collect()
    }

    /// Leaves out staff and parents, or leavers, and warns of a value that it cannot judge.
    fn standing(&mut self, field: Field, reason: Reason) {
        let Some(column) = self.columns.column(field) else { return };
        let cell = |row: &'r Row| row.cell(column).unwrap_or_default();
        let is_plain = self
            .kept
            .iter()
            .any(|entry| Standing::of_status(cell(entry.row), false) == Standing::In);
        let standing = |entry: &Entry<'r>| match field {
            Field::Role => Standing::of_role(cell(entry.row)),
            _ => Standing::of_status(cell(entry.row), is_plain),
        };
        let title = self.columns.shown(column);
        let says = |rows: &[&'r Row]| {
            format!("{title} says {}", some_of(rows.iter().map(|row| cell(row))))
        };
        let ignore = format!("use `--columns {}=none`", field.name());

        let rows =
            self.remove_unless_all(reason, |entry| standing(entry) == Standing::Out);
        let what = format!("left out, since {}", says(&rows));
        self.warn(&rows, &what, &format!("to print for everyone, {ignore}"));

        let values: BTreeSet<&str> =
            self.kept.iter().map(|entry| cell(entry.row)).collect();
        if values.len() > 1 {
            let rows = self.find(|entry| {
                standing(entry) != Standing::In && !cell(entry.row).is_empty()
            });
            let what = format!("{}, and each has a sheet all the same", says(&rows));
            let hint = format!("remove any who need none, or else {ignore}");
            self.warn(&rows, &what, &hint);
        }
    }

    /// One name with one number is one pupil. With no number, it may be two.
    fn repeats(&mut self) {
        let columns = self.columns;
        // A name that is merged down several rows is written once.
        self.remove(Reason::Repeat, |entry| {
            let mut named = (0..entry.row.cells.len()).filter(|&column| {
                columns.field(column).is_some_and(Field::is_name)
                    && entry.row.cell(column).is_some()
            });
            named.all(|column| entry.row.inherited.contains(&column))
        });

        let identity = |entry: &Entry<'r>| {
            (entry.name.text.to_lowercase(), columns.cells(entry.row, Field::Id))
        };
        let mut seen = BTreeSet::new();
        let rows = self.remove(Reason::Repeat, |entry| {
            let (name, ids) = identity(entry);
            !ids.is_empty() && !seen.insert((name, ids))
        });
        if let Some(column) = columns.column(Field::Id) {
            let id = columns.shown(column);
            let what = format!("left out, since an earlier row has that name and {id}");
            self.warn(
                &rows,
                &what,
                "to print a sheet for each row, use `--columns id=none`",
            );
        }

        let mut seen = BTreeSet::new();
        let again: Vec<&Entry<'r>> = self
            .kept
            .iter()
            .filter(|entry| !seen.insert(identity(entry)))
            .collect();
        let what = format!(
            "an earlier row also has {}, and each has a sheet",
            some_of(again.iter().map(|entry| entry.name.text.as_str()))
        );
        let rows: Vec<&Row> = again.iter().map(|entry| entry.row).collect();
        let hint = "if that is one pupil, remove a row; if two, an initial would tell their \
                    sheets apart";
        self.warn(&rows, &what, hint);
    }

    /// Warns of the rows that are kept, but are unlike the rest.
    fn oddities(&mut self) {
        let halves = self.find(|entry| entry.name.is_half);
        let hint = "fill in the other half, if there is one";
        self.warn(&halves, "there is only half a name", hint);

        let usual = self.usual_columns();
        let has_titles = mostly(&self.kept, |entry| has_title(&entry.name.text));
        let set_apart = match &self.kept[..] {
            // One line, a gap, and then an unbroken list.
            [first, second, _, .., last]
                if self.columns.heading.is_none()
                    && second.row.number > first.row.number + 1
                    && last.row.number - second.row.number == self.kept.len() - 2 =>
            {
                Some(first.row.number)
            }
            _ => None,
        };
        let odd = self.find(|entry| {
            usual.len() > 1 && entry.row.filled().count() == 1 && !entry.name.is_half
                || !has_titles && has_title(&entry.name.text)
                || set_apart == Some(entry.row.number)
        });
        let what = "this is unlike the other rows, and has a sheet all the same";
        self.warn(&odd, what, "if it is not a pupil, remove the row");
    }
}

/// Whether a row is empty in most of these columns.
fn lacks_most(row: &Row, columns: &[usize]) -> bool {
    mostly(columns, |&column| row.cell(column).is_none())
}
