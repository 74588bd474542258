//! Finds a roster's heading, and which of its columns is which.

use super::cells::Row;
use crate::spelling::fold;

/// A heading is looked for this far down, below any titles.
const DEEPEST: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    First,
    Last,
    Group,
    Difficulty,
    Language,
    PrintSize,
}

/// What schools call each column, the surest first, without spaces or accents.
const HEADINGS: [&str; 7] = [
    "name fullname pupilname studentname childname childsname pupilsname studentsname learnername displayname \
     namesurname names nombrecompleto nombreyapellidos nombre nomcomplet nomprenom nomdeleleve nom \
     pupil student child learner pupils students alumno alumna estudiante eleve schuler schulerin kind",
    "preferredname preferredfirstname preferredforename firstname forename givenname first studentfirstname \
     legalforename legalfirstname prenom vorname",
    "lastname surname familyname last preferredsurname studentlastname legalsurname legallastname apellidos apellido \
     nomdefamille nachname familienname",
    "group groupname mathsgroup mathgroup groups table set team grupo groupe gruppe",
    "difficulty difficultylevel level dificultad nivel difficulte niveau schwierigkeit",
    "language lang sheetlanguage idioma lengua langue sprache",
    "printsize printsizept fontsize fontsizept typesize textsize largeprint tamanodeletra taille tailledepolice \
     schriftgroße schriftgrosse",
];

pub struct Columns {
    /// Which of the rows is the heading.
    pub row: usize,
    /// For each field, its column.
    found: [Option<usize>; 7],
    pub width: usize,
}

impl Columns {
    /// The row that names the most fields, if any names the pupils.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let heading = |(index, row): (usize, &Row)| {
            let folded: Vec<String> = row.cells.iter().map(|cell| fold(cell)).collect();
            let column = |names: &str| {
                names
                    .split(' ')
                    .find_map(|name| folded.iter().position(|cell| cell == name))
            };
            let columns = Self {
                row: index,
                found: HEADINGS.map(column),
                width: row.cells.len(),
            };
            // Further down a bare list, "Kind" or "Child" is somebody's surname.
            let is_plausible =
                row.cells.len() > 1 || index == 0 || folded[0].contains("name");
            (is_plausible
                && columns.found[..=Field::Last as usize].iter().any(Option::is_some))
            .then_some(columns)
        };
        rows.iter()
            .take(DEEPEST)
            .enumerate()
            .rev()
            .filter_map(heading)
            .max_by_key(Self::score)
    }

    /// How many fields it has, and then how many columns.
    pub fn score(&self) -> (usize, usize) {
        (self.found.iter().flatten().count(), self.width)
    }

    pub fn of(&self, field: Field) -> Option<usize> {
        self.found[field as usize]
    }

    pub fn is_used(&self, column: usize) -> bool {
        self.found.contains(&Some(column))
    }
}
