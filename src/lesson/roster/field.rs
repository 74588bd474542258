//! What a column can say about a pupil, and what schools call each such column.

use super::looks::is_among;
use crate::setting::Choice;
use crate::spelling::fold;

/// What a column can say about a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Name,
    First,
    Last,
    PreferredFirst,
    PreferredLast,
    Group,
    Difficulty,
    Language,
    PrintSize,
    /// Whether the row is a pupil's, a teacher's or a parent's.
    Role,
    /// Whether the pupil has left.
    Status,
    /// What tells two pupils of one name apart.
    Id,
}

impl Choice for Field {
    const NAMED: &[(&str, Self)] = &[
        ("name", Self::Name),
        ("first", Self::First),
        ("last", Self::Last),
        ("preferred-first", Self::PreferredFirst),
        ("preferred-last", Self::PreferredLast),
        ("group", Self::Group),
        ("difficulty", Self::Difficulty),
        ("language", Self::Language),
        ("print-size", Self::PrintSize),
        ("role", Self::Role),
        ("status", Self::Status),
        ("id", Self::Id),
    ];
}

/// Words by which a heading says that its column is about the pupil.
const PUPIL: &str = "pupil student child learner candidate participant eleve enfant \
                     alumno alumna estudiante schuler kind";

/// What may stand before or after a heading without changing its meaning.
const BEFORE: &str = "students student pupils pupil childs child learners learner \
                      candidates candidate schuler legal";
const AFTER: &str = "ofthestudent ofstudent ofpupil ofchild deleleve eleve delenfant \
                     delalumnoa delalumno alumno delestudiante desschulers deskindes";

/// The headings of a surname's second half, which follows the first.
const SECOND_SURNAME: &str = "apellido2 segundoapellido apellidomaterno 2oapellido";

impl Field {
    /// Whether it is a name, or part of one.
    pub fn is_name(self) -> bool {
        self <= Self::PreferredLast
    }

    /// Whether it only helps to tell which rows are pupils.
    pub fn is_evidence(self) -> bool {
        self >= Self::Role
    }

    /// What schools usually call its column, the surest first, each as `fold` gives it.
    ///
    /// A word that is added here can change how a saved list is read, so add to
    /// `further_headings`.
    fn usual_headings(self) -> &'static str {
        match self {
            Self::Name => {
                "name fullname pupilname studentname childname childsname pupilsname \
                 studentsname learnername displayname namesurname names nombrecompleto \
                 nombreyapellidos nombre nomcomplet nomprenom nomdeleleve nom pupil \
                 student child learner pupils students alumno alumna estudiante eleve \
                 schuler schulerin kind"
            }
            Self::First => {
                "firstname forename givenname first studentfirstname legalforename \
                 legalfirstname prenom vorname"
            }
            Self::Last => {
                "lastname surname familyname last studentlastname legalsurname \
                 legallastname apellidos apellido nomdefamille nachname familienname"
            }
            Self::PreferredFirst => "preferredname preferredfirstname preferredforename",
            Self::PreferredLast => "preferredsurname",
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
            Self::Role | Self::Status | Self::Id => "",
        }
    }

    /// Headings that count only where the usual ones leave something unsaid.
    fn further_headings(self) -> &'static str {
        match self {
            Self::Name => {
                "lastfirst lastnamefirstname firstandlastname apellidosynombre \
                 apellidosnombre nombres nometprenom prenomnom namevorname \
                 vollstandigername alumnoa alumnos alumnado estudiantes eleves enfant \
                 schulerinnen children learners candidate candidates participant \
                 participants teilnehmer"
            }
            Self::First => {
                "firstnames forenames givennames christianname fname prenoms \
                 premierprenom prenom1 vornamen rufname primernombre"
            }
            Self::Last => {
                "lastnames surnames lname longname langname zuname apellido1 \
                 primerapellido 1erapellido apellidopaterno nomdenaissance"
            }
            Self::PreferredFirst => "preferredgivenname",
            Self::PreferredLast => "preferredfamilyname preferredlastname",
            Self::Group => "grupos groupes gruppen",
            Self::Difficulty | Self::Language | Self::PrintSize => "",
            Self::Role => {
                "role roles userrole courserole usertype membertype enrollmenttype rol \
                 rolle rollen"
            }
            Self::Status => {
                "status enrolmentstatus enrollmentstatus enrollstatus enrollmentstate \
                 active enrolled onroll leavingdate dateofleaving exitdate estado statut \
                 datedesortie austrittsdatum"
            }
            Self::Id => {
                "id idnumber number adno admissionnumber admissionno upn uln sisid \
                 sisuserid userid sourcedid username email emailaddress ine nia \
                 dateofbirth dob"
            }
        }
    }
}

/// What one cell of a heading says of its column.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub field: Field,
    /// Whether it is among the field's usual headings.
    pub is_usual: bool,
    /// Its place in its list. The lower, the surer.
    pub rank: usize,
    /// Whether it says in so many words that it is the pupil's.
    pub is_pupils: bool,
}

impl Meaning {
    /// What a heading means, if it is known.
    pub fn of(heading: &str) -> Option<Self> {
        let folded = fold(heading);
        let is_pupils = PUPIL.split(' ').any(|word| folded.contains(word));
        if let Some(meaning) = Self::exactly(&folded) {
            return Some(Self { is_pupils, ..meaning });
        }

        let after_owner = BEFORE.split(' ').filter_map(|word| folded.strip_prefix(word));
        let before_owner = AFTER.split(' ').filter_map(|word| folded.strip_suffix(word));
        let meaning = after_owner.chain(before_owner).find_map(Self::exactly)?;
        (meaning.field.is_name() || meaning.field.is_evidence()).then_some(Self {
            is_usual: false,
            is_pupils,
            ..meaning
        })
    }

    fn exactly(folded: &str) -> Option<Self> {
        for &(_, field) in Field::NAMED {
            let lists =
                [(true, field.usual_headings()), (false, field.further_headings())];
            for (is_usual, list) in lists {
                if let Some(rank) =
                    list.split_whitespace().position(|word| word == folded)
                {
                    return Some(Self { field, is_usual, rank, is_pupils: false });
                }
            }
        }
        None
    }
}

/// Whether a heading is that of a Spanish surname's second half.
pub fn is_second_surname(heading: &str) -> bool {
    is_among(SECOND_SURNAME, &fold(heading))
}
