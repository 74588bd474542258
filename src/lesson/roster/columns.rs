//! Finds a roster's heading, and which of its columns is which.

use std::collections::BTreeMap;

use super::row::Row;
use crate::spelling::fold;

/// A heading is looked for this far down, below any titles.
const DEEPEST: usize = 40;

/// What a column can say about a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Name,
    First,
    Last,
    Group,
    Difficulty,
    Language,
    PrintSize,
}

impl Field {
    const ALL: [Self; 7] = [
        Self::Name,
        Self::First,
        Self::Last,
        Self::Group,
        Self::Difficulty,
        Self::Language,
        Self::PrintSize,
    ];

    /// What schools call its column, the surest first, each without spaces or accents.
    fn headings(self) -> &'static str {
        match self {
            Self::Name => {
                "name fullname pupilname studentname childname childsname pupilsname \
                 studentsname learnername displayname namesurname names nombrecompleto \
                 nombreyapellidos nombre nomcomplet nomprenom nomdeleleve nom pupil \
                 student child learner pupils students alumno alumna estudiante eleve \
                 schuler schulerin kind"
            }
            Self::First => {
                "preferredname preferredfirstname preferredforename firstname forename \
                 givenname first studentfirstname legalforename legalfirstname prenom \
                 vorname"
            }
            Self::Last => {
                "lastname surname familyname last preferredsurname studentlastname \
                 legalsurname legallastname apellidos apellido nomdefamille nachname \
                 familienname"
            }
            Self::Group => {
                "group groupname mathsgroup mathgroup groups table set team grupo \
                 groupe gruppe"
            }
            Self::Difficulty => {
                "difficulty difficultylevel level dificultad nivel difficulte niveau \
                 schwierigkeit"
            }
            Self::Language => "language lang sheetlanguage idioma lengua langue sprache",
            Self::PrintSize => {
                "printsize printsizept fontsize fontsizept typesize textsize \
                 largeprint tamanodeletra taille tailledepolice schriftgroße \
                 schriftgrosse"
            }
        }
    }

    fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::First | Self::Last)
    }
}

/// What a roster's heading says of its columns.
pub struct Columns {
    /// Which of the rows is the heading.
    pub row: usize,
    /// How many columns it has, used or not.
    pub width: usize,
    /// The column of each field that it names.
    found: BTreeMap<Field, usize>,
}

/// How good a heading a row makes. The fields count for more than the width.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    fields: usize,
    pub width: usize,
}

impl Columns {
    /// The row that names the most fields, if any names the pupils.
    pub fn find(rows: &[Row]) -> Option<Self> {
        let candidates = rows.iter().take(DEEPEST).enumerate();
        // The last of equals is taken, so search upwards to get the highest.
        candidates
            .rev()
            .filter_map(|(index, row)| Self::headed_by(index, row))
            .max_by_key(Self::score)
    }

    /// The columns that there would be if this row were the heading.
    fn headed_by(index: usize, row: &Row) -> Option<Self> {
        let cells: Vec<String> = row.cells.iter().map(|cell| fold(cell)).collect();
        // Further down a bare list, "Kind" or "Child" is somebody's surname.
        if cells.len() == 1 && index > 0 && !cells[0].contains("name") {
            return None;
        }

        let column_called = |heading: &str| cells.iter().position(|cell| cell == heading);
        let mut found = BTreeMap::new();
        for field in Field::ALL {
            if let Some(column) = field.headings().split(' ').find_map(column_called) {
                found.insert(field, column);
            }
        }

        let names_pupils = found.keys().any(|field| field.is_name());
        names_pupils.then_some(Self { row: index, width: cells.len(), found })
    }

    /// How good a heading this is, to compare with another.
    pub fn score(&self) -> Score {
        Score { fields: self.found.len(), width: self.width }
    }

    /// What a row has for a field, unless that is empty or has no column.
    pub fn cell<'r>(&self, row: &'r Row, field: Field) -> Option<&'r str> {
        row.cell(*self.found.get(&field)?)
    }

    /// The filled cells of a row that are in some field's column, from left to right.
    pub fn used<'r>(&self, row: &'r Row) -> impl Iterator<Item = &'r str> {
        (0..row.cells.len())
            .filter(|&column| self.is_used(column))
            .filter_map(|column| row.cell(column))
    }

    /// The filled cells of a row that are in no field's column, from left to right.
    pub fn ignored<'r>(&self, row: &'r Row) -> impl Iterator<Item = &'r str> {
        (0..row.cells.len())
            .filter(|&column| !self.is_used(column))
            .filter_map(|column| row.cell(column))
    }

    fn is_used(&self, column: usize) -> bool {
        self.found.values().any(|&used| used == column)
    }
}
