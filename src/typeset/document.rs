//! What the press is given, and what it learns of how that falls on the pages.

use std::sync::Arc;

use super::inspect::Edge;
use super::style::Style;
use crate::sheet::Handout;
use crate::words::Words;

/// What one file holds.
pub struct Document {
    /// The name of its template and its file.
    pub name: &'static str,
    pub title: String,
    pub copies: Vec<PrintedCopy>,
    /// Whether gaps are narrowed where that saves a page, rather than as each style says.
    pub is_fitted: bool,
    /// The name of the document that it holds the keys to, and whose gaps it must match.
    pub follows: Option<&'static str>,
}

/// Handouts in one language whose pages are numbered straight through: one pupil's sheet
/// or book, say.
pub struct PrintedCopy {
    pub handouts: Vec<(Handout, Style)>,
    pub words: Arc<Words>,
}

/// How a copy fell on its pages.
pub struct Layout {
    pub pages: usize,
    pub edges: Vec<Edge>,
    /// For each handout, whether fitting narrowed its gaps.
    pub tight: Vec<bool>,
}
