//! The templates' fonts, and the system's for the characters that they lack.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use typst::foundations::Bytes;
use typst::text::{Font, FontFlags, FontInfo, FontStyle};
use typst_kit::fonts::{FontPath, FontSource};

use crate::templates::Templates;

pub struct Fonts {
    templates: Templates,
    bundled: OnceLock<Vec<Font>>,
    /// The scan is slow, so it is done only when a page turns out to need it.
    system: OnceLock<Vec<(FontPath, FontInfo)>>,
}

impl Fonts {
    pub fn new(templates: &Templates) -> Self {
        Self {
            templates: templates.clone(),
            bundled: OnceLock::new(),
            system: OnceLock::new(),
        }
    }

    pub fn bundled(&self) -> &[Font] {
        self.bundled.get_or_init(|| {
            let files = self
                .templates
                .paths("fonts/", "tf")
                .filter_map(|path| self.templates.bytes(path));
            files
                .filter_map(|bytes| Font::new(Bytes::new(bytes.clone()), 0))
                .collect()
        })
    }

    /// Whether any font at all has a character.
    pub fn have(&self, letter: char) -> bool {
        let has = |info: &FontInfo| info.coverage.contains(letter.into());
        self.bundled().iter().any(|font| has(font.info()))
            || self.system().iter().any(|(_, info)| has(info))
    }

    /// A system font for each of these characters that any has.
    pub fn covering(&self, characters: &BTreeSet<char>) -> Vec<Font> {
        let mut fonts: Vec<Font> = Vec::new();
        for code in characters.iter().map(|&c| u32::from(c)) {
            if !fonts.iter().any(|font| font.info().coverage.contains(code)) {
                let mut having =
                    self.system().iter().filter(|(_, info)| info.coverage.contains(code));
                fonts.extend(having.find_map(|(file, _)| file.load()));
            }
        }
        fonts
    }

    fn system(&self) -> &[(FontPath, FontInfo)] {
        self.system.get_or_init(|| {
            let mut faces: Vec<_> = typst_kit::fonts::system()
                .filter(|(_, info)| !info.is_last_resort())
                .collect();
            // Plain upright faces first, and then by name, so that the choice does not vary.
            faces.sort_by_cached_key(|(file, FontInfo { variant, flags, .. })| {
                let is_odd = flags.intersects(FontFlags::MONOSPACE | FontFlags::SERIF);
                let heaviness = variant.weight.to_number().abs_diff(400);
                (
                    variant.style != FontStyle::Normal,
                    heaviness,
                    is_odd,
                    file.path.clone(),
                    file.index,
                )
            });
            faces
        })
    }
}
