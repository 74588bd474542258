//! A finished document, and the files that it can be.

use std::collections::BTreeSet;
use std::sync::Arc;

use typst::foundations::Smart;
#[cfg(test)]
use typst::{
    layout::{Frame, FrameItem, Point},
    text::TextItem,
};
use typst_layout::PagedDocument;
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};

use super::document::Layout;
use super::engine::failure;
use crate::problem::{Problem, Report, Result};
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
    /// What is amiss in a user's own templates.
    pub warnings: Report,
}

impl Pages {
    /// Each run of text outside the figures: its page, its place in points, and its
    /// words.
    #[cfg(test)]
    pub fn texts(&self) -> Vec<(usize, [i64; 2], String)> {
        let mut texts = Vec::new();
        self.each_text(|page, at, text| {
            let at = [at.x, at.y].map(|length| length.to_pt().round() as i64);
            texts.push((page, at, text.text.to_string()));
        });
        texts
    }

    /// The words of each of those runs, with its typeface and its size in points.
    #[cfg(test)]
    pub fn typefaces(&self) -> Vec<(String, String, f64)> {
        let mut runs = Vec::new();
        self.each_text(|_, _, text| {
            let family = text.font.info().family.clone();
            runs.push((text.text.to_string(), family, text.size.to_pt()));
        });
        runs
    }

    #[cfg(test)]
    fn each_text(&self, mut visit: impl FnMut(usize, Point, &TextItem)) {
        fn walk(frame: &Frame, origin: Point, visit: &mut dyn FnMut(Point, &TextItem)) {
            for (offset, item) in frame.items() {
                match item {
                    FrameItem::Group(group) => {
                        walk(&group.frame, origin + *offset, visit)
                    }
                    FrameItem::Text(text) => visit(origin + *offset, text),
                    _ => {}
                }
            }
        }
        for (page, laid_out) in self.document.pages().iter().enumerate() {
            walk(&laid_out.frame, Point::zero(), &mut |at, text| visit(page, at, text));
        }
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
