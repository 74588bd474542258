//! How a text is written so that it reads back unchanged: bare, quoted or folded.

use unicode_normalization::is_nfc;

/// Words that some reader of YAML takes for a truth value or for nothing.
const KEYWORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

/// A text that ends its line, in quotes if it needs them.
pub fn alone(text: &str) -> String {
    if can_be_bare(text) { text.to_owned() } else { quoted(text) }
}

/// A text between brackets, where more of its punctuation needs quotes.
pub fn in_brackets(text: &str) -> String {
    if text.contains([',', '?', '[', ']', '{', '}']) { quoted(text) } else { alone(text) }
}

/// The lines that follow `>-`, of about this width, if folding keeps the text as it is.
pub fn folded(text: &str, width: usize) -> Option<Vec<String>> {
    if text.trim() != text || !is_nfc(text) {
        return None;
    }

    let mut lines = Vec::new();
    for (index, paragraph) in text.split('\n').enumerate() {
        // A line break reads as a space, and an empty line as a line break.
        if index > 0 {
            lines.push(String::new());
        }
        if !paragraph.is_empty() {
            lines.extend(wrapped(paragraph, width)?);
        }
    }
    Some(lines)
}

fn wrapped(paragraph: &str, width: usize) -> Option<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        if word.is_empty() || word.trim() != word || word.contains(is_invisible) {
            return None;
        }
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    Some(lines)
}

fn can_be_bare(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && !text.ends_with(char::is_whitespace)
        && !text.contains([':', '#'])
        && !text.contains(is_invisible)
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(text))
        && is_nfc(text)
}

fn quoted(text: &str) -> String {
    // Reading joins a letter to a loose accent, unless they are escaped.
    let is_composed = is_nfc(text);

    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' => quoted += "\\\"",
            '\\' => quoted += "\\\\",
            '\n' => quoted += "\\n",
            c if is_invisible(c) => quoted += &format!("\\u{:04X}", u32::from(c)),
            c if is_composed || c.is_ascii() => quoted.push(c),
            c => quoted += &format!("\\U{:08X}", u32::from(c)),
        }
    }
    quoted + "\""
}

/// Whether YAML refuses a character, or reading would drop it or break the line at it.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
