//! One document through the press: sorted into what its copies share, laid out, and stamped.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value as Json, json};
use typst::layout::Frame;
use typst_layout::PagedDocument;

use super::data::CopyData;
use super::fit::fit;
use super::inserts::{Fingerprint, Insert, Slots, fingerprint};
use super::stamp::{self, Master, Stamp};
use super::{Compiled, Document, Fault, Layout, Origin, Pages, Press, PrintedCopy};
use crate::problem::Problem;
use crate::progress::Progress;
use crate::sheet::Handout;
use crate::workers;

/// How many inserts one run of Typst sets. It is fixed, so that no thread changes the outcome.
const BATCH: usize = 48;

pub struct Run<'a> {
    pub press: &'a Press,
    pub document: &'a Document,
    pub progress: &'a Progress,
}

/// A booklet, taken apart.
struct Parts<'a> {
    booklet: &'a PrintedCopy,
    /// Its pages with the slots empty. Booklets that are alike have the same.
    master: (Fingerprint, Arc<Json>),
    inserts: Vec<Arc<Insert>>,
    bookmarks: Vec<String>,
}

/// What has been laid out so far.
#[derive(Default)]
struct Stock {
    masters: FxHashMap<Fingerprint, (Master, Arc<Layout>)>,
    inserts: FxHashMap<Fingerprint, Frame>,
    borrowed: BTreeSet<char>,
}

impl<'a> Run<'a> {
    pub fn pages(&self) -> Result<Pages, Fault> {
        let known = Mutex::default();
        let copies = &self.document.copies;
        let parts = self.each("drawing", copies.len(), |index| {
            self.take_apart(&copies[index], &known)
        })?;
        let stock = self.lay_out(&parts)?;
        let copies = self.each("collating", parts.len(), |copy| {
            let Parts { master, inserts, bookmarks, .. } = &parts[copy];
            let inserts =
                inserts.iter().map(|insert| &stock.inserts[&insert.print]).collect();
            Ok(Stamp {
                master: &stock.masters[&master.0].0,
                copy,
                inserts,
                bookmarks,
                is_one_of_many: parts.len() > 1,
            }
            .pages())
        })?;
        let mut info = stock.masters[&parts[0].master.0].0.info.clone();
        info.title = Some(self.document.title.as_str().into());
        Ok(Pages {
            document: PagedDocument::new(copies.into_iter().flatten().collect(), info),
            layouts: parts
                .iter()
                .map(|parts| Arc::clone(&stock.masters[&parts.master.0].1))
                .collect(),
            borrowed: stock.borrowed,
        })
    }

    fn each<T: Send>(
        &self,
        doing: &'static str,
        count: usize,
        work: impl Fn(usize) -> Result<T, Fault> + Sync,
    ) -> Result<Vec<T>, Fault> {
        self.progress.begin(doing, count);
        workers::map(count, |index| work(index).inspect(|_| self.progress.step()))
            .into_iter()
            .collect()
    }

    fn take_apart(
        &self,
        booklet: &'a PrintedCopy,
        known: &Mutex<FxHashMap<Fingerprint, Arc<Json>>>,
    ) -> Result<Parts<'a>, Fault> {
        let (Press { templates, drawn, .. }, words) = (self.press, &*booklet.words);
        let copy = CopyData { words, templates, drawn, slots: Slots::default() };
        let mut handouts = Vec::new();
        for (handout, style) in &booklet.handouts {
            let fault = |(problem, activity)| {
                Fault::Problem(problem, Origin { lesson: handout.lesson, activity })
            };
            handouts.push(copy.handout(handout, *style).map_err(fault)?);
        }
        let mut data = json!({"language": words.language, "words": copy.page_words(booklet.handouts[0].1)});
        data["handouts"] = handouts.into();
        let bookmarks = booklet
            .handouts
            .iter()
            .map(|(handout, _)| words.plain(&handout.bookmark))
            .collect();
        words.check()?;
        let print = fingerprint(&data);
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        let master =
            (print, Arc::clone(known.entry(print).or_insert_with(|| Arc::new(data))));
        Ok(Parts {
            booklet,
            master,
            inserts: copy.slots.0.into_inner(),
            bookmarks,
        })
    }

    /// Lays out each different master and each different insert, once.
    fn lay_out(&self, parts: &[Parts<'_>]) -> Result<Stock, Fault> {
        let mut seen = FxHashSet::default();
        let masters: Vec<&Parts<'_>> =
            parts.iter().filter(|parts| seen.insert(parts.master.0)).collect();
        let inserts = parts
            .iter()
            .flat_map(|parts| &parts.inserts)
            .filter(|insert| seen.insert(insert.print));
        let inserts: Vec<&Arc<Insert>> = inserts.collect();
        let batches: Vec<&[&Arc<Insert>]> = inserts.chunks(BATCH).collect();
        let shares =
            self.each(
                "laying out",
                masters.len() + batches.len(),
                |index| match masters.get(index) {
                    Some(parts) => self.master(parts),
                    None => self.batch(batches[index - masters.len()]),
                },
            )?;
        Ok(shares.into_iter().fold(Stock::default(), |mut all, share| {
            all.masters.extend(share.masters);
            all.inserts.extend(share.inserts);
            all.borrowed.extend(share.borrowed);
            all
        }))
    }

    fn master(
        &self,
        Parts { booklet, master: (print, data), .. }: &Parts<'_>,
    ) -> Result<Stock, Fault> {
        let handouts: Vec<&Handout> =
            booklet.handouts.iter().map(|(handout, _)| handout).collect();
        let lay_out = |tight: &[bool]| {
            let mut data = Json::clone(data);
            for index in (0..tight.len()).filter(|&index| tight[index]) {
                data["handouts"][index]["style"]["tight"] = true.into();
            }
            self.press.compile(self.document.name, &data, &handouts)
        };
        let (Compiled { document, edges, borrowed }, tight) = if self.document.is_fitted {
            fit(&handouts, lay_out, |proof| &proof.edges)?
        } else {
            (lay_out(&[])?, vec![false; handouts.len()])
        };
        let layout = Arc::new(Layout { pages: document.pages().len(), edges, tight });
        Ok(Stock {
            masters: [(*print, (Master::new(&document), layout))].into_iter().collect(),
            borrowed,
            ..Stock::default()
        })
    }

    fn batch(&self, inserts: &[&Arc<Insert>]) -> Result<Stock, Fault> {
        let data = json!({"inserts": inserts.iter().map(|insert| &insert.data).collect::<Vec<_>>()});
        let Compiled { document, borrowed, .. } =
            self.press.compile("inserts", &data, &[])?;
        let frames = stamp::inserts(&document);
        if frames.len() != inserts.len() {
            let problem = Problem::error(
                "the template inserts.typ does not make one block for each insert",
            );
            return Err(problem
                .hint("each must have the label `<margin>`, as in the built-in one")
                .into());
        }
        let inserts = inserts.iter().map(|insert| insert.print).zip(frames).collect();
        Ok(Stock { inserts, borrowed, ..Stock::default() })
    }
}
