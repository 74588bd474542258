//! Undoes what word processors and hurried typing do to YAML's punctuation.
//!
//! Only the start of a line is touched, and only where it names a known key or activity, so a
//! teacher's text stays as typed. Lines keep their numbers.

/// What a word processor turns a hyphen at the start of a line into.
const BULLETS: [char; 9] = ['-', '–', '—', '−', '‐', '‑', '•', '·', '*'];

pub fn mend(text: &str, is_known: impl Fn(&str) -> bool) -> String {
    let mut mended = String::with_capacity(text.len());
    // The indentation of the key whose `|` or `>` text is being read.
    let mut text_block: Option<usize> = None;
    let mut is_block_empty = false;
    for line in text.lines() {
        let rest = line.trim_start_matches(is_space);
        let indent = line.chars().count() - rest.chars().count();
        mended.extend(std::iter::repeat_n(' ', indent));
        if rest.trim().is_empty() || line.starts_with("```") {
            // YAML refuses a tab on an empty line, and the fence that comes with a copy from the web.
        } else if text_block.is_some_and(|key| indent > key) {
            // The parser takes a tab that starts the text for indentation.
            mended.push_str(if is_block_empty {
                rest.trim_start_matches('\t')
            } else {
                rest
            });
            is_block_empty = false;
        } else {
            let rest = mend_entry(rest, &is_known).unwrap_or_else(|| rest.to_owned());
            let opens_block =
                rest.trim_end().trim_end_matches(['-', '+']).ends_with(['|', '>']);
            text_block = opens_block.then_some(
                indent + if rest.starts_with("- ") && rest.contains(':') { 2 } else { 0 },
            );
            is_block_empty = true;
            mended.push_str(&rest);
        }
        mended.push('\n');
    }
    mended
}

/// A space of any width, but not a tab, whose width nobody can know.
fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\t'
}

fn mend_entry(line: &str, is_known: &impl Fn(&str) -> bool) -> Option<String> {
    let (dash, entry) = match line.strip_prefix(BULLETS) {
        Some(entry) => {
            let gap = entry.chars().take_while(|c| c.is_whitespace()).count().max(1);
            (format!("-{}", " ".repeat(gap)), entry.trim_start())
        }
        None => (String::new(), line),
    };
    let (key, value) = match entry.split_once([':', '：']) {
        Some((key, value)) => (key.trim_end(), Some(value.trim_start())),
        None => (entry.trim_end(), None),
    };
    let name = key.split(" #").next().unwrap_or(key);
    if !name.starts_with(char::is_alphabetic)
        || name != key && value.is_some()
        || !is_known(name)
    {
        return None;
    }
    Some(
        value.map_or_else(
            || format!("{dash}{key}"),
            |value| format!("{dash}{key}: {value}"),
        ),
    )
}
