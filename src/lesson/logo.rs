//! A lesson's logo. Colleagues swap lessons, so nothing but a picture is read as one.

use super::file::File;
use super::yaml::Node;
use crate::problem::{Problem, Result};
use crate::sheet::Logo;

const LARGEST_FILE: u64 = 10_000_000;
const ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "svg"];

/// The picture that a lesson's `logo` names.
pub fn read(lesson: &File, node: &Node) -> Result<Logo> {
    let typed = node.text().unwrap_or("…");
    let path = lesson.beside(typed);
    let ending = path.extension().unwrap_or_default();
    if !ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
        return Err(not_a_picture(typed));
    }

    let bytes = lesson.store.read(&path, LARGEST_FILE).map_err(|error| {
        Problem::error(format!("the logo {} cannot be read: {error}", path.display()))
            .hint("name it by its path from the lesson's own folder")
    })?;
    if bytes.len() as u64 > LARGEST_FILE {
        let message = format!("`{typed}` is past the limit of 10 MB for a logo");
        return Err(Problem::error(message).hint("use a smaller copy"));
    }

    let format = format(&bytes).ok_or_else(|| not_a_picture(typed))?;
    Ok(Logo::new(format, bytes))
}

fn not_a_picture(typed: &str) -> Problem {
    Problem::error(format!("`{typed}` is not a picture")).hint(
        "name a PNG, JPEG, GIF, WebP or SVG file, by its path from the lesson's own \
         folder",
    )
}

/// What the bytes are, whatever the file is called.
fn format(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xFF, 0xD8, 0xFF, ..] => Some("jpg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        _ if is_svg(bytes) => Some("svg"),
        _ => None,
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let opening = opening.trim_start_matches(['\u{feff}', ' ', '\n', '\r']);
    opening.starts_with('<') && opening.contains("<svg")
}
