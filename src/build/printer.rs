//! Typesets a build's documents side by side.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::job::{Documents, Job};
use super::output::Output;
use super::{Format, answers, faults};
use crate::compose;
use crate::problem::{Problem, Report};
use crate::progress::Progress;
use crate::typeset::{Document, Fault, Layout, Pages, Press, PrintedCopy};
use crate::workers;

pub struct Printer<'a> {
    pub press: &'a Press,
    pub format: Format,
    pub progress: &'a Progress,
}

/// A document's files.
pub struct Printed {
    pub outputs: Vec<Output>,
    /// One for each booklet.
    pub layouts: Vec<Arc<Layout>>,
    borrowed: BTreeSet<char>,
}

impl Printer<'_> {
    /// Makes the pupils' document, then the keys with the same layout, and all else meanwhile.
    pub fn print(
        &self,
        job: &Job<'_>,
        documents: Documents,
        report: &mut Report,
    ) -> Option<(Vec<Printed>, Output)> {
        let Documents { mut pupils, mut keys, guide } = documents;
        let meanwhile =
            || (guide.as_ref().map(|guide| self.one(guide)), answers::output(job));
        let mut warnings = Vec::new();
        let (results, answers) = std::thread::scope(|scope| {
            let meanwhile = workers::spawn(scope, &meanwhile);
            let mut results = match self.press.typeset(&pupils, self.progress) {
                Ok(pages) => {
                    match_gaps(&mut keys, job, &pupils, &pages.layouts);
                    warnings = leaks(job, &pupils, &pages.layouts);
                    // Writing the PDF needs the memory.
                    pupils.copies = Vec::new();
                    self.progress.begin("writing the pages", 0);
                    <[_; 2]>::from(workers::both(
                        || self.export(&pupils, &pages),
                        || self.one(&keys),
                    ))
                    .into()
                }
                Err(fault) => vec![Err(fault)],
            };
            let (guide, answers) = meanwhile();
            results.extend(guide);
            (results, answers)
        });
        let keep = |result: Result<Printed, Fault>| {
            result
                .map_err(|fault| report.extend(faults::explain(fault, job)))
                .ok()
        };
        let printed: Vec<Printed> = results
            .into_iter()
            .map(keep)
            .collect::<Vec<_>>()
            .into_iter()
            .collect::<Option<_>>()?;
        let borrowed = printed
            .iter()
            .flat_map(|document| document.borrowed.iter().copied())
            .collect();
        report.extend(faults::borrowed(&borrowed, job));
        report.extend(warnings);
        Some((printed, answers))
    }

    pub fn one(&self, document: &Document) -> Result<Printed, Fault> {
        let pages = self.press.typeset(document, &Progress::default())?;
        workers::map(1, |_| self.export(document, &pages)).swap_remove(0)
    }

    fn export(
        &self,
        Document { name, .. }: &Document,
        pages: &Pages,
    ) -> Result<Printed, Fault> {
        let numbered = |pictures: Vec<Vec<u8>>| {
            let output = |(page, bytes)| Output {
                name: format!("{name}-{page}.{}", self.format.ending()),
                bytes,
                pages: None,
            };
            (1_usize..).zip(pictures).map(output).collect()
        };
        let count = pages.layouts.iter().map(|layout| layout.pages).sum();
        let outputs = match self.format {
            Format::Pdf => {
                vec![Output {
                    name: format!("{name}.pdf"),
                    bytes: pages.pdf()?,
                    pages: Some(count),
                }]
            }
            Format::Png => numbered(pages.pngs()?),
            Format::Svg => numbered(pages.svgs()),
            Format::Json => Vec::new(),
        };
        Ok(Printed {
            outputs,
            layouts: pages.layouts.clone(),
            borrowed: pages.borrowed.clone(),
        })
    }
}

/// Narrows the gaps of each key whose sheet has narrow ones, so that the answers are in the same places.
fn match_gaps(
    keys: &mut Document,
    job: &Job<'_>,
    pupils: &Document,
    layouts: &[Arc<Layout>],
) {
    for (key, style) in keys.copies.iter_mut().flat_map(|booklet| &mut booklet.handouts) {
        let Some(audience) = key.key_to else { continue };
        let is_tight = |(copy, booklet): (usize, &PrintedCopy)| {
            let is_alike = job.recipients[copy].audience == audience
                && booklet.words.language == job.words.language;
            let sheet = booklet.handouts.iter().position(|(sheet, own)| {
                is_alike && sheet.lesson == key.lesson && own == style
            })?;
            Some(layouts[copy].tight[sheet])
        };
        style.tight =
            pupils.copies.iter().enumerate().find_map(is_tight).unwrap_or(false);
    }
}

/// Copies leak alike, so the first that does speaks for them all.
fn leaks(job: &Job<'_>, pupils: &Document, layouts: &[Arc<Layout>]) -> Vec<Problem> {
    let of_copy = |(copy, booklet): (usize, &PrintedCopy)| {
        let pages = |lesson: usize, activity: usize| -> RangeInclusive<usize> {
            let edges = layouts[copy]
                .edges
                .iter()
                .filter(|edge| edge.activity == Some(activity));
            let edges = edges.filter(|edge| {
                booklet
                    .handouts
                    .get(edge.handout)
                    .is_some_and(|(sheet, _)| sheet.lesson == Some(lesson))
            });
            let mut pages = edges.map(|edge| edge.page);
            pages.clone().next().unwrap_or(0)..=pages.next_back().unwrap_or(0)
        };
        compose::leaks(&job.versions[job.recipients[copy].audience], pages)
    };
    pupils
        .copies
        .iter()
        .enumerate()
        .map(of_copy)
        .find(|leaks| !leaks.is_empty())
        .unwrap_or_default()
}
