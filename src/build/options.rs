//! What a run is asked for, and what its host supplies.

use crate::compose::Vary;
use crate::lesson::Chosen;
use crate::paper::Paper;
use crate::setting::{Choice, Settings};
use crate::templates::Templates;
use crate::typeset::{Geometry, GiveUp, SystemFonts};

/// The type of file that pages are written as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Pdf,
    Png,
    Svg,
    /// Only `answers.json`, with no typesetting.
    Json,
}

impl Choice for Format {
    const NAMED: &[(&str, Self)] = &[
        ("pdf", Self::Pdf),
        ("png", Self::Png),
        ("svg", Self::Svg),
        ("json", Self::Json),
    ];
}

impl Format {
    /// What its files' names end in, after the dot.
    pub fn ending(self) -> &'static str {
        self.name()
    }
}

/// Choices that beat the lesson's own, and all that a build knows of its host.
///
/// The default owes nothing to any computer. `disk::options` gives this one's.
#[derive(Clone, Default)]
pub struct Options {
    pub seed: Option<u64>,
    pub paper: Option<Paper>,
    /// The shape of every page, where that is not a whole sheet of the paper.
    pub geometry: Option<Geometry>,
    pub language: Option<String>,
    pub print_size: Option<u64>,
    pub versions: Option<u64>,
    /// Values for a lesson's `title`, `school`, `difficulty` and `colour`.
    pub keys: Settings,
    /// Which of a roster's columns is which, where the teacher has said.
    pub columns: Chosen,
    pub vary: Vary,
    pub duplex: bool,
    pub format: Format,
    pub templates: Templates,
    /// What to do if one of the user's templates runs on.
    pub give_up: Option<GiveUp>,
    /// The paper for a lesson that names none.
    pub usual_paper: Paper,
    /// Where to look for a character that the templates' fonts lack.
    pub system_fonts: Option<SystemFonts>,
}
