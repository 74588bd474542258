//! A lesson's first sheet alone, to print as a chart.

use std::slice;

use super::builder::Builder;
use super::faults;
use super::job::Job;
use super::product::Product;
use crate::compose::Class;
use crate::lesson::Lesson;
use crate::problem::Report;

impl Builder {
    /// A lesson's first sheet alone, as one file.
    pub fn make_sheet(&self, lesson: &Lesson, report: &mut Report) -> Option<Vec<u8>> {
        let class = Class::lettered(1);
        let job = self.choose(slice::from_ref(lesson), None, &class, report)?;
        let job = Job { product: Product::LoneSheet, ..job };

        let document = report.keep(job.documents(&self.bench))?.pop()?;
        let printed = self.printer().one(&document);
        let mut printed = printed
            .map_err(|fault| report.extend(faults::explain(fault, &job)))
            .ok()?;
        Some(printed.outputs.swap_remove(0).bytes)
    }
}
