//! A finished build, and what happens to the files that it replaces.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::answers::{self, SheetCode};
use super::files::{self, Output};
use super::job::Job;
use super::options::Format;
use super::printer::Printed;
use super::product::{BOOKS, SHEETS};
use crate::compose::Version;
use crate::paper::Paper;
use crate::problem::{Problem, Report};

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
    pub is_pack: bool,
    pub paper: Paper,
    pub format: Format,
}

impl Made {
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
                .collect(),
            sheets: job.versions.iter().flatten().map(sheet).collect(),
            lessons: job.lessons.len(),
            pupils: job.class.has_roster().then_some(job.recipients.len()),
            is_pack: job.pack.is_some(),
            paper: job.style(0, None).paper,
            format: job.options.format,
        }
    }

    /// Writes the files into their own folder under `out`, and returns that folder.
    pub fn write(&self, out: &Path, report: &mut Report) -> Option<PathBuf> {
        let folder = out.join(&self.name);
        let earlier =
            answers::sheets(&fs::read(folder.join(answers::FILE)).unwrap_or_default());
        report.keep(files::replace(
            &folder,
            &self.outputs,
            &self.surplus_pages(&folder),
        ))?;

        let codes: BTreeMap<_, _> = self
            .sheets
            .iter()
            .map(|new| ((&new.lesson, &new.version), &new.code))
            .collect();
        let is_replaced = |old: &&SheetCode| {
            codes
                .get(&(&old.lesson, &old.version))
                .is_some_and(|new| **new != old.code)
        };
        if let Some(SheetCode { lesson, code, .. }) = earlier.iter().find(is_replaced) {
            let warning = Problem::warning(format!(
                "the questions differ from those of sheet {code} of {lesson}, which these files replace"
            ));
            let is_stale = self.format != Format::Pdf
                && folder.join(format!("{}.pdf", self.documents()[0])).exists();
            report.add(warning.hint(if is_stale {
                "the PDFs in this folder were not rebuilt, so they still have the earlier questions"
            } else {
                "copies printed earlier need the earlier key: match the codes in the footers"
            }));
        }
        Some(folder)
    }

    fn documents(&self) -> &'static [&'static str] {
        if self.is_pack { &BOOKS } else { &SHEETS }
    }

    /// Pictures of pages that an earlier build had and this one does not.
    fn surplus_pages(&self, folder: &Path) -> Vec<String> {
        let is_picture = matches!(self.format, Format::Png | Format::Svg);
        let pages = |document: &'static &str| {
            let names = (1..)
                .map(move |page| format!("{document}-{page}.{}", self.format.ending()));
            names.take_while(|name| is_picture && folder.join(name).is_file())
        };
        self.documents()
            .iter()
            .flat_map(pages)
            .filter(|name| self.outputs.iter().all(|output| output.name != *name))
            .collect()
    }
}
