//! A column of a page, and the two things that all blocks are made of: text and figures.

use std::sync::Arc;

use super::schema::{BlockData, FillData, InsertBody, InsertData, RunData, Runs, Slot};
use crate::draw::{self, Drawing, Room};
use crate::phrase::Text;
use crate::problem::Result;
use crate::sheet::{Figure, Fill};
use crate::templates::Templates;
use crate::typeset::geometry::Extent;
use crate::typeset::inserts::{Drawn, Insert, fingerprint};
use crate::typeset::slots::{Need, Slots};
use crate::typeset::style::Style;
use crate::words::{Run, Words};

/// What all the columns of one copy share.
pub struct Shared<'a> {
    pub words: &'a Words,
    pub templates: &'a Templates,
    pub drawn: &'a Drawn,
    pub slots: Slots,
}

/// Turns blocks into data, for one style and one width.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    pub shared: &'a Shared<'a>,
    pub style: &'a Style,
    pub width: f64,
    /// The width that a figure should keep within if it can.
    pub snug: f64,
    /// Whether it spans a page that is meant for a wall.
    pub is_for_wall: bool,
}

impl<'a> Column<'a> {
    /// The whole width between the margins.
    pub fn new(shared: &'a Shared<'a>, style: &'a Style) -> Self {
        Self {
            shared,
            style,
            width: style.width(),
            snug: style.width(),
            is_for_wall: style.geometry.is_for_wall,
        }
    }

    /// A column of this width inside it.
    pub fn narrowed(self, width: f64) -> Self {
        Self { width, snug: width, ..self }
    }

    /// Some text as a string, with no styles.
    pub fn plain(self, text: &Text) -> String {
        self.shared.words.plain(text)
    }

    /// Some text as runs.
    pub fn text(self, text: &Text) -> Runs {
        let data = |run| match run {
            Run::Words { text, bold: false, whole: false } => RunData::Plain(text),
            Run::Words { text, bold, whole } => RunData::Styled { text, bold, whole },
            Run::Blank(index) => RunData::Blank(index),
            Run::NewParagraph => RunData::NewParagraph,
        };
        self.shared.words.runs(text).into_iter().map(data).collect()
    }

    /// Each of several texts as runs.
    pub fn texts(self, texts: &[Text]) -> Vec<Runs> {
        texts.iter().map(|text| self.text(text)).collect()
    }

    /// What is written in a blank, if anything is.
    pub fn fill(self, fill: &Fill<Text>) -> Option<FillData> {
        let text = self.text(fill.get()?);
        Some(FillData { text, answer: fill.is_answer() })
    }

    /// Leaves a slot for an insert of this size.
    pub fn slot(self, body: InsertBody, size: Extent, need: Need) -> Slot {
        self.shared.slots.add(self.insert(body, size), need)
    }

    /// Draws a figure, and leaves a slot for each of its tiles.
    pub fn figure(self, figure: &Figure, need: Need) -> Result<BlockData> {
        let tiles = self.tiles(figure)?.into_iter();
        let tiles = tiles.map(|tile| self.shared.slots.add(tile, need)).collect();
        Ok(BlockData::Figure { tiles })
    }

    /// A figure as one insert, or as several if it is too large for a page.
    pub fn tiles(self, figure: &Figure) -> Result<Vec<Arc<Insert>>> {
        let room = Room {
            width: self.width,
            height: self.style.figure_height(),
            snug: self.snug,
            type_size: self.style.type_size,
            zoom: 1.0,
            large: self.style.large,
            colour: self.style.colour,
            is_for_wall: self.is_for_wall,
            say: &|text| self.plain(text),
        };
        let tile = |(index, Drawing { svg, width, height }): (usize, _)| {
            // The first tile speaks for them all.
            let alt = if index == 0 { &figure.description() } else { &figure.alt };
            let picture = InsertBody::Picture { svg, alt: self.plain(alt) };
            self.insert(picture, Extent { width, height })
        };

        let lengths = [room.width, room.height, room.snug, room.type_size];
        let looks = [room.large, room.colour, room.is_for_wall];
        let language = &self.shared.words.language;
        let key = fingerprint((figure, lengths.map(f64::to_bits), looks, language));
        self.shared.drawn.get_or_draw(key, || {
            Ok(draw::figure(figure, &room)?
                .into_iter()
                .enumerate()
                .map(tile)
                .collect())
        })
    }

    fn insert(self, body: InsertBody, Extent { width, height }: Extent) -> Arc<Insert> {
        let language = self.shared.words.language.clone();
        Insert::new(InsertData { body, width, height, language })
    }
}
