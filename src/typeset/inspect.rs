//! Reads the laid-out pages for what Typst does not warn of: overflow and missing glyphs.

use std::collections::BTreeSet;

use typst::foundations::Value;
use typst::introspection::{MetadataElem, Tag};
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Rect};
use typst::text::TextItem;
use typst_layout::PagedDocument;

use super::geometry::Margins;
use super::labels::{Meaning, meaning};

/// How far past its bounds something may reach, for the thickness of a line or a letter's
/// tail.
const LEEWAY_MM: f64 = 1.5;

/// What was found on the pages of one document.
#[derive(Debug, Default)]
pub struct Findings {
    pub missing: BTreeSet<char>,
    pub overflows: Vec<Overflow>,
    pub edges: Vec<Edge>,
}

/// Something that sticks out of its bounds.
#[derive(Debug)]
pub struct Overflow {
    /// The section that it is in.
    pub edge: Option<Edge>,
    /// The words that stick out, unless it is a figure.
    pub text: Option<String>,
}

/// Where a section starts or ends. The page library marks both.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub handout: usize,
    pub activity: Option<usize>,
    pub page: usize,
    /// How far down the page, in millimetres.
    pub depth: f64,
}

/// Looks over every page of a document that has these margins.
pub fn inspect(document: &PagedDocument, margins: Margins) -> Findings {
    let top_left = Point::new(Abs::mm(margins.side), Abs::mm(margins.top));
    let bottom_right = Point::new(Abs::mm(margins.side), Abs::mm(margins.bottom));

    let mut findings = Findings::default();
    for (index, page) in document.pages().iter().enumerate() {
        let body = Rect::new(top_left, page.frame.size().to_point() - bottom_right);
        findings.walk(&page.frame, Point::zero(), body, index + 1);
    }
    findings
}

impl Findings {
    fn walk(&mut self, frame: &Frame, origin: Point, bounds: Rect, page: usize) {
        for (offset, item) in frame.items() {
            let at = origin + *offset;
            let reaching = |reach: Point| Rect::new(at, at + reach);
            match item {
                FrameItem::Group(group) => self.enter(group, at, bounds, page),
                FrameItem::Tag(tag) => self.note_edge(tag, at, page),
                FrameItem::Link(..) => {}
                FrameItem::Text(text) => {
                    self.note_missing(text);
                    let line = reaching(Point::with_x(text.width()));
                    self.check(line, bounds, Some(&text.text));
                }
                FrameItem::Shape(shape, _) => {
                    self.check(reaching(shape.bbox(false).max), bounds, None);
                }
                FrameItem::Image(_, size, _) => {
                    self.check(reaching(size.to_point()), bounds, None);
                }
            }
        }
    }

    /// Walks a group, whose label may make it the bounds of all that is in it.
    fn enter(&mut self, group: &GroupItem, at: Point, bounds: Rect, page: usize) {
        let at = at + Point::new(group.transform.tx, group.transform.ty);
        let own = Rect::new(at, at + group.frame.size().to_point());
        let inner = match meaning(group.label) {
            Some(Meaning::Margin | Meaning::Insert) => own,
            Some(Meaning::Fence | Meaning::Slot(_)) => {
                self.check(own, bounds, None);
                own
            }
            Some(Meaning::Title(_)) | None => bounds,
        };
        self.walk(&group.frame, at, inner, page);
    }

    /// Notes an item that is out of bounds, if it is the first in its section.
    fn check(&mut self, item: Rect, bounds: Rect, text: Option<&str>) {
        let beyond = (bounds.min - item.min).max(item.max - bounds.max);
        if beyond.x.max(beyond.y) <= Abs::mm(LEEWAY_MM) {
            return;
        }
        let edge = self.edges.last().copied();
        let section = |edge: Option<Edge>| edge.map(|edge| (edge.handout, edge.activity));
        let is_known = |earlier: &Overflow| section(earlier.edge) == section(edge);
        if !self.overflows.iter().any(is_known) {
            self.overflows.push(Overflow { edge, text: text.map(str::to_owned) });
        }
    }

    fn note_missing(&mut self, text: &TextItem) {
        // Glyph 0 is the box that a font shows for what it lacks.
        for glyph in text.glyphs.iter().filter(|glyph| glyph.id == 0) {
            let letters = text.text.get(glyph.range()).unwrap_or_default();
            if let Some(letter) = letters.chars().next() {
                self.missing.insert(letter);
            }
        }
    }

    fn note_edge(&mut self, tag: &Tag, at: Point, page: usize) {
        let Tag::Start(content, ..) = tag else { return };
        let Some(metadata) = content.to_packed::<MetadataElem>() else { return };
        let Value::Dict(edge) = &metadata.value else { return };
        let number = |key: &str| edge.get(key).ok()?.clone().cast::<usize>().ok();
        if let Some(handout) = number("handout") {
            self.edges.push(Edge {
                handout,
                activity: number("activity"),
                page,
                depth: at.y.to_mm(),
            });
        }
    }
}
