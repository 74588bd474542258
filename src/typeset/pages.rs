//! A finished document, and the files that it can be.

use std::collections::BTreeSet;
use std::sync::Arc;

use typst::foundations::Smart;
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::document::Layout;
use super::engine::failure;
use super::slots::Trimming;
use crate::problem::{Problem, Result};
use crate::workers;

/// Pictures of pages are made at 150 dots an inch.
const PIXELS_A_POINT: f64 = 150.0 / 72.0;

/// A laid-out document in which nothing overflows and every character has a glyph.
pub struct Pages {
    pub(super) document: PagedDocument,
    /// One for each copy.
    pub layouts: Vec<Arc<Layout>>,
    /// The characters that were set in a font of this computer's.
    pub borrowed: BTreeSet<char>,
    /// What a template has left off the pages.
    pub omitted: BTreeSet<Trimming>,
}

impl Pages {
    /// Each run of text outside the figures: its page, its place in points, and its
    /// words.
    #[cfg(test)]
    pub fn texts(&self) -> Vec<(usize, [i64; 2], String)> {
        use typst::layout::{Frame, FrameItem, Point};
        fn gather(frame: &Frame, origin: Point, found: &mut dyn FnMut([i64; 2], String)) {
            for (offset, item) in frame.items() {
                let at = origin + *offset;
                match item {
                    FrameItem::Group(group) => gather(&group.frame, at, found),
                    FrameItem::Text(text) => found(
                        [at.x, at.y].map(|length| length.to_pt().round() as i64),
                        text.text.to_string(),
                    ),
                    _ => {}
                }
            }
        }
        let mut texts = Vec::new();
        for (page, laid_out) in self.document.pages().iter().enumerate() {
            gather(&laid_out.frame, Point::zero(), &mut |at, text| {
                texts.push((page, at, text))
            });
        }
        texts
    }

    /// The width and height of each page, in millimetres.
    #[cfg(test)]
    pub fn sizes(&self) -> Vec<[f64; 2]> {
        let sizes = self.document.pages().iter().map(|page| page.frame.size());
        sizes.map(|size| [size.x.to_mm(), size.y.to_mm()]).collect()
    }

    /// The names of the bookmarks, in order.
    #[cfg(test)]
    pub fn bookmarks(&self) -> Vec<String> {
        use typst::foundations::NativeElement;
        use typst::introspection::Introspector;
        use typst::model::HeadingElem;
        let headings = self.document.introspector().query(&HeadingElem::ELEM.select());
        let bodies = headings
            .iter()
            .filter_map(|heading| heading.to_packed::<HeadingElem>());
        bodies.map(|heading| heading.body.plain_text().to_string()).collect()
    }

    /// All the pages as one file.
    pub fn pdf(&self) -> Result<Vec<u8>> {
        pdf(&self.document)
    }

    /// Each page as an SVG file.
    pub fn svgs(&self) -> Vec<Vec<u8>> {
        let options = typst_svg::SvgOptions::default();
        self.document
            .pages()
            .iter()
            .map(|page| typst_svg::svg(page, &options).into_bytes())
            .collect()
    }

    /// Each page as a PNG file.
    pub fn pngs(&self) -> Result<Vec<Vec<u8>>> {
        let options = typst_render::RenderOptions {
            pixel_per_pt: PIXELS_A_POINT.into(),
            ..Default::default()
        };
        let pages = self.document.pages();
        workers::map(pages.len(), |page| {
            typst_render::render(&pages[page], &options).encode_png()
        })
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|error| Problem::error(format!("a picture cannot be made: {error}")))
    }
}

/// A tagged PDF/UA-1 file, the same bytes every time.
pub fn pdf(document: &PagedDocument) -> Result<Vec<u8>> {
    let standards = PdfStandards::new(&[PdfStandard::Ua_1])
        .map_err(|error| Problem::error(error.message().as_str()))?;
    let options = PdfOptions {
        standards,
        creator: Smart::Custom(Some("coldpress".into())),
        ..PdfOptions::default()
    };
    typst_pdf::pdf(document, &options).map_err(|errors| failure(&errors))
}
