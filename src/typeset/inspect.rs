//! Reads the laid-out pages for what Typst does not warn of: overflow and missing glyphs.

use std::collections::BTreeSet;

use typst::foundations::Value;
use typst::introspection::{MetadataElem, Tag};
use typst::layout::{Abs, Frame, FrameItem, GroupItem, Point, Rect};
use typst::text::TextItem;
use typst_layout::PagedDocument;

use super::style::{BOTTOM, SIDE, TOP};

/// How far past its bounds something may reach, for the thickness of a line or a letter's tail.
const LEEWAY_MM: f64 = 1.5;

/// What was found on the pages of one document.
#[derive(Debug, Default)]
pub struct Findings {
    pub missing: BTreeSet<char>,
    pub overflows: Vec<Overflow>,
    pub edges: Vec<Edge>,
}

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

pub fn inspect(document: &PagedDocument) -> Findings {
    let mut findings = Findings::default();
    for (index, page) in document.pages().iter().enumerate() {
        let corner =
            page.frame.size().to_point() - Point::new(Abs::mm(SIDE), Abs::mm(BOTTOM));
        let body = Rect::new(Point::new(Abs::mm(SIDE), Abs::mm(TOP)), corner);
        findings.walk(&page.frame, Point::zero(), body, index + 1);
    }
    findings
}

impl Findings {
    fn walk(&mut self, frame: &Frame, origin: Point, bounds: Rect, page: usize) {
        for (offset, item) in frame.items() {
            let at = origin + *offset;
            let (reach, text) = match item {
                FrameItem::Group(group) => {
                    self.enter(group, at, bounds, page);
                    continue;
                }
                FrameItem::Tag(tag) => {
                    self.note_edge(tag, at, page);
                    continue;
                }
                FrameItem::Link(..) => continue,
                FrameItem::Text(text) => {
                    self.note_missing(text);
                    (Point::with_x(text.width()), Some(&text.text))
                }
                FrameItem::Shape(shape, _) => (shape.bbox(false).max, None),
                FrameItem::Image(_, size, _) => (size.to_point(), None),
            };
            self.check(Rect::new(at, at + reach), bounds, text.map(|text| text.as_str()));
        }
    }

    /// A slot, or a group labelled `fence`, must hold all that is in it. One labelled `margin` may
    /// also stand outside the body of the page, as the footer does.
    fn enter(&mut self, group: &GroupItem, at: Point, bounds: Rect, page: usize) {
        let at = at + Point::new(group.transform.tx, group.transform.ty);
        let own = Rect::new(at, at + group.frame.size().to_point());
        let label = group.label.map(|label| label.resolve());
        match label.as_ref().map(|label| label.as_str()) {
            Some("margin") => self.walk(&group.frame, at, own, page),
            Some(name) if name == "fence" || name.starts_with("slot-") => {
                self.check(own, bounds, None);
                self.walk(&group.frame, at, own, page);
            }
            _ => self.walk(&group.frame, at, bounds, page),
        }
    }

    fn check(&mut self, item: Rect, bounds: Rect, text: Option<&str>) {
        let beyond = (bounds.min - item.min).max(item.max - bounds.max);
        if beyond.x.max(beyond.y) <= Abs::mm(LEEWAY_MM) {
            return;
        }
        let edge = self.edges.last().copied();
        let section = |edge: Option<Edge>| edge.map(|edge| (edge.handout, edge.activity));
        if self
            .overflows
            .iter()
            .all(|earlier| section(earlier.edge) != section(edge))
        {
            self.overflows.push(Overflow { edge, text: text.map(str::to_owned) });
        }
    }

    fn note_missing(&mut self, text: &TextItem) {
        let absent = text.glyphs.iter().filter(|glyph| glyph.id == 0);
        self.missing.extend(
            absent.filter_map(|glyph| text.text.get(glyph.range())?.chars().next()),
        );
    }

    fn note_edge(&mut self, tag: &Tag, at: Point, page: usize) {
        let Tag::Start(content, ..) = tag else { return };
        let Some(Value::Dict(edge)) =
            content.to_packed::<MetadataElem>().map(|metadata| &metadata.value)
        else {
            return;
        };
        let number = |key: &str| {
            edge.get(key)
                .ok()
                .and_then(|value| value.clone().cast::<usize>().ok())
        };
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
