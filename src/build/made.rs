//! A finished build, and how it differs from an earlier one.

use std::collections::BTreeMap;

use super::answers::{self, SheetCode};
use super::job::Job;
use super::options::Format;
use super::output::Output;
use super::printer::Printed;
use super::product::Product;
use super::reprint;
use crate::compose::Version;
use crate::paper::Paper;

/// The files of a lesson or a pack, made but not yet written.
pub struct Made {
    pub name: String,
    pub outputs: Vec<Output>,
    /// One for each lesson of each version.
    pub sheets: Vec<SheetCode>,
    pub lessons: usize,
    /// How many pages each copy has, if they were laid out.
    pub copies: Vec<usize>,
    /// How many pupils the roster has, if there is one.
    pub pupils: Option<usize>,
    pub product: Product,
    pub paper: Paper,
    pub format: Format,
}

impl Made {
    /// The name of the output that says which sheets a build had.
    pub const ANSWERS: &str = answers::FILE;

    pub(super) fn new(job: &Job<'_>, printed: Vec<Printed>, answers: Output) -> Self {
        let sheet = |Version { lesson, audience, code, .. }: &Version<'_>| SheetCode {
            lesson: lesson.name.clone(),
            version: audience.name.clone(),
            code: code.clone(),
        };
        Self {
            name: job.pack.map_or(&job.lessons[0].name, |pack| &pack.name).clone(),
            copies: printed
                .iter()
                .take(1)
                .flat_map(|pupils| &pupils.layouts)
                .map(|layout| layout.pages)
                .collect(),
            outputs: printed
                .into_iter()
                .flat_map(|document| document.outputs)
                .chain([answers])
                .chain(reprint::outputs(job))
                .collect(),
            sheets: job.versions.iter().flatten().map(sheet).collect(),
            lessons: job.lessons.len(),
            pupils: job.class.has_roster().then_some(job.recipients.len()),
            product: job.product,
            paper: job.paper(0),
            format: job.options.format,
        }
    }

    /// The first sheet of an earlier `answers.json` whose questions are different now.
    pub fn first_changed(&self, earlier_answers: &[u8]) -> Option<SheetCode> {
        let codes: BTreeMap<_, _> = self
            .sheets
            .iter()
            .map(|new| ((new.lesson.as_str(), new.version.as_str()), &new.code))
            .collect();
        answers::sheets(earlier_answers).into_iter().find(|old| {
            let code = codes.get(&(old.lesson.as_str(), old.version.as_str()));
            code.is_some_and(|code| **code != old.code)
        })
    }
}
