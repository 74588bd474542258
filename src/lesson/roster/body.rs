//! Picks out the rows of a roster that should each be a pupil.

use super::columns::Columns;
use super::row::{Row, trimmed};
use crate::problem::{Problem, Result};
use crate::spelling::fold;

/// The most pupils that a roster may have.
pub const MOST_PUPILS: usize = 5_000;

/// What an export calls the row with which it ends.
const TOTALS: [&str; 7] =
    ["total", "totals", "grandtotal", "totalpupils", "totalstudents", "gesamt", "summe"];

/// The pupils' rows: those under the heading, or all of a list that has none.
pub fn body<'r>(
    rows: &'r [Row],
    columns: Option<&Columns>,
    file: &str,
) -> Result<Vec<&'r Row>> {
    let body = match columns {
        Some(columns) => under_heading(rows, columns, file)?,
        None => bare_list(rows, file)?,
    };

    if let Some(extra) = body.get(MOST_PUPILS) {
        return Err(Problem::error("this is past the limit of 5,000 pupils in a roster")
            .hint("split it into several rosters")
            .at(extra.place(file, &extra.text)));
    }
    if body.is_empty() {
        let message = format!("{file} has no pupils in it");
        return Err(Problem::error(message).hint("list one in each row"));
    }
    Ok(body)
}

fn under_heading<'r>(
    rows: &'r [Row],
    columns: &Columns,
    file: &str,
) -> Result<Vec<&'r Row>> {
    let heading = &rows[columns.row];
    let is_repeated = |name: &&str| {
        heading.filled().filter(|other| fold(other) == fold(name)).count() > 1
    };
    if let Some(name) = columns.used(heading).find(is_repeated) {
        return Err(Problem::error(format!("{file} has two columns called `{name}`"))
            .hint("rename the one that is not wanted")
            .at(heading.place(file, name)));
    }

    // An export may repeat its heading on every page.
    let is_pupil = |row: &&Row| {
        row.cells != heading.cells && !is_total(row) && columns.used(row).next().is_some()
    };
    Ok(rows[columns.row + 1..].iter().filter(is_pupil).collect())
}

/// Whether a row is "Total", "Total: 28" or the like.
fn is_total(row: &Row) -> bool {
    let first = fold(row.filled().next().unwrap_or_default());
    TOTALS.contains(&first.trim_matches(|c: char| c.is_ascii_digit()))
}

fn bare_list<'r>(rows: &'r [Row], file: &str) -> Result<Vec<&'r Row>> {
    let with_columns = rows.iter().filter(|row| has_columns(row)).count();
    if 2 * with_columns > rows.len() {
        let message = format!("{file} has columns, but none is headed `name`");
        let hint = "put a heading in the first row: `name`, and any of `group`, \
                    `difficulty`, `language` and `print size`";
        let place = rows[0].place(file, &rows[0].text);
        return Err(Problem::error(message).hint(hint).at(place));
    }
    Ok(rows.iter().collect())
}

/// Whether a row is more than a name. "Ruiz, Ana" is a name, and "Ana,B" is not.
fn has_columns(row: &Row) -> bool {
    let line = trimmed(&row.text);
    if row.filled().count() > 1 || line.contains("\",") {
        return true;
    }
    if line.starts_with('"') {
        return false;
    }
    let commas = line.matches(',').count();
    line.contains(['\t', ';', '|']) || commas > 1 || commas > line.matches(", ").count()
}
