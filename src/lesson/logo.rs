//! A lesson's logo. Colleagues swap lessons, so nothing but a picture is ever read as one.

use std::io::Read;
use std::{fs, io};

use super::File;
use super::yaml::Node;
use crate::problem::{Problem, Result};
use crate::sheet::Logo;

const LARGEST_FILE: u64 = 10_000_000;
const ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];

pub fn read(lesson: &File, node: &Node) -> Result<Logo> {
    let typed = node.text().unwrap_or("…");
    let path = lesson.beside(typed);
    let not_a_picture = || {
        Problem::error(format!("`{typed}` is not a picture"))
            .hint("name a PNG, JPEG, GIF, WebP or SVG file, by its path from the lesson's own folder")
    };
    if !ENDINGS.iter().any(|ending| {
        path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }) {
        return Err(not_a_picture());
    }
    let mut bytes = Vec::new();
    // Opening a pipe would wait for ever.
    let file = if path.exists() && !path.is_file() {
        Err(io::ErrorKind::InvalidInput.into())
    } else {
        fs::File::open(&path)
    };
    let size = file
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Problem::error(format!("the logo {} cannot be read: {error}", path.display()))
                .hint("name it by its path from the lesson's own folder")
        })?;
    if size as u64 > LARGEST_FILE {
        return Err(Problem::error(format!(
            "`{typed}` is past the limit of 10 MB for a logo"
        ))
        .hint("use a smaller copy"));
    }
    Ok(Logo::new(format(&bytes).ok_or_else(not_a_picture)?, bytes))
}

/// What the bytes are, whatever the file is called.
fn format(bytes: &[u8]) -> Option<&'static str> {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xFF, 0xD8, 0xFF, ..] => Some("jpg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        _ => (opening
            .trim_start_matches(['\u{feff}', ' ', '\n', '\r'])
            .starts_with('<')
            && opening.contains("<svg"))
        .then_some("svg"),
    }
}
