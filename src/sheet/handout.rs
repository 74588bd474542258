//! A handout and its sections: what stands round the blocks.

use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_128;

use super::block::Block;
use super::figure::{Emblem, Figure};
use crate::phrase::Text;

/// One handout: a pupil's sheet, a key or a guide. A PDF holds one or more.
#[derive(Clone, Debug)]
pub struct Handout {
    pub title: Text,
    /// What tells it from the others in the same file.
    pub bookmark: Text,
    pub head: Head,
    pub school: Option<Text>,
    pub logo: Option<Logo>,
    /// The sheet code, seed and version.
    pub footer: Text,
    pub sections: Vec<Section>,
    /// A pencil board for room that is left over.
    pub spare: Option<Figure>,
    /// Whether room that is left over is filled with somewhere to work.
    pub is_filled: bool,
    /// Whether a page is added if that is needed for the next handout to start on a
    /// front.
    pub is_padded: bool,
    /// Which lesson of the build it belongs to. A book has pages that belong to none.
    pub lesson: Option<usize>,
    /// Which version it is the key to, if it is one.
    pub key_to: Option<usize>,
}

/// What stands with a handout's title.
#[derive(Clone, Debug, PartialEq)]
pub enum Head {
    Plain,
    /// A name and a date, with lines for those that are not known.
    Names(Owner),
    Stamp(Text),
    Caption(Text),
    /// The whole page is one framed and centred display, as a cover is.
    Plate,
}

/// A picture from a teacher's own file.
#[derive(Clone, Debug)]
pub struct Logo {
    /// A name that only these bytes have, ending in their format.
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl Logo {
    /// The most bytes that a logo may have.
    pub const LARGEST_FILE: u64 = 10_000_000;

    /// A logo from the bytes of a file in this format, such as `png`.
    pub fn new(format: &str, bytes: Vec<u8>) -> Self {
        Self {
            name: format!("logo-{:x}.{format}", xxh3_128(&bytes)),
            bytes: bytes.into(),
        }
    }
}

/// Whose copy a handout is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    pub name: Option<String>,
    pub emblem: Option<Emblem>,
}

impl Handout {
    /// A handout of the first lesson, with no school, logo or footer.
    pub fn new(title: Text, head: Head, sections: Vec<Section>) -> Self {
        Self {
            bookmark: title.clone(),
            title,
            head,
            school: None,
            logo: None,
            footer: "".into(),
            sections,
            spare: None,
            is_filled: true,
            is_padded: false,
            lesson: Some(0),
            key_to: None,
        }
    }
}

/// A part of a handout that stays on one page if it can.
#[derive(Clone, Debug, Default)]
pub struct Section {
    pub number: Option<usize>,
    pub heading: Option<Text>,
    pub blocks: Vec<Block>,
    pub framed: bool,
    pub start: Start,
    pub for_teacher: bool,
    /// Which of the lesson's activities made it.
    pub activity: Option<usize>,
}

/// Where a section begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Anywhere,
    NewPage,
    /// On a front with nothing behind it, as cut-outs must.
    NewSheet,
}
