//! Splits a roster that was saved as text, with whichever separator it has.

use super::columns::Columns;
use super::row::{Row, trimmed, unquoted};

/// The separators to try. Of two that do equally well, the later is taken.
const SEPARATORS: &[u8] = b":|;\t,";

/// How many lines a separator is tried on.
const TRIAL_LINES: usize = 100;

/// The rows, split at the separator that makes the best heading, or else left whole.
pub fn rows(text: &str) -> Vec<Row> {
    let text = without_fences(text);
    let declared = declared_separator(&text);
    let skipped = usize::from(declared.is_some());

    let opening: String = text.split_inclusive('\n').take(TRIAL_LINES).collect();
    let score = |separator: &u8| {
        let heading = Columns::find(&split(&opening, *separator, skipped))?;
        Some(heading.score())
    };
    let best = declared.or_else(|| SEPARATORS.iter().copied().max_by_key(score));
    if let Some(separator) = best
        && score(&separator).is_some_and(|score| score.width > 1)
    {
        return split(&text, separator, skipped);
    }

    let lines = (1..).zip(text.lines()).skip(skipped);
    lines.filter_map(|(number, line)| whole(number, line)).collect()
}

/// Blanks the fences that a table keeps when it is copied out of a chat or a wiki.
fn without_fences(text: &str) -> String {
    let mut bare = String::new();
    for line in text.lines() {
        if !line.starts_with("```") {
            bare += line;
        }
        bare.push('\n');
    }
    bare
}

/// The separator that a first line such as `sep=;` gives, as Excel allows.
fn declared_separator(text: &str) -> Option<u8> {
    let first = text.lines().next()?.trim_matches('"');
    first.strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)
}

/// One line as one cell, in which a comma is part of the name.
fn whole(number: usize, line: &str) -> Option<Row> {
    let cell = trimmed(line);
    let cell = match unquoted(cell) {
        Some(bare) => bare.replace("\"\"", "\""),
        None => cell.to_owned(),
    };
    Row::new(number, [cell], Some(line))
}

/// The rows of a text with this separator, after the first `skipped` of them.
fn split(text: &str, separator: u8, skipped: usize) -> Vec<Row> {
    // A quote that follows the separator after a space is still meant as a quote.
    let sign = char::from(separator);
    let text = text.replace(&format!("{sign} \""), &format!("{sign}\""));
    let lines: Vec<&str> = text.lines().collect();

    let row = |record: csv::StringRecord| {
        // A record's position is before the blank lines that lead up to it.
        let from = usize::try_from(record.position()?.line()).ok()? - 1;
        let index = (from..lines.len()).find(|&index| !lines[index].is_empty())?;
        Row::new(index + 1, &record, Some(lines[index]))
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    reader.records().flatten().skip(skipped).filter_map(row).collect()
}
