//! Tells the teacher how her roster was read: in a few lines, as a table, or as JSON.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::field::Field;
use super::read::{Column, LeftOut, Roster};
use super::row::numbered;
use super::sieve::Reason;
use crate::problem::counted;
use crate::setting::Choice;
use crate::spelling::{shortened, some_of};

/// The most ignored columns that a summary names.
const MOST_NAMED: usize = 30;

impl Roster {
    /// The columns, the first and last names, and every row that was left out.
    pub fn summary(&self) -> String {
        let mut lines = vec![self.overview()];
        lines.push(match &self.pupils[..] {
            [first, .., last] => {
                format!("  The first is {}, and the last is {}.", first.name, last.name)
            }
            all => format!("  That is {}.", all[0].name),
        });

        let mut by_reason: BTreeMap<Reason, Vec<&LeftOut>> = BTreeMap::new();
        for one in &self.left_out {
            by_reason.entry(one.reason).or_default().push(one);
        }
        for (reason, rows) in by_reason {
            lines.push(format!(
                "  Left out {} ({}): {}.",
                numbered(rows.iter().map(|one| one.row)),
                reason.name(),
                some_of(rows.iter().map(|one| one.text.as_str()))
            ));
        }
        lines.join("\n")
    }

    /// How many pupils there are, and which columns were used and which ignored.
    pub fn overview(&self) -> String {
        let shown = |column: &Column| match &column.heading {
            Some(heading) => format!("`{}`", shortened(heading)),
            None => column.letter.clone(),
        };
        let (used, ignored): (Vec<&Column>, Vec<&Column>) =
            self.columns.iter().partition(|column| column.field.is_some());
        let listed = |columns: &[&Column]| {
            let names = columns.iter().take(MOST_NAMED).map(|column| shown(column));
            names.collect::<Vec<_>>().join(", ")
        };

        let mut how = format!("with the columns {}", listed(&used));
        if self.heading.is_none() && used.len() == 1 {
            how = "as a bare list of names, since it has no `name` heading".to_owned();
        } else if !ignored.is_empty() {
            how += &format!(" (ignored: {})", listed(&ignored));
        }
        format!("Read {} from {}, {how}.", counted(self.pupils.len(), "pupil"), self.file)
    }

    /// A heading, and then the pupils and the rows that were left out, in the file's order.
    pub fn table(&self) -> Vec<Vec<String>> {
        let fields = [Field::Group, Field::Difficulty, Field::Language, Field::PrintSize];
        let is_read =
            |field: &Field| self.columns.iter().any(|one| one.field == Some(*field));
        let fields: Vec<Field> = fields.into_iter().filter(is_read).collect();

        let mut rows = BTreeMap::new();
        for pupil in &self.pupils {
            let cell = |field: &Field| match field {
                Field::Group => pupil.group.clone(),
                Field::Difficulty => pupil.difficulty.map(|level| level.name().into()),
                Field::Language => pupil.language.clone(),
                _ => pupil.print_size.map(|size| size.to_string()),
            };
            let mut cells = vec![pupil.name.clone()];
            cells.extend(fields.iter().map(|field| cell(field).unwrap_or("-".into())));
            rows.insert(pupil.place.line, cells);
        }
        for LeftOut { row, text, reason } in &self.left_out {
            let note = format!("(left out, {}: {})", reason.name(), shortened(text));
            rows.insert(*row, vec![note]);
        }

        let names =
            ["row", "name"].into_iter().chain(fields.iter().map(|one| one.name()));
        let mut table = vec![names.map(str::to_owned).collect()];
        for (number, cells) in rows {
            table.push([vec![number.to_string()], cells].concat());
        }
        table
    }

    /// All that was read and doubted.
    pub fn to_json(&self) -> Json {
        let columns = self.columns.iter().map(|Column { letter, heading, field }| {
            json!({ "letter": letter, "heading": heading, "field": field.map(Field::name) })
        });
        let pupils = self.pupils.iter().map(|pupil| {
            json!({
                "row": pupil.place.line,
                "name": pupil.name,
                "group": pupil.group,
                "difficulty": pupil.difficulty.map(Choice::name),
                "language": pupil.language,
                "print_size": pupil.print_size,
            })
        });
        let left_out = self.left_out.iter().map(|LeftOut { row, text, reason }| {
            json!({ "row": row, "text": text, "reason": reason.name() })
        });
        let warnings = self.doubts.iter().map(|doubt| {
            let row = doubt.place.as_ref().map(|place| place.line);
            json!({ "row": row, "message": doubt.message, "hints": doubt.hints })
        });
        json!({
            "file": self.file,
            "heading_row": self.heading,
            "columns": Json::from_iter(columns),
            "pupils": Json::from_iter(pupils),
            "left_out": Json::from_iter(left_out),
            "warnings": Json::from_iter(warnings),
        })
    }
}
