//! Who in an export is not a pupil now: staff, parents, and those who have left.

use super::columns::Columns;
use super::field::Field;
use super::looks::{is_among, mostly, words};

const PUPILS: &str = "student students pupil learner attendee member studentenrollment \
                      alumno alumna estudiante eleve etudiant schuler schulerin \
                      teilnehmer teilnehmerin";

const ADULTS: &str = "teacher teachers editingteacher teacherenrollment instructor staff \
    faculty ta assistant aide tutor administrator admin manager proctor observer designer \
    organizer organiser coorganizer owner parent guardian relative carer \
    profesor profesora docente organizador padre madre \
    enseignant enseignante professeur organisateur responsable \
    lehrer lehrerin lehrkraft trainer trainerin organisator eltern";

const ENROLLED: &str = "active enrolled current registered onroll a e r yes y true 1 \
                        activo activa alta actif inscrit inscrite aktiv";

const GONE: &str = "dropped drop withdrawn withdrew left leaver inactive deleted \
                    tobedeleted transferred graduated unenrolled archived offroll \
                    baja inactivo inactiva inactif sorti sortie radie radiee inaktiv \
                    abgemeldet ausgetreten";

/// What means "has left" only where the other rows plainly say "enrolled".
const PERHAPS_GONE: &str = "d w i no n false";

/// What a role or a status says of its row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    In,
    Out,
    Unknown,
}

impl Standing {
    /// What a cell of the role's column says.
    pub fn of_role(cell: &str) -> Self {
        let words = words(cell);
        let says = |list: &str| words.iter().any(|word| is_among(list, word));
        if says(ADULTS) {
            Self::Out
        } else if says(PUPILS) {
            Self::In
        } else {
            Self::Unknown
        }
    }

    /// What a cell of the status's column says. `is_plain` is whether any other cell of
    /// that column says "enrolled".
    pub fn of_status(cell: &str, is_plain: bool) -> Self {
        let word = words(cell).concat();
        if is_among(GONE, &word) || is_plain && is_among(PERHAPS_GONE, &word) {
            Self::Out
        } else if is_among(ENROLLED, &word) {
            Self::In
        } else {
            Self::Unknown
        }
    }
}

/// Finds a role or a status by what its column holds, where no heading names one.
pub fn recognise(columns: &mut Columns<'_>) {
    let lists = [(Field::Role, PUPILS), (Field::Status, "enrolled active")];
    for (field, list) in lists {
        let is_it = |&column: &usize| {
            mostly(columns.values(column), |cell| is_among(list, &words(cell).concat()))
        };
        if columns.column(field).is_none() {
            let column = columns.ignored().find(is_it);
            columns.set(field, column);
        }
    }
}
