//! Settles which columns hold the pupil's own name, where the headings leave a doubt.
//!
//! An export may have a parent's name beside the child's, or one half of a name under a
//! heading that is not known. What the columns hold decides, and the teacher is told.

use super::columns::Columns;
use super::field::{Field, Meaning};
use super::looks::{are_names, is_among, is_part_of, is_whole_name, mostly, words};
use super::name::Name;
use super::row::Row;
use crate::phrase::letter;
use crate::problem::Problem;

/// Words in the heading of a column that is about somebody else.
const OTHERS: &str = "parent parents guardian carer mother father contact teacher tutor \
                      partner responsable madre padre mere pere eltern lehrer";

/// The headings of a column that says how a contact is related to the pupil.
const RELATIONSHIP: &str = "relationship relation parentesco lien beziehung";

/// Chooses among the columns that could be the name, and warns of any doubt that is left.
pub fn settle(columns: &mut Columns<'_>) -> Option<Problem> {
    drop_repeated_halves(columns);
    prefer_the_pupils(columns)
        .or_else(|| rival(columns))
        .or_else(|| other_half(columns))
        .or_else(|| contact(columns))
}

/// A half that has no usual heading is not needed if the whole name has it already.
fn drop_repeated_halves(columns: &mut Columns<'_>) {
    let Some(whole) = columns.column(Field::Name) else { return };
    for field in [Field::First, Field::Last] {
        if let Some(&(half, meaning)) = columns.candidates(field).first()
            && !meaning.is_usual
            && agree(columns, whole, |row| row.cell(half).unwrap_or_default().to_owned())
        {
            columns.forget(field);
        }
    }
}

/// Takes the columns that say they are the pupil's, if those being read name other people.
fn prefer_the_pupils(columns: &mut Columns<'_>) -> Option<Problem> {
    let is_pupils = |column: usize| {
        let meaning = columns.title(column).and_then(Meaning::of);
        meaning.is_some_and(|meaning| meaning.is_pupils)
    };
    let leading = [Field::First, Field::Name]
        .into_iter()
        .find_map(|one| columns.column(one))?;
    let own = |field: Field| {
        let mut candidates =
            columns.candidates(field).into_iter().map(|(column, _)| column);
        candidates.find(|&column| is_pupils(column) && are_names(&columns.values(column)))
    };
    if is_pupils(leading) {
        return None;
    }

    let (field, column) = match (own(Field::First), own(Field::Name)) {
        (Some(first), _) => (Field::First, first),
        // Beside a first name, "Nom de l'élève" is the other half.
        (None, Some(name)) if is_the_other_half(columns, name) => return None,
        (None, Some(name)) => (Field::Name, name),
        (None, None) => return None,
    };
    if agree(columns, column, |row| row.cell(leading).unwrap_or_default().to_owned()) {
        return None;
    }

    let surname = own(Field::Last).filter(|_| field == Field::First);
    let doubt = two_names(columns, column, leading);
    columns.forget_names();
    columns.set(field, [column]);
    columns.set(Field::Last, surname);
    Some(doubt)
}

/// Whether a column that is headed as a name holds only the surnames.
fn is_the_other_half(columns: &Columns<'_>, name: usize) -> bool {
    let is_french = columns.title(name).is_some_and(|title| words(title)[0] == "nom");
    columns.column(Field::Name) == Some(name)
        && columns.column(Field::Last).is_none()
        && (is_french || !mostly(columns.values(name), is_whole_name))
}

/// Warns of a column of other people's whole names that is headed as the pupils' might be.
fn rival(columns: &Columns<'_>) -> Option<Problem> {
    let read = [Field::First, Field::Name]
        .into_iter()
        .find_map(|one| columns.column(one))?;
    let has_both_halves = [Field::First, Field::Last]
        .iter()
        .all(|&half| columns.column(half).is_some());
    let mut rivals =
        columns.candidates(Field::Name).into_iter().map(|(column, _)| column);
    let rival = rivals.find(|&column| {
        (has_both_halves || columns.field(column).is_none())
            && mostly(columns.values(column), is_whole_name)
            && !agree(columns, column, |row| {
                row.cell(read).unwrap_or_default().to_owned()
            })
            && !agree(columns, column, |row| Name::of(row, columns).text)
    })?;
    Some(two_names(columns, read, rival))
}

/// Whether, in most rows, a column and some other text are one person's name.
fn agree(columns: &Columns<'_>, column: usize, other: impl Fn(&Row) -> String) -> bool {
    let pairs = columns
        .sample()
        .filter_map(|row| Some((row.cell(column)?, other(row))));
    mostly(pairs, |(cell, other)| is_part_of(cell, &other) || is_part_of(&other, cell))
}

fn two_names(columns: &Columns<'_>, read: usize, other: usize) -> Problem {
    let [read_name, other_name] = [read, other].map(|column| columns.shown(column));
    Problem::warning(format!(
        "{read_name} and {other_name} name different people, and {read_name} was taken \
         for the pupils"
    ))
    .hint(format!("to read the other, use `--columns name={}`", letter(other)))
}

/// Warns if only half of each name is read. A class may well be listed by first names,
/// so those are doubted only where another column could be the surnames.
fn other_half(columns: &mut Columns<'_>) -> Option<Problem> {
    let fields = [Field::Name, Field::First, Field::Last];
    let read: Vec<usize> =
        fields.iter().flat_map(|&field| columns.of(field)).copied().collect();
    let [column] = read[..] else { return None };
    let field = columns.field(column)?;
    let has_preferred = columns.column(Field::PreferredFirst).is_some();
    if field == Field::Last && has_preferred
        || field != Field::Last && mostly(columns.values(column), is_whole_name)
    {
        return None;
    }

    let half = columns
        .ignored()
        .filter(|&other| !mentions(columns, other, OTHERS))
        .filter(|&other| are_names(&columns.values(other)))
        .filter(|&other| other.abs_diff(column) == 1 || says_name(columns, other))
        .min_by_key(|&other| !says_name(columns, other));
    let shown = columns.shown(column);

    // A heading that is merged over two columns stands in the first of them.
    if field == Field::Name
        && half == Some(column + 1)
        && columns.title(column + 1).is_none()
    {
        columns.set(Field::Name, [column, column + 1]);
        let message = format!(
            "the column after {shown} has no heading, and was read as part of it"
        );
        let hint = format!("if it is not, use `--columns name={}`", letter(column));
        return Some(Problem::warning(message).hint(hint));
    }

    let message =
        format!("only {shown} is read for the names, which may be half of each");
    let hint = match (field, half.map(letter)) {
        (Field::Last, half) => format!(
            "say where the first names are, like `--columns first={}`",
            half.unwrap_or_else(|| letter(column + 1))
        ),
        (_, Some(half)) => format!(
            "if column {half} is the rest, use `--columns name={0}+{half}`; if not, \
             `--columns name={0}`",
            letter(column)
        ),
        (_, None) => return None,
    };
    Some(Problem::warning(message).hint(hint))
}

/// Warns if the table lists contacts, and nothing says that the names are the pupils'.
fn contact(columns: &Columns<'_>) -> Option<Problem> {
    let relationship =
        columns.ignored().find(|&one| mentions(columns, one, RELATIONSHIP))?;
    let read = [Field::First, Field::Name]
        .into_iter()
        .find_map(|one| columns.column(one))?;
    let other = columns.ignored().find(|&column| {
        column != relationship
            && !mentions(columns, column, OTHERS)
            && mostly(columns.values(column), is_whole_name)
    })?;
    Some(two_names(columns, read, other))
}

/// Whether a column's heading has any of these words.
fn mentions(columns: &Columns<'_>, column: usize, list: &str) -> bool {
    let title = columns.title(column).unwrap_or_default();
    words(title).iter().any(|word| is_among(list, word))
}

/// Whether a column's heading has a word for a name in it.
fn says_name(columns: &Columns<'_>, column: usize) -> bool {
    let title = words(columns.title(column).unwrap_or_default()).concat();
    ["name", "nom", "apellido"].iter().any(|word| title.contains(word))
}
