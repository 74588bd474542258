//! Makes one copy from pages that were laid out for many, by setting its inserts in their slots.
//! All the rest of the pages is shared among the copies.

use rustc_hash::FxHashSet;
use typst::foundations::{Content, Label};
use typst::introspection::{Location, Tag};
use typst::layout::{Frame, FrameItem};
use typst::model::{Document, DocumentInfo, HeadingElem};
use typst::text::TextElem;
use typst_layout::{Page, PagedDocument};

/// Pages whose slots are empty.
pub struct Master {
    pages: Vec<Page>,
    pub info: DocumentInfo,
    /// What a PDF finds by its location, so that each copy needs its own: headings, for the
    /// bookmarks, and the parents of what is continued on another page.
    sought: FxHashSet<Location>,
}

impl Master {
    pub fn new(document: &PagedDocument) -> Self {
        let (mut pages, mut sought) = (document.pages().to_vec(), FxHashSet::default());
        pages.iter_mut().for_each(|page| strip(&mut page.frame, &mut sought));
        Self { pages, info: document.info().clone(), sought }
    }

    fn varies(&self, frame: &Frame) -> bool {
        frame.items().any(|(_, item)| match item {
            FrameItem::Group(group) => {
                group.parent.is_some()
                    || numbered(group.label, "slot-").is_some()
                    || self.varies(&group.frame)
            }
            FrameItem::Tag(tag) => self.sought.contains(&tag.location()),
            _ => false,
        })
    }
}

/// Takes out the marks that served only the layout, and notes what will be `sought`.
fn strip(frame: &mut Frame, sought: &mut FxHashSet<Location>) {
    frame.retain(|item| match item {
        FrameItem::Group(group) => {
            sought.extend(group.parent.map(|parent| parent.location));
            strip(&mut group.frame, sought);
            true
        }
        FrameItem::Tag(tag) => {
            if matches!(tag, Tag::Start(element, _) if element.is::<HeadingElem>()) {
                sought.insert(tag.location());
            }
            let (Tag::Start(_, flags) | Tag::End(_, _, flags)) = tag;
            flags.introspectable = false;
            flags.tagged
        }
        _ => true,
    });
}

pub struct Stamp<'a> {
    pub master: &'a Master,
    /// Which copy of its document this is.
    pub copy: usize,
    /// One for each slot.
    pub inserts: Vec<&'a Frame>,
    /// One for each handout.
    pub bookmarks: &'a [String],
    /// Whether it has only its first bookmark, as each of many copies should.
    pub is_one_of_many: bool,
}

impl Stamp<'_> {
    pub fn pages(&self) -> Vec<Page> {
        let mut pages = self.master.pages.clone();
        pages.iter_mut().for_each(|page| self.fill(&mut page.frame));
        pages
    }

    fn fill(&self, frame: &mut Frame) {
        if !self.master.varies(frame) {
            return;
        }
        frame.retain(|item| {
            match item {
                FrameItem::Group(group) => {
                    group.parent.iter_mut().for_each(|parent| {
                        parent.location = parent.location.variant(self.copy)
                    });
                    match numbered(group.label, "slot-")
                        .and_then(|slot| self.inserts.get(slot))
                    {
                        Some(&insert) => group.frame = insert.clone(),
                        None => self.fill(&mut group.frame),
                    }
                }
                FrameItem::Tag(tag) if self.master.sought.contains(&tag.location()) => {
                    self.renew(tag)
                }
                _ => {}
            }
            true
        });
    }

    fn renew(&self, tag: &mut Tag) {
        let own = tag.location().variant(self.copy);
        match tag {
            Tag::Start(element, flags) => {
                element.set_location(own);
                flags.introspectable = self.bookmark(element);
            }
            Tag::End(location, ..) => *location = own,
        }
    }

    /// Gives a handout's title its bookmark, and says whether an element belongs in the outline.
    fn bookmark(&self, element: &mut Content) -> bool {
        let handout = numbered(element.label(), "title-");
        let Some(heading) = element.to_packed_mut::<HeadingElem>() else { return false };
        if let Some(bookmark) = handout.and_then(|handout| self.bookmarks.get(handout)) {
            heading.body = TextElem::packed(bookmark.as_str());
        }
        !self.is_one_of_many || handout == Some(0)
    }
}

/// The number in a label such as `slot-3`.
fn numbered(label: Option<Label>, prefix: &str) -> Option<usize> {
    label?.resolve().strip_prefix(prefix)?.parse().ok()
}

/// The frames of the inserts that a document of them holds, in order.
pub fn inserts(document: &PagedDocument) -> Vec<Frame> {
    fn gather(frame: &Frame, found: &mut Vec<Frame>) {
        for (_, item) in frame.items() {
            match item {
                FrameItem::Group(group)
                    if group.label.is_some_and(|label| &*label.resolve() == "margin") =>
                {
                    found.push(group.frame.clone())
                }
                FrameItem::Group(group) => gather(&group.frame, found),
                _ => {}
            }
        }
    }
    let mut found = Vec::new();
    document
        .pages()
        .iter()
        .for_each(|page| gather(&page.frame, &mut found));
    found
        .iter_mut()
        .for_each(|insert| strip(insert, &mut FxHashSet::default()));
    found
}
