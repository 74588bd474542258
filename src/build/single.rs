//! A lesson's first sheet alone: to print as a chart, or to measure for `quick`.

use std::slice;

use super::builder::Builder;
use super::faults;
use super::job::Job;
use super::options::{Format, Options};
use super::printer::Printed;
use super::product::Product;
use crate::compose::{Class, Quick};
use crate::lesson::Lesson;
use crate::problem::{Report, Result};
use crate::typeset::{Document, Geometry, Style};

impl Builder {
    /// A lesson's first sheet, which `change` may alter, and how it comes out.
    fn sheet(
        &self,
        lesson: &Lesson,
        change: impl Fn(&mut Document),
        report: &mut Report,
    ) -> Option<Printed> {
        let class = Class::lettered(1);
        let job = self.choose(slice::from_ref(lesson), None, &class, report)?;
        let job = Job { product: Product::LoneSheet, ..job };

        let mut document = report.keep(job.documents(&self.bench))?.pop()?;
        change(&mut document);
        self.printer()
            .one(&document)
            .map_err(|fault| report.extend(faults::explain(fault, &job)))
            .ok()
    }

    /// A lesson's first sheet alone, as one file.
    pub fn make_sheet(&self, lesson: &Lesson, report: &mut Report) -> Option<Vec<u8>> {
        Some(self.sheet(lesson, |_| (), report)?.outputs.swap_remove(0).bytes)
    }
}

/// Composes a lesson that fits on two sides.
///
/// It is measured with the built-in templates on paper a little smaller than both A4 and
/// Letter, since paper, language, print size and templates must never change the
/// questions.
pub fn quick_lesson(quick: &Quick) -> Result<Lesson> {
    let builder = Builder::new(Options { format: Format::Json, ..Options::default() })?;
    let style = Style {
        tight: true,
        ..Style::new(Geometry::cut(210.0, 277.0), quick.ages.band(), None, false)
    };
    let measure = |document: &mut Document| {
        (document.copies[0].handouts[0].1, document.is_fitted) = (style, false)
    };

    quick.lesson(&builder.bench, |trial| {
        // A trial that fails is cut down. If that does not cure it, the build says why.
        let sheet = builder.sheet(trial, measure, &mut Report::default())?;
        Some(sheet.layouts[0].pages)
    })
}
