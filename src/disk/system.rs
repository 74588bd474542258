//! What a build takes from this computer: its usual paper and its fonts.

use std::env;

use typst::text::{FontFlags, FontInfo, FontStyle};

use crate::build::Options;
use crate::paper::Paper;
use crate::typeset::SystemFont;

/// The options of a build on this computer, before any choice is made.
pub fn options() -> Options {
    Options {
        usual_paper: Paper::of_locale(&locale().unwrap_or_default()),
        system_fonts: Some(fonts),
        ..Options::default()
    }
}

/// The locale that decides the paper, such as `en_US.UTF-8`.
fn locale() -> Option<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    variable("LC_ALL")
        .or_else(|| variable("LC_PAPER"))
        .or_else(region)
        .or_else(|| variable("LANG"))
        .or_else(sys_locale::get_locale)
}

/// The country in Windows's settings, as a locale. Its language says little: US English is
/// used the world over.
#[cfg(windows)]
fn region() -> Option<String> {
    let settings =
        windows_registry::CURRENT_USER.open(r"Control Panel\International\Geo");
    Some(format!("und-{}", settings.ok()?.get_string("Name").ok()?))
}

#[cfg(not(windows))]
fn region() -> Option<String> {
    None
}

/// The installed fonts: the plainest first, and then by path, so that no choice varies.
fn fonts() -> Vec<SystemFont> {
    let mut faces: Vec<_> = typst_kit::fonts::system()
        .filter(|(_, info)| !info.is_last_resort())
        .collect();
    faces.sort_by_cached_key(|(file, info)| {
        (Oddness::of(info), file.path.clone(), file.index)
    });
    faces
        .into_iter()
        .map(|(file, info)| SystemFont::new(info, Box::new(file)))
        .collect()
}

/// How far a face is from plain upright type. An earlier field counts for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Oddness {
    is_slanted: bool,
    weight_from_regular: u16,
    is_serif_or_monospace: bool,
}

impl Oddness {
    fn of(info: &FontInfo) -> Self {
        let odd_families = FontFlags::MONOSPACE | FontFlags::SERIF;
        Self {
            is_slanted: info.variant.style != FontStyle::Normal,
            weight_from_regular: info.variant.weight.to_number().abs_diff(400),
            is_serif_or_monospace: info.flags.intersects(odd_families),
        }
    }
}
