//! The templates' fonts, and the host's for the characters that they lack.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use typst::foundations::Bytes;
use typst::text::{Font, FontInfo};
use typst_kit::fonts::FontSource;

use crate::templates::Templates;

/// Lists the host's fonts, in the order in which to try them.
pub type SystemFonts = fn() -> Vec<SystemFont>;

/// One of the host's fonts, which is loaded only if it is used.
pub struct SystemFont {
    pub info: FontInfo,
    pub source: Box<dyn FontSource>,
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

    /// The fonts among the templates.
    pub fn bundled(&self) -> &[Font] {
        self.bundled.get_or_init(|| {
            self.templates
                .paths("fonts/", "tf")
                .filter_map(|path| self.templates.bytes(path))
                .filter_map(|bytes| Font::new(Bytes::new(bytes.clone()), 0))
                .collect()
        })
    }

    /// Whether any font at all has a character.
    pub fn have(&self, character: char) -> bool {
        self.bundled().iter().any(|font| covers(font.info(), character))
            || self.system().iter().any(|font| covers(&font.info, character))
    }

    /// A system font for each of these characters that any has.
    pub fn covering(&self, characters: &BTreeSet<char>) -> Vec<Font> {
        let mut fonts: Vec<Font> = Vec::new();
        for &character in characters {
            if fonts.iter().any(|font| covers(font.info(), character)) {
                continue;
            }
            let mut able =
                self.system().iter().filter(|font| covers(&font.info, character));
            if let Some(font) = able.find_map(|font| font.source.load()) {
                fonts.push(font);
            }
        }
        fonts
    }

    fn system(&self) -> &[SystemFont] {
        self.system
            .get_or_init(|| self.scan.map_or_else(Vec::new, |scan| scan()))
    }
}

fn covers(font: &FontInfo, character: char) -> bool {
    font.coverage.contains(character.into())
}
