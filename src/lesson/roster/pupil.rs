//! Reads one row of a roster as a pupil.

use super::columns::{Columns, Field};
use super::row::Row;
use crate::activity::Difficulty;
use crate::lesson::keys::{PRINT_SIZE, PRINT_SIZES};
use crate::lesson::values::number;
use crate::problem::{Place, Problem, Result};
use crate::spelling::{fold, shortened};

const LONGEST_NAME: usize = 70;
const LONGEST_GROUP: usize = 40;

/// What teachers call each difficulty, without accents.
const DIFFICULTIES: [(Difficulty, &str); 3] = [
    (Difficulty::Easy, "easy easier e low lower facil facile leicht einfach"),
    (
        Difficulty::Medium,
        "medium med m middle mid normal medio media moyen moyenne mittel",
    ),
    (
        Difficulty::Hard,
        "hard harder h high higher difficult dificil difficile schwer schwierig",
    ),
];

/// What is written in a cell that is meant to be empty.
const NOTHING: [&str; 6] = ["", "na", "none", "null", "default", "no"];

/// What a spreadsheet shows where a formula has failed.
const FORMULA_ERRORS: [&str; 4] = ["#N/A", "#REF!", "#NAME?", "#VALUE!"];

/// Someone who gets a named copy.
#[derive(Clone, Debug)]
pub struct Pupil {
    pub name: String,
    /// Whether some font has every letter of the name.
    pub is_printable: bool,
    pub group: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// The code of a language on offer.
    pub language: Option<String>,
    pub print_size: Option<u64>,
    /// Where the name stands.
    pub place: Place,
}

/// Gives the code of the language that a cell names.
pub type FindLanguage<'a> = &'a dyn Fn(&str) -> Result<String>;

impl Pupil {
    /// The pupil in a row of a bare list of names.
    pub(super) fn listed(row: &Row, file: &str) -> Result<Self> {
        Self::named(row.cells.last().cloned().unwrap_or_default(), row, file)
    }

    /// The pupil in a row under a heading.
    pub(super) fn in_columns(
        row: &Row,
        columns: &Columns,
        file: &str,
        find_language: FindLanguage<'_>,
    ) -> Result<Self> {
        // A workbook may have notes beside it. In a text, extra cells mean a split name.
        let cells = row.cells.len();
        if cells > columns.width && !row.is_fenced() {
            let message =
                format!("there are {cells} cells, and the heading has {}", columns.width);
            return Err(Problem::error(message)
                .hint("if a name has a comma in it, put it in quotes: \"Ruiz, Ana\""));
        }

        let cell = |field| columns.cell(row, field);
        let choice = |field| cell(field).filter(|typed| !means_nothing(typed));
        let group_name = cell(Field::Group).filter(|typed| !["-", "–"].contains(typed));
        let name = full_name(cell(Field::First), cell(Field::Name), cell(Field::Last));
        Ok(Self {
            group: read_cell(group_name, group, row, file)?,
            difficulty: read_cell(choice(Field::Difficulty), difficulty, row, file)?,
            language: read_cell(choice(Field::Language), find_language, row, file)?,
            print_size: read_cell(choice(Field::PrintSize), print_size, row, file)?,
            ..Self::named(name, row, file)?
        })
    }

    fn named(name: String, row: &Row, file: &str) -> Result<Self> {
        let place = row.place(file, &name);
        if let Err(problem) = check_name(&name) {
            return Err(problem.at(place));
        }
        Ok(Self {
            name,
            is_printable: true,
            group: None,
            difficulty: None,
            language: None,
            print_size: None,
            place,
        })
    }
}

/// Reads a cell, if there is one, and points any problem at it.
fn read_cell<T>(
    cell: Option<&str>,
    read: impl Fn(&str) -> Result<T>,
    row: &Row,
    file: &str,
) -> Result<Option<T>> {
    let Some(typed) = cell else { return Ok(None) };
    read(typed)
        .map(Some)
        .map_err(|problem| problem.at(row.place(file, typed)))
}

fn means_nothing(typed: &str) -> bool {
    NOTHING.contains(&fold(typed).as_str())
}

/// Joins the parts of a name, leaving out any that `name` has already.
///
/// "Name" is the whole name in English, the surname in German, and the first name in
/// Spanish.
fn full_name(first: Option<&str>, name: Option<&str>, last: Option<&str>) -> String {
    if let (Some(first), Some(last)) = (first, last) {
        return format!("{first} {last}");
    }
    let words = format!(" {} ", name.unwrap_or_default().replace(',', ""));
    let is_new = |part: &&str| !words.contains(&format!(" {part} "));
    let parts = [first.filter(is_new), name, last.filter(is_new)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn check_name(name: &str) -> Result<()> {
    if name.is_empty() {
        let hint = "fill it in, or remove the row";
        return Err(Problem::error("there is no name").hint(hint));
    }
    if FORMULA_ERRORS.contains(&name) {
        let message = format!("the name is the error {name}");
        return Err(Problem::error(message).hint("mend its formula"));
    }
    if name.chars().count() > LONGEST_NAME {
        return Err(too_long(name, LONGEST_NAME, "a name").hint(
            "shorten it; or, if it has run into the next rows, close its quotation marks",
        ));
    }
    Ok(())
}

fn group(typed: &str) -> Result<String> {
    if typed.chars().count() > LONGEST_GROUP {
        return Err(too_long(typed, LONGEST_GROUP, "a group").hint("shorten it"));
    }
    Ok(typed.to_owned())
}

fn too_long(typed: &str, limit: usize, what: &str) -> Problem {
    let typed = shortened(typed);
    Problem::error(format!("`{typed}` is past the limit of {limit} letters for {what}"))
}

fn difficulty(typed: &str) -> Result<Difficulty> {
    let folded = fold(typed);
    for (difficulty, names) in DIFFICULTIES {
        if names.split(' ').any(|name| name == folded) {
            return Ok(difficulty);
        }
    }
    Err(Problem::error(format!("`{}` is not a difficulty", shortened(typed))).hint(
        "write `easy`, `medium` or `hard`; or, if this column means something else, \
         rename it",
    ))
}

fn print_size(typed: &str) -> Result<u64> {
    // A spreadsheet may write 24 as 24,0 or as 2.4E+01.
    let plain = match typed.replace(',', ".").parse::<f64>() {
        Ok(size) => size.to_string(),
        Err(_) => typed.to_owned(),
    };
    let (least, most) = PRINT_SIZES;
    number(PRINT_SIZE.name, &plain, least, most)
}
