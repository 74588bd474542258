//! A list with no heading that is known: bare names, or columns that must be guessed at.

use std::collections::BTreeSet;

use super::chosen::Chosen;
use super::columns::Columns;
use super::field::Field;
use super::looks::{are_names, has_digit, is_name, is_whole_name, mostly};
use super::row::Row;
use super::text::has_columns;
use crate::phrase::letter;
use crate::problem::{Problem, Result};

/// Whether most rows are one name and nothing more.
pub fn is_bare(rows: &[Row]) -> bool {
    !mostly(rows, |row| row.filled().count() > 1 || has_columns(&row.text))
}

/// Puts each name of a bare list in the first column. If each has a group after it, as in
/// "Tam Usher, A", that goes in the second, with a warning.
pub fn line_up(rows: &mut [Row], chosen: &Chosen) -> Option<Problem> {
    for row in rows.iter_mut() {
        let name = row.filled().find(|cell| is_name(cell)).or(row.filled().last());
        row.cells = Vec::from_iter(name.map(str::to_owned));
    }
    if chosen.has_name() || !ends_in_groups(rows) {
        return None;
    }
    for row in rows {
        if let Some((name, group)) = row.cells[0].rsplit_once(", ") {
            row.cells = vec![name.to_owned(), group.to_owned()];
        }
    }
    let warning = Problem::warning("what follows each comma was read as a group");
    Some(warning.hint("if it is part of the name, use `--columns name=A`"))
}

/// Whether what follows the commas repeats as groups do, and first names do not.
fn ends_in_groups(rows: &[Row]) -> bool {
    let pairs: Vec<(&str, &str)> =
        rows.iter().filter_map(|row| row.cells[0].rsplit_once(", ")).collect();
    let endings: BTreeSet<&str> = pairs.iter().map(|(_, ending)| *ending).collect();
    let are_short = endings.iter().all(|ending| ending.len() == 1 || has_digit(ending));
    let most_endings = if are_short { 2 * pairs.len() / 3 } else { pairs.len() / 3 };
    2 * pairs.len() > rows.len()
        && endings.len() <= most_endings
        && mostly(pairs, |(name, _)| is_whole_name(name))
}

/// The columns of a bare list that has been lined up.
pub fn listed(rows: &[Row]) -> Columns<'_> {
    let mut columns = Columns::unheaded(rows);
    columns.set(Field::Name, [0]);
    if columns.width() > 1 {
        columns.set(Field::Group, [1]);
    }
    columns
}

/// The columns of a table whose heading, if it has one, is not known.
///
/// A heading shows itself by being unlike what is under it.
pub fn unheaded(rows: &[Row]) -> Columns<'_> {
    let all = Columns::unheaded(rows);
    let usual_width =
        |row: &Row| mostly(all.sample(), |other| other.cells.len() <= row.cells.len());
    let Some(top) = rows.iter().position(usual_width) else { return all };

    let mut below = Columns::under(rows, top);
    // Any name that it seems to head has been found to be a pupil's role or surname.
    below.forget_names();
    let tests: [fn(&str) -> bool; 3] =
        [is_whole_name, has_digit, |cell| cell.contains('@')];
    let is_unlike = |column: usize| {
        let Some(title) = below.title(column) else { return false };
        tests
            .iter()
            .any(|test| !test(title) && mostly(below.values(column), test))
    };
    let has_data = rows[top]
        .filled()
        .any(|cell| cell.contains('@') || cell.parse::<f64>().is_ok());
    if !has_data && (0..below.width()).any(is_unlike) { below } else { all }
}

/// Takes the one column that holds whole names for the pupils', with a warning.
pub fn guess_names(columns: &mut Columns<'_>, file: &str) -> Result<Problem> {
    let holds_names = |&column: &usize| {
        let values = columns.values(column);
        are_names(&values) && mostly(values, is_whole_name)
    };
    let candidates: Vec<usize> = columns.ignored().filter(holds_names).collect();
    let top = columns.heading.or(columns.body.first());
    let place = top.map(|row| row.place(file, &row.text));

    let [column] = candidates[..] else {
        return Err(Problem::error(format!(
            "{file} has columns, but none is headed `name`"
        ))
        .hint(
            "put a heading in the first row: `name`, and any of `group`, \
                 `difficulty`, `language` and `print size`",
        )
        .hint("or say which is which, like `--columns first=A,last=B,group=C`")
        .at(place));
    };
    columns.set(Field::Name, [column]);
    let message = format!(
        "no column is headed `name`, so {} was read for the names",
        columns.shown(column)
    );
    let hint = format!(
        "say which is which, like `--columns name={}`, with any `group` or `difficulty`",
        letter(column)
    );
    Ok(Problem::warning(message).hint(hint).at(place))
}
