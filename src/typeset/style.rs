//! The measurements of a page, which both the drawings and the templates work to.

use serde_json::{Value as Json, json};

use crate::band::Band;
use crate::paper::Paper;

/// Margins in millimetres. The footer stands in the bottom one.
pub const SIDE: f64 = 16.0;
pub const TOP: f64 = 16.0;
pub const BOTTOM: f64 = 22.0;

/// The type size of all that only a teacher reads.
const TEACHER_TYPE: f64 = 10.5;

/// From this size up, type that is larger than its band's is laid out as large print.
const LARGE_PRINT: f64 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub paper: Paper,
    /// Body type, in points.
    pub type_size: f64,
    /// The distance between writing lines, in millimetres.
    pub pitch: f64,
    pub large: bool,
    pub colour: bool,
    /// Whether gaps are narrowed, to save a page.
    pub tight: bool,
}

impl Style {
    pub fn new(paper: Paper, band: Band, print_size: Option<u64>, colour: bool) -> Self {
        let type_size = print_size.map_or(band.type_size(), |size| size as f64);
        let large = type_size >= LARGE_PRINT && type_size > band.type_size();
        Self {
            paper,
            type_size,
            pitch: band.line_pitch().max(type_size * 0.66),
            large,
            colour,
            tight: false,
        }
    }

    pub fn for_teacher(self) -> Self {
        Self {
            type_size: TEACHER_TYPE,
            pitch: 8.0,
            large: false,
            tight: false,
            ..self
        }
    }

    /// For a cover or a certificate.
    pub fn for_display(self) -> Self {
        Self {
            type_size: self.type_size.clamp(18.0, 24.0),
            pitch: 16.0,
            large: true,
            tight: false,
            ..self
        }
    }

    /// The width between the margins.
    pub fn width(&self) -> f64 {
        self.paper.size().0 - 2.0 * SIDE
    }

    pub fn height(&self) -> f64 {
        self.paper.size().1 - TOP - BOTTOM
    }

    /// How far an exercise stands in from its number.
    pub fn indent(&self) -> f64 {
        if self.large { 0.0 } else { self.type_size * 0.45 + 4.0 }
    }

    /// The width and height of what stands beside a title. A sheet and its key give it the same.
    pub fn corner(&self) -> (f64, f64) {
        if self.large { (self.width(), self.type_size * 0.5) } else { (88.0, 7.0) }
    }

    /// The width and height of the footer, which leaves room for the page's number.
    pub fn footer(&self) -> (f64, f64) {
        (self.width() - 33.0, 7.0)
    }

    pub(super) fn to_json(self) -> Json {
        let (paper_width, paper_height) = self.paper.size();
        json!({
            "paper": [paper_width, paper_height], "margin": [SIDE, TOP, BOTTOM],
            "width": self.width(), "height": self.height(), "indent": self.indent(),
            "size": self.type_size, "pitch": self.pitch, "corner": self.corner(),
            "large": self.large, "colour": self.colour, "tight": self.tight,
        })
    }
}
