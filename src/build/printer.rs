//! Typesets a build's documents side by side, and writes each in the format asked for.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, PoisonError};
use std::{mem, thread};

use super::job::Job;
use super::options::Format;
use super::output::Output;
use super::{answers, faults};
use crate::problem::{Problem, Report};
use crate::progress::Progress;
use crate::typeset::{Document, Fault, Layout, Pages, Press, PrintedCopy};
use crate::{compose, workers};

/// Turns documents into files.
pub struct Printer<'a> {
    pub press: &'a Press,
    pub format: Format,
    pub progress: &'a Progress,
}

/// A document's files, and what was learnt in making them.
pub struct Printed {
    pub outputs: Vec<Output>,
    /// One for each copy.
    pub layouts: Vec<Arc<Layout>>,
    borrowed: BTreeSet<char>,
    warnings: Report,
    leaks: Vec<Problem>,
}

/// A document, and those that must wait for its layout because they are its keys.
struct Chain {
    leader: Document,
    keys: Vec<Document>,
}

impl Printer<'_> {
    /// Prints some documents, each key after the one that it follows, and `answers.json`.
    /// The first is the one whose progress is shown. All else is made meanwhile.
    pub fn print(
        &self,
        job: &Job<'_>,
        documents: Vec<Document>,
        report: &mut Report,
    ) -> Option<(Vec<Printed>, Output)> {
        let mut chains = chains(documents).into_iter();
        let first = chains.next()?;

        // The lock only hands the chains over, since a worker's task cannot own them.
        let others = Mutex::new(chains);
        let print_others = || {
            let mut results = Vec::new();
            for chain in &mut *others.lock().unwrap_or_else(PoisonError::into_inner) {
                results.extend(self.chain(job, chain, &Progress::default()));
            }
            (results, answers::output(job))
        };
        let (results, answers) = thread::scope(|scope| {
            let wait_for_others = workers::spawn(scope, &print_others);
            let mut results = self.chain(job, first, self.progress);
            let (other_results, answers) = wait_for_others();
            results.extend(other_results);
            (results, answers)
        });

        let count = results.len();
        let mut printed = Vec::new();
        for result in results {
            match result {
                Ok(document) => printed.push(document),
                Err(fault) => report.extend(faults::explain(fault, job)),
            }
        }
        if printed.len() < count {
            return None;
        }
        warn(job, &mut printed, report);
        Some((printed, answers))
    }

    /// Prints one document, with no regard to any other.
    pub fn one(&self, document: &Document) -> Result<Printed, Fault> {
        let pages = self.press.typeset(document, &Progress::default())?;

        // The PDF writer needs a worker's large stack.
        let export = || self.export(document.name, &pages);
        thread::scope(|scope| workers::spawn(scope, &export)())
    }

    /// Lays out a chain's leader, and then makes its keys while the leader is written.
    fn chain(
        &self,
        job: &Job<'_>,
        chain: Chain,
        progress: &Progress,
    ) -> Vec<Result<Printed, Fault>> {
        let Chain { leader, mut keys } = chain;
        let pages = match self.press.typeset(&leader, progress) {
            Ok(pages) => pages,
            Err(fault) => return vec![Err(fault)],
        };
        for key in &mut keys {
            match_gaps(key, job, &leader, &pages.layouts);
        }
        // What has no key asks no questions, and so can give none away.
        let leaks = if keys.is_empty() {
            Vec::new()
        } else {
            leaks(job, &leader, &pages.layouts)
        };

        // Writing the PDF needs the memory.
        let name = leader.name;
        drop(leader);

        progress.begin("writing the pages", 0);
        let (printed, printed_keys) = workers::both(
            || self.export(name, &pages),
            || keys.iter().map(|key| self.one(key)).collect::<Vec<_>>(),
        );
        let mut results = vec![printed.map(|printed| Printed { leaks, ..printed })];
        results.extend(printed_keys);
        results
    }

    fn export(&self, name: &str, pages: &Pages) -> Result<Printed, Fault> {
        let ending = self.format.ending();
        let numbered = |pictures: Vec<Vec<u8>>| {
            let output = |(index, bytes): (usize, _)| {
                let name = format!("{name}-{}.{ending}", index + 1);
                Output { name, bytes, pages: None }
            };
            pictures.into_iter().enumerate().map(output).collect()
        };
        let outputs = match self.format {
            Format::Pdf => vec![Output {
                name: format!("{name}.{ending}"),
                bytes: pages.pdf()?,
                pages: Some(pages.layouts.iter().map(|layout| layout.pages).sum()),
            }],
            Format::Png => numbered(pages.pngs()?),
            Format::Svg => numbered(pages.svgs()),
            Format::Json => Vec::new(),
        };
        Ok(Printed {
            outputs,
            layouts: pages.layouts.clone(),
            borrowed: pages.borrowed.clone(),
            warnings: pages.warnings.clone(),
            leaks: Vec::new(),
        })
    }
}

/// Puts each key with the earlier document that it follows.
fn chains(documents: Vec<Document>) -> Vec<Chain> {
    let mut chains: Vec<Chain> = Vec::new();
    for document in documents {
        match chains
            .iter_mut()
            .find(|chain| document.follows == Some(chain.leader.name))
        {
            Some(chain) => chain.keys.push(document),
            None => chains.push(Chain { leader: document, keys: Vec::new() }),
        }
    }
    chains
}

/// Gives each warning once, however many of the documents have cause for it.
fn warn(job: &Job<'_>, printed: &mut [Printed], report: &mut Report) {
    let mut borrowed = BTreeSet::new();
    let mut leaks = Vec::new();
    for document in printed {
        borrowed.append(&mut document.borrowed);
        report.absorb(mem::take(&mut document.warnings));
        leaks.extend(mem::take(&mut document.leaks));
    }
    report.extend(faults::borrowed(&borrowed, job));
    report.extend(leaks);
}

/// Narrows the gaps of each key whose sheet has narrow ones, so that the answers are in
/// the same places.
fn match_gaps(
    keys: &mut Document,
    job: &Job<'_>,
    sheets: &Document,
    layouts: &[Arc<Layout>],
) {
    for (key, style) in keys.copies.iter_mut().flat_map(|copy| &mut copy.handouts) {
        let Some(audience) = key.key_to else { continue };

        // Its sheet is the first with its questions, its language and its style.
        for (index, copy) in sheets.copies.iter().enumerate() {
            if job.recipients[index].audience != audience
                || copy.words.language != job.words.language
            {
                continue;
            }
            let sheet = copy.handouts.iter().position(|(sheet, sheet_style)| {
                sheet.lesson == key.lesson && sheet_style == style
            });
            if let Some(sheet) = sheet {
                style.tight = layouts[index].tight[sheet];
                break;
            }
        }
    }
}

/// Warnings of where a sheet gives an answer away. Copies leak alike, so the first that
/// does speaks for them all.
fn leaks(job: &Job<'_>, sheets: &Document, layouts: &[Arc<Layout>]) -> Vec<Problem> {
    for (index, copy) in sheets.copies.iter().enumerate() {
        let versions = &job.versions[job.recipients[index].audience];
        let leaks = compose::leaks(versions, |lesson, activity| {
            pages_of(copy, &layouts[index], lesson, activity)
        });
        if !leaks.is_empty() {
            return leaks;
        }
    }
    Vec::new()
}

/// The pages of a copy that one of a lesson's activities is on.
fn pages_of(
    copy: &PrintedCopy,
    layout: &Layout,
    lesson: usize,
    activity: usize,
) -> RangeInclusive<usize> {
    let lesson_of = |handout: usize| copy.handouts.get(handout)?.0.lesson;
    let mut pages = layout
        .edges
        .iter()
        .filter(|edge| edge.activity == Some(activity))
        .filter(|edge| lesson_of(edge.handout) == Some(lesson))
        .map(|edge| edge.page);
    let first = pages.next().unwrap_or(0);
    first..=pages.next_back().unwrap_or(first)
}
