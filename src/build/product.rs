//! Which documents a build prints, whatever type of file they are then written as.
//!
//! A new kind of document needs a variant here, an arm in `Job::document`, and a template
//! of its name.

/// What a build makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// A lesson's sheet, its key and its guide.
    Lesson,
    /// A course's book for pupils, and its book for the teacher.
    Course,
    /// A lesson's sheet and nothing else, as a chart is.
    LoneSheet,
}

impl Product {
    /// Its documents, with the one that pupils get first.
    pub fn documents(self) -> &'static [DocumentKind] {
        use DocumentKind::{AnswerKey, PupilBook, TeacherBook, TeacherGuide, Worksheet};
        match self {
            Self::Lesson => &[Worksheet, AnswerKey, TeacherGuide],
            Self::Course => &[PupilBook, TeacherBook],
            Self::LoneSheet => &[Worksheet],
        }
    }
}

/// One of the documents that a product can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    Worksheet,
    AnswerKey,
    TeacherGuide,
    PupilBook,
    TeacherBook,
}

impl DocumentKind {
    /// What its file and its template are called, less any ending.
    pub fn name(self) -> &'static str {
        match self {
            Self::Worksheet => "worksheet",
            Self::AnswerKey => "answer-key",
            Self::TeacherGuide => "teacher-guide",
            Self::PupilBook => "pupil-book",
            Self::TeacherBook => "teacher-book",
        }
    }

    /// The document that it holds the keys to, if any.
    pub fn follows(self) -> Option<Self> {
        match self {
            Self::AnswerKey => Some(Self::Worksheet),
            Self::TeacherBook => Some(Self::PupilBook),
            Self::Worksheet | Self::TeacherGuide | Self::PupilBook => None,
        }
    }
}
