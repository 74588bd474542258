//! The templates' fonts, and the host's for the characters that they lack.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use typst::foundations::Bytes;
use typst::text::{Coverage, Font, FontFlags, FontInfo};
use typst_kit::fonts::FontSource;

use super::scripts::{is_foreign, is_greek, is_unseen};
use crate::templates::Templates;

/// What the files of fonts end in.
const ENDINGS: [&str; 4] = [".ttf", ".otf", ".ttc", ".otc"];

/// Lists the host's fonts, in the order in which to try them.
pub type SystemFonts = fn() -> Vec<SystemFont>;

/// One of the host's fonts, which is loaded only if it is used.
pub struct SystemFont {
    info: FontInfo,
    source: Box<dyn FontSource>,
    loaded: OnceLock<Option<Font>>,
}

impl SystemFont {
    pub fn new(info: FontInfo, source: Box<dyn FontSource>) -> Self {
        Self { info, source, loaded: OnceLock::new() }
    }

    /// The font, unless it is damaged or its licence keeps it out of PDFs.
    fn load(&self) -> Option<Font> {
        let may_be_embedded = |font: &Font| {
            ttf_parser::Face::parse(font.data(), font.index()).is_ok_and(|face| {
                face.permissions() != Some(ttf_parser::Permissions::Restricted)
            })
        };
        self.loaded
            .get_or_init(|| self.source.load().filter(may_be_embedded))
            .clone()
    }
}

/// Every font that a run can use.
pub struct Fonts {
    templates: Templates,
    bundled: OnceLock<Vec<Font>>,
    scan: Option<SystemFonts>,
    /// The scan is slow, so it is done only when a page turns out to need it.
    system: OnceLock<Vec<SystemFont>>,
}

impl Fonts {
    /// Loads nothing yet.
    pub fn new(templates: &Templates, scan: Option<SystemFonts>) -> Self {
        Self {
            templates: templates.clone(),
            bundled: OnceLock::new(),
            scan,
            system: OnceLock::new(),
        }
    }

    /// The fonts among the templates, with a user's own first.
    pub fn bundled(&self) -> &[Font] {
        self.bundled.get_or_init(|| {
            let is_font = |path: &&str| {
                ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending))
            };
            let mut paths: Vec<&str> =
                self.templates.paths("fonts/", "").filter(is_font).collect();
            paths.sort_by_key(|path| self.templates.origin(path).is_none());
            paths
                .into_iter()
                .filter_map(|path| self.templates.bytes(path))
                .flat_map(|bytes| Font::iter(Bytes::new(bytes.clone())))
                .collect()
        })
    }

    /// Whether any font at all can set a character in text.
    pub fn have(&self, character: char) -> bool {
        self.bundled().iter().any(|font| covers(font.info(), character))
            || self.system_font(|info| covers(info, character)).is_some()
    }

    /// One font that has every letter of some words: a bundled one, if any has.
    pub fn for_words(&self, words: &str) -> Option<Font> {
        let suits = |info: &FontInfo| {
            !info.flags.contains(FontFlags::MATH)
                && words.chars().all(|c| c == ' ' || is_unseen(c) || covers(info, c))
        };
        let bundled = self.bundled().iter().find(|font| suits(font.info()));
        bundled.cloned().or_else(|| self.system_font(suits))
    }

    /// Adds to some fonts one of the host's for each of these characters that they lack.
    pub fn cover(&self, characters: &BTreeSet<char>, fonts: &mut Vec<Font>) {
        for &character in characters {
            if !fonts.iter().any(|font| covers(font.info(), character)) {
                fonts.extend(self.system_font(|info| covers(info, character)));
            }
        }
    }

    /// The first of the host's fonts that suits, and can be used.
    fn system_font(&self, suits: impl Fn(&FontInfo) -> bool) -> Option<Font> {
        let system = self
            .system
            .get_or_init(|| self.scan.map_or_else(Vec::new, |scan| scan()));
        system
            .iter()
            .filter(|font| suits(&font.info))
            .find_map(SystemFont::load)
    }
}

/// Whether a font can set a character in text. One for mathematics may have the letters of
/// many scripts, but it cannot join them into words.
fn covers(font: &FontInfo, character: char) -> bool {
    let is_misshapen = font.flags.contains(FontFlags::MATH)
        && is_foreign(character)
        && !is_greek(character);
    font.coverage.contains(character.into()) && !is_misshapen
}

/// What Typst is told of a font, so that it falls back on it only for what it `covers`.
pub fn described(font: &Font) -> FontInfo {
    let mut info = font.info().clone();
    if info.flags.contains(FontFlags::MATH) {
        let characters = info.coverage.iter().filter_map(char::from_u32);
        let fit = characters.filter(|&character| covers(&info, character));
        info.coverage = Coverage::from_vec(fit.map(u32::from).collect());
    }
    info
}
