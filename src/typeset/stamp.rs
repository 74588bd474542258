//! Makes one copy from pages that were laid out for many, by setting its inserts in their
//! slots. All the rest of the pages is shared among the copies.
//!
//! This edits Typst's frames, and so assumes things that Typst does not promise. They
//! would break without a compile error, so check each when Typst is upgraded:
//!
//! 1. A labelled block becomes a group with that label, even if it is empty. A group's
//!    frame can be replaced by another of the same size, from another document.
//! 2. The PDF writer builds its structure tree from the order of the tags in the frames.
//!    It looks up by location only headings, and the parents of groups that are continued
//!    or placed elsewhere. All other locations may repeat, from copy to copy.
//! 3. A tag that is not `introspectable` is still written to the structure tree, and one
//!    that is not `tagged` serves only the layout.
//! 4. The bookmarks are the introspectable headings, each named by its `body`.
//! 5. A link to a location that cannot be found goes, with no warning, to the top of the
//!    first page. A link to a position needs no looking up.
//! 6. A page's `number` is not used to find it: only its place in the document is.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use typst::foundations::Content;
use typst::introspection::{Location, Tag};
use typst::layout::{Frame, FrameItem, GroupItem};
use typst::model::{Destination, Document as _, DocumentInfo, HeadingElem};
use typst::text::TextElem;
use typst_layout::{Page, PagedDocument};

use super::labels::{Meaning, meaning};

/// Pages whose slots are empty.
pub struct Master {
    pages: Vec<Page>,
    pub info: DocumentInfo,
    survey: Survey,
}

/// What a master has that each copy must make its own.
#[derive(Default)]
struct Survey {
    /// The locations that the PDF writer looks up.
    sought: FxHashSet<Location>,
    /// The numbers of the slots.
    slots: BTreeSet<usize>,
}

impl Master {
    /// Makes a laid-out document ready to be stamped.
    pub fn new(document: &PagedDocument) -> Self {
        let mut pages = document.pages().to_vec();
        let mut survey = Survey::default();
        for page in &mut pages {
            prepare(&mut page.frame, document, &mut survey);
        }
        Self { pages, info: document.info().clone(), survey }
    }

    /// The numbers of the slots that its template placed.
    pub fn slots(&self) -> &BTreeSet<usize> {
        &self.survey.slots
    }

    /// Whether a frame differs among the copies. One that does not is never cloned.
    fn varies(&self, frame: &Frame) -> bool {
        frame.items().any(|(_, item)| match item {
            FrameItem::Group(group) => {
                group.parent.is_some()
                    || slot_of(group).is_some()
                    || self.varies(&group.frame)
            }
            FrameItem::Tag(tag) => self.survey.sought.contains(&tag.location()),
            FrameItem::Link(Destination::Position(_), _) => true,
            _ => false,
        })
    }
}

/// Takes out the tags that served only the layout, points each link at a position while
/// `document` can still find its target, and notes what varies.
fn prepare(frame: &mut Frame, document: &PagedDocument, survey: &mut Survey) {
    frame.retain(|item| match item {
        FrameItem::Group(group) => {
            if let Some(parent) = group.parent {
                survey.sought.insert(parent.location);
            }
            if let Some(slot) = slot_of(group) {
                survey.slots.insert(slot);
            }
            prepare(&mut group.frame, document, survey);
            true
        }
        FrameItem::Tag(tag) => {
            if matches!(tag, Tag::Start(element, _) if element.is::<HeadingElem>()) {
                survey.sought.insert(tag.location());
            }
            let (Tag::Start(_, flags) | Tag::End(_, _, flags)) = tag;
            flags.introspectable = false;
            flags.tagged
        }
        FrameItem::Link(destination, _) => {
            if let Destination::Location(target) = destination
                && let Some(position) = document.introspector().position(*target)
            {
                *destination = Destination::Position(position);
            }
            true
        }
        _ => true,
    });
}

/// All that makes one copy from a master.
pub struct Stamp<'a> {
    pub master: &'a Master,
    /// Which copy of its document this is.
    pub copy: usize,
    /// How many pages the earlier copies have.
    pub pages_before: usize,
    /// One for each slot.
    pub inserts: Vec<&'a Frame>,
    /// One for each handout.
    pub bookmarks: &'a [String],
    /// Whether it has only its first bookmark, as each of many copies should.
    pub is_one_of_many: bool,
}

impl Stamp<'_> {
    /// The copy's finished pages.
    pub fn pages(&self) -> Vec<Page> {
        let mut pages = self.master.pages.clone();
        for page in &mut pages {
            self.fill(&mut page.frame);
        }
        pages
    }

    fn fill(&self, frame: &mut Frame) {
        if !self.master.varies(frame) {
            return;
        }
        // Nothing is dropped: `retain` is the only way to change a frame's items.
        frame.retain(|item| {
            match item {
                FrameItem::Group(group) => self.fill_group(group),
                FrameItem::Tag(tag) => self.relocate(tag),
                FrameItem::Link(Destination::Position(target), _) => {
                    target.page = target.page.saturating_add(self.pages_before);
                }
                _ => {}
            }
            true
        });
    }

    fn fill_group(&self, group: &mut GroupItem) {
        if let Some(parent) = &mut group.parent {
            parent.location = parent.location.variant(self.copy);
        }
        match slot_of(group).and_then(|slot| self.inserts.get(slot)) {
            Some(&insert) => group.frame = insert.clone(),
            None => self.fill(&mut group.frame),
        }
    }

    /// Gives a tag a location that no other copy has, if it will be looked up.
    fn relocate(&self, tag: &mut Tag) {
        if !self.master.survey.sought.contains(&tag.location()) {
            return;
        }
        let own = tag.location().variant(self.copy);
        match tag {
            Tag::Start(element, flags) => {
                element.set_location(own);
                flags.introspectable = self.bookmark(element);
            }
            Tag::End(location, ..) => *location = own,
        }
    }

    /// Gives a handout's title its bookmark, and says whether an element belongs among
    /// the bookmarks.
    fn bookmark(&self, element: &mut Content) -> bool {
        let meaning = meaning(element.label());
        let Some(heading) = element.to_packed_mut::<HeadingElem>() else { return false };
        if let Some(Meaning::Title(handout)) = meaning
            && let Some(bookmark) = self.bookmarks.get(handout)
        {
            heading.body = TextElem::packed(bookmark.as_str());
        }
        !self.is_one_of_many || meaning == Some(Meaning::Title(0))
    }
}

/// The number of the slot that a group is, if it is one.
fn slot_of(group: &GroupItem) -> Option<usize> {
    match meaning(group.label)? {
        Meaning::Slot(slot) => Some(slot),
        _ => None,
    }
}

/// The frames of the inserts that a document of them holds, in order.
pub fn inserts(document: &PagedDocument) -> Vec<Frame> {
    let mut inserts = Vec::new();
    for page in document.pages() {
        gather_inserts(&page.frame, &mut inserts);
    }
    for insert in &mut inserts {
        prepare(insert, document, &mut Survey::default());
    }
    inserts
}

fn gather_inserts(frame: &Frame, inserts: &mut Vec<Frame>) {
    for (_, item) in frame.items() {
        let FrameItem::Group(group) = item else { continue };
        match meaning(group.label) {
            // A school's copy of release 0.1's inserts.typ labels each one `margin`.
            Some(Meaning::Insert | Meaning::Margin) => inserts.push(group.frame.clone()),
            _ => gather_inserts(&group.frame, inserts),
        }
    }
}
