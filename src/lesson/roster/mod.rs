//! A class list, as schools export them: CSV, TSV, a workbook, or bare names.

mod cells;
mod columns;

use cells::{Row, Table};
use columns::{Columns, Field};

use super::keys::{PRINT_SIZE, PRINT_SIZES};
use super::values::number;
use crate::activity::Difficulty;
use crate::problem::{Place, Problem, Report, Result, counted};
use crate::spelling::{fold, listed, shortened};

pub const MOST_PUPILS: usize = 5_000;
const LONGEST_NAME: usize = 70;
const LONGEST_GROUP: usize = 40;

/// Nobody reads further than this.
const MOST_PROBLEMS: usize = 25;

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

pub struct Roster {
    pub pupils: Vec<Pupil>,
    /// How the file was understood, for the teacher to check.
    pub summary: String,
}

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
type FindLanguage<'a> = &'a dyn Fn(&str) -> Result<String>;

impl Roster {
    /// The most bytes that a roster may have.
    pub const LARGEST_FILE: u64 = 20_000_000;

    /// Whether all its pupils have the same group and difficulty.
    pub fn is_uniform(&self) -> bool {
        self.pupils.windows(2).all(|pair| {
            (&pair[0].group, pair[0].difficulty) == (&pair[1].group, pair[1].difficulty)
        })
    }

    /// Reads every row, or reports each that cannot be read.
    pub fn read(
        file: &str,
        bytes: &[u8],
        language: FindLanguage<'_>,
        report: &mut Report,
    ) -> Option<Self> {
        let in_file = |problem: Problem| Problem {
            message: format!("{file}: {}", problem.message),
            ..problem
        };
        let table = report.keep(table(bytes).map_err(in_file))?;
        report.extend(doubts(&table, file));
        let columns = Columns::find(&table.rows);
        let rows = report.keep(body(&table.rows, columns.as_ref(), file))?;

        let (mut pupils, errors) = (Vec::new(), report.errors());
        for row in rows {
            let read = match &columns {
                Some(columns) => pupil(row, columns, file, language),
                None => named(
                    row,
                    row.cell(Some(row.cells.len() - 1)).unwrap_or_default().to_owned(),
                    file,
                ),
            };
            pupils
                .extend(report.keep(read.map_err(|problem| in_row(problem, row, file))));
            if report.errors() >= errors + MOST_PROBLEMS {
                report.add(Problem::error(format!(
                    "{file} may have more problems than these"
                )));
                break;
            }
        }
        let how = match &columns {
            Some(columns) => used(&table.rows[columns.row], columns),
            None => "as a bare list of names, since it has no `name` heading".to_owned(),
        };
        let summary =
            format!("Read {} from {file}, {how}.", counted(pupils.len(), "pupil"));
        (report.errors() == errors).then_some(Self { pupils, summary })
    }
}

fn table(bytes: &[u8]) -> Result<Table> {
    if bytes.len() as u64 > Roster::LARGEST_FILE {
        return Err(Problem::error("this is past the limit of 20 MB for a roster")
            .hint("copy the class into a sheet of its own"));
    }
    cells::read(bytes)
}

/// Warnings of what had to be guessed.
fn doubts(table: &Table, file: &str) -> Vec<Problem> {
    let encoding = table.guess.map(|encoding| {
        let accented = table.rows.iter().find_map(|row| {
            Some(row.place(file, row.cells.iter().find(|cell| !cell.is_ascii())?))
        });
        Problem::warning(format!("{file} is not UTF-8, so it was read as {encoding}"))
            .hint("if a name looks wrong, save the roster as .xlsx or as CSV UTF-8")
            .at(accented)
    });
    let sheet = table.sheet.as_ref().map(|sheet| {
        Problem::warning(format!(
            "{file} has several sheets, and only `{sheet}` was read"
        ))
        .hint("to use another, move it to the front")
    });
    encoding.into_iter().chain(sheet).collect()
}

/// The rows that should each be a pupil.
fn body<'r>(
    rows: &'r [Row],
    columns: Option<&Columns>,
    file: &str,
) -> Result<Vec<&'r Row>> {
    let headings = "put a heading in the first row: `name`, and any of `group`, `difficulty`, `language` and `print size`";
    let body: Vec<&Row> = match columns {
        Some(columns) => {
            let heading = &rows[columns.row];
            if let Some(twice) = repeated_heading(heading, columns) {
                let problem =
                    Problem::error(format!("{file} has two columns called `{twice}`"));
                return Err(problem
                    .hint("rename the one that is not wanted")
                    .at(heading.place(file, twice)));
            }
            let has_pupil = |row: &&Row| {
                (0..row.cells.len()).any(|column| {
                    columns.is_used(column) && row.cell(Some(column)).is_some()
                })
            };
            rows[columns.row + 1..]
                .iter()
                .filter(|row| row.cells != heading.cells && !is_total(row))
                .filter(has_pupil)
                .collect()
        }
        None if has_columns(rows) => {
            let problem =
                Problem::error(format!("{file} has columns, but none is headed `name`"));
            return Err(problem.hint(headings).at(rows[0].place(file, &rows[0].text)));
        }
        None => rows.iter().collect(),
    };
    match body.get(MOST_PUPILS) {
        Some(extra) => {
            Err(Problem::error("this is past the limit of 5,000 pupils in a roster")
                .hint("split it into several rosters")
                .at(extra.place(file, &extra.text)))
        }
        None if body.is_empty() => {
            Err(Problem::error(format!("{file} has no pupils in it"))
                .hint("list one in each row"))
        }
        None => Ok(body),
    }
}

fn repeated_heading<'r>(heading: &'r Row, columns: &Columns) -> Option<&'r str> {
    let used = (0..heading.cells.len())
        .filter(|&column| columns.is_used(column))
        .map(|column| &heading.cells[column]);
    used.map(String::as_str).find(|name| {
        heading.cells.iter().filter(|other| fold(other) == fold(name)).count() > 1
    })
}

/// Whether rows with no heading are more than names. "Ruiz, Ana" is a name, and "Ana,B" is not.
fn has_columns(rows: &[Row]) -> bool {
    let is_split = |row: &&Row| {
        let line = row
            .text
            .trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let commas = line.matches(',').count();
        row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1
            || !line.starts_with('"')
                && (line.contains(['\t', ';', '|'])
                    || commas > 1
                    || commas > line.matches(", ").count())
            || line.contains("\",")
    };
    2 * rows.iter().filter(is_split).count() > rows.len()
}

/// "Total", "Total: 28" and the like, with which an export may end.
fn is_total(row: &Row) -> bool {
    let first = row
        .cells
        .iter()
        .find(|cell| !cell.is_empty())
        .map(|cell| fold(cell))
        .unwrap_or_default();
    let words = first.trim_matches(|c: char| c.is_ascii_digit());
    ["total", "totals", "grandtotal", "totalpupils", "totalstudents", "gesamt", "summe"]
        .contains(&words)
}

fn in_row(problem: Problem, row: &Row, file: &str) -> Problem {
    Problem {
        message: format!("row {}: {}", row.number, problem.message),
        ..problem
    }
    .at(row.place(file, &row.text))
}

fn named(row: &Row, name: String, file: &str) -> Result<Pupil> {
    let place = row.place(file, &name);
    let flaw = match name.as_str() {
        "" => Some(("there is no name".to_owned(), "fill it in, or remove the row")),
        "#N/A" | "#REF!" | "#NAME?" | "#VALUE!" => {
            Some((format!("the name is the error {name}"), "mend its formula"))
        }
        _ if name.chars().count() > LONGEST_NAME => Some((
            format!(
                "`{}` is past the limit of {LONGEST_NAME} letters for a name",
                shortened(&name)
            ),
            "shorten it; or, if it has run into the next rows, close its quotation marks",
        )),
        _ => None,
    };
    match flaw {
        Some((message, hint)) => Err(Problem::error(message).hint(hint).at(place)),
        None => Ok(Pupil {
            name,
            is_printable: true,
            group: None,
            difficulty: None,
            language: None,
            print_size: None,
            place,
        }),
    }
}

fn pupil(
    row: &Row,
    columns: &Columns,
    file: &str,
    language: FindLanguage<'_>,
) -> Result<Pupil> {
    // A workbook may have notes beside it, but in a text they are a sign of a name that has been split.
    if row.cells.len() > columns.width && row.text != row.cells.join(" | ") {
        let problem = Problem::error(format!(
            "there are {} cells, and the heading has {}",
            row.cells.len(),
            columns.width
        ));
        return Err(
            problem.hint("if a name has a comma in it, put it in quotes: \"Ruiz, Ana\"")
        );
    }
    let cell = |field: Field| row.cell(columns.of(field));
    let choice = |field: Field| {
        cell(field).filter(|typed| !NOTHING.contains(&fold(typed).as_str()))
    };
    let at = |typed: &'_ str| {
        let place = row.place(file, typed);
        move |problem: Problem| problem.at(place)
    };
    let group = cell(Field::Group).filter(|group| !["-", "–"].contains(group));
    if let Some(long) = group.filter(|group| group.chars().count() > LONGEST_GROUP) {
        let problem = Problem::error(format!(
            "`{}` is past the limit of {LONGEST_GROUP} letters for a group",
            shortened(long)
        ));
        return Err(at(long)(problem.hint("shorten it")));
    }
    let size = |typed: &str| {
        // A spreadsheet may write 24 as 24,0 or as 2.4E+01.
        let plain = typed
            .replace(',', ".")
            .parse::<f64>()
            .map_or(typed.to_owned(), |size| size.to_string());
        number(PRINT_SIZE.name, &plain, PRINT_SIZES.0, PRINT_SIZES.1).map_err(at(typed))
    };
    Ok(Pupil {
        group: group.map(str::to_owned),
        difficulty: choice(Field::Difficulty)
            .map(|typed| difficulty(typed).map_err(at(typed)))
            .transpose()?,
        language: choice(Field::Language)
            .map(|typed| language(typed).map_err(at(typed)))
            .transpose()?,
        print_size: choice(Field::PrintSize).map(size).transpose()?,
        ..named(row, full_name([Field::First, Field::Name, Field::Last].map(cell)), file)?
    })
}

/// "Name" is the whole name in English, the surname in German, and the first name in Spanish.
fn full_name([first, name, last]: [Option<&str>; 3]) -> String {
    let is_new = |part: &&str| {
        name.is_none_or(|name| {
            !format!(" {} ", name.replace(',', "")).contains(&format!(" {part} "))
        })
    };
    let parts = match (first, last) {
        (Some(_), Some(_)) => [first, None, last],
        _ => [first.filter(is_new), name, last.filter(is_new)],
    };
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn difficulty(typed: &str) -> Result<Difficulty> {
    let folded = fold(typed);
    let found = DIFFICULTIES
        .iter()
        .find(|(_, names)| names.split(' ').any(|name| name == folded));
    found.map(|(difficulty, _)| *difficulty).ok_or_else(|| {
        Problem::error(format!("`{}` is not a difficulty", shortened(typed)))
            .hint("write `easy`, `medium` or `hard`; or, if this column means something else, rename it")
    })
}

/// Which columns were used, and which ignored.
fn used(heading: &Row, columns: &Columns) -> String {
    let names = |is_used: bool| -> Vec<&str> {
        let own =
            (0..heading.cells.len()).filter(|&column| columns.is_used(column) == is_used);
        own.filter_map(|column| heading.cell(Some(column))).take(30).collect()
    };
    let ignored = if names(false).is_empty() {
        String::new()
    } else {
        format!(" (ignored: {})", listed(&names(false)))
    };
    format!("with the columns {}{ignored}", listed(&names(true)))
}
