//! Reads the pupils' rows. One child never stops a class: a cell that cannot be read
//! counts as empty, and its column gets one warning.

use super::columns::Columns;
use super::field::Field;
use super::looks::{is_among, is_formula_error};
use super::row::{Row, numbered};
use super::sieve::Entry;
use crate::activity::Difficulty;
use crate::lesson::keys::{PRINT_SIZE, PRINT_SIZES};
use crate::lesson::values::number;
use crate::phrase::letter;
use crate::problem::{Place, Problem, Result};
use crate::setting::Choice;
use crate::spelling::{fold, shortened_to, some_of};

const LONGEST_NAME: usize = 70;
const LONGEST_GROUP: usize = 40;

/// The size, in points, for a pupil who is only ticked for large print.
const LARGE_PRINT: u64 = 18;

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

/// What is written in a cell that is meant to be empty, and in one that is ticked.
const NOTHING: &str = "na none null default no n false non nein falso faux falsch 0";
const TICKS: &str = "yes y x true si oui ja verdadero vrai wahr";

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

/// The rows that are pupils, as they are read column by column.
pub struct Register<'a> {
    pub entries: &'a [Entry<'a>],
    pub columns: &'a Columns<'a>,
    pub file: &'a str,
    pub doubts: Vec<Problem>,
}

/// A cell that is not empty, with the index of its pupil.
struct Cell<'a> {
    pupil: usize,
    row: &'a Row,
    text: String,
}

impl<'a> Register<'a> {
    /// Reads every pupil. It fails only if a language's own files are damaged.
    pub fn pupils(&mut self, find_language: FindLanguage<'_>) -> Result<Vec<Pupil>> {
        let mut pupils = self.names();
        self.groups(&mut pupils);
        self.difficulties(&mut pupils);
        self.languages(&mut pupils, find_language)?;
        self.print_sizes(&mut pupils);
        Ok(pupils)
    }

    fn names(&mut self) -> Vec<Pupil> {
        let mut pupils = Vec::new();
        let mut long = Vec::new();
        for (pupil, Entry { row, name }) in self.entries.iter().enumerate() {
            if name.text.chars().count() > LONGEST_NAME {
                long.push(Cell { pupil, row, text: name.text.clone() });
            }
            pupils.push(Pupil {
                name: shortened_to(&name.text, LONGEST_NAME),
                is_printable: true,
                group: None,
                difficulty: None,
                language: None,
                print_size: None,
                place: row.place(self.file, &name.text),
            });
        }
        let what = format!("a name is cut short at the limit of {LONGEST_NAME} letters");
        self.warn(&long, &what, "shorten it yourself");
        pupils
    }

    fn groups(&mut self, pupils: &mut [Pupil]) {
        let mut cells = self.cells(Field::Group);
        cells.retain(|cell| !["-", "–"].contains(&cell.text.as_str()));
        for cell in &cells {
            pupils[cell.pupil].group = Some(shortened_to(&cell.text, LONGEST_GROUP));
        }

        let without = self.entries.iter().enumerate().filter(|(pupil, entry)| {
            let typed = self.columns.cells(entry.row, Field::Group);
            pupils[*pupil].group.is_none() && typed.is_empty()
        });
        let without: Vec<Cell<'_>> = without
            .map(|(pupil, entry)| Cell {
                pupil,
                row: entry.row,
                text: entry.name.text.clone(),
            })
            .collect();
        if !cells.is_empty() {
            let what = "there is no group, though other rows have one";
            self.warn(
                &without,
                what,
                "fill it in, or write `-` for a pupil who is in none",
            );
        }

        let (dates, others): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|cell| is_date(&cell.text));
        let hint = "a spreadsheet makes a date of `7-1`, so type it as `'7-1`";
        self.warn(&dates, "the group is a date", hint);

        let is_long = |cell: &Cell<'_>| cell.text.chars().count() > LONGEST_GROUP;
        let long: Vec<_> = others.into_iter().filter(is_long).collect();
        let what =
            format!("a group is cut short at the limit of {LONGEST_GROUP} letters");
        self.warn(&long, &what, "shorten it yourself");
    }

    fn difficulties(&mut self, pupils: &mut [Pupil]) {
        let Some(column) = self.columns.column(Field::Difficulty) else { return };
        let (known, unknown): (Vec<_>, Vec<_>) = self
            .choices(Field::Difficulty)
            .into_iter()
            .partition(|cell| difficulty(&cell.text).is_some());

        // Where most cells mean something else, so do the `E` and `M` among them.
        let outcome = if unknown.len() > known.len() {
            "so the column was ignored"
        } else {
            for cell in known {
                pupils[cell.pupil].difficulty = difficulty(&cell.text);
            }
            "so the lesson's is used"
        };
        let what = format!(
            "{} says {}, which is no difficulty, {outcome}",
            self.columns.shown(column),
            texts(&unknown)
        );
        let hint = format!(
            "write `easy`, `medium` or `hard`; or use `--columns group={}` to make groups \
             of them, or `--columns difficulty=none`",
            letter(column)
        );
        self.warn(&unknown, &what, &hint);
    }

    fn languages(&mut self, pupils: &mut [Pupil], find: FindLanguage<'_>) -> Result<()> {
        let mut unknown = Vec::new();
        let mut on_offer = String::new();
        for cell in self.choices(Field::Language) {
            match find(&cell.text) {
                Ok(code) => pupils[cell.pupil].language = Some(code),
                Err(damage) if damage.place.is_some() => return Err(damage),
                Err(problem) => {
                    on_offer = problem.hints.concat();
                    unknown.push(cell);
                }
            }
        }
        let what = format!(
            "coldpress has no words in {}, so the lesson's language is used",
            texts(&unknown)
        );
        let hint = format!(
            "{on_offer}; if these are home languages, use `--columns {}=none`",
            Field::Language.name()
        );
        self.warn(&unknown, &what, &hint);
        Ok(())
    }

    fn print_sizes(&mut self, pupils: &mut [Pupil]) {
        let (least, most) = PRINT_SIZES;
        let (mut unknown, mut beyond) = (Vec::new(), Vec::new());
        for cell in self.choices(Field::PrintSize) {
            let size = print_size(&cell.text);
            // Nobody needs type that is far smaller or larger, so that is no size.
            let size = size.filter(|size| (least / 2..=2 * most).contains(size));
            pupils[cell.pupil].print_size = size.map(|size| size.clamp(least, most));
            match size {
                None => unknown.push(cell),
                Some(size) if !(least..=most).contains(&size) => beyond.push(cell),
                Some(_) => {}
            }
        }
        let hint = format!("write a whole number of points, from {least} to {most}");
        let what = format!("{} is no print size, so the usual is used", texts(&unknown));
        self.warn(&unknown, &what, &hint);
        let what =
            format!("{} is out of range, so the nearest size is used", texts(&beyond));
        self.warn(&beyond, &what, &hint);
    }

    /// What the pupils have for a field. A failed formula has a warning of its own.
    fn cells(&self, field: Field) -> Vec<Cell<'a>> {
        let mut cells = Vec::new();
        for (pupil, &Entry { row, .. }) in self.entries.iter().enumerate() {
            let text = self.columns.cells(row, field).join(" ");
            if !text.is_empty() && !is_formula_error(&text) {
                cells.push(Cell { pupil, row, text });
            }
        }
        cells
    }

    /// Those of the cells that ask for something.
    fn choices(&self, field: Field) -> Vec<Cell<'a>> {
        let mut cells = self.cells(field);
        cells.retain(|cell| {
            let word = fold(&cell.text);
            !is_among(NOTHING, &word) && (!word.is_empty() || is_tick(&cell.text))
        });
        cells
    }

    /// Gives one warning about some cells, if there are any.
    fn warn(&mut self, cells: &[Cell<'_>], what: &str, hint: &str) {
        let Some(first) = cells.first() else { return };
        let rows = numbered(cells.iter().map(|cell| cell.row.number));
        let warning = Problem::warning(format!("{rows}: {what}")).hint(hint);
        self.doubts.push(warning.at(first.row.place(self.file, &first.text)));
    }
}

fn texts(cells: &[Cell<'_>]) -> String {
    some_of(cells.iter().map(|cell| cell.text.as_str()))
}

/// Whether a cell is a date, as `workbook` writes them.
fn is_date(text: &str) -> bool {
    let lengths: Vec<usize> = text.split('-').map(str::len).collect();
    lengths == [4, 2, 2] && text.bytes().all(|c| c.is_ascii_digit() || c == b'-')
}

fn is_tick(text: &str) -> bool {
    is_among(TICKS, &fold(text)) || ["✓", "✔", "☑"].contains(&text)
}

fn difficulty(typed: &str) -> Option<Difficulty> {
    let folded = fold(typed);
    let found = DIFFICULTIES.iter().find(|(_, names)| is_among(names, &folded));
    found.map(|&(difficulty, _)| difficulty)
}

fn print_size(typed: &str) -> Option<u64> {
    if is_tick(typed) {
        return Some(LARGE_PRINT);
    }
    // A spreadsheet may write 24 as 24,0 or as 2.4E+01.
    let plain = match typed.replace(',', ".").parse::<f64>() {
        Ok(size) => size.round().to_string(),
        Err(_) => typed.to_owned(),
    };
    number(PRINT_SIZE.name, &plain, 0, u64::MAX).ok()
}
