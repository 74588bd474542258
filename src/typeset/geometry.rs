//! The shape of a page. Drawing, fitting, inspection and the templates all take their
//! measurements from this one value. Lengths are in millimetres.

use crate::paper::Paper;

/// A page whose body is at least this wide is too large for a desk.
const WALL_WIDTH: f64 = 220.0;

/// A width and a height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub width: f64,
    pub height: f64,
}

/// The room round the body of a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    pub side: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Margins {
    /// No room at all, as round an insert.
    pub const NONE: Self = Self { side: 0.0, top: 0.0, bottom: 0.0 };
}

/// The strip in the bottom margin, with the sheet's code and the page's number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Footer {
    /// How far below the body it starts.
    pub drop: f64,
    pub height: f64,
    /// The room at its right for the page's number.
    pub number_width: f64,
}

/// The size of a page, and where things stand on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub size: Extent,
    pub margins: Margins,
    /// The type of a short title, in points.
    pub title_size: f64,
    /// The room for a name and a date, beside the title or under it.
    pub corner: Extent,
    pub footer: Option<Footer>,
    /// The most that a figure leaves free on its page, for a heading and a few lines.
    pub headroom: f64,
    /// A last page that ends higher than this is worth tightening the others to save.
    pub short_page: f64,
    /// Whether it is read from across a room, so that charts grow to fill it.
    pub is_for_wall: bool,
}

impl Geometry {
    /// A whole sheet of paper.
    pub fn sheet(paper: Paper) -> Self {
        let (width, height) = paper.size();
        Self::cut(width, height)
    }

    /// A page with a sheet's design, cut to any size: a picture that no printer is to
    /// print, say.
    pub fn cut(width: f64, height: f64) -> Self {
        let margins = Margins { side: 16.0, top: 16.0, bottom: 22.0 };
        Self {
            size: Extent { width, height },
            margins,
            title_size: 27.0,
            corner: Extent { width: 88.0, height: 7.0 },
            footer: Some(Footer { drop: 5.0, height: 7.0, number_width: 33.0 }),
            headroom: 62.0,
            short_page: 95.0,
            is_for_wall: width - 2.0 * margins.side >= WALL_WIDTH,
        }
    }

    /// The room inside the margins.
    pub fn body(&self) -> Extent {
        let Margins { side, top, bottom } = self.margins;
        Extent {
            width: self.size.width - 2.0 * side,
            height: self.size.height - top - bottom,
        }
    }
}

/// How much of a sheet a slip is.
#[cfg_attr(not(test), expect(dead_code, reason = "no product prints slips"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    /// Its top or its bottom.
    Half,
    /// One of its corners.
    Quarter,
}

#[cfg_attr(not(test), expect(dead_code, reason = "no product prints on these"))]
impl Geometry {
    /// A 16:9 slide, at the usual size of 13⅓ by 7½ inches.
    pub fn slide() -> Self {
        let height = 190.5;
        Self {
            size: Extent { width: height * 16.0 / 9.0, height },
            margins: Margins { side: 16.0, top: 12.0, bottom: 14.0 },
            title_size: 32.0,
            corner: Extent { width: 88.0, height: 7.0 },
            footer: Some(Footer { drop: 4.0, height: 7.0, number_width: 33.0 }),
            headroom: 62.0,
            short_page: 60.0,
            is_for_wall: true,
        }
    }

    /// A part of a sheet, to be cut from it.
    pub fn slip(paper: Paper, share: Share) -> Self {
        let (sheet_width, sheet_height) = paper.size();
        let width = match share {
            Share::Half => sheet_width,
            Share::Quarter => sheet_width / 2.0,
        };
        Self {
            size: Extent { width, height: sheet_height / 2.0 },
            margins: Margins { side: 8.0, top: 8.0, bottom: 14.0 },
            title_size: 20.0,
            corner: Extent { width: 88.0, height: 7.0 },
            footer: Some(Footer { drop: 3.0, height: 7.0, number_width: 24.0 }),
            headroom: 45.0,
            short_page: 45.0,
            is_for_wall: false,
        }
    }

    /// A card to hold in the hand. Four fit inside the margins of A4 or of Letter.
    pub fn card() -> Self {
        Self {
            size: Extent { width: 90.0, height: 125.0 },
            margins: Margins { side: 6.0, top: 6.0, bottom: 6.0 },
            title_size: 17.0,
            corner: Extent { width: 78.0, height: 7.0 },
            footer: None,
            headroom: 40.0,
            short_page: 40.0,
            is_for_wall: false,
        }
    }
}
